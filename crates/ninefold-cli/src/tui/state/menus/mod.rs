//! The menus and texts that open over the game.

mod learning;

use std::path::PathBuf;

use jiff::civil::Date;
use ninefold::internal::{Lesson, Numerals, Picture, Variant, capital, printable};
use ninefold::{Format, Level, Technique};
use ninefold_game::{NewGame, Review, Save, kinds, shapes};

pub use self::learning::moments;
use super::setting::Setting;
use super::slideshow::Slideshow;
use crate::exporting::{self, Export};
use crate::learning::Next;
use crate::output::{game, numerals, statistics};
use crate::storage::{Settings, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Back,
    Open(Page),
    NextVariant,
    Variant(Variant),
    Fresh(Level),
    Daily,
    DailyKiller,
    Practice(Technique),
    Begin(Next),
    /// By its place among the review's turning points, or among all its moments.
    Moment {
        place: usize,
        is_whole: bool,
    },
    Type(Variant),
    Resume(String),
    Delete(String),
    Restart,
    Change(Setting),
    /// Without a format, the whole save.
    Export(Option<Format>),
    BackUp,
    /// As if this file were dropped on the terminal.
    OpenFile(String),
    /// The text of a backup.
    Restore(String),
    ResetStatistics,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    New,
    Variants,
    Sizes,
    /// Says why a puzzle of this variant cannot be typed.
    PasteOnly(Variant),
    Practice,
    Course,
    /// By its place in the course.
    Chapter(usize),
    Technique(Technique),
    /// The turning points of the solved game, or all its moments.
    Review {
        is_whole: bool,
    },
    /// What is in [`Dialog::slideshow`].
    Slideshow,
    Games,
    /// Asks before deleting the game with this id and name.
    Delete(String, String),
    Restart,
    Settings,
    Statistics,
    Export,
    Backups,
    /// Asks before restoring the backup with this text.
    Restore(String),
    Reset,
    Keys,
    /// A title and paragraphs.
    Notice(&'static str, Vec<String>),
    /// Says what is being made.
    Waiting(&'static str),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub key: Option<char>,
    pub label: String,
    pub detail: String,
    /// More about it, shown below the list while it is selected.
    pub about: &'static str,
    pub choice: Choice,
}

/// An open page.
#[derive(Clone, Debug)]
pub struct Dialog {
    pub page: Page,
    pub title: &'static str,
    pub text: Vec<String>,
    pub items: Vec<Item>,
    /// The selected item, or without items the first line shown.
    pub place: usize,
    /// What it shows in place of a frame.
    pub slideshow: Option<Slideshow>,
}

impl Dialog {
    pub fn of(slideshow: Slideshow) -> Self {
        let (text, items, slideshow) = (Vec::new(), Vec::new(), Some(slideshow));
        Self { page: Page::Slideshow, title: "", text, items, place: 0, slideshow }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.page, Page::Waiting(_))
    }
}

fn item(key: impl Into<Option<char>>, label: &str, detail: &str, choice: Choice) -> Item {
    Item { key: key.into(), label: label.to_owned(), detail: detail.to_owned(), about: "", choice }
}

fn yes_or_no(no: &str, yes: &str, choice: Choice) -> Vec<Item> {
    vec![
        item('n', &format!("No, {no}"), "", Choice::Back),
        item('y', &format!("Yes, {yes}"), "", choice),
    ]
}

/// What the menus are made from.
pub struct Menus<'a> {
    pub store: &'a Store,
    pub settings: &'a Settings,
    pub today: Date,
    pub save: Option<&'a Save>,
    pub review: Option<&'a Review>,
}

