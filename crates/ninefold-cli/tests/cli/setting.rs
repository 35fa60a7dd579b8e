//! What setters ask for: unfinished grids, duplicates, and chosen givens.

use std::collections::HashSet;

use serde_json::json;

use crate::common::{EMPTY, Home, KILLER, SAMPLE, SMALL, UNSOLVABLE, run, solution};

/// Its four empty cells can be filled in two ways.
const TWO_WAYS: &str = "..343412..434321";
const DRAFT: &str = "4....1....4....1";
const HEART: &str = "
    . x x . . . x x .
    x . . x . x . . x
    x . . . x . . . x
    x . x . . . x . x
    x . . x . x . . x
    . x . . x . . x .
    . . x . . . x . .
    x . . x . x . . x
    . x . . x . . x .";

fn mask(line: &str) -> String {
    line.chars().map(|symbol| if symbol == '.' { '.' } else { 'x' }).collect()
}

fn givens(line: &str) -> usize {
    mask(line.split(' ').next().unwrap()).matches('x').count()
}

#[test]
fn check_gives_the_true_candidates_and_the_givens_that_decide() {
    let checked = run(&["check", "--candidates", "--json"], format!("{TWO_WAYS}\n{SMALL}\n"));
    let [several, one] = &checked.json()[..] else { panic!("{checked:?}") };
    assert_eq!((checked.code, &several["error"]), (1, &json!("multiple")));
    let digits = "12 12 3 4 3 4 1 2 12 12 4 3 4 3 2 1";
    assert_eq!(several["candidates"], json!(Vec::from_iter(digits.split(' '))));
    assert_eq!(several["deciding"][0], json!({ "row": 1, "col": 1, "digit": 1 }));
    assert_eq!((&one["candidates"][1], &one["deciding"]), (&json!("3"), &json!([])));
    assert!(run(&["check", "--json", TWO_WAYS], "").json()[0].get("candidates").is_none());

    let told = run(&["check", "--candidates", DRAFT], "").out;
    assert!(told.starts_with("multiple: ") && told.contains("r4c1=3"), "{told}");
    assert!(run(&["check", "--candidates", EMPTY], "").out.contains("No single given"));
    assert!(run(&["check", "--candidates", UNSOLVABLE], "").out.starts_with("unsolvable"));
}

#[test]
fn minimize_gives_a_line_for_each_puzzle() {
    let input = format!("{}\n{EMPTY}\n{KILLER}\n", solution());
    let minimized = run(&["minimize"], input);
    let [classic, "multiple", killer] = minimized.lines()[..] else { panic!("{minimized:?}") };
    assert_eq!(run(&["check", "--json", classic], "").json()[0]["minimal"], true);
    assert_eq!(run(&["solve", classic], "").out.trim(), solution());
    assert_eq!(run(&["solve", killer], "").out.trim(), "1234341221434321");

    let report = &run(&["minimize", "--json", "--symmetry", "rotational"], solution()).json()[0];
    let pattern = mask(report["minimized"].as_str().unwrap());
    assert!(pattern.chars().eq(pattern.chars().rev()));
    assert_eq!(report["dropped"].as_array().unwrap().len(), 81 - givens(&pattern));

    let lopsided = run(&["minimize", "--symmetry", "mirror", SAMPLE], "");
    assert!(lopsided.code == 0 && lopsided.err.contains("no mirror symmetry"), "{lopsided:?}");
}

#[test]
fn an_unfinished_grid_is_explained_as_far_as_logic_goes() {
    assert_eq!(run(&["explain", DRAFT], "").out, "multiple\n");
    let explained = run(&["explain", "--unfinished", "--json", DRAFT], "");
    let report = &explained.json()[0];
    assert_eq!((explained.code, &report["solved"]), (0, &json!(false)));
    let hint = &run(&["hint", "--unfinished", "--json", DRAFT], "").json()[0];
    assert_eq!(hint["steps"][0], report["steps"][0]);
    assert!(run(&["hint", "--unfinished", TWO_WAYS], "").out.contains("Nothing more follows"));
    for file in ["steps.html", "steps.xlsx"] {
        let home = Home::new();
        assert_eq!(home.run(&["explain", "--unfinished", DRAFT, "-o", file], "").code, 0);
        assert_eq!(home.files(), [file]);
    }
}

