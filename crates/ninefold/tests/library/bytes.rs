//! Encodings, line endings and the size of the pieces change nothing.

use ninefold::internal::Parser;
use ninefold::{Puzzle, ReadError, ReadOptions, Reader, Rules};

use crate::cases;
use crate::common::{A, Pieces, outcomes};

fn assert_reads_the_same(encode: impl Fn(&str) -> Vec<u8>) {
    for case in cases::all() {
        let (plain, bytes) = (outcomes(case.input.as_bytes()), encode(&case.input));
        for piece in [1, 3, 7, usize::MAX] {
            assert_eq!(
                outcomes(Pieces(&bytes, piece)),
                plain,
                "{} in pieces of {piece}",
                case.name
            );
        }
    }
}

#[test]
fn any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        assert_reads_the_same(|text| text.replace('\n', ending).into_bytes());
    }
}

#[test]
fn no_final_line_ending() {
    assert_reads_the_same(|text| text.trim_end_matches('\n').into());
}

#[test]
fn utf8_with_a_byte_order_mark() {
    assert_reads_the_same(|text| format!("\u{feff}{text}").into_bytes());
}

#[test]
fn utf16_in_either_order() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let encode = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        assert_reads_the_same(|text| encode(&format!("\u{feff}{}", text.replace('\n', "\r\n"))));
        assert_eq!(outcomes(&encode(A)[..]), outcomes(A.as_bytes()), "without a mark");
    }
}

#[test]
fn latin1_in_a_title() {
    let found = outcomes(&[A.as_bytes(), b" caf\xe9\n"].concat()[..]);
    assert_eq!(found, [Ok((1, A.parse().unwrap(), Some("café".to_owned())))]);
}

#[test]
fn control_characters_are_replaced() {
    let text = format!("{A} \x1b[2Jred\u{202e}\n");
    let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(record.title(), Some("\u{fffd}[2Jred\u{fffd}"));
    assert_eq!(record.text(), format!("{A} \u{fffd}[2Jred\u{fffd}"));
}

#[test]
fn options_add_rules_and_fix_the_size() {
    let read = |options| {
        let record = Reader::with_options(&b"12.............."[..], options).next().unwrap();
        record.unwrap().puzzle().map(Puzzle::to_string).map_err(|error| error.to_string())
    };
    assert_eq!(read(ReadOptions::default().rules(Rules::X)).unwrap(), "12.............. rules=x");
    let refusal = read(ReadOptions::default().size(9)).unwrap_err();
    assert_eq!(refusal, "line 1: the puzzle has 16 cells, expected 81");
}

#[test]
fn parsing_wants_exactly_one_puzzle() {
    assert!(matches!("a title".parse::<Puzzle>(), Err(ReadError::NoPuzzle)));
    assert!(matches!(format!("{A}\n{A}").parse::<Puzzle>(), Err(ReadError::SeveralPuzzles)));
}

#[test]
fn a_pause_does_not_part_a_puzzle_from_its_sections() {
    let rows = |cells: &str| (0..9).map(|row| format!("{}\n", &cells[row * 9..][..9])).collect();
    let solution = A.parse::<Puzzle>().unwrap().solve().unwrap().to_string();
    let mut parser = Parser::new(ReadOptions::default());
    for text in ["[Puzzle]\n".to_owned(), rows(A), "[State]\n".to_owned(), rows(&solution)] {
        parser.feed(text.as_bytes()).unwrap();
        parser.pause();
    }
    parser.finish().unwrap();
    let [record] = &Vec::from_iter(parser.records())[..] else {
        panic!("there must be one record")
    };
    assert!(record.position().unwrap().empty_cells().is_empty());
}
