use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use ninefold::internal::{
    BriefStep, ExplainReport, Failure, Picture, StepReport, Variant, counted, rounds,
};
use ninefold::{CellSet, Explanation, Family, Position, Step};

use super::{Reasoning, Unfinished};
use crate::input::{Entry, Inputs, Item};
use crate::output::prose::Prose;
use crate::output::{Destination, Reply, Status, board, each_entry, gather, html, numerals, print};
use crate::pipeline::Threads;
use crate::workbook::{WalkThrough, require_showable};

#[derive(Args, Debug)]
pub struct Explain {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    reasoning: Reasoning,
    #[command(flatten)]
    unfinished: Unfinished,
    /// Also show each empty cell's can't-be list
    #[arg(long)]
    cant_be: bool,
    /// Reveal a few digits at a time, and ask before going on
    #[arg(long, conflicts_with = "json")]
    rounds: bool,
    /// Write an illustrated walk-through to this .html or .xlsx file
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["json", "rounds"])]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        let prose = self.reasoning.prose();
        if let Some(path) = &self.output {
            return match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("html" | "htm") => self.write_page(path),
                Some("xlsx") => self.write_workbook(path),
                _ => bail!("{} must end in .html or .xlsx", path.display()),
            };
        }
        if self.rounds {
            return self.in_rounds(prose);
        }
        Ok(each_entry(&self.inputs, self.threads, self.reasoning.json, |entry, reply| {
            if !self.reasoning.json {
                reply.say(prose.heading(entry));
            }
            let explanation = self.explain(entry, reply)?;
            if self.reasoning.brief {
                reply.report(entry, ExplainReport::<BriefStep>::new(&explanation, self.cant_be));
            } else if self.reasoning.json {
                reply.report(entry, ExplainReport::<StepReport>::new(&explanation, self.cant_be));
            } else {
                let steps: Vec<(Position, &Step)> = explanation.walk().collect();
                reply.say(prose.rule_text(entry) + &self.opening(prose, &explanation));
                reply.say(self.tell(prose, &explanation, 0, &steps));
                reply.say(self.closing(prose, &explanation));
            }
            Ok(())
        }))
    }

    fn write_page(&self, path: &Path) -> Result<Status> {
        let (mut page, mut notes, mut written) =
            (Destination::open(Some(path))?, Reply::default(), 0);
        page.write(html::opening().as_bytes())?;
        for item in self.inputs.feed() {
            match item {
                Item::Record(entry) => match self.explain(&entry, &mut notes) {
                    Ok(explanation) => {
                        written += 1;
                        let untitled = if entry.is_one_of_many {
                            format!("Puzzle {written}")
                        } else {
                            "A Sudoku, step by step".to_owned()
                        };
                        page.write(
                            html::walk_through(
                                entry.record.title().unwrap_or(&untitled),
                                entry.record.details(),
                                &explanation,
                            )
                            .as_bytes(),
                        )?;
                    }
                    Err(failure) => notes.refuse(&entry, &failure.about(&entry.record), false),
                },
                Item::Failure(message) => notes.fail(message),
            }
        }
        notes.deliver()?;
        if written > 0 && notes.status != Status::Failed {
            page.write(html::CLOSING.as_bytes())?;
            page.commit()?;
        } else {
            page.abandon();
        }
        Ok(notes.status)
    }

    fn write_workbook(&self, path: &Path) -> Result<Status> {
        let file = Destination::open(Some(path))?;
        let (all, status) =
            gather(&self.inputs, self.threads, WalkThrough::MOST_IN_A_BOOK, |entry| {
                require_showable(entry.record.puzzle()?.layout())?;
                Ok(WalkThrough {
                    explanation: self.explanation(entry)?,
                    solution: entry.record.puzzle()?.solve().ok(),
                    title: entry.record.title().map(str::to_owned),
                })
            });
        if all.is_empty() || status == Status::Failed {
            file.abandon();
            return Ok(status);
        }
        file.write_whole(&WalkThrough::to_bytes(&all, self.reasoning.full)?)?;
        let has_stalled = all.iter().any(|each| self.has_stalled(&each.explanation));
        Ok(if has_stalled { Status::Unhandled } else { status })
    }

    fn explanation(&self, Entry { record, .. }: &Entry) -> Result<Explanation, Failure> {
        let explain =
            || Ok(self.unfinished.explainer(&self.reasoning).explain(&record.position()?)?);
        explain().map_err(|failure: Failure| failure.diagnosed(record))
    }

    fn explain(&self, entry: &Entry, reply: &mut Reply) -> Result<Explanation, Failure> {
        let explanation = self.explanation(entry)?;
        if self.has_stalled(&explanation) {
            reply.status = reply.status.max(Status::Unhandled);
        }
        Ok(explanation)
    }

    fn has_stalled(&self, explanation: &Explanation) -> bool {
        !explanation.is_solved() && !self.unfinished.is_allowed
    }

    fn opening(&self, prose: Prose, explanation: &Explanation) -> String {
        let lists = if self.cant_be {
            prose.cant_be_lists(explanation.start(), &[])
        } else {
            String::new()
        };
        // Sums and bounds are told in numbers.
        let layout = explanation.start().layout();
        let key = numerals::key(layout.size()).filter(|_| Variant::of(layout).has_constraints());
        let key = key.map(|key| key + "\n\n").unwrap_or_default();
        let board = board::draw(prose.style, &Picture::of_digits(explanation.start()));
        format!("{board}\n{key}{lists}")
    }

    /// Tells the steps that follow the first `before`.
    fn tell(
        &self,
        prose: Prose,
        explanation: &Explanation,
        before: usize,
        steps: &[(Position, &Step)],
    ) -> String {
        if !self.cant_be {
            return prose.steps(before + 1, steps);
        }
        // After each step, the lists of the cells that it is about.
        let with_lists = |(offset, (position, step)): (usize, &(Position, &Step))| {
            let taken = &explanation.steps()[..=before + offset];
            let mut after = position.clone();
            step.removals().iter().for_each(|&removed| after.eliminate(removed));
            // A placement follows from its own cell's list only if that leaves one digit.
            let listed =
                step.placements().iter().filter(|placed| after.candidates(placed.cell).len() == 1);
            let cells: CellSet =
                listed.chain(step.removals()).map(|changed| changed.cell).collect();
            let lists: String =
                cells.iter().map(|cell| prose.cant_be("       ", &after, cell, taken)).collect();
            prose.steps(taken.len(), &steps[offset..=offset]) + &lists
        };
        steps.iter().enumerate().map(with_lists).collect()
    }

    fn closing(&self, prose: Prose, explanation: &Explanation) -> String {
        let (style, end, steps) = (prose.style, explanation.end(), explanation.steps());
        if explanation.is_solved() {
            let others =
                steps.iter().filter(|step| step.technique().family() != Family::Singles).count();
            let kinds = if others == 0 {
                "all singles".to_owned()
            } else {
                format!("{others} of them other than singles")
            };
            let drawn = board::draw(style, &Picture::of_digits(end));
            return format!("\n{drawn}Solved in {}, {kinds}.\n", counted(steps.len(), "step"));
        }
        let onward = match self.unfinished.is_allowed {
            true => "To see which digits some solution has, use check --candidates.",
            false => "Going on would take a guess.",
        };
        let stuck = format!(
            "The techniques allowed run out here, with {} still empty. {onward} These are the candidates left:",
            counted(end.empty_cells().len(), "cell"),
        );
        let lists = if self.cant_be { prose.cant_be_lists(end, steps) } else { String::new() };
        format!(
            "\n{}{}{lists}",
            style.paragraph("", &stuck),
            board::draw(style, &Picture::of_candidates(end))
        )
    }

    fn in_rounds(&self, prose: Prose) -> Result<Status> {
        let mut status = Status::Handled;
        let mut answers = self.answers();
        for item in self.inputs.feed() {
            let mut reply = Reply::default();
            let mut goes_on = true;
            match item {
                Item::Record(entry) => match self.explain(&entry, &mut reply) {
                    Ok(explanation) => {
                        print(prose.heading(&entry) + &prose.rule_text(&entry))?;
                        goes_on = self.reveal(prose, &explanation, &mut answers)?;
                    }
                    Err(failure) => reply.refuse(&entry, &failure.about(&entry.record), false),
                },
                Item::Failure(message) => reply.fail(message),
            }
            reply.deliver()?;
            status = status.max(reply.status);
            if !goes_on {
                break;
            }
        }
        Ok(status)
    }

    /// Where the answers to "go on?" come from: the terminal, if standard input has the puzzle.
    fn answers(&self) -> Box<dyn BufRead> {
        if !self.inputs.reads_standard_input() {
            return Box::new(io::stdin().lock());
        }
        match File::open(if cfg!(windows) { "CONIN$" } else { "/dev/tty" }) {
            Ok(terminal) => Box::new(BufReader::new(terminal)),
            Err(_) => Box::new(io::empty()),
        }
    }

    /// Returns whether the reader stayed to the end.
    fn reveal(
        &self,
        prose: Prose,
        explanation: &Explanation,
        answers: &mut dyn BufRead,
    ) -> Result<bool> {
        let steps: Vec<(Position, &Step)> = explanation.walk().collect();
        print(self.opening(prose, explanation))?;
        for (index, round) in rounds(explanation.steps()).into_iter().enumerate() {
            print(format!("{}\n", prose.style.bold(format_args!("Round {}", index + 1))))?;
            print(self.tell(prose, explanation, round.start, &steps[round.clone()]))?;
            let Some((after, _)) = steps.get(round.end) else { break };
            let placed = steps[round.start].0.empty_cells() - after.empty_cells();
            let left = counted(after.empty_cells().len(), "cell");
            print(format!(
                "\n{}{left} to go. Go on? [Y/n] ",
                board::draw_stressed(prose.style, Picture::of_digits(after), placed)
            ))?;
            let mut answer = Vec::new();
            let has_ended = answers.read_until(b'\n', &mut answer)? == 0;
            if has_ended || answer.trim_ascii().first().is_some_and(|first| b"nNqQ".contains(first))
            {
                print("\nThe rest is yours.\n")?;
                return Ok(false);
            }
            print("\n")?;
        }
        print(self.closing(prose, explanation)).map(|()| true)
    }
}
