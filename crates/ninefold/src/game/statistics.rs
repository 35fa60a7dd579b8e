//! Finished games, and what they add up to.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Facts, Save, Stored, Variant};
use crate::grid::Rules;
use crate::rating::Level;

/// What is kept of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The puzzle, on one line.
    pub puzzle: String,
    /// The side of its grid.
    pub size: usize,
    /// Its rules, as `--rules` takes them.
    pub rules: String,
    /// Its level, time and hints.
    #[serde(flatten)]
    pub facts: Facts,
}

impl Stored for Outcome {
    const FORMAT: &str = "ninefold-result";
}

impl Outcome {
    /// The outcome of a game that is solved. Practice, which starts part-way, has none.
    pub fn of(save: &Save) -> Option<Self> {
        let puzzle = save.game.puzzle();
        (save.game.is_solved() && save.facts.practice.is_none()).then(|| Self {
            puzzle: puzzle.to_string(),
            size: puzzle.layout().size(),
            rules: puzzle.layout().rules().to_string(),
            facts: save.facts.clone(),
        })
    }

    fn variant(&self) -> Variant {
        Variant { size: self.size, rules: self.rules.parse().unwrap_or(Rules::CLASSIC) }
    }
}

/// The games of one variant and level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// The variant's name: "classic", "6×6 jigsaw".
    pub variant: String,
    /// The level.
    pub level: Level,
    /// Both in one label.
    pub name: String,
    /// How many were solved.
    pub solved: usize,
    /// How many of them without a hint.
    pub unaided: usize,
    /// The shortest time without a hint, for a puzzle that had not been solved before.
    pub best_seconds: Option<u64>,
    /// The mean time of all.
    pub average_seconds: Option<u64>,
}

/// All finished games in sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Statistics {
    /// Every classic level, then each level of a variant that was played.
    pub levels: Vec<Tally>,
    /// The number of dates whose puzzle was solved.
    pub dailies: usize,
    /// How many of those run without a gap up to today or yesterday.
    pub streak: usize,
    /// Whether today's is solved.
    pub solved_today: bool,
}

impl Statistics {
    /// Adds up outcomes, in any order.
    pub fn new(outcomes: &[Outcome], today: Date) -> Self {
        let key =
            |variant: Variant, level| (variant != Variant::CLASSIC, variant.to_string(), level);
        let mut groups: BTreeMap<_, (Variant, Vec<&Outcome>)> = (Level::ALL.iter())
            .map(|&level| (key(Variant::CLASSIC, level), (Variant::CLASSIC, Vec::new())))
            .collect();
        for outcome in outcomes {
            let variant = outcome.variant();
            let group = groups.entry(key(variant, outcome.facts.level));
            group.or_insert((variant, Vec::new())).1.push(outcome);
        }
        let levels = groups.into_iter().map(|((_, name, level), (variant, mut games))| {
            games.sort_by_key(|game| game.facts.played);
            let mut seen = BTreeSet::new();
            let firsts = games.iter().filter(|game| seen.insert(&game.puzzle));
            let is_unaided = |game: &&&Outcome| game.facts.hints == 0;
            let total = games.iter().map(|game| game.facts.seconds).fold(0, u64::saturating_add);
            Tally {
                variant: name,
                level,
                name: variant.with_level(level),
                solved: games.len(),
                unaided: games.iter().filter(is_unaided).count(),
                best_seconds: firsts.filter(is_unaided).map(|game| game.facts.seconds).min(),
                average_seconds: total.checked_div(games.len() as u64),
            }
        });
        let dates: BTreeSet<Date> = outcomes.iter().filter_map(|game| game.facts.daily).collect();
        let solved_today = dates.contains(&today);
        let back = std::iter::successors(Some(today), |date| date.yesterday().ok());
        let streak = back.skip(usize::from(!solved_today)).take_while(|date| dates.contains(date));
        Self {
            levels: levels.collect(),
            dailies: dates.len(),
            streak: streak.count(),
            solved_today,
        }
    }

    /// The tally that a game counts in.
    pub fn tally_of(&self, save: &Save) -> Option<&Tally> {
        let name = Variant::of(save.game.puzzle().layout()).with_level(save.facts.level);
        self.levels.iter().find(|tally| tally.name == name)
    }
}
