//! The sides beyond 4, 6 and 9, their symbols, and what only looks like them.

use ninefold::internal::Parser;
use ninefold::{Puzzle, ReadOptions, Reader, Symbols};
use serde_json::json;

use crate::common::{A, Pieces, outcomes};

const SMALL: &str = "4....1....4.3..1";

/// A puzzle's values, with 0 for a blank.
#[derive(Clone)]
struct Grid {
    size: usize,
    box_height: usize,
    values: Vec<usize>,
}

type Spelling = fn(usize) -> String;

const OURS: Spelling = |value| "123456789ABCDEFG"[value - 1..value].to_owned();
const HEX: Spelling = |value| format!("{:x}", value - 1);
const LETTERS: Spelling = |value| "ABCDEFGHIJKLMNOP"[value - 1..value].to_owned();
const NUMBERS: Spelling = |value| value.to_string();

/// The same scattered numbers on every run.
fn noise(at: usize) -> usize {
    let mixed = (at as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
}

impl Grid {
    fn full(size: usize, box_height: usize) -> Self {
        let value = |at: usize| {
            let row = at / size;
            (row % box_height * (size / box_height) + row / box_height + at + 3) % size + 1
        };
        Self { size, box_height, values: (0..size * size).map(value).collect() }
    }

    fn new(size: usize, box_height: usize) -> Self {
        let mut grid = Self::full(size, box_height);
        (0..size * size).filter(|&at| noise(at) % 2 == 1).for_each(|at| grid.values[at] = 0);
        grid
    }

    fn cells(&self, spell: Spelling, blank: &str) -> Vec<String> {
        let cell = |&value: &usize| if value == 0 { blank.to_owned() } else { spell(value) };
        self.values.iter().map(cell).collect()
    }

    fn line(&self) -> String {
        self.cells(OURS, ".").concat()
    }

    fn rows(&self, cells: &[String], gap: &str) -> String {
        cells.chunks(self.size).map(|row| row.join(gap) + "\n").collect()
    }

    /// With walls between its boxes, and numbers above and beside it.
    fn drawn(&self, cells: &[String]) -> String {
        let row = |cells: &[String], wall: &str| {
            let padded = Vec::from_iter(cells.iter().map(|cell| format!("{cell:>2}")));
            Vec::from_iter(padded.chunks(self.size / self.box_height).map(|it| it.join(" ")))
                .join(wall)
        };
        let mut text =
            format!("     {}\n", row(&Vec::from_iter((1..=self.size).map(NUMBERS)), "   "));
        for (above, cells) in cells.chunks(self.size).enumerate() {
            if above % self.box_height == 0 {
                text += &format!("   +{}+\n", "-".repeat(4 * self.size));
            }
            text += &format!("{:>2} | {} |\n", above + 1, row(cells, " | "));
        }
        text
    }

    /// Every form that can hold cells which are spelled so.
    fn forms(&self, spell: Spelling, blank: &str) -> Vec<String> {
        let (size, cells) = (self.size, self.cells(spell, blank));
        let rows = Vec::from_iter(cells.chunks(size));
        let names = Vec::from_iter(
            (0..size * size).map(|at| format!("r{}c{}", at / size + 1, at % size + 1)),
        );
        let labelled: String =
            (0..).zip(&rows).map(|(at, row)| format!("{at},{}\n", row.join(","))).collect();
        let stripped = rows.iter().map(|row| row.join("\t").trim_end().to_owned() + "\n");
        let mut forms = vec![
            self.rows(&cells, ","),
            stripped.collect(),
            format!(",{}\n{labelled}", Vec::from_iter((0..size).map(NUMBERS)).join(",")),
            cells.join(";"),
            format!("{}\n{}", names.join(","), cells.join(",")),
            json!(rows).to_string(),
            json!({ "grid": cells }).to_string(),
        ];
        if !blank.is_empty() {
            let titled = format!("Monday\n{size}x{size}\n{}", self.rows(&cells, " "));
            forms.extend([cells.join(" "), titled, self.drawn(&cells)]);
        }
        if cells.iter().all(|cell| cell.len() == 1) {
            let line = cells.concat();
            forms.extend([
                self.rows(&cells, ""),
                format!("7,{line},{}", Self::full(size, self.box_height).cells(spell, "").concat()),
                format!("https://example.org/?puzzle={line}"),
                json!(Vec::from_iter(rows.iter().map(|row| row.concat()))).to_string(),
                line,
            ]);
        }
        forms
    }
}

pub fn samples() -> Vec<String> {
    [Grid::new(16, 4).forms(OURS, "."), Grid::new(12, 3).forms(NUMBERS, "0")].concat()
}

/// Each record's line, or its message.
fn read_with(text: &str, options: ReadOptions) -> Vec<String> {
    let told = |puzzle: Result<&Puzzle, ninefold::ReadError>| {
        puzzle.map_or_else(|error| error.to_string(), Puzzle::to_string)
    };
    Reader::with_options(text.as_bytes(), options).map(|it| told(it.unwrap().puzzle())).collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(text, ReadOptions::default())
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let read = read(text);
    assert!(matches!(&read[..], [message] if message.contains(cause)), "{read:?} from\n{text}");
}

#[test]
fn every_form_reads_in_any_symbols() {
    let ours = [(OURS, "."), (OURS, "0"), (OURS, "")];
    let others = [(HEX, "."), (LETTERS, "-"), (LETTERS, "0"), (NUMBERS, "0"), (NUMBERS, "")];
    for (size, box_height) in [(8, 2), (10, 2), (12, 3), (14, 2), (15, 3), (16, 4)] {
        let grid = Grid::new(size, box_height);
        for (spell, blank) in ours.into_iter().chain(others.into_iter().filter(|_| size > 9)) {
            for form in grid.forms(spell, blank) {
                assert_eq!(read(&form), [grid.line()], "{form}");
            }
        }
    }
}

#[test]
fn the_pieces_that_input_comes_in_change_nothing() {
    for text in samples() {
        assert_eq!(outcomes(Pieces(text.as_bytes(), 7)), outcomes(text.as_bytes()));
    }
}

#[test]
fn a_wrapped_line_and_a_sheet_with_margins() {
    let grid = Grid::new(16, 4);
    let (line, cells) = (grid.line(), grid.cells(NUMBERS, ""));
    for width in [64, 72, 80] {
        let pieces = line.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap());
        let wrapped = Vec::from_iter(pieces).join("\n");
        assert_eq!(read(&format!("{wrapped}\n{wrapped}")), [&*line, &line]);
    }
    let rows: String = cells.chunks(16).map(|row| format!(",{},\n", row.join(","))).collect();
    assert_eq!(read(&format!("Monday{0}\n{0}\n{rows}", ",".repeat(17))), [&*line]);
    let decimal = |value| format!("{:.1}E+01", value as f32 / 10.0);
    assert_eq!(read(&grid.rows(&grid.cells(decimal, "NaN"), ",")), [line]);
}

