//! What the keys do during play.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ninefold::Digit;
use ninefold::internal::Numerals;
use ninefold_game::{Move, Request};

use crate::tui::state::{Action, App, Mode, Page, ProofMove, command_key};

const fn make(action: Move) -> Action {
    Action::Ask(Request::Move(action))
}

pub fn action(key: KeyEvent) -> Option<Action> {
    let symbol = match key.code {
        KeyCode::Char(symbol) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            return match symbol {
                'z' => Some(make(Move::Undo)),
                'y' | 'r' => Some(make(Move::Redo)),
                'h' => Some(Action::Erase),
                'j' => Some(Action::Confirm),
                _ => None,
            };
        }
        KeyCode::Char(symbol) => symbol,
        KeyCode::Left => 'h',
        KeyCode::Down => 'j',
        KeyCode::Up => 'k',
        KeyCode::Right => 'l',
        KeyCode::Backspace | KeyCode::Delete => '0',
        KeyCode::PageUp => '[',
        KeyCode::PageDown => ']',
        KeyCode::F(1) => '?',
        KeyCode::Tab => return Some(Action::NextEmpty { backwards: false }),
        KeyCode::BackTab => return Some(Action::NextEmpty { backwards: true }),
        KeyCode::Enter => return Some(Action::Confirm),
        KeyCode::Esc => return Some(Action::Cancel),
        _ => return None,
    };
    Some(match symbol {
        'h' => Action::Step(0, -1),
        'j' => Action::Step(1, 0),
        'k' => Action::Step(-1, 0),
        'l' => Action::Step(0, 1),
        '0' | 'x' | '.' => Action::Erase,
        'n' | ' ' => Action::Toggle(Mode::Notes),
        'o' => Action::Toggle(Mode::Colours),
        'a' | 'L' => make(Move::FillNotes),
        'v' => Action::Toggle(Mode::Scan),
        'f' | 'P' => Action::Pin,
        'z' => Action::Zoom,
        'u' => make(Move::Undo),
        'r' | 'U' => make(Move::Redo),
        's' => make(Move::SetCheckpoint),
        'b' | 'S' => make(Move::ReturnToCheckpoint),
        'i' | 'H' => Action::Ask(Request::Hint),
        't' => Action::Ask(Request::SimplerHint),
        'I' => Action::Ask(Request::AnotherHint),
        '>' => Action::Proof(ProofMove::Forward),
        '<' => Action::Proof(ProofMove::Back),
        'O' => Action::Proof(ProofMove::Toggle),
        'y' => Action::LoneNote,
        'W' => Action::ProveFeedback,
        'w' => Action::Ask(Request::WhyNot),
        'c' | 'K' => Action::Ask(Request::Check),
        'M' => make(Move::MendMistakes),
        'p' => Action::Ask(Request::Pause),
        '[' => Action::Scroll(-5),
        ']' => Action::Scroll(5),
        'm' => Action::Open(Page::Main),
        'g' | 'N' => Action::Open(Page::New),
        'e' | 'X' => Action::Open(Page::Export),
        '?' => Action::Open(Page::Keys),
        'q' => Action::Quit,
        _ => Action::Digit(Digit::new(symbol.to_digit(10)? as usize)?),
    })
}

/// The digit above 9 that a key stands for on a grid of side `size`, in either case.
pub fn letter_digit(key: KeyEvent, size: usize) -> Option<Digit> {
    let symbol = key.code.as_char().filter(|_| !key.modifiers.contains(KeyModifiers::CONTROL))?;
    ninefold::internal::parse_digit(symbol).filter(|digit| (10..=size).contains(&digit.get()))
}

/// Keys from the lists below, as they are on the open grid.
pub fn shown(keys: &str, app: &App) -> String {
    let size = app.size().unwrap_or(9);
    match (keys, Digit::new(size), app.numerals()) {
        ("1-9", Some(last), Numerals::Letters) if size == 10 => format!("1-9 {last}"),
        ("1-9", Some(last), Numerals::Letters) if size > 10 => format!("1-9 A-{last}"),
        ("1-9", ..) => format!("1-{size}"),
        _ => Vec::from_iter(keys.split(' ').map(|key| command_key(key, size))).join(" "),
    }
}

/// A key as the bottom of the screen shows it; a click there does the same.
pub type Legend = (&'static str, &'static str, Option<Action>);

