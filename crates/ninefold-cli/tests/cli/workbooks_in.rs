//! Workbooks as people make them, and damaged ones.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, FormatBorder, Formula, Workbook, Worksheet};
use zip::write::SimpleFileOptions;

use crate::common::{Home, Run, SAMPLE, SMALL, run, sizes, solution};

/// The sample without its first row, so that its digits do not show where it starts.
fn topless() -> String {
    ".".repeat(9) + &SAMPLE[9..]
}

fn put(sheet: &mut Worksheet, puzzle: &str, (top, left): (u32, u16)) {
    let side = puzzle.len().isqrt();
    for (at, digit) in puzzle.chars().enumerate().filter_map(|(at, c)| Some((at, c.to_digit(10)?)))
    {
        sheet.write(top + (at / side) as u32, left + (at % side) as u16, digit).unwrap();
    }
}

fn workbook(fill: impl FnOnce(&mut Workbook)) -> Vec<u8> {
    let mut book = Workbook::new();
    fill(&mut book);
    book.save_to_buffer().unwrap()
}

/// A sheet with `puzzle` in B3:J11, and whatever `change` adds.
fn sheet_with<T>(puzzle: &str, change: impl FnOnce(&mut Worksheet) -> T) -> Vec<u8> {
    workbook(|book| {
        let sheet = book.add_worksheet();
        put(sheet, puzzle, (2, 1));
        change(sheet);
    })
}

fn read(bytes: Vec<u8>, options: &[&str]) -> Run {
    run(&[&["convert", "--to", "line"], options].concat(), bytes)
}

fn lines(puzzles: &[&str]) -> Run {
    Run::handled(puzzles.join("\n") + "\n")
}

#[track_caller]
fn assert_refused(run: Run, code: i32, cause: &str) {
    assert!(run.code == code && run.err.contains(cause), "{run:?}");
}

fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_grid_is_found_anywhere_and_among_other_things() {
    assert_eq!(read(sheet_with(SMALL, |_| ()), &[]), lines(&[SMALL]));
    let changes: [fn(&mut Worksheet); 5] = [
        |sheet| drop(sheet.write(1, 1, "No.").unwrap().write(1, 2, 7).unwrap().write(4, 14, 3)),
        |sheet| drop(sheet.write_row(1, 1, 1..=9)),
        |sheet| drop(sheet.write(2, 2, " １ ").unwrap().write(2, 1, ".").unwrap().write(2, 4, 0)),
        |sheet| drop(sheet.write(2, 2, Formula::new("=3-2").set_result("1"))),
        |sheet| put(sheet, &solution(), (2, 11)),
    ];
    for change in changes {
        assert_eq!(read(sheet_with(SAMPLE, change), &[]), lines(&[SAMPLE]));
    }
    let far_apart = sheet_with(SAMPLE, |sheet| put(sheet, SMALL, (1_000_000, 16_000)));
    assert_eq!(read(far_apart, &[]), lines(&[SAMPLE, SMALL]));
}

#[test]
fn empty_rows_and_columns_may_space_the_boxes() {
    let spaced = sheet_with("", |sheet| {
        for (at, digit) in (0..).zip(SAMPLE.chars()).filter(|(_, digit)| *digit != '.') {
            let (row, col) = (at / 9, at as u16 % 9);
            sheet.write(row + row / 3, col + col / 3, digit.to_string()).unwrap();
        }
    });
    assert_eq!(read(spaced, &[]), lines(&[SAMPLE]));
}

#[test]
fn blank_edge_rows_are_settled_by_what_the_sheet_shows() {
    let puzzle = topless();
    let (plain, frame) = (Format::new(), Format::new().set_border(FormatBorder::Thin));
    let shown = [
        sheet_with(&puzzle, |s| drop(s.set_range_format_with_border(2, 1, 10, 9, &plain, &frame))),
        sheet_with(&puzzle, |s| {
            let bold = Format::new().set_bold();
            s.write_blank(2, 1, &bold).unwrap().set_range_format(2, 1, 10, 9, &bold).unwrap();
        }),
        sheet_with(&puzzle, |s| drop(s.write_row(1, 1, 1..=9).unwrap().write_column(2, 0, 1..=9))),
        sheet_with(&puzzle, |s| drop(s.write(11, 1, "Good luck"))),
    ];
    for (case, bytes) in shown.into_iter().enumerate() {
        assert_eq!(read(bytes, &[]), lines(&[&puzzle]), "case {case}");
    }
    let bare = sheet_with(&puzzle, |_| ());
    assert_refused(read(bare.clone(), &[]), 1, "--range B3:J11");
    assert_eq!(read(bare.clone(), &["--range", "b3:j11"]), lines(&[&puzzle]));
    assert_refused(read(bare, &["--range", "B3:J10"]), 2, "8×9 cells are no");
}

