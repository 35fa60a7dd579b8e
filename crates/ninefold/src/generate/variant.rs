use std::fmt;

use super::{Generator, Recipe};
use crate::constraint::ConstraintKind;
use crate::grid::{House, Layout, LayoutError, Rules};
use crate::rating::Level;
use crate::words::{capital, list};

/// A size and rules, without a jigsaw's own regions. It displays as its name for players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The side of the grid.
    pub size: usize,
    /// What holds besides rows and columns.
    pub rules: Rules,
}

impl Variant {
    /// The usual 9×9.
    pub const CLASSIC: Self = Self::new(9, Rules::CLASSIC);

    /// The 9×9 with cages.
    pub const KILLER: Self = Self::with(9, ConstraintKind::CAGE);

    /// Those that a menu of new games offers.
    pub const OFFERED: &[Self] = &[
        Self::CLASSIC,
        Self::new(6, Rules::CLASSIC),
        Self::new(4, Rules::CLASSIC),
        Self::new(9, Rules::X),
        Self::new(9, Rules::WINDOKU),
        Self::new(9, Rules::JIGSAW),
        Self::new(6, Rules::JIGSAW),
        Self::new(6, Rules::X),
        Self::new(9, Rules::X.and(Rules::WINDOKU)),
        Self::new(9, Rules::X.and(Rules::JIGSAW)),
        Self::KILLER,
        Self::with(6, ConstraintKind::CAGE),
        Self::with(9, ConstraintKind::THERMOMETER),
        Self::with(9, ConstraintKind::ARROW),
        Self::with(9, ConstraintKind::WHITE_DOT),
        Self::with(9, ConstraintKind::XV),
        Self::with(9, ConstraintKind::WHISPERS),
        Self::with(9, ConstraintKind::RENBAN),
        Self::with(9, ConstraintKind::SANDWICH),
        Self::with(9, ConstraintKind::ODD),
        Self::with(9, ConstraintKind::NON_CONSECUTIVE),
        Self::with(9, ConstraintKind::ANTI_KNIGHT),
        Self::with(9, ConstraintKind::ANTI_KING),
        Self::new(9, Self::KILLER.rules.and(Rules::X)),
        Self::new(9, Self::KILLER.rules.and(Rules::JIGSAW)),
    ];

    const fn new(size: usize, rules: Rules) -> Self {
        Self { size, rules }
    }

    const fn with(size: usize, kind: ConstraintKind) -> Self {
        Self::new(size, Rules::of(kind))
    }

    /// Each rule that `--rules` can add to a puzzle, with its sentence.
    pub fn all_rules() -> impl Iterator<Item = (&'static str, &'static str)> {
        let named = ConstraintKind::ALL.iter().filter(|kind| !kind.is_listed());
        named.map(|kind| (kind.0.rule, kind.sentence()))
    }

    /// The rules whose cages, lines or other clues the generator draws.
    pub fn drawn_rules() -> impl Iterator<Item = &'static str> {
        Recipe::drawn_rules()
    }

    /// Whether each puzzle comes with a map of its own regions.
    pub fn has_map(self) -> bool {
        self.rules != self.rules.without_map()
    }

    /// Whether its rules go beyond houses.
    pub fn has_constraints(self) -> bool {
        !self.rules.are_houses()
    }

    /// Whether each puzzle comes with cages, lines, dots or other clues of its own, so that the
    /// variant alone has no layout.
    pub fn has_clues(self) -> bool {
        self.rules.kinds().any(ConstraintKind::is_listed)
    }

    /// Its layout, with boxes in the place of any map; where none fit, with regions like boxes.
    ///
    /// # Errors
    /// The size is not supported, or does not suit the rules.
    pub fn boxed_layout(self) -> Result<Layout, LayoutError> {
        match Layout::SIZES.contains(&self.size) && Layout::box_height(self.size).is_none() {
            true if self.has_map() => Layout::jigsaw(&winding_map(self.size), self.rules),
            _ => Layout::new(self.size, self.rules.without_map()),
        }
    }

    /// Its layout with a map of one label a cell, which a variant without a map ignores.
    ///
    /// # Errors
    /// As for [`Layout::jigsaw`].
    pub fn layout(self, map: &str) -> Result<Layout, LayoutError> {
        if self.has_map() { Layout::jigsaw(map, self.rules) } else { self.boxed_layout() }
    }

    /// The variant that a layout belongs to.
    pub fn of(layout: &Layout) -> Self {
        Self::new(layout.size(), layout.rules())
    }

    /// The levels that its puzzles can reach.
    pub fn levels(self) -> &'static [Level] {
        Generator::levels(self.size, self.rules)
    }

    /// Medium, or the hardest level below it that the variant can reach.
    pub fn usual_level(self) -> Level {
        let reachable = self.levels().iter().rfind(|level| **level <= Level::Medium);
        reachable.copied().unwrap_or(Level::Easy)
    }

    /// "Hard" for a classic puzzle, and "Hard 6×6 jigsaw" for another.
    pub fn with_level(self, level: Level) -> String {
        let level = capital(level.name());
        if self == Self::CLASSIC { level } else { format!("{level} {self}") }
    }

    /// The rules of a new puzzle: a sentence for the houses, and one for each other kind.
    pub fn described(self) -> String {
        let is_drawn = |kind: &&ConstraintKind| {
            self.rules.contains(Rules::of(**kind))
                && kind.0.houses.is_none()
                && **kind != ConstraintKind::SLOW_THERMOMETER
        };
        let others = ConstraintKind::ALL.iter().filter(is_drawn);
        others.fold(self.explained(), |text, kind| text + " " + kind.sentence())
    }

    /// The rules for the houses, in a sentence.
    pub fn explained(self) -> String {
        let houses = self.rules.kinds().filter_map(|kind| kind.0.houses.as_ref());
        let (blocks, others): (Vec<_>, Vec<_>) =
            houses.partition(|houses| House::nth(houses.kind, 0).is_block());
        let block = blocks.first().map_or("box", |houses| houses.noun);
        let others = others.iter().map(|houses| houses.noun);
        let houses = list(["row", "column", block].into_iter().chain(others), "and");
        format!("Every {houses} holds each digit from 1 to {} once.", self.size)
    }
}

/// Regions cut from one path, which winds up and down through a band, and back through the next.
fn winding_map(size: usize) -> String {
    let height = size.isqrt();
    let label = |place: usize| {
        let (band, down, across) = (place / size / height, place / size % height, place % size);
        let rows = height.min(size - band * height);
        let columns_before = if band % 2 == 0 { across } else { size - 1 - across };
        let within = if columns_before % 2 == 0 { down } else { rows - 1 - down };
        char::from(b'A' + (band * height + (columns_before * rows + within) / size) as u8)
    };
    (0..size * size).map(label).collect()
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = (self.size != 9).then(|| format!("{0}×{0}", self.size));
        let rules = self.rules.kinds().map(|kind| match kind.0.rule {
            "xv" => "XV",
            "x-sum" => "X-sum",
            rule if kind.is_listed() => rule,
            _ => kind.0.noun,
        });
        let words: Vec<&str> =
            size.as_deref().into_iter().chain(rules.map(|name| name as &str)).collect();
        f.pad(&if words.is_empty() { "classic".to_owned() } else { words.join(" ") })
    }
}
