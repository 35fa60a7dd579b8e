//! What a player is told: breaches, clues, combinations and sums. What an editor draws.

use super::layout;
use crate::constraint::{Tool, breaches, clues, fixed_sum, sum_slip};
use crate::grid::{Candidate, Cell, CellSet, Digit, Position, Puzzle};
use crate::logic::narrowing::combinations;

/// From digits written like `r1c1=5 r1c2=3`.
fn entered(text: &str) -> Vec<Candidate> {
    let read = |item: &str| {
        let (cell, digit) = item.split_once('=').unwrap();
        Candidate::new(cell.parse().unwrap(), Digit::new(digit.parse().unwrap()).unwrap())
    };
    text.split_whitespace().map(read).collect()
}

fn position(constraints: &str, digits: &str) -> Position {
    let mut position = Position::from(Puzzle::new(layout(9, constraints).unwrap(), []).unwrap());
    entered(digits).into_iter().for_each(|digit| assert!(position.place(digit)));
    position
}

fn cells(text: &str) -> CellSet {
    text.split(' ').map(|cell| cell.parse::<Cell>().unwrap()).collect()
}

fn broken(constraints: &str, digits: &str) -> Vec<String> {
    let position = position(constraints, digits);
    let found = breaches(position.layout(), &|cell| position.digit(cell));
    found.into_iter().map(|breach| breach.text).collect()
}

#[test]
fn a_cage_says_how_it_misses_its_sum() {
    let cage = "cage=r1c1-r1c3:10";
    for (digits, words) in [
        ("r1c1=1 r1c2=2 r1c3=3", "adds to 10, not 6"),
        ("r1c1=9 r1c2=2", "adds to 10, but has 11 already"),
        ("r1c2=8", "cannot add to 10 with 8 in r1c2"),
        ("r1c1=2 r1c2=4", "cannot add to 10 with 2 in r1c1 and 4 in r1c2"),
    ] {
        assert_eq!(broken(cage, digits), [format!("the cage at r1c1 {words}")]);
    }
}

#[test]
fn a_breach_names_its_digits_and_its_rule() {
    assert_eq!(
        broken("thermo=r1c1-r1c4", "r1c1=3 r1c4=5"),
        ["3 in r1c1 and 5 in r1c4 break the thermometer at r1c1: \
          digits rise along a thermometer from its bulb"]
    );
}

#[test]
fn a_constraint_is_broken_as_soon_as_no_filling_meets_it() {
    for (constraint, sound, unsound) in [
        ("anti-knight", "r3c3=5 r4c4=5", "r3c3=5 r4c5=5"),
        ("non-consecutive", "r1c1=5 r1c3=6", "r1c1=5 r1c2=6"),
        ("cage=r3c3r3c4r4c4", "r3c3=5 r4c4=6", "r3c3=5 r4c4=5"),
        ("thermo=r1c1-r1c4", "r1c1=6", "r1c1=7"),
        ("whispers=r1c1-r1c3", "r1c2=4", "r1c2=5"),
        ("black-dot=r1c1r1c2", "r1c2=8", "r1c2=7"),
        ("renban=r1c1-r1c3", "r1c1=2 r1c2=4", "r1c1=2 r1c2=5"),
        ("arrow=r1c1/r1c1-r1c3", "r1c1=5 r1c2=4", "r1c1=5 r1c2=6"),
        ("little-killer=r1c2r2c1:4", "r1c2=2", "r1c2=4"),
        ("sandwich=r1c1-r1c9:0", "r1c1=1 r1c2=9", "r1c1=1 r1c3=9"),
        ("quadruple=r1c1r1c2r2c1r2c2:1:2:3", "r1c1=9", "r1c1=9 r2c2=8"),
        ("odd=r1c1", "r1c1=3", "r1c1=4"),
    ] {
        let counts = ["", sound, unsound].map(|digits| broken(constraint, digits).len());
        assert_eq!(counts, [0, 0, 1], "{constraint}");
    }
}

#[test]
fn a_clue_says_where_the_cell_stands_in_it() {
    let all = "cage=r1c1r1c2:17 thermo=r1c3-r1c1 arrow=r1c2/r1c2-r3c2 white-dot=r1c2r2c2 anti-king";
    let layout = layout(9, all).unwrap();
    let labels =
        |cell: &str| Vec::from_iter(clues(&layout, cell.parse().unwrap()).map(|it| it.label));
    let crowded = [
        "cage 17, 2 cells",
        "thermometer from r1c3, cell 2 of 3",
        "arrow, in its circle",
        "white dot with r2c2",
    ];
    assert_eq!(labels("r1c2"), crowded);
    assert_eq!(labels("r3c2"), ["arrow from r1c2, cell 2 of 2"]);
    assert!(labels("r9c9").is_empty());
}

