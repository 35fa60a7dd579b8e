mod order;

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::internal::{
    BriefStep, Column, Distinct, Failure, Order, Picture, RowReport, StepReport,
};
use ninefold::{Budget, Generator, Puzzle};

use self::order::OrderFlags;
use crate::making::{fresh_seed, rules_help};
use crate::output::{Progress, Reply, Status, Style, board, complain, note};
use crate::pipeline::{self, Threads};

#[derive(Args, Debug)]
#[command(mut_arg("rules", |rules| rules.help(rules_help()).long_help(None)))]
#[command(mut_arg("size", |size| size.help("The side of the grid, from 4 to 16 [default: 9]")))]
pub struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long = "count", value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    order: OrderFlags,
    /// Replace any puzzle that is an earlier one in disguise, or for variants the very same
    #[arg(long)]
    distinct: bool,
    /// Make the same puzzles as any other run with this seed and these options
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Leave out the first K puzzles of the seed, to split a job or go on with one
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    /// Give up on a puzzle after this many million units of work; 2000 take about a minute
    #[arg(long, value_name = "MILLIONS", default_value_t = Generator::DEFAULT_WORK / 1_000_000)]
    budget: u64,
    /// Write one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Add these to each object
    #[arg(long, value_name = "PART,...", value_delimiter = ',', requires = "json")]
    #[arg(value_parser = PossibleValuesParser::new(Column::NAMES).try_map(Column::named))]
    with: Vec<Column>,
    /// Give each step as one string, without its proof and sentences
    #[arg(long, requires = "json")]
    brief: bool,
    #[command(flatten)]
    threads: Threads,
}

/// What has been written so far.
#[derive(Default)]
struct Written {
    count: u64,
    met: Option<Distinct>,
    repeats_in_a_row: u64,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        ensure!(!self.brief || self.with.contains(&Column::Steps), "--brief needs --with steps");
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let budget = Budget::new(self.budget.saturating_mul(1_000_000));
        let generator = Order::from(self.order.clone()).generator(seed)?.budget(budget);
        let after = |start: u64, count| {
            start.checked_add(count).context("--skip and -n together are too large")
        };
        let mut indices = self.skip..after(self.skip, self.count)?;
        if self.seed.is_none() {
            note(format_args!("seed: {seed}"));
        }
        let progress = Progress::new(true);
        progress.set_total(self.count);
        let mut written =
            Written { met: self.distinct.then(Distinct::default), ..Written::default() };
        // Each round makes up for the repeats of the last.
        while !indices.is_empty() {
            self.write(&generator, seed, indices.clone(), &mut written, &progress);
            indices = indices.end..after(indices.end, self.count - written.count)?;
        }
        progress.finish();
        Ok(Status::Handled)
    }

    /// Writes the puzzles with these indices, and ends the process at one that cannot be made.
    fn write(
        &self,
        generator: &Generator,
        seed: u64,
        mut left: Range<u64>,
        written: &mut Written,
        progress: &Progress,
    ) {
        let style = Style::detect();
        let next = |most: usize| {
            let start = left.start;
            left.start = start.saturating_add(most as u64).min(left.end);
            (start < left.start).then_some(start..left.start)
        };
        let work = |(): &mut (), indices: Range<u64>| {
            let made = indices.clone().zip(generator.puzzles(indices).unwrap_or_default());
            Vec::from_iter(made.map(|(index, puzzle)| {
                let puzzle = puzzle.map_err(|_| self.out_of_budget(seed, index))?;
                let text = self.text(style, &puzzle, (seed, index));
                Ok((puzzle, text.map_err(|why| format!("puzzle {}: {why}", index + 1))?))
            }))
        };
        pipeline::run(self.threads, next, work, |made| {
            let mut reply = Reply::default();
            let outcome = made.into_iter().try_for_each(|made: Result<_, String>| {
                let (puzzle, text) = made?;
                if written.admits(&puzzle)? {
                    reply.out.extend(text);
                    reply.puzzles += 1;
                }
                Ok::<(), String>(())
            });
            match &outcome {
                Err(why) if self.json => reply.say_json(Failure::gave_up(why)),
                Err(_) => reply.say("gave-up\n"),
                Ok(()) => {}
            }
            progress.deliver(&reply);
            if let Err(why) = outcome {
                progress.finish();
                complain(why);
                Status::Unhandled.exit();
            }
        });
    }

    /// What to write for the puzzle with this seed and index.
    fn text(&self, style: Style, puzzle: &Puzzle, place: (u64, u64)) -> Result<Vec<u8>, Failure> {
        let (columns, budget) = (&self.with, &Budget::default());
        let mut reply = Reply::default();
        if self.brief {
            reply.say_json(RowReport::<BriefStep>::of(puzzle, place, columns, budget)?);
        } else if self.json {
            reply.say_json(RowReport::<StepReport>::of(puzzle, place, columns, budget)?);
        } else {
            if style.is_terminal {
                reply.say(board::draw(style, &Picture::of_puzzle(puzzle)));
            }
            reply.say(format!("{puzzle}\n"));
        }
        Ok(reply.out)
    }

    fn out_of_budget(&self, seed: u64, index: u64) -> String {
        format!(
            "gave up on puzzle {} at the budget of {} million units of work: such puzzles are very rare, or do \
            not exist. Ask for less, or raise --budget and go on with --seed {seed} --skip {index}",
            index + 1,
            self.budget,
        )
    }
}

impl Written {
    /// After so many repeats in a row, the options are taken to have no further puzzle.
    const MOST_REPEATS: u64 = 2000;

    /// Whether a puzzle is to be written.
    fn admits(&mut self, puzzle: &Puzzle) -> Result<bool, String> {
        let is_new = self.met.as_mut().is_none_or(|met| met.is_new(puzzle));
        self.count += u64::from(is_new);
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        if self.repeats_in_a_row < Self::MOST_REPEATS {
            return Ok(is_new);
        }
        Err(format!(
            "gave up after {} repeats in a row: these options give hardly more than {} distinct puzzles",
            Self::MOST_REPEATS,
            self.count
        ))
    }
}
