//! Finished games, and what they add up to.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use ninefold::internal::{Sort, Variant, counted};
use ninefold::{Level, Rules};
use serde::{Deserialize, Serialize};

use crate::save::{Facts, Save};
use crate::stored::{Stored, is_default, version_for};

/// What is kept of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The puzzle, on one line.
    pub puzzle: String,
    pub size: usize,
    /// Its rules, as `--rules` takes them.
    pub rules: String,
    /// Its level, time and hints.
    #[serde(flatten)]
    pub facts: Facts,
    /// Whether progress came with the puzzle, so that its time says nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub head_start: bool,
}

impl Stored for Outcome {
    const FORMAT: &str = "ninefold-result";
    const VERSION: u64 = 3;

    fn version(&self) -> u64 {
        version_for(self.variant()).max(if self.head_start { 2 } else { 1 })
    }
}

impl Outcome {
    /// The outcome of a game that is solved. Practice, which starts part-way, has none.
    pub fn of(save: &Save) -> Option<Self> {
        let puzzle = save.game.puzzle();
        (save.game.is_solved() && save.facts.practice.is_none()).then(|| Self {
            puzzle: puzzle.to_string(),
            size: puzzle.layout().size(),
            rules: puzzle.layout().rules().to_string(),
            facts: Facts { author: None, rule_text: None, ..save.facts.clone() },
            head_start: save.game.has_head_start(),
        })
    }

    /// Whether it is the result of the game with this puzzle and these facts, or of a copy.
    pub(crate) fn is_of(&self, puzzle: &str, facts: &Facts) -> bool {
        facts.began.is_some() && self.facts.began == facts.began && self.puzzle == puzzle
    }

    fn variant(&self) -> Variant {
        Variant { size: self.size, rules: self.rules.parse().unwrap_or(Rules::CLASSIC) }
    }
}

/// The games of one variant and level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Totals {
    /// The variant's name: "classic", "6×6 jigsaw".
    pub variant: String,
    pub level: Level,
    /// Both in one label.
    pub name: String,
    /// A daily puzzle counts once, and so do the copies of a game.
    pub solved: usize,
    /// How many of them without a hint or a head start.
    pub unaided: usize,
    /// The shortest time of those, for a puzzle that had not been solved before.
    pub best_seconds: Option<u64>,
    /// The mean time of all without a head start.
    pub average_seconds: Option<u64>,
}

/// All finished games in sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Statistics {
    /// Every classic level, then each level of a variant that was played.
    pub levels: Vec<Totals>,
    /// The number of dates whose puzzle or killer was solved.
    pub dailies: usize,
    /// How many of those run without a gap up to today or yesterday.
    pub streak: usize,
    /// Whether today's puzzle is solved.
    pub solved_today: bool,
    /// Whether today's killer is.
    pub killer_solved_today: bool,
}

