//! The state of the whole screen.

use std::time::{Duration, Instant};

use jiff::civil::Date;
use ninefold::internal::{Numerals, capital, printable};
use ninefold::{Cell, CellSet, Digit, Layout};
use ninefold_game::{Save, Statistics};

use super::action::Action;
use super::jobs::{Ended, Jobs, Product, Running};
use super::menus::{Dialog, Menus, Page};
use super::playing::{FLASH, Playing};
use super::slideshow::Slideshow;
use super::typing::Typing;
use crate::learning::Next;
use crate::output::numerals;
use crate::storage::{OpenGame, Settings, Store};

/// The time played is saved this often even if nothing else changes.
const TIME_SAVED_EVERY: Duration = Duration::from_secs(30);

/// How long a 1 waits to become 10 or more.
const SECOND_FIGURE: Duration = Duration::from_millis(800);

/// How far a board that does not fit has scrolled, and what it last followed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pan {
    /// In columns and lines of the screen.
    pub offset: (u16, u16),
    pub cursor: Option<Cell>,
    pub hinted: CellSet,
    pub is_on_hint: bool,
}

/// What only drawing can find out.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// Whether the window is too small to show the board.
    pub is_cramped: bool,
    /// Whether the cells had to be widened for their notes.
    pub is_widened: bool,
    pub zoom: usize,
    pub pan: Pan,
    /// The furthest that the text on show can scroll.
    pub last_scroll: Option<usize>,
}

pub struct App {
    pub store: Store,
    pub settings: Settings,
    pub jobs: Jobs,
    pub today: fn() -> Date,
    pub playing: Option<Playing>,
    /// Covers the game while there is one.
    pub typing: Option<Typing>,
    /// The last is on top, and gets the keys.
    pub dialogs: Vec<Dialog>,
    pub making: Option<Running>,
    /// How many steps larger the cells are than those that fit.
    pub zoom: usize,
    pub pan: Pan,
    /// Since when a 1 has waited for a second figure.
    pub half_typed: Option<Instant>,
    /// Why saving fails, for as long as it does.
    pub trouble: Option<String>,
    pub to_copy: Option<String>,
    pub wants_redraw: bool,
    pub wants_suspending: bool,
    is_cramped: bool,
    pub is_leaving: bool,
    /// Games that were put away while saving failed. They are tried again with every save.
    pub unsaved: Vec<OpenGame>,
    saved_at: Instant,
}

impl App {
    pub fn new(store: Store, open: Option<OpenGame>, jobs: Jobs, today: fn() -> Date) -> Self {
        let mut app = Self {
            settings: store.settings(),
            store,
            jobs,
            today,
            playing: None,
            typing: None,
            dialogs: Vec::new(),
            making: None,
            zoom: 0,
            pan: Pan::default(),
            half_typed: None,
            trouble: None,
            to_copy: None,
            wants_redraw: false,
            wants_suspending: false,
            is_cramped: false,
            is_leaving: false,
            unsaved: Vec::new(),
            saved_at: Instant::now(),
        };
        match open {
            Some(open) => app.play(open),
            None => [Page::Main, Page::New].into_iter().for_each(|page| app.open(page)),
        }
        app.settle();
        app
    }

    /// Takes in what the last frame found.
    pub fn fit(&mut self, Fit { is_cramped, is_widened, zoom, pan, last_scroll }: Fit) {
        (self.is_cramped, self.zoom, self.pan) = (is_cramped, zoom, pan);
        let is_widened = is_widened && self.slideshow().is_none();
        self.playing.iter_mut().for_each(|playing| playing.is_widened |= is_widened);
        let scroll = match (self.dialogs.last_mut(), &mut self.typing, &mut self.playing) {
            (Some(dialog), ..) => Some(&mut dialog.place),
            (None, Some(typing), _) => Some(&mut typing.scroll),
            (None, None, playing) => playing.as_mut().map(|playing| &mut playing.scroll),
        };
        if let Some((scroll, last)) = scroll.zip(last_scroll) {
            *scroll = last.min(*scroll);
        }
    }

