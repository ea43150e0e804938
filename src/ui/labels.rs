//! Masks and their indices in columns that line up: in binary where there is room, else decimal.

use ratatui::text::{Line, Span};

use super::{text, theme};
use crate::solver::masks::{Mask, mask_count};

/// How the masks of a board with so many columns are written.
#[derive(Clone, Copy)]
pub enum Notation {
    Binary { columns: usize },
    Decimal { digits: usize },
}

impl Notation {
    pub fn new(columns: usize, room: usize) -> Self {
        let digits = text::digits(Mask::full(columns).0);
        if columns <= room.max(digits + 2) {
            Self::Binary { columns }
        } else {
            Self::Decimal { digits }
        }
    }

    pub fn width(self) -> usize {
        match self {
            Self::Binary { columns } => columns,
            Self::Decimal { digits } => digits,
        }
    }

    pub fn write(self, mask: Mask) -> String {
        match self {
            Self::Binary { columns } => mask.binary(columns),
            Self::Decimal { digits } => format!("{:digits$}", mask.0),
        }
    }
}

/// Labels like `#5 00101`.
#[derive(Clone, Copy)]
pub struct MaskLabels {
    index_width: usize,
    notation: Notation,
}

impl MaskLabels {
    /// Wide enough for a heading above them.
    const MIN_WIDTH: usize = 8;

    pub fn new(columns: usize, room: usize) -> Self {
        let index_width = 1 + text::digits(mask_count(columns));
        let notation = Notation::new(columns, room.saturating_sub(index_width + 2));
        Self {
            index_width: index_width.max(Self::MIN_WIDTH.saturating_sub(notation.width() + 2)),
            notation,
        }
    }

    /// With a space after each label.
    pub fn width(self) -> usize {
        self.index_width + self.notation.width() + 2
    }

    pub fn of(self, mask: Mask) -> Line<'static> {
        let index = format!("#{}", text::index(mask));
        Line::from(vec![
            Span::styled(format!("{index:>0$} ", self.index_width), theme::INDEX),
            Span::raw(self.notation.write(mask)),
        ])
    }
}
