//! Constraints, and what setters share with them, read back.

use ninefold::{Constraint, Format, Layout, Position, Puzzle, Record, WriteError, Writer};
use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::{Value, json};

use crate::common::{record, seeded};

const SAMPLES: &str = "x windoku anti-knight anti-king disjoint-groups rising-diagonal \
    falling-diagonal non-consecutive negative-ratio negative-xv cage=r1c1r1c2r2c1:17 cage=r9c1-r9c4 \
    arrow=r5c5/r5c5-r8c8/r5c5r4c5 arrow=r1c8r1c9/r1c9-r4c9r4c8 between=r2c2-r2c6 \
    clone=r1c1r1c2/r5c7r5c6 double-arrow=r3c1-r3c4 extra-region=r2c2r4c7r9c9 minimum=r4c4 \
    maximum=r6c6 column-indexer=r1c1-r9c1 row-indexer=r5c2 white-dot=r1c1r2c1 white-dot=r7c1r7c2:3 \
    black-dot=r8c1r8c2 little-killer=r1c3-r3c1:12 little-killer=r9c9:4 little-killer=r9c1-r1c9:45 \
    nabner=r6c1-r6c3 palindrome=r3c3r4c4r4c5 odd=r1c5 even=r2c5 quadruple=r1c1r1c2r2c1r2c2:1:2 \
    region-sum=r7c2-r7c5 renban=r8c5-r8c7 sandwich=r1c4-r9c4:0 sandwich=r2c9-r2c1:35 \
    skyscraper=r9c2-r1c2:3 thermo=r5c1-r5c3r6c4 slow-thermo=r9c9-r6c6 entropic=r4c1-r4c6 \
    modular=r1c7-r5c7 whispers=r3c7r3c8r4c8r3c7 whispers=r6c7-r6c9:4 x-sum=r8c1-r8c9:20 \
    xv=r9c5r9c6:10 xv=r2c7r3c7:5 zipper=r1c6-r5c6";

fn samples() -> Vec<Constraint> {
    SAMPLES.split(' ').map(|text| text.parse().unwrap()).collect()
}

fn assert_reads_back(mut constraints: Vec<Constraint>) {
    // Beside both diagonals, f-puzzles has no way to name one again.
    let has_both = constraints.iter().any(|it| it.to_string() == "x");
    constraints.retain(|it| !has_both || !it.to_string().ends_with("-diagonal"));
    let layout = Layout::classic().with(constraints).unwrap();
    let position = Position::from(Puzzle::new(layout.clone(), []).unwrap());
    let link = format!("https://example.org/{}", ninefold::internal::link_query(&position));
    assert_eq!(link.parse::<Position>().unwrap(), position, "{link}");
    for &format in Format::ALL {
        use Format::*;
        let written = Writer::new(format).write(&position, None);
        if matches!(format, Sdk | Sdm | SimpleSudoku | OpenSudoku | Hodoku) {
            assert_eq!(written, Err(WriteError::Rules(format)));
            continue;
        }
        let text = written.unwrap();
        let record = record(&text);
        let read = record.puzzle().unwrap_or_else(|error| panic!("{error} in\n{text}"));
        assert_eq!(read.layout(), &layout, "{text}");
        assert_eq!(record.details(), &Default::default(), "{text}");
    }
}

#[test]
fn constraints_in_awkward_places_read_back() {
    samples().into_iter().for_each(|constraint| assert_reads_back(vec![constraint]));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn kinds_read_back_together(constraints in subsequence(samples(), 2..40)) {
        assert_reads_back(constraints);
    }
}

/// An empty 4×4 with these fields.
fn document(mut fields: Value) -> Value {
    (fields["size"], fields["grid"]) = (json!(4), json!(vec![vec![json!({}); 4]; 4]));
    fields
}

#[test]
fn a_picture_of_a_known_constraint_is_no_caveat() {
    let lines = json!([["R1C1", "R1C2"]]);
    for (drawing, is_explained) in [
        (json!({ "lines": [["R1C2", "R1C1"]] }), true),
        (json!({ "lines": [["R1C1"]], "fromConstraint": "Renban" }), true),
        (json!({ "lines": [["R1C1"]], "isOtherConstraint": true }), true),
        (json!({ "lines": [["R1C1", "R2C1"]] }), false),
        (json!({ "lines": [["R3C1", "R3C2"]], "fromConstraint": "Sweeper" }), false),
    ] {
        let text = document(json!({ "renban": [{ "lines": lines }], "line": [drawing] }));
        assert_eq!(record(&text.to_string()).caveat().is_none(), is_explained, "{text}");
    }
}

#[test]
fn what_may_state_another_rule_is_a_caveat() {
    let cells = json!(["R1C1", "R1C2"]);
    let label =
        json!({ "odd": [{ "cell": "R1C1" }], "text": [{ "cells": ["R1C1"], "value": "A" }] });
    let line = json!({ "lines": [cells], "fromConstraint": "Sweeper" });
    for fields in [label, json!({ "killercage": [{ "cells": cells }], "line": [line] })] {
        let text = document(fields).to_string();
        assert!(record(&text).caveat().is_some(), "{text}");
    }
    for (words, has_caveat) in [
        ("anti-knight", true),
        ("rules=x anti-knight", true),
        ("cgae=r1c1r1c2:7", true),
        ("rules=anti-knight anti-knight", false),
        ("cage=r1c1r1c2:7 Killer", false),
        ("page=r1", false),
    ] {
        let text = format!("................ {words}");
        assert_eq!(record(&text).caveat().is_some(), has_caveat, "{text}");
    }
}

#[test]
fn what_a_setter_adds_is_written_back() {
    let circle = json!([{ "cells": ["R2C2"], "baseC": "#FFFFFF", "width": 0.5, "value": "?" }]);
    let mut original = document(
        json!({ "title": "Dots", "author": "A setter", "ruleset": "Guess.", "circle": circle }),
    );
    original["grid"][0][1]["c"] = json!("#A8A8A8");
    let first = record(&original.to_string());
    for format in [Format::Json, Format::FPuzzles, Format::FPuzzlesLink, Format::SudokuPadLink] {
        let convert = |record: &Record, format| {
            Writer::new(format).write_with(&record.position().unwrap(), record.details()).unwrap()
        };
        let back = convert(&record(&convert(&first, format)), Format::FPuzzles);
        assert_eq!(back.parse::<Value>().unwrap(), original, "{format}");
    }
}

#[test]
fn a_link_too_long_to_read_is_not_written() {
    let shapes: Vec<Value> = (0..5000_u64).map(|at| json!({ "value": at.pow(3) })).collect();
    let record = record(&document(json!({ "text": shapes })).to_string());
    let format = Format::FPuzzlesLink;
    let written = Writer::new(format).write_with(&record.position().unwrap(), record.details());
    assert_eq!(written, Err(WriteError::TooLong(format)));
}
