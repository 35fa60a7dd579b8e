//! The full-screen game. `app` turns events into changes, `view` draws the result, and nothing in
//! either waits: long work runs in `jobs`.

mod app;
mod background;
mod choices;
mod input;
mod jobs;
mod keys;
mod pages;
mod playing;
mod terminal;
#[cfg(test)]
mod tests;
mod typing;
mod view;

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context, Result};

use self::app::App;
use self::terminal::Screen;
use self::view::Colours;
use crate::output::complain;
use crate::storage::{Kept, Store, today};

/// What wakes the game.
#[derive(Debug)]
enum Event {
    Input(crossterm::event::Event),
    /// The terminal has said whether its background is light.
    Background(bool),
    Done(jobs::Done),
    Tick,
    /// A signal, or the terminal is gone.
    Quit,
}

/// Plays a game, or offers a new one.
pub fn play(store: Store, kept: Option<Kept>) -> Result<()> {
    let (sender, events) = channel();
    let colours = Colours::detect();
    let mut screen = Screen::enter(&sender, colours.asks_background())
        .context("cannot use the terminal; --plain plays without it")?;
    let mut app = App::new(store, kept, colours, sender, today);
    // A local terminal answers at once, which spares a first frame in the wrong colours.
    let mut patience = colours.asks_background().then_some(Duration::from_millis(15));
    let mut drawn = Ok(());
    while !app.is_leaving && drawn.is_ok() {
        if patience.is_none() {
            drawn = screen.draw(&mut app);
        }
        match events.recv_timeout(patience.take().unwrap_or_else(|| app.next_tick())) {
            Ok(event) => app.handle(event),
            Err(RecvTimeoutError::Timeout) => app.handle(Event::Tick),
            Err(RecvTimeoutError::Disconnected) => break,
        }
        // Keys that are already waiting need no frame between them.
        while let Some(event) = events.try_recv().ok().filter(|_| !app.is_leaving) {
            app.handle(event);
        }
    }
    app.save();
    drop(screen);
    if let Some(trouble) = &app.trouble {
        complain(trouble);
    }
    drawn.context("cannot draw on the terminal")
}
