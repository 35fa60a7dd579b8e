//! Holds each kind to its sentence.

use std::ops::ControlFlow;

use super::layout;
use crate::budget::Budget;
use crate::constraint::ConstraintKind;
use crate::grid::{Candidate, Cell, Digit, Layout, Puzzle, Rules};
use crate::search::general;

/// A side, constraints, the starts of some grids that can meet them, and of some that cannot.
/// A slash ends a row.
const EXAMPLES: &[(usize, &str, &str, &str)] = &[
    (9, "x", "1////....2", "1////....1 ........1////....1"),
    (9, "windoku", "/.1//...2 /.1///....1", "/.1//...1 /////.....1//.......1"),
    (4, "jigsaw=r1c1-r1c3r2c1/r1c4r2c2-r2c4/r3c1r3c2r4c1r4c2/r3c3r3c4r4c3r4c4", "123/4", "123/3"),
    (6, "tall-boxes", "1/..1", "1//.1"),
    (9, "cage=r1c1r1c2r2c4:10", "12/...7", "12/...6 12/...8 42/...4"),
    (9, "cage=r1c1r2c4", "1/...9", "1/...1"),
    (9, "thermo=r1c3-r1c1", "941", "149 914"),
    (9, "thermo=r1c3r2c4", "..4/...5", "..4/...4"),
    (9, "slow-thermo=r1c3r2c4r2c5", "..4/...49", "..4/...39 ..4/...43"),
    (9, "arrow=r1c3/r1c3r2c4r3c3", "..7/...4/..3 ..8/...4/..4", "..7/...4/..2 ..3/...7/..4"),
    (9, "arrow=r1c1r1c2/r1c2-r1c4", "1257 1798", "2157 1258"),
    (9, "arrow=r1c2/r1c2r1c3r1c4/r1c2r2c2r2c3", ".514/.23", ".514/.26 .516/.23"),
    (9, "white-dot=r1c1r1c2", "45 54", "46"),
    (9, "white-dot=r1c1r1c2:3", "47 74", "45 48"),
    (9, "black-dot=r1c1r2c1", "3/6 6/3", "3/9 3/4"),
    (9, "black-dot=r1c1r2c1:3", "3/9 3/1", "3/6"),
    (9, "non-consecutive", "46 4/.5", "45 4/3"),
    (9, "non-consecutive white-dot=r1c1r1c2", "45", "456"),
    (9, "non-consecutive black-dot=r1c1r1c2", "12", "123"),
    (9, "negative-ratio", "34 39", "36 8/4"),
    (9, "negative-ratio white-dot=r1c1r1c2", "12", "124"),
    (9, "xv=r1c1r1c2:10", "37", "32 38"),
    (9, "xv=r1c1r1c2:5", "32", "37"),
    (9, "negative-xv", "36", "37 3/2"),
    (9, "negative-xv xv=r1c1r1c2:10", "37", "37/2"),
    (9, "whispers=r1c1-r1c3", "271", "273 159"),
    (6, "whispers=r1c1r1c2", "14", "13"),
    (9, "whispers=r1c1r1c2:4", "15", "14"),
    (9, "renban=r1c1-r1c3", "534", "536"),
    (9, "renban=r1c2r1c3r2c4", ".53/...4", ".53/...3 .43/...3"),
    (9, "sandwich=r1c1-r1c9:7", "51349 9718", "1359 719"),
    (9, "sandwich=r1c1-r1c9:0", "591", "921"),
    (6, "sandwich=r1c1-r6c1:5", "6/2/3/1", "6/2/4/1"),
    (9, "odd=r1c1", "1 9", "2"),
    (9, "even=r1c1", "2 8", "9"),
    (9, "anti-knight", "..1/...1", "..1/....1 ..1//...1 ...1/.1 ...1//..1"),
    (9, "anti-king", "..1/....1", "..1/...1 ...1/..1"),
    (9, "rising-diagonal", "1////....1", "........1////....1"),
    (9, "falling-diagonal", "........1////....1", "1////....1"),
    (9, "disjoint-groups", "1///....1", "1///...1 /..1///.....1"),
    (6, "disjoint-groups", "1///...1", "1//...1"),
    (9, "extra-region=r1c1r2c4r3c7", "1/...2/......9", "1/...2/......1"),
    (9, "little-killer=r1c4-r4c1:14", "...3/..3/.7/1", "...3/..3/.7/2"),
    (9, "x-sum=r1c1-r1c9:12", "345 41259", "346 2 93"),
    (9, "x-sum=r1c9-r1c1:7", ".......52", "25.....43"),
    (9, "skyscraper=r1c1-r1c9:3", "31529", "3459 89 319"),
    (9, "quadruple=r1c3r1c4r2c3r2c4:4:4:7", "..47/..14", "..47/..12 ..41/..24"),
    (9, "minimum=r2c2", ".5/634/.7 1/.3", ".5/632/.7 .2/.3 /.3/.1 /13"),
    (9, "minimum=r1c1 minimum=r1c2", "324 234", "243"),
    (9, "maximum=r2c2", ".5/684/.7 9/.8", ".9/.8 /.89"),
    (9, "maximum=r1c1 maximum=r1c2", "786 876", "867"),
    (9, "maximum=r1c1 minimum=r1c2", "51", "34"),
    (9, "clone=r1c1r1c2/r2c4r2c5", "12/...12", "12/...21 12/...13"),
    (9, "palindrome=r1c2r1c3r2c4r3c4r3c5", ".12/...5/...21", ".12/...5/...12 .12/...5/...23"),
    (9, "between=r1c1-r1c4", "2537 7532", "2587 2157 3257"),
    (9, "between=r1c3r2c4r2c5", "..2/...37", "..2/...27"),
    (9, "double-arrow=r1c1-r1c4", "2345 1346", "2346 5237"),
    (9, "region-sum=r1c2-r1c7", ".451269", ".451268 .351269"),
    (9, "region-sum=r1c3r1c4r2c4r2c3r3c3", "..51/..24/..3", "..53/..17/..4 ..51/..24/..4"),
    (9, "zipper=r1c1-r1c5", "12756", "12856 12765"),
    (9, "zipper=r1c1-r1c4", "1256", "1257"),
    (9, "nabner=r1c2r1c3r2c4", ".15/...3", ".15/...2 .15/...1"),
    (9, "entropic=r1c1-r1c4", "3471 9438", "3417 3475"),
    (6, "entropic=r1c1-r1c3", "235", "215 234"),
    (9, "modular=r1c1-r1c4", "1597", "1547 1598"),
    (9, "column-indexer=r2c1", "/3.1 /1", "/3.2 /3..1 /3.2/1"),
    (9, "row-indexer=r2c1", "/4//2 /2", "/4//1 /4/2"),
];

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
    let (mut wrong, mut kinds) = (Vec::new(), Vec::new());
    for &(size, text, good, bad) in EXAMPLES {
        let (plain, ruled) =
            (Layout::new(size, Rules::CLASSIC).unwrap(), layout(size, text).unwrap());
        let refused = good.split(' ').filter(|rows| !can_be_filled(&ruled, rows));
        wrong.extend(refused.map(|rows| format!("{text} refuses {rows}")));
        let not_refused = |rows: &&str| !can_be_filled(&plain, rows) || can_be_filled(&ruled, rows);
        let let_pass = bad.split(' ').filter(not_refused);
        wrong.extend(let_pass.map(|rows| format!("{text} is not what refuses {rows}")));
        kinds.push(ruled.constraints()[0].kind());
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    for kind in ConstraintKind::ALL {
        assert!(kinds.contains(kind), "{kind} has no example");
    }
}
