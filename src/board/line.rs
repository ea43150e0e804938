//! One line of a board file.

use std::fmt;

use super::{ReadError, Size, Square};

/// A place in a file, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Where `part`, which is a slice of this line, begins.
    pub fn place_of(&self, part: &str) -> Place {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        Place {
            line: self.number,
            column: self.text[..offset].chars().count() + 1,
        }
    }

    /// The height and width, if this line is two numbers.
    pub fn header(&self) -> Option<Size> {
        let mut numbers = self.fields().map(str::parse);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(height)), Some(Ok(width)), None) => Some(Size { height, width }),
            _ => None,
        }
    }

    /// Whether this line of two numbers is spelt like a row above `rest`. `10 10` above four dots
    /// is a wrong header, not a row of four squares.
    pub fn fits_above(&self, rest: &[Line]) -> bool {
        self.fields().all(|field| field.len() == 1)
            || rest.first().is_none_or(|next| next.fields().count() == 2)
    }

    /// The line as a spreadsheet divides it, empty cells included.
    pub fn cells(&self) -> Vec<&'a str> {
        self.text.split([',', ';', '\t']).collect()
    }

    /// Each square, with the text that spells it.
    pub fn squares(&self) -> Result<Vec<(&'a str, Square)>, ReadError> {
        if let Some(cell) = self.cell_with_decimal_comma() {
            return Err(ReadError::AmbiguousComma(self.place_of(cell)));
        }
        let square = |text: &'a str| {
            let found = match decimal(text) {
                Some(1.0) => Some(Square::Open),
                Some(0.0) => Some(Square::Blocked),
                Some(_) => None,
                None => text.chars().next().and_then(Square::from_symbol),
            };
            let unknown = || ReadError::UnknownSquare {
                place: self.place_of(text),
                found: text.chars().take(24).collect(),
            };
            Ok((text, found.ok_or_else(unknown)?))
        };
        let one_for_each_square = |field: &'a str| {
            let is_one_square = decimal(field).is_some();
            field.split_inclusive(move |_| !is_one_square)
        };
        self.fields()
            .flat_map(one_for_each_square)
            .map(square)
            .collect()
    }

    fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text
            .split(is_separator)
            .filter(|field| !field.is_empty())
    }

    /// `1,0;0,0` is two squares where a comma marks decimals, and four elsewhere.
    fn cell_with_decimal_comma(&self) -> Option<&'a str> {
        let mut cells = self.text.split([';', '\t']).filter(|cell| !is_blank(cell));
        cells.clone().nth(1)?;
        cells.find(|cell| cell.contains("1,0") || cell.contains("0,0"))
    }
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// The value of a field like `1.0` or `0.000e+00`, as numpy and Julia write a matrix of floats.
fn decimal(field: &str) -> Option<f64> {
    let is_float = field.starts_with(['0', '1']) && field.contains(['.', 'e', 'E']);
    is_float.then(|| field.parse().ok())?
}
