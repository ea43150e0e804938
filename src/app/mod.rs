//! The state of the explorer, and how events change it.
