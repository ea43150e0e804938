//! Mistakes in how numbers are held: overflow, and a modulus that nobody asked for.
//!
//! The DP only adds, so wrapping or reducing a cell at every step leaves what doing so once at the
//! end does. These models therefore need only the exact terms of the final sum.

use super::Cause;

/// Some modulus would explain almost any one or two wrong answers.
const FEWEST_WRONG_ANSWERS_FOR_A_MODULUS: usize = 3;

/// A final sum of the DP, and what the program printed for it.
pub struct Sum {
    terms: Vec<u128>,
    printed: i128,
    /// How far that is from the exact sum.
    error: u128,
}

impl From<(Vec<u128>, i128)> for Sum {
    fn from((terms, printed): (Vec<u128>, i128)) -> Self {
        let error = printed.abs_diff(terms.iter().sum::<u128>().cast_signed());
        Self {
            terms,
            printed,
            error,
        }
    }
}

/// The greatest common divisor of the errors: 0 if there are none, and 1 if no [`Arithmetic`] fits.
pub fn common_error(sums: &[Sum]) -> u128 {
    sums.iter().map(|sum| sum.error).fold(0, gcd)
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// What a variable makes of the number put into it.
#[derive(Clone, Copy)]
enum Storage {
    Signed32,
    Unsigned32,
    Modulo(u128),
}

impl Storage {
    fn hold(self, number: u128) -> i128 {
        match self {
            Self::Signed32 => (number as i32).into(),
            Self::Unsigned32 => (number as u32).into(),
            Self::Modulo(modulus) => (number % modulus).cast_signed(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Arithmetic {
    storage: Storage,
    place: Place,
}

#[derive(Clone, Copy)]
enum Place {
    Answer,
    /// The cells of the table, but not their sum.
    Cells,
}

impl Arithmetic {
    /// Each model that turns every one of these sums into what was printed.
    pub fn fitting(sums: &[Sum]) -> impl Iterator<Item = Self> {
        let mut storages = vec![Storage::Signed32, Storage::Unsigned32];
        let modulus = common_error(sums);
        let wrong_answers = sums.iter().filter(|sum| sum.error != 0).count();
        // A modulus of 2^32 is unsigned overflow by another name.
        if modulus != 1 << 32 && wrong_answers >= FEWEST_WRONG_ANSWERS_FOR_A_MODULUS {
            storages.push(Storage::Modulo(modulus));
        }
        storages
            .into_iter()
            .flat_map(|storage| [Place::Answer, Place::Cells].map(|place| Self { storage, place }))
            .filter(|model| sums.iter().all(|sum| model.add(&sum.terms) == sum.printed))
    }

    fn add(self, terms: &[u128]) -> i128 {
        match self.place {
            Place::Answer => self.storage.hold(terms.iter().sum()),
            Place::Cells => terms.iter().map(|&term| self.storage.hold(term)).sum(),
        }
    }

    pub fn cause(self) -> Cause {
        const WIDEN_ALL: &str =
            "Use 64 bits (long long) for the table and the sum, and print all of them (%lld).";
        const WIDEN_CELLS: &str = "Use 64 bits (long long) for the table too, not only the sum.";
        const DROP_MODULUS: &str =
            "Remove the modulus: the exact count is wanted, and fits in 64 bits.";
        match (self.place, self.storage) {
            (Place::Answer, Storage::Signed32) => Cause::new(
                "answer_overflow",
                "the answer overflows a signed 32-bit integer",
                WIDEN_ALL,
            ),
            (Place::Answer, Storage::Unsigned32) => Cause::new(
                "answer_overflow_unsigned",
                "the answer overflows an unsigned 32-bit integer",
                WIDEN_ALL,
            ),
            (Place::Cells, Storage::Signed32) => Cause::new(
                "cell_overflow",
                "the table's cells overflow signed 32-bit integers before the final sum",
                WIDEN_CELLS,
            ),
            (Place::Cells, Storage::Unsigned32) => Cause::new(
                "cell_overflow_unsigned",
                "the table's cells overflow unsigned 32-bit integers before the final sum",
                WIDEN_CELLS,
            ),
            (Place::Answer, Storage::Modulo(modulus)) => Cause::new(
                "answer_modulus",
                format!("the answer is reduced modulo {modulus}"),
                DROP_MODULUS,
            ),
            (Place::Cells, Storage::Modulo(modulus)) => Cause::new(
                "cell_modulus",
                format!("the table's cells are reduced modulo {modulus}"),
                DROP_MODULUS,
            ),
        }
    }
}