impl Statistics {
    /// Adds up outcomes, in any order.
    pub fn new(outcomes: &[Outcome], today: Date) -> Self {
        let key = |variant: Variant, level| {
            ((variant != Variant::CLASSIC, variant.size > 9), variant.to_string(), level)
        };
        let mut groups = BTreeMap::<_, (Variant, Vec<&Outcome>)>::new();
        for &level in Level::ALL.iter() {
            groups.insert(key(Variant::CLASSIC, level), (Variant::CLASSIC, Vec::new()));
        }
        // A later release may know more rules, and such a game is no classic one.
        for outcome in outcomes.iter().filter(|it| it.rules.parse::<Rules>().is_ok()) {
            let variant = outcome.variant();
            let group = groups.entry(key(variant, outcome.facts.level));
            group.or_insert((variant, Vec::new())).1.push(outcome);
        }
        let dailies = outcomes.iter().filter(|game| game.facts.daily.is_some());
        let dailies = Vec::from_iter(dailies.map(|game| game.puzzle.clone()));
        let levels = groups.into_iter().map(|((_, name, level), (variant, mut games))| {
            games.sort_long_by_key(|game| game.facts.played);
            // Two copies of one game may both have been finished.
            let mut begun = BTreeSet::new();
            games
                .retain(|&game| game.facts.began.is_none_or(|at| begun.insert((at, &game.puzzle))));
            let mut seen = BTreeSet::new();
            let firsts = games.into_iter().map(|game| (game, seen.insert(&game.puzzle)));
            let games = Vec::from_iter(firsts.filter(|it| it.1 || !dailies.contains(&it.0.puzzle)));
            let timed = games.iter().filter(|(game, _)| !game.head_start);
            let unaided = timed.clone().filter(|(game, _)| game.facts.hints == 0);
            let times = unaided.clone().filter(|it| it.1).map(|(game, _)| game.facts.seconds);
            let total = timed.clone().map(|it| it.0.facts.seconds).fold(0, u64::saturating_add);
            Totals {
                variant: name,
                level,
                name: variant.with_level(level),
                solved: games.len(),
                unaided: unaided.count(),
                best_seconds: times.min(),
                average_seconds: total.checked_div(timed.count() as u64),
            }
        });
        let mut dates: Vec<Date> = outcomes.iter().filter_map(|game| game.facts.daily).collect();
        dates.sort_long_by_key(|&date| date);
        dates.dedup();
        let is_solved = |variant| {
            outcomes.iter().any(|it| it.facts.daily == Some(today) && it.variant() == variant)
        };
        let back = std::iter::successors(Some(today), |date| date.yesterday().ok());
        let streak =
            back.skip(usize::from(!dates.contains(&today))).take_while(|it| dates.contains(it));
        Self {
            levels: levels.collect(),
            dailies: dates.len(),
            streak: streak.count(),
            solved_today: is_solved(Variant::CLASSIC),
            killer_solved_today: is_solved(Variant::KILLER),
        }
    }

    /// How a solved game compares with the `outcomes` of all, in a few sentences.
    pub fn standing(save: &Save, outcomes: &[Outcome], today: Date) -> Vec<String> {
        let Some(own) = Outcome::of(save) else {
            return vec!["Practice does not count in your statistics.".to_owned()];
        };
        let key = |game: &Outcome| (game.puzzle.clone(), game.facts.seconds, game.facts.hints);
        let mut earlier = outcomes.to_vec();
        earlier.iter().position(|game| key(game) == key(&own)).map(|place| earlier.remove(place));
        let name = own.variant().with_level(own.facts.level);
        let best =
            |statistics: &Self| statistics.totals(&name).and_then(|totals| totals.best_seconds);
        let old_best = best(&Self::new(&earlier, today));
        let is_repeat =
            own.facts.daily.is_some() && earlier.iter().any(|it| it.puzzle == own.puzzle);
        let after = Self::new(&[earlier, vec![own]].concat(), today);

        let count = match after.totals(&name).map_or(1, |totals| totals.solved) {
            _ if is_repeat => "You had solved this daily before, and it counts once.".to_owned(),
            1 => "Your first at this level.".to_owned(),
            solved => format!("That makes {solved} at this level."),
        };
        let time = old_best.map(|old| match best(&after) {
            Some(new) if new < old => format!("A new best time! It was {}.", clock(old)),
            _ => format!("Your best is {}.", clock(old)),
        });
        let untimed = "It came with progress, so its time does not count.";
        let time = if save.game.has_head_start() { Some(untimed.to_owned()) } else { time };
        let is_streak = save.facts.daily.is_some() && after.streak > 1;
        let streak =
            is_streak.then(|| format!("{} in a row.", counted(after.streak, "daily puzzle")));
        [Some(count), time, streak].into_iter().flatten().collect()
    }

    fn totals(&self, name: &str) -> Option<&Totals> {
        self.levels.iter().find(|totals| totals.name == name)
    }
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
