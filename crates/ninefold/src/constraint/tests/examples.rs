//! Holds each kind to its sentence.

use std::ops::ControlFlow;

use super::{examples, layout};
use crate::budget::Budget;
use crate::grid::{Candidate, Cell, Digit, Layout, Puzzle, Rules};
use crate::search::general;

fn givens(rows: &str) -> impl Iterator<Item = Candidate> {
    rows.split('/').enumerate().flat_map(|(row, text)| {
        let given =
            move |(col, sign)| Some(Candidate::new(Cell::at(row, col), Digit::from_char(sign)?));
        text.chars().enumerate().filter_map(given)
    })
}

fn can_be_filled(layout: &Layout, rows: &str) -> bool {
    let Ok(puzzle) = Puzzle::new(layout.clone(), givens(rows)) else { return false };
    let mut found = None;
    let mut take = |solution| {
        found = Some(solution);
        ControlFlow::Break(())
    };
    general::each_solution(&puzzle, &Budget::default().meter(), &mut take).unwrap();
    found.inspect(|solution| assert!(layout.is_met_by(solution), "{puzzle}")).is_some()
}

#[test]
fn each_kind_means_what_its_sentence_says() {
    let mut wrong = Vec::new();
    for (_, (size, text, good, bad)) in examples() {
        let (plain, ruled) =
            (Layout::new(size, Rules::CLASSIC).unwrap(), layout(size, text).unwrap());
        let refused = good.split(' ').filter(|rows| !can_be_filled(&ruled, rows));
        wrong.extend(refused.map(|rows| format!("{text} refuses {rows}")));
        let not_refused = |rows: &&str| !can_be_filled(&plain, rows) || can_be_filled(&ruled, rows);
        let let_pass = bad.split(' ').filter(not_refused);
        wrong.extend(let_pass.map(|rows| format!("{text} is not what refuses {rows}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
