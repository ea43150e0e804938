//! The one table of keys. It drives dispatch, the hint line and the help, and a test holds the
//! manual to it. The first binding in force wins, and hints appear in this order.

use crossterm::event::KeyCode;

use super::Action::{self, *};
use super::Key::{self, Ctrl, Plain, Shift};
use super::Scope::{self, Always, Anywhere, Confirmation, Header, Pane, Prompt, Solving, Waiting};
use super::Step::{By, First, Last};
use super::keys::Hint::{self, Hidden, One, PaneAcross, PaneDown, Two};
use super::{Binding, Question, View};
use crate::board::Square::{Blocked, Pinned};

const OVERVIEW: Scope = Scope::View(View::Overview);
const TABLE: Scope = Scope::View(View::Table);
const BOARDS: Scope = Scope::View(View::Boards);
const CHART: Scope = Scope::View(View::Chart);

const UP: Key = Plain(KeyCode::Up);
const DOWN: Key = Plain(KeyCode::Down);
const LEFT: Key = Plain(KeyCode::Left);
const RIGHT: Key = Plain(KeyCode::Right);
const SHIFT_LEFT: Key = Shift(KeyCode::Left);
const SHIFT_RIGHT: Key = Shift(KeyCode::Right);
const PAGE_UP: Key = Plain(KeyCode::PageUp);
const PAGE_DOWN: Key = Plain(KeyCode::PageDown);
const HOME: Key = Plain(KeyCode::Home);
const END: Key = Plain(KeyCode::End);
const ENTER: Key = Plain(KeyCode::Enter);
const ESC: Key = Plain(KeyCode::Esc);
const BACKSPACE: Key = Plain(KeyCode::Backspace);

