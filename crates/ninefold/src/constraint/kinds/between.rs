//! Between lines.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Outlook, Placing, Spread};
use crate::words::{and, or};

impl ConstraintKind {
    /// The inner digits of the line lie strictly between its two ends.
    pub const BETWEEN: Self = Self(&Kind {
        id: "between",
        rule: "between",
        other_names: &["betweenline", "betweenlines"],
        stems: &["betweenline"],
        noun: "between line",
        sentence: "The digits on a between line lie strictly between those in its two circles.",
        placing: Placing::Line,
        fpuzzles: "betweenline",
        meaning: |on, it| {
            it.by_ends(on.cells(), |_, _| true, |low, high, digit| low < digit && digit < high);
        },
        sign: "B",
        shapes: |on| on.ringed_line(),
        says: |on, _| {
            let (ends, inner) = on.ends_and_inner();
            format!(
                "on a between line, the digits of {} lie between those of its circles, {}",
                and(inner),
                and(ends)
            )
        },
        argues: Some(argue),
        spread: Some(Spread::lines(8, 4..=6, 4)),
        #[cfg(test)]
        examples: &[
            (9, "between=r1c1-r1c4", "2537 7532", "2587 2157 3257"),
            (9, "between=r1c3r2c4r2c5", "..2/...37", "..2/...27"),
        ],
        ..Kind::PLAIN
    });
}

fn argue(on: OnGrid<'_>, outlook: &Outlook<'_>) -> Vec<String> {
    let (ends, inner) = on.ends_and_inner();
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
