//! The text form of a board: `.` open, `#` blocked and `K` pinned, or a matrix of 1 and 0.

use std::fmt::{self, Write};
use std::io::{self, Read};

use super::{Board, Position, Size, Square};

/// The largest board takes 2 MB in the longest spelling, numpy's `1.000000000000000000e+00` in UTF-16.
const MAX_FILE_BYTES: u64 = 4 << 20;

/// Why some text is not a board. Lines and columns count from 1.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over {} MB, more than any board takes: {}", MAX_FILE_BYTES >> 20, Size::limits())]
    FileTooLarge,
    #[error("the board is {0}, but {limits}", limits = Size::limits())]
    BoardTooLarge(Size),
    #[error("there is no board in it: expected rows of . (open), # (blocked) and K (pinned king)")]
    Empty,
    #[error(
        "line {line}, column {column}: {found:?} is not a square: \
         use . or 1 (open), # or 0 (blocked), or K (pinned king)"
    )]
    UnknownSquare {
        line: usize,
        column: usize,
        found: String,
    },
    #[error(
        "line {line}, column {column}: this row has {found} squares, but the first has {expected}"
    )]
    Ragged {
        line: usize,
        column: usize,
        found: usize,
        expected: usize,
    },
    #[error(
        "line {line}, column {column}: a cell is empty: put . or 1 there for open, # or 0 for blocked"
    )]
    EmptyCell { line: usize, column: usize },
    #[error(
        "line {line}: the header says {header} (height, then width), but the rows below make {rows}"
    )]
    WrongHeader {
        line: usize,
        header: Size,
        rows: Size,
    },
}

impl Square {
    /// How a board file writes this square.
    pub fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Blocked => '#',
            Self::Pinned => 'K',
        }
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '1' => Some(Self::Open),
            '#' | '0' => Some(Self::Blocked),
            'K' | 'k' => Some(Self::Pinned),
            _ => None,
        }
    }
}

impl Board {
    /// Reads a board file.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        read_text(source, MAX_FILE_BYTES)?
            .ok_or(ReadError::FileTooLarge)?
            .parse()
    }
}

/// Reads UTF-8, or the encoding that a byte-order mark names. Stops with `None` past `max_bytes`.
pub(crate) fn read_text(source: impl Read, max_bytes: u64) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= max_bytes).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

impl std::str::FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.replace("\r\n", "\n");
        let lines: Vec<Line> = (1..)
            .zip(text.split(['\n', '\r']))
            .map(|(number, text)| Line { number, text })
            .filter(|line| line.fields().next().is_some())
            .collect();
        let (first, rest) = lines.split_first().ok_or(ReadError::Empty)?;
        let Some(header) = first.header() else {
            return from_rows(&lines);
        };
        match from_rows(rest) {
            Ok(board) if board.size == header => Ok(board),
            _ if first.squares().is_ok() && first.fits_above(rest) => from_rows(&lines),
            Ok(board) => Err(ReadError::WrongHeader {
                line: first.number,
                header,
                rows: board.size,
            }),
            Err(error) => Err(error),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size.height, self.size.width)?;
        for position in self.size.positions() {
            f.write_char(self.square(position).symbol())?;
            if position.column + 1 == self.size.width {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

fn from_rows(lines: &[Line]) -> Result<Board, ReadError> {
    let width = lines.first().ok_or(ReadError::Empty)?.squares()?.len();
    let mut board = Board::open(Size::new(lines.len(), width));
    if !board.size.can_be_swept() {
        return Err(ReadError::BoardTooLarge(board.size));
    }
    for (row, line) in lines.iter().enumerate() {
        let squares = line.squares()?;
        if squares.len() != width {
            let offset = squares
                .get(width)
                .map_or(line.text.trim_end().len(), |&(offset, _)| offset);
            let (line, column) = (line.number, line.column_at(offset));
            return Err(ReadError::Ragged {
                line,
                column,
                found: squares.len(),
                expected: width,
            });
        }
        for (column, (_, square)) in squares.into_iter().enumerate() {
            board.set(Position { row, column }, square);
        }
    }
    check_no_cell_is_empty(lines)?;
    Ok(board)
}

/// A sheet's blank margin or spacer column is harmless, but rows with empty cells in different
/// places would slide out of line.
fn check_no_cell_is_empty(lines: &[Line]) -> Result<(), ReadError> {
    let cells = |line: &'_ Line| -> Vec<(usize, bool)> {
        let cells = line.text.split([',', ';']);
        cells
            .map(|cell| (line.offset_of(cell), cell.chars().all(is_separator)))
            .collect()
    };
    let first = cells(&lines[0]);
    for line in &lines[1..] {
        for (&(above, empty_above), (here, empty_here)) in first.iter().zip(cells(line)) {
            if empty_above != empty_here {
                let (line, offset) = if empty_here {
                    (line, here)
                } else {
                    (&lines[0], above)
                };
                return Err(ReadError::EmptyCell {
                    line: line.number,
                    column: line.column_at(offset),
                });
            }
        }
    }
    Ok(())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text
            .split(is_separator)
            .filter(|field| !field.is_empty())
    }

    fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn column_at(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }

    /// The height and width, if this line is two numbers.
    fn header(&self) -> Option<Size> {
        let mut numbers = self.fields().map(str::parse);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(height)), Some(Ok(width)), None) => Some(Size { height, width }),
            _ => None,
        }
    }

    /// Whether this line is as wide as the row below it, and spelt like it. `10 10` above rows of
    /// four dots is a wrong header, not a row of four squares.
    fn fits_above(&self, rest: &[Line]) -> bool {
        self.fields().all(|field| field.len() == 1)
            || rest.first().is_none_or(|next| next.fields().count() == 2)
    }

    /// Each square, with its byte offset in the line.
    fn squares(&self) -> Result<Vec<(usize, Square)>, ReadError> {
        let mut squares = Vec::new();
        for field in self.fields() {
            let start = self.offset_of(field);
            let unknown = |offset, found: String| ReadError::UnknownSquare {
                line: self.number,
                column: self.column_at(offset),
                found,
            };
            match decimal(field) {
                Some(1.0) => squares.push((start, Square::Open)),
                Some(0.0) => squares.push((start, Square::Blocked)),
                Some(_) => return Err(unknown(start, field.chars().take(24).collect())),
                None => {
                    for (offset, symbol) in field.char_indices() {
                        let square = Square::from_symbol(symbol)
                            .ok_or_else(|| unknown(start + offset, symbol.to_string()))?;
                        squares.push((start + offset, square));
                    }
                }
            }
        }
        Ok(squares)
    }
}

/// The value of a field like `1.0` or `0.000e+00`, as numpy and Julia write a matrix of floats.
fn decimal(field: &str) -> Option<f64> {
    let has_point = field.starts_with(['0', '1']) && field.contains('.');
    has_point.then(|| field.parse().ok())?
}
