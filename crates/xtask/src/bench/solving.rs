use std::fs;
use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use ninefold::{Generator, Rules, Symmetry};

use super::race::{Arena, Runner, heading, rounded};

/// Each set, and how many of its puzzles make the start of a process count for little.
const SETS: [(&str, usize); 6] = [
    ("easy", 500_000),
    ("random", 240_000),
    ("17-clue", 200_000),
    ("top1465", 50_000),
    ("hardest-11plus", 15_000),
    ("impossible", 40_000),
];

const SOLVE: &str = "solve --threads 1 {in}";

pub fn solve(arena: &Arena) -> Result<()> {
    arena.heading("µs a puzzle", "solve", &["One at a time"]);
    for (set, least) in SETS {
        let name = format!("puzzles/{set}.txt");
        let (count, cases) = (arena.lay_out(&name, least, usize::MAX)?, arena.data.cases(&name)?);
        let one_at_a_time: Runner<'_> = Box::new(|| {
            let start = Instant::now();
            let puzzles = cases.iter().cycle().take(count).map(|case| case.position.puzzle());
            puzzles.for_each(|puzzle| _ = black_box(puzzle.solve()));
            Ok(start.elapsed().as_secs_f64() / count as f64)
        });
        arena.compare(
            &format!("`{set}.txt`"),
            "solve",
            (SOLVE, count),
            vec![one_at_a_time],
            1e-6,
        )?;
    }
    Ok(())
}

/// Random minimal puzzles. Each jigsaw has regions of its own.
pub fn houses(arena: &Arena) -> Result<()> {
    const COUNT: usize = 5000;
    arena.heading("µs a puzzle", "houses", &[]);
    for rules in [Rules::X, Rules::WINDOKU, Rules::JIGSAW] {
        let generator = Generator::new(1).variant(9, rules).symmetry(Symmetry::None);
        let puzzles = generator.puzzles(0..COUNT as u64)?.into_iter();
        let lines = puzzles.map(|puzzle| Ok(format!("{}\n", puzzle?)));
        fs::write(arena.input(), lines.collect::<Result<String>>()?)?;
        arena.compare(&format!("`--rules {rules}`"), "houses", (SOLVE, COUNT), vec![], 1e-6)?;
    }
    Ok(())
}

pub fn count(arena: &Arena) -> Result<()> {
    let count = arena.lay_out("puzzles/many-solutions.txt", 4000, usize::MAX)?;
    arena.heading("µs to count a puzzle", "count", &[]);
    arena.compare("`many-solutions.txt`", "count", ("count --threads 1 {in}", count), vec![], 1e-6)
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
