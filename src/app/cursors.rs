//! What moving down and across does in each pane.

use super::{App, Pane, Problem, Step, Trace};
use crate::board::Position;
use crate::solver::masks::Mask;
use crate::solver::{Cell, Counts};

impl App {
    /// How many columns of kings the table has: enough for all that fit, and for the cursor.
    pub fn kings_axis(&self) -> usize {
        let furthest = self.selection.kings.max(self.problem.kings());
        self.size().most_kings().max(furthest) + 1
    }

    /// How many values of K the chart has: all that fit, and K itself.
    pub fn chart_axis(&self) -> usize {
        self.most_kings().max(self.problem.kings()) + 1
    }

    pub(super) fn move_down(&mut self, pane: Pane, step: Step) {
        let cursor = self.square_cursor();
        let row = step.taken_from(cursor.row, self.size().height);
        match pane {
            Pane::Masks => self.select_listed(self.mask_list().step(self.listed_pattern(), step)),
            Pane::Matrix | Pane::Grid => {
                self.select_mask(self.valid_masks().step(self.selection.mask, step));
            }
            Pane::Totals => self.select_row(row + 1),
            Pane::Terms => self.trace.term = step.taken_from(self.trace.term, self.terms().len()),
            Pane::Squares => self.select_square(Position { row, ..cursor }),
            Pane::Placements => self.step_placement(step),
            Pane::Counts => {
                let len = match step {
                    Step::By(_) => self.size().area() + 1,
                    Step::First | Step::Last => self.most_kings() + 1,
                };
                let kings = step.taken_from(self.problem.kings(), len);
                self.change_problem(|problem| problem.set_kings(kings));
            }
        }
    }

    pub(super) fn move_across(&mut self, pane: Pane, steps: isize) {
        let step = Step::By(steps);
        match pane {
            Pane::Masks | Pane::Matrix => {
                self.partner = self.valid_masks().step(self.partner, step);
            }
            Pane::Totals | Pane::Counts => self.change_problem(|problem| problem.add_kings(steps)),
            Pane::Grid | Pane::Terms => self.select(Cell {
                kings: step.taken_from(self.selection.kings, self.kings_axis()),
                ..self.selection
            }),
            Pane::Squares => self.column = step.taken_from(self.column, self.size().width),
            Pane::Placements => self.step_placement(step),
        }
    }

    /// Moves the selection afresh, leaving behind the way that led to it.
    pub(super) fn select(&mut self, cell: Cell) {
        self.selection = cell;
        self.rejected = None;
        self.trace.forget_trail();
    }

    pub(super) fn select_mask(&mut self, mask: Mask) {
        self.select(Cell {
            mask,
            ..self.selection
        });
    }

    pub(super) fn select_row(&mut self, row: usize) {
        self.select(Cell {
            row: row.min(self.size().height),
            ..self.selection
        });
    }

    /// Changes the board or K, and brings every cursor into line.
    pub(super) fn change_problem<T>(&mut self, change: impl FnOnce(&mut Problem) -> T) -> T {
        let (old_board, old_kings) = (self.problem.board().clone(), self.problem.kings());
        let result = change(&mut self.problem);
        let (size, kings) = (self.size(), self.problem.kings());
        if (self.problem.board(), kings) == (&old_board, old_kings) {
            return result;
        }
        self.solutions.turn_to(self.problem.board(), kings);
        self.trace = Trace::default();
        self.rank = 0;
        self.selection.kings = kings;
        if size != old_board.size() {
            let within = |mask| self.valid_masks().step(mask, Step::By(0));
            (self.selection.mask, self.partner) =
                (within(self.selection.mask), within(self.partner));
            self.select_row(size.height);
            self.column = self.column.min(size.width - 1);
            self.warn_of_marks_cut_off();
        }
        result
    }

    /// The most kings that fit, or until that is known, the most on an open board.
    pub fn most_kings(&self) -> usize {
        let exact = |counts: &Counts| counts.most_kings().unwrap_or(0);
        (self.solutions.counts()).map_or(self.size().most_kings(), exact)
    }
}
