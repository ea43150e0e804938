//! The solver against brute force, the article's DP and published counts.

mod brute_force;
mod counts;
mod limits;
mod masks;
mod random;
mod tables;
