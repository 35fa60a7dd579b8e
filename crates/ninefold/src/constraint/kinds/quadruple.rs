//! Quadruples.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing, Spread};
use crate::grid::{Cell, Digit};
use crate::picture::Role;
use crate::picture::motifs::{between, disc, text};
use crate::words::{and, or};

impl ConstraintKind {
    /// The four cells round a corner hold all of the numbers, repeats counted.
    pub const QUADRUPLE: Self = Self(&Kind {
        id: "quadruple",
        rule: "quadruple",
        other_names: &["quadruples"],
        stems: &["quadruple"],
        noun: "quadruple",
        sentence: "The digits in a circle on a corner all stand in the four cells round it.",
        placing: Placing::Corner,
        numbers: Numbers::Digits,
        fpuzzles: "quadruple",
        meaning: |on, it| {
            let wanted = on.constraint.numbers().to_vec();
            let all = (1 << wanted.len()) - 1;
            // Each digit ticks off one of its kind.
            let next = move |[found, ..]: [i32; 3], _, digit| {
                let is_open = |&at: &usize| i32::from(wanted[at]) == digit && found >> at & 1 == 0;
                Some([found | (0..wanted.len()).find(is_open).map_or(0, |at| 1 << at), 0, 0])
            };
            it.automaton(on.cells(), next, move |[found, ..]| found == all);
        },
        sign: "Q",
        shapes: |on| {
            let ((x, y), rows) = (between(on.cells()), on.constraint.numbers().chunks(2));
            let symbol = |&number: &u16| Some(Digit::new(number.into())?.to_char());
            let top = y - 0.095 * (rows.len() - 1) as f32;
            let rows = rows.zip([top, top + 0.19]).map(|(digits, y)| {
                let digits: String = digits.iter().filter_map(symbol).collect();
                text(Role::Clue, (x, y), 0.22, digits)
            });
            [disc(Role::Badge, (x, y), 0.24)].into_iter().chain(rows).collect()
        },
        says: |on, cells| {
            format!(
                "by the circle between them, {} include {}",
                and(cells),
                and(on.constraint.numbers().iter().filter_map(|&it| Digit::new(it.into())))
            )
        },
        argues: Some(|on, outlook| {
            let wanted = on.constraint.numbers().chunk_by(|a, b| a == b);
            let confined = wanted.filter_map(|same| {
                let digit = Digit::new(same[0].into())?;
                let has_it = |cell: &&Cell| (outlook.had)(**cell).contains(digit);
                let places: Vec<&Cell> = on.cells().iter().filter(has_it).collect();
                (places.len() < on.cells().len())
                    .then(|| format!("the {digit} can go only in {}", or(places)))
            });
            let needed = (!outlook.losers.is_empty())
                .then(|| format!("placing them all takes {}", and(outlook.losers)));
            confined.chain(needed).collect()
        }),
        spread: Some(Spread::marks(10)),
        #[cfg(test)]
        examples: &[(9, "quadruple=r1c3r1c4r2c3r2c4:4:4:7", "..47/..14", "..47/..12 ..41/..24")],
        ..Kind::PLAIN
    });
}
