//! Between lines.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Outlook, Placing};
use crate::grid::Cell;
use crate::words::{and, or};

impl ConstraintKind {
    /// The inner digits of the line lie strictly between its two ends.
    pub const BETWEEN: Self = Self(&Kind {
        id: "between",
        rule: "between",
        other_names: &["betweenline", "betweenlines"],
        noun: "between line",
        sentence: "The digits on a between line lie strictly between those in its two circles.",
        placing: Placing::Line,
        fpuzzles: "betweenline",
        meaning: |on, it| {
            let mut ends_first = on.cells().to_vec();
            ends_first.rotate_right(1);
            let next = |[low, high, _]: [i32; 3], place, digit: i32| match place {
                0 => Some([digit, digit, 0]),
                1 => Some([low.min(digit), high.max(digit), 0]),
                _ => (low < digit && digit < high).then_some([low, high, 0]),
            };
            it.automaton(&ends_first, next, |_| true);
        },
        sign: "B",
        shapes: |on| on.ringed_line(),
        says: |on, _| {
            let (ends, inner) = ends_and_inner(on);
            format!(
                "on a between line, the digits of {} lie between those of its circles, {}",
                and(inner),
                and(ends)
            )
        },
        argues: Some(argue),
        ..Kind::PLAIN
    });
}

fn ends_and_inner(on: OnGrid<'_>) -> (Vec<Cell>, &[Cell]) {
    match on.cells() {
        [first, inner @ .., last] => (vec![*first, *last], inner),
        cells => (cells.to_vec(), &[]),
    }
}

fn argue(on: OnGrid<'_>, outlook: &Outlook<'_>) -> Vec<String> {
    let (ends, inner) = ends_and_inner(on);
    let mut clauses = Vec::new();
    if ends.iter().any(|&end| outlook.losers.contains(end)) {
        let below = inner.iter().map(|&cell| outlook.had_at_most(cell)).min().unwrap_or_default();
        let above = inner.iter().map(|&cell| outlook.had_at_least(cell)).max().unwrap_or_default();
        let each = ends.iter().map(|&end| format!("{end} is {}", or((outlook.had)(end))));
        clauses.push(format!("one circle must be below {below} and the other above {above}, with room for a digit between them"));
        clauses
            .extend(ends.iter().any(|&end| (outlook.had)(end).len() < on.size).then(|| and(each)));
    }
    if inner.iter().any(|&cell| outlook.losers.contains(cell)) {
        let values = || ends.iter().flat_map(|&end| (outlook.left)(end));
        let [lowest, highest] =
            [values().min(), values().max()].map(|it| it.map_or(0, |it| it.get()));
        clauses.push(format!("neither circle can be below {lowest} or above {highest}"));
    }
    clauses
}
