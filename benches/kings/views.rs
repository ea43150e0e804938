//! Times the explorer's views.

pub fn report() {}