#[test]
fn convert_finds_a_puzzle_in_disguise() {
    let turned: String = SAMPLE.replace('1', "a").replace('2', "1").replace('a', "2");
    let input =
        format!("{SAMPLE}\n{SMALL}\n{}\n{SMALL}\n", String::from_iter(turned.chars().rev()));
    let canonical = run(&["convert", "--canonical"], input.clone());
    let [first, SMALL, again, SMALL] = canonical.lines()[..] else { panic!("{canonical:?}") };
    assert!(first == again && first < SAMPLE && canonical.err.contains("2 puzzles unchanged"));
    let distinct = run(&["convert", "--distinct"], input);
    assert_eq!((distinct.code, distinct.lines()), (0, vec![SAMPLE, SMALL]));
    assert_eq!(distinct.err, "2 repeats left out\n");
}

#[test]
fn generate_makes_up_for_repeats_until_no_new_puzzle_comes() {
    let small = ["generate", "--size", "4", "--seed", "1", "-n"];
    let plain = run(&[&small[..], &["200"]].concat(), "");
    let mut met = HashSet::new();
    let firsts = Vec::from_iter(plain.lines().into_iter().filter(|line| met.insert(*line)));
    assert_ne!(firsts[..100], plain.lines()[..100]);
    assert_eq!(run(&[&small[..], &["100", "--distinct"]].concat(), "").lines(), firsts[..100]);

    let all = run(&[&small[..], &["300", "--distinct", "--givens", "16"]].concat(), "");
    assert_eq!((all.code, all.lines().last()), (1, Some(&"gave-up")));
    assert!(all.err.contains(&format!("than {} distinct", all.lines().len() - 1)), "{all:?}");
}

#[test]
fn generate_takes_a_number_of_givens() {
    let made =
        run(&["generate", "--givens", "28..32", "--level", "hard", "-n", "12", "--seed", "1"], "");
    let counts: HashSet<usize> = made.lines().into_iter().map(givens).collect();
    assert!(counts.len() > 1 && counts.iter().all(|count| (28..=32).contains(count)), "{made:?}");
    assert_eq!(run(&["rate"], made.out).out.matches(" hard ").count(), 12);
    for (wrong, cause) in [("16", "at least 17"), ("many", "28..32"), ("32..28", "lower end")] {
        let refused = run(&["generate", "--givens", wrong], "");
        assert!(refused.code == 2 && refused.err.contains(cause), "{refused:?}");
    }
}

#[test]
fn a_pattern_is_the_same_however_it_is_written() {
    let (home, flat) = (Home::new(), HEART.replace([' ', '\n'], ""));
    let make = |pattern: &str| home.run(&["generate", "--seed", "4", "--pattern", pattern], "");
    let made = make(&flat);
    assert_eq!(mask(made.out.trim()), flat);
    let utf16 = format!("\u{feff}{HEART}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", HEART.to_uppercase().replace('\n', "\r\n"));
    for bytes in [HEART.into(), utf16, windows.into_bytes(), made.out.clone().into_bytes()] {
        home.write("heart.txt", bytes);
        assert_eq!(make("heart.txt"), made);
    }
    assert_eq!(mask(make("x..x.x....x.x..x").out.trim()), "x..x.x....x.x..x");

    let shifted = HEART.replacen("x .\n", "x\n.", 1);
    let two_blank_rows = format!("{}{}", ".".repeat(18), "x".repeat(63));
    for (wrong, cause) in [
        (&flat[1..], "80 cells"),
        (&shifted, "row 1 has 8 cells"),
        (&flat.replace('x', "o"), "'o' is neither"),
        ("hearts.txt", "as a file"),
        (&two_blank_rows, "row 1 and row 2 blank"),
    ] {
        let refused = make(wrong);
        assert!(refused.code == 2 && refused.err.contains(cause), "{refused:?}");
    }
}
