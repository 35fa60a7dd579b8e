//! The full-screen game. `state` knows no key and no screen, `input` turns events into its actions,
//! and `view` draws it. None of them waits: long work runs on other threads.

mod input;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::civil::Date;
use ninefold::internal::Numerals;
use ratatui::buffer::Buffer;

use self::input::{Event, Hotspots};
use self::state::{App, Jobs, Page};
use self::terminal::Screen;
use self::view::Colours;
use crate::output::{complain, print};
use crate::storage::{OpenGame, Store, today};

/// The state, with what only this terminal knows.
struct Tui {
    app: App,
    colours: Colours,
    /// What a click would do, as last drawn.
    hotspots: Hotspots,
}

impl Tui {
    fn new(
        store: Store,
        open: Option<OpenGame>,
        colours: Colours,
        events: Sender<Event>,
        today: fn() -> Date,
    ) -> Self {
        let jobs = Jobs(Arc::new(move |ended| drop(events.send(Event::Ended(ended)))));
        Self { app: App::new(store, open, jobs, today), colours, hotspots: Hotspots::default() }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Input(input) => input::handle(&mut self.app, &self.hotspots, input),
            Event::Burst(keys) => input::handle_burst(&mut self.app, &keys),
            Event::Background(is_light) => self.colours.hear_background(is_light),
            Event::Ended(ended) => self.app.receive(ended),
            #[cfg(unix)]
            Event::Suspend => self.app.wants_suspending = true,
            Event::Quit => self.app.is_leaving = true,
            Event::Tick => {}
        }
        self.app.settle();
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let drawn = view::draw(&self.app, self.colours, buffer);
        self.app.fit(drawn.fit);
        self.hotspots = drawn.hotspots;
    }
}

/// Plays a game, or offers a new one or the course.
pub fn play(
    store: Store,
    open: Option<OpenGame>,
    numerals: Numerals,
    is_course: bool,
    doubts: &[String],
) -> Result<()> {
    let (sender, events) = channel();
    let colours = Colours::detect();
    let mut screen = Screen::enter(&sender, colours.asks_background())
        .context("cannot use the terminal; --plain plays without it")?;
    let mut tui = Tui::new(store, open, colours, sender, today);
    tui.app.settings.numerals = numerals;
    if is_course {
        tui.app.close_dialog();
        tui.app.open(Page::Course);
    }
    tui.app.tell_doubts(doubts);

    // A local terminal answers at once, which spares a first frame in the wrong colours.
    let mut patience = colours.asks_background().then_some(Duration::from_millis(15));
    let mut drawn = Ok(());
    while !tui.app.is_leaving && drawn.is_ok() {
        if patience.is_none() {
            if let Some(text) = tui.app.to_copy.take() {
                terminal::copy(text);
            }
            drawn =
                screen.draw(std::mem::take(&mut tui.app.wants_redraw), |buffer| tui.draw(buffer));
        }
        match events.recv_timeout(patience.take().unwrap_or_else(|| tui.app.next_tick())) {
            Ok(event) => tui.handle(event),
            Err(RecvTimeoutError::Timeout) => tui.handle(Event::Tick),
            Err(RecvTimeoutError::Disconnected) => break,
        }
        // Keys that are already waiting need no frame between them.
        while let Some(event) = events.try_recv().ok().filter(|_| !tui.app.is_leaving) {
            tui.handle(event);
        }
        if std::mem::take(&mut tui.app.wants_suspending) {
            drawn = drawn.and_then(|()| tui.app.while_away(terminal::suspend));
        }
    }

    let whereabouts = tui.app.leave();
    drop(screen);
    // The window was closed, so there is nobody left to tell.
    if !io::stdout().is_terminal() {
        return Ok(());
    }
    tui.app.trouble.iter().for_each(complain);
    tui.app.unsaved.iter().map(OpenGame::rescue).for_each(complain);
    drawn.context("cannot draw on the terminal")?;
    whereabouts.map_or(Ok(()), print)
}
