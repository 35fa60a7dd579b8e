//! Keys, clicks and pasted text, as actions on the state.

pub mod background;
pub mod burst;
pub mod keys;

use std::cmp::Ordering;
use std::time::Instant;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};
use ninefold::Digit;
use ninefold::internal::Numerals;
use ratatui::layout::{Position, Rect};

use super::state::{Action, App, Ended, Playing, Typing};

/// What wakes the game.
#[derive(Debug)]
pub enum Event {
    Input(Input),
    /// Characters that came together.
    Burst(Vec<KeyEvent>),
    /// The terminal has said whether its background is light.
    Background(bool),
    Ended(Ended),
    Tick,
    #[cfg(unix)]
    Suspend,
    /// A signal, or the terminal is gone.
    Quit,
}

/// The places that answer a click. Those added later lie on top.
#[derive(Debug, Default)]
pub struct Hotspots(Vec<(Rect, Action)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    /// Notes answer only the right button, so that a left click always just selects.
    fn at(&self, place: Position, button: MouseButton) -> Option<Action> {
        let mut hits =
            self.0.iter().rev().filter(|(area, _)| area.contains(place)).map(|(_, action)| action);
        hits.find(|action| button == MouseButton::Right || !matches!(action, Action::Note(_)))
            .cloned()
    }
}

impl IntoIterator for Hotspots {
    type Item = (Rect, Action);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

pub fn handle(app: &mut App, hotspots: &Hotspots, input: Input) {
    let action = match input {
        Input::Key(key) => return press(app, key),
        Input::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(button) => hotspots.at((mouse.column, mouse.row).into(), button),
            MouseEventKind::ScrollUp => Some(Action::Scroll(-1)),
            MouseEventKind::ScrollDown => Some(Action::Scroll(1)),
            _ => None,
        },
        Input::Paste(text) => {
            app.finish_number();
            return app.paste(&text);
        }
        _ => None,
    };
    if let Some(action) = action {
        app.finish_number();
        app.act(action);
    }
}

pub fn handle_burst(app: &mut App, keys: &[KeyEvent]) {
    let text: String = keys.iter().filter_map(burst::symbol).collect();
    // A whole grid is pasted, or it would be typed from wherever the cursor is.
    let is_part = |typing: &Typing| match burst::compare(&text, &typing.layout) {
        Ordering::Less => true,
        Ordering::Equal => typing.is_empty(),
        Ordering::Greater => false,
    };
    let in_editor = app.typing.as_ref().is_some_and(is_part) && app.dialogs.is_empty();
    // The keys that open the editor may come with its cells.
    let cells = text.trim_start_matches('g').strip_prefix('t').or(in_editor.then_some(&text));
    let is_typed = cells.is_some_and(burst::is_cells);
    let is_pasted = burst::is_pasted(&text);
    if is_pasted && !is_typed {
        app.finish_number();
        return app.paste(&text);
    }
    for &key in keys {
        if !app.is_leaving {
            press(app, key);
            // In a puzzle's line, 12 is two cells.
            if is_pasted {
                app.finish_number();
            }
            app.settle();
        }
    }
}

/// Where digits are typed as numbers, a 1 waits for the key after it.
fn press(app: &mut App, key: KeyEvent) {
    if app.half_typed.is_some() {
        let number = key.code.as_char().and_then(|ones| Some(10 + ones.to_digit(10)? as usize));
        match (key.code, number.filter(|&it| Some(it) <= app.size()).and_then(Digit::new)) {
            (_, Some(digit)) => {
                app.half_typed = None;
                return app.act(Action::Digit(digit));
            }
            (KeyCode::Enter, _) => return app.finish_number(),
            (KeyCode::Esc | KeyCode::Backspace, _) => return app.half_typed = None,
            _ => app.finish_number(),
        }
    }
    let takes_no_number = app.typing.is_none()
        && app.playing.as_ref().is_some_and(|it| it.mode.paints() || !it.session().is_running());
    let waits = app.numerals() == Numerals::Numbers && app.dialogs.is_empty() && !takes_no_number;
    match meaning(app, key) {
        Some(Action::Digit(digit)) if waits && digit.get() == 1 => {
            app.half_typed = Some(Instant::now())
        }
        Some(action) => app.act(action),
        None => {}
    }
}

fn meaning(app: &App, key: KeyEvent) -> Option<Action> {
    let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let is = |holds: fn(&Playing) -> bool| app.playing.as_ref().is_some_and(holds);
    match (key.code, app.dialogs.last(), &app.typing) {
        (KeyCode::Char('c'), ..) if is_control => Some(Action::Quit),
        (KeyCode::Char('l'), ..) if is_control => Some(Action::Redraw),
        (KeyCode::Char('z'), ..) if is_control && cfg!(unix) => Some(Action::Suspend),
        (KeyCode::Char(' '), Some(_), _) => Some(Action::Confirm),
        (KeyCode::Char(symbol), Some(dialog), _) if !is_control => {
            let keyed = dialog.items.iter().position(|item| item.key == Some(symbol));
            keyed.map(Action::Pick).or_else(|| keys::action(key))
        }
        (KeyCode::Backspace, None, Some(_)) => Some(Action::Backspace),
        (KeyCode::Delete, None, Some(_)) => Some(Action::Delete),
        (KeyCode::Char(' ' | '_' | '*'), None, Some(_)) => Some(Action::Erase),
        (KeyCode::Char(' '), None, None) if is(Playing::is_marking) => Some(Action::Mark),
        (KeyCode::Char('r'), None, None) if is(|it| it.game().is_solved()) => Some(Action::Review),
        _ => {
            let digit = app.size().and_then(|size| keys::letter_digit(key, size));
            digit.map(Action::Digit).or_else(|| keys::action(key))
        }
    }
}
