//! Following a number down through the table, term by term, and playing the rows.

use super::{App, Pane};
use crate::solver::Cell;

/// How long each row stays while the rows play.
const TICKS_PER_ROW: u32 = 8;

#[derive(Default)]
pub struct Trace {
    /// Whether the sum on show is the final answer, not the selected cell.
    pub at_answer: bool,
    /// The place of the chosen term in that sum.
    pub term: usize,
    /// The cells that led down to the selected one, each a row lower than the last.
    pub trail: Vec<Cell>,
    /// While the rows play, how long the present one has been on show.
    ticks: Option<u32>,
}

impl Trace {
    pub fn is_playing(&self) -> bool {
        self.ticks.is_some()
    }

    pub(super) fn pause(&mut self) {
        self.ticks = None;
    }

    pub(super) fn forget_trail(&mut self) {
        *self = Self {
            ticks: self.ticks,
            ..Self::default()
        };
    }
}

impl App {
    /// The cells that add up to the sum on show, largest first.
    pub fn terms(&self) -> Vec<(Cell, u128)> {
        match self.solutions.tables() {
            Ok(_) if self.trace.at_answer => self.answer_terms(),
            Ok(tables) => tables.terms(self.selection),
            Err(_) => Vec::new(),
        }
    }

    /// The cells of the last row that add up to the answer, largest first.
    pub fn answer_terms(&self) -> Vec<(Cell, u128)> {
        self.solutions.tables().map_or(Vec::new(), |tables| {
            tables.row_terms(self.size().height, self.problem.kings())
        })
    }

    pub(super) fn descend(&mut self) {
        let Some(&(term, _)) = self.terms().get(self.trace.term) else {
            return self.inform("There is no term to go down into.");
        };
        if !self.trace.at_answer {
            self.trace.trail.push(self.selection);
        }
        self.selection = term;
        self.trace.at_answer = false;
        self.choose_term(None);
    }

    pub(super) fn ascend(&mut self) {
        let Some(above) = self.trace.trail.pop() else {
            return self.show_answer();
        };
        let left = std::mem::replace(&mut self.selection, above);
        self.choose_term(Some(left));
    }

    pub(super) fn show_answer(&mut self) {
        let left = self.trace.trail.first().copied().unwrap_or(self.selection);
        self.select(Cell {
            row: self.size().height,
            mask: left.mask,
            kings: self.problem.kings(),
        });
        self.trace.at_answer = true;
        self.choose_term(Some(left));
    }

    pub(super) fn step_row(&mut self, steps: isize) {
        self.trace.pause();
        self.select_row(self.selection.row.saturating_add_signed(steps));
    }

    pub(super) fn toggle_play(&mut self) {
        if self.trace.is_playing() || self.solutions.tables().is_err() {
            return self.trace.pause();
        }
        if self.selection.row == self.size().height {
            self.select_row(0);
        }
        self.trace.ticks = Some(0);
    }

    pub(super) fn play_on(&mut self) {
        let Some(ticks) = self.trace.ticks else {
            return;
        };
        self.trace.ticks = Some((ticks + 1) % TICKS_PER_ROW);
        if self.trace.ticks == Some(0) {
            self.select_row(self.selection.row + 1);
            if self.selection.row == self.size().height {
                self.trace.pause();
            }
        }
    }

    /// Hands the arrows to the terms, with the cursor on `wanted` or else on the largest.
    fn choose_term(&mut self, wanted: Option<Cell>) {
        let terms = self.terms();
        let place = terms.iter().position(|&(term, _)| Some(term) == wanted);
        self.trace.term = place.unwrap_or(0);
        self.trace.pause();
        self.focus = Some(Pane::Terms);
    }
}
