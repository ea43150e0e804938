//! All that touches the real terminal.