impl Menus<'_> {
    pub fn dialog(&self, page: Page) -> Dialog {
        let none = Vec::new;
        let (title, text, items) = match &page {
            Page::Main => ("Ninefold", none(), self.main_items()),
            Page::New => ("New game", none(), self.new_items()),
            Page::Variants => {
                ("Grids and rules", none(), variant_items(Variant::OFFERED.iter().copied()))
            }
            Page::Sizes => ("Sizes", none(), variant_items(sizes_of(self.settings.variant()))),
            Page::PasteOnly(variant) => {
                let more = if variant.has_clues() { "cages, lines or clues" } else { "regions" };
                let text = vec![
                    format!("Only digits can be typed here, and {variant} puzzles have {more}."),
                    "Paste one now, or drop its file here. The browser game can draw it.".into(),
                ];
                let classic = Choice::Type(Variant::CLASSIC);
                let items = vec![
                    item('b', "Back to the grids", "", Choice::Back),
                    item('c', "Type a classic 9×9 instead", "", classic),
                ];
                ("Type or paste", text, items)
            }
            Page::Practice => ("Practise a technique", none(), practice_items()),
            Page::Course => self.course(),
            Page::Chapter(place) => self.chapter(*place),
            Page::Technique(technique) => self.technique(*technique),
            Page::Review { is_whole } => self.review(*is_whole),
            Page::Slideshow => ("", none(), Vec::new()),
            Page::Games => match self.game_items() {
                items if items.is_empty() => {
                    ("Unfinished games", vec!["There are none.".into()], items)
                }
                items => ("Unfinished games", none(), items),
            },
            Page::Delete(id, name) => {
                let items = yes_or_no("keep it", "delete it for good", Choice::Delete(id.clone()));
                ("Delete this game?", vec![name.clone()], items)
            }
            Page::Restart => {
                let warning = "Your next move will then replace all your earlier ones.";
                let items = yes_or_no("play on", "start again", Choice::Restart);
                ("Start again?", vec![warning.to_owned()], items)
            }
            Page::Backups => {
                let advice =
                    "To restore a backup from elsewhere, drop its file here or paste its name.";
                ("Backups", vec![advice.to_owned()], self.backup_items())
            }
            Page::Restore(backup) => {
                let effect =
                    "Its games and results are added to yours, and its settings are taken.";
                let items = yes_or_no("leave it", "restore it", Choice::Restore(backup.clone()));
                ("Restore this backup?", vec![effect.to_owned()], items)
            }
            Page::Reset => {
                let effect = "Your results go into a backup, from which you can restore them.";
                let items = yes_or_no("keep them", "start afresh", Choice::ResetStatistics);
                ("Reset the statistics?", vec![effect.to_owned()], items)
            }
            Page::Settings => ("Settings", none(), self.setting_items()),
            Page::Statistics => {
                let statistics = self.store.statistics(self.today);
                ("Statistics", statistics::table(&statistics, self.store.games().len()), Vec::new())
            }
            Page::Export => ("Export", none(), self.save.map(export_items).unwrap_or_default()),
            Page::Keys => ("Rules and keys", self.rules(), Vec::new()),
            Page::Notice(title, text) => (*title, text.clone(), Vec::new()),
            Page::Waiting(text) => ("One moment", vec![(*text).to_owned()], Vec::new()),
        };
        let usual = [Choice::Fresh(self.settings.level), Choice::Variant(self.settings.variant())];
        let is_usual = |item: &Item| usual.contains(&item.choice);
        let place = items.iter().position(is_usual).unwrap_or(0);
        Dialog { page, title, text, items, place, slideshow: None }
    }

    fn rules(&self) -> Vec<String> {
        let Some(save) = self.save else { return vec![Variant::CLASSIC.explained()] };
        let listing = Picture::new(save.game.puzzle().layout()).signs().listing.into_iter();
        let undrawn = listing.filter(|listed| !listed.is_drawn).map(|listed| listed.text);
        let key = numerals::key(save.game.puzzle().layout().size())
            .filter(|_| self.settings.numerals == Numerals::Letters);
        game::rules(save).into_iter().chain(key).chain(undrawn).collect()
    }

    fn backup_items(&self) -> Vec<Item> {
        let restore = |path: PathBuf| {
            let name =
                printable(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
            item(None, "Restore", &name, Choice::OpenFile(path.to_string_lossy().into_owned()))
        };
        let actions = [
            item('b', "Back up", "games, results, progress and settings", Choice::BackUp),
            item('r', "Reset", "the statistics", Choice::Open(Page::Reset)),
        ];
        actions.into_iter().chain(self.store.backups().into_iter().map(restore)).collect()
    }

    fn main_items(&self) -> Vec<Item> {
        let open = |key, label, page| Some(item(key, label, "", Choice::Open(page)));
        let is_open = self.save.is_some_and(|save| !save.game.is_solved());
        let items = [
            is_open.then(|| item('m', "Back to the game", "", Choice::Back)),
            open('g', "New game", Page::New),
            open('o', "The course", Page::Course),
            open('u', "Unfinished games", Page::Games),
            is_open.then(|| item('r', "Start this puzzle again", "", Choice::Open(Page::Restart))),
            open('e', "Export", Page::Export).filter(|_| self.save.is_some()),
            open('t', "Statistics", Page::Statistics),
            open('s', "Settings", Page::Settings),
            open('b', "Back up, restore or reset", Page::Backups),
            open('?', "Rules and keys", Page::Keys),
            Some(item('q', "Quit", "", Choice::Quit)),
        ];
        items.into_iter().flatten().collect()
    }

    fn new_items(&self) -> Vec<Item> {
        const TAKES: [&str; 6] = [
            "scanning the boxes",
            "hidden singles",
            "naked singles, intersections",
            "pairs, triples, fish and wings",
            "uniqueness and short chains",
            "long and forcing chains",
        ];
        let (variant, today) = (self.settings.variant(), self.today);
        let mut items = vec![item('v', "Grid", &format!("‹ {variant} ›"), Choice::NextVariant)];
        let levels = Level::ALL.iter().zip('1'..).zip(TAKES);
        for ((&level, key), takes) in levels.filter(|((it, _), _)| variant.levels().contains(it)) {
            // Cages and lines bring techniques of their own.
            let takes = if variant.has_clues() { "" } else { takes };
            items.push(item(key, &capital(level.name()), takes, Choice::Fresh(level)));
        }
        let level: Level = NewGame::daily_level(today);
        let statistics = self.store.statistics(today);
        let [daily, killer] =
            [statistics.solved_today, statistics.killer_solved_today].map(|is_solved| {
                format!(
                    "{}, {level}{}",
                    today.strftime("%A %-d %B"),
                    if is_solved { ", solved" } else { "" }
                )
            });
        items.extend([
            item('s', "All sizes", "small and large, up to 16×16", Choice::Open(Page::Sizes)),
            item('a', "All grids", "killer, jigsaw, thermo and more", Choice::Open(Page::Variants)),
            item('d', "Daily puzzle", &daily, Choice::Daily),
            item('c', "Daily killer", &killer, Choice::DailyKiller),
            item('o', "The course", "from the rules to chains", Choice::Open(Page::Course)),
            item('p', "Practice", "one technique at a time", Choice::Open(Page::Practice)),
            item('t', "Type or paste", "from a newspaper, file or link", Choice::Type(variant)),
            item('u', "Unfinished", "go back to an earlier game", Choice::Open(Page::Games)),
        ]);
        items
    }

    fn game_items(&self) -> Vec<Item> {
        let games = self.store.games().into_iter();
        games
            .map(|(id, save)| item(None, &save.name(), &game::progress(&save), Choice::Resume(id)))
            .collect()
    }

    fn setting_items(&self) -> Vec<Item> {
        let row = |&(setting, label, about): &(Setting, &str, &'static str)| Item {
            about,
            ..item(None, label, setting.value(self.settings), Choice::Change(setting))
        };
        Setting::ALL.iter().map(row).collect()
    }
}

