//! Agreement with the reference data. Nothing here is timed.

mod constraints;
mod formats;
mod logic;
mod photos;
mod rating;
mod solving;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;

use crate::data::Data;

type Suite = fn(&Data, &mut Report) -> Result<()>;

const SUITES: &[(&str, Suite)] = &[
    ("formats", formats::formats),
    ("solving", solving::solving),
    ("variants", solving::variants),
    ("constraints", constraints::constraints),
    ("large", constraints::large),
    ("techniques", logic::techniques),
    ("paths", logic::paths),
    ("explaining", logic::explaining),
    ("explaining-constraints", constraints::explaining),
    ("ratings", rating::ratings),
    ("photos", photos::photos),
];

#[derive(Args, Debug)]
pub struct Conformance {
    /// The reference folder
    data: PathBuf,
    /// Run only these suites
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(SUITES.iter().map(|(name, _)| name)))]
    suites: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Report {
    missed: usize,
}

impl Report {
    pub fn row(&mut self, what: &str, measured: String, target: String, is_met: bool) {
        self.missed += usize::from(!is_met);
        println!("| {what} | {measured} | {target} | {} |", if is_met { "met" } else { "MISSED" });
    }

    /// Reports how many of the outcomes are good, against a target in per cent.
    pub fn share(&mut self, what: &str, outcomes: impl IntoIterator<Item = bool>, target: f64) {
        let (good, all) = outcomes
            .into_iter()
            .fold((0, 0), |(good, all), is_good| (good + usize::from(is_good), all + 1_usize));
        let share = 100.0 * good as f64 / all as f64;
        self.row(
            what,
            format!("{good} of {all} ({share:.1}%)"),
            format!("{target}%"),
            share >= target,
        );
    }
}

impl Conformance {
    pub fn run(self) -> Result<ExitCode> {
        ensure!(self.data.is_dir(), "{} is not a folder", self.data.display());
        let (data, mut report) = (Data(self.data), Report::default());
        println!("| Check | Measured | Target | |\n| --- | --- | --- | --- |");
        for (name, suite) in SUITES {
            if self.suites.is_empty() || self.suites.iter().any(|wanted| wanted == name) {
                suite(&data, &mut report)?;
            }
        }
        Ok(if report.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
