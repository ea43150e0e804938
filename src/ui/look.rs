//! `--ascii` and `NO_COLOR`, applied to the finished frame so that no pane can miss them.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ascii: bool,
    pub colour: bool,
}

impl Look {
    pub(super) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                cell.set_fg(Color::Reset);
            }
            if self.ascii
                && let Some(plain) = cell.symbol().chars().next().and_then(in_ascii)
            {
                cell.set_char(plain);
            }
        }
    }
}

/// A stand-in for each glyph that the panes draw. The user's own text is left as it is.
fn in_ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '┌'..='╋' | '╭'..='╰' => '+',
        '█' | '▐' | '▆' | '▇' => '#',
        // Shades stand right after numbers, so none may read as a unit or an operator.
        '▓' => '@',
        '▒' => ';',
        '░' => ':',
        '▁' | '▂' => '_',
        '▃' | '▄' | '▅' => 'o',
        '▀' => '"',
        '·' => '.',
        '…' => '~',
        '▸' => '>',
        '▲' => '^',
        '♚' => 'K',
        '♔' => 'P',
        _ => return None,
    })
}