#[test]
fn a_row_beyond_a_gap_is_never_dropped() {
    let gapped = workbook(|book| {
        let sheet = book.add_worksheet();
        put(sheet, &(SAMPLE[..72].to_owned() + "........."), (0, 0));
        sheet.write(9, 2, 1).unwrap();
    });
    assert_refused(read(gapped, &[]), 1, "--range");
}

#[test]
fn a_cell_that_holds_something_else_is_named() {
    let date = |sheet: &mut Worksheet| {
        let format = Format::new().set_num_format("yyyy-mm-dd");
        // As a number, this day is a digit.
        sheet
            .write_with_format(4, 3, ExcelDateTime::from_ymd(1900, 1, 5).unwrap(), &format)
            .unwrap();
    };
    let error = Formula::new("=1/0").set_result("#DIV/0!");
    let cases = [
        (sheet_with(SAMPLE, |sheet| drop(sheet.write(4, 3, 10))), "10,"),
        (sheet_with(SAMPLE, |sheet| drop(sheet.write(4, 3, 2.5))), "2.5,"),
        (sheet_with(SAMPLE, |sheet| drop(sheet.write(4, 3, "five"))), "\"five\""),
        (sheet_with(SAMPLE, |sheet| drop(sheet.write(4, 3, true))), "TRUE"),
        (sheet_with(SAMPLE, |sheet| drop(sheet.write(4, 3, error))), "the error \"#DIV/0!\""),
        (sheet_with(SAMPLE, date), "a date"),
    ];
    for (bytes, value) in cases {
        assert_refused(read(bytes, &[]), 1, &format!("[Sheet1]: line 3: cell D5 holds {value}"));
    }
}

#[test]
fn a_list_keeps_its_titles_and_names_its_damaged_cells() {
    let list = sheet_with("", |sheet| {
        sheet.write_row(0, 0, ["#", "puzzle", "solution", "title"]).unwrap();
        sheet.write_row(1, 0, ["#1", SAMPLE, &solution(), "[first]"]).unwrap();
        sheet.write(2, 1, SAMPLE.replace('.', "0").parse::<f64>().unwrap()).unwrap();
        sheet.write(2, 2, solution()).unwrap().write(3, 1, &SAMPLE[1..]).unwrap();
        sheet.write(4, 1, format!("{SMALL} rules=classic")).unwrap().write(6, 1, 4).unwrap();
    });
    let converted = run(&["convert", "--to", "json"], list);
    let records = converted.json();
    assert_eq!((converted.code, records.len()), (1, 4));
    assert_eq!([&records[0]["title"], &records[3]["puzzle"]], ["[first]", SMALL]);
    assert!(
        converted.err.contains("cell B3 holds 1.300E+79") && converted.err.contains("lost digits")
    );
    assert!(converted.err.contains("line 4: in cell B4, the puzzle has 80 cells"));
}

#[test]
fn sheets_are_chosen_by_name_by_number_or_by_a_defined_name() {
    let fill = |book: &mut Workbook| {
        book.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Two puzzles").unwrap();
        put(book.add_worksheet().set_name("Jo's day").unwrap(), SAMPLE, (0, 0));
        put(book.add_worksheet().set_name("Small").unwrap(), SMALL, (0, 0));
        put(book.add_worksheet().set_name("Old").unwrap().set_hidden(true), SMALL, (0, 0));
    };
    let home = Home::new();
    home.write("week", workbook(fill));
    assert_eq!(read(workbook(fill), &[]), lines(&[SAMPLE, SMALL]));
    for option in [["--sheet", "small"], ["--sheet", "4"], ["--range", "Small!A1:D4"]] {
        assert_eq!(read(workbook(fill), &option), lines(&[SMALL]));
    }
    for command in ["solve", "count", "check", "explain", "hint", "rate", "play"] {
        let refused = home.run(&[command, "week", "--sheet", "Big"], "");
        assert_refused(refused, 2, "no sheet \"Big\"; it has \"Notes\", \"Jo's day\"");
    }
    let named = workbook(|book| {
        fill(book);
        book.define_name("Puzzle", "='Jo''s day'!$A$1:$I$9").unwrap();
    });
    assert_eq!(read(named, &[]), lines(&[SAMPLE]));
    assert_refused(read(SAMPLE.into(), &["--sheet", "1"]), 2, "are for workbooks");
}

