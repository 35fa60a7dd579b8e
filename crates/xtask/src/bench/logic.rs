use std::time::Instant;

use anyhow::Result;
use ninefold::{Explainer, Family, LogicError};

use super::race::{Arena, heading, spread};

pub fn explain(arena: &Arena) -> Result<()> {
    let count = arena.lay_out("rated/random.txt", 0, usize::MAX)?;
    arena.heading("ms for `explain --json`", "explain", &[]);
    arena.compare(
        "`random.txt`",
        "explain",
        ("explain --json --threads 1 {in}", count),
        vec![],
        1e-3,
    )
}

pub fn hint(arena: &Arena) -> Result<()> {
    let (explainer, mut all, mut beyond_singles) = (Explainer::new(), Vec::new(), Vec::new());
    let is_up_to_9 = |rating: &String| {
        rating
            .trim_start_matches("ED=")
            .split('/')
            .next()
            .and_then(|er| er.parse().ok())
            .is_some_and(|er: f64| er <= 9.0)
    };
    for case in arena
        .data
        .cases("rated/every-rating.txt")?
        .iter()
        .filter(|case| case.words.get(1).is_some_and(is_up_to_9))
    {
        for (position, step) in explainer.explain(&case.position)?.walk() {
            let start = Instant::now();
            explainer.hint(&position)?;
            all.push(start.elapsed().as_secs_f64());
            beyond_singles
                .extend(all.last().filter(|_| step.technique().family() != Family::Singles));
        }
    }
    heading([
        "ms a hint, along the paths of `rated/every-rating.txt` up to ER 9",
        "Positions",
        "Median",
        "99%",
        "Slowest",
    ]);
    spread("All", &all, 1e-3);
    spread("Those without a single", &beyond_singles, 1e-3);
    Ok(())
}

/// The first hint of puzzles that have no easy step, or the time to give up.
pub fn hard_hints(arena: &Arena) -> Result<()> {
    heading(["Seconds for a hint", "Puzzles", "Median", "99%", "Slowest"]);
    for name in [
        "puzzles/slow-x-sukaku.txt",
        "puzzles/hardest-375.txt",
        "constraints/setters-hard.jsonl",
        "constraints/killer-hard.jsonl",
        "constraints/large.jsonl",
    ] {
        let (mut seconds, mut found) = (Vec::new(), 0);
        for case in arena.data.cases(name)? {
            let start = Instant::now();
            found +=
                usize::from(Explainer::new().hint(&case.position).is_ok_and(|it| it.is_some()));
            seconds.push(start.elapsed().as_secs_f64());
        }
        spread(&format!("`{name}`, {found} with a step"), &seconds, 1.0);
    }
    Ok(())
}

pub fn hardest(arena: &Arena) -> Result<()> {
    heading(["Seconds to explain", "Puzzles", "Median", "99%", "Slowest"]);
    for name in ["puzzles/hardest-375.txt", "puzzles/tridagon.txt", "variants/16x16.txt"] {
        let mut seconds = Vec::new();
        for case in arena.data.cases(name)? {
            let start = Instant::now();
            Explainer::new().explain(&case.position)?;
            seconds.push(start.elapsed().as_secs_f64());
        }
        spread(&format!("`{name}`"), &seconds, 1.0);
    }
    Ok(())
}

pub fn constraints(arena: &Arena) -> Result<()> {
    heading(["ms to explain", "Count", "Median", "99%", "Slowest"]);
    let (explainer, mut hints) = (Explainer::new(), Vec::new());
    for name in ["killer.jsonl", "setters.jsonl", "links.txt"] {
        let mut seconds = Vec::new();
        for position in arena.data.nine_by_nines(name)? {
            let start = Instant::now();
            let explanation = explainer.explain(&position)?;
            seconds.push(start.elapsed().as_secs_f64());
            for (position, _) in explanation.walk() {
                let start = Instant::now();
                explainer.hint(&position)?;
                hints.push(start.elapsed().as_secs_f64());
            }
        }
        spread(&format!("`{name}`"), &seconds, 1e-3);
    }
    spread("A hint along those paths", &hints, 1e-3);
    Ok(())
}

/// It takes the better part of an hour.
pub fn hard_constraints(arena: &Arena) -> Result<()> {
    heading(["Seconds to explain or give up", "Puzzles", "Median", "99%", "Slowest"]);
    for name in ["setters-hard.jsonl", "killer-hard.jsonl"] {
        let (mut seconds, mut solved) = (Vec::new(), 0);
        for position in arena.data.nine_by_nines(name)? {
            let start = Instant::now();
            match Explainer::new().explain(&position) {
                Ok(explanation) => solved += usize::from(explanation.is_solved()),
                Err(LogicError::Stopped(_)) => {}
                Err(error) => return Err(error.into()),
            }
            seconds.push(start.elapsed().as_secs_f64());
        }
        spread(&format!("`{name}`, {solved} explained"), &seconds, 1.0);
    }
    Ok(())
}
