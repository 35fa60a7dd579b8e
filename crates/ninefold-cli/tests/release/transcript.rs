//! Commands, and what the release answered. A line's first character says what it is:
//!
//! - `$` the arguments, and `<` a line of standard input
//! - `|` the next line of output, byte for byte, and `=` the next as a JSON pattern
//! - `~` words that come next somewhere in output that is meant for people
//! - `?` the exit status, where it is not 0, and `#` a comment

use std::fs;

use crate::pattern::fit;
use crate::{Desk, fixture};

fn replay(name: &str) {
    let (desk, text) = (Desk::new(), fs::read_to_string(fixture(name)).unwrap());
    let cases: Vec<&str> = text.split("\n$ ").skip(1).collect();
    assert!(!cases.is_empty());
    let fault = |case: &&str| {
        let (arguments, rest) = case.split_once('\n').unwrap_or((case, ""));
        check(&desk, arguments, rest).err().map(|fault| format!("$ {arguments}\n{fault}\n"))
    };
    let faults: String = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{name} no longer holds:\n{faults}");
}

fn check(desk: &Desk, arguments: &str, case: &str) -> Result<(), String> {
    let lines = case.lines().filter(|line| !line.is_empty());
    let lines = lines.map(|line| (&line[..1], line.get(2..).unwrap_or_default()));
    let input = lines.clone().filter(|(sign, _)| *sign == "<");
    let input: String = input.map(|(_, line)| format!("{line}\n")).collect();
    let output = desk.run(arguments, &input);
    let printed = String::from_utf8_lossy(&output.stdout);
    let (mut rest, mut status, mut is_whole) = (&*printed, 0, false);
    for (sign, wanted) in lines {
        match sign {
            "|" | "=" => {
                let line;
                (line, rest) = rest.split_once('\n').ok_or(format!("no line for {wanted}"))?;
                is_whole = true;
                if sign == "=" {
                    let value = serde_json::from_str(line).map_err(|_| format!("{line:?}"))?;
                    fit(&value, &serde_json::from_str(wanted).unwrap())?;
                } else if line != wanted {
                    return Err(format!("{line:?}, not {wanted:?}"));
                }
            }
            "~" => rest = rest.split_once(wanted).ok_or(format!("no {wanted:?} in {rest}"))?.1,
            "?" => status = wanted.parse().unwrap(),
            _ => assert!(matches!(sign, "<" | "#"), "{sign} starts no kind of line"),
        }
    }
    if output.status.code() != Some(status) {
        return Err(format!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr)));
    }
    if is_whole && !rest.is_empty() { Err(format!("further output: {rest}")) } else { Ok(()) }
}

#[test]
fn scripts_get_the_same_lines() {
    replay("scripts.txt");
}

#[test]
fn formats_and_links_are_written_and_read_alike() {
    replay("formats.txt");
}

#[test]
fn reasoning_keeps_its_fields() {
    replay("reasoning.txt");
}

#[test]
fn every_option_is_accepted() {
    replay("options.txt");
}

#[test]
fn the_plain_game_gives_its_promised_lines() {
    replay("plain.txt");
}

#[test]
fn stored_games_and_results_are_read() {
    replay("stored.txt");
}

#[test]
fn seeds_keep_their_puzzles() {
    replay("seeds.txt");
}

#[test]
fn dates_keep_their_puzzles() {
    replay("dailies.txt");
}
