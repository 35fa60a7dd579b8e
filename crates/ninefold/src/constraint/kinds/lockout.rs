//! Lockout lines.

use crate::constraint::{
    ConstraintKind, Figure, Kind, Numbers, OnGrid, Outlook, Overlay, Placing, Spread,
};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::picture::motifs::{middle, toward};
use crate::picture::{Form, Hue, Role, Shape};
use crate::words::{and, or};

impl ConstraintKind {
    /// The ends of the line differ by at least the number, or by half of *n*, rounded down. Each
    /// inner digit is below both or above both.
    pub const LOCKOUT: Self = Self(&Kind {
        id: "lockout",
        rule: "lockout",
        other_names: &["lockoutline", "lockoutlines"],
        stems: &["lockout"],
        noun: "lockout line",
        sentence: "The diamonds of a lockout line differ by at least half the highest digit, rounded \
            down, or by its number, and its other digits are below both or above both.",
        placing: Placing::Line,
        numbers: Numbers::Optional,
        fpuzzles: "lockout",
        overlay: Some(Overlay {
            flag: Some("isLLConstraint"),
            ends: &[Figure { field: "rectangle", fill: "#FFFFFF", width: 0.55, degrees: 45 }; 2],
            ..Overlay::new("Lockout", "#7FA6E8")
        }),
        meaning: |on, it| {
            let least = least(on);
            let are_apart = move |low, high| high - low >= least;
            it.by_ends(on.cells(), are_apart, |low, high, digit| digit < low || high < digit);
        },
        objection: |on| {
            (on.cells().first() == on.cells().last()).then_some("takes two different ends")
        },
        sign: "◇",
        shapes,
        says: |on, _| {
            let (ends, inner) = on.ends_and_inner();
            let apart = format!("the diamonds {} differ by at least {}", and(ends), least(on));
            let outside =
                if inner.is_empty() { "" } else { ", and the rest are below both or above both" };
            format!("on a lockout line, {apart}{outside}")
        },
        argues: Some(argue),
        spread: Some(Spread::lines(8, 4..=6, 4)),
        #[cfg(test)]
        examples: &[
            (9, "lockout=r1c1-r1c4", "3187 7293", "3186 3157 7843 .5"),
            (9, "lockout=r1c3r2c4r3c7", "..2/...1/......6", "..2/...2/......6 ..6/...2/......2"),
            (9, "lockout=r1c1-r1c3:6", "298 187", "297 .3"),
            (9, "lockout=r1c1r1c2", "15", "14"),
            (6, "lockout=r1c1-r1c3", "154", "153"),
        ],
        ..Kind::PLAIN
    });
}

fn least(on: OnGrid<'_>) -> i32 {
    on.number().unwrap_or(on.highest_digit() / 2)
}

fn shapes(on: OnGrid<'_>) -> Vec<Shape> {
    /// From a diamond's middle to its corners.
    const REACH: f32 = 0.47;
    let diamond = |cell| {
        let (x, y) = middle(cell);
        let corners = vec![(x, y - REACH), (x + REACH, y), (x, y + REACH), (x - REACH, y)];
        Shape { role: Role::Pointer, form: Form::Polygon(corners) }
    };
    let mut points = Vec::from_iter(on.cells().iter().map(|&cell| middle(cell)));
    // The line stops at each rim, which is nearer on a slant.
    for _ in 0..2 {
        if let [end, next, ..] = &mut points[..] {
            let (across, down) = toward((0.0, 0.0), (next.0 - end.0, next.1 - end.1), 1.0, 0.0);
            *end = toward(*end, *next, REACH / (across.abs() + down.abs()) + 0.03, 0.0);
        }
        points.reverse();
    }
    let mut shapes = vec![Shape { role: Role::Band(Hue::Blue), form: Form::Path(points, 0.1) }];
    shapes.extend(on.ends_and_inner().0.into_iter().map(diamond));
    shapes.extend(on.badge(""));
    shapes
}

