//! From an event to an action, and from an action to the next state.

use crossterm::event::KeyCode;

use super::{Action, App, BINDINGS, Dialog, Effect, Event, Key, Listing, Notice, Problem};
use super::{Step, View};
use crate::board::Square;

impl App {
    /// Takes in one event. This does no input or output, but may ask for some.
    pub fn update(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Key(key) => {
                self.notice = None;
                match (self.action_for(key), key) {
                    (Some(action), _) => return self.act(action),
                    (None, Key::Plain(KeyCode::Char(typed))) => self.type_text(&typed.to_string()),
                    (None, _) => {}
                }
            }
            Event::Paste(text) => self.type_text(&text),
            Event::Click(pane, action) => match self.dialog {
                None => {
                    self.notice = None;
                    if pane.is_some_and(|pane| self.view.panes().contains(&pane)) {
                        self.focus = pane;
                    }
                    return self.act(action?);
                }
                Some(Dialog::Help { .. }) => self.dialog = None,
                Some(_) => {}
            },
            Event::Wheel(pane, lines) => match self.dialog {
                None => self.move_down(pane?, Step::By(lines)),
                Some(Dialog::Help { .. }) => return self.act(Action::Down(Step::By(lines))),
                Some(_) => {}
            },
            Event::Tick(readings) => {
                self.solutions.take_readings(readings);
                self.play_on();
            }
            Event::Report(report) => self.solutions.take_report(report),
            Event::Notice(notice) => self.notice = Some(notice),
            Event::Saved(path, result) => self.finish_saving(path, result),
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Grow(rows, columns) => self.change_problem(|it| it.grow(rows, columns)),
            Action::AddKings(more) => self.change_problem(|it| it.add_kings(more)),
            Action::SetKings(kings) => self.change_problem(|it| it.set_kings(kings)),
            Action::StartSolving => self.solutions.start(),
            Action::StopSolving => self.solutions.stop(),

            Action::Show(view) => self.show(view),
            Action::CycleFocus(steps) => self.focus = self.view.focus_after(self.focus, steps),
            Action::FocusHeader => self.focus = None,
            Action::Down(step) => match &mut self.dialog {
                Some(Dialog::Help { cursor }) => *cursor = step.taken_from(*cursor, BINDINGS.len()),
                _ => self.move_down(self.active_pane(), step),
            },
            Action::Across(steps) => self.move_across(self.active_pane(), steps),

            Action::SelectPattern(pattern) => self.select_listed(pattern),
            Action::SelectPair(mask, partner) => {
                self.select_mask(mask);
                self.partner = partner;
            }
            Action::SelectRow(row) => self.select_row(row),
            Action::ToggleRejected => self.toggle_listing(Listing::All),
            Action::ToggleFollowers => self.toggle_listing(Listing::Followers),
            Action::ToggleFitted => self.matrix_is_fitted ^= true,

            Action::SelectCell(cell) => self.select(cell),
            Action::SelectTerm(term) if term == self.trace.term => self.descend(),
            Action::SelectTerm(term) => self.trace.term = term,
            Action::StepRow(steps) => self.step_row(steps),
            Action::TogglePlay => self.toggle_play(),
            Action::Descend => self.descend(),
            Action::Ascend => self.ascend(),
            Action::ShowAnswer => self.show_answer(),

            Action::StepPlacement(steps) => self.step_placement(Step::By(steps)),
            Action::SelectPlacement(rank) => self.show_placement(rank),
            Action::RandomPlacement => self.show_random_placement(),
            Action::ToggleHeatMap => self.heat_map_is_in_front ^= true,
            Action::Mark(mark, at) => {
                self.edit_square(at, |old| if old == mark { Square::Open } else { mark });
            }
            Action::CycleSquare(at) => self.edit_square(at, |old| match old {
                Square::Open => Square::Blocked,
                Square::Blocked => Square::Pinned,
                Square::Pinned => Square::Open,
            }),
            Action::Undo => self.revisit_edit(Problem::undo),
            Action::Redo => self.revisit_edit(Problem::redo),

            Action::ToggleScale => self.chart_is_logarithmic ^= true,

            Action::Ask(question) => self.ask(question),
            Action::Help => self.dialog = Some(Dialog::Help { cursor: 0 }),
            Action::Accept => return self.accept(),
            Action::Dismiss => self.dialog = None,
            Action::EraseCharacter => self.edit_prompt(|text| _ = text.pop()),
            Action::EraseLine => self.edit_prompt(String::clear),

            Action::Copy => return self.copy(),
            Action::ToggleMouse => return Some(self.toggle_mouse()),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return self.quit(),
        }
        None
    }

    pub(super) fn show(&mut self, view: View) {
        if view == self.view {
            return;
        }
        self.view = view;
        self.focus = self.focus.and(Some(view.panes()[0]));
        self.trace.pause();
        if view == View::Boards {
            self.rank = self.traced_rank();
        }
    }

    fn copy(&mut self) -> Option<Effect> {
        let digits = self.solutions.count().ok().map(ToString::to_string);
        if digits.is_none() {
            self.warn("Nothing was copied: this count is not known yet.");
        }
        digits.map(Effect::Copy)
    }

    fn toggle_mouse(&mut self) -> Effect {
        self.mouse_is_captured ^= true;
        self.inform(if self.mouse_is_captured {
            "The mouse is back in the explorer."
        } else {
            "The mouse is released: select text as usual, and press m to take it back."
        });
        Effect::CaptureMouse(self.mouse_is_captured)
    }

    pub(super) fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Info(text.into()));
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Warning(text.into()));
    }
}
