use clap::Args;
use ninefold::internal::{Failure, MinimizeReport, Picture, cells_lacking, counted};
use ninefold::{Solver, Symmetry};

use crate::input::{Entry, Inputs};
use crate::making::symmetries;
use crate::output::{Progress, Reply, Status, Style, board, each_entry};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Minimize {
    #[command(flatten)]
    inputs: Inputs,
    /// Keep this symmetry, by removing a given only together with its images
    #[arg(long, value_name = "KIND", default_value_t = Symmetry::None, value_parser = symmetries())]
    symmetry: Symmetry,
    /// Write one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Minimize {
    pub fn run(self) -> Status {
        let style = Style::detect();
        each_entry(&self.inputs, self.threads, self.json, |entry, reply| {
            self.answer(style, entry, reply).map_err(|failure| failure.diagnosed(&entry.record))
        })
    }

    fn answer(&self, style: Style, entry: &Entry, reply: &mut Reply) -> Result<(), Failure> {
        let (puzzle, symmetry) = (entry.record.puzzle()?, self.symmetry);
        let least = Solver::new().budget(Progress::budget()).minimize(puzzle, symmetry)?;
        if let Some(cell) = cells_lacking(symmetry, puzzle.givens(), puzzle.layout().size()).first()
        {
            let why = format!("the givens have no {symmetry} symmetry to keep, as {cell} is blank");
            reply.remark(entry, why);
        }
        if self.json {
            reply.report(entry, MinimizeReport::new(puzzle, &least));
            return Ok(());
        }
        if style.is_terminal {
            let (left, gone) = (least.givens().len(), puzzle.givens() - least.givens());
            reply.say(board::draw(style, &Picture::of_puzzle(&least)));
            reply.say(format!("{} removed, and {left} left.\n", counted(gone.len(), "given")));
        }
        reply.say(format!("{least}\n"));
        Ok(())
    }
}
