//! Runs `cases.txt`, whose first lines explain its notation.

use ninefold::{Position, Puzzle};

use crate::common::{A, Outcome, outcomes};

pub struct Case {
    pub name: &'static str,
    pub input: String,
    expected: Vec<String>,
}

fn named_grids() -> Vec<(&'static str, String)> {
    let solution = A.parse::<Puzzle>().unwrap().solve().unwrap().to_string();
    vec![
        ("A", A.to_owned()),
        ("B", A.chars().rev().collect()),
        ("S", solution),
        ("F", "4....1....4.3..1".to_owned()),
        ("G", "1....6.5.1...3..6..6..3...2.1.6....3".to_owned()),
        ("H", "..2.5..5...23....12....55...4..6.5..".to_owned()),
        ("T", "AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF".to_owned()),
        ("J", "AABBAABBCDDDCCCD".to_owned()),
    ]
}

/// The text of each cell of a named grid, in the style that `blank` names.
fn cells(name: &str, blank: &str) -> Vec<String> {
    let (_, grid) = named_grids().into_iter().find(|(known, _)| *known == name).unwrap();
    let blank = match blank {
        "marks" | "slots" => return candidates(&grid.parse().unwrap(), blank == "slots"),
        "none" => "",
        "space" => " ",
        other => other,
    };
    grid.chars().map(|cell| cell.to_string().replace('.', blank)).collect()
}

fn candidates(position: &Position, in_slots: bool) -> Vec<String> {
    let layout = position.layout();
    let text = |cell| {
        let listed = position.digit(cell).map_or(position.candidates(cell), Into::into);
        let slot = |digit| if listed.contains(digit) { format!("{digit}") } else { ".".into() };
        layout.digits().iter().map(slot).filter(|slot| in_slots || slot != ".").collect()
    };
    layout.cells().iter().map(text).collect()
}

fn draw_rows(directive: &str) -> String {
    let [name, rows, blank, pattern] = directive.splitn(4, ' ').collect::<Vec<_>>()[..] else {
        panic!("bad directive: {directive}")
    };
    let cells = cells(name, blank);
    let (first, last) = rows.split_once('-').unwrap_or((rows, rows));
    let draw = |row: usize| {
        let mut cells = cells[(row - 1) * cells.len().isqrt()..].iter().cloned();
        let fill = |symbol| match symbol {
            '?' => cells.next().unwrap(),
            '%' => row.to_string(),
            other => other.to_string(),
        };
        pattern.chars().map(fill).collect::<String>() + "\n"
    };
    (first.parse().unwrap()..=last.parse().unwrap()).map(draw).collect()
}

/// Fills in each `«NAME BLANK SEPARATOR»`.
fn expand(text: &str) -> String {
    let Some((before, rest)) = text.split_once('«') else { return text.to_owned() };
    let (inside, after) = rest.split_once('»').unwrap();
    let mut words = inside.splitn(3, ' ');
    let (name, blank) = (words.next().unwrap(), words.next().unwrap_or("."));
    let (name, count) = name.split_once(':').unwrap_or((name, "81"));
    let cells: Vec<String> = cells(name, blank).into_iter().take(count.parse().unwrap()).collect();
    format!("{before}{}{}", cells.join(words.next().unwrap_or_default()), expand(after))
}

pub fn all() -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for line in include_str!("cases.txt").lines().skip_while(|line| !line.starts_with("@@ ")) {
        if let Some(name) = line.strip_prefix("@@ ") {
            cases.push(Case { name, input: String::new(), expected: Vec::new() });
            continue;
        }
        let (case, line) = (cases.last_mut().unwrap(), line.replace('→', "\t"));
        if let Some(expected) = line.strip_prefix("=> ") {
            case.expected.push(expand(expected));
        } else if let Some(directive) = line.strip_prefix("@rows ") {
            case.input += &draw_rows(directive);
        } else if case.expected.is_empty() {
            case.input += &(expand(&line) + "\n");
        }
    }
    cases
}

/// The puzzle, then each digit entered, then each other candidate that is gone.
fn describe(position: &Position) -> String {
    let mut text = position.puzzle().to_string();
    let mut plain = Position::from(position.puzzle().clone());
    for cell in plain.empty_cells() - position.empty_cells() {
        let digit = position.digit(cell).unwrap();
        plain.place(ninefold::Candidate::new(cell, digit));
        text += &format!(" {cell}={digit}");
    }
    for cell in position.empty_cells() {
        for digit in plain.candidates(cell) - position.candidates(cell) {
            text += &format!(" {cell}-{digit}");
        }
    }
    text
}

fn matches(outcome: &Outcome, expected: &str) -> bool {
    match (outcome, expected.split_once(" titled ")) {
        (Err(message), _) => expected.strip_prefix("! ") == Some(message),
        (Ok((_, position, _)), None) => describe(position) == expected,
        (Ok((_, position, found)), Some((expected, title))) => {
            describe(position) == expected && found.as_deref() == Some(title)
        }
    }
}

#[test]
fn every_case_reads_as_expected() {
    let cases = all();
    assert!(!cases.is_empty());
    let mut failures = String::new();
    for Case { name, input, expected } in cases {
        let found = outcomes(input.as_bytes());
        let agree = found.iter().zip(&expected).all(|(found, expected)| matches(found, expected));
        if !agree || found.len() != expected.len() {
            failures += &format!("@@ {name}\n");
            for outcome in found {
                failures += &match outcome {
                    Ok((_, position, title)) => format!("=> {} {title:?}\n", describe(&position)),
                    Err(message) => format!("=> ! {message}\n"),
                };
            }
        }
    }
    assert!(failures.is_empty(), "these cases were read otherwise:\n{failures}");
}