fn argue(on: OnGrid<'_>, outlook: &Outlook<'_>) -> Vec<String> {
    let &[first, ref inner @ .., last] = on.cells() else { return Vec::new() };
    let lost = |cell| (outlook.had)(cell) - (outlook.left)(cell);
    let mut clauses = Vec::new();
    for [end, other] in [[first, last], [last, first]] {
        let (mut near, mut blocked, mut starved) =
            (DigitSet::EMPTY, DigitSet::EMPTY, CellSet::EMPTY);
        for digit in lost(end).iter().filter(|_| outlook.losers.contains(end)) {
            let is_far = |it: &Digit| it.get().abs_diff(digit.get()) as i32 >= least(on);
            for partner in (outlook.had)(other).iter().filter(is_far) {
                let has_none = |it: &&Cell| (outlook.had)(**it).is_subset(span(digit, partner));
                starved |= inner.iter().find(has_none).map_or(CellSet::EMPTY, |&it| it.into());
                blocked |= digit;
            }
            near |= DigitSet::from(digit) - blocked;
        }
        if !near.is_empty() {
            let (near, others) = (or(near), or((outlook.had)(other)));
            clauses.push(format!("{near} in {end} is too near to {other}, which is {others}"));
        }
        if !starved.is_empty() {
            let (blocked, starved) = (or(blocked), or(starved));
            clauses.push(format!(
                "with {blocked} in {end}, the diamonds leave no digit for {starved}"
            ));
        }
    }
    let inner_losers = inner.iter().filter(|&&cell| outlook.losers.contains(cell));
    let locked: DigitSet = inner_losers.map(|&cell| lost(cell)).collect();
    if !locked.is_empty() {
        let each = [first, last].map(|end| (end, (outlook.left)(end)));
        let known = each.iter().filter(|(_, digits)| 2 * digits.len() <= on.size);
        let known = and(known.map(|(end, digits)| format!("{end} is {}", or(*digits))));
        clauses.extend((!known.is_empty()).then_some(known));
        clauses.push(format!("every pair that the diamonds can hold locks out {}", and(locked)));
    }
    clauses
}

/// Two digits, and all between them.
fn span(a: Digit, b: Digit) -> DigitSet {
    DigitSet::up_to(a.max(b).get()) - DigitSet::up_to(a.min(b).index())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::constraint::tests::layout;
    use crate::{Explainer, Position, Reader, Technique};

    #[test]
    fn a_line_that_no_digits_fit_is_refused() {
        for (line, fault) in [
            ("r1c1", "takes two different ends"),
            ("r1c1r1c2r2c2r1c1", "takes two different ends"),
            ("r1c1-r1c3:8", "no digits from 1 to 9 fit"),
        ] {
            let error = layout(9, &format!("lockout={line}")).unwrap_err().to_string();
            assert!(error.contains(fault), "{error}");
        }
    }

    #[test]
    fn the_setting_tools_diamonds_are_no_further_rule() {
        let lines = json!([["R1C1", "R1C2", "R1C3"]]);
        let diamond = |cell| json!({ "cells": [cell], "angle": 45, "isLLConstraint": true });
        let document = json!({
            "size": 4, "grid": vec![vec![json!({}); 4]; 4], "lockout": [{ "lines": lines }],
            "line": [{ "lines": lines, "isLLConstraint": true }],
            "rectangle": [diamond("R1C1"), diamond("R1C3")],
        });
        let record = Reader::new(document.to_string().as_bytes()).next().unwrap().unwrap();
        assert_eq!(record.puzzle().unwrap().layout(), &layout(4, "lockout=r1c1-r1c3").unwrap());
        assert_eq!((record.caveat(), record.details()), (None, &Default::default()));
    }

    #[test]
    fn a_step_says_why_each_cell_loses_its_digits() {
        let position: Position =
            ".7....4....2...5....6........4......9...2...5......3........1....8...9....3....8. \
            lockout=r2c5r2c4-r5c4,r2c8r2c9-r4c9,r3c2r4c2r5c3r6c3,r4c8-r1c5-r1c3,r6c2-r9c5-r9c7,\
            r7c8r6c8r5c7r4c7,r8c2r8c1-r6c1,r8c5r8c6-r5c6"
                .parse()
                .unwrap();
        let steps =
            Explainer::new().techniques(Technique::Constraint).all_steps(&position).unwrap();
        let text = String::from_iter(steps.iter().map(|step| step.describe(&position)));
        for words in [
            "5 in r7c8 is too near to r4c7, which is 2, 6, 7 or 8.",
            "With 4 in r7c8, the diamonds leave no digit for r5c7.",
            "r4c7 is 2, 6 or 7. Every pair that the diamonds can hold locks out 4 and 6.",
        ] {
            assert!(text.contains(words), "{text}");
        }
    }
}
