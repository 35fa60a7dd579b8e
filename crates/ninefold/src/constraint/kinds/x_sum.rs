//! X-sums.

use crate::constraint::meaning::sums_of;
use crate::constraint::{ConstraintKind, Kind, Numbers, Overlay, Placing, Spread};
use crate::picture::Role;
use crate::picture::motifs::disc;
use crate::words::{number, or};

impl ConstraintKind {
    /// The first X cells of a row or column add to the number, X being the first digit.
    pub const X_SUM: Self = Self(&Kind {
        id: "x-sum",
        rule: "x-sum",
        other_names: &["xsums"],
        stems: &["xsum"],
        noun: "X-sum clue",
        sentence: "An X-sum clue is the sum of the first X digits that it looks at, X being the first.",
        placing: Placing::Outside,
        numbers: Numbers::One,
        fpuzzles: "xsum",
        overlay: Some(Overlay { frame: "◯", ..Overlay::new("X Sum", "#000000") }),
        meaning: |on, it| {
            let (highest, wanted) = (on.highest_digit(), on.number().unwrap_or_default());
            let low = on.remembered_digits();
            // A long line remembers few digits, so it adds up the shorter of its two parts, and sees
            // to it that so many different digits can make that.
            let is_long = highest > 9;
            let part = move |first: i32| match is_long && 2 * first > highest {
                true => (first..highest, (1..=highest).sum::<i32>() - wanted),
                false => (0..first, wanted),
            };
            let next = move |[first, sum, seen]: [i32; 3], place, digit: i32| {
                let (first, bit) = (if place == 0 { digit } else { first }, 1 << digit);
                let ((places, total), place) = (part(first), place as i32);
                let (sum, more) =
                    if places.contains(&place) { (sum + digit, bit & low) } else { (sum, 0) };
                let to_come = (places.start.max(place + 1)..places.end).len() as i32;
                let fits = !is_long || sums_of(to_come, 1..=highest).contains(&(total - sum));
                (fits && sum <= total && seen & bit == 0).then_some([first, sum, seen | more])
            };
            it.automaton(on.cells(), next, move |[first, sum, _]| sum == part(first).1);
        },
        objection: |on| {
            let all = (1..=on.highest_digit()).sum::<i32>();
            (on.number()? > all).then_some("has a sum that no digits reach")
        },
        sign: "X",
        shapes: |on| vec![disc(Role::Badge, on.clue_place(), 0.32), on.clue(0.38)],
        says: |on, _| {
            format!(
                "{} says how many digits of {}, from itself on, add to {}",
                on.cells()[0],
                on.line_name(),
                on.number().unwrap_or_default()
            )
        },
        argues: Some(|on, outlook| {
            let (first, wanted) = (on.cells()[0], on.number().unwrap_or_default());
            let (had, left) = ((outlook.had)(first), (outlook.left)(first));
            let failing = (had != left).then(|| {
                format!("with {} there, so many digits cannot make {wanted}", or(had - left))
            });
            let case = |count: usize| match count {
                1 => "with 1, it is the sum itself".to_owned(),
                2 => format!("with 2, {} is {}", on.cells()[1], wanted - 2),
                _ => format!(
                    "with {count}, the next {} add to {}",
                    number(count - 1),
                    wanted - count as i32
                ),
            };
            let cases = left.iter().map(|it| case(it.get())).collect::<Vec<_>>().join("; ");
            let beyond = &on.cells()[left.last().map_or(0, |most| most.get())..];
            let repeats = beyond.iter().any(|&cell| outlook.losers.contains(cell));
            let repeats =
                repeats.then(|| "the rest of the line lacks what that uses up".to_owned());
            let cases = (outlook.losers != first.into()).then_some(cases);
            failing.into_iter().chain(cases).chain(repeats).collect()
        }),
        spread: Some(Spread::marks(14)),
        #[cfg(test)]
        examples: &[
            (9, "x-sum=r1c1-r1c9:12", "345 41259", "346 2 93"),
            (9, "x-sum=r1c9-r1c1:7", ".......52", "25.....43"),
        ],
        ..Kind::PLAIN
    });
}
