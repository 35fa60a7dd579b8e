use std::io::{self, Read};

use ninefold::{Candidate, Position, Puzzle, ReadError, Reader, Record};
use proptest::test_runner::{Config, RngSeed};

pub const A: &str =
    ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8";

/// The same cases on every run, and no files left behind. `NINEFOLD_FUZZ=N` gives N times as many
/// others.
pub fn seeded(cases: u32) -> Config {
    let times = std::env::var("NINEFOLD_FUZZ").map_or(1, |times| times.parse().unwrap());
    let rng_seed = RngSeed::Fixed(8 + u64::from(times));
    Config { cases: cases * times, rng_seed, failure_persistence: None, ..Config::default() }
}

/// A source that gives at most this many bytes at a time.
pub struct Pieces<'a>(pub &'a [u8], pub usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

/// All that a caller can learn from a record, or the message that stands in for it.
pub type Outcome = Result<(usize, Position, Option<String>), String>;

pub fn outcomes(source: impl Read) -> Vec<Outcome> {
    let outcome = |record: Result<Record, ReadError>| {
        let record = record?;
        Ok((record.line(), record.position()?, record.title().map(str::to_owned)))
    };
    let message = |error: ReadError| error.to_string();
    Reader::new(source).map(|record| outcome(record).map_err(message)).collect()
}

pub fn clues(puzzle: &Puzzle) -> impl Iterator<Item = Candidate> {
    puzzle.givens().iter().map(|cell| Candidate::new(cell, puzzle.given(cell).unwrap()))
}

/// The one record of a text.
pub fn record(text: &str) -> Record {
    let mut records: Vec<Record> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}
