//! The workbooks that we write, read by calamine and as plain XML.

use std::io::{Cursor, Read};

use calamine::{Reader, Xlsx};
use ninefold::{Cell, Position};

use crate::common::{EMPTY, Home, KILLER, REPEATED, Run, SAMPLE, SMALL, run, sizes, solution};

const VARIANTS: &str = "4....1....4.3..1
.3....4.6..3..2..45..2..1..6.2....4.
...512...4................3...426... rules=x
...1.5.......2.6....1.6.......6.4... ABCCCCABBBCCADBEEEADBEFEADDEFFADDFFF
.1......84...8...9...9....13.4......1.......5......2.37....3...8...9...42......3. \
AAAAABCCCABBBBBCDCAAABBBDDCEEEEFFGDCEEEFFFGDCEEFFFFGDCHHHIIIGDDHHHIIIGDGHHHIIIGGG rules=x,windoku
";
const PLAY: &[&str] = &["convert", "--to", "xlsx", "-o", "out.xlsx"];
const EXPLAIN: &[&str] = &["explain", "-o", "out.xlsx"];
/// Where the first grid on a puzzle's sheet starts, and a 9×9 grid beside it.
const LEFT: (u32, u32) = (5, 1);
const RIGHT: (u32, u32) = (5, 12);

struct Written {
    home: Home,
    bytes: Vec<u8>,
}

impl Written {
    fn by(arguments: &[&str], input: &str) -> Self {
        let home = Home::new();
        assert_eq!(home.run(arguments, input), Run::handled(""));
        Self { bytes: std::fs::read(home.path("out.xlsx")).unwrap(), home }
    }

    fn book(&self) -> Xlsx<Cursor<&[u8]>> {
        Xlsx::new(Cursor::new(&self.bytes[..])).unwrap()
    }

    fn part(&self, name: &str) -> String {
        let (mut zip, mut text) =
            (zip::ZipArchive::new(Cursor::new(&self.bytes)).unwrap(), String::new());
        zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    }

    /// The values of 9×9 cells, with a dot for an empty one.
    fn grid(&self, sheet: &str, (top, left): (u32, u32)) -> Vec<String> {
        let values = self.book().worksheet_range(sheet).unwrap();
        let value =
            |at: u32| values.get_value((top + at / 9, left + at % 9)).map(|v| v.to_string());
        (0..81).map(|at| value(at).filter(|text| !text.is_empty()).unwrap_or(".".into())).collect()
    }

    fn read_back(&self, format: &str) -> Run {
        self.home.run(&["convert", "out.xlsx", "--to", format], "")
    }
}

fn lists(position: &Position) -> Vec<String> {
    let list = |cell| {
        let out = (position.layout().digits() - position.candidates(cell)).iter();
        let out: Vec<String> = out.map(|digit| digit.to_string()).collect();
        if position.digit(cell).is_some() { ".".to_owned() } else { out.join(" ") }
    };
    position.layout().cells().iter().map(list).collect()
}

#[test]
fn both_kinds_read_back_with_their_rules() {
    for arguments in [PLAY, EXPLAIN] {
        for input in [&format!("{SAMPLE}\n"), VARIANTS] {
            assert_eq!(Written::by(arguments, input).read_back("line"), Run::handled(input));
        }
    }
    assert_eq!(Written::by(PLAY, EMPTY).read_back("line").lines(), [EMPTY]);
}

