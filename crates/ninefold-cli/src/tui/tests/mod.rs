//! The screens, driven by keys and clicks without a terminal.

mod constraints;
mod editing;
mod keeping;
mod learning;
mod options;
mod playing;
mod screens;
mod sizes;

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use insta::assert_snapshot;
use ninefold::internal::{Role, Variant};
use ninefold::{Budget, Cell, Digit, Level, Position, Technique};
use ninefold_game::{NewGame, NoteKind, SAMPLE_PUZZLE, Save, Selection, Stored};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use tempfile::TempDir;

use super::Tui;
use super::input::Event;
use super::input::background::Listener;
use super::state::Playing;
use super::view::Colours;
use crate::output::board::look;
use crate::storage::Store;

struct Player {
    tui: Tui,
    events: Receiver<Event>,
    size: (u16, u16),
    home: TempDir,
}

fn sample() -> Save {
    Save::new(&SAMPLE_PUZZLE.parse().unwrap(), None).unwrap()
}

impl Player {
    fn new(save: Option<Save>) -> Self {
        let (home, (sender, events)) = (TempDir::new().unwrap(), channel());
        let store = Store::at(home.path());
        // A clock would make the screens differ from run to run.
        store.change_settings(|settings| settings.timer = false).unwrap();
        let open = save.map(|save| store.adopt(save, true));
        let tui = Tui::new(store, open, Colours::None, sender, || jiff::civil::date(2026, 12, 25));
        Self { tui, events, size: (80, 24), home }
    }

    fn on_sample() -> Self {
        Self::new(Some(sample()))
    }

    fn starting(new_game: NewGame) -> Self {
        Self::new(Some(new_game.start(&Budget::default()).unwrap()))
    }

    fn playing(&self) -> &Playing {
        self.tui.app.playing.as_ref().unwrap()
    }

    fn digit(&self, cell: &str) -> Option<usize> {
        self.playing().game().writing().digit(cell.parse().unwrap()).map(|digit| digit.get())
    }

    /// Types keys, waiting for any work that they start.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '\x08' => KeyCode::Backspace,
                key => KeyCode::Char(key),
            };
            self.tui.handle(Event::Input(Input::Key(code.into())));
            let is_thinking = |playing: &Playing| playing.session().awaited().is_some();
            while self.tui.app.making.is_some()
                || self.tui.app.playing.as_ref().is_some_and(is_thinking)
            {
                self.tui.handle(self.events.recv_timeout(Duration::from_secs(120)).unwrap());
            }
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.tui.handle(Event::Input(Input::Paste(text.to_owned())));
        self
    }

    /// As a terminal without bracketed paste sends it.
    fn burst(&mut self, text: &str) -> &mut Self {
        let code = |symbol| match symbol {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            symbol => KeyCode::Char(symbol),
        };
        self.tui.handle(Event::Burst(text.chars().map(|symbol| code(symbol).into()).collect()));
        self
    }

    /// What each cell of a small window's board shows. It fails if a line between two is missing.
    fn cells(&mut self) -> Vec<(Cell, String)> {
        let (screen, (left, top)) = (self.screen(), self.find("┏"));
        let rows = screen.lines().skip(usize::from(top) + 1).step_by(2).take(9);
        let width = usize::from(self.find("┓").0 - left);
        let texts = rows.flat_map(|row| {
            let row: String = row.chars().skip(left.into()).take(width + 1).collect();
            let texts: Vec<String> =
                row.split(['┃', '┊', '║']).map(|it| it.trim().into()).collect();
            assert_eq!(texts.len(), 11, "{screen}");
            texts[1..10].to_vec()
        });
        self.playing().game().puzzle().layout().cells().iter().zip(texts).collect()
    }

    /// All that the panel says, a page at a time.
    fn pages(&mut self) -> String {
        let mut pages = self.screen();
        while self.screen().contains("] ↓") {
            pages += &self.press("]").screen();
        }
        pages
    }

    fn click(&mut self, button: MouseButton, column: u16, row: u16) {
        self.buffer();
        let (kind, modifiers) = (MouseEventKind::Down(button), KeyModifiers::NONE);
        self.tui.handle(Event::Input(Input::Mouse(MouseEvent { kind, column, row, modifiers })));
    }

    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place =
            |(row, line): (u16, &str)| Some((line.split_once(text)?.0.chars().count() as u16, row));
        (0..).zip(screen.lines()).find_map(place).unwrap_or_else(|| panic!("no {text}:\n{screen}"))
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.tui.draw(&mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.size.0.max(1).into());
        let text = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        rows.map(|row| text(row).trim_end().to_owned() + "\n").collect()
    }

    fn sized(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = (width, height);
        self
    }
}
