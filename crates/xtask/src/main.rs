//! The commands that measure Ninefold against reference data and against other programs.

mod bench;
mod binary;
mod conformance;
mod data;
mod pictures;

use std::process::ExitCode;

use clap::Parser;

#[derive(Debug, Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Report agreement with each reference data set; fails if a target is missed
    Conformance(conformance::Conformance),
    /// Time Ninefold and the given peers in one interleaved run
    Bench(bench::Bench),
    /// Count how many of a folder's labelled pictures are read rightly
    Pictures(pictures::Pictures),
}

fn main() -> anyhow::Result<ExitCode> {
    match Task::parse() {
        Task::Conformance(task) => task.run(),
        Task::Bench(task) => task.run().map(|()| ExitCode::SUCCESS),
        Task::Pictures(task) => task.run().map(|()| ExitCode::SUCCESS),
    }
}
