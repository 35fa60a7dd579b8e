//! The format samples, through the command, since only that reads workbooks.

use std::fs;
use std::process::{Command, Output};

use anyhow::Result;

use super::Report;
use crate::data::Data;

/// Whether the answer to a sample is right, given whether it is the sample's solutions.
type Judge = fn(&Output, bool) -> bool;

const FOLDERS: [(&str, &str, Judge); 3] = [
    ("formats", "give their solutions", |_, is_solved| is_solved),
    ("formats/either", "are solved, or refused with advice", |answer, is_solved| {
        // Advice follows the cause, after a semicolon.
        is_solved || is_refused(answer, &["; "])
    }),
    ("formats/refused", "are refused for a rule", |answer, _| {
        is_refused(answer, &["was not applied", "is not supported"])
    }),
];

/// Whether there is no solution, and the message has one of the `phrases`.
fn is_refused(answer: &Output, phrases: &[&str]) -> bool {
    let message = String::from_utf8_lossy(&answer.stderr);
    !answer.status.success()
        && !answer.stdout.iter().any(u8::is_ascii_digit)
        && phrases.iter().any(|phrase| message.contains(phrase))
}

pub fn formats(data: &Data, report: &mut Report) -> Result<()> {
    let ninefold = crate::binary::build()?;
    for (folder, aim, is_right) in FOLDERS {
        let mut outcomes = Vec::new();
        for entry in fs::read_dir(data.path(folder))? {
            let entry = entry?;
            if entry.path().is_dir() {
                continue;
            }
            let name = entry.file_name().to_string_lossy().into_owned();
            let answer = Command::new(&ninefold).arg("solve").arg(entry.path()).output()?;
            let printed = String::from_utf8_lossy(&answer.stdout);
            let solutions = data.lines(&format!("{folder}/solutions/{name}.txt"));
            let is_solved = answer.status.success()
                && solutions.is_ok_and(|solutions| printed.lines().eq(&solutions));
            let is_met = is_right(&answer, is_solved);
            if !is_met {
                eprintln!("{folder}/{name} is misread");
            }
            outcomes.push(is_met);
        }
        report.share(&format!("`{folder}/`: samples that {aim}"), outcomes, 100.0);
    }
    Ok(())
}
