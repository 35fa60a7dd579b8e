//! The rules whose clues are drawn, and how much of each a puzzle gets.

use crate::constraint::{ConstraintKind, Placing, Rules, Spread};

/// The clues of one rule.
#[derive(Clone, Debug)]
pub(super) struct Style {
    /// Each clue is one of these, which share their placing.
    pub kinds: &'static [ConstraintKind],
    pub spread: Spread,
}

/// No line is shorter, on any grid.
const SHORTEST: usize = 3;

impl Style {
    /// In the order in which they are drawn. Cages have none, since they share out the whole grid.
    pub fn all() -> impl Iterator<Item = Self> {
        let go_together =
            |a: &ConstraintKind, b: &ConstraintKind| b.0.spread.is_some() && a.0.rule == b.0.rule;
        let styles = ConstraintKind::ALL.chunk_by(go_together);
        let styles =
            styles.filter_map(|kinds| Some(Self { kinds, spread: kinds[0].0.spread.clone()? }));
        // These suit any grid, so they come last and are read off the one that the others leave.
        let is_read_off =
            |it: &Self| matches!(it.placing(), Placing::Outside | Placing::Slant | Placing::Corner);
        let (last, mut first): (Vec<_>, Vec<_>) = styles.partition(is_read_off);
        first.extend(last);
        first.into_iter()
    }

    pub fn among(rules: Rules) -> impl Iterator<Item = Self> {
        Self::all().filter(move |style| rules.contains(Rules::of(style.kinds[0])))
    }

    pub fn negatives_in(&self, rules: Rules) -> Rules {
        let negatives = self.spread.negatives.iter().map(|&kind| Rules::of(kind));
        negatives.filter(|&rule| rules.contains(rule)).fold(Rules::CLASSIC, Rules::and)
    }

    pub fn placing(&self) -> Placing {
        self.kinds[0].0.placing
    }

    /// The style for a grid of this side, which so many rules share.
    pub fn scaled(&self, size: usize, sharing: usize) -> Self {
        let spread = &self.spread;
        let length = |cells: &usize| ((cells * size.min(9) + 4) / 9).max(SHORTEST);
        // A line shrinks with the grid, and the margin is only as long as a side.
        let count = match self.placing() {
            Placing::Cell | Placing::Edge | Placing::Corner => spread.count * size * size / 81,
            Placing::Outside | Placing::Slant => spread.count * size / 9,
            _ => spread.count * size * size.max(9) / 81,
        };
        let count = (count * 2 / (sharing + 1)).max(2);
        let lengths = length(spread.lengths.start())..=length(spread.lengths.end());
        Self { kinds: self.kinds, spread: Spread { count, lengths, ..spread.clone() } }
    }
}
