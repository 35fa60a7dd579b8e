use ninefold::{Candidate, Cell, Digit, DigitSet, Explainer, Position, TechniqueSet};

use crate::common::{Dialogue, EMPTY, Home, Run, SAMPLE, SMALL, run, sizes, solution};

/// What the game printed before its first prompt, and after each.
fn replies(moves: &str) -> Vec<String> {
    let Run { code, out, err } = run(&["play", "--plain", SAMPLE], moves);
    assert_eq!((code, err.as_str()), (0, ""));
    out.split("\n> ").map(|reply| reply.trim_start_matches('\n').to_owned()).collect()
}

/// The cells of the board in a reply.
pub fn board(reply: &str) -> String {
    let rows =
        reply.lines().filter(|line| line.starts_with(|symbol: char| symbol.is_ascii_digit()));
    rows.flat_map(|row| row.split_whitespace().skip(1)).collect()
}

pub fn sample_with(row: usize, col: usize, digit: &str) -> String {
    let index = (row - 1) * 9 + col - 1;
    [&SAMPLE[..index], digit, &SAMPLE[index + 1..]].concat()
}

#[test]
fn the_board_has_numbers_dots_and_gaps() {
    let start = &replies("")[0];
    let lines: Vec<&str> = start.lines().collect();
    assert_eq!(lines[0], "     1  2  3    4  5  6    7  8  9");
    assert_eq!(lines[2], "1    .  1  3    .  .  .    .  .  2");
    assert_eq!([lines[5], lines[9]], ["", ""]);
    assert_eq!(board(start), SAMPLE);
}

#[test]
fn without_a_terminal_or_a_puzzle_the_plain_game_starts_on_the_sample() {
    for arguments in [&[][..], &["play"], &["play", "--plain"]] {
        let game = run(arguments, "q\n");
        assert_eq!((game.code, board(&game.out).as_str()), (0, SAMPLE));
    }
}

#[test]
fn a_move_is_column_row_digit() {
    for line in ["346", "3 4 6", "r4c3=6", " R4C3 = 6\r"] {
        assert_eq!(board(&replies(&format!("{line}\n"))[1]), sample_with(4, 3, "6"), "{line}");
    }
}

#[test]
fn own_digits_are_replaced_erased_and_undone() {
    let replies = replies("346\n345\n340\nundo\nundo\nredo\n");
    for (reply, digit) in replies[1..].iter().zip(["6", "5", ".", "5", "6", "5"]) {
        assert_eq!(board(reply), sample_with(4, 3, digit));
    }
}

#[track_caller]
fn assert_refused(line: &str, start: &str, cause: &str) {
    let replies = replies(&format!("{line}\nboard\n"));
    assert!(replies[1].starts_with(start) && replies[1].contains(cause), "{}", replies[1]);
    assert_eq!(board(&replies[2]), SAMPLE);
}

#[test]
fn moves_against_the_rules_change_nothing() {
    assert_refused("216", "Invalid move", "r1c2 is a given");
    assert_refused("210", "Invalid move", "r1c2 is a given");
    assert_refused("348", "Invalid move", "r4c7");
    assert_refused("117", "Invalid move", "r5c1");
    assert_refused("232", "Invalid move", "r2c1");
}

#[test]
fn lines_not_understood_change_nothing() {
    assert_refused("34 6", "Invalid input", "34 is no column");
    assert_refused("046", "Invalid input", "0 is no column");
    assert_refused("3 4 10", "Invalid input", "10 is no digit");
    for line in ["34", "3466", "hello", "r4c3", "３４６", "why", "why 5", &"3".repeat(5000)] {
        assert_refused(line, "Invalid input", "");
    }
}

#[test]
fn a_small_game_knows_its_size() {
    let game = run(&["play", "--plain", SMALL], "511\n");
    assert!(game.out.contains("Invalid input: 5 is no column; columns go from 1 to 4."));
}

#[test]
fn help_hint_and_why_answer_without_moving() {
    let replies = replies("help\nhint\nwhy r4c3\nboard\n");
    for word in ["346", "hint", "why", "undo", "quit"] {
        assert!(replies[1].contains(word), "{word}");
    }
    let (_, suggested) = replies[2].split_once("To play it, type ").unwrap();
    let [col, row] = [0, 1].map(|at| usize::from(suggested.as_bytes()[at] - b'1'));
    assert_eq!(suggested[2..3], solution()[row * 9 + col..][..1]);
    assert!(replies[3].contains("r4c3 can't be 8") && !replies[3].contains("can't be 6"));
    assert_eq!(board(&replies[4]), SAMPLE);
}

