//! The newspaper photographs.

use anyhow::Result;

use super::Report;
use crate::data::Data;
use crate::pictures::{Outcome, outcomes};

pub fn photos(data: &Data, report: &mut Report) -> Result<()> {
    let outcomes = outcomes(&Data(data.path("photos")), "puzzles.txt")?;
    report.share("`photos/`: all cells right", outcomes.iter().map(Outcome::is_right), 95.0);
    let silent = outcomes.iter().filter(|outcome| outcome.is_silently_wrong()).count();
    report.row("`photos/`: wrong without a warning", silent.to_string(), "0".into(), silent == 0);
    Ok(())
}
