use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::data::{Data, quantile};

#[derive(Clone, Debug)]
pub struct Peer {
    suite: String,
    pub name: String,
    command: Vec<String>,
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts =
            text.split_once(':').and_then(|(suite, rest)| Some((suite, rest.split_once('=')?)));
        let (suite, (name, command)) = parts
            .filter(|(_, (_, command))| !command.trim().is_empty())
            .ok_or("expected SUITE:NAME=COMMAND")?;
        Ok(Self {
            suite: suite.to_owned(),
            name: name.to_owned(),
            command: command.split_whitespace().map(str::to_owned).collect(),
        })
    }
}

#[derive(Debug)]
pub struct Arena {
    pub data: Data,
    pub ninefold: PathBuf,
    pub earlier: Option<PathBuf>,
    pub peers: Vec<Peer>,
    pub rounds: usize,
    pub scratch: TempDir,
}

/// Something to time, which tells its seconds for each puzzle.
pub type Runner<'a> = Box<dyn Fn() -> Result<f64> + 'a>;

impl Arena {
    pub fn peers(&self, suite: &str) -> Vec<&Peer> {
        self.peers.iter().filter(|peer| peer.suite == suite).collect()
    }

    /// Writes the bare puzzles of a data file, the first `most` at most, over and over until there
    /// are `least`. Returns how many were written.
    pub fn lay_out(&self, name: &str, least: usize, most: usize) -> Result<usize> {
        let lines = self.data.lines(name)?;
        let puzzles: Vec<&str> =
            lines.iter().take(most).filter_map(|line| line.get(..81)).collect();
        ensure!(!puzzles.is_empty(), "{name} has no puzzle");
        let copies = least.div_ceil(puzzles.len()).max(1);
        fs::write(self.input(), (puzzles.join("\n") + "\n").repeat(copies))?;
        Ok(copies * puzzles.len())
    }

    pub fn input(&self) -> PathBuf {
        self.scratch.path().join("puzzles.txt")
    }

    /// Ninefold with these arguments, for `count` puzzles.
    pub fn ours(&self, arguments: &str, count: usize) -> Runner<'_> {
        self.command(&self.ninefold, arguments, count)
    }

    fn command(&self, program: &Path, arguments: &str, count: usize) -> Runner<'_> {
        let program = program.to_string_lossy().into_owned();
        let command: Vec<String> =
            [program].into_iter().chain(arguments.split(' ').map(str::to_owned)).collect();
        Box::new(move || self.time(&command, count))
    }

    pub fn theirs<'a>(&'a self, peer: &'a Peer, count: usize) -> Runner<'a> {
        Box::new(move || self.time(&peer.command, count))
    }

    fn time(&self, command: &[String], count: usize) -> Result<f64> {
        let [out, log] = ["out.txt", "stdout.txt"].map(|name| self.scratch.path().join(name));
        // Freeing the last run's output is not this run's work.
        let _ = (fs::remove_file(&out), fs::remove_file(&log));
        let fill = |word: &String| {
            word.replace("{in}", &self.input().to_string_lossy())
                .replace("{out}", &out.to_string_lossy())
                .replace("{n}", &count.to_string())
        };
        let mut process = Command::new(&command[0]);
        process.args(command[1..].iter().map(fill)).current_dir(&self.scratch);
        process
            .stdin(File::open(self.input()).map_or(Stdio::null(), Stdio::from))
            .stdout(File::create(log)?)
            .stderr(Stdio::null());
        let start = Instant::now();
        let status = process.status().with_context(|| format!("cannot run {}", command[0]))?;
        let seconds = start.elapsed().as_secs_f64();
        // Status 1 only says that some puzzle had no single solution.
        ensure!(matches!(status.code(), Some(0 | 1)), "{} ended with {status}", command[0]);
        Ok(seconds / count as f64)
    }

    /// Starts a table for [`Arena::compare`].
    pub fn heading(&self, title: &str, suite: &str, others: &[&str]) {
        let peers = self.peers(suite).into_iter().map(|peer| peer.name.as_str());
        let ours = ["Ninefold"].iter().chain(others).copied();
        let earlier = self.earlier.iter().flat_map(|_| ["Earlier", "Times the earlier"]);
        heading(
            [title]
                .into_iter()
                .chain(peers)
                .chain(ours)
                .chain(["Times the best peer"])
                .chain(earlier),
        );
    }

    /// Races a suite's peers and any `others` against Ninefold with these arguments, and prints the
    /// row.
    pub fn compare<'a>(
        &'a self,
        label: &str,
        suite: &str,
        (arguments, count): (&str, usize),
        others: Vec<Runner<'a>>,
        unit: f64,
    ) -> Result<()> {
        let peers = self.peers(suite);
        let theirs = peers.iter().map(|peer| self.theirs(peer, count));
        let earlier = self.earlier.iter().map(|program| self.command(program, arguments, count));
        let runners = theirs.chain([self.ours(arguments, count)]).chain(others).chain(earlier);
        let mut times = self.race(&runners.collect::<Vec<_>>())?;
        let earlier = times.pop_if(|_| self.earlier.is_some());
        let (theirs, ours) = times.split_at(peers.len());
        let gain =
            earlier.map(|time| format!(" {} | {:.2} |", rounded(time / unit), time / ours[0]));
        println!("{}{}", row(label, theirs, ours, unit), gain.unwrap_or_default());
        Ok(())
    }

    /// Each runner's best time, from rounds in which they take turns.
    pub fn race(&self, runners: &[Runner<'_>]) -> Result<Vec<f64>> {
        let mut best = vec![f64::INFINITY; runners.len()];
        for _ in 0..self.rounds {
            for (best, runner) in best.iter_mut().zip(runners) {
                *best = best.min(runner()?);
            }
        }
        Ok(best)
    }
}

pub fn heading(columns: impl IntoIterator<Item = impl AsRef<str>>) {
    let columns: Vec<String> =
        columns.into_iter().map(|column| column.as_ref().to_owned()).collect();
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

/// A number to three significant digits.
pub fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}

/// A row of times in the given unit, then how many times faster ours is than the best peer's.
pub fn row(label: &str, peers: &[f64], ours: &[f64], unit: f64) -> String {
    let times = peers.iter().chain(ours).map(|seconds| rounded(seconds / unit));
    let ratio = peers
        .iter()
        .copied()
        .reduce(f64::min)
        .zip(ours.first())
        .map_or("–".to_owned(), |(best, ours)| format!("{:.1}", best / ours));
    format!("| {label} | {} | {ratio} |", times.collect::<Vec<_>>().join(" | "))
}

/// A row with the number of timings, their median, their 99th percentile and the slowest.
pub fn spread(label: &str, seconds: &[f64], unit: f64) {
    let [median, most, all] =
        [0.5, 0.99, 1.0].map(|share| rounded(quantile(seconds, share) / unit));
    println!("| {label} | {} | {median} | {most} | {all} |", seconds.len());
}
