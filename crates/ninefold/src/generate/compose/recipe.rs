//! Which rules can be made on a grid, and at which levels.

use std::ops::RangeInclusive;

use super::style::Style;
use crate::constraint::{ConstraintKind, Placing, Rules};
use crate::generate::Variant;
use crate::generate::target::Target;
use crate::grid::{Layout, LayoutError, Puzzle};
use crate::proof::{Family, Technique};
use crate::rating::{Difficulty, Level};
use crate::words::{counted, list};

const KILLER: Rules = Variant::KILLER.rules;
const NON_CONSECUTIVE: Rules = Rules::of(ConstraintKind::NON_CONSECUTIVE);
const ENTROPIC: Rules = Rules::of(ConstraintKind::ENTROPIC);
const NEGATIVE_XV: Rules = Rules::of(ConstraintKind::NEGATIVE_XV);
const DISJOINT_GROUPS: Rules = Rules::of(ConstraintKind::DISJOINT_GROUPS);

/// The solved grids that a small puzzle with one rule is chosen from, at least.
const FEWEST_GRIDS: u64 = 24;

/// A size and rules, some of which go beyond houses.
#[derive(Clone, Copy)]
pub(in crate::generate) struct Recipe {
    pub size: usize,
    pub rules: Rules,
}

impl Recipe {
    /// The names of the rules whose clues it can draw.
    pub fn drawn_rules() -> impl Iterator<Item = &'static str> {
        let kinds = std::iter::once(ConstraintKind::CAGE).chain(Style::all().map(|it| it.kinds[0]));
        kinds.map(|kind| kind.0.rule)
    }

    /// Why none of its puzzles can meet a target.
    pub fn objection_to(self, target: &Target) -> Option<String> {
        let (levels, variant) = (self.levels(), Variant { size: self.size, rules: self.rules });
        let (Some(&easiest), Some(&hardest)) = (levels.first(), levels.last()) else {
            return self.objection();
        };
        // The two easiest levels reach down to full houses, but only their top needs a further rule.
        let lowest =
            if easiest <= Level::Easy { *easiest.range().end() } else { *easiest.range().start() };
        let is_beyond = |range: &RangeInclusive<Difficulty>| {
            *range.end() < lowest || range.start() > hardest.range().end()
        };
        if target.range.as_ref().is_some_and(is_beyond) {
            let names = list(levels.iter().map(|level| level.name()), "or");
            return Some(format!("a new {variant} puzzle can only be {names}"));
        }
        let technique = target.needs?;
        let has_others = Style::among(self.rules).next().is_some()
            || self.plain(Rules::CLASSIC).is_ok_and(|layout| !layout.lowering().tables.is_empty());
        match technique.family() {
            Family::Killer if !self.has_cages() => {
                Some(format!("only a killer can need {technique}; add killer to the rules"))
            }
            Family::Constraints if !has_others => Some(format!(
                "only a puzzle with lines, dots or the like can need {technique}; add a rule such as thermo"
            )),
            _ => None,
        }
    }

    /// Why no puzzle is made to it at all.
    fn objection(self) -> Option<String> {
        let (size, rules) = (self.size, self.rules);
        let is_undrawn = |kind: &ConstraintKind| {
            kind.is_listed() && Self::drawn_rules().all(|rule| rule != kind.0.rule)
        };
        if let Some(kind) = rules.kinds().find(is_undrawn) {
            let (rule, drawn) = (kind.0.rule, list(Self::drawn_rules(), "and"));
            return Some(format!(
                "{rule} puzzles can be solved but not made; clues can be drawn for {drawn}"
            ));
        }
        let most = size.min(9) / 3;
        let on_edges = Style::among(rules).filter(|style| style.placing() == Placing::Edge);
        let why = if self.demands().count() > most {
            let most = counted(most, "rule");
            &format!(
                "a puzzle must need all of its rules, so this size takes at most {most} besides jigsaw"
            )
        } else if on_edges.count() > 1 && self.negatives() != Rules::CLASSIC {
            "two marks would have to share an edge"
        } else if rules.contains(DISJOINT_GROUPS.and(Rules::JIGSAW)) {
            "disjoint groups need boxes"
        } else if rules.contains(ENTROPIC) && size % 3 != 0 {
            "entropic lines need a side that is a multiple of 3"
        } else if Style::among(rules).any(|style| size < style.spread.smallest_grid) {
            "its lines need more digits"
        } else if !self.has_grids() {
            "its rules repeat each other, or too few grids meet them"
        } else {
            return None;
        };
        Some(format!("no {} puzzle can be made: {why}", Variant { size, rules }))
    }

    /// The levels that are made within a second, or a few on the largest grids.
    pub fn levels(self) -> &'static [Level] {
        if self.objection().is_some() {
            return &[];
        }
        let has = |placing| Style::among(self.rules).any(|style| style.placing() == placing);
        let (count, has_cages) = (self.demands().count(), self.has_cages());
        let is_tight = count > 1 && self.rules.contains(NON_CONSECUTIVE);
        // A beginner's many givens leave work for one rule at most, and for none that spans a house.
        let spans_a_house = has(Placing::Outside)
            || self.size == 4
                && [Placing::Line, Placing::Arrow, Placing::Corner].into_iter().any(has);
        let easiest = match count {
            1 if !spans_a_house => Level::Beginner,
            _ if is_tight && has_cages => Level::Medium,
            _ => Level::Easy,
        };
        // Small grids seldom call for hard steps, and some mixes are slow to rate once they do.
        let is_slow = is_tight || count > 2 || has_cages && has(Placing::Outside);
        let hardest = match self.size {
            4 => Level::Easy,
            5 => Level::Medium,
            6..=8 if count > 1 || has_cages => Level::Hard,
            6..=8 => Level::Expert,
            14.. if has_cages || has(Placing::Outside) => Level::Medium,
            10.. => Level::Hard,
            _ if is_slow => Level::Hard,
            _ if count > 1 && has_cages => Level::Expert,
            _ => Level::Extreme,
        };
        &Level::ALL[easiest as usize..=hardest as usize]
    }

    /// Whether the rules that hold everywhere leave a choice of grids, which are easy to find.
    fn has_grids(self) -> bool {
        let rules = self.whole_grid().without(self.negatives());
        // A layout drops a rule that another includes.
        let layout =
            self.plain(self.negatives()).ok().filter(|it| it.rules().without_map() == rules);
        let Some(empty) = layout.and_then(|it| Puzzle::new(it, []).ok()) else { return false };
        if self.size < 9 {
            let wanted = FEWEST_GRIDS * (self.demands().count() as u64).pow(2);
            return empty.count_solutions(wanted) == Ok(wanted);
        }
        // Counting would take too long here.
        match rules.without(Rules::TALL_BOXES).kinds().count() {
            0 | 1 => true,
            2 if self.size > 10 && !rules.contains(Rules::X) => false,
            2 => !rules.contains(NEGATIVE_XV) && rules != NON_CONSECUTIVE.and(Rules::WINDOKU),
            _ => false,
        }
    }

    pub fn has_cages(self) -> bool {
        self.rules.contains(KILLER)
    }

    /// What a puzzle must need, one by one. The negative rules of one sort of dot go together, and
    /// the boxes or regions cannot be left out.
    pub(super) fn demands(self) -> impl Iterator<Item = Rules> {
        let negatives = Style::among(self.rules).map(move |style| style.negatives_in(self.rules));
        let others = self
            .rules
            .without(Rules::JIGSAW.and(Rules::TALL_BOXES).and(self.negatives()))
            .kinds()
            .map(Rules::of);
        others.chain(negatives.filter(|&rules| rules != Rules::CLASSIC))
    }

    /// The negative rules that come with their dots. Any grid meets them, once every dot is shown.
    pub(super) fn negatives(self) -> Rules {
        let each = Style::among(self.rules).map(|style| style.negatives_in(self.rules));
        each.fold(Rules::CLASSIC, Rules::and)
    }

    /// The grid without clues, and without the rules `left_out`. Boxes take the place of any map.
    pub fn plain(self, left_out: Rules) -> Result<Layout, LayoutError> {
        let map = if self.rules.contains(Rules::JIGSAW) { Rules::JIGSAW } else { Rules::CLASSIC };
        Variant { size: self.size, rules: self.whole_grid().without(left_out).and(map) }
            .boxed_layout()
    }

    /// The rules that their names alone state, without a map or any clues.
    fn whole_grid(self) -> Rules {
        let whole = self.rules.kinds().filter(|kind| kind.0.placing == Placing::Grid);
        whole.map(Rules::of).fold(Rules::CLASSIC, Rules::and)
    }
}

/// The kinds of constraint that often call for a technique; none for one that classic puzzles have.
pub(in crate::generate) fn kinds_for(technique: Technique) -> &'static [ConstraintKind] {
    use ConstraintKind as Kind;
    match (technique, technique.family()) {
        (_, Family::Killer) => &[Kind::CAGE],
        (Technique::Constraint, _) => &[Kind::THERMOMETER, Kind::ARROW, Kind::WHITE_DOT],
        (Technique::ConstraintPointing, _) => &[Kind::RENBAN, Kind::ARROW, Kind::WHITE_DOT],
        (_, Family::Constraints) => &[Kind::RENBAN],
        _ => &[],
    }
}
