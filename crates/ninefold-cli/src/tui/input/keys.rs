//! What the keys do during play.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ninefold::Digit;
use ninefold_game::{Move, Request};

use crate::tui::state::{Action, Mode, Page, ProofMove};

fn make(action: Move) -> Action {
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
