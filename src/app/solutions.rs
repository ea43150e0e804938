//! The numbers for the board and K on screen: those that are known, and how to get the rest.
//!
//! Every number is filed under its board and K, so a late report can never pass for a current one.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use num_bigint::BigUint;

use super::cache::Cache;
use super::task::{Finding, Goal, Work};
use super::{HeatMap, Reading, Report, Task};
use crate::board::Board;
use crate::solver::{Counts, Estimate, Tables};

/// A solve that would take longer waits for Enter.
const PATIENCE: Duration = Duration::from_secs(3);
/// A solve this short is always worth doing.
const INSTANT: Duration = Duration::from_millis(30);
/// A partial answer is fetched ahead of a fuller one if it is this many times quicker.
const HEAD_START: u32 = 4;

static NO_PLACEMENTS: BigUint = BigUint::ZERO;

/// Why a number is not there yet.
#[derive(Clone, Copy, Debug)]
pub enum Pending<'a> {
    Running(Option<Reading>),
    /// It will take long, and waits to be started.
    Waiting(Estimate),
    Refused(&'a str),
    /// The board is too large for the tables to be held.
    NoTables,
}

pub struct Solutions {
    cache: Cache,
    kings: usize,
    heat_map: Option<HeatMap>,
    /// What each goal would cost on this board, or why it is out of reach.
    costs: HashMap<Goal, Result<Estimate, String>>,
    /// The long solves that the user has started.
    started: HashSet<Goal>,
    board_reading: Option<Reading>,
    count_reading: Option<Reading>,
}

impl Solutions {
    pub(super) fn new(board: &Board, kings: usize) -> Self {
        Self {
            cache: Cache::new(board),
            kings,
            heat_map: None,
            costs: HashMap::new(),
            started: HashSet::new(),
            board_reading: None,
            count_reading: None,
        }
    }

