use std::fs::File;
use std::io::Read;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::internal::{Distinct, Picture, Variant, list, read_pattern};
use ninefold::{Budget, CellSet, Difficulty, Generator, Puzzle, Symmetry, Technique};

use crate::input::VariantFlags;
use crate::making::{Grade, fresh_seed, symmetries};
use crate::output::{Progress, Reply, Status, Style, board, complain, note};
use crate::pipeline::{self, Threads};

#[derive(Args, Debug)]
#[command(mut_arg("rules", |rules| rules.help(rules_help()).long_help(None)))]
pub struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long = "count", value_name = "N", default_value_t = 1)]
    count: u64,
    /// How hard they are; any does not grade them [default: medium, or any with --needs, --givens or --pattern]
    #[arg(long, value_parser = Grade::parser(), ignore_case = true, conflicts_with = "rating")]
    level: Option<Grade>,
    /// A range of Sudoku Explainer ratings with both ends included, such as 7.0..7.5
    #[arg(long, value_name = "MIN..MAX", value_parser = rating_range)]
    rating: Option<RangeInclusive<Difficulty>>,
    /// A technique that the explained path uses, and without which easier ones cannot finish
    #[arg(long, value_name = "ID", value_parser = super::technique)]
    needs: Option<Technique>,
    /// How many givens they have: 30, or a range such as 28..32
    #[arg(long, value_name = "N", value_parser = givens_range)]
    givens: Option<RangeInclusive<usize>>,
    /// Where the givens stand: x for a given and . for a blank, as text or in a file
    #[arg(long, value_parser = pattern, conflicts_with = "givens")]
    pattern: Option<(usize, CellSet)>,
    /// Replace any puzzle that is an earlier one in disguise, or for variants the very same
    #[arg(long)]
    distinct: bool,
    /// The symmetry of the givens, cages and other clues
    #[arg(long, value_name = "KIND", default_value_t, value_parser = symmetries())]
    symmetry: Symmetry,
    /// Make the same puzzles as any other run with this seed and these options
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Leave out the first K puzzles of the seed, to split a job or go on with one
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    /// Give up on a puzzle after this many million units of work; 2000 take about a minute
    #[arg(long, value_name = "MILLIONS", default_value_t = Generator::DEFAULT_WORK / 1_000_000)]
    budget: u64,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    threads: Threads,
}

/// More rules can be made than can be added to a puzzle that is read.
fn rules_help() -> String {
    let names = Variant::drawn_rules().chain(Variant::all_rules().map(|(name, _)| name));
    format!("classic, {}; a comma combines them", list(names, "or"))
}

/// Reads `MIN..MAX`, or one value for both. An end that is left out is that of `widest`.
fn range<T: FromStr<Err: ToString> + PartialOrd>(
    text: &str,
    widest: [&str; 2],
) -> Result<RangeInclusive<T>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open: &str| {
        if text.is_empty() { open } else { text }.parse().map_err(|error: T::Err| error.to_string())
    };
    let range = end(least, widest[0])?..=end(most.trim_start_matches('='), widest[1])?;
    if range.is_empty() { Err("the lower end comes first".to_owned()) } else { Ok(range) }
}

fn rating_range(text: &str) -> Result<RangeInclusive<Difficulty>, String> {
    range(text, ["1.0", "12.0"])
}

fn givens_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, ["0", "256"]).map_err(|why| format!("{why}; write 30, or a range such as 28..32"))
}

/// The side of a pattern's grid and its cells, from a file or from the argument itself.
fn pattern(argument: &str) -> Result<(usize, CellSet), String> {
    /// Far more than any drawing of a 16×16 takes.
    const LONGEST: u64 = 1 << 16;
    let mut bytes = Vec::new();
    match File::open(argument).and_then(|file| file.take(LONGEST).read_to_end(&mut bytes)) {
        Ok(_) => read_pattern(&bytes),
        Err(error) => read_pattern(argument.as_bytes()).map_err(|why| {
            let is_name = argument.contains(|it: char| it.is_alphabetic() && !"xX".contains(it));
            if is_name { format!("as a file: {error}; as a pattern: {why}") } else { why }
        }),
    }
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
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let generator = self.generator(seed)?;
        generator.puzzles(0..0)?;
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
            indices.clone().zip(generator.puzzles(indices).unwrap_or_default())
        };
        pipeline::run(self.threads, next, work, |made| {
            let mut reply = Reply::default();
            let outcome = made.into_iter().try_for_each(|(index, puzzle)| {
                let puzzle = puzzle.map_err(|_| self.out_of_budget(seed, index))?;
                if written.admits(&puzzle)? {
                    if style.is_terminal {
                        reply.say(board::draw(style, &Picture::of_puzzle(&puzzle)));
                    }
                    reply.say(format!("{puzzle}\n"));
                    reply.puzzles += 1;
                }
                Ok::<(), String>(())
            });
            reply.say(if outcome.is_ok() { "" } else { "gave-up\n" });
            progress.deliver(&reply);
            if let Err(why) = outcome {
                progress.finish();
                complain(why);
                Status::Unhandled.exit();
            }
        });
    }

    fn out_of_budget(&self, seed: u64, index: u64) -> String {
        format!(
            "gave up on puzzle {} at the budget of {} million units of work: such puzzles are very rare, or do \
            not exist. Ask for less, or raise --budget and go on with --seed {seed} --skip {index}",
            index + 1,
            self.budget,
        )
    }

    fn generator(&self, seed: u64) -> Result<Generator> {
        let mut variant = self.variant.chosen();
        let mut generator = Generator::new(seed);
        if let Some((size, cells)) = self.pattern {
            let is_fit = self.variant.size.is_none_or(|named| named == size);
            ensure!(is_fit, "the pattern is {size}×{size}, but --size is {}", variant.size);
            (variant.size, generator) = (size, generator.pattern(cells));
        }
        let is_chosen = self.needs.is_some() || self.givens.is_some() || self.pattern.is_some();
        let usual = (!is_chosen).then(|| variant.usual_level());
        if let Some(level) = self.level.map_or(usual, |grade| grade.0) {
            generator = generator.level(level);
        }
        if let Some(range) = &self.rating {
            generator = generator.rating(range.clone());
        }
        if let Some(technique) = self.needs {
            generator = generator.needs(technique);
        }
        if let Some(range) = &self.givens {
            generator = generator.givens(range.clone());
        }
        let budget = Budget::new(self.budget.saturating_mul(1_000_000));
        Ok(generator.variant(variant.size, variant.rules).symmetry(self.symmetry).budget(budget))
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
