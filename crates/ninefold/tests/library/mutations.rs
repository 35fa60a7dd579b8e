//! No damage makes the reader panic or hang, or lets a control character through.

use ninefold::internal::{Objects, VerifyReport, read_pattern};
use ninefold::{Budget, Format, Generator, Level, Reader, Writer};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{A, outcomes, seeded};
use crate::{cases, large_grids};

fn assert_survives(bytes: &[u8]) {
    for record in Reader::new(bytes).flatten() {
        let message = record.position().err().map(|error| error.to_string()).unwrap_or_default();
        let shown = format!("{}{}{message}", record.text(), record.title().unwrap_or_default());
        assert!(!shown.contains(|symbol: char| symbol.is_control() && symbol != '\t'), "{shown:?}");
        assert!((1..=bytes.len() + 1).contains(&record.line()));
    }
}

#[test]
fn every_case_cut_anywhere() {
    for case in cases::all() {
        (0..case.input.len()).for_each(|end| assert_survives(&case.input.as_bytes()[..end]));
    }
}

fn inputs() -> Vec<String> {
    let written =
        ["killer", "arrow,kropki", "little-killer,jigsaw"].into_iter().flat_map(|rules| {
            let generator = Generator::new(1).variant(6, rules.parse().unwrap()).level(Level::Easy);
            let position = generator.puzzle(0).unwrap().into();
            Format::ALL.iter().flat_map(move |&format| Writer::new(format).write(&position, None))
        });
    let cases = cases::all().into_iter().map(|case| case.input);
    cases.chain(large_grids::samples()).chain(written).collect()
}

fn insertion() -> impl Strategy<Value = Vec<u8>> {
    let symbols = "\n\t ,;|:.0159AGx-+#\"'[]{}()<>=\\\x1bé…４│\u{feff}".chars().map(String::from);
    let words = ["", "rules=", "regions=", "[State]\n", "[PencilMarks]\n", "\nI001\n", "E+"];
    let known = select(symbols.chain(words.map(String::from)).collect::<Vec<_>>());
    prop_oneof![9 => known.prop_map(String::into_bytes), 1 => vec(any::<u8>(), 1..3)]
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn cases_joined_and_mutated(
        parts in vec(select(inputs()), 1..3),
        edits in vec((any::<Index>(), prop_oneof![0..2_usize, 0..40_usize], insertion()), 1..8),
    ) {
        let mut bytes = parts.concat().into_bytes();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        assert_survives(&bytes);
        let _ = read_pattern(&bytes);
        for object in Objects::default().feed(&bytes).unwrap() {
            let fault = VerifyReport::of(&object.text, Budget::new(1000)).fault;
            assert!(!fault.is_some_and(|fault| fault.reason.contains(char::is_control)));
        }
    }
}

/// A cell lost or doubled anywhere in the middle puzzle gives one message, and spares the others.
#[test]
fn one_damaged_puzzle_among_three() {
    let rows = |cell: &str, end: &str| -> String {
        let row = |row: usize| A[row * 9..][..9].chars().map(String::from).collect::<Vec<_>>();
        (0..9).map(|index| row(index).join(cell) + "\n").collect::<String>() + end
    };
    for form in
        [format!("{A}\n"), rows("", ""), rows("", "\n"), rows(" ", "Next\n"), rows(",", "\n")]
    {
        let width = if form.contains([' ', ',']) { 2 } else { 1 };
        let cells = form.match_indices(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
        for (at, _) in cells.filter(|(at, _)| !form[at + 1..].starts_with('\n')) {
            let (before, after) = (&form[..at], &form[at + width..]);
            for damaged in [[before, after].concat(), [&form[..at + width], &form[at..]].concat()] {
                let found = outcomes(format!("{form}{damaged}{form}").as_bytes());
                let read = found.into_iter().map(|found| found.ok().map(|found| found.1));
                let intact = A.parse().ok();
                assert_eq!(Vec::from_iter(read), [intact.clone(), None, intact], "{damaged}");
            }
        }
    }
}
