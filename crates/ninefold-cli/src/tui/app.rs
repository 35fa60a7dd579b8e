//! The state of the whole screen, and what follows from each event.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyEventKind};
use jiff::civil::Date;
use ninefold::internal::{Move, Outcome, capital, counted, link_query, printable};

use super::Event;
use super::jobs::{Job, Jobs, Product};
use super::pages::{Dialog, Page};
use super::playing::{Aside, Playing};
use super::typing::Typing;
use super::view::{Colours, FLASH, Hotspots};
use crate::output::tallies::clock;
use crate::storage::{Kept, Settings, Store};

/// The time played is saved this often even if nothing else changes.
const TIME_SAVED_EVERY: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct App {
    pub store: Store,
    pub settings: Settings,
    pub colours: Colours,
    pub jobs: Jobs,
    pub today: fn() -> Date,
    pub playing: Option<Playing>,
    /// Covers the game while there is one.
    pub typing: Option<Typing>,
    /// The last is on top, and gets the keys.
    pub dialogs: Vec<Dialog>,
    pub making: Option<Job>,
    /// Why saving fails, for as long as it does.
    pub trouble: Option<String>,
    /// What a click would do, as last drawn.
    pub hotspots: Hotspots,
    pub to_copy: Option<String>,
    pub wants_redraw: bool,
    /// Whether the window is too small to show the board.
    pub is_cramped: bool,
    pub is_leaving: bool,
    /// Games that were put away while saving failed. They are tried again with every save.
    unsaved: Vec<Kept>,
    saved_at: Instant,
}

