use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Args;
use ninefold::internal::{Game, SAMPLE_PUZZLE};

use crate::input::Reading;
use crate::making::{Grade, fresh_seed, generator};
use crate::output::{Problem, Status, complain, note};
use crate::plain;

#[derive(Args, Debug, Default)]
pub struct Play {
    /// A file, a puzzle's own text, or a link
    input: Option<OsString>,
    /// Play line by line, as without a terminal; suits screen readers
    #[arg(long)]
    plain: bool,
    /// Start a fresh puzzle of this level
    #[arg(long, value_parser = Grade::parser(), conflicts_with = "input")]
    level: Option<Grade>,
    /// Start the fresh puzzle that `generate` makes first with this seed
    #[arg(long, value_name = "N", conflicts_with = "input")]
    seed: Option<u64>,
    #[command(flatten)]
    reading: Reading,
}

impl Play {
    pub fn run(self) -> Result<Status> {
        if self.input.as_ref().is_some_and(|input| input == "-") {
            bail!("standard input carries the moves, so give the puzzle as a file or as text");
        }
        let variant = self.reading.variant;
        let is_fresh = self.level.is_some()
            || self.seed.is_some()
            || variant.size.is_some()
            || variant.rules.is_some();
        if self.input.is_none() && is_fresh {
            let grade = self.level.unwrap_or_else(|| Grade::default_for(variant));
            let seed = self.seed.unwrap_or_else(fresh_seed);
            let puzzle = generator(seed, variant, grade).puzzle(0)?;
            if self.seed.is_none() {
                note(format_args!("seed: {seed}"));
            }
            return plain::play(Game::new(puzzle)?).map(|()| Status::Handled);
        }
        let entry = self.reading.first(Some(self.input.unwrap_or(SAMPLE_PUZZLE.into())))?;
        let start =
            || -> Result<Game, Problem> { Ok(Game::from_position(&entry.record.position()?)?) };
        match start() {
            Ok(game) => plain::play(game).map(|()| Status::Handled),
            Err(problem) => {
                complain(problem.at(&entry.source, entry.record.line()));
                Ok(Status::Unhandled)
            }
        }
    }
}
