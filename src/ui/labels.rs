//! A mask beside its index, in columns that line up.

use ratatui::text::{Line, Span};

use super::{text, theme};
use crate::solver::masks::{Mask, mask_count};

#[derive(Clone, Copy)]
pub struct MaskLabels {
    columns: usize,
    is_binary: bool,
}

impl MaskLabels {
    /// In binary if that takes no more than `room`, and else in decimal.
    pub fn new(columns: usize, room: usize) -> Self {
        let labels = |is_binary| Self { columns, is_binary };
        labels(labels(true).width() <= room.max(labels(false).width()))
    }

    pub fn width(self) -> usize {
        self.index_width() + self.mask_width() + 2
    }

    pub fn of(self, mask: Mask) -> Line<'static> {
        let index = format!("#{}", text::index(mask));
        let written = if self.is_binary {
            mask.binary(self.columns)
        } else {
            mask.0.to_string()
        };
        Line::from(vec![
            Span::styled(format!("{index:>0$} ", self.index_width()), theme::INDEX),
            Span::raw(format!("{written:>0$}", self.mask_width())),
        ])
    }

    fn index_width(self) -> usize {
        1 + text::digits(mask_count(self.columns))
    }

    fn mask_width(self) -> usize {
        let decimal = text::digits(Mask::full(self.columns).0);
        if self.is_binary {
            self.columns
        } else {
            decimal
        }
        .max(4)
    }
}
