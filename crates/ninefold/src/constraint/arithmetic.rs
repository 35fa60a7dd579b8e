//! The sums that a killer's player works out on the side, by the rule of 45.

use super::meaning::Demand;
use super::{Constraint, OnGrid};
use crate::grid::{CellSet, HouseKind, HouseSet, Layout, Position};
use crate::sorting::Sort;
use crate::words::{counted, list};

/// What some cells must add to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FixedSum {
    /// The sum.
    pub total: i32,
    /// How it comes about: "row 1 (45) − 3 cages (33)".
    pub working: String,
}

/// A constraint that states the sum of some cells.
#[derive(Clone, Copy)]
pub(super) struct StatedSum<'a> {
    constraint: &'a Constraint,
    pub cells: CellSet,
    pub total: i32,
    /// Whether it also makes them differ.
    pub is_distinct: bool,
}

impl<'a> StatedSum<'a> {
    pub fn of(on: OnGrid<'a>) -> Option<Self> {
        let demands = on.demands();
        demands.iter().find_map(|demand| {
            let Demand::Sum(terms, total) = demand else { return None };
            let cells: CellSet = terms.iter().filter(|it| it.1 == 1).map(|it| it.0).collect();
            let differs = |it: &Demand| matches!(it, Demand::Distinct(own) if *own == cells);
            let (constraint, is_distinct) = (on.constraint, demands.iter().any(differs));
            (cells.len() == terms.len()).then_some(Self {
                constraint,
                cells,
                total: *total,
                is_distinct,
            })
        })
    }
}

/// The sum of some cells, where whole cages, the digits on the grid and some houses of one kind
/// give it. A puzzle that states no sum has none.
pub fn fixed_sum(position: &Position, cells: CellSet) -> Option<FixedSum> {
    let layout = position.layout();
    let stated = Vec::from_iter(layout.on_grid().filter_map(StatedSum::of));
    if stated.is_empty() || cells.is_empty() || !cells.is_subset(layout.cells()) {
        return None;
    }
    let reckoning = Reckoning { position, stated, cells };
    areas(layout).into_iter().find_map(|it| reckoning.by(it, 1).or_else(|| reckoning.by(it, -1)))
}

/// The fewest houses that stated sums fill exactly, but with the wrong total. That is how a sum
/// that was copied wrongly shows.
pub fn sum_slip(layout: &Layout) -> Option<String> {
    let stated = Vec::from_iter(layout.on_grid().filter_map(StatedSum::of));
    areas(layout).into_iter().find_map(|houses| {
        let area = layout.cells_of_all(houses);
        let inside = Vec::from_iter(stated.iter().filter(|sum| sum.cells.is_subset(area)));
        let is_tiled = inside.iter().map(|sum| sum.cells.len()).sum::<usize>() == area.len()
            && inside.iter().map(|sum| sum.cells).collect::<CellSet>() == area;
        let (total, whole) = (inside.iter().map(|sum| sum.total).sum::<i32>(), whole(layout, area));
        if !is_tiled || total == whole {
            return None;
        }
        let place =
            if area == layout.cells() { "the grid".to_owned() } else { houses_name(houses)? };
        let sums = sums_name(&inside);
        Some(format!("the {sums} of {place} add to {total}, and should add to {whole}"))
    })
}

/// The sum of the cells of some houses that do not overlap.
fn whole(layout: &Layout, area: CellSet) -> i32 {
    (area.len() * (layout.size() + 1) / 2) as i32
}

/// No house, each by itself, every run of rows or columns, and any few boxes; fewest first.
fn areas(layout: &Layout) -> Vec<HouseSet> {
    // Sixteen boxes have too many subsets to try at each move.
    let most = if layout.size() > 9 { 4 } else { 9 };
    let mut blocks = vec![HouseSet::EMPTY];
    for block in layout.houses() & HouseSet::BLOCKS {
        let fewer = blocks.iter().filter(|others| others.len() < most);
        blocks.extend(Vec::from_iter(fewer.map(|&others| others | block)));
    }
    let mut areas = layout.runs_of_lines(1);
    areas.extend(blocks);
    areas.extend((layout.houses() - HouseSet::BLOCKS - HouseSet::LINES).iter().map(HouseSet::from));
    areas.sort_long_by_key(|houses| houses.len());
    areas
}

struct Reckoning<'a> {
    position: &'a Position,
    stated: Vec<StatedSum<'a>>,
    cells: CellSet,
}

impl Reckoning<'_> {
    /// Adds the houses for innies, or takes them away for outies, and makes up the rest from
    /// stated sums and digits.
    fn by(&self, houses: HouseSet, sign: i32) -> Option<FixedSum> {
        let (layout, empty) = (self.position.layout(), self.position.empty_cells());
        let area = layout.cells_of_all(houses);
        // The cells that are still to be added, and to be taken away.
        let mut left = match sign {
            1 => [self.cells - area, area - self.cells],
            _ if self.cells.intersects(area) => return None,
            _ => [self.cells | area, CellSet::EMPTY],
        };
        let mut used = [Vec::new(), Vec::new()];
        for sum in &self.stated {
            let open = sum.cells & empty;
            if let Some(side) = left.iter().position(|&it| !open.is_empty() && open.is_subset(it)) {
                left[side] -= open;
                used[side].push(sum);
            }
        }
        if (left[0] | left[1]).intersects(empty) {
            return None;
        }

        let entered = |cells: CellSet| -> i32 {
            cells
                .iter()
                .filter_map(|cell| self.position.digit(cell))
                .map(|it| it.get() as i32)
                .sum()
        };
        let mut digits = entered(self.cells) - sign * entered(area);
        let whole = whole(layout, area);
        let mut terms = Vec::from_iter(houses_name(houses).map(|name| (name, sign * whole)));
        for (sums, sign) in used.iter().zip([1, -1]).filter(|(sums, _)| !sums.is_empty()) {
            digits -= sign * sums.iter().map(|sum| entered(sum.cells)).sum::<i32>();
            terms.push((sums_name(sums), sign * sums.iter().map(|sum| sum.total).sum::<i32>()));
        }
        terms.extend((digits != 0).then(|| ("digits".to_owned(), digits)));
        let total = terms.iter().map(|term| term.1).sum();
        // Wrong digits can make nonsense of it.
        let count = self.cells.len() as i32;
        (count..=count * layout.size() as i32)
            .contains(&total)
            .then(|| FixedSum { total, working: working(&terms) })
    }
}

fn working(terms: &[(String, i32)]) -> String {
    let side = |sign: i32| {
        let own = terms.iter().filter(|term| term.1.signum() == sign);
        Vec::from_iter(own.map(|(name, value)| format!("{name} ({})", value.abs())))
    };
    [vec![side(1).join(" + ")], side(-1)].concat().join(" − ")
}

fn houses_name(houses: HouseSet) -> Option<String> {
    let (first, last) = (houses.first()?, houses.iter().last()?);
    let numbers = || list(houses.iter().map(|house| house.number()), "and");
    Some(match first.kind() {
        _ if first == last => first.to_string(),
        HouseKind::Row => format!("rows {}–{}", first.number(), last.number()),
        HouseKind::Column => format!("columns {}–{}", first.number(), last.number()),
        HouseKind::Box => format!("boxes {}", numbers()),
        _ => list(houses, "and"),
    })
}

fn sums_name(sums: &[&StatedSum<'_>]) -> String {
    let mut nouns = sums.iter().map(|sum| sum.constraint.kind.0.noun);
    let noun = nouns.next().filter(|&first| nouns.all(|noun| noun == first));
    counted(sums.len(), noun.unwrap_or("clue"))
}
