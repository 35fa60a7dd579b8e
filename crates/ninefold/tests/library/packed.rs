//! The packed forms of other programs, built here as those programs build them.

use ninefold::{Candidate, Cell, Details, Digit, Format, Position, Record, WriteError, Writer};

use crate::common::{A, record};

const SMALL: &str = "4....1....4.3..1";

fn link(prefix: &str, document: &str) -> Record {
    record(&format!("sudokupad.app/{prefix}{}", lz_str::compress_to_base64(document)))
}

fn written(format: Format, puzzle: &str) -> Result<String, WriteError> {
    Writer::new(format).write(&puzzle.parse().unwrap(), None)
}

/// An f-puzzles document with one more field.
fn with(puzzle: &str, field: &str) -> Record {
    record(&written(Format::FPuzzles, puzzle).unwrap().replacen('{', &format!("{{{field},"), 1))
}

/// Puzzle `A` with a 9 entered in its first cell.
fn started() -> Position {
    let mut position: Position = A.parse().unwrap();
    position.place(Candidate::new(Cell::new(1, 1).unwrap(), Digit::new(9).unwrap()));
    position
}

#[test]
fn sudokupad_links_hold_either_document() {
    let fpuzzles = written(Format::FPuzzles, SMALL).unwrap();
    let shortened = "{id:'a',ce:[[{v:4},,,],[,{v:1},,],[,,{v:4},],[{v:3},,,{v:1}]],\
        re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],\
        [[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
        ca:[{v:'title: Today\\'s'}],u:[{c2:#F,r:t}]}";
    for (prefix, document) in [("fpuz", &*fpuzzles), ("scl", shortened), ("ctc", shortened)] {
        assert_eq!(link(prefix, document).puzzle().unwrap().to_string(), SMALL);
    }
    assert_eq!(link("scl", shortened).title(), Some("Today's"));

    let killer = link("scl", &shortened.replace("ca:[", "ca:[{v:7,ce:[[0,0],[0,1]]},"));
    assert!(killer.puzzle().unwrap().to_string().ends_with(" rules=killer cage=r1c1r1c2:7"));
    for (cage, rules) in [
        ("sum:7", " rules=killer cage=r1c1r1c2:7"),
        ("unique:t", " rules=killer cage=r1c1r1c2"),
        ("unique:t,hidden:t", " rules=extra-region extra-region=r1c1r1c2"),
        ("v:'7',unique:f", ""),
        ("c:#F", ""),
    ] {
        let document = shortened.replace("ca:[", &format!("ca:[{{{cage},ce:[[0,0],[0,1]]}},"));
        assert_eq!(link("scl", &document).puzzle().unwrap().to_string(), SMALL.to_owned() + rules);
    }
    let drawn = link("scl", &shortened.replace("id:'a'", "arrows:[{wp:[[0,0],[1,1]]}]"));
    assert!(drawn.puzzle().is_ok());
    let knights = link("scl", &shortened.replace("id:'a'", "global:['antiknight']"));
    assert!(knights.puzzle().unwrap().to_string().ends_with(" rules=anti-knight"));
}

#[test]
fn words_and_drawings_are_a_caveat_unless_there_is_one_solution() {
    for field in [
        r#""ruleset":"Knights differ.""#,
        r#""metadata":{"rules":"Knights differ."}"#,
        r#""cage":[{"value":"rules: Knights differ."}]"#,
        r#""text":[{"cells":["R0C1"],"value":"3"}]"#,
    ] {
        assert!(with("4...............", field).caveat().unwrap().ends_with("was not applied"));
        assert!(with(SMALL, field).puzzle().is_ok() && with(SMALL, field).caveat().is_none());
    }
    assert_eq!(with("4...............", r#""cage":[{"value":"msgcorrect: Yes"}]"#).caveat(), None);
}

#[test]
fn a_rule_text_is_kept_once_from_wherever_it_stands() {
    for field in [
        r#""ruleset":" One.\r\nTwo\u001b. ""#,
        r#""metadata":{"rules":["One.","Two\u001b."]}"#,
        r#""cage":[{"value":"rules: One."},{"value":"rules: Two\u001b."}],"ruleset":"One.""#,
    ] {
        assert_eq!(with(SMALL, field).rule_text(), Some("One.\nTwo\u{fffd}."), "{field}");
    }
    assert_eq!(with(SMALL, r#""ruleset":" ""#).rule_text(), None);
}

#[test]
fn a_rule_text_reads_back_without_our_sentence() {
    let position = "12.............. rules=x".parse().unwrap();
    for format in [Format::Json, Format::FPuzzles, Format::FPuzzlesLink, Format::SudokuPadLink] {
        for rule_text in [
            None,
            Some("killer"),
            Some("r1c1r1c2 add up."),
            Some(A),
            Some("Grey cells are \"odd\".\n\nEnjoy!"),
        ] {
            let mut details = Details::default();
            details.rule_text = rule_text.map(str::to_owned);
            let text = Writer::new(format).write_with(&position, &details).unwrap();
            assert_eq!(text.parse::<Position>().unwrap(), position);
            assert_eq!(record(&text).rule_text(), rule_text, "{text}");
        }
    }
}

#[test]
fn our_links_put_the_rules_in_words_that_are_no_caveat() {
    for format in [Format::FPuzzlesLink, Format::SudokuPadLink] {
        let link = written(format, "12.............. rules=x").unwrap();
        let data = percent_encoding::percent_decode_str(&link[link.find("N4").unwrap()..])
            .decode_utf8_lossy();
        let document = String::from_utf16(&lz_str::decompress_from_base64(data.trim()).unwrap());
        assert!(document.unwrap().contains("marked diagonal holds each digit"));
        assert_eq!(record(&link).caveat(), None);
    }
    let sukaku = format!("12..{}", "1234".repeat(15));
    assert_eq!(
        written(Format::SudokuPadLink, &sukaku),
        Err(WriteError::Marks(Format::SudokuPadLink))
    );
}

#[test]
fn sudoku_exchange_counts_the_blanks_after_a_digit() {
    let puzzle = record("https://sudokuexchange.com/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS79&d=1");
    assert_eq!(
        puzzle.puzzle().unwrap().to_string(),
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    );
}

#[test]
fn sudokupad_adds_rules_and_a_title_to_that_form() {
    let link = |rest: &str| record(&format!("https://sudokupad.app/scf1{}{rest}", "o".repeat(13)));
    let puzzle = link("AxwaToday*tDay%20one*");
    assert_eq!(
        puzzle.puzzle().unwrap().to_string(),
        format!("1{} rules=x,windoku", ".".repeat(80))
    );
    assert_eq!(puzzle.title(), Some("Day one"));
    assert!(link("").puzzle().is_err() && link("Aq").puzzle().is_err());
}

#[test]
fn sudokuwiki_packs_a_variant_and_its_regions() {
    let regions =
        "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";
    let cell = |(offset, label): (usize, u8)| {
        let number = u32::from(label - b'A') * 1024 + if offset == 0 { 7 } else { 529 };
        [1296, 36, 1].map(|unit| char::from_digit(number / unit % 36, 36).unwrap())
    };
    let jigsaw: String = regions.bytes().enumerate().flat_map(cell).collect();
    let read = |data: &str| {
        record(data).puzzle().map(ToString::to_string).map_err(|error| error.to_string())
    };
    assert_eq!(read(&format!("J9B{jigsaw}")), Ok(format!("7{} {regions}", ".".repeat(80))));
    assert_eq!(
        read(&format!("X6B06{}", "23".repeat(35))),
        Ok(format!("6{} rules=x", ".".repeat(35)))
    );
    assert!(read(&format!("J9B{}", &jigsaw[3..])).unwrap_err().contains("cut short"));
    assert!(read(&format!("L9B{jigsaw}")).unwrap_err().contains("type L"));
}

#[test]
fn sudokuwiki_packs_givens_entries_and_candidates() {
    let rest = |given: fn(u32) -> String, blank: &str| -> String {
        A[1..].chars().map(|cell| cell.to_digit(10).map_or(blank.to_owned(), given)).collect()
    };
    let newer = format!("S9B0i{}", rest(|digit| format!("0{digit}"), "ep"));
    let clue = |digit: u32| {
        let number = (1 << digit) + 1;
        [number / 32, number % 32].map(|part| char::from_digit(part, 32).unwrap()).iter().collect()
    };
    for data in [newer, format!("g0{}", rest(clue, "vu"))] {
        let read = record(&format!("https://www.sudokuwiki.org/sudoku.htm?bd={data}"));
        assert_eq!(read.position().unwrap(), started());
    }
}

#[test]
fn opensudoku_cells_have_notes_between_value_and_lock() {
    for (version, attribute, notes) in
        [(1, "data", "-|"), (2, "data", "0||"), (4, "data", "0|0|"), (5, "cells_data", "0|0|0|")]
    {
        let cell = |(offset, cell)| match (offset, cell) {
            (0, _) => format!("9|{notes}1|"),
            (_, '.') => format!("0|{notes}1|"),
            (_, digit) => format!("{digit}|{notes}0|"),
        };
        let cells: String = A.char_indices().map(cell).collect();
        let export = format!(
            "<opensudoku><game {attribute}=\"version: {version}&#10;{cells}\"/></opensudoku>"
        );
        assert_eq!(record(&export).position().unwrap(), started());
    }
}
