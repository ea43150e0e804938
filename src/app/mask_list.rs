//! The mask list, which is never stored: each line is worked out from its place.

use super::{App, Step};
use crate::solver::masks::{Mask, MaskSet};

/// Which patterns the mask list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Valid,
    /// Every bit pattern, valid or not.
    All,
    /// The masks that may follow the selected one. The cursor is then the matrix's column.
    Followers,
}

/// Patterns in ascending order.
#[derive(Clone, Copy)]
pub enum MaskList {
    Set(MaskSet),
    Patterns { width: usize },
}

impl MaskList {
    pub fn count(self) -> usize {
        match self {
            Self::Set(set) => set.count(),
            Self::Patterns { width } => 1 << width,
        }
    }

    pub fn nth(self, place: usize) -> Mask {
        match self {
            Self::Set(set) => set.nth(place).unwrap_or_default(),
            Self::Patterns { .. } => Mask(place as u64),
        }
    }

    /// The place of `pattern`, or of the nearest below it if it is not listed.
    pub fn place_near(self, pattern: Mask) -> usize {
        let (mut low, mut high) = (0, self.count());
        while high - low > 1 {
            let middle = low.midpoint(high);
            if self.nth(middle) <= pattern {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }

    pub(super) fn step(self, from: Mask, step: Step) -> Mask {
        self.nth(step.taken_from(self.place_near(from), self.count()))
    }
}

impl App {
    pub fn mask_list(&self) -> MaskList {
        let width = self.size().width;
        match self.listing {
            Listing::Valid => self.valid_masks(),
            Listing::All => MaskList::Patterns { width },
            Listing::Followers => {
                MaskList::Set(MaskSet::compatible_with(self.selection.mask, width))
            }
        }
    }

    /// The pattern under the mask list's cursor.
    pub fn listed_pattern(&self) -> Mask {
        match self.listing {
            Listing::Followers => self.partner,
            Listing::Valid | Listing::All => self.rejected.unwrap_or(self.selection.mask),
        }
    }

    pub(super) fn valid_masks(&self) -> MaskList {
        MaskList::Set(MaskSet::all(self.size().width))
    }

    /// Puts the mask list's cursor on one of its patterns.
    pub(super) fn select_listed(&mut self, pattern: Mask) {
        if self.listing == Listing::Followers {
            self.partner = pattern;
        } else if pattern.is_valid() {
            self.select_mask(pattern);
        } else {
            self.rejected = Some(pattern);
        }
    }

    /// Switches between `listing` and the valid masks.
    pub(super) fn toggle_listing(&mut self, listing: Listing) {
        self.listing = if self.listing == listing {
            Listing::Valid
        } else {
            listing
        };
        self.rejected = None;
        if self.listing == Listing::Followers {
            self.partner = self.mask_list().step(self.partner, Step::By(0));
        }
    }
}
