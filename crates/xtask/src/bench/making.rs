//! Rating and generating.

use std::time::Instant;

use anyhow::Result;
use ninefold::internal::Variant;
use ninefold::{Difficulty, Generator, Level, Rules};

use super::race::{Arena, heading, spread};

pub fn rate(arena: &Arena) -> Result<()> {
    arena.heading("ms to rate a puzzle", "rate", &[]);
    for (name, most) in [
        ("random", usize::MAX),
        ("every-rating", usize::MAX),
        ("patterns-game", usize::MAX),
        ("hardest", 40),
    ] {
        let count = arena.lay_out(&format!("rated/{name}.txt"), 0, most)?;
        arena.compare(
            &format!("`{name}.txt`"),
            "rate",
            ("rate --threads 1 {in}", count),
            vec![],
            1e-3,
        )?;
    }
    Ok(())
}

pub fn generate(arena: &Arena) -> Result<()> {
    for (suite, request, count) in [
        ("generate", "--level any --symmetry none", 20_000),
        ("generate-expert", "--level expert", 200),
    ] {
        arena.heading("µs to generate a puzzle", suite, &[]);
        arena.compare(
            &format!("`{request}`"),
            suite,
            (&format!("generate --threads 1 --seed 1 -n {{n}} {request}"), count),
            vec![],
            1e-6,
        )?;
        println!();
    }
    heading(["ms for one puzzle", "Seeds", "Median", "99%", "Slowest"]);
    for &level in Level::ALL {
        spread(
            &format!("`--level {level}`"),
            &times(500, |generator| generator.level(level))?,
            1e-3,
        );
    }
    for variant in Variant::OFFERED[1..].iter().filter(|it| !it.has_constraints()) {
        let request = |generator: Generator| {
            generator.variant(variant.size, variant.rules).level(variant.usual_level())
        };
        spread(&format!("{variant}, default level"), &times(100, request)?, 1e-3);
    }
    for &level in Level::ALL {
        let request = |generator: Generator| generator.variant(16, Rules::CLASSIC).level(level);
        spread(&format!("`--size 16 --level {level}`"), &times(100, request)?, 1e-3);
    }
    let nines = Difficulty::from_tenths(90)..=Difficulty::from_tenths(99);
    spread("`--rating 9.0..9.9`", &times(20, |generator| generator.rating(nines.clone()))?, 1e-3);
    Ok(())
}

/// Each variant with constraints that menus offer, at each of its levels.
pub fn compose(_: &Arena) -> Result<()> {
    heading(["ms for one puzzle", "Seeds", "Median", "99%", "Slowest"]);
    for &variant in Variant::OFFERED.iter().filter(|it| it.has_constraints()) {
        for &level in variant.levels() {
            let request =
                |generator: Generator| generator.variant(variant.size, variant.rules).level(level);
            spread(&variant.with_level(level), &times(100, request)?, 1e-3);
        }
    }
    Ok(())
}

/// The seconds that the first puzzle of each seed takes.
fn times(seeds: u64, request: impl Fn(Generator) -> Generator) -> Result<Vec<f64>> {
    let once = |seed| {
        let start = Instant::now();
        request(Generator::new(seed)).puzzle(0)?;
        Ok(start.elapsed().as_secs_f64())
    };
    (0..seeds).map(once).collect()
}