impl App {
    pub fn new(
        store: Store,
        kept: Option<Kept>,
        colours: Colours,
        sender: Sender<Event>,
        today: fn() -> Date,
    ) -> Self {
        let mut app = Self {
            settings: store.settings(),
            store,
            colours,
            jobs: Jobs(sender),
            today,
            playing: None,
            typing: None,
            dialogs: Vec::new(),
            making: None,
            trouble: None,
            hotspots: Hotspots::default(),
            to_copy: None,
            wants_redraw: false,
            is_cramped: false,
            is_leaving: false,
            unsaved: Vec::new(),
            saved_at: Instant::now(),
        };
        match kept {
            Some(kept) => app.play(kept),
            None => [Page::Main, Page::New].into_iter().for_each(|page| app.open(page)),
        }
        app.settle();
        app
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Input(Input::Key(key)) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Input(Input::Mouse(mouse)) => self.point(mouse),
            Event::Input(Input::Paste(text)) => self.paste(&text),
            Event::Input(_) | Event::Tick => {}
            Event::Background(is_light) => self.colours.hear_background(is_light),
            Event::Done(done) => done.product().into_iter().for_each(|made| self.receive(made)),
            Event::Quit => self.is_leaving = true,
        }
        self.settle();
    }

    /// How long the screen stays right without any event.
    pub fn next_tick(&self) -> Duration {
        match &self.playing {
            Some(Playing { flash: Some((_, since)), .. }) if since.elapsed() < FLASH => FLASH / 12,
            Some(playing) if playing.kept.is_timing() && self.settings.timer => {
                Duration::from_millis(1001 - u64::from(playing.kept.elapsed().subsec_millis()))
            }
            // Only a frame that cannot be drawn shows that the terminal has gone.
            _ => Duration::from_secs(2),
        }
    }

    pub fn open(&mut self, page: Page) {
        self.save();
        self.dialogs.push(self.dialog(page));
    }

    pub fn tell(&mut self, title: &'static str, text: String) {
        self.open(Page::Notice(title, vec![printable(&text).into_owned()]));
    }

    pub fn close_dialog(&mut self) {
        (self.making, _) = (None, self.dialogs.pop());
    }

    pub fn refresh_dialog(&mut self) {
        if let Some(Dialog { page, place, .. }) = self.dialogs.pop() {
            let dialog = self.dialog(page);
            self.dialogs.push(Dialog { place: place.min(dialog.items.len() - 1), ..dialog });
        }
    }

    /// Puts the open game away, and plays this one.
    pub fn play(&mut self, mut kept: Kept) {
        if let Some(Playing { kept: mut last, .. }) = self.playing.take() {
            last.set_timing(false);
            self.unsaved.push(last);
            self.save();
        }
        let game = &mut kept.save.game;
        if self.settings.auto_notes && game.is_untouched() {
            // Refused only where the puzzle came with its notes.
            let _ = game.apply(Move::FillNotes);
        }
        (self.playing, self.typing, self.making) = (Playing::new(kept, &self.jobs), None, None);
        self.dialogs.clear();
    }

    pub fn save(&mut self) {
        self.trouble = None;
        let mut fails = |kept: &mut Kept| {
            let error = self.store.save(kept).err();
            // The cause comes first, since the line may be cut short.
            let words = |error: anyhow::Error| {
                format!("The game is not saved: {}; {error}", error.root_cause())
            };
            error.map(|error| self.trouble = Some(words(error))).is_some()
        };
        self.unsaved.retain_mut(&mut fails);
        if let Some(playing) = &mut self.playing {
            fails(&mut playing.kept);
            (playing.is_changed, self.saved_at) = (false, Instant::now());
        }
    }

    /// Saves for the last time. Gives the games for which that fails, as links to their positions.
    pub fn leave(&mut self) -> Vec<String> {
        self.unsaved.extend(self.playing.take().map(|playing| playing.kept));
        self.save();
        self.unsaved.iter().map(|kept| link_query(&kept.save.game.position())).collect()
    }

    /// What follows from any event: the clock, saving, finishing, and the store's reports.
    fn settle(&mut self) {
        let is_covered = !self.dialogs.is_empty() || self.typing.is_some();
        if let Some(playing) = &mut self.playing {
            let is_solved = playing.game().is_solved();
            playing
                .kept
                .set_timing(!(is_covered || is_solved || self.is_cramped || playing.is_paused));
            playing.kept.save.game.allow_repeats = self.settings.allow_repeats;
            let is_due = playing.kept.is_timing() && self.saved_at.elapsed() >= TIME_SAVED_EVERY;
            if is_solved && !playing.is_finished() {
                self.finish();
            } else if playing.is_changed || is_due {
                self.save();
            }
        } else if !is_covered {
            self.open(Page::Main);
        }
        let reports = self.store.take_reports();
        if !reports.is_empty() {
            self.open(Page::Notice("About your saved files", reports));
        }
    }

    fn finish(&mut self) {
        let best = |app: &Self| {
            let (statistics, save) =
                (app.store.statistics((app.today)()), &app.playing.as_ref()?.kept.save);
            let tally = Outcome::of(save).and(statistics.tally_of(save).cloned())?;
            Some((tally, statistics.streak))
        };
        let before = best(self).and_then(|(tally, _)| tally.best_seconds);
        self.save();
        let after = best(self);
        let Some(playing) = &mut self.playing else { return };
        let mut news = Vec::new();
        if let Some((tally, streak)) = after {
            news.extend(match (before, tally.best_seconds) {
                (Some(old), Some(new)) if new < old => {
                    Some(format!("A new best time! It was {}.", clock(old)))
                }
                (Some(_), Some(best)) => Some(format!("Your best is {}.", clock(best))),
                _ => None,
            });
            let solved = format!("{} solved at this level.", counted(tally.solved, "puzzle"));
            news.extend((tally.solved > 0).then_some(solved));
            if playing.kept.save.facts.daily.is_some() {
                news.push(format!("Daily streak: {}.", counted(streak, "day")));
            }
        }
        (playing.aside, playing.remark) = (Aside::Finished(news), None);
    }

    fn receive(&mut self, product: Product) {
        match (product, &mut self.playing) {
            (Product::Game(made), _) => match *made {
                Ok(save) => self.play(self.store.adopt(save)),
                Err(error) => {
                    self.close_dialog();
                    self.tell("No puzzle was made", capital(&format!("{error}.")));
                }
            },
            (Product::Hint(advice), Some(playing)) => playing.receive_hint(*advice),
            (Product::Rating(rating), Some(playing)) => {
                playing.kept.save.facts.rating = rating.map(|rating| rating.er());
            }
            (_, None) => {}
        }
    }
}
