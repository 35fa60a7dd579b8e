//! Each limit is named, and reached without reading on: the sources here have no end.

use std::io::{Read, repeat};

use ninefold::{Format, Position, ReadError, Reader, WriteError, Writer};

use crate::common::{A, Pieces, outcomes};

const MIB: usize = 1 << 20;

#[track_caller]
fn assert_refused(source: impl Read, message: &str) {
    assert_eq!(outcomes(source), [Err(message.to_owned())]);
}

#[test]
fn a_line_may_fill_its_limit_but_not_pass_it() {
    let longest = format!("{A}{}\n", " ".repeat(MIB - A.len()));
    let found = outcomes(longest.as_bytes().chain(repeat(b'1')));
    assert!(found[0].is_ok());
    assert_eq!(found[1..], [Err("line 2 is longer than the limit of 1 MiB".to_owned())]);
}

#[test]
fn a_document_on_one_line_may_pass_the_line_limit() {
    let text = format!("{{\"puzzle\": \"{A}\"{}}}", " ".repeat(2 * MIB));
    assert_eq!(outcomes(text.as_bytes()), outcomes(A.as_bytes()));
}

#[test]
fn documents_have_a_largest_size() {
    for start in ["\n[\n", "\n<opensudoku>\n"] {
        let message = "the document at line 2 is larger than the limit of 64 MiB";
        assert_refused(start.as_bytes().chain(repeat(b' ')), message);
    }
}

#[test]
fn documents_have_a_greatest_depth() {
    let json = |depth: usize| format!("{}\"{A}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth: usize| {
        let (open, close) = ("<a>".repeat(depth - 1), "</a>".repeat(depth - 1));
        format!("<opensudoku>{open}<game data=\"{A}\"/>{close}</opensudoku>")
    };
    for (deepest, too_deep) in [(json(64), json(65)), (xml(64), xml(65))] {
        assert_eq!(outcomes(deepest.as_bytes()), outcomes(A.as_bytes()));
        let message = "the document at line 1 is nested deeper than the limit of 64 levels";
        assert_refused(too_deep.as_bytes(), message);
    }
}

#[test]
fn a_packed_link_has_a_greatest_length() {
    let link = format!("https://example.org/?load=N4{}", "A".repeat(16 << 10));
    assert_refused(link.as_bytes(), "line 1: the link's data passes the limit of 16 KiB");
}

#[test]
fn a_list_of_junk_is_given_up() {
    let found = outcomes(format!("[{}]", "{},".repeat(20_000)).as_bytes());
    let last = "line 1: after 10000 damaged records, the rest of the list is not read";
    assert_eq!(found[10_000..], [Err(last.to_owned())]);
}

#[test]
fn binary_junk_gets_one_message() {
    let junk: Vec<u8> =
        (0..20_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for piece in [1, usize::MAX] {
        assert_refused(Pieces(&junk, piece), &ReadError::Binary.to_string());
    }
    assert_refused(repeat(0), &ReadError::Binary.to_string());
}

#[test]
fn grids_are_handed_on_before_the_input_ends() {
    let grids: String = (0..9 * 500).map(|row| format!("{}\n", &A[row % 9 * 9..][..9])).collect();
    let mut source = grids.as_bytes();
    assert!(Reader::new(&mut source).next().unwrap().unwrap().puzzle().is_ok());
    assert!(!source.is_empty());
    assert_eq!(outcomes(grids.as_bytes()).iter().flatten().count(), 500);
}

#[test]
fn a_document_too_large_to_read_back_is_not_written() {
    let (position, title): (Position, _) = (A.parse().unwrap(), "\"".repeat(1000));
    let (mut writer, mut written) = (Writer::new(Format::OpenSudoku), 0);
    let refusal = (0..20_000).find_map(|_| {
        writer.write(&position, Some(&title)).map(|text| written += text.len()).err()
    });
    assert_eq!(refusal, Some(WriteError::TooLarge(Format::OpenSudoku)));
    assert!((63 * MIB..=64 * MIB).contains(&(written + writer.finish().len())));
}

#[test]
fn archives_and_markup_are_named() {
    let archive = |name: &str| format!("PK\x03\x04{}{name}", "\0".repeat(26));
    for (input, name) in [
        (archive("SudokuData"), ".hsol"),
        (archive("[Content_Types].xml"), "workbook"),
        ("<!DOCTYPE html>\n<table><tr><td>7</td></tr></table>".to_owned(), "HTML"),
    ] {
        let found = outcomes(input.as_bytes());
        assert!(matches!(&found[..], [Err(message)] if message.contains(name)), "{found:?}");
    }
}

#[test]
fn a_flat_list_of_any_length_is_one_damaged_record() {
    let list = format!("[{}]", "0,".repeat(MIB));
    assert_refused(list.as_bytes(), "line 1: the puzzle has 1000 cells or more, expected 81");
}
