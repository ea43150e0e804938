//! The compatibility matrix, seen from afar.
