//! Killers and the setters' constraints.

use anyhow::{Context, Result};
use ninefold::{Digit, Explainer, Explanation, Family, Puzzle};

use super::Report;
use super::solving::verdict;
use crate::data::Data;

/// The solution as a line, from a document whose `solution` is a list of numbers.
fn held_solution(line: &str) -> Result<String> {
    let document: serde_json::Value = serde_json::from_str(line)?;
    let digits = document["solution"].as_array().context("a puzzle has no solution to compare")?;
    let digits: Vec<Digit> = serde_json::from_value(digits.clone().into())?;
    Ok(digits.iter().map(ToString::to_string).collect())
}

/// Whether a puzzle has just this solution, and is the same once written as a line and read back.
fn is_solved(text: &str, solution: &str) -> bool {
    text.parse::<Puzzle>().is_ok_and(|puzzle| {
        puzzle.solve().is_ok_and(|found| found.to_string() == solution)
            && puzzle.to_string().parse::<Puzzle>().is_ok_and(|again| again == puzzle)
    })
}

pub fn constraints(data: &Data, report: &mut Report) -> Result<()> {
    for set in ["killer", "killer-hard", "setters", "setters-hard", "large"] {
        let name = format!("constraints/{set}.jsonl");
        let outcome = |line: &String| Ok(is_solved(line, &held_solution(line)?));
        let outcomes: Vec<bool> = data.lines(&name)?.iter().map(outcome).collect::<Result<_>>()?;
        report.share(&format!("`{name}`: solved, and read back"), outcomes, 100.0);
    }

    let mut compare = |name: &str, answers: &str, aim: &str, agree: fn(&str, &str) -> bool| {
        let name = format!("constraints/{name}");
        let (lines, answers) = (data.lines(&name)?, data.lines(&format!("constraints/{answers}"))?);
        let is_right =
            |(at, line): (usize, &String)| answers.get(at).is_some_and(|it| agree(line, it));
        report.share(&format!("`{name}`: {aim}"), lines.iter().enumerate().map(is_right), 100.0);
        anyhow::Ok(())
    };
    compare("links.txt", "links-solutions.txt", "solved, and read back", is_solved)?;
    compare("awkward.jsonl", "awkward-verdicts.txt", "right verdict", |line, it| {
        verdict(line) == it
    })?;

    let lines = data.lines("puzzles/slow-jigsaws.txt")?;
    let is_right = |line: &String| line.split(' ').next_back() == Some(verdict(line));
    report.share("`puzzles/slow-jigsaws.txt`: right verdict", lines.iter().map(is_right), 100.0);
    Ok(())
}

pub fn explaining(data: &Data, report: &mut Report) -> Result<()> {
    // The setters' sets must only not fall back.
    for (name, unforced) in [("killer.jsonl", 97.0), ("setters.jsonl", 55.0), ("links.txt", 70.0)] {
        let positions = data.nine_by_nines(name)?;
        let paths = Vec::from_iter(positions.iter().map(|it| Explainer::new().explain(it).ok()));
        let is_solved =
            |path: &Option<Explanation>| path.as_ref().is_some_and(Explanation::is_solved);
        report.share(
            &format!("`{name}`: solved by checked steps"),
            paths.iter().map(is_solved),
            100.0,
        );

        let families = |path: &Option<Explanation>| -> Vec<Family> {
            path.iter().flat_map(Explanation::steps).map(|step| step.technique().family()).collect()
        };
        let outcomes =
            paths.iter().map(|it| is_solved(it) && !families(it).contains(&Family::Forcing));
        report.share(&format!("`{name}`: without forcing"), outcomes, unforced);

        let steps = paths.iter().flat_map(families).filter(|&family| family != Family::Singles);
        let mean = steps.count() as f64 / paths.len() as f64;
        let what = format!("`{name}`: steps other than singles");
        report.row(&what, format!("{mean:.1}"), "70".to_owned(), mean <= 70.0);
    }
    Ok(())
}

pub fn large(data: &Data, report: &mut Report) -> Result<()> {
    let cases = data.cases("variants/16x16.txt")?;
    let solved =
        cases.iter().map(|case| is_solved(&case.words[0], &case.words[case.words.len() - 1]));
    report.share("`variants/16x16.txt`: solved, and read back", solved, 100.0);
    let paths = cases.iter().map(|case| Explainer::new().explain(&case.position));
    let explained = paths.map(|path| path.is_ok_and(|path| path.is_solved()));
    report.share("`variants/16x16.txt`: solved by checked steps", explained, 100.0);
    Ok(())
}
