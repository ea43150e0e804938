//! Colours and glyphs, in every view.

use vt100::Color;

use crate::session::{KINGS, Session, command};

/// Calls `look` on each view and on the help.
fn tour(session: &mut Session, look: impl Fn(&Session)) {
    let stops = [
        ("z", "+"),
        ("2", "the row before"),
        ("3", "Heat map"),
        ("4", "peak"),
        ("?", "Keys"),
    ];
    for (key, sign) in stops {
        look(session.send(key).shows(sign));
    }
}

fn cells(session: &Session) -> impl Iterator<Item = &vt100::Cell> {
    (0..24)
        .flat_map(move |row| (0..80).filter_map(move |column| session.screen().cell(row, column)))
}

#[test]
fn only_named_colours_are_used_and_never_as_a_background() {
    tour(&mut Session::kings(), |session| {
        assert!(cells(session).all(|cell| cell.bgcolor() == Color::Default));
        assert!(
            cells(session).all(|cell| matches!(cell.fgcolor(), Color::Default | Color::Idx(..16)))
        );
        assert!(cells(session).any(|cell| cell.fgcolor() != Color::Default));
    });
}

#[test]
fn no_color_keeps_bold_and_reverse_video() {
    let mut kings = command(KINGS, &[]);
    kings.env("NO_COLOR", "1");
    let mut session = Session::explore(kings);
    assert!((1..24).all(|column| session.screen().cell(3, column).unwrap().inverse()));
    tour(&mut session, |session| {
        assert!(cells(session).all(|cell| cell.fgcolor() == Color::Default));
        assert!(cells(session).any(vt100::Cell::bold));
    });
}

#[test]
fn ascii_sends_nothing_else() {
    let mut session = Session::explore(command(KINGS, &["--ascii"]));
    tour(&mut session, |session| assert!(session.output.is_ascii()));
}