    pub fn count(&self) -> Result<&BigUint, Pending<'_>> {
        let known = &self.cache.current;
        if known.board.clashing_pins().is_some() {
            return Ok(&NO_PLACEMENTS);
        }
        let from_counts = known.counts.as_ref().map(|counts| counts.get(self.kings));
        from_counts
            .or(known.lone_counts.get(&self.kings))
            .ok_or_else(|| self.pending(self.count_goal()))
    }

    pub fn counts(&self) -> Result<&Counts, Pending<'_>> {
        let counts = self.cache.current.counts.as_ref();
        counts.ok_or_else(|| self.pending(self.board_goal()))
    }

    pub fn row_totals(&self) -> Result<&[Counts], Pending<'_>> {
        let row_totals = self.cache.current.row_totals.as_deref();
        row_totals.ok_or_else(|| match self.pending(Goal::RowTotals) {
            refusal @ Pending::Refused(_) => refusal,
            _ => self.pending(self.board_goal()),
        })
    }

    pub fn tables(&self) -> Result<&Tables, Pending<'_>> {
        match &self.cache.current.tables {
            Some(tables) => Ok(&tables.0),
            None if self.fits_tables() => Err(self.pending(Goal::RowTotals)),
            None => Err(Pending::NoTables),
        }
    }

    pub fn heat_map(&self) -> Option<&HeatMap> {
        self.heat_map.as_ref()
    }

    /// The memory held, which stays within [`super::CACHE_BYTES`].
    pub fn bytes(&self) -> usize {
        self.cache.bytes()
    }

    pub(super) fn turn_to(&mut self, board: &Board, kings: usize) {
        if *board != self.cache.current.board {
            self.cache.turn_to(board);
            self.costs.clear();
            self.started.clear();
            self.board_reading = None;
        }
        self.started.remove(&Goal::Count(self.kings));
        self.kings = kings;
        self.heat_map = None;
        self.count_reading = None;
    }

    pub(super) fn take_readings(&mut self, readings: [Option<Reading>; 2]) {
        [self.board_reading, self.count_reading] = readings;
    }

    pub(super) fn take_report(&mut self, Report { board, finding }: Report) {
        let known = &mut self.cache.current;
        if board != known.board {
            return;
        }
        match finding {
            Finding::Tables(tables, row_totals) => {
                known.tables = Some(tables);
                known.set_row_totals(row_totals);
            }
            Finding::RowTotals(row_totals) => known.set_row_totals(row_totals),
            Finding::Counts(counts) => {
                known.counts = Some(counts);
                self.board_reading = None;
            }
            Finding::Count(kings, count) => _ = known.lone_counts.insert(kings, count),
            Finding::HeatMap(kings, map) if kings == self.kings => self.heat_map = Some(map),
            Finding::HeatMap(..) => {}
            Finding::Estimate(goal, estimate) => _ = self.costs.insert(goal, Ok(estimate)),
            Finding::Refusal(goal, why) => _ = self.costs.insert(goal, Err(why)),
        }
        self.cache.trim();
    }

    /// The next work on the board, and the next on K.
    pub(super) fn tasks(&self, wants_heat_map: bool) -> [Option<Task>; 2] {
        let known = &self.cache.current;
        let work = match (&known.tables, self.tables()) {
            (Some(tables), _) => {
                let is_due = wants_heat_map && self.heat_map.is_none();
                [
                    None,
                    is_due.then(|| Work::HeatMap(tables.clone(), self.kings)),
                ]
            }
            (None, Err(Pending::Running(_))) => [Some(Work::Tables), None],
            (None, _) => self.open_goals().map(|goal| self.next_work(goal?)),
        };
        work.map(|work| {
            work.map(|work| Task {
                board: known.board.clone(),
                work,
            })
        })
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waiting_goal().is_some()
    }

    pub(super) fn is_on_long_solve(&self) -> bool {
        let mut goals = self.open_goals().into_iter().flatten();
        goals.any(|goal| self.started.contains(&goal) && self.next_work(goal).is_some())
    }

    pub(super) fn start(&mut self) {
        self.started.extend(self.waiting_goal());
    }

    pub(super) fn stop(&mut self) {
        self.started.clear();
        self.take_readings([None, None]);
    }

    fn fits_tables(&self) -> bool {
        self.cache.current.board.size().long_side() <= Tables::MAX_SIDE
    }

    /// The goals not yet reached: the board's, and K's if that has one of its own.
    fn open_goals(&self) -> [Option<Goal>; 2] {
        let for_board = self.cache.current.row_totals.is_none();
        let for_kings = self.count().is_err() && self.count_goal() != self.board_goal();
        [
            for_board.then(|| self.board_goal()),
            for_kings.then(|| self.count_goal()),
        ]
    }

    fn waiting_goal(&self) -> Option<Goal> {
        let mut count_first = self.open_goals().into_iter().flatten().rev();
        count_first.find(|&goal| matches!(self.pending(goal), Pending::Waiting(_)))
    }

    /// The row totals end in the counts, so they are the goal unless the counts come much sooner.
    fn board_goal(&self) -> Goal {
        if self.fits_tables() || self.cache.current.counts.is_some() {
            return Goal::RowTotals;
        }
        let counts_first = match (self.time(Goal::RowTotals), self.time(Goal::Counts)) {
            (None, _) => false,
            (Some(rows), None) => rows > INSTANT,
            (Some(_), Some(Duration::MAX)) => false,
            (Some(rows), Some(counts)) => {
                counts < rows / HEAD_START || (counts <= PATIENCE && rows > PATIENCE)
            }
        };
        if counts_first {
            Goal::Counts
        } else {
            Goal::RowTotals
        }
    }

    /// The goal that will bring the count for K.
    fn count_goal(&self) -> Goal {
        let (own, shared) = (Goal::Count(self.kings), self.board_goal());
        let goes_alone = match (self.time(own), self.time(shared)) {
            (None, _) | (_, Some(Duration::MAX)) => true,
            (Some(alone), None) => alone <= INSTANT,
            (Some(alone), Some(together)) => alone <= INSTANT.max(together / HEAD_START),
        };
        if goes_alone && !self.fits_tables() {
            own
        } else {
            shared
        }
    }

    /// How long a goal would take, once that is known: for ever, if it is refused.
    fn time(&self, goal: Goal) -> Option<Duration> {
        let cost = self.costs.get(&goal)?.as_ref();
        Some(cost.map_or(Duration::MAX, |estimate| estimate.time))
    }

    fn pending(&self, goal: Goal) -> Pending<'_> {
        match self.costs.get(&goal) {
            Some(Err(why)) => Pending::Refused(why),
            Some(Ok(estimate)) if estimate.time > PATIENCE && !self.started.contains(&goal) => {
                Pending::Waiting(*estimate)
            }
            _ if matches!(goal, Goal::Count(_)) => Pending::Running(self.count_reading),
            _ => Pending::Running(self.board_reading),
        }
    }

    fn next_work(&self, goal: Goal) -> Option<Work> {
        match self.pending(goal) {
            Pending::Running(_) if self.costs.contains_key(&goal) => Some(Work::Solve(goal)),
            Pending::Running(_) => Some(Work::Estimate(goal)),
            _ => None,
        }
    }
}