    /// The side of the grid that takes digits, if one does.
    pub fn size(&self) -> Option<usize> {
        let unsolved = self.playing.as_ref().filter(|playing| !playing.game().is_solved());
        let typed = self.typing.as_ref().map(|typing| typing.layout.size());
        typed.or(unsolved.and(self.layout()).map(Layout::size))
    }

    fn layout(&self) -> Option<&Layout> {
        let played = self.playing.as_ref().map(|playing| playing.game().puzzle().layout());
        self.typing.as_ref().map(|typing| &typing.layout).or(played)
    }

    pub fn slideshow(&self) -> Option<&Slideshow> {
        self.dialogs.last()?.slideshow.as_ref()
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.typing.as_ref().map(|it| it.cursor).or(self.playing.as_ref().map(|it| it.cursor))
    }

    pub fn numerals(&self) -> Numerals {
        numerals::in_force(self.settings.numerals, self.layout().map_or(9, Layout::size))
    }

    /// Enters a 1 that has waited in vain.
    pub fn finish_number(&mut self) {
        if let Some(one) = self.half_typed.take().and(Digit::new(1)) {
            self.act(Action::Digit(one));
        }
    }

    /// How long the screen stays right without any event.
    pub fn next_tick(&self) -> Duration {
        match &self.playing {
            _ if self.half_typed.is_some() => SECOND_FIGURE / 8,
            Some(playing) if playing.flash().is_some_and(|(_, shown)| shown < FLASH) => FLASH / 12,
            Some(playing) if playing.open.is_timing() && self.settings.timer => {
                Duration::from_millis(1001 - u64::from(playing.open.elapsed().subsec_millis()))
            }
            // Only a frame that cannot be drawn shows that the terminal has gone.
            _ => Duration::from_secs(2),
        }
    }

    fn dialog(&self, page: Page) -> Dialog {
        let save = self.playing.as_ref().map(|playing| playing.session().save());
        let review = self.playing.as_ref().and_then(|playing| playing.review.as_ref());
        Menus { store: &self.store, settings: &self.settings, today: (self.today)(), save, review }
            .dialog(page)
    }

    pub fn open(&mut self, page: Page) {
        self.save();
        self.dialogs.push(self.dialog(page));
    }

    pub fn tell(&mut self, title: &'static str, text: String) {
        self.open(Page::Notice(title, vec![printable(&text).into_owned()]));
    }

    /// Says what is being made, until it comes or the player stops it.
    pub fn wait(&mut self, making: Running, text: &'static str) {
        self.making = Some(making);
        self.open(Page::Waiting(text));
    }

    pub fn close_dialog(&mut self) {
        if self.dialogs.pop().is_some_and(|dialog| dialog.is_waiting()) {
            self.making = None;
        }
    }

    pub fn refresh_dialog(&mut self) {
        let is_menu = |dialog: &mut Dialog| !dialog.items.is_empty();
        if let Some(Dialog { page, place, .. }) = self.dialogs.pop_if(is_menu) {
            let dialog = self.dialog(page);
            self.dialogs
                .push(Dialog { place: place.min(dialog.items.len().saturating_sub(1)), ..dialog });
        }
    }

    /// Plays a game in place of the open one.
    pub fn play(&mut self, mut open: OpenGame) {
        self.put_away();
        open.session.begin(self.settings.preferences());
        self.store.learn_from(&mut open, (self.today)());
        (self.playing, self.typing, self.making) = (Playing::new(open, &self.jobs), None, None);
        self.dialogs.clear();
        self.zoom = 0;
    }

    /// Plays a new game, or the stored one that it amounts to.
    pub fn adopt(&mut self, save: Save) {
        // The open game may be that one.
        self.put_away();
        self.play(self.store.adopt(save, true));
    }

    pub fn put_away(&mut self) {
        if let Some(Playing { mut open, .. }) = self.playing.take() {
            open.set_in_view(false);
            self.unsaved.push(open);
            self.save();
        }
    }

    pub fn save(&mut self) {
        self.trouble = None;
        let mut fails = |open: &mut OpenGame| {
            let error = self.store.save(open).err();
            // The cause comes first, since the line may be cut short.
            let words = |error: anyhow::Error| {
                format!("The game is not saved: {}; {error}", error.root_cause())
            };
            error.map(|error| self.trouble = Some(words(error))).is_some()
        };
        self.unsaved.retain_mut(&mut fails);
        if let Some(playing) = &mut self.playing {
            fails(&mut playing.open);
            (playing.is_changed, self.saved_at) = (false, Instant::now());
        }
    }

