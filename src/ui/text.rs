//! Writing numbers and masks, and fitting text to a width.

use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::theme;
use crate::solver::Cell;
use crate::solver::masks::Mask;

/// The width of `1.23e45`.
pub const SHORT_NUMBER: usize = 7;

pub fn digits(number: impl Display) -> usize {
    number.to_string().len()
}

/// A whole number, right-aligned: in full if it fits, and else like `1.23e45`.
pub fn number(value: impl Display, width: usize) -> String {
    let mut text = value.to_string();
    let approximate: f64 = text.parse().unwrap_or(f64::INFINITY);
    for decimals in [2, 1, 0] {
        if text.len() > width.max(3) {
            text = format!("{approximate:.decimals$e}");
        }
    }
    format!("{text:>width$}")
}

/// `1,974`.
pub fn grouped(value: impl Display) -> String {
    let mut text = value.to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// `1 king`, `2 kings`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The article's number for a valid mask.
pub fn index(mask: Mask) -> usize {
    mask.rank() + 1
}

/// `#5 00101`: a mask and its index, never one without the other.
pub fn named(mask: Mask, width: usize) -> [Span<'static>; 2] {
    [
        Span::styled(format!("#{} ", index(mask)), theme::INDEX),
        Span::raw(mask.binary(width)),
    ]
}

/// `f[2][5][3]`.
pub fn cell_name(cell: Cell) -> String {
    format!("f[{}][{}][{}]", cell.row, index(cell.mask), cell.kings)
}

/// A row drawn like its binary form, with `X` for the kings in `clashing`.
pub fn picture(mask: Mask, clashing: Mask, width: usize) -> Vec<Span<'static>> {
    let square = |column| {
        if clashing.has_column(column, width) {
            Span::styled("X", theme::CLASH)
        } else if mask.has_column(column, width) {
            Span::styled("K", theme::KING)
        } else {
            Span::styled(".", theme::FAINT)
        }
    };
    (0..width).map(square).collect()
}

/// The kings of a pattern that stand next to another.
pub fn touching(pattern: Mask) -> Mask {
    Mask(pattern.0 & (pattern.0 << 1 | pattern.0 >> 1))
}

/// The user's text with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// Wrapped lines with a margin of one cell on the left.
pub fn paragraph(line: &Line, width: usize) -> Vec<Line<'static>> {
    let mut lines = wrap(line, width.saturating_sub(1));
    for line in &mut lines {
        line.spans.insert(0, Span::raw(" "));
    }
    lines
}

/// Breaks a line at spaces. A word is split only if it is wider than a whole line.
pub fn wrap(line: &Line, width: usize) -> Vec<Line<'static>> {
    let glyphs: Vec<_> = line.styled_graphemes(Style::new()).collect();
    let mut lines = Vec::new();
    let mut rest = glyphs.as_slice();
    while let Some(start) = rest.iter().position(|glyph| glyph.symbol != " ") {
        rest = &rest[start..];
        let mut used = 0;
        let fitting = rest.iter().take_while(|glyph| {
            used += glyph.symbol.width();
            used <= width
        });
        let mut end = fitting.count().max(1);
        if end < rest.len() {
            let last_space = rest[..=end].iter().rposition(|glyph| glyph.symbol == " ");
            end = last_space.unwrap_or(end);
        }
        let spans = rest[..end].chunk_by(|a, b| a.style == b.style).map(|run| {
            let text: String = run.iter().map(|glyph| glyph.symbol).collect();
            Span::styled(text, run[0].style)
        });
        lines.push(spans.collect());
        rest = &rest[end..];
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_shortened_only_when_it_must_be() {
        assert_eq!(number(1974, 6), "  1974");
        assert_eq!(number(57_647_295_377_u64, 11), "57647295377");
        assert_eq!(number(57_647_295_377_u64, 10), "   5.76e10");
        assert_eq!(number(57_647_295_377_u64, 6), "5.8e10");
    }

    #[test]
    fn digits_are_grouped_in_threes() {
        let groups = [0, 999, 1974, 100_000, 1_234_567].map(grouped);
        assert_eq!(groups, ["0", "999", "1,974", "100,000", "1,234,567"]);
    }

    #[test]
    fn wrapping_keeps_words_whole_where_it_can() {
        let lines = wrap(&Line::raw("is 12345 or 123456789"), 6);
        let lines: Vec<_> = lines.iter().map(Line::to_string).collect();
        assert_eq!(lines, ["is", "12345", "or", "123456", "789"]);
    }
}
