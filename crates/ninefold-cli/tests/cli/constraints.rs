//! Puzzles with cages, lines and dots.

use serde_json::json;

use crate::common::{Home, Run, SMALL, SMALL_SOLUTION, run};

/// Its digits alone have two solutions.
const RULED: &str = "..1221341243..21 cage=r1c1r1c2:7 even=r1c1";

#[test]
fn they_are_solved_and_counted() {
    assert_eq!(run(&["solve", RULED], ""), Run::handled(format!("{SMALL_SOLUTION}\n")));
    assert_eq!(run(&["count", "................ thermo=r1c1-r1c4"], ""), Run::handled("12\n"));
}

#[test]
fn check_names_redundant_constraints() {
    let said = run(&["check", RULED], "").out;
    let expected = "1 redundant constraint:\n  the cage at r1c1 (cage=r1c1r1c2:7)\n";
    assert!(said.contains(expected), "{said}");
    let found = &run(&["check", "--json", RULED], "").json()[0];
    assert_eq!(found["redundant_constraints"], json!(["cage=r1c1r1c2:7"]));
    assert_eq!(run(&["check", "--json", SMALL], "").json()[0].get("redundant_constraints"), None);
}

#[test]
fn minimal_counts_constraints_too() {
    let needed =
        "................ thermo=r1c1-r1c4 thermo=r3c2r3c1r4c2r4c1 thermo=r2c3r2c4r2c1r2c2";
    let spare = format!("{needed} odd=r1c1");
    let found = &run(&["check", "--json", &spare], "").json()[0];
    assert_eq!((&found["minimal"], &found["redundant"]), (&json!(false), &json!([])));
}

#[test]
fn they_are_explained_printed_and_played() {
    let home = Home::new();
    for command in [
        &["explain", RULED][..],
        &["explain", RULED, "-o", "steps.html"],
        &["hint", RULED],
        &["why", "r1c1", RULED],
        &["rate", RULED],
        &["print", RULED, "-o", "page.pdf"],
        &["play", RULED],
    ] {
        let done = home.run(command, "");
        assert!(done.code == 0 && done.err.is_empty(), "{command:?}: {done:?}");
    }
    let page = std::fs::read_to_string(home.path("steps.html")).unwrap();
    assert!(
        page.contains("class=\"line cage\"") && page.contains("A cell with a grey square is even.")
    );
}