#[test]
fn files_that_libreoffice_saved_are_read() {
    assert_eq!(read(fixture("framed.ods"), &[]), lines(&[&topless()]));
    assert_refused(read(fixture("date.ods"), &[]), 1, "cell D5 holds a date");
    let played = run(&["convert", "--to", "json"], fixture("played.ods")).json().remove(0);
    assert_eq!(played["puzzle"], SAMPLE);
    assert_eq!(played["entered"][0], serde_json::json!({"row": 1, "col": 1, "digit": 9}));
}

#[test]
fn an_ods_style_has_the_borders_of_its_parents() {
    let style = |name, parent, properties| {
        format!(
            "<style name='{name}' family='table-cell' parent-style-name='{parent}'>{properties}</style>"
        )
    };
    let styles = [
        style("own", "between", "<table-cell-properties background-color='#eee'/>"),
        style("between", "ruled", ""),
        style("ruled", "own", "<table-cell-properties border='1pt solid'/>"),
    ];
    // Only the frame shows that the empty row is above the digits, and not below.
    let cell = |symbol: &u8| {
        format!("<table-cell style-name='own'><p>{}</p></table-cell>", char::from(*symbol))
            .replace('.', "")
    };
    let row = |cells: &[u8]| {
        format!("<table-row>{}</table-row>", cells.iter().map(cell).collect::<String>())
            .replace("<table-row>", "<table-row><table-cell/>")
    };
    let rows: String = topless().as_bytes().chunks(9).map(row).collect();
    let margin =
        "<table-row><table-cell style-name='other' number-columns-repeated='12'/></table-row>";
    let content = format!("<table name='Sheet'>{margin}{rows}{margin}</table>");
    let ods = |styles: &[String]| {
        zip(&[("styles.xml", styles.concat().as_bytes()), ("content.xml", content.as_bytes())])
    };
    assert_eq!(read(ods(&styles), &[]), lines(&[&topless()]));
    assert_eq!(read(ods(&styles[..1]), &[]).code, 1);
}

#[test]
fn what_is_no_readable_workbook_is_refused_with_the_cause() {
    let whole = sheet_with(SAMPLE, |_| ());
    let repeated = format!(
        "<table><table-row number-rows-repeated='999999'>\
        <table-cell number-columns-repeated='9999'><p>{}</p></table-cell></table-row></table>",
        "long ".repeat(200)
    );
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "is damaged"),
        (zip(&[("content.xml", b"<table><table-row>")]), "is damaged"),
        (zip(&[("notes.txt", b"hello")]), "not an .xlsx or .ods"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "old .xls"),
        (zip(&[("content.xml", "<a>".repeat(65).as_bytes())]), "64 levels"),
        (zip(&[("content.xml", &vec![0; 65 << 20])]), "64 MiB"),
        (zip(&[("xl/styles.xml", "<xf/>".repeat(300_000).as_bytes())]), "64 MiB"),
        (zip(&[("content.xml", repeated.as_bytes())]), "64 MiB"),
    ];
    for (bytes, cause) in cases {
        assert_refused(read(bytes, &[]), 2, cause);
    }
}

#[test]
fn a_small_grid_may_have_a_header_that_counts_from_zero() {
    let book = workbook(|book| {
        let sheet = book.add_worksheet();
        sheet.write_row(0, 0, [0, 1, 2, 3]).unwrap();
        put(sheet, &SMALL.replace('.', "0"), (1, 0));
    });
    assert_eq!(read(book, &[]), lines(&[SMALL]));
}

