//! Browsing placements by rank, in step with the selection, and editing the squares under them.

use super::{App, Pane, Problem, Step};
use crate::board::{Position, Square};
use crate::solver::masks::Mask;
use crate::solver::{Cell, Placement};

impl App {
    /// How many placements there are to browse: none without the tables.
    pub fn placement_count(&self) -> u128 {
        let (height, kings) = (self.size().height, self.problem.kings());
        (self.solutions.tables()).map_or(0, |tables| tables.count(height, kings))
    }

    pub fn placement(&self, rank: u128) -> Option<Placement> {
        let tables = self.solutions.tables().ok()?;
        tables.placement(self.problem.kings(), rank)
    }

    pub(super) fn step_placement(&mut self, step: Step) {
        self.show_placement(step.taken_from_rank(self.rank, self.placement_count()));
    }

    pub(super) fn show_random_placement(&mut self) {
        if let Ok(tables) = self.solutions.tables()
            && let Some(rank) = tables.random_rank(self.problem.kings(), &mut self.random)
        {
            self.show_placement(rank);
        }
    }

    /// Selects the cell that the placement passes in the selected row, with the later rows as
    /// the trail to it, so that the Table view can take over from there.
    pub(super) fn show_placement(&mut self, rank: u128) {
        let Some(placement) = self.placement(rank) else {
            return;
        };
        self.rank = rank;
        let mut cells = cells_of(&placement);
        let later = cells.split_off(self.square_cursor().row + 1);
        self.select(cells[cells.len() - 1]);
        self.trace.trail = later.into_iter().rev().collect();
    }

    /// The rank of a placement with the selected mask and the rows traced to it: the present one
    /// if it has them, or if the trace did not start from the answer.
    pub fn traced_rank(&self) -> u128 {
        self.first_traced_rank().unwrap_or(self.rank)
    }

    fn first_traced_rank(&self) -> Option<u128> {
        let tables = self.solutions.tables().ok()?;
        let mut traced = self.trace.trail.clone();
        traced.push(self.selection);
        traced.retain(|cell| cell.row > 0);
        let shown = cells_of(&self.placement(self.rank)?);
        let last = *traced.first()?;
        let ends_a_placement = (last.row, last.kings) == (shown.len(), self.problem.kings());
        if !ends_a_placement || traced.iter().all(|cell| shown.contains(cell)) {
            return None;
        }
        while let Some(&cell) = traced.last().filter(|cell| cell.row > 1) {
            let terms = tables.terms(cell).into_iter().map(|(term, _)| term);
            traced.push(terms.min_by_key(|term| term.mask)?);
        }
        let rows = traced.iter().rev().map(|cell| cell.mask).collect();
        tables.rank_of(&Placement { rows })
    }

    pub(super) fn select_square(&mut self, position: Position) {
        self.column = position.column;
        self.select_row(position.row + 1);
        self.show_placement(self.rank);
    }

    /// Edits a square, or the one under the cursor, from what it holds to what `next` makes it.
    pub(super) fn edit_square(&mut self, at: Option<Position>, next: impl Fn(Square) -> Square) {
        let position = at.unwrap_or(self.square_cursor());
        if self.size().contains(position) {
            let square = next(self.problem.board().square(position));
            self.change_problem(|problem| problem.edit(position, square));
            self.select_square(position);
            self.focus = Some(Pane::Squares);
        }
    }

    /// Undoes or redoes an edit, and goes to its square.
    pub(super) fn revisit_edit(&mut self, revisit: fn(&mut Problem) -> Option<Position>) {
        match self.change_problem(revisit) {
            Some(position) => self.select_square(position),
            None => self.inform("There are no more edits that way."),
        }
    }

    pub(super) fn warn_of_marks_cut_off(&mut self) {
        let hidden = self.problem.marks_cut_off();
        if hidden > 0 {
            self.warn(format!(
                "Marked squares now off the board: {hidden}. They return when it grows."
            ));
        }
    }
}

/// The cell of the table that a placement passes in each row, from the top.
fn cells_of(placement: &Placement) -> Vec<Cell> {
    let mut kings = 0;
    let cell = |(row, &mask): (usize, &Mask)| {
        kings += mask.kings();
        Cell { row, mask, kings }
    };
    (1..).zip(&placement.rows).map(cell).collect()
}