/// Every shape in which puzzles with a variant's rules can be made.
fn sizes_of(variant: Variant) -> impl Iterator<Item = Variant> {
    let kind = kinds().find(|&kind| shapes(kind).any(|shape| shape == variant));
    shapes(kind.unwrap_or(Variant::CLASSIC)).filter(|shape| !shape.levels().is_empty())
}

fn variant_items(variants: impl Iterator<Item = Variant>) -> Vec<Item> {
    let row = |it: Variant| {
        let side = if it.size == 9 { "9×9" } else { "" };
        item(None, &capital(&it.to_string()), side, Choice::Variant(it))
    };
    variants.map(row).collect()
}

fn practice_items() -> Vec<Item> {
    let row = |&technique: &Technique| Item {
        about: Lesson::paragraph(technique).unwrap_or_default(),
        ..item(None, technique.name(), technique.family().name(), Choice::Practice(technique))
    };
    Technique::ALL.iter().map(row).collect()
}

fn export_items(save: &Save) -> Vec<Item> {
    let choices = [
        ('2', "JSON", "the position, givens set apart", Some(exporting::USUAL)),
        ('1', "Pencil marks", "the position, as forums show it", Some(Format::Marks)),
        ('3', "HoDoKu line", "the position, for other solvers", Some(Format::Hodoku)),
        ('4', "One line", "the puzzle alone", Some(Format::Line)),
        ('5', "Grid", "the puzzle alone", Some(Format::Grid)),
        ('6', "f-puzzles link", "the puzzle, also for SudokuPad", Some(Format::FPuzzlesLink)),
        ('7', "Saved game", "everything, also for the browser", None),
    ];
    let offered = |(key, label, detail, format)| {
        let about = Export::new(save, format).ok()?.loss.unwrap_or_default();
        Some(Item { about, ..item(key, label, detail, Choice::Export(format)) })
    };
    choices.into_iter().filter_map(offered).collect()
}
