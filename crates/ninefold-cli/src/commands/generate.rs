use std::ops::{Range, RangeInclusive};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::internal::{Picture, Variant, list};
use ninefold::{Budget, Difficulty, Generator, Symmetry, Technique};

use crate::input::VariantFlags;
use crate::making::{Grade, fresh_seed};
use crate::output::{Progress, Reply, Status, Style, board, complain, note};
use crate::pipeline::{self, Threads};

#[derive(Args, Debug)]
#[command(mut_arg("rules", |rules| rules.help(rules_help()).long_help(None)))]
pub struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long = "count", value_name = "N", default_value_t = 1)]
    count: u64,
    /// How hard they are; any does not grade them [default: medium, or any with --needs]
    #[arg(long, value_parser = Grade::parser(), ignore_case = true, conflicts_with = "rating")]
    level: Option<Grade>,
    /// A range of Sudoku Explainer ratings with both ends included, such as 7.0..7.5
    #[arg(long, value_name = "MIN..MAX", value_parser = rating_range)]
    rating: Option<RangeInclusive<Difficulty>>,
    /// A technique that the explained path uses, and without which easier ones cannot finish
    #[arg(long, value_name = "ID", value_parser = super::technique)]
    needs: Option<Technique>,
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

fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
        .try_map(|name| name.parse::<Symmetry>())
}

fn rating_range(text: &str) -> Result<RangeInclusive<Difficulty>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open: &str| {
        if text.is_empty() { open } else { text }.parse().map_err(|error| format!("{error}"))
    };
    let range = end(least, "1.0")?..=end(most.trim_start_matches('='), "12.0")?;
    if range.is_empty() {
        Err("the lower end comes first, as in 7.0..7.5".to_owned())
    } else {
        Ok(range)
    }
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let generator = self.generator(seed);
        generator.puzzles(0..0)?;
        let mut left = self.skip
            ..self.skip.checked_add(self.count).context("--skip and -n together are too large")?;
        if self.seed.is_none() {
            note(format_args!("seed: {seed}"));
        }

        let (style, progress) = (Style::detect(), Progress::new(true));
        progress.set_total(self.count);
        let next = |most: usize| {
            let start = left.start;
            left.start = start.saturating_add(most as u64).min(left.end);
            (start < left.start).then_some(start..left.start)
        };
        let work = |(): &mut (), indices: Range<u64>| {
            let mut reply = Reply::default();
            for (index, puzzle) in
                indices.clone().zip(generator.puzzles(indices).unwrap_or_default())
            {
                let Ok(puzzle) = puzzle else {
                    reply.say("gave-up\n");
                    return (reply, Some(index));
                };
                if style.is_terminal {
                    reply.say(board::draw(style, &Picture::of_puzzle(&puzzle)));
                }
                reply.say(format!("{puzzle}\n"));
                reply.puzzles += 1;
            }
            (reply, None)
        };
        pipeline::run(self.threads, next, work, |(reply, failed): (Reply, Option<u64>)| {
            progress.deliver(&reply);
            if let Some(index) = failed {
                progress.finish();
                complain(format_args!(
                    "gave up on puzzle {} at the budget of {} million units of work: such puzzles are very rare, or do \
                    not exist. Ask for less, or raise --budget and go on with --seed {seed} --skip {index}",
                    index + 1,
                    self.budget,
                ));
                Status::Unhandled.exit();
            }
        });
        progress.finish();
        Ok(Status::Handled)
    }

    fn generator(&self, seed: u64) -> Generator {
        let variant = self.variant.chosen();
        let usual = self.needs.is_none().then(|| variant.usual_level());
        let mut generator = Generator::new(seed).variant(variant.size, variant.rules);
        if let Some(level) = self.level.map_or(usual, |grade| grade.0) {
            generator = generator.level(level);
        }
        if let Some(range) = &self.rating {
            generator = generator.rating(range.clone());
        }
        if let Some(technique) = self.needs {
            generator = generator.needs(technique);
        }
        generator.symmetry(self.symmetry).budget(Budget::new(self.budget.saturating_mul(1_000_000)))
    }
}