pub const PLAYING: &[Legend] = &[
    ("←↓↑→", "move", None),
    ("1-9", "enter", None),
    ("0", "erase", Some(Action::Erase)),
    ("n", "notes", Some(Action::Toggle(Mode::Notes))),
    ("a", "fill notes", Some(make(Move::FillNotes))),
    ("u", "undo", Some(make(Move::Undo))),
    ("r", "redo", Some(make(Move::Redo))),
    ("i", "hint", Some(Action::Ask(Request::Hint))),
    ("w", "why not?", Some(Action::Ask(Request::WhyNot))),
    ("v", "scan", Some(Action::Toggle(Mode::Scan))),
    ("c", "check", Some(Action::Ask(Request::Check))),
    ("p", "pause", Some(Action::Ask(Request::Pause))),
    ("g", "new game", Some(Action::Open(Page::New))),
    ("m", "menu", Some(Action::Open(Page::Main))),
    ("?", "help", Some(Action::Open(Page::Keys))),
    ("q", "quit", Some(Action::Quit)),
];

/// For where the board may leave room for the first line only.
pub const BRIEF: &[Legend] = &[
    ("1-9", "enter", None),
    ("n", "notes", Some(Action::Toggle(Mode::Notes))),
    ("u", "undo", Some(make(Move::Undo))),
    ("i", "hint", Some(Action::Ask(Request::Hint))),
    ("z", "zoom", Some(Action::Zoom)),
    ("m", "menu", Some(Action::Open(Page::Main))),
    ("?", "help", Some(Action::Open(Page::Keys))),
    ("q", "quit", Some(Action::Quit)),
    ("a", "fill notes", Some(make(Move::FillNotes))),
    ("0", "erase", Some(Action::Erase)),
    ("r", "redo", Some(make(Move::Redo))),
    ("w", "why not?", Some(Action::Ask(Request::WhyNot))),
    ("v", "scan", Some(Action::Toggle(Mode::Scan))),
    ("c", "check", Some(Action::Ask(Request::Check))),
    ("p", "pause", Some(Action::Ask(Request::Pause))),
    ("g", "new game", Some(Action::Open(Page::New))),
];

/// For an exercise that asks for cells.
pub const MARKING: &[Legend] = &[
    ("←↓↑→", "move", None),
    ("Space", "mark", Some(Action::Mark)),
    ("Enter", "answer", Some(Action::Confirm)),
    ("1-9", "light a digit", None),
    ("i", "hint", Some(Action::Ask(Request::Hint))),
    ("v", "scan", Some(Action::Toggle(Mode::Scan))),
    ("z", "zoom", Some(Action::Zoom)),
    ("g", "new game", Some(Action::Open(Page::New))),
    ("m", "menu", Some(Action::Open(Page::Main))),
    ("?", "help", Some(Action::Open(Page::Keys))),
    ("q", "quit", Some(Action::Quit)),
];

/// For an exercise that asks for a candidate, while digits strike those.
pub const STRIKING: &[Legend] = &[
    ("←↓↑→", "move", None),
    ("1-9", "strike that candidate", None),
    ("n", "enter a digit instead", Some(Action::Toggle(Mode::Notes))),
    ("i", "hint", Some(Action::Ask(Request::Hint))),
    ("v", "scan", Some(Action::Toggle(Mode::Scan))),
    ("o", "colour", Some(Action::Toggle(Mode::Colours))),
    ("z", "zoom", Some(Action::Zoom)),
    ("g", "new game", Some(Action::Open(Page::New))),
    ("m", "menu", Some(Action::Open(Page::Main))),
    ("?", "help", Some(Action::Open(Page::Keys))),
    ("q", "quit", Some(Action::Quit)),
];

pub const READING: &[Legend] = &[
    ("←", "back", Some(Action::Step(0, -1))),
    ("→", "on", Some(Action::Step(0, 1))),
    ("↑↓", "scroll", None),
    ("z", "zoom", Some(Action::Zoom)),
    ("Esc", "close", Some(Action::Cancel)),
    ("q", "quit", Some(Action::Quit)),
];

pub const FINISHED: &[Legend] = &[
    ("r", "review", Some(Action::Review)),
    ("g", "new game", Some(Action::Open(Page::New))),
    ("e", "export", Some(Action::Open(Page::Export))),
    ("m", "menu", Some(Action::Open(Page::Main))),
    ("q", "quit", Some(Action::Quit)),
];

pub const TYPING: &[Legend] = &[
    ("1-9", "digit", None),
    ("0", "blank", Some(Action::Erase)),
    ("Backspace", "back", None),
    ("←↓↑→", "move", None),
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