#[test]
fn walls_give_the_shape_of_the_boxes() {
    for (size, box_height) in [(8, 4), (10, 5), (12, 4), (14, 7), (15, 5)] {
        let grid = Grid::new(size, box_height);
        let tall = [grid.line() + " rules=tall-boxes"];
        assert_eq!(read(&grid.drawn(&grid.cells(NUMBERS, "."))), tall);
        assert_eq!(
            read(&json!({ "puzzle": grid.line(), "boxHeight": box_height }).to_string()),
            tall
        );
    }
    let flat = Grid::new(12, 2);
    let read = read(&flat.drawn(&flat.cells(OURS, ".")));
    assert!(read[0].starts_with(&(flat.line() + " AAAAAABBBBBBAAAAAABBBBBBCCC")), "{read:?}");
}

#[test]
fn zeros_that_may_be_blanks_or_digits_need_a_word() {
    let (full, grid) = (Grid::full(16, 4), Grid::new(16, 4));
    let hex = full.cells(HEX, "").concat();
    let with = |symbols| read_with(&hex, ReadOptions::default().symbols(symbols));
    assert_refused(&hex, "--symbols");
    assert_refused(&grid.line().replacen('.', "0", 1), "--symbols");
    assert_refused(&(grid.cells(HEX, ".").concat() + " cage=r1c1r1c2:9"), "--symbols");
    assert_eq!(with(Symbols::FromZero), [full.line()]);
    assert_eq!(with(Symbols::FromOne), [hex.to_uppercase().replace('0', ".")]);
    assert_eq!(with(Symbols::Letters), ["line 1: r1c1 holds 3, but this grid's digits are A to P"]);
    for named in [
        format!("{hex} symbols=0-F"),
        format!("symbols=0-9a-f\n{}", full.rows(&full.cells(HEX, ""), " ")),
        json!({ "puzzle": hex, "symbols": "0123456789ABCDEF" }).to_string(),
    ] {
        assert_eq!(
            read_with(&named, ReadOptions::default().symbols(Symbols::Letters)),
            [full.line()]
        );
    }
    assert_refused(&format!("{hex} symbols=1234567890ABCDEF"), "the symbols are 1-G, 0-F or A-P");
    assert_eq!(read_with(A, ReadOptions::default().symbols(Symbols::FromZero)), [A]);
}