#[rustfmt::skip]
pub static BINDINGS: &[Binding] = &[
    bind(Header, Two("N"), "N + 1, N - 1", &[(UP, Grow(1, 1)), (DOWN, Grow(-1, -1))]),
    bind(Header, Two("K"), "K - 1, K + 1", &[(LEFT, AddKings(-1)), (RIGHT, AddKings(1))]),
    bind(Header, Hidden, "K - 10, K + 10", &[(SHIFT_LEFT, AddKings(-10)), (SHIFT_RIGHT, AddKings(10))]),

    bind(Pane, PaneDown, "move the cursor up, down", &[(UP, Down(By(-1))), (DOWN, Down(By(1)))]),
    bind(Pane, PaneAcross, "move the cursor across", &[(LEFT, Across(-1)), (RIGHT, Across(1))]),
    bind(Pane, Hidden, "move across by 10", &[(SHIFT_LEFT, Across(-10)), (SHIFT_RIGHT, Across(10))]),

    bind(Waiting, One("solve"), "start the solve that is waiting", &[(ENTER, StartSolving)]),
    bind(Solving, One("stop"), "stop the solve that Enter started", &[(BACKSPACE, StopSolving)]),

    bind(TABLE, One("into term"), "go down into the chosen term", &[(ENTER, Descend)]),
    bind(TABLE, One("back"), "come back up, as far as the answer", &[(BACKSPACE, Ascend)]),
    bind(TABLE, Two("row"), "next, previous row of the board", &[(key('n'), StepRow(1)), (key('p'), StepRow(-1))]),
    bind(TABLE, One("answer"), "the answer, as the total of the last row", &[(key('t'), ShowAnswer)]),
    bind(TABLE, One("play"), "play the rows, or pause", &[(key(' '), TogglePlay)]),

    bind(BOARDS, Two("placement"), "next, previous placement", &[(key('n'), StepPlacement(1)), (key('p'), StepPlacement(-1))]),
    bind(BOARDS, One("random"), "draw a placement uniformly at random", &[(key('r'), RandomPlacement)]),
    bind(BOARDS, One("block"), "block the square, or open it", &[(key('x'), Mark(Blocked, None)), (key('#'), Mark(Blocked, None))]),
    bind(BOARDS, One("pin"), "pin a king on the square, or lift it", &[(key('K'), Mark(Pinned, None))]),
    bind(BOARDS, One("heat"), "swap the placement and the heat map", &[(key('h'), ToggleHeatMap)]),
    bind(BOARDS, One("number"), "go to a placement by its number", &[(key('i'), Ask(Question::Placement))]),
    bind(BOARDS, One("undo"), "undo, redo an edit", &[(key('u'), Undo), (key('U'), Redo)]),
    bind(BOARDS, Hidden, "take the square from open to blocked to pinned", &[(key(' '), CycleSquare(None))]),

    bind(CHART, One("linear/log"), "linear or logarithmic scale", &[(key('l'), ToggleScale)]),

    bind(Anywhere, PaneDown, "move in the focused pane, or the view's list", &[(key('j'), Down(By(1))), (key('k'), Down(By(-1)))]),
    bind(Anywhere, Hidden, "move by 10", &[(PAGE_DOWN, Down(By(10))), (PAGE_UP, Down(By(-10)))]),
    bind(Anywhere, Hidden, "move to the first, the last", &[(HOME, Down(First)), (END, Down(Last))]),
    bind(Anywhere, One("pane"), "focus the next, previous pane", &[(Plain(KeyCode::Tab), CycleFocus(1)), (Shift(KeyCode::Tab), CycleFocus(-1))]),
    bind(Pane, One("header"), "return to the header", &[(ESC, FocusHeader)]),
    bind(Anywhere, One("copy"), "copy the count", &[(key('c'), Copy), (key('y'), Copy)]),

    bind(OVERVIEW, One("all"), "list the valid masks, or all 2^N patterns", &[(key('a'), ToggleRejected)]),
    bind(OVERVIEW, One("fit"), "fit the whole matrix to its pane, or label it", &[(key('z'), ToggleFitted)]),
    bind(OVERVIEW, One("followers"), "list only the masks that may follow this one", &[(key('f'), ToggleFollowers)]),

    bind(Anywhere, One("find"), "find a mask by decimal, 0b binary or #index", &[(key('/'), Ask(Question::Mask))]),
    bind(Anywhere, One("go to"), "type N K, or HxW K, and jump there", &[(key('g'), Ask(Question::Problem))]),
    bind(Anywhere, Hidden, "N + 1, N - 1", &[(key(']'), Grow(1, 1)), (key('['), Grow(-1, -1))]),
    bind(Anywhere, Hidden, "K + 1, K - 1", &[(key('+'), AddKings(1)), (key('-'), AddKings(-1))]),
    bind(Anywhere, Two("height"), "one row more, one fewer", &[(key('}'), Grow(1, 0)), (key('{'), Grow(-1, 0))]),
    bind(Anywhere, Two("width"), "one column more, one fewer", &[(key('>'), Grow(0, 1)), (key('<'), Grow(0, -1))]),
    bind(Anywhere, One("save"), "save the board to a file", &[(key('s'), Ask(Question::File))]),
    bind(Anywhere, Hidden, "Overview, Table, Boards, Chart", &[
        (key('1'), Show(View::Overview)), (key('2'), Show(View::Table)),
        (key('3'), Show(View::Boards)), (key('4'), Show(View::Chart)),
    ]),
    bind(Anywhere, One("mouse"), "release the mouse to select text, or take it back", &[(key('m'), ToggleMouse)]),
    bind(Anywhere, One("help"), "show the keys", &[(key('?'), Help)]),
    bind(Anywhere, One("quit"), "quit", &[(key('q'), Quit)]),
    bind(Always, Hidden, "quit, suspend", &[(Ctrl('c'), Quit), (Ctrl('z'), Suspend)]),

    bind(Prompt, One("accept"), "accept", &[(ENTER, Accept)]),
    bind(Prompt, One("cancel"), "cancel", &[(ESC, Dismiss)]),
    bind(Prompt, Hidden, "erase a character", &[(BACKSPACE, EraseCharacter), (Ctrl('h'), EraseCharacter)]),
    bind(Prompt, One("clear"), "erase the line", &[(Ctrl('u'), EraseLine)]),

    bind(Confirmation, One("yes"), "yes", &[(key('y'), Accept)]),
    bind(Confirmation, One("no"), "no", &[(key('n'), Dismiss), (ESC, Dismiss)]),
    bind(Confirmation, One("save as"), "save the board under a name that you type", &[(key('s'), Ask(Question::File))]),

    bind(Scope::Help, Two("scroll"), "scroll", &[(UP, Down(By(-1))), (DOWN, Down(By(1))), (key('k'), Down(By(-1))), (key('j'), Down(By(1)))]),
    bind(Scope::Help, Two("page"), "scroll further", &[(PAGE_UP, Down(By(-10))), (PAGE_DOWN, Down(By(10))), (HOME, Down(First)), (END, Down(Last))]),
    bind(Scope::Help, One("close"), "close the help", &[(ESC, Dismiss), (key('?'), Dismiss), (key('q'), Dismiss)]),
];

const fn key(character: char) -> Key {
    Plain(KeyCode::Char(character))
}

const fn bind(
    scope: Scope,
    hint: Hint,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding {
        scope,
        keys,
        hint,
        help,
    }
}
