use clap::Args;
use ninefold::CellSet;

use crate::input::Inputs;
use crate::output::steps::Teller;
use crate::output::{Status, Style, board, each_entry};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,
    /// Put the input record and a tab before each result
    #[arg(long)]
    echo: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    pub fn run(self) -> Status {
        let style = Style::detect();
        let is_drawn = style.is_terminal && !self.echo;
        each_entry(&self.inputs, self.threads, false, |entry, reply| {
            if self.echo {
                reply.say(format!("{}\t", entry.record.text()));
            } else if is_drawn {
                reply.say(Teller { style, in_full: false }.heading(entry));
            }
            let puzzle = entry.record.puzzle()?;
            let solution = puzzle.solve()?;
            if is_drawn {
                reply.say(board::digits(
                    style,
                    puzzle,
                    |cell| solution.digit(cell),
                    CellSet::EMPTY,
                ));
            } else {
                reply.say(format!("{solution}\n"));
            }
            Ok(())
        })
    }
}