#[test]
fn zeros_are_not_written_where_they_could_be_digits() {
    let lacking = Grid::full(16, 4).line().replace('G', ".");
    let mut writer = ninefold::Writer::new(ninefold::Format::Line).zeros();
    assert_eq!(writer.write(&lacking.parse().unwrap(), None).unwrap().trim(), lacking);
}

#[test]
fn sixty_four_cells_are_a_sukaku_where_they_can_be() {
    let cells = format!("1...{}", ".".repeat(60));
    let eight = [format!("{cells} size=8")];
    assert_eq!(cells.parse::<Puzzle>().unwrap().layout().size(), 4);
    assert_eq!(read(&eight[0]), eight);
    assert_eq!(read_with(&cells, ReadOptions::default().size(8)), eight);
    assert_eq!(read(&json!({ "puzzle": cells, "size": 8 }).to_string()), eight);
    assert_eq!(read(&cells.replace('1', "2")), [cells.replace('1', "2")]);
    assert_refused(&("2134".to_owned() + &"1234".repeat(15)), "not in their places");
}

#[test]
fn sides_without_boxes_need_regions() {
    for size in [5, 7, 11, 13] {
        let cells = format!("1{}", ".".repeat(size * size - 1));
        assert_refused(&cells, "needs the regions of a jigsaw");
    }
    let (cells, map) = (format!("12345{}", ".".repeat(20)), "AAAABABBBBCCCCCDDDDDEEEEE");
    let rows = "1 2 3 4 5\n".to_owned() + &". . . . .\n".repeat(4);
    assert_eq!(read(&(rows + "\n11112\n12222\n33333\n44444\n55555")), [format!("{cells} {map}")]);
}

#[test]
fn regions_may_be_numbered_beyond_nine() {
    let mut map =
        Grid { size: 16, box_height: 4, values: (0..256).map(|at| at / 16 + 1).collect() };
    map.values.swap(15, 30);
    let cells = format!("G{}", ".".repeat(255));
    let jigsaw = [format!("{cells} {}", map.cells(LETTERS, "").concat())];
    let rows = map.rows(&Vec::from_iter(cells.chars().map(String::from)), " ");
    assert_eq!(read(&format!("{cells} {}", map.cells(HEX, "").concat())), jigsaw);
    assert_eq!(read(&json!({ "puzzle": cells, "regions": map.values }).to_string()), jigsaw);
    assert_eq!(read(&format!("{rows}\n{}", map.rows(&map.cells(NUMBERS, ""), " "))), jigsaw);
}

