//! A rectangle that one pane draws on, in its own coordinates. Nothing can spill out of it.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Direction, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Memory;
use super::{text, theme};
use crate::app::{Action, Pane};

pub struct Panel<'a> {
    buffer: &'a mut Buffer,
    memory: &'a mut Memory,
    /// With and without the border.
    outer: Rect,
    inner: Rect,
    pane: Option<Pane>,
}

impl<'a> Panel<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        memory: &'a mut Memory,
        outer: Rect,
        inner: Rect,
        pane: Option<Pane>,
    ) -> Self {
        Self {
            buffer,
            memory,
            outer,
            inner,
            pane,
        }
    }

    pub fn width(&self) -> usize {
        self.inner.width.into()
    }

    pub fn height(&self) -> usize {
        self.inner.height.into()
    }

    /// Names the pane in its top border, with a remark if there is room for it.
    pub fn title(&mut self, name: &str, remark: &str) {
        let mut title = Line::from(Span::styled(format!(" {name} "), theme::STRONG));
        if !remark.is_empty() && title.width() + remark.chars().count() < self.width() {
            title.push_span(format!("{remark} "));
        }
        self.put_on_border(self.outer.top(), title);
    }

    /// Writes in the bottom border, if there is room.
    pub fn footer(&mut self, footer: impl Into<Line<'static>>) {
        let mut footer = footer.into();
        footer.spans.insert(0, Span::raw(" "));
        footer.push_span(" ");
        if footer.width() <= self.width() {
            self.put_on_border(self.outer.bottom().saturating_sub(1), footer);
        }
    }

    pub fn put<'t>(&mut self, x: usize, y: usize, line: impl Into<Line<'t>>) {
        let area = self.area(x, y, self.width(), 1);
        self.write(area, &line.into());
    }

    pub fn put_lines(&mut self, top: usize, lines: Vec<Line>) {
        for (y, line) in (top..).zip(lines) {
            self.put(0, y, line);
        }
    }

    /// Fills the panel with a few words, where it has nothing else to show.
    pub fn say(&mut self, words: impl Into<Line<'static>>) {
        let lines = text::wrap(&words.into(), self.width().saturating_sub(2));
        let top = self.height().saturating_sub(lines.len()) / 2;
        for (y, line) in (top..).zip(lines) {
            self.put(self.width().saturating_sub(line.width()) / 2, y, line);
        }
    }

    /// Adds a style to some cells of a line.
    pub fn paint(&mut self, x: usize, y: usize, width: usize, style: Style) {
        let area = self.area(x, y, width, 1);
        self.buffer.set_style(area, style);
    }

    /// Shows some cells of a line as selected, in reverse video of a single colour.
    pub fn highlight(&mut self, x: usize, y: usize, width: usize) {
        self.paint(x, y, width, Style::reset().patch(theme::SELECTED));
    }

    /// Shows the first cells of a line as the selected entry of a list.
    pub fn select(&mut self, y: usize, width: usize) {
        self.put(0, y, "▸");
        self.highlight(0, y, width);
    }

    pub fn on_click(&mut self, x: usize, y: usize, width: usize, action: Action) {
        let area = self.area(x, y, width, 1);
        self.memory.clicks.push((area, action));
    }

    /// Which `room` of `len` lines to show so that the cursor is in sight. Draws the scrollbar.
    pub fn rows(&mut self, cursor: usize, len: usize, room: usize) -> Range<usize> {
        let shown = self.window(Direction::Vertical, cursor, len, room);
        for y in thumb(&shown, len, self.inner.height) {
            self.mark_border(self.outer.right() - 1, self.inner.y + y, "▐");
        }
        shown
    }

    /// The same for columns.
    pub fn columns(&mut self, cursor: usize, len: usize, room: usize) -> Range<usize> {
        let shown = self.window(Direction::Horizontal, cursor, len, room);
        for x in thumb(&shown, len, self.inner.width) {
            self.mark_border(self.inner.x + x, self.outer.bottom() - 1, "━");
        }
        shown
    }

    /// A pane scrolls no further than it must to follow a step. After a jump, and in other
    /// panels, the cursor is in the middle.
    fn window(&mut self, axis: Direction, cursor: usize, len: usize, room: usize) -> Range<usize> {
        let room = room.min(len);
        let key = self.pane.map(|pane| (pane, axis));
        let following = key.and_then(|key| {
            let old = *self.memory.scrolls.get(&key)?;
            let new = old.min(cursor).max((cursor + 1).saturating_sub(room));
            (old.abs_diff(new) <= room / 2).then_some(new)
        });
        let first = following
            .unwrap_or(cursor.saturating_sub(room / 2))
            .min(len - room);
        self.memory.scrolls.extend(key.map(|key| (key, first)));
        first..first + room
    }

    fn mark_border(&mut self, x: u16, y: u16, glyph: &str) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_symbol(glyph).set_style(Style::reset());
        }
    }

    fn put_on_border(&mut self, y: u16, line: Line) {
        let area = Rect::new(self.inner.x, y, self.inner.width, 1);
        self.write(area.intersection(self.outer), &line);
    }

    /// What does not fit ends in an ellipsis, so that no number is ever cut off silently.
    fn write(&mut self, area: Rect, line: &Line) {
        if area.is_empty() {
            return;
        }
        let (needed, room) = (line.width(), usize::from(area.width));
        let width = needed.min(room) as u16;
        self.buffer
            .set_style(Rect { width, ..area }, Style::reset());
        self.buffer.set_line(area.x, area.y, line, width);
        if needed > room {
            self.buffer[(area.right() - 1, area.y)].set_symbol("…");
        }
    }

    /// The part of a rectangle that lies within the panel, in the buffer's coordinates.
    fn area(&self, x: usize, y: usize, width: usize, height: usize) -> Rect {
        let (x, y) = (x.min(self.width()), y.min(self.height()));
        let (width, height) = (width.min(self.width() - x), height.min(self.height() - y));
        let [x, y, width, height] = [x, y, width, height].map(|cells| cells as u16);
        Rect::new(self.inner.x + x, self.inner.y + y, width, height)
    }
}

/// The cells of a scrollbar's track that stand for what is shown: none if that is everything.
fn thumb(shown: &Range<usize>, len: usize, track: u16) -> Range<u16> {
    if shown.len() == len || track == 0 {
        return 0..0;
    }
    let size = (usize::from(track) * shown.len() / len).max(1) as u16;
    let start = (usize::from(track - size) * shown.start / (len - shown.len())) as u16;
    start..start + size
}