    /// Saves for the last time, and says where the open game is if that worked.
    pub fn leave(&mut self) -> Option<String> {
        self.save();
        let whereabouts = self.playing.as_ref().and_then(|it| self.store.whereabouts(&it.open));
        let others = self.unsaved.len();
        self.put_away();
        whereabouts.filter(|_| self.unsaved.len() <= others)
    }

    /// Saves and stops the clock for as long as something else has the screen.
    pub fn while_away<T>(&mut self, away: impl FnOnce() -> T) -> T {
        self.playing.iter_mut().for_each(|playing| playing.open.set_in_view(false));
        self.save();
        let outcome = away();
        self.wants_redraw = true;
        self.settle();
        outcome
    }

    /// What follows from any event: the clock, jobs, saving, finishing, and the store's reports.
    pub fn settle(&mut self) {
        if self.half_typed.is_some_and(|since| since.elapsed() >= SECOND_FIGURE) {
            self.finish_number();
        }
        self.typing.iter_mut().for_each(|typing| typing.keep_surveying(&self.jobs));
        let is_covered = !self.dialogs.is_empty() || self.typing.is_some();
        if let Some(playing) = &mut self.playing {
            playing.open.set_in_view(!is_covered && !self.is_cramped);
            let reply = playing.open.session.prefer(self.settings.preferences());
            playing.hear(reply);
            playing.keep_working(&self.jobs);
            playing.mixes_colours = self.settings.mix_colours;
            if playing.open.has_achievements() {
                self.store.learn_from(&mut playing.open, (self.today)());
                playing.next = None;
            }
            if playing.next.is_none() && playing.is_through() {
                playing.next = Next::after_game(&playing.open, &self.store, (self.today)());
            }
            if playing.is_changed
                || playing.open.is_timing() && self.saved_at.elapsed() >= TIME_SAVED_EVERY
            {
                self.save();
            }
        } else if !is_covered {
            self.open(Page::Main);
        }
        if let Some(playing) =
            self.playing.as_mut().filter(|it| it.game().is_solved() && it.standing.is_none())
        {
            let (save, outcomes) = (playing.session().save(), self.store.outcomes());
            playing.standing = Some(Statistics::standing(save, &outcomes, (self.today)()));
        }
        let reports = self.store.take_reports();
        if !reports.is_empty() {
            self.open(Page::Notice("About your saved files", reports));
        }
    }

    pub fn receive(&mut self, ended: Ended) {
        match (ended.product(), &mut self.playing) {
            (Some(Product::Game { made, is_in_course }), _) => match *made {
                Ok(save) => {
                    self.adopt(save);
                    self.playing.iter_mut().for_each(|it| it.open.is_in_course = is_in_course);
                }
                Err(error) => self.give_up("No puzzle was made", error),
            },
            (Some(Product::Page(Some(page))), _) => {
                self.stop_waiting();
                self.show(page);
            }
            (Some(Product::Page(None)), _) => self.give_up("No lesson", "its example is missing"),
            (Some(Product::Review(Ok(review))), Some(playing)) => {
                playing.review = Some(review);
                self.stop_waiting();
                self.open(Page::Review { is_whole: false });
            }
            (Some(Product::Review(Err(error))), _) => self.give_up("No review", error),
            (Some(Product::Survey(survey)), _) => {
                self.typing.iter_mut().for_each(|typing| typing.survey = Some(survey));
            }
            (Some(Product::Done(done)), Some(playing)) => {
                let reply = playing.open.receive(done);
                playing.hear(reply);
            }
            _ => {}
        }
    }

    /// A notice may have opened over the wait.
    pub fn stop_waiting(&mut self) {
        self.making = None;
        self.dialogs.retain(|dialog| !dialog.is_waiting());
    }

    fn give_up(&mut self, title: &'static str, cause: impl std::fmt::Display) {
        self.stop_waiting();
        self.tell(title, capital(&format!("{cause}.")));
    }
}
