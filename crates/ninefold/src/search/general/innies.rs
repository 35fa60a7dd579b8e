//! Sums that follow from the stated ones, since each house adds to the same total.

use super::model::partitions;
use super::peers::Peers;
use crate::constraint::Sum;
use crate::grid::{CellSet, Layout};

/// A sum over more cells than this seldom removes a digit, unless they all differ.
const MOST_CELLS: usize = 6;

/// The digits of some cells, less those of others, make a total.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Balance {
    plus: CellSet,
    minus: CellSet,
    total: i32,
}

impl Balance {
    fn of(sum: &Sum) -> Option<Self> {
        let with = |factor| sum.terms.iter().filter(|it| it.1 == factor).map(|it| it.0).collect();
        let balance = Self { plus: with(1), minus: with(-1), total: sum.total };
        (balance.cells().len() == sum.terms.len()).then_some(balance)
    }

    fn cells(self) -> CellSet {
        self.plus | self.minus
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// None if a cell would count twice.
    fn less(self, other: Self) -> Option<Self> {
        let is_simple = !self.plus.intersects(other.minus) && !self.minus.intersects(other.plus);
        is_simple.then(|| Self {
            plus: (self.plus - other.plus) | (other.minus - self.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }

    /// After taking away each of the others that lies mostly inside it.
    fn reduced(self, others: &[Self]) -> Self {
        others.iter().fold(self, |balance, &other| {
            let shared = balance.cells() & other.cells();
            if shared.is_empty() || shared.len() * 2 <= other.cells().len() {
                return balance;
            }
            balance.less(other).or_else(|| balance.less(other.negated())).unwrap_or(balance)
        })
    }

    fn sum(self) -> Sum {
        let (plus, minus) =
            (self.plus.iter().map(|it| (it, 1)), self.minus.iter().map(|it| (it, -1)));
        Sum { terms: plus.chain(minus).collect(), total: self.total }
    }
}

/// The innies and outies of runs of rows and columns, and of one or two blocks.
pub fn sums(layout: &Layout, peers: &Peers) -> Vec<Sum> {
    let stated: Vec<Balance> = layout.lowering().sums.iter().filter_map(Balance::of).collect();
    if stated.is_empty() {
        return Vec::new();
    }
    let size = layout.size();
    let whole = |plus: CellSet| Balance {
        plus,
        minus: CellSet::EMPTY,
        total: (plus.len() * (size + 1) / 2) as i32,
    };
    let mut areas: Vec<CellSet> = layout.full_groups().collect();
    let [rows, columns, blocks] = partitions(layout);
    for lines in [rows, columns] {
        let runs = (2..=size).flat_map(|count| lines.windows(count));
        areas.extend(runs.map(|run| run.iter().copied().collect::<CellSet>()));
    }
    for (place, &block) in blocks.iter().enumerate() {
        let touching = blocks[..place].iter().filter(|other| other.intersects(block.grown()));
        areas.extend(touching.map(|&other| block | other));
    }

    let mut found = stated.clone();
    for area in areas {
        let inside = |other: &&Balance| other.cells().is_subset(area);
        let within: Vec<Balance> = stated.iter().filter(inside).copied().collect();
        let innies = whole(area).reduced(&within);
        let covering =
            |balance: Balance, &other: &Balance| match balance.plus.intersects(other.plus) {
                true => balance.less(other).unwrap_or(balance),
                false => balance,
            };
        let outies = stated.iter().fold(innies, covering);
        for balance in [innies, innies.reduced(&stated), outies] {
            let balance = if balance.plus.is_empty() { balance.negated() } else { balance };
            let count = balance.cells().len();
            let is_cage =
                balance.minus.is_empty() && count < size && peers.all_differ(balance.plus);
            let is_useful = count <= MOST_CELLS || is_cage;
            if is_useful && !found.contains(&balance) {
                found.push(balance);
            }
        }
    }
    found[stated.len()..].iter().map(|balance| balance.sum()).collect()
}