/// A sheet with a puzzle's cells from B3 on, each digit as `symbol` writes its number.
fn sheet_in(line: &str, symbol: fn(u32) -> String, change: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let cells = line.split(' ').next().unwrap();
    let side = cells.len().isqrt();
    workbook(|book| {
        let sheet = book.add_worksheet();
        for (at, digit) in
            cells.chars().enumerate().filter_map(|(at, c)| Some((at, c.to_digit(17)?)))
        {
            let (row, col, text) = (2 + (at / side) as u32, 1 + (at % side) as u16, symbol(digit));
            match text.parse::<u32>() {
                Ok(number) => sheet.write(row, col, number).unwrap(),
                Err(_) => sheet.write(row, col, text).unwrap(),
            };
        }
        change(sheet);
    })
}

fn number(digit: u32) -> String {
    digit.to_string()
}

#[test]
fn a_large_grid_is_read_in_any_symbols_and_among_other_things() {
    let symbols: [fn(u32) -> String; 5] = [
        number,
        |digit| (digit - 1).to_string(),
        |digit| char::from_digit(digit, 17).unwrap().into(),
        |digit| format!("{:X}", digit - 1),
        |digit| char::from(b'@' + digit as u8).into(),
    ];
    for puzzle in &sizes()[..2] {
        for symbol in symbols {
            assert_eq!(
                read(sheet_in(puzzle, symbol, |_| ()), &[]),
                lines(&[puzzle]),
                "{}",
                symbol(12)
            );
        }
    }
    let sixteen = sizes()[0];
    let changes: [fn(&mut Worksheet); 4] = [
        |sheet| drop(sheet.write_row(1, 1, 1..=16).unwrap().write_column(2, 0, 1..=16)),
        |sheet| drop(sheet.write_row(1, 1, 1..=16)),
        |sheet| drop(sheet.write(19, 1, "No.").unwrap().write(19, 2, 12)),
        |sheet| {
            let (plain, frame) = (Format::new(), Format::new().set_border(FormatBorder::Thin));
            sheet.set_range_format_with_border(2, 1, 17, 16, &plain, &frame).unwrap();
        },
    ];
    for (case, change) in changes.into_iter().enumerate() {
        assert_eq!(read(sheet_in(sixteen, number, change), &[]), lines(&[sixteen]), "case {case}");
    }
    let with_another = sheet_in(sixteen, number, |sheet| put(sheet, SAMPLE, (20, 1)));
    assert_eq!(read(with_another.clone(), &[]), lines(&[sixteen, SAMPLE]));
    assert_eq!(read(with_another, &["--range", "B3:Q18"]), lines(&[sixteen]));
    let damaged = sheet_in(sixteen, number, |sheet| drop(sheet.write(12, 12, 17)));
    assert_refused(read(damaged, &[]), 1, "cell M13 holds 17, not a digit from 1 to 16");
}

#[test]
fn other_sides_are_told_from_a_9_by_9_with_labels() {
    let as_line = |puzzle: &str| run(&["convert", "--to", "line"], puzzle);
    let [.., eight, tall] = sizes()[..] else { panic!() };
    assert_eq!(read(sheet_in(eight, number, |_| ()), &[]), as_line(eight));
    let noted = sheet_in(tall, number, |sheet| drop(sheet.write(14, 1, "rules=tall-boxes")));
    assert_eq!(read(noted, &[]), as_line(tall));

    let labels: [fn(&mut Worksheet); 3] = [
        |sheet| drop(sheet.write_row(1, 1, 1..=12)),
        |sheet| drop(sheet.write_column(2, 0, 1..=12)),
        |sheet| {
            drop(sheet.write_row(1, 1, ('A'..='L').map(String::from)).unwrap().write_column(
                2,
                0,
                1..=12,
            ))
        },
    ];
    for labels in labels {
        assert_eq!(read(sheet_in(sizes()[1], number, labels), &[]), as_line(sizes()[1]));
    }

    let lettered = sheet_with(SAMPLE, |sheet| {
        sheet.write_row(1, 1, ('A'..='I').map(String::from)).unwrap();
        for col in 12..15 {
            sheet.write_column(2, col, 10..=16).unwrap();
        }
    });
    assert_eq!(read(lettered, &[]), lines(&[SAMPLE]));
}
