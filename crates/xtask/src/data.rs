//! The reference folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ninefold::{Position, ReadOptions, Reader};

#[derive(Clone, Debug)]
pub struct Data(pub PathBuf);

/// A line of a data file: its puzzle, and its words.
#[derive(Clone, Debug)]
pub struct Case {
    pub position: Position,
    pub words: Vec<String>,
}

impl Data {
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    /// The lines of a file, less blank ones and comments.
    pub fn lines(&self, name: &str) -> Result<Vec<String>> {
        let bytes = std::fs::read(self.path(name))
            .with_context(|| format!("cannot read {}", self.path(name).display()))?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(text
            .lines()
            .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
            .map(str::to_owned)
            .collect())
    }

    pub fn cases(&self, name: &str) -> Result<Vec<Case>> {
        self.cases_with(name, ReadOptions::default())
    }

    /// The 9×9 puzzles of a file in `constraints`.
    pub fn nine_by_nines(&self, name: &str) -> Result<Vec<Position>> {
        let positions =
            self.cases(&format!("constraints/{name}"))?.into_iter().map(|it| it.position);
        Ok(positions.filter(|position| position.layout().size() == 9).collect())
    }

    pub fn cases_with(&self, name: &str, options: ReadOptions) -> Result<Vec<Case>> {
        let case = |line: &String| {
            let record =
                Reader::with_options(line.as_bytes(), options).next().context("no puzzle")??;
            anyhow::Ok(Case {
                position: record.position()?,
                words: line.split_whitespace().map(str::to_owned).collect(),
            })
        };
        self.lines(name)?
            .iter()
            .map(|line| case(line).with_context(|| format!("in {name}: {line}")))
            .collect()
    }
}

/// The value that `share` of the values do not exceed.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let index = ((sorted.len() as f64 * share).ceil() as usize).saturating_sub(1);
    sorted.get(index).copied().unwrap_or(f64::NAN)
}
