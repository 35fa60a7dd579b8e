use clap::Args;
use ninefold::internal::{counted, list};
use ninefold::{Candidate, CellSet, Puzzle, Solution, SolveError, Verdict};
use serde_json::json;

use crate::input::{Entry, Inputs};
use crate::output::steps::Teller;
use crate::output::{Problem, Reply, Status, Style, board, each_entry, json_line};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    /// Write one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Check {
    pub fn run(self) -> Status {
        let style = Style::detect();
        each_entry(&self.inputs, self.threads, self.json, |entry, reply| {
            if !self.json {
                reply.say(Teller { style, in_full: false }.heading(entry));
            }
            let puzzle = entry.record.puzzle()?;
            match puzzle.check()? {
                Verdict::Unique { solution, redundant, .. } if self.json => {
                    reply.say(json_line(&json!({
                        "line": entry.record.line(),
                        "puzzle": puzzle.to_string(),
                        "solution": solution.to_string(),
                        "givens": puzzle.givens().len(),
                        "minimal": redundant.is_empty(),
                        "redundant": givens(puzzle, redundant),
                    })));
                }
                Verdict::Unique { redundant, .. } => reply.say(unique(style, puzzle, redundant)),
                Verdict::Multiple { solutions, differing, .. } => {
                    self.multiple(style, entry, puzzle, &solutions, differing, reply);
                }
                _ => return Err(SolveError::Unsolvable.into()),
            }
            Ok(())
        })
    }

    fn multiple(
        &self,
        style: Style,
        entry: &Entry,
        puzzle: &Puzzle,
        solutions: &[Solution; 2],
        differing: CellSet,
        reply: &mut Reply,
    ) {
        let problem = Problem::from(SolveError::Multiple);
        if self.json {
            reply.say(json_line(&json!({
                "error": problem.word,
                "message": problem.message,
                "line": entry.record.line(),
                "puzzle": puzzle.to_string(),
                "solutions": solutions.each_ref().map(Solution::to_string),
                "differing": Vec::from_iter(differing.iter().map(|cell| json!({ "row": cell.row(), "col": cell.col() }))),
            })));
        } else {
            reply.say(format!(
                "{}: the puzzle has several solutions. Here are two:\n",
                problem.word
            ));
            for solution in solutions {
                let drawn = || board::digits(style, puzzle, |cell| solution.digit(cell), differing);
                reply.say(if style.is_terminal { drawn() } else { format!("{solution}\n") });
            }
            let cells = list(differing, "and");
            reply.say(style.paragraph(
                "",
                &format!("They differ in {cells}. One of those cells needs a given."),
            ));
        }
        reply.complain(&entry.source, entry.record.line(), &problem);
    }
}

fn givens(puzzle: &Puzzle, cells: CellSet) -> Vec<Candidate> {
    cells.iter().filter_map(|cell| Some(Candidate::new(cell, puzzle.given(cell)?))).collect()
}

fn unique(style: Style, puzzle: &Puzzle, redundant: CellSet) -> String {
    let verdict = format!(
        "unique: the puzzle has exactly one solution, and {}.\n",
        counted(puzzle.givens().len(), "given")
    );
    if redundant.is_empty() {
        return verdict + "It is minimal: every given is needed.\n";
    }
    let drawn = if style.is_terminal {
        board::digits(style, puzzle, |cell| puzzle.given(cell), redundant)
    } else {
        String::new()
    };
    let advice = if redundant.len() > 1 {
        " Any one of them can go; check again before removing another."
    } else {
        ""
    };
    let spare = format!(
        "{}: {}.{advice}",
        counted(redundant.len(), "redundant given"),
        list(givens(puzzle, redundant), "and")
    );
    verdict + &drawn + &style.paragraph("", &spare)
}
