//! Skyscraper clues.

use crate::constraint::{ConstraintKind, Kind, Numbers, OnGrid, Outlook, Overlay, Placing, Spread};
use crate::grid::{Cell, Digit};
use crate::picture::Role;
use crate::picture::motifs::square;
use crate::words::or;

impl ConstraintKind {
    /// So many digits of a row or column are higher than all before them.
    pub const SKYSCRAPER: Self = Self(&Kind {
        id: "skyscraper",
        rule: "skyscraper",
        other_names: &["skyscrapers"],
        stems: &["skyscraper"],
        noun: "skyscraper clue",
        sentence: "A skyscraper clue counts the digits of its line that are higher than all before them.",
        placing: Placing::Outside,
        numbers: Numbers::One,
        fpuzzles: "skyscraper",
        overlay: Some(Overlay { frame: "▯", ..Overlay::new("Skyscraper", "#2F55D4") }),
        meaning: |on, it| {
            let (top, wanted) = (on.highest_digit(), on.number().unwrap_or_default());
            // The digits differ, so the highest so far is at least their count.
            let next = |[highest, seen, _]: [i32; 3], place, digit: i32| {
                let is_possible = digit != highest && digit.max(highest) > place as i32;
                is_possible.then_some([digit.max(highest), seen + i32::from(digit > highest), 0])
            };
            it.automaton(on.cells(), next, move |state| state == [top, wanted, 0]);
        },
        sign: "H",
        shapes: |on| vec![square(Role::Badge, on.clue_place(), 0.56), on.clue(0.42)],
        says: |on, _| {
            format!(
                "looking along {} from {}, the clue sees {} of its digits over the lower ones",
                on.line_name(),
                on.cells()[0],
                on.number().unwrap_or_default()
            )
        },
        argues: Some(argue),
        spread: Some(Spread::marks(18)),
        #[cfg(test)]
        examples: &[(9, "skyscraper=r1c1-r1c9:3", "31529", "3459 89 319")],
        ..Kind::PLAIN
    });
}

/// For each digit that goes, whether the clue would then see too few or too many.
fn argue(on: OnGrid<'_>, outlook: &Outlook<'_>) -> Vec<String> {
    let wanted = on.number().unwrap_or_default() as u32;
    let outcome = |cell: Cell, digit: Digit| match counts(on, outlook, cell, digit) {
        0 => "the line could not be filled",
        counts if counts >> wanted == 0 => "it would see too few",
        counts if counts.trailing_zeros() > wanted => "it would see too many",
        _ => "it would see too few or too many",
    };
    let mut cases: Vec<(&str, Vec<String>)> = Vec::new();
    for &cell in on.cells().iter().filter(|&&cell| outlook.losers.contains(cell)) {
        let lost = Vec::from_iter((outlook.had)(cell) - (outlook.left)(cell));
        for digits in lost.chunk_by(|&a, &b| outcome(cell, a) == outcome(cell, b)) {
            let (outcome, case) = (outcome(cell, digits[0]), format!("{} in {cell}", or(digits)));
            match cases.iter_mut().find(|known| known.0 == outcome) {
                Some((_, known)) => known.push(case),
                None => cases.push((outcome, vec![case])),
            }
        }
    }
    cases
        .into_iter()
        .map(|(outcome, cases)| format!("with {}, {outcome}", cases.join(", or ")))
        .collect()
}

/// A bit for each number of digits that the clue could see, with this one in its cell.
fn counts(on: OnGrid<'_>, outlook: &Outlook<'_>, own: Cell, digit: Digit) -> u32 {
    // By the highest digit so far.
    let mut seen = vec![0; on.size + 1];
    seen[0] = 1;
    for (place, &cell) in on.cells().iter().enumerate() {
        let digits = if cell == own { digit.into() } else { (outlook.had)(cell) };
        let mut next = vec![0; on.size + 1];
        for (highest, counts) in seen.into_iter().enumerate() {
            for it in
                digits.iter().map(Digit::get).filter(|&it| it != highest && it.max(highest) > place)
            {
                next[it.max(highest)] |= counts << u32::from(it > highest);
            }
        }
        seen = next;
    }
    seen[on.size]
}
