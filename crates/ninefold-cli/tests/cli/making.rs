use serde_json::json;

use crate::common::{EMPTY, run};

#[test]
fn rate_gives_the_three_numbers_the_level_and_the_technique() {
    let puzzle =
        "1..7.45...3...........1.......9...1........544....86.2..2..1.....853....6.1.278.3";
    let rated = run(&["rate"], format!("{puzzle}\n{EMPTY}\n"));
    assert_eq!(
        (rated.code, rated.out),
        (1, format!("{puzzle} ED=4.4/1.2/1.2 hard xyz-wing\nmultiple\n"))
    );
    let expected = json!({ "line": 1, "puzzle": puzzle, "er": 4.4, "ep": 1.2, "ed": 1.2, "level": "hard", "technique": "xyz-wing", "se_name": "XYZ-Wing" });
    assert_eq!(run(&["rate", "--json", puzzle], "").json(), [expected]);
}

#[test]
fn rate_names_the_hardest_technique_that_explain_uses() {
    // Sudoku Explainer takes a direct hidden pair before a naked single.
    let puzzle =
        "....7.24...9..3.655.7.6...8...7.1.....2...1.....8.2...7...4.8.148.3..6...96.1....";
    let rated = &run(&["rate", "--explained", "--json", puzzle], "").json()[0];
    assert_eq!(rated["se_name"], "Direct Hidden Pair");
    let path = &run(&["explain", "--json", puzzle], "").json()[0];
    let uses = |id| path["steps"].as_array().unwrap().iter().any(|step| step["technique"] == id);
    assert!(uses("naked-single") && !uses("hidden-pair"));
    assert_eq!(rated["explained"], "naked-single");
    assert_eq!(
        run(&["rate", "--explained", puzzle], "").out,
        format!("{puzzle} ED=2.0/1.2/1.2 medium hidden-pair naked-single\n")
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_threads_and_from_any_point() {
    let all = run(&["generate", "-n", "60", "--seed", "5", "--threads", "1"], "");
    assert_eq!((all.lines().len(), all.err.as_str()), (60, ""));
    assert_eq!(run(&["generate", "-n", "60", "--seed", "5", "--threads", "2"], ""), all);
    assert_eq!(
        run(&["generate", "-n", "3", "--seed", "5", "--skip", "40"], "").lines(),
        all.lines()[40..43]
    );
    assert!(run(&["rate"], all.out).lines().iter().all(|line| line.contains(" medium ")));
}

#[test]
fn a_seed_that_was_not_given_is_reported() {
    let first = run(&["generate"], "");
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&["generate", "--seed", seed], "").out, first.out);
    assert_ne!(run(&["generate"], "").out, first.out);
}

#[test]
fn variants_carry_their_rules_down_a_pipe() {
    for variant in [["--rules", "x"], ["--rules", "jigsaw"], ["--size", "4"], ["--size", "6"]] {
        let made = run(&[&["generate", "--seed", "1"], &variant[..]].concat(), "");
        assert_eq!((made.code, run(&["count"], made.out).out.as_str()), (0, "1\n"));
    }
}

#[test]
fn a_killer_is_the_same_on_any_threads_and_keeps_its_level_down_a_pipe() {
    let killers = ["generate", "--rules", "killer", "-n", "4", "--seed", "3", "--threads"];
    let made = run(&[&killers[..], &["1"]].concat(), "");
    assert_eq!(run(&[&killers[..], &["2"]].concat(), ""), made);
    let rated = run(&["rate"], made.out);
    assert_eq!(rated.lines().iter().filter(|line| line.contains(" medium ")).count(), 4);
    for command in ["generate", "play"] {
        assert!(run(&[command, "--help"], "").out.contains("killer, thermo"), "{command}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_or_given_up() {
    let refused = run(&["generate", "--size", "4", "--level", "hard"], "");
    assert!(refused.code == 2 && refused.err.contains("beginner, easy"), "{refused:?}");
    let undrawn = run(&["generate", "--rules", "clone"], "");
    assert!(undrawn.code == 2 && undrawn.err.contains("solved but not made"), "{undrawn:?}");
    assert_eq!(run(&["generate", "--rating", "7.5..7.0"], "").code, 2);
    let hopeless = run(&["generate", "--rating", "11.9", "--budget", "1", "--seed", "1"], "");
    assert!(
        hopeless.code == 1
            && hopeless.out == "gave-up\n"
            && hopeless.err.contains("budget of 1 million"),
        "{hopeless:?}"
    );
}

#[test]
fn play_starts_the_puzzle_that_generate_makes() {
    let board = |arguments: &[&str], moves| {
        run(&["convert", "--to", "line"], run(arguments, moves).out).out
    };
    let made = run(&["generate", "--level", "hard", "--seed", "8"], "").out;
    assert_eq!(board(&["play", "--level", "hard", "--seed", "8"], "q\n"), made);
    let boards = board(&["play"], "new expert\nq\n");
    assert!(run(&["rate"], boards).lines()[1].contains(" expert "));
}
