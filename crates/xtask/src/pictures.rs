//! How well a folder of labelled pictures is read.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use ninefold_scan::{Content, Image, Options, Scan, Warning, scan};

use crate::data::Data;

#[derive(Args, Debug)]
pub struct Pictures {
    /// A folder with a `puzzles.txt`. Each line has a file's name, its givens, and perhaps the
    /// player's digits and then each cell's notes between commas.
    folder: PathBuf,
    /// Name each cell that is misread
    #[arg(long)]
    faults: bool,
}

/// What became of one picture.
#[derive(Debug, Default)]
pub struct Outcome {
    pub name: String,
    pub is_found: bool,
    pub are_givens_right: bool,
    /// Whether every digit is, whoever it was taken to be by.
    pub are_digits_right: bool,
    /// Whether the reading has any warning or doubtful cell.
    pub is_doubted: bool,
    /// Each cell that differs from its label.
    pub faults: Vec<String>,
}

impl Outcome {
    pub fn is_right(&self) -> bool {
        self.is_found && self.faults.is_empty()
    }

    pub fn is_silently_wrong(&self) -> bool {
        !self.faults.is_empty() && !self.is_doubted
    }

    /// The labels are the words of a line after the file's name.
    fn of(name: &str, scan: &Scan, labels: &[&str]) -> Self {
        let digit =
            |field: usize, cell: usize| labels.get(field)?.get(cell..=cell).filter(|&it| it != ".");
        let notes =
            |cell: usize| labels.get(2)?.split(',').nth(cell).filter(|it| !["", "-"].contains(it));
        let is_sized = labels.first().is_some_and(|givens| givens.len() == scan.cells.len());
        let mut outcome = Self {
            name: name.to_owned(),
            is_found: true,
            are_givens_right: is_sized,
            are_digits_right: is_sized,
            is_doubted: scan.cells.iter().any(|cell| cell.doubt.is_some())
                || scan.warnings.iter().any(|&warning| warning != Warning::OtherGrids),
            faults: Vec::from_iter((!is_sized).then(|| format!("the side is not {}", scan.size))),
        };
        for (cell, reading) in scan.cells.iter().enumerate().filter(|_| is_sized) {
            let read = match reading.content {
                Content::Empty => [None, None, None],
                Content::Given(digit) => [Some(digit.to_string()), None, None],
                Content::Entered(digit) => [None, Some(digit.to_string()), None],
                Content::Notes(notes) => [None, None, Some(notes.to_string())],
            };
            let (read, label) = (
                read.each_ref().map(Option::as_deref),
                [digit(0, cell), digit(1, cell), notes(cell)],
            );
            outcome.are_givens_right &= read[0] == label[0];
            outcome.are_digits_right &= read[0].or(read[1]) == label[0].or(label[1]);
            if read != label {
                let (row, col) = (cell / scan.size + 1, cell % scan.size + 1);
                let mark = if reading.doubt.is_some() { "?" } else { "" };
                let label = label.map(Option::unwrap_or_default).join("/");
                outcome.faults.push(format!("r{row}c{col} ({label}) {}{mark}", reading.content));
            }
        }
        outcome
    }
}

/// For each picture that a file in the folder lists.
pub fn outcomes(folder: &Data, list: &str) -> Result<Vec<Outcome>> {
    let outcome = |line: &String| {
        let words = Vec::from_iter(line.split_whitespace());
        let (name, labels) = words.split_first().context("a line is empty")?;
        let bytes =
            std::fs::read(folder.path(name)).with_context(|| format!("cannot read {name}"))?;
        Ok(match scan(&Image::decode(&bytes)?, &Options::default()) {
            Ok(scan) => Outcome::of(name, &scan, labels),
            Err(_) => Outcome { name: (*name).to_owned(), ..Outcome::default() },
        })
    };
    folder.lines(list)?.iter().map(outcome).collect()
}

impl Pictures {
    /// Pictures whose names start with the same word are counted together.
    pub fn run(self) -> Result<()> {
        let mut kinds = BTreeMap::<String, Vec<Outcome>>::new();
        for outcome in outcomes(&Data(self.folder), "puzzles.txt")? {
            if self.faults && !outcome.is_right() {
                let faults =
                    if outcome.is_found { outcome.faults.join("; ") } else { "no grid".into() };
                println!("{}: {faults}", outcome.name);
            }
            let kind = outcome.name.chars().take_while(char::is_ascii_alphabetic).collect();
            kinds.entry(kind).or_default().push(outcome);
        }
        println!(
            "| Kind | Pictures | Grid found | Digits right | Givens right | All right | Right, with a warning | Wrong, without one |"
        );
        println!("{}|", "| --- ".repeat(8));
        for (kind, outcomes) in kinds {
            let columns: [fn(&Outcome) -> bool; 7] = [
                |_| true,
                |it| it.is_found,
                |it| it.are_digits_right,
                |it| it.are_givens_right,
                Outcome::is_right,
                |it| it.is_right() && it.is_doubted,
                Outcome::is_silently_wrong,
            ];
            let counts = columns.map(|is| outcomes.iter().filter(|it| is(it)).count().to_string());
            println!("| {kind} | {} |", counts.join(" | "));
        }
        Ok(())
    }
}