#[test]
fn a_mistake_is_shown_mended_or_undone() {
    let replies = replies("116\n415\ncheck\nshow\nmend\nundo\nback\nshow\n");
    assert!(replies[3].contains("back to undo 2 moves") && !replies[3].contains("r1c1"));
    assert!(replies[4].contains("The 6 in r1c1 is wrong."));
    assert_eq!(board(&replies[5]), sample_with(1, 4, "5"));
    assert_eq!(board(&replies[7]), SAMPLE);
    assert!(replies[8].contains("So far so good"));
}

/// What a line such as `Ruled out: 6 and 7 from r1c1; …` says, as cells with their digits.
fn clauses(reply: &str, start: &str) -> Vec<(Cell, DigitSet)> {
    let line = reply.lines().find_map(|line| line.strip_prefix(start)).unwrap_or_default();
    let read = |clause: &str| {
        let words = || clause.split([' ', ',', '.']);
        let digits = words().filter_map(|word| Digit::new(word.parse().ok()?));
        Some((words().find_map(|word| word.parse().ok())?, digits.collect()))
    };
    line.split(';').filter_map(read).collect()
}

/// A reader who knows only the board and the line below it finds the candidates that hints use.
#[test]
fn hints_can_be_followed_from_the_text() {
    let mut eliminations = 0;
    for seed in ["2", "7"] {
        let home = Home::new();
        let mut game = Dialogue::start(&home, &["play", "--level", "expert", "--seed", seed]);
        let mut ask = |line: &str| {
            game.say(&format!("{line}\nredo\n"));
            let lines = std::iter::repeat_with(|| game.hear());
            Vec::from_iter(lines.take_while(|line| !line.starts_with("No change"))).join("\n")
        };
        ask("");
        loop {
            let shown = ask("board");
            let mut position: Position = board(&shown).parse().unwrap();
            if position.empty_cells().len() == 1 {
                break;
            }
            for (cell, digits) in clauses(&shown, "Ruled out: ") {
                digits.iter().for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
            }
            let hint = ask("hint");
            if let Some((_, typed)) = hint.split_once("To play it, type ") {
                let [col, row, digit] =
                    [0, 1, 2].map(|at| usize::from(typed.as_bytes()[at] - b'0'));
                let placed =
                    Candidate::new(Cell::new(row, col).unwrap(), Digit::new(digit).unwrap());
                let singles =
                    Explainer::new().techniques("singles".parse::<TechniqueSet>().unwrap());
                let steps = singles.all_steps(&position).unwrap();
                assert!(steps.iter().any(|step| step.placements() == [placed]), "{shown}\n{hint}");
                ask(&typed[..3]);
            } else {
                let lists = clauses(&hint, "So far, ");
                assert!(!lists.is_empty(), "{hint}");
                assert!(lists.iter().all(|&(cell, it)| position.candidates(cell) == it), "{hint}");
                assert_ne!(ask("board"), shown, "a hint leaves a trace");
                eliminations += 1;
            }
        }
    }
    assert!(eliminations > 2);
}

#[test]
fn q_leaves_at_once() {
    assert_eq!(replies("q\n346\n")[1..], [""]);
}

#[test]
fn the_rules_are_the_puzzles_own() {
    let game = run(&["play", "--size", "4", "--rules", "x,jigsaw", "--seed", "1"], "rules\nhelp\n");
    let replies: Vec<&str> = game.out.split("\n> ").collect();
    for words in ["X jigsaw, rated", "outlined region and", "diagonal", "from 1 to 4"] {
        assert!(replies[1].contains(words) && replies[2].contains(words), "{words}: {game:?}");
    }
    assert!(!replies[2].contains("box"));
}

