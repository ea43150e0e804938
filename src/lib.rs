//! In how many ways can K kings stand on a board with none attacking another?
//!
//! To count from your own code, describe a [`board`] and give it to the [`solver`], whose page has
//! an example. The other modules make up the `kings` program, and change freely.
//!
//! | Module | Job | Built on |
//! |---|---|---|
//! | [`board`] | What is counted, and its text form | |
//! | [`solver`] | Masks, exact counts, tables and placements | `board` |
//! | [`check`] | Running someone's solution and naming its mistake | `solver` |
//! | [`app`] | The explorer's state, its keys and its workers | `solver` |
//! | [`ui`] | Drawing that state | `app` |
//! | [`terminal`] | Raw mode, input, signals and the clipboard | `ui` |
//! | [`cli`] | The commands | `terminal`, `check` |

pub mod app;
pub mod board;
pub mod check;
pub mod cli;
pub mod solver;
pub mod terminal;
pub mod ui;
