use ninefold::internal::Distinct;
use ninefold::{Generator, Level, Puzzle, Symmetry};
use proptest::prelude::*;

use crate::common::{A, seeded};

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// One of the 1,296 orders of the rows, or of the columns.
fn lines(number: usize) -> [usize; 9] {
    let order = |place: u32| ORDERS[number / 6_usize.pow(place) % 6];
    std::array::from_fn(|line| order(3)[line / 3] * 3 + order(line as u32 / 3)[line % 3])
}

fn cell(text: &[u8], rows: &[usize; 9], cols: &[usize; 9], turns: bool, at: usize) -> u8 {
    let (row, col) = (rows[at / 9], cols[at % 9]);
    text[if turns { col * 9 + row } else { row * 9 + col }]
}

/// The least of all 3,359,232 arrangements, each with its digits named in order of appearance.
fn smallest_by_trial(text: &[u8]) -> String {
    let (orders, mut smallest) = (Vec::from_iter((0..1296).map(lines)), [u8::MAX; 81]);
    for (rows, turns) in orders.iter().flat_map(|rows| [(rows, false), (rows, true)]) {
        'arrangement: for cols in &orders {
            let (mut names, mut next, mut is_smaller) = ([0; 64], b'1', false);
            for (at, least) in smallest.iter_mut().enumerate() {
                let mut symbol = cell(text, rows, cols, turns, at);
                if symbol != b'.' {
                    if names[symbol as usize] == 0 {
                        (names[symbol as usize], next) = (next, next + 1);
                    }
                    symbol = names[symbol as usize];
                }
                if symbol > *least && !is_smaller {
                    continue 'arrangement;
                }
                is_smaller |= symbol < *least;
                *least = symbol;
            }
        }
    }
    String::from_utf8(smallest.into()).unwrap()
}

/// From empty to full, and one with many symmetries of its own.
fn samples() -> Vec<String> {
    let made = |generator: Generator| generator.puzzle(0).unwrap().to_string();
    let regular = (0..81).map(|at| char::from(b'1' + (at / 9 * 3 + at / 27 + at % 9) % 9));
    vec![
        A.to_owned(),
        format!("{}{}", &A[..20], ".".repeat(61)),
        made(Generator::new(1).symmetry(Symmetry::Quarter)),
        made(Generator::new(2).level(Level::Beginner)),
        A.parse::<Puzzle>().unwrap().solve().unwrap().to_string(),
        regular.clone().map(|digit| if digit < '4' { digit } else { '.' }).collect(),
        regular.collect(),
        ".".repeat(81),
    ]
}

#[test]
fn the_canonical_form_is_the_smallest_of_all() {
    for text in &samples()[..6] {
        let canonical = text.parse::<Puzzle>().unwrap().canonical();
        assert_eq!(canonical.to_string(), smallest_by_trial(text.as_bytes()), "{text}");
    }
}

#[test]
fn a_disguise_has_the_same_canonical_form() {
    let names = Just(b"123456789".to_vec()).prop_shuffle();
    let text = prop::sample::select(samples());
    proptest!(seeded(200), |(text in text, rows in 0..1296_usize, cols in 0..1296_usize, turns: bool, names in names)| {
        let symbol = |at| match cell(text.as_bytes(), &lines(rows), &lines(cols), turns, at) {
            b'.' => '.',
            digit => char::from(names[usize::from(digit - b'1')]),
        };
        let disguised: Puzzle = String::from_iter((0..81).map(symbol)).parse().unwrap();
        assert_eq!(disguised.canonical(), text.parse::<Puzzle>().unwrap().canonical());
    });
}

#[test]
fn a_variant_repeats_only_itself() {
    let mut met = Distinct::default();
    let mut is_new = |text: &str| met.is_new(&text.parse().unwrap());
    let blanks = ".".repeat(79);
    assert!(is_new(&format!("12{blanks}")) && !is_new(&format!("{blanks}75")));
    assert!(is_new(&format!("12{blanks} rules=x")) && is_new(&format!("{blanks}75 rules=x")));
    assert!(!is_new(&format!("12{blanks} rules=x")));
    assert!(is_new("4....1....4.3..1") && is_new("3....1....3.4..1"));
}
