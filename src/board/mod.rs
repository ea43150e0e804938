//! What is counted: a rectangle of squares, some of them blocked or holding a pinned king.

mod line;
mod text;

use std::collections::BTreeMap;
use std::fmt;

pub use line::Place;
pub use text::ReadError;
pub(crate) use text::read_text;

/// The height and width of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub height: usize,
    pub width: usize,
}

impl Size {
    /// The longest side of any board. Only a few kings can be counted on one so large.
    pub const MAX_SIDE: usize = 1_000_000_000;
    /// The longest that the shorter side may be when a board is swept row by row.
    pub const MAX_SHORT_SIDE: usize = 40;
    /// The longest that the longer side may be when a board is swept row by row.
    pub const MAX_LONG_SIDE: usize = 1000;

    pub const fn new(height: usize, width: usize) -> Self {
        Self { height, width }
    }

    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub fn short_side(self) -> usize {
        self.height.min(self.width)
    }

    pub fn long_side(self) -> usize {
        self.height.max(self.width)
    }

    /// The same size turned so that its rows are the shorter side.
    pub fn upright(self) -> Self {
        Self::new(self.long_side(), self.short_side())
    }

    pub fn area(self) -> usize {
        self.height.saturating_mul(self.width)
    }

    /// The most kings that fit when every square is open: one in each 2 x 2 block.
    pub fn most_kings(self) -> usize {
        Self::new(self.height.div_ceil(2), self.width.div_ceil(2)).area()
    }

    /// Whether the sides are within [`Self::MAX_SHORT_SIDE`] and [`Self::MAX_LONG_SIDE`].
    pub fn can_be_swept(self) -> bool {
        self.short_side() <= Self::MAX_SHORT_SIDE && self.long_side() <= Self::MAX_LONG_SIDE
    }

    /// Those limits in words.
    pub fn limits() -> String {
        let (short, long) = (Self::MAX_SHORT_SIDE, Self::MAX_LONG_SIDE);
        format!("the shorter side may be at most {short} and the longer at most {long}")
    }

    pub fn contains(self, position: Position) -> bool {
        position.row < self.height && position.column < self.width
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Position { row, column }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.height, self.width)
    }
}

/// A place on a board, counted from 0 at the top left. It is displayed counting from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

impl Position {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Whether kings here and at `other` attack each other.
    pub fn attacks(self, other: Self) -> bool {
        let distance = self
            .row
            .abs_diff(other.row)
            .max(self.column.abs_diff(other.column));
        distance == 1
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// What a square allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    Open,
    /// No king may stand here.
    Blocked,
    /// A king must stand here, and counts towards K.
    Pinned,
}

/// A board. Its text form is read by [`Board::read`] and written by [`fmt::Display`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Only the squares that are not open, so that a huge open board costs nothing.
    marks: BTreeMap<Position, Square>,
}

impl Board {
    pub fn open(size: Size) -> Self {
        Self {
            size,
            marks: BTreeMap::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether no square is blocked or pinned.
    pub fn is_open(&self) -> bool {
        self.marks.is_empty()
    }

    pub fn square(&self, position: Position) -> Square {
        self.marks.get(&position).copied().unwrap_or(Square::Open)
    }

    /// Changes one square. A position off the board is ignored.
    pub fn set(&mut self, position: Position, square: Square) {
        if square == Square::Open {
            self.marks.remove(&position);
        } else if self.size.contains(position) {
            self.marks.insert(position, square);
        }
    }

    /// The blocked and pinned squares, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Position, Square)> {
        self.marks
            .iter()
            .map(|(&position, &square)| (position, square))
    }

    /// The pinned kings, in reading order.
    pub fn pins(&self) -> impl Iterator<Item = Position> {
        self.marks()
            .filter(|&(_, square)| square == Square::Pinned)
            .map(|(position, _)| position)
    }

    /// The first two pinned kings that attack each other, which leave no placement at all.
    pub fn clashing_pins(&self) -> Option<(Position, Position)> {
        self.pins().find_map(|pin| {
            let rival = self
                .neighbours(pin)
                .find(|&near| self.square(near) == Square::Pinned)?;
            Some((pin, rival))
        })
    }

    /// The squares that a king at `centre` attacks.
    pub fn neighbours(&self, centre: Position) -> impl Iterator<Item = Position> + use<> {
        let size = self.size;
        let around = |middle: usize| middle.saturating_sub(1)..=middle + 1;
        around(centre.row)
            .flat_map(move |row| around(centre.column).map(move |column| Position { row, column }))
            .filter(move |&near| near != centre && size.contains(near))
    }

    /// The board cut or grown to `size`, keeping its top left corner. New squares are open.
    pub fn resized(&self, size: Size) -> Self {
        self.rearranged(size, |position| position)
    }

    /// The board with its rows as columns.
    pub fn transposed(&self) -> Self {
        let size = Size::new(self.size.width, self.size.height);
        self.rearranged(size, |from| Position::new(from.column, from.row))
    }

    /// The board with its last row first.
    pub fn upside_down(&self) -> Self {
        self.rearranged(self.size, |from| {
            Position::new(self.size.height - 1 - from.row, from.column)
        })
    }

    fn rearranged(&self, size: Size, destination: impl Fn(Position) -> Position) -> Self {
        let moved = self
            .marks()
            .map(|(position, square)| (destination(position), square));
        Self {
            size,
            marks: moved
                .filter(|&(position, _)| size.contains(position))
                .collect(),
        }
    }
}
