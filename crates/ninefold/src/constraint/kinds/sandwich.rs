//! Sandwich sums.

use crate::constraint::meaning::sums_of;
use crate::constraint::{ConstraintKind, Kind, Numbers, OnGrid, Outlook, Placing, Spread};
use crate::grid::{Cell, Digit, DigitSet};
use crate::words::{and, number, or};

impl ConstraintKind {
    /// The digits between the 1 and the *n* of a row or column add to the number.
    pub const SANDWICH: Self = Self(&Kind {
        id: "sandwich",
        rule: "sandwich",
        other_names: &["sandwichsum"],
        stems: &["sandwich"],
        noun: "sandwich clue",
        sentence: "A sandwich clue is the sum of the digits between the lowest and the highest of its line.",
        placing: Placing::Outside,
        numbers: Numbers::One,
        fpuzzles: "sandwichsum",
        meaning: |on, it| {
            let (highest, wanted) = (on.highest_digit(), on.number().unwrap_or_default());
            let (crusts, low) = (1 << 1 | 1 << highest, on.remembered_digits());
            // A long line remembers few digits, so it adds up the lesser of the filling and the rest,
            // and sees to it that so many different digits can make that.
            let (is_long, rest) = (highest > 9, (2..highest).sum::<i32>() - wanted);
            let (adds_filling, wanted) =
                if is_long && rest < wanted { (false, rest) } else { (true, wanted) };
            let next = move |[seen, sum, count]: [i32; 3], _, digit: i32| match 1 << digit {
                bit if seen & bit != 0 => None,
                bit if crusts & bit != 0 => Some([seen | bit, sum, count]),
                _ if ((seen & crusts).count_ones() == 1) != adds_filling => {
                    Some([seen, sum, count])
                }
                bit => {
                    let (sum, count) = (sum + digit, count + i32::from(is_long));
                    let fits = !is_long || sums_of(count, 2..=highest - 1).contains(&sum);
                    (fits && sum <= wanted).then_some([seen | bit & low, sum, count])
                }
            };
            let accepts = move |[seen, sum, _]: [i32; 3]| seen & crusts == crusts && sum == wanted;
            it.automaton(on.cells(), next, accepts);
        },
        objection: |on| {
            let fillings = (2..on.highest_digit()).sum::<i32>();
            (on.number()? > fillings).then_some("has a sum that no digits reach")
        },
        shapes: |on| vec![on.clue(0.48)],
        says: |on, _| {
            format!(
                "in {}, the digits between the 1 and the {} add to {}",
                on.line_name(),
                Digit::from_index(on.size - 1),
                on.number().unwrap_or_default()
            )
        },
        argues: Some(argue),
        spread: Some(Spread { is_two_way: true, ..Spread::marks(18) }),
        #[cfg(test)]
        examples: &[
            (9, "sandwich=r1c1-r1c9:7", "51349 9718", "1359 719"),
            (9, "sandwich=r1c1-r1c9:0", "591", "921"),
            (6, "sandwich=r1c1-r6c1:5", "6/2/3/1", "6/2/4/1"),
        ],
        ..Kind::PLAIN
    });
}

/// Where the crusts can stand, and so how many cells lie between them.
fn argue(on: OnGrid<'_>, outlook: &Outlook<'_>) -> Vec<String> {
    let (line, top) = (on.cells(), on.size);
    let highest = Digit::from_index(top - 1);
    let crusts = DigitSet::up_to(top) - (DigitSet::up_to(top - 1) - DigitSet::up_to(1));
    let spans = (0..top).flat_map(|from| (from + 1..top).map(move |to| (from, to)));
    let fits =
        |&(from, to): &(usize, usize)| (outlook.fits)(&[(line[from], crusts), (line[to], crusts)]);
    let spans: Vec<(usize, usize)> = spans.filter(fits).collect();
    let gaps = (0..top).filter(|gap| spans.iter().any(|(from, to)| to - from == gap + 1));
    let gaps: Vec<usize> = gaps.collect();
    let noun = if gaps == [1] { "cell" } else { "cells" };
    let mut clauses = vec![format!(
        "with these candidates, that takes {} {noun}",
        or(gaps.iter().map(|&it| number(it)))
    )];
    let places = spans.iter().map(|&(from, to)| format!("{} and {}", line[from], line[to]));
    if spans.len() <= 4 {
        clauses.push(format!(
            "the 1 and the {highest} can stand only in {}",
            Vec::from_iter(places).join(", or ")
        ));
    }
    for (crust, partner) in crusts.iter().zip([highest, Digit::from_index(0)]) {
        let loses = |&&cell: &&Cell| ((outlook.had)(cell) - (outlook.left)(cell)).contains(crust);
        let cells: Vec<&Cell> = line.iter().filter(loses).collect();
        let clause =
            || format!("the {crust} in {} would have no {partner} that makes the sum", or(&cells));
        clauses.extend((!cells.is_empty() && spans.len() > 4).then(clause));
    }
    let is_filling = |at: &usize| spans.iter().all(|&(from, to)| from < *at && *at < to);
    let loses_others =
        |at: &usize| !((outlook.had)(line[*at]) - (outlook.left)(line[*at])).is_subset(crusts);
    let filling: Vec<_> =
        (0..top).filter(is_filling).filter(loses_others).map(|at| line[at]).collect();
    clauses
        .extend((!filling.is_empty()).then(|| {
            format!("that puts {} in the sandwich, whose sum must be made", and(filling))
        }));
    clauses
}