#[test]
fn combinations_heed_the_digits_in_and_around_a_cage() {
    let left = |digits| {
        let position = position("cage=r1c1-r1c3:10", digits);
        let sets = combinations(&position, cells("r1c1 r1c2 r1c3"), 10);
        Vec::from_iter(sets.iter().map(ToString::to_string)).join(" ")
    };
    assert_eq!(left(""), "127 136 145 235");
    assert_eq!(left("r1c2=5"), "145 235");
    assert_eq!(left("r1c9=3"), "127 145");
    assert_eq!(left("r4c1=1 r7c2=1"), "127 136 145 235");
    // The 1 and the 2 cannot both go in r1c3.
    assert_eq!(left("r4c1=1 r7c2=1 r5c1=2 r8c2=2"), "136 145 235");
}

#[test]
fn cages_and_houses_fix_the_sums_of_innies_and_outies() {
    let cages = "cage=r1c1-r1c3:10 cage=r1c4-r1c7:20 cage=r1c8r1c9r2c9:19 cage=r2c1-r2c4:12";
    let sum = |selected, digits| {
        let sum = fixed_sum(&position(cages, digits), cells(selected))?;
        Some(format!("{} = {}", sum.total, sum.working))
    };
    for (selected, digits, wanted) in [
        ("r1c1 r1c2 r1c3", "", "10 = 1 cage (10)"),
        ("r1c8 r1c9", "", "15 = row 1 (45) − 2 cages (30)"),
        ("r2c9", "", "4 = 3 cages (49) − row 1 (45)"),
        ("r2c5 r2c6 r2c7 r2c8", "", "29 = rows 1–2 (90) − 4 cages (61)"),
        ("r1c1 r1c2", "r1c3=7", "3 = 1 cage (10) − digits (7)"),
    ] {
        assert_eq!(sum(selected, digits).as_deref(), Some(wanted));
    }
    assert_eq!(sum("r1c1 r1c2", ""), None);
    assert_eq!(fixed_sum(&position("anti-king", ""), cells("r1c1 r1c2")), None);
}

#[test]
fn a_slip_in_a_sum_is_traced_to_the_fewest_houses() {
    let slip = |cages| sum_slip(&layout(4, cages).unwrap());
    assert_eq!(slip("cage=r1c1r1c2:3 cage=r1c3r1c4:7 cage=r2c1r2c2:7"), None);
    assert_eq!(
        slip("cage=r1c1r1c2:3 cage=r1c3r1c4:6").as_deref(),
        Some("the 2 cages of row 1 add to 9, and should add to 10")
    );
}

#[test]
fn strokes_become_constraints() {
    for (id, stroke, typed, wanted) in [
        ("cage", "r2c1 r1c1 r1c2 r1c1", "17", Some("cage=r1c1r1c2r2c1:17")),
        ("thermo", "r2c2", "", None),
        ("thermo", "r2c2 r1c1", "", Some("thermo=r2c2r1c1")),
        ("arrow", "r1c1 r1c2 r1c3", "", Some("arrow=r1c1/r1c1-r1c3")),
        ("xv", "r1c2 r1c1 r2c1", "10", Some("xv=r1c1r1c2:10")),
        ("quadruple", "r2c1 r1c2", "31", Some("quadruple=r1c1r1c2r2c1r2c2:1:3")),
        ("quadruple", "r1c1 r1c2", "", None),
        ("sandwich", "r9c2", "0", Some("sandwich=r9c2-r1c2:0")),
        ("sandwich", "r1c1", "0", None),
        ("sandwich", "r3c2 r3c3", "5", Some("sandwich=r3c1-r3c9:5")),
        ("little-killer", "r1c3 r2c2", "9", Some("little-killer=r1c3-r3c1:9")),
        ("little-killer", "r9c9", "4", Some("little-killer=r9c9:4")),
        ("clone", "r1c2 r1c1", "", Some("clone=r1c1r1c2/r5c5r5c6")),
    ] {
        let tool = Tool::all().find(|tool| tool.kind().to_string() == id).unwrap();
        let cells = Vec::from_iter(stroke.split(' ').map(|cell| cell.parse().unwrap()));
        let drawn = tool.draw(9, &cells, Cell::new(5, 5), typed).map(|it| it.to_string());
        assert_eq!(drawn.as_deref(), wanted, "{id} over {stroke}");
    }
}
