//! In how many ways can K kings stand on a board with none attacking another?

pub mod app;
pub mod board;
pub mod check;
pub mod cli;
pub mod solver;
pub mod terminal;
pub mod ui;