#[test]
fn what_only_looks_like_a_large_grid_is_none() {
    let hash: String = (0..256).map(|at| HEX(noise(at) % 16 + 1)).collect();
    let ids = Vec::from_iter((0..16).map(|id| &hash[id * 16..][..16]));
    for text in [
        format!("{hash}\n{A}"),
        format!("{A} {hash}"),
        format!("{}\n{A}", ".".repeat(100)),
        format!("{0}BEGIN-{0}\n{A}", "-".repeat(47)),
        format!("Contents {} 5\n{A}", ".".repeat(25)),
        format!("{}{A}", "multiple\n".repeat(3) + &"unsolved\n".repeat(5)),
        json!({ "ids": ids, "mask": vec![[1; 5]; 5], "puzzle": A, "size": 3 }).to_string(),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
}

#[test]
fn smaller_puzzles_in_a_large_shape_stay_what_they_are() {
    let empty = ".".repeat(16);
    assert_eq!(read(&format!("{SMALL}\n").repeat(16)), [SMALL; 16]);
    assert_eq!(read(&format!("{empty}\n").repeat(16)), [&*empty; 16]);
    assert_eq!(read(&json!([SMALL; 16].to_vec()).to_string()), [SMALL; 16]);
    let damaged = read(&(SMALL.replace('3', "A") + &format!("\n{SMALL}").repeat(15)));
    assert_eq!(damaged[1..], [SMALL; 15]);
    assert_eq!(read(&format!("size=16\n{}", format!("{empty}\n").repeat(16))), [empty.repeat(16)]);

    let nine = Grid::new(9, 3);
    let rows: String =
        nine.cells(OURS, "").chunks(9).map(|row| format!(",{}\n", row.join(","))).collect();
    assert_eq!(read(&(",".repeat(9) + "\n" + &rows)), [nine.line()]);
}

#[test]
fn damage_is_told_by_the_nearest_size() {
    let grid = Grid::new(16, 4);
    let (line, numbers) = (grid.line(), grid.cells(NUMBERS, "0"));
    let rows = grid.rows(&grid.cells(OURS, "."), "");
    assert_refused(&line[1..], "255 cells, expected 256");
    assert_refused(&format!("{} {}", &line[1..], Grid::full(16, 4).line()), "255 cells");
    assert_refused(&Grid::new(12, 3).line()[2..], "142 cells, expected 144");
    assert_refused(&Grid::new(8, 2).line()[1..], "63 cells, expected 64");
    assert_refused(&numbers[1..].join(" "), "255 cells, expected 256");
    assert_refused(&json!(grid.values[1..]).to_string(), "255 cells, expected 256");
    assert_refused(&format!("{} {}", &line[..100], &line[100..]), "256 cells are broken up");
    assert_refused(&format!("Z{}", &line[1..]), "cell 1 is \"Z\"");
    assert_refused(&format!("H{}", &line[1..]), "r1c1 holds H");
    assert_refused(&line.repeat(3)[..625], "side 25 is not supported");
    assert_refused(&format!("{A} size=16"), "81 cells, expected 256");
    assert_refused(&rows[17..], "15 rows, expected 16");
    let read = read(&format!("{rows}{}{rows}", &rows[1..]));
    assert_eq!(read, [&*line, "line 17: line 17 has 15 cells, expected 16", &line]);
}

#[test]
fn other_programs_write_numbers_or_letters() {
    let grid = Grid::new(12, 4);
    let runs = grid.cells(|value| format!("{value}_"), "a").concat().replace("_a", "a");
    let tall = [grid.line() + " rules=tall-boxes"];
    assert_eq!(read(&format!("4x3:{runs}")), tall);

    let region =
        |at: usize| Vec::from_iter((0..12).map(|it| [at / 4 * 4 + it / 3, at % 4 * 3 + it % 3]));
    for spell in [NUMBERS, HEX, LETTERS] {
        let squares =
            Vec::from_iter(grid.cells(spell, "").into_iter().map(|it| json!({ "value": it })));
        let (cells, regions) =
            (Vec::from_iter(squares.chunks(12)), Vec::from_iter((0..12).map(region)));
        assert_eq!(read(&json!({ "cells": cells, "regions": regions }).to_string()), tall);
    }
}

#[test]
fn entered_digits_are_read_in_the_symbols_of_the_givens() {
    let (grid, full) = (Grid::new(16, 4), Grid::full(16, 4));
    let entered = grid.values.iter().position(|&value| value == 0).unwrap();
    let position = |spell| {
        let square = |(at, value): (usize, String)| match grid.values[at] {
            0 if at != entered => json!({}),
            given => json!({ "value": value, "given": given > 0 }),
        };
        let squares = Vec::from_iter(full.cells(spell, "").into_iter().enumerate().map(square));
        let text = json!({ "size": 16, "grid": Vec::from_iter(squares.chunks(16)) }).to_string();
        text.parse::<ninefold::Position>().unwrap()
    };
    let plain = position(NUMBERS);
    assert_eq!(plain.empty_cells().len() + plain.puzzle().givens().len(), 255);
    assert_eq!([OURS, HEX, LETTERS].map(position), [(); 3].map(|()| plain.clone()));
}

#[test]
fn a_killer_is_typed_at_any_size() {
    for grid in [Grid::full(8, 2), Grid::full(16, 4)] {
        let cage = |(at, pair): (usize, &[usize])| {
            let label = (LETTERS(at / 16 + 1) + &LETTERS(at % 16 + 1)).to_lowercase();
            [format!("{label}{}", pair[0] + pair[1]), label]
        };
        let marks = Vec::from_iter(grid.values.chunks(2).enumerate().flat_map(cage));
        let killer: Puzzle = grid.rows(&marks, " ").parse().unwrap();
        assert_eq!(killer.layout().constraints().len(), grid.values.len() / 2);
        let filled = killer.to_string().replacen(&".".repeat(grid.values.len()), &grid.line(), 1);
        assert!(filled.parse::<Puzzle>().unwrap().solve().is_ok(), "{filled}");
    }
}

#[test]
fn a_writer_that_pauses_gets_its_answer_once_the_grid_is_whole() {
    let grid = Grid::new(16, 4);
    let mut parser = Parser::default();
    parser.feed(format!("{SMALL}\n").as_bytes()).unwrap();
    assert_eq!(parser.records().count(), 1);
    for (row, text) in grid.rows(&grid.cells(LETTERS, "-"), "").split_inclusive('\n').enumerate() {
        parser.feed(text.as_bytes()).unwrap();
        parser.pause();
        assert_eq!(parser.records().count(), usize::from(row == 15), "row {row}");
    }
}
