use std::fs;
use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use ninefold::{Puzzle, Solver};

use super::race::{Arena, heading, row};

/// Whether a puzzle's line belongs to a set.
type Choice = fn(&str) -> bool;

/// Each set's file, a word on which of its puzzles are meant, and the test for those.
const SETS: [(&str, &str, Choice); 7] = [
    ("constraints/killer.jsonl", "", |_| true),
    ("constraints/setters.jsonl", "", |_| true),
    ("constraints/setters-hard.jsonl", "", |_| true),
    ("constraints/killer-hard.jsonl", ", `TAREK_ALL`", |line| line.contains("TAREK_ALL")),
    ("constraints/killer-hard.jsonl", ", the rest", |line| !line.contains("TAREK_ALL")),
    ("constraints/large.jsonl", "", |_| true),
    ("variants/16x16.txt", "", |_| true),
];

/// Peers get the lines of the file as their input. `puzzles.iss`, in the folder where they run, has the
/// same puzzles in Interactive Sudoku Solver's notation.
pub fn constraints(arena: &Arena) -> Result<()> {
    let peers = arena.peers("constraints");
    let names = peers.iter().map(|peer| peer.name.as_str());
    heading(["ms a set", "Puzzles", "Guesses"].into_iter().chain(names).chain([
        "Ninefold",
        "Ninefold, solving alone",
        "Its slowest puzzle",
        "Times the best peer",
    ]));
    for (set, part, is_chosen) in SETS {
        let (stem, _) = set.rsplit_once('.').unwrap_or_default();
        let both =
            arena.data.lines(set)?.into_iter().zip(arena.data.lines(&format!("{stem}.iss"))?);
        let (ours, theirs): (Vec<_>, Vec<_>) = both.filter(|(line, _)| is_chosen(line)).unzip();
        ensure!(!ours.is_empty(), "{set} has no puzzle");
        fs::write(arena.input(), ours.join("\n") + "\n")?;
        fs::write(arena.input().with_extension("iss"), theirs.join("\n") + "\n")?;

        let count = ours.len();
        let runners = peers.iter().map(|peer| arena.theirs(peer, count));
        let runners = runners.chain([arena.ours("solve --threads 1 {in}", count)]);
        let mut times = arena.race(&runners.collect::<Vec<_>>())?;
        times.iter_mut().for_each(|each| *each *= count as f64);

        let puzzles: Vec<Puzzle> =
            ours.iter().map(|line| line.parse()).collect::<Result<_, _>>()?;
        let (alone, guesses) = in_process(&puzzles, arena.rounds);
        times.extend([alone.iter().sum(), alone.iter().copied().fold(0.0, f64::max)]);
        let label = format!("`{set}`{part} | {count} | {guesses}");
        println!("{}", row(&label, &times[..peers.len()], &times[peers.len()..], 1e-3));
    }
    Ok(())
}

/// Each puzzle's best time, and the guesses of one round.
fn in_process(puzzles: &[Puzzle], rounds: usize) -> (Vec<f64>, u64) {
    let (mut best, mut solver) = (vec![f64::INFINITY; puzzles.len()], Solver::new());
    for _ in 0..rounds {
        solver = Solver::new();
        for (best, puzzle) in best.iter_mut().zip(puzzles) {
            let start = Instant::now();
            _ = black_box(solver.solve(puzzle));
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    (best, solver.guesses())
}
