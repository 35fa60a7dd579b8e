//! What every kind owes to the rest of the library, tried on its own examples.

use super::{examples, layout};
use crate::constraint::{ConstraintKind, Placing, Rules};
use crate::format::{Format, ReadOptions, WriteError, Writer, link_query, only_record};
use crate::grid::{Position, Puzzle};
use crate::picture::Picture;

#[test]
fn each_has_examples_of_itself() {
    for kind in ConstraintKind::ALL {
        assert!(!kind.0.examples.is_empty(), "{kind} has no example");
    }
    for (kind, (size, text, ..)) in examples() {
        assert!(
            layout(size, text).unwrap().constraints().iter().any(|it| it.kind == kind),
            "{text}"
        );
    }
}

#[test]
fn no_two_share_a_sign_or_a_field() {
    for (place, a) in ConstraintKind::ALL.iter().enumerate() {
        for b in &ConstraintKind::ALL[..place] {
            for [own, other] in [[a.0.sign, b.0.sign], [a.0.fpuzzles, b.0.fpuzzles]] {
                assert!(own.is_empty() || own != other, "{a} and {b} share {own}");
            }
        }
    }
}

#[test]
fn each_reads_back_from_every_format_that_takes_it() {
    for (_, (size, text, ..)) in examples() {
        let position = Position::from(Puzzle::new(layout(size, text).unwrap(), []).unwrap());
        let written = |&format| match Writer::new(format).write(&position, None) {
            Err(WriteError::Rules(_)) => None,
            written => Some(written.unwrap()),
        };
        let link = format!("https://example.org/{}", link_query(&position));
        for text in Format::ALL.iter().filter_map(written).chain([link]) {
            let record = only_record(&text, ReadOptions::default()).expect(&text);
            assert_eq!(record.puzzle().unwrap().layout(), position.layout(), "{text}");
            assert_eq!((record.details(), record.caveat()), (&Default::default(), None), "{text}");
        }
    }
}

#[test]
fn a_rule_in_a_form_that_is_not_read_is_refused() {
    // Their names are words of any document.
    let unnamed = Rules::of(ConstraintKind::CLONE).and(Rules::of(ConstraintKind::MINIMUM));
    for kind in Rules::ALL.without(unnamed).kinds().filter(|kind| kind.is_listed()) {
        let name = kind.0.stems.first().unwrap_or(&kind.0.rule);
        let text = format!(r#"{{"puzzle": "4....1....4.3..1", "{name}": [[0, 1, 2]]}}"#);
        let refusal = text.parse::<Puzzle>().expect_err(&text).to_string();
        assert!(refusal.contains("is not supported"), "{refusal}");
    }
}

#[test]
fn each_is_in_the_legend_and_each_with_a_place_is_drawn() {
    for (kind, (size, text, ..)) in examples() {
        let picture = Picture::new(&layout(size, text).unwrap());
        let entry = picture.legend.iter().find(|it| it.sentence == kind.sentence()).expect(text);
        assert!(entry.role.is_some() || kind.0.placing == Placing::Grid, "{text}");
        assert!(!picture.signs().is_empty() || !kind.is_listed(), "{text}");
    }
}
