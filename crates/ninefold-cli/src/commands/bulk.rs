//! What `solve` and `count` share: feeding the batch solver.

use std::borrow::Cow;
use std::io::Write;

use anyhow::{Context, Result};
use ninefold::internal::{Counted, Engine, Failure, has_marks};
use ninefold::{Puzzle, SolveError, Solver};

use crate::input::{Feed, Inputs, Item, Job, PlainLines};
use crate::output::{Progress, Reply, Status, each_job, located};
use crate::pipeline::Threads;

/// What is asked of each puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    Solution,
    /// The number of solutions, up to this limit.
    Count(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Bulk {
    pub question: Question,
    pub echo: bool,
}

impl Bulk {
    pub fn run(self, inputs: &Inputs, threads: Threads) -> Result<Status> {
        let engine = chosen_engine()?;
        Ok(each_job(inputs, threads, Feed::take_job, |solver: &mut Option<Solver>, job, reply| {
            let solver = solver.get_or_insert_with(|| {
                engine.map_or_else(Solver::new, Solver::with_engine).budget(Progress::budget())
            });
            match job {
                Job::Lines(lines) => self.answer_lines(solver, &lines, reply),
                Job::Items(items) => self.answer_items(solver, items, reply),
            }
        }))
    }

    fn answer_lines(self, solver: &mut Solver, lines: &PlainLines, reply: &mut Reply) {
        let limit = if let Question::Count(limit) = self.question { limit } else { 2 };
        let [unsolvable, multiple] =
            [SolveError::Unsolvable, SolveError::Multiple].map(Failure::from);
        reply.out.reserve(lines.text().len());
        solver.count_lines(lines.text(), lines.stride, limit, |line, Counted { count, values }| {
            if self.echo {
                reply.out.extend_from_slice(line);
                reply.out.push(b'\t');
            }
            let answer = match (self.question, count) {
                (Question::Solution, Some(1)) => {
                    // With a known length, it takes a few vector instructions.
                    let mut solution = [b'\n'; 82];
                    for (digit, value) in solution.iter_mut().zip(&values[..81]) {
                        *digit = b'0' + value;
                    }
                    reply.out.extend_from_slice(&solution);
                    Ok(())
                }
                (Question::Solution, Some(0)) => Err(Cow::Borrowed(&unsolvable)),
                (Question::Solution, Some(2..)) => Err(Cow::Borrowed(&multiple)),
                (Question::Count(_), Some(count)) => {
                    // Writing to memory cannot fail.
                    let _ = writeln!(reply.out, "{count}{}", plus(count, limit));
                    Ok(())
                }
                (_, None) => {
                    self.answer_slowly(line).map(|answer| reply.say(answer)).map_err(Cow::Owned)
                }
            };
            if let Err(failure) = answer {
                let _ = writeln!(reply.out, "{}", failure.error);
                reply.complain(located(
                    &lines.source,
                    lines.first_line + reply.puzzles,
                    &failure.message,
                ));
            }
            reply.puzzles += 1;
        });
    }

    fn answer_slowly(self, line: &[u8]) -> Result<String, Failure> {
        let puzzle: Puzzle = String::from_utf8_lossy(line).parse()?;
        self.answers(&mut Solver::new(), &[&puzzle]).into_iter().collect()
    }

    fn answers(self, solver: &mut Solver, puzzles: &[&Puzzle]) -> Vec<Result<String, Failure>> {
        let puzzles = puzzles.iter().copied();
        match self.question {
            Question::Solution => solver
                .solve_all(puzzles)
                .into_iter()
                .map(|solution| Ok(format!("{}\n", solution?)))
                .collect(),
            Question::Count(limit) => {
                let line = |count| format!("{count}{}\n", plus(count, limit));
                solver.count_all(puzzles, limit).into_iter().map(|count| Ok(line(count?))).collect()
            }
        }
    }

    fn answer_items(self, solver: &mut Solver, items: Vec<Item>, reply: &mut Reply) {
        let puzzles = items.iter().filter_map(|item| match item {
            Item::Record(entry) => entry.record.puzzle().ok(),
            Item::Failure(_) => None,
        });
        let mut answers = self.answers(solver, &puzzles.collect::<Vec<_>>()).into_iter();
        reply.answer_each(items, false, |entry, reply| {
            if self.echo {
                reply.say(format!("{}\t", entry.record.text()));
            }
            // "No solution" misleads where only a mark is missing, so that is worth the search.
            let is_marked = has_marks(entry.record.puzzle()?);
            let answer = answers.next().transpose().map_err(|failure| {
                if is_marked { failure.diagnosed(&entry.record) } else { failure }
            })?;
            reply.say(answer.unwrap_or_default());
            Ok(())
        });
    }
}

fn plus(count: u64, limit: u64) -> &'static str {
    if count == limit { "+" } else { "" }
}

/// The vector instructions that `NINEFOLD_SIMD` asks for, if it is set.
fn chosen_engine() -> Result<Option<Engine>> {
    let Some(name) = std::env::var_os("NINEFOLD_SIMD").filter(|name| !name.is_empty()) else {
        return Ok(None);
    };
    let names = || Engine::available().map(Engine::name).collect::<Vec<_>>().join(", ");
    let engine = Engine::available().find(|engine| name == engine.name());
    engine
        .map(Some)
        .with_context(|| format!("NINEFOLD_SIMD must be one of this CPU's: {}", names()))
}
