//! Exact counts, with no terminal and no printing.

pub mod masks;
pub mod reference;
