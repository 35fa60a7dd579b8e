//! Timings. Whole processes are run in turn, several times over, and each one's best time counts.

mod constraints;
mod logic;
mod making;
mod race;
mod solving;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use self::race::{Arena, Peer};
use crate::data::Data;

type Suite = fn(&Arena) -> Result<()>;

const SUITES: &[(&str, Suite)] = &[
    ("solve", solving::solve),
    ("houses", solving::houses),
    ("count", solving::count),
    ("threads", solving::threads),
    ("constraints", constraints::constraints),
    ("explain", logic::explain),
    ("hint", logic::hint),
    ("hard-hints", logic::hard_hints),
    ("hardest", logic::hardest),
    ("explain-constraints", logic::constraints),
    ("explain-hard-constraints", logic::hard_constraints),
    ("rate", making::rate),
    ("generate", making::generate),
    ("compose", making::compose),
];

#[derive(Args, Debug)]
pub struct Bench {
    /// The reference folder
    data: PathBuf,
    /// Run only these suites
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(SUITES.iter().map(|(name, _)| name)))]
    suites: Vec<String>,
    /// A program to compare with, as SUITE:NAME=COMMAND. It gets the puzzles on standard input,
    /// or in the file that {in} stands for; {out} stands for a file to write, {n} for a count.
    #[arg(long = "peer", value_name = "SUITE:NAME=COMMAND")]
    peers: Vec<Peer>,
    /// An earlier build of the command, to race with the same arguments
    #[arg(long, value_name = "PATH")]
    earlier: Option<PathBuf>,
    /// How many times each program runs
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let arena = Arena {
            data: Data(self.data),
            ninefold: crate::binary::build()?,
            earlier: self.earlier.map(std::path::absolute).transpose()?,
            peers: self.peers,
            rounds: self.rounds,
            scratch: tempfile::tempdir()?,
        };
        for (name, suite) in SUITES {
            if self.suites.is_empty() || self.suites.iter().any(|wanted| wanted == name) {
                suite(&arena)?;
                println!();
            }
        }
        Ok(())
    }
}
