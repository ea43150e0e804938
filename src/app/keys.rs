//! Keys, and how the table of [`BINDINGS`] is read for dispatch, hints and help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Action, App, BINDINGS, Dialog, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A character carries its own case, so a capital letter is plain.
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(char),
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let held = |modifier| event.modifiers.contains(modifier);
        match event.code {
            // Windows reports AltGr, which types brackets on many layouts, as Ctrl and Alt.
            KeyCode::Char(letter) if held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT) => {
                Self::Ctrl(letter)
            }
            KeyCode::BackTab => Self::Shift(KeyCode::Tab),
            KeyCode::Left | KeyCode::Right if held(KeyModifiers::SHIFT) => Self::Shift(event.code),
            code => Self::Plain(code),
        }
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            // These are spelt here because crossterm's names for them vary by system.
            Self::Plain(KeyCode::Enter) => f.write_str("Enter"),
            Self::Plain(KeyCode::Backspace) => f.write_str("Backspace"),
            Self::Plain(KeyCode::PageDown) => f.write_str("PgDn"),
            Self::Plain(KeyCode::PageUp) => f.write_str("PgUp"),
            Self::Plain(code) => write!(f, "{code}"),
            Self::Shift(code) => write!(f, "Shift-{code}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
        }
    }
}

/// When a binding is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Always,
    /// Whenever no dialog is open, as are all the scopes down to `Solving`.
    Anywhere,
    Header,
    Pane,
    View(View),
    /// A long solve waits to be started.
    Waiting,
    /// A long solve has been started.
    Solving,
    Prompt,
    Confirmation,
    Help,
}

impl Scope {
    /// The heading that the help and the manual put its keys under.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Always | Self::Anywhere => "Anywhere",
            Self::Header => "In the header",
            Self::Pane => "In a pane",
            Self::View(view) => view.name(),
            Self::Waiting | Self::Solving => "Long solves",
            Self::Prompt => "At a prompt",
            Self::Confirmation => "At a question",
            Self::Help => "In the help",
        }
    }
}

/// What the hint line says of a binding.
#[derive(Clone, Copy)]
pub(super) enum Hint {
    Hidden,
    /// A word, after the first key.
    One(&'static str),
    /// A word, after the first two keys.
    Two(&'static str),
    /// Whatever the first two keys choose in the active pane.
    PaneDown,
    PaneAcross,
}

/// Keys that belong together: one line of the help.
pub struct Binding {
    pub scope: Scope,
    pub keys: &'static [(Key, Action)],
    pub(super) hint: Hint,
    pub help: &'static str,
}

impl Binding {
    pub fn key_names(&self) -> Vec<String> {
        self.keys.iter().map(|(key, _)| key.to_string()).collect()
    }
}

impl App {
    pub(super) fn action_for(&self, pressed: Key) -> Option<Action> {
        self.bindings_in_force()
            .flat_map(|binding| binding.keys)
            .find_map(|&(key, action)| (key == pressed).then_some(action))
    }

    /// The keys worth a hint now, most useful first, each with a word for what it does.
    pub fn hints(&self) -> Vec<(&'static [(Key, Action)], &'static str)> {
        let pane = self.active_pane();
        let mut hints: Vec<_> = self
            .bindings_in_force()
            .filter_map(|binding| match binding.hint {
                Hint::Hidden => None,
                Hint::One(word) => Some((&binding.keys[..1], word)),
                Hint::Two(word) => Some((&binding.keys[..2], word)),
                Hint::PaneDown => Some((&binding.keys[..2], pane.down())),
                Hint::PaneAcross => Some((&binding.keys[..2], pane.across())),
            })
            .collect();
        // Where two sets of keys choose the same thing, the first is hint enough.
        let mut said = std::collections::HashSet::new();
        hints.retain(|&(keys, word)| said.insert(word) || matches!(keys[0].1, Action::Across(_)));
        hints
    }

    /// Every binding, in groups, with those of the present view on top.
    pub fn help(&self) -> Vec<&'static Binding> {
        let mut bindings: Vec<_> = BINDINGS.iter().collect();
        bindings.sort_by_key(|binding| match binding.scope {
            Scope::Header => (0, 0),
            Scope::View(view) if view == self.view => (1, 0),
            Scope::Anywhere | Scope::Always => (2, 0),
            Scope::Pane => (3, 0),
            Scope::View(view) => (4, view as usize),
            Scope::Waiting | Scope::Solving => (5, 0),
            Scope::Prompt | Scope::Confirmation | Scope::Help => (6, 0),
        });
        bindings
    }

    fn bindings_in_force(&self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS
            .iter()
            .filter(|binding| match (binding.scope, &self.dialog) {
                (Scope::Always, _) | (Scope::Anywhere, None) => true,
                (Scope::Header, None) => self.focus.is_none(),
                (Scope::Pane, None) => self.focus.is_some(),
                (Scope::View(view), None) => self.view == view,
                (Scope::Waiting, None) => self.solutions.is_waiting(),
                (Scope::Solving, None) => self.solutions.is_on_long_solve(),
                (Scope::Prompt, Some(Dialog::Prompt(_)))
                | (Scope::Confirmation, Some(Dialog::Quit | Dialog::Overwrite(_)))
                | (Scope::Help, Some(Dialog::Help { .. })) => true,
                _ => false,
            })
    }
}
