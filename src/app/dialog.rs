//! Prompts, questions and the help: whatever takes over the keys until it is closed.

use std::path::{Path, PathBuf};

use super::{App, Effect, Listing, SaveError, View, parse};
use crate::solver::masks::Mask;

/// Longer than any path, and short enough that a stray paste costs nothing.
const MAX_PROMPT_CHARACTERS: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The keys, with a cursor on one binding.
    Help {
        cursor: usize,
    },
    Prompt(Prompt),
    /// Quit, and lose the edits?
    Quit,
    /// Replace this file?
    Overwrite(PathBuf),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    pub text: String,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Problem,
    Mask,
    Placement,
    File,
}

impl App {
    /// Where the board is saved if no name is typed.
    pub fn default_file(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("board.txt"))
    }

    pub(super) fn ask(&mut self, question: Question) {
        let text = String::new();
        self.dialog = Some(Dialog::Prompt(Prompt { question, text }));
    }

    /// Changes the text of the prompt, if one is open.
    pub(super) fn edit_prompt(&mut self, edit: impl FnOnce(&mut String)) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            edit(&mut prompt.text);
        }
    }

    /// Adds to the prompt. Line breaks and tabs become spaces, and other controls are dropped.
    pub(super) fn type_text(&mut self, typed: &str) {
        self.edit_prompt(|text| {
            let room = MAX_PROMPT_CHARACTERS - text.chars().count();
            let spaced = typed.chars().map(|character| match character {
                '\n' | '\r' | '\t' => ' ',
                other => other,
            });
            text.extend(spaced.filter(|typed| !typed.is_control()).take(room));
        });
    }

    pub(super) fn accept(&mut self) -> Option<Effect> {
        match self.dialog.take()? {
            Dialog::Help { .. } => None,
            Dialog::Quit => Some(Effect::Quit),
            Dialog::Overwrite(path) => Some(self.save(path, true)),
            Dialog::Prompt(prompt) => self.answer(&prompt).unwrap_or_else(|mistake| {
                self.warn(mistake);
                self.dialog = Some(Dialog::Prompt(prompt));
                None
            }),
        }
    }

    /// Asks first if that would lose edits, unless it has just asked.
    pub(super) fn quit(&mut self) -> Option<Effect> {
        if self.problem.has_unsaved_edits() && self.dialog != Some(Dialog::Quit) {
            self.dialog = Some(Dialog::Quit);
            return None;
        }
        Some(Effect::Quit)
    }

    pub(super) fn finish_saving(&mut self, path: PathBuf, result: Result<(), SaveError>) {
        match result {
            Ok(()) => {
                self.inform(format!("Saved the board to {}", path.display()));
                self.problem.mark_saved();
                self.file = Some(path);
            }
            Err(SaveError::Exists) => self.dialog = Some(Dialog::Overwrite(path)),
            Err(SaveError::Failed(error)) => {
                self.warn(format!("Could not save to {}: {error}", path.display()));
            }
        }
    }

    fn answer(&mut self, prompt: &Prompt) -> Result<Option<Effect>, String> {
        match (prompt.question, prompt.text.trim()) {
            (Question::File, "") => return Ok(Some(self.save(self.default_file().into(), false))),
            (Question::File, path) => return Ok(Some(self.save(path.into(), false))),
            (_, "") => {}
            (Question::Problem, text) => {
                let (size, kings) = parse::problem(text)?;
                self.change_problem(|problem| {
                    problem.resize(size);
                    if let Some(kings) = kings {
                        problem.set_kings(kings);
                    }
                });
            }
            (Question::Mask, text) => self.find(parse::pattern(text, self.size().width)?),
            (Question::Placement, text) => {
                self.show_placement(parse::rank(text, self.placement_count())?);
            }
        }
        Ok(None)
    }

    /// Selects a pattern, in a view and a listing that can show it.
    fn find(&mut self, pattern: Mask) {
        if !pattern.is_valid() || !matches!(self.view, View::Overview | View::Table) {
            self.show(View::Overview);
        }
        if !pattern.is_valid() {
            self.listing = Listing::All;
        } else if self.listing == Listing::Followers {
            self.listing = Listing::Valid;
        }
        self.select_listed(pattern);
    }

    fn save(&self, path: PathBuf, overwrite: bool) -> Effect {
        Effect::Save {
            board: self.problem.board().clone(),
            path,
            overwrite,
        }
    }
}
