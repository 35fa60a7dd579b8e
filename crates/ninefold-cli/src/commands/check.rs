use clap::Args;
use ninefold::internal::{
    CheckReport, Diagnosis, Failure, Picture, Role, SurveyReport, Suspect, Variant,
    constraint_name, counted, list,
};
use ninefold::{
    Candidate, CellSet, Constraint, Puzzle, Solution, SolveError, Solver, TrueCandidates, Verdict,
};
use serde::Serialize;

use crate::input::{Entry, Inputs};
use crate::output::prose::Prose;
use crate::output::{Progress, Reply, Status, Style, board, each_entry, json_line};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    /// Give the digits that each cell takes in some solution, and the givens that would leave just one
    #[arg(long)]
    candidates: bool,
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
            let answer = if self.json {
                self.report(entry, reply)
            } else {
                self.describe(style, entry, reply)
            };
            let failure = match answer {
                Ok(failure) => failure,
                Err(failure) => {
                    let diagnosis = Diagnosis::of_record(&entry.record, &failure).ok_or(failure)?;
                    if self.json {
                        report_slips(&diagnosis, entry, reply);
                    } else {
                        reply.say(describe_slips(style, &diagnosis));
                    }
                    Some(diagnosis.failure)
                }
            };
            failure.iter().for_each(|failure| reply.complain(entry.located(failure)));
            Ok(())
        })
    }

    /// Several solutions are a failure that still gets its answer.
    fn report(&self, entry: &Entry, reply: &mut Reply) -> Result<Option<Failure>, Failure> {
        let report = SurveyReport::of(entry.record.puzzle()?, self.candidates, &mut solver())?;
        let failure = matches!(report.check, CheckReport::Multiple { .. }).then(|| several(entry));
        json_line(&mut reply.out, failure.as_ref(), &entry.record, report);
        Ok(failure)
    }

    fn describe(
        &self,
        style: Style,
        entry: &Entry,
        reply: &mut Reply,
    ) -> Result<Option<Failure>, Failure> {
        let prose = Prose { style, in_full: false };
        reply.say(prose.heading(entry));
        let puzzle = entry.record.puzzle()?;
        let (text, failure) = match solver().check(puzzle)? {
            Verdict::Unique { solution, redundant, redundant_constraints, .. } => {
                let mut text = unique(style, puzzle, redundant, &redundant_constraints);
                if self.candidates {
                    text += "Its true candidates are its solution:\n";
                    text += &board::draw(style, &Picture::filled(puzzle, |it| solution.digit(it)));
                }
                (text, None)
            }
            Verdict::Multiple { .. } if self.candidates => {
                let found = solver().true_candidates(puzzle)?;
                (true_candidates(style, puzzle, &found), Some(several(entry)))
            }
            Verdict::Multiple { solutions, differing, .. } => {
                (multiple(style, puzzle, &solutions, differing), Some(several(entry)))
            }
            _ => return Err(SolveError::Unsolvable.into()),
        };
        reply.say(text + &prose.rule_text(entry));
        Ok(failure)
    }
}

fn solver() -> Solver {
    Solver::new().budget(Progress::budget())
}

fn several(entry: &Entry) -> Failure {
    Failure::from(SolveError::Multiple).about(&entry.record)
}

fn report_slips(diagnosis: &Diagnosis, entry: &Entry, reply: &mut Reply) {
    #[derive(Serialize)]
    struct Slips<'a> {
        text: &'a str,
        suspects: &'a [Suspect],
    }
    let Diagnosis { failure, text, suspects, .. } = diagnosis;
    json_line(&mut reply.out, Some(failure), &entry.record, Slips { text, suspects });
}

fn describe_slips(style: Style, diagnosis: &Diagnosis) -> String {
    let mut text = format!("{}\n", diagnosis.failure.error);
    if style.is_terminal && diagnosis.suspects.iter().any(|suspect| suspect.given.is_some()) {
        text += &board::draw_stressed(style, diagnosis.picture.clone(), diagnosis.marked);
    }
    text += &style.paragraph("", &diagnosis.text);
    for (number, advice) in (1_usize..).zip(&diagnosis.advice) {
        text += &style.paragraph(&format!("{number:>3}. "), advice);
    }
    text
}

fn multiple(
    style: Style,
    puzzle: &Puzzle,
    solutions: &[Solution; 2],
    differing: CellSet,
) -> String {
    let mut pictures =
        solutions.each_ref().map(|it| Picture::filled(puzzle, |cell| it.digit(cell)));
    // The constraints are listed once, above the first.
    pictures[1].undrawn.clear();
    let [first, second] = match style.is_terminal {
        true => pictures.map(|picture| board::draw_stressed(style, picture, differing)),
        false => solutions.each_ref().map(|solution| format!("{solution}\n")),
    };
    let advice =
        format!("They differ in {}. One of those cells needs a given.", list(differing, "and"));
    let advice = style.paragraph("", &advice);
    format!("multiple: the puzzle has several solutions. Here are two:\n{first}{second}{advice}")
}

fn true_candidates(style: Style, puzzle: &Puzzle, found: &TrueCandidates) -> String {
    let in_doubt = found.in_doubt();
    let mut picture = Picture::filled(puzzle, |cell| found.of(cell).single());
    for cell in in_doubt {
        found
            .of(cell)
            .iter()
            .for_each(|digit| picture.note(Role::NOTE, Candidate::new(cell, digit)));
    }
    let verdict = format!(
        "multiple: the puzzle has several solutions, which differ in {}. Each digit here is in one of them:",
        counted(in_doubt.len(), "cell")
    );
    let deciding = Vec::from_iter(found.deciding());
    let advice = match deciding[..] {
        [] => "No single given would make it unique.".to_owned(),
        [only] => format!("Only the given {only} would make it unique."),
        _ => format!("Any one of these givens would make it unique: {}.", list(deciding, "or")),
    };
    style.paragraph("", &verdict) + &board::draw(style, &picture) + &style.paragraph("", &advice)
}

fn unique(style: Style, puzzle: &Puzzle, givens: CellSet, constraints: &[Constraint]) -> String {
    let mut text = format!(
        "unique: the puzzle has exactly one solution, and {}.\n",
        counted(puzzle.givens().len(), "given")
    );
    let advice = match givens.len() + constraints.len() {
        0 if !Variant::of(puzzle.layout()).has_constraints() => {
            return text + "It is minimal: every given is needed.\n";
        }
        0 => return text + "It is minimal: every given and every constraint is needed.\n",
        1 => "",
        _ => " Any one of them can go; check again before removing another.",
    };
    if !givens.is_empty() {
        if style.is_terminal {
            text += &board::draw_stressed(style, Picture::filled(puzzle, |_| None), givens);
        }
        let spare =
            givens.iter().filter_map(|cell| Some(Candidate::new(cell, puzzle.given(cell)?)));
        let (count, spare) = (counted(givens.len(), "redundant given"), list(spare, "and"));
        let advice = if constraints.is_empty() { advice } else { "" };
        text += &style.paragraph("", &format!("{count}: {spare}.{advice}"));
    }
    if !constraints.is_empty() {
        text += &format!("{}:\n", counted(constraints.len(), "redundant constraint"));
        for constraint in constraints {
            // Two may start in one cell, so the name alone does not tell which is meant.
            let text_form = if constraint.cells().is_empty() {
                String::new()
            } else {
                format!(" ({constraint})")
            };
            text += &format!("  {}{text_form}\n", constraint_name(constraint));
        }
        text.extend((!advice.is_empty()).then(|| style.paragraph("", advice.trim_start())));
    }
    text
}
