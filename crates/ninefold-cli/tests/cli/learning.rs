//! Exercises, the course, other hints and the review, in the plain game.

use ninefold::internal::Snapshot;
use ninefold::{Explainer, Generator, Level, Position, Puzzle};

use crate::common::{Home, Run, SAMPLE};

const X_WING: [&str; 4] = ["--practice", "x-wing", "--seed", "3"];

/// What the game printed before its first prompt, and after each.
fn replies(home: &Home, arguments: &[&str], lines: &str) -> Vec<String> {
    let Run { code, out, err } = home.run(&[&["play"], arguments].concat(), lines);
    assert_eq!((code, err.as_str()), (0, ""));
    out.split("\n> ").map(|reply| reply.trim_start_matches('\n').to_owned()).collect()
}

/// The lines that fill a 9×9 in reading order.
fn solving(cells: &str) -> String {
    let solution = cells.parse::<Puzzle>().unwrap().solve().unwrap().to_string();
    let blanks = cells.char_indices().filter(|&(_, given)| given == '.');
    blanks.map(|(at, _)| format!("{}{}{}\n", at % 9 + 1, at / 9 + 1, &solution[at..=at])).collect()
}

#[track_caller]
fn assert_says(replies: &[String], wanted: &[&str]) {
    assert!(replies.len() >= wanted.len(), "{replies:#?}");
    for (reply, wanted) in replies.iter().zip(wanted) {
        assert!(reply.contains(wanted), "no {wanted:?} in:\n{reply}");
    }
}

#[test]
fn practice_answers() {
    let home = Home::new();
    let lines = "r1c1<>1\nr1c1<>\nproof\nr2c2<>3\nr2c2<>5\ncells r2c2 r2c8\nr1c2 <> 3\nnext\n";
    let replies = replies(&home, &X_WING, lines);
    assert!(replies[0].contains("r1c1 can be 3, 4 or 7; r1c2 can be"), "{}", replies[0]);
    let mut marks = [4, 5].map(|index| &replies[index][..3]);
    marks.sort_unstable();
    assert_eq!(marks, ["No,", "Tru"]);
    let wanted = [
        "Find an X-wing",
        "1 is not a candidate of r1c1",
        "Invalid input",
        "no answer waits",
        "Type proof",
        "",
        "2 cells of it missing",
        "That is it.\nX-wing: ",
        "Find an X-wing",
    ];
    assert_says(&replies, &wanted);
    assert!(home.read("home/progress.json").contains(r#""answered":1"#));
}

#[test]
fn a_script_still_solves_a_practice_position_digit_by_digit() {
    for technique in ["x-wing", "hidden-single"] {
        let arguments = ["--practice", technique, "--seed", "3"];
        let start = replies(&Home::new(), &arguments, "");
        let played = replies(&Home::new(), &arguments, &solving(&crate::plain::board(&start[0])));
        assert!(played.last().unwrap().ends_with("\nSolved!\n"), "{played:#?}");
    }
}

#[test]
fn an_exercise_has_proofs_and_help_in_stages() {
    let lines = "r1c1<>4\nproof\nhint\nhint\nhint\nboard\ncells r1c1\n";
    let wanted = [
        "",
        "Type proof",
        "So r1c1 is 4.",
        "for more",
        "The pattern is in",
        "Type next",
        "3 from r1c2",
        "no exercise",
    ];
    assert_says(&replies(&Home::new(), &X_WING, lines), &wanted);
}

#[test]
fn the_course_keeps_its_place() {
    let home = Home::new();
    let wanted =
        ["The rules (rules): new", "is called a house", "Full house\n", "Find a full house"];
    assert_says(&replies(&home, &["--course"], "next\nnext\nnext\n"), &wanted);
    let wanted = ["Find a full house", "", "", "exercise 1 of 3", "The rules (rules): done"];
    assert_says(&replies(&home, &[], "hint\nhint\nhint\ncourse\n"), &wanted);

    let lines = "learn nothing\nlearn y wing\nnext\n";
    let wanted =
        ["Full house (full-house): begun", "Invalid input", "XY-wing: exercise 1", "cells r1c1"];
    assert_says(&replies(&home, &["--course"], lines), &wanted);
    assert_eq!(home.run(&["play", "--course", SAMPLE], "").code, 2);
}

#[test]
fn a_simpler_hint_or_another_takes_the_place_of_the_last() {
    let puzzles = (0..).map(|seed| Generator::new(seed).level(Level::Expert).puzzle(0).unwrap());
    let paths = puzzles.map(|puzzle| Explainer::new().explain(&puzzle.into()).unwrap());
    let simpler = |position: Position| {
        let step = Explainer::new().hint(&position).unwrap()?.simpler()?.clone();
        Some((position, step))
    };
    let mut choices = paths.filter_map(|path| path.walk().find_map(|(at, _)| simpler(at)));
    let (mut position, simpler) = choices.next().unwrap();
    let (home, lines) = (Home::new(), "simpler\nhint\nsimpler\nsimpler\n");
    home.write("position.json", serde_json::to_string(&Snapshot::of(&position)).unwrap());
    let wanted = ["", "type hint first", "type simpler", simpler.technique().name(), "no simpler"];
    assert_says(&replies(&home, &["position.json"], lines), &wanted);

    let saved = std::fs::read_dir(home.path("home/games")).unwrap().next().unwrap().unwrap();
    let saved: Position = std::fs::read_to_string(saved.path()).unwrap().parse().unwrap();
    position.apply(&simpler);
    assert_eq!(saved, position, "only the last hint is noted");

    let others = replies(&home, &["position.json"], "hint\nanother\n");
    assert!(others[2].contains("So far") && others[2] != others[1], "{others:#?}");
}

#[test]
fn a_solved_game_is_reviewed_unless_a_script_plays() {
    let moves = solving(SAMPLE);
    let lines = format!("review\n116\n110\n{moves}review\nreview all\nreview 1\nreview 2\nhint\n");
    let scripted = replies(&Home::new(), &[SAMPLE], &lines);
    assert!(scripted[1].contains("once the puzzle is solved"));
    assert!(scripted.last().unwrap().ends_with("\nSolved!\n"));

    let replies = replies(&Home::new(), &["--course"], &lines);
    let wanted = [
        "Solved!\nType review",
        "Move 1: r1c1=6: a wrong digit",
        "Move 3: r1c1=",
        "r1c1 cannot be 6",
        "no move 2",
        "is solved",
    ];
    assert_says(&replies[scripted.len() - 1..], &wanted);
}
