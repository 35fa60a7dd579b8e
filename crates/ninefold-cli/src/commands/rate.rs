use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use clap::Args;
use ninefold::internal::RateReport;
use ninefold::{Difficulty, Explainer, Explanation, Level, Rater, Technique};

use crate::input::Inputs;
use crate::output::{Status, Style, each_entry, print};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Rate {
    #[command(flatten)]
    inputs: Inputs,
    /// Write one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Also name the hardest technique that `explain` uses, which takes longer
    #[arg(long)]
    explained: bool,
    #[command(flatten)]
    threads: Threads,
}

/// How many puzzles have each level and ER.
type Counts = BTreeMap<(Level, Difficulty), usize>;

thread_local! {
    static RATER: RefCell<Rater> = RefCell::default();
}

impl Rate {
    pub fn run(self) -> Result<Status> {
        let (style, counts) = (Style::detect(), Mutex::new(Counts::new()));
        let status = each_entry(&self.inputs, self.threads, self.json, |entry, reply| {
            let puzzle = entry.record.puzzle()?;
            let rating = RATER.with_borrow_mut(|rater| rater.rate(puzzle))?;
            let explain = || Explainer::new().explain(&puzzle.clone().into());
            let (level, path) = (rating.level(), self.explained.then(explain).transpose()?);
            *counts
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry((level, rating.er()))
                .or_default() += 1;
            let steps = path.as_ref().map_or(&[][..], Explanation::steps);
            let report = || RateReport::named(puzzle, rating, steps);
            if self.json {
                reply.report(entry, report());
                return Ok(());
            }
            reply.say(format!("{puzzle} {rating} {level} {}", id(rating.technique())));
            if self.explained {
                reply.say(format!(" {}", id(report().explained)));
            }
            reply.say("\n");
            if style.is_terminal {
                reply.say(hardest_steps(style, report()));
            }
            Ok(())
        });
        let counts = counts.into_inner().unwrap_or_else(PoisonError::into_inner);
        if style.is_terminal && !self.json && counts.values().sum::<usize>() > 1 {
            print(histogram(style, &counts))?;
        }
        Ok(status)
    }
}

fn id(technique: Option<Technique>) -> &'static str {
    technique.map_or("none", Technique::id)
}

/// Says whose path each name is from.
fn hardest_steps(style: Style, RateReport { se_name, explained, .. }: RateReport) -> String {
    let theirs = se_name.map(|name| format!("Sudoku Explainer's hardest step: {name}"));
    let ours = explained.map(|it| format!("The hardest in `ninefold explain`: {}", it.name()));
    theirs.into_iter().chain(ours).map(|line| style.paragraph("  ", &style.dim(line))).collect()
}

fn histogram(style: Style, counts: &Counts) -> String {
    const WIDEST: usize = 40;
    let total: usize = counts.values().sum();
    let of = |level: Level| counts.iter().filter(move |((its, _), _)| *its == level);
    let count = |level: Level| of(level).map(|(_, count)| count).sum::<usize>();
    let most = Level::ALL.iter().map(|&level| count(level)).max().unwrap_or(1);
    let row = |&level: &Level| {
        let mut ratings = of(level).map(|((_, er), _)| er);
        let range = match (ratings.next(), ratings.next_back()) {
            (Some(lowest), Some(highest)) => format!("{lowest}–{highest}"),
            (only, _) => only.map(ToString::to_string).unwrap_or_default(),
        };
        let (share, bar) = (
            100.0 * count(level) as f64 / total as f64,
            "█".repeat((count(level) * WIDEST).div_ceil(most)),
        );
        format!(
            "{level:<8} {} {:>8} {share:>5.1}% {bar}\n",
            style.dim(format_args!("{range:>9}")),
            count(level)
        )
    };
    format!(
        "\n{}\n{}",
        style.bold(format_args!("{total} puzzles by level")),
        Level::ALL.iter().map(row).collect::<String>()
    )
}
