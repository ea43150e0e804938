//! The views, and the panes in them that have a cursor.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Overview,
    Table,
    Boards,
    Chart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pane {
    Masks,
    Matrix,
    Totals,
    Grid,
    Terms,
    Squares,
    Placements,
    Counts,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Overview, Self::Table, Self::Boards, Self::Chart];

    pub fn name(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Table => "Table",
            Self::Boards => "Boards",
            Self::Chart => "Chart",
        }
    }

    /// The panes that can take the focus, in the order that Tab visits them.
    pub fn panes(self) -> &'static [Pane] {
        match self {
            Self::Overview => &[Pane::Masks, Pane::Matrix, Pane::Totals],
            Self::Table => &[Pane::Grid, Pane::Terms],
            Self::Boards => &[Pane::Squares],
            Self::Chart => &[Pane::Counts],
        }
    }

    /// The pane that `j` and `k` move in while the header has the focus.
    pub(super) fn list(self) -> Pane {
        match self {
            Self::Boards => Pane::Placements,
            _ => self.panes()[0],
        }
    }

    /// The focus `steps` further round the ring of the header and the panes.
    pub(super) fn focus_after(self, focus: Option<Pane>, steps: isize) -> Option<Pane> {
        let ring: Vec<_> = std::iter::once(None)
            .chain(self.panes().iter().copied().map(Some))
            .collect();
        let place = ring.iter().position(|&stop| stop == focus).unwrap_or(0);
        ring[(place + ring.len()).wrapping_add_signed(steps) % ring.len()]
    }
}

impl Pane {
    /// What moving up and down chooses.
    pub(super) fn down(self) -> &'static str {
        match self {
            Self::Masks | Self::Grid => "mask",
            Self::Matrix => "mask a",
            Self::Totals | Self::Squares => "row",
            Self::Terms => "term",
            Self::Placements => "placement",
            Self::Counts => "K",
        }
    }

    /// What moving left and right chooses.
    pub(super) fn across(self) -> &'static str {
        match self {
            Self::Masks | Self::Matrix => "mask b",
            Self::Totals | Self::Counts => "K",
            Self::Grid | Self::Terms => "kings",
            Self::Squares => "column",
            Self::Placements => "placement",
        }
    }
}