#[test]
fn entered_digits_read_back_as_progress() {
    let position = format!(r#"{{"puzzle":"{SMALL}","entered":[{{"row":1,"col":2,"digit":3}}]}}"#);
    assert_eq!(Written::by(PLAY, &position).read_back("json").lines(), [position]);
}

#[test]
fn a_puzzle_in_pencil_marks_is_kept_or_refused() {
    let marks = "...4..3.1....2...2..1.....3....41....2.....4..3...3....4.2..1...";
    let marks = marks.replace("...4", "1234").replace("..3.", "1.3.");
    let line = Home::new().run(&["convert", "--to", "sukaku"], &*marks).out;
    assert_eq!(Written::by(EXPLAIN, &marks).read_back("sukaku"), Run::handled(line));
    let refused = Home::new().run(PLAY, "12..".repeat(2) + &"1234".repeat(14));
    assert!(refused.code == 2 && refused.err.contains("xlsx cannot hold the pencil marks"));
}

#[test]
fn a_sheet_to_play_in_has_its_walls_and_locks_only_its_givens() {
    let written = Written::by(PLAY, SAMPLE);
    assert_eq!(written.grid("Puzzle", LEFT).concat(), SAMPLE);
    let mut book = written.book();
    assert!(book.defined_names().contains(&("Puzzle".into(), "'Puzzle'!$B$6:$J$14".into())));
    let styles = book.worksheet_style("Puzzle").unwrap();
    for (at, symbol) in (0..).zip(SAMPLE.chars()) {
        let style = styles.get((LEFT.0 + at / 9, LEFT.1 + at % 9)).unwrap();
        assert_eq!(style.protection.as_ref().is_none_or(|cell| cell.locked), symbol != '.');
        let borders = style.borders.as_ref().unwrap();
        let is_wall = |border: &calamine::Border| border.style == calamine::BorderStyle::Medium;
        assert_eq!([is_wall(&borders.left), is_wall(&borders.top)], [at % 3 == 0, at / 9 % 3 == 0]);
    }

    let xml = written.part("xl/worksheets/sheet1.xml");
    let sheet = roxmltree::Document::parse(&xml).unwrap();
    let find = |name| sheet.descendants().find(|node| node.has_tag_name(name)).unwrap();
    assert_eq!(find("sheetProtection").attribute("sheet"), Some("1"));
    let (limit, marking) = (find("dataValidation"), find("conditionalFormatting"));
    assert_eq!([limit.attribute("sqref"), marking.attribute("sqref")], [Some("B6:J14"); 2]);
    assert_eq!(limit.attribute("type"), Some("whole"));
    assert_eq!([find("formula1").text(), find("formula2").text()], [Some("1"), Some("9")]);
    assert!(!written.part("[Content_Types].xml").to_lowercase().contains("macro"));
}

#[test]
fn each_list_follows_exactly_the_cells_peers() {
    for puzzle in [SAMPLE, VARIANTS.lines().last().unwrap()] {
        let (written, position) = (Written::by(PLAY, puzzle), puzzle.parse::<Position>().unwrap());
        assert_eq!(written.grid("Puzzle", RIGHT), lists(&position));
        let formulas = written.book().worksheet_formula("Puzzle").unwrap();
        let at =
            |cell: Cell, left: u32| (LEFT.0 + cell.row() as u32 - 1, left + cell.col() as u32 - 1);
        let name = |(row, col): (u32, u32)| rust_xlsxwriter::row_col_to_cell(row, col as u16);
        for cell in position.layout().cells() {
            let (list, seen) = (formulas.get_value(at(cell, RIGHT.1)).unwrap(), at(cell, 23));
            assert!((1..=9).all(|digit| list.contains(&format!("FIND({digit},{})", name(seen)))));
            let peers = position.layout().peers(cell).iter().map(|peer| name(at(peer, LEFT.1)));
            assert!(formulas.get_value(seen).unwrap().split('&').skip(1).eq(peers), "{cell}");
        }
    }
}

#[test]
fn a_walk_through_has_the_solution_every_step_and_every_round() {
    let written = Written::by(EXPLAIN, SAMPLE);
    assert_eq!(written.book().sheet_names(), ["Puzzle", "Steps", "Rounds"]);
    assert_eq!(written.grid("Puzzle", LEFT).concat(), SAMPLE);
    assert_eq!(written.grid("Puzzle", RIGHT).concat(), solution());

    let path = ninefold::Explainer::new().explain(&SAMPLE.parse().unwrap()).unwrap();
    let table = written.book().worksheet_range("Steps").unwrap();
    assert_eq!(table.height(), path.steps().len() + 1);
    let rows: Vec<_> = table.rows().skip(1).collect();
    let (mut top, mut position) = (2, path.start().clone());
    for (index, (before, step)) in path.walk().enumerate() {
        assert!(rows[index][4].to_string().starts_with(&step.describe(&before)));
        position.apply(step);
        if rows.get(index + 1).is_none_or(|next| next[1] != rows[index][1]) {
            top += 13;
            assert_eq!(written.grid("Rounds", (top, RIGHT.1)), lists(&position));
        }
    }
    assert_eq!(written.grid("Rounds", (top, LEFT.1)).concat(), solution());
}

#[test]
fn a_title_stays_text() {
    let title = "=HYPERLINK(<b>&1)";
    for arguments in [PLAY, EXPLAIN] {
        let written = Written::by(arguments, &format!("{SAMPLE} {title}"));
        let values = written.book().worksheet_range("Puzzle").unwrap();
        assert_eq!(values.get_value((0, 1)).unwrap(), title);
        assert!(!written.part("xl/worksheets/sheet1.xml").contains("HYPERLINK"));
        assert_eq!(written.read_back("json").json()[0]["title"], title);
    }
}

#[test]
fn a_run_with_nothing_or_too_much_to_write_leaves_the_old_file() {
    let many = format!("{SMALL}\n").repeat(1001);
    for arguments in [PLAY, EXPLAIN] {
        for (input, code, cause) in [(REPEATED, 1, "was not written"), (&many, 2, "at most")] {
            let home = Home::new();
            home.write("out.xlsx", "old");
            let failed = home.run(arguments, input);
            assert!(failed.code == code && failed.err.contains(cause), "{failed:?}");
            assert_eq!((home.read("out.xlsx"), home.files().len()), ("old".into(), 1));
        }
    }
}

#[test]
fn a_title_that_looks_like_a_rule_is_none() {
    let sukaku = run(&["convert", "--to", "sukaku", SAMPLE], "").out.replacen("56.89", "5..89", 1);
    for (arguments, puzzle) in [(PLAY, SAMPLE), (EXPLAIN, SAMPLE), (EXPLAIN, sukaku.trim())] {
        let record = serde_json::json!({ "puzzle": puzzle, "title": "rules=x" }).to_string();
        let wanted = run(&["convert", "--to", "json"], &*record).json();
        assert_eq!(Written::by(arguments, &record).read_back("json").json(), wanted);
    }
}

#[test]
fn a_killer_has_a_live_sum_for_each_cage_and_reads_back() {
    for arguments in [PLAY, EXPLAIN] {
        let written = Written::by(arguments, KILLER);
        assert_eq!(written.read_back("line").lines(), [KILLER]);
        assert!(written.part("xl/drawings/drawing1.xml").contains("A cage of 9"));
    }
    let position = format!(r#"{{"puzzle":"{KILLER}","entered":[{{"row":1,"col":2,"digit":4}}]}}"#);
    let written = Written::by(PLAY, &position);
    let mut book = written.book();
    let (values, formulas) =
        (book.worksheet_range("Puzzle").unwrap(), book.worksheet_formula("Puzzle").unwrap());
    assert_eq!(formulas.get_value((5, 7)).unwrap(), "SUM(B6,C6)&\"/3\"");
    let shown = [(5, 7), (5, 9), (10, 1)].map(|at| values.get_value(at).unwrap().to_string());
    assert_eq!(shown, ["5/3", "0/9", "A cage misses its sum."]);
}

#[test]
fn what_a_sheet_cannot_show_is_refused() {
    for more in ["thermo=r1c1-r1c4", "cage=r1c2r1c3:5", "rules=negative-xv xv=r1c2r1c3:5"] {
        for arguments in [PLAY, EXPLAIN] {
            let home = Home::new();
            let refused = home.run(arguments, format!("{KILLER} {more}"));
            assert!(refused.code > 0 && refused.err.contains("xlsx cannot show"), "{refused:?}");
            assert!(!home.path("out.xlsx").exists());
        }
    }
}

#[test]
fn every_size_reads_back_and_lists_numbers() {
    let input = sizes().join("\n");
    let expected = run(&["convert", "--to", "line"], input.clone());
    for arguments in [PLAY, EXPLAIN] {
        assert_eq!(Written::by(arguments, &input).read_back("line"), expected);
    }
    let position: Position = sizes()[0].parse().unwrap();
    let seen = position.layout().digits() - position.candidates("r1c2".parse().unwrap());
    let seen = Vec::from_iter(seen.iter().map(|digit| digit.get().to_string())).join(" ");
    assert_eq!(Written::by(PLAY, sizes()[0]).grid("Puzzle", (5, 19))[1], seen);
}
