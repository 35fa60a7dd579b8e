use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;

use super::race::{Arena, Runner, heading, rounded, row};

/// Each set, and how many of its puzzles take the peers about a second.
const SETS: [(&str, usize); 6] = [
    ("easy", 500_000),
    ("random", 240_000),
    ("17-clue", 200_000),
    ("top1465", 50_000),
    ("hardest-11plus", 15_000),
    ("impossible", 4000),
];

pub fn solve(arena: &Arena) -> Result<()> {
    let peers = arena.peers("solve");
    let names = peers.iter().map(|peer| peer.name.as_str());
    heading(["µs a puzzle"].into_iter().chain(names).chain([
        "Ninefold",
        "Ninefold, one at a time",
        "Times the best peer",
    ]));
    for (set, least) in SETS {
        let name = format!("puzzles/{set}.txt");
        let (count, cases) = (arena.lay_out(&name, least, usize::MAX)?, arena.data.cases(&name)?);
        let one_at_a_time: Runner<'_> = Box::new(|| {
            let start = Instant::now();
            cases.iter().for_each(|case| _ = black_box(case.position.puzzle().solve()));
            Ok(start.elapsed().as_secs_f64() / cases.len() as f64)
        });
        let theirs = peers.iter().map(|peer| arena.theirs(peer, count));
        let times = arena.race(
            &theirs
                .chain([arena.ours("solve --threads 1 {in}", count), one_at_a_time])
                .collect::<Vec<_>>(),
        )?;
        row(&format!("`{set}.txt`"), &times[..peers.len()], &times[peers.len()..], 1e-6);
    }
    Ok(())
}

pub fn count(arena: &Arena) -> Result<()> {
    let count = arena.lay_out("puzzles/many-solutions.txt", 4000, usize::MAX)?;
    arena.heading("µs to count a puzzle", "count");
    arena.compare("`many-solutions.txt`", "count", "count --threads 1 {in}", count, 1e-6)
}

pub fn threads(arena: &Arena) -> Result<()> {
    heading(["µs a puzzle", "One thread", "Two threads", "Gain"]);
    for (set, least) in &SETS[..5] {
        let count = arena.lay_out(&format!("puzzles/{set}.txt"), least * 3, usize::MAX)?;
        let times =
            arena
                .race(&[1, 2].map(|threads| {
                    arena.ours(&format!("solve --threads {threads} {{in}}"), count)
                }))?;
        println!(
            "| `{set}.txt` | {} | {} | {:.2} |",
            rounded(times[0] * 1e6),
            rounded(times[1] * 1e6),
            times[0] / times[1]
        );
    }
    Ok(())
}
