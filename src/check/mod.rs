//! Runs someone's solution and names its mistake.
