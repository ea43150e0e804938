//! Styles by role. They keep the terminal's own foreground and background and use named colours
//! that read on dark and light alike. Colour only ever repeats what a glyph or a word says.

use ratatui::style::Style;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const SELECTED: Style = Style::new().reversed();
pub const FOCUS: Style = Style::new().cyan().bold();
pub const KEY: Style = Style::new().cyan().bold();

pub const INDEX: Style = Style::new().cyan();
pub const KING: Style = Style::new().magenta().bold();
pub const FITS: Style = Style::new().green();
pub const CLASH: Style = Style::new().red().bold();
pub const RULED_OUT: Style = Style::reset().dim();
pub const TERM: Style = Style::new().green().bold();
pub const AMOUNT: Style = Style::new().cyan();
pub const COUNT: Style = Style::new().green().bold();
pub const WARNING: Style = Style::new().red().bold();

/// From least to most.
pub const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// The shade for a share from 0 to 1.
pub fn shade(share: f64) -> char {
    SHADES[((share * SHADES.len() as f64) as usize).min(SHADES.len() - 1)]
}

/// `style` if the condition holds.
pub fn when(condition: bool, style: Style) -> Style {
    if condition { style } else { PLAIN }
}
