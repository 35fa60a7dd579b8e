//! From a layout to the search's rules.

use super::automaton::Automaton;
use super::combination::Combination;
use super::grid::byte;
use super::pair::Arc;
use super::peers::Peers;
use super::rules::Rule;
use super::sum::Sum;
use crate::constraint::{self, Table};
use crate::grid::{CellSet, Digit, DigitSet, HouseSet, Layout};

/// The rows, the columns and the blocks.
pub fn partitions(layout: &Layout) -> [Vec<CellSet>; 3] {
    let cells = |houses: HouseSet| houses.iter().map(|house| layout.cells_of(house)).collect();
    [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BLOCKS].map(|kind| cells(kind & layout.houses()))
}

/// The rules that a layout states, beyond its houses.
pub fn rules<'a>(layout: &'a Layout, peers: &Peers) -> Vec<Rule<'a>> {
    let lowering = layout.lowering();
    let mut arcs: Vec<Vec<Arc>> = Vec::new();
    arcs.resize_with(if lowering.tables.is_empty() { 0 } else { layout.cell_slots() }, Vec::new);
    for &Table { cells: [a, b], allowed } in &lowering.tables {
        let differ = u16::from(peers.of(a).contains(b));
        let forwards = |digit: usize| allowed[digit].0 & !(differ << digit);
        let backwards = |digit: usize| {
            let allows = |first: &Digit| forwards(first.index()) >> digit & 1 == 1;
            layout.digits().iter().filter(allows).collect::<DigitSet>().0
        };
        arcs[a.index()].push(Arc::new(byte(b), forwards));
        arcs[b.index()].push(Arc::new(byte(a), backwards));
    }
    let arcs = arcs.into_iter().enumerate().filter(|(_, arcs)| !arcs.is_empty());
    let arcs = arcs.map(|(cell, arcs)| Rule::Arcs(cell as u8, arcs));
    let combinations = lowering.combinations.iter();
    let combinations =
        combinations.map(|it| Rule::Combination(Combination::new(it.cells, &it.sets)));
    let sums = lowering.sums.iter().map(|sum| sum_rule(sum, peers));
    let automata = lowering.automata.iter().map(|layers| Rule::Automaton(Automaton(layers)));
    arcs.chain(combinations).chain(sums).chain(automata).collect()
}

pub fn sum_rule(
    constraint::Sum { terms, total }: &constraint::Sum,
    peers: &Peers,
) -> Rule<'static> {
    let cells: CellSet = terms.iter().map(|term| term.0).collect();
    let factor = terms.first().map_or(0, |term| term.1);
    if !(3..=peers.size()).contains(&terms.len())
        || terms.iter().any(|term| term.1 != factor)
        || !peers.all_differ(cells)
    {
        return Rule::Sum(Sum::new(terms, *total, peers));
    }
    let mut sets = Vec::new();
    if total % factor == 0 {
        add_sets(&mut sets, 0, cells.len() as i32, peers.size() as i32, total / factor);
    }
    Rule::Combination(Combination::new(cells, &sets))
}

/// Lists each way to add `count` more digits, up to `highest`, that make `total`.
fn add_sets(sets: &mut Vec<DigitSet>, chosen: u16, count: i32, highest: i32, total: i32) {
    if count == 0 {
        return sets.push(DigitSet(chosen));
    }
    let (least, spread) = (count * (count - 1) / 2, count - 1);
    for digit in (count..=highest)
        .filter(|digit| (least..=least + spread * (digit - count)).contains(&(total - digit)))
    {
        add_sets(sets, chosen | 1 << (digit - 1), count - 1, digit - 1, total - digit);
    }
}
