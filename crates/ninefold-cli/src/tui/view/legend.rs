//! What the screen says of the keys.

use ninefold::Digit;
use ninefold::internal::Numerals;
use ninefold_game::{Move, Request};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::tui::state::{Action, App, Mode, Page, command_key};

/// A key as the bottom of the screen shows it; a click there does the same.
type Legend = (&'static str, &'static str, Option<Action>);

const MOVE: Legend = ("←↓↑→", "move", None);
const ENTER: Legend = ("1-9", "enter", None);
const ERASE: Legend = ("0", "erase", Some(Action::Erase));
const NOTES: Legend = ("n", "notes", Some(Action::Toggle(Mode::Notes)));
const FILL_NOTES: Legend = ("a", "fill notes", Some(Action::Ask(Request::Move(Move::FillNotes))));
const UNDO: Legend = ("u", "undo", Some(Action::Ask(Request::Move(Move::Undo))));
const REDO: Legend = ("r", "redo", Some(Action::Ask(Request::Move(Move::Redo))));
const HINT: Legend = ("i", "hint", Some(Action::Ask(Request::Hint)));
const WHY_NOT: Legend = ("w", "why not?", Some(Action::Ask(Request::WhyNot)));
const SCAN: Legend = ("v", "scan", Some(Action::Toggle(Mode::Scan)));
const CHECK: Legend = ("c", "check", Some(Action::Ask(Request::Check)));
const PAUSE: Legend = ("p", "pause", Some(Action::Ask(Request::Pause)));
const NEW_GAME: Legend = ("g", "new game", Some(Action::Open(Page::New)));
const MENU: Legend = ("m", "menu", Some(Action::Open(Page::Main)));
const HELP: Legend = ("?", "help", Some(Action::Open(Page::Keys)));
const QUIT: Legend = ("q", "quit", Some(Action::Quit));
const ZOOM: Legend = ("z", "zoom", Some(Action::Zoom));

pub const PLAYING: &[Legend] = &[
    MOVE, ENTER, ERASE, NOTES, FILL_NOTES, UNDO, REDO, HINT, WHY_NOT, SCAN, CHECK, PAUSE, NEW_GAME,
    MENU, HELP, QUIT,
];

/// For where the board may leave room for the first line only.
pub const BRIEF: &[Legend] = &[
    ENTER, NOTES, UNDO, HINT, ZOOM, MENU, HELP, QUIT, FILL_NOTES, ERASE, REDO, WHY_NOT, SCAN,
    CHECK, PAUSE, NEW_GAME,
];

/// For an exercise that asks for cells.
pub const MARKING: &[Legend] = &[
    MOVE,
    ("Space", "mark", Some(Action::Mark)),
    ("Enter", "answer", Some(Action::Confirm)),
    ("1-9", "light a digit", None),
    HINT,
    SCAN,
    ZOOM,
    NEW_GAME,
    MENU,
    HELP,
    QUIT,
];

/// For an exercise that asks for a candidate, while digits strike those.
pub const STRIKING: &[Legend] = &[
    MOVE,
    ("1-9", "strike that candidate", None),
    ("n", "enter a digit instead", Some(Action::Toggle(Mode::Notes))),
    HINT,
    SCAN,
    ("o", "colour", Some(Action::Toggle(Mode::Colours))),
    ZOOM,
    NEW_GAME,
    MENU,
    HELP,
    QUIT,
];

pub const READING: &[Legend] = &[
    ("←", "back", Some(Action::Step(0, -1))),
    ("→", "on", Some(Action::Step(0, 1))),
    ("↑↓", "scroll", None),
    ZOOM,
    ("Esc", "close", Some(Action::Cancel)),
    QUIT,
];

pub const FINISHED: &[Legend] = &[
    ("r", "review", Some(Action::Review)),
    NEW_GAME,
    ("e", "export", Some(Action::Open(Page::Export))),
    MENU,
    QUIT,
];

pub const TYPING: &[Legend] = &[
    ("1-9", "digit", None),
    ("0", "blank", Some(Action::Erase)),
    ("Backspace", "back", None),
    MOVE,
    ("Enter", "play", Some(Action::Confirm)),
    ("Esc", "cancel", Some(Action::Cancel)),
];

/// Every key, in two columns.
pub const ALL: [[(&str, &str); 16]; 2] = [
    [
        ("←↓↑→ hjkl", "move"),
        ("Tab", "next empty cell"),
        ("1-9", "enter a digit"),
        ("0 x Del", "erase"),
        ("n Space", "notes mode"),
        ("a", "fill in the notes"),
        ("y", "enter a cell's only note"),
        ("o", "colour mode: 1-6 paint"),
        ("v", "scan one digit's places"),
        ("v o", "colour that digit alone"),
        ("f", "keep a digit lit"),
        ("u r", "undo, redo"),
        ("s b", "checkpoint, back to it"),
        ("z", "zoom in, and back out"),
        ("click", "a cell, digit or key"),
        ("right click", "a note's place"),
    ],
    [
        ("i", "hint; again for more"),
        ("t I", "a simpler hint; another"),
        ("> < O", "a long proof, line by line"),
        ("w", "why not? Enter proves more"),
        ("c", "check; again shows where"),
        ("M", "mend what check found"),
        ("[ ]", "scroll a long hint"),
        ("Esc", "close, or the menu"),
        ("p", "pause"),
        ("g", "new game, daily, course"),
        ("e", "export the position"),
        ("m", "menu, settings, statistics"),
        ("paste", "a puzzle in any format"),
        ("Ctrl-L", "draw the screen again"),
        ("?", "the rules and these keys"),
        ("q", "quit; the game is saved"),
    ],
];

/// Keys from the lists above, as they are on the open grid.
pub fn shown(keys: &str, app: &App) -> String {
    let size = app.size().unwrap_or(9);
    match (keys, Digit::new(size), app.numerals()) {
        ("1-9", Some(last), Numerals::Letters) if size == 10 => format!("1-9 {last}"),
        ("1-9", Some(last), Numerals::Letters) if size > 10 => format!("1-9 A-{last}"),
        ("1-9", ..) => format!("1-{size}"),
        _ => Vec::from_iter(keys.split(' ').map(|key| command_key(key, size))).join(" "),
    }
}

/// The main keys, in as many lines as they need.
pub fn draw(canvas: &mut Canvas<'_>, app: &App, area: Rect, legends: &[Legend]) {
    let (mut x, mut y) = (area.x, area.y);
    for (key, what, action) in legends {
        let line = canvas.key(&shown(key, app), what);
        let width = line.width() as u16;
        if x + width > area.right() {
            (x, y) = (area.x, y + 1);
        }
        let place = Rect::new(x, y, width, 1).intersection(area);
        canvas.line(place, &line);
        action.iter().for_each(|action| canvas.hotspots.add(place, action.clone()));
        x += width + 2;
    }
}
