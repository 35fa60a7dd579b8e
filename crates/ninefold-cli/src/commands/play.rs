use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Args;
use ninefold::internal::{Game, SAMPLE_PUZZLE};

use crate::input::Reading;
use crate::output::{Problem, Status, complain};
use crate::plain;

#[derive(Args, Debug, Default)]
pub struct Play {
    /// A file, a puzzle's own text, or a link
    input: Option<OsString>,
    /// Play line by line, as without a terminal; suits screen readers
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Play {
    pub fn run(self) -> Result<Status> {
        if self.input.as_ref().is_some_and(|input| input == "-") {
            bail!("standard input carries the moves, so give the puzzle as a file or as text");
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
