//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{self, DisableBracketedPaste, DisableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, style};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::input::Event;
use super::input::background::{self, Listener};

pub struct Screen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Screen {
    /// Starts passing keys and signals to `sender`.
    pub fn enter(sender: &Sender<Event>, asks_background: bool) -> anyhow::Result<Self> {
        let signals = sender.clone();
        ctrlc::set_handler(move || drop(signals.send(Event::Quit)))?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the others must not draw on the shell's screen.
            std::process::exit(101);
        }));

        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = Self(Terminal::new(CrosstermBackend::new(out))?);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, event::EnableMouseCapture)?;
        // Old Windows consoles refuse this; pasting then works as typing.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        if asks_background {
            execute!(io::stdout(), style::Print(background::QUESTION))?;
        }
        let sender = sender.clone();
        std::thread::Builder::new().spawn(move || {
            let mut listener = Listener::default();
            while let Ok(input) = event::read() {
                if listener.hear(input).is_some_and(|event| sender.send(event).is_err()) {
                    return;
                }
            }
            let _ = sender.send(Event::Quit);
        })?;
        Ok(screen)
    }

    /// With `is_afresh`, nothing on the screen is taken to be right.
    pub fn draw(&mut self, is_afresh: bool, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if is_afresh {
            let area = self.0.get_frame().area();
            self.0.resize(area)?;
        }
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }
}

/// Puts text on the clipboard, if the terminal allows that.
pub fn copy(text: String) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.0.show_cursor();
        restore();
    }
}

/// Each part is tried, whatever became of the one before.
fn restore() {
    let mut out = io::stdout();
    let _ = execute!(out, DisableBracketedPaste);
    let _ = execute!(out, DisableMouseCapture);
    let _ = execute!(out, style::ResetColor, LeaveAlternateScreen, Show);
    let _ = out.flush();
    let _ = terminal::disable_raw_mode();
}