#[test]
fn an_export_opens_again_or_says_what_it_loses() {
    let home = Home::new();
    let game = home.run(&["play", SAMPLE], "345\nexport\nexport game\nexport marks\nexport xls\n");
    let replies: Vec<&str> = game.out.split("\n> ").collect();
    for reply in &replies[2..4] {
        let (_, path) = reply.split_once("Written to ").unwrap();
        let again = run(&["play", path.trim()], "340\n").out;
        assert_eq!(board(&again), sample_with(4, 3, "5") + SAMPLE);
    }
    assert!(replies[4].contains("does not tell your digits from the givens"));
    assert!(replies[5].contains("Invalid input: xls is no format"));
}

#[test]
fn a_full_board_is_solved() {
    let solution = solution();
    let moves: Vec<String> = (SAMPLE.match_indices('.'))
        .map(|(at, _)| format!("{}{}{}\n", at % 9 + 1, at / 9 + 1, &solution[at..=at]))
        .collect();
    let replies = replies(&(moves.concat() + "help\n"));
    assert_eq!(replies.len(), moves.len() + 1);
    assert_eq!(board(&replies[moves.len()]), solution);
    assert!(replies[moves.len()].ends_with("Solved!\n"));
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused() {
    let game = run(&["play", "--plain", EMPTY], "");
    assert_eq!((game.code, game.out.as_str()), (1, ""));
    assert!(game.err.contains("more than one solution"), "{}", game.err);
    assert_eq!(run(&["play", "--plain", "-"], SAMPLE).code, 2);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_cleanly() {
    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let mut game = Dialogue::start(&home, &["play", "--plain"]);
    game.say("345\nrules\n");
    while !game.hear().contains("holds each digit") {}
    // Kept open, or the end of the input would end the game instead.
    let _input = game.child.stdin.take();
    kill_process(Pid::from_child(&game.child), Signal::INT).unwrap();
    assert_eq!(game.child.wait().unwrap().code(), Some(0));
    assert_eq!(home.run(&["stats", "--json"], "").json()[0]["unfinished"], 1);
}

#[test]
fn a_killer_is_drawn_listed_and_read_out() {
    let moves = "213\ncell r1c3\nsum r1c3 r1c4\ncell r2c2 r9c9\nq\n";
    let said = Home::new().run(&["play", crate::common::KILLER], moves).out;
    for wanted in [
        "┏3━━━━━━┳9━━━━━━┓",
        "No digit repeats in a cage",
        "Cage 9: r1c3, r1c4, r2c4.",
        "Invalid move: the cage at r1c1 adds to 3, not 4.",
        "Cage 9, 3 cells: 234",
        "2 cells add to 7: 34",
        "Invalid input: 9 is no column",
    ] {
        assert!(said.contains(wanted), "{wanted} in\n{said}");
    }
}

#[test]
fn a_large_grid_takes_letters_or_numbers_and_shows_either() {
    let solution = sizes()[0].parse::<ninefold::Puzzle>().unwrap().solve().unwrap();
    let digit = solution.digit("r14c11".parse().unwrap()).unwrap();
    let (letter, number) = (digit.to_string(), digit.get().to_string());
    assert_ne!(letter, number);
    for (numerals, shown) in [("letters", &letter), ("numbers", &number)] {
        let moves =
            format!("r14c11={}\n11 14 0\n11 14 {number}\n1014\n1 1 h\n", letter.to_lowercase());
        let out = run(&["play", sizes()[0], "--numerals", numerals], moves).out;
        let rows = out.lines().filter_map(|line| line.strip_prefix("14 "));
        let held = Vec::from_iter(rows.map(|row| row.split_whitespace().nth(10).unwrap()));
        assert_eq!(held, [".", shown, ".", shown], "{out}");
        assert!(out.contains("put spaces between") && out.contains("h is no digit"), "{out}");
    }
}

#[test]
fn a_large_grids_hint_says_what_to_type() {
    for numerals in ["letters", "numbers"] {
        let arguments = ["play", sizes()[1], "--numerals", numerals];
        let mut moves = String::new();
        for _ in 0..4 {
            let out = run(&arguments, format!("{moves}hint\n")).out;
            assert!(!out.contains("Invalid") && !out.contains("Every digit goes"), "{out}");
            moves += out.rsplit("To play it, type ").next().unwrap().split('.').next().unwrap();
            moves += "\n";
        }
        assert!(run(&arguments, moves + "check\n").out.contains("So far so good"));
    }
}
