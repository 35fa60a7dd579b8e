//! PDF and SVG files, taken apart by readers that share no code with the writers.

use lopdf::{Document, Object};

use crate::common::{
    EMPTY, Home, KILLER, REPEATED, Run, SAMPLE, SMALL, UNSOLVABLE, sizes, solution,
};

const JIGSAW: &str = "...1.5.......2.6....1.6.......6.4... ABCCCCABBBCCADBEEEADBEFEADDEFFADDFFF";
const WINDOKU: &str = ".1..3.4......8..3.........9..4...8..1.3...6.2..5...1..7.........4..9......8.5..1. rules=windoku";

pub fn print(options: &[&str], input: &str) -> (Run, Document) {
    let home = Home::new();
    let run = home.run(&[&["print", "-o", "out.pdf"], options].concat(), input);
    (run, Document::load(home.path("out.pdf")).unwrap())
}

/// Each page's text, without spaces or line breaks.
pub fn texts(pdf: &Document) -> Vec<String> {
    let text = |page| pdf.extract_text(&[page]).unwrap().split_whitespace().collect();
    pdf.get_pages().into_keys().map(text).collect()
}

/// The operands of each `operator` on a page, counted from 1.
pub fn operands(pdf: &Document, page: u32, operator: &str) -> Vec<Vec<Object>> {
    let content = pdf.get_and_decode_page_content(pdf.get_pages()[&page]).unwrap();
    let wanted = content.operations.into_iter().filter(|operation| operation.operator == operator);
    wanted.map(|operation| operation.operands).collect()
}

pub fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().map(|number| number.as_float().unwrap()).collect()
}

pub fn givens(puzzle: &str) -> String {
    puzzle.replace('.', "")
}

fn level() -> String {
    let level = SAMPLE.parse::<ninefold::Puzzle>().unwrap().rate().unwrap().level().name();
    level[..1].to_uppercase() + &level[1..]
}

#[test]
fn every_layout_fills_its_pages_within_the_margins() {
    const MARGIN: f32 = 42.0;
    let input = format!("{SAMPLE}\n").repeat(7);
    for (paper, size) in [("a4", [595.0, 842.0]), ("letter", [612.0, 792.0])] {
        for (per_page, pages) in [("1", 7), ("2", 4), ("4", 2), ("6", 2)] {
            let (run, pdf) =
                print(&["--paper", paper, "--per-page", per_page, "--solutions"], &input);
            assert_eq!((run, pdf.get_pages().len()), (Run::handled(""), pages + 1));
            assert_eq!(texts(&pdf)[0].matches(&givens(SAMPLE)).count().to_string(), per_page);
            for (number, id) in pdf.get_pages() {
                let media = pdf.get_dictionary(id).unwrap().get(b"MediaBox").unwrap();
                let media = numbers(media.as_array().unwrap());
                assert_eq!([media[2].round(), media[3].round()], size);
                let ends = [operands(&pdf, number, "m"), operands(&pdf, number, "l")].concat();
                assert!(!ends.is_empty());
                for point in ends.iter().map(|end| numbers(end)) {
                    let is_inside =
                        |axis: usize| (MARGIN..size[axis] - MARGIN).contains(&point[axis]);
                    assert!(
                        is_inside(0) && is_inside(1),
                        "{point:?} on {paper}, {per_page} a page"
                    );
                }
            }
        }
    }
}

#[test]
fn solutions_are_smaller_and_carry_the_same_numbers() {
    let (_, pdf) = print(&["--solutions", "--per-page", "6"], &format!("{SMALL}\n{SAMPLE}\n"));
    let pages = texts(&pdf);
    assert!(pages[0].contains(&format!("2{}{}", level(), givens(SAMPLE))), "{pages:?}");
    assert!(pages[1].starts_with("Solutions"), "{pages:?}");
    assert!(pages[1].contains(&format!("2{}{}", level(), solution())), "{pages:?}");

    // The last digits on each page are the sample's.
    let last_types = |page, count| operands(&pdf, page, "Tf").into_iter().rev().take(count);
    let (puzzle, solved): (Vec<_>, Vec<_>) =
        (last_types(1, 1).collect(), last_types(2, 81).collect());
    assert!(numbers(&solved[0][1..]) < numbers(&puzzle[0][1..]));
    let is_like_a_given: Vec<bool> = solved.iter().map(|style| style[0] == solved[0][0]).collect();
    assert_eq!(is_like_a_given, Vec::from_iter(SAMPLE.chars().rev().map(|cell| cell != '.')));
}

#[test]
fn titles_in_three_alphabets_need_no_font_but_the_embedded_subset() {
    let home = Home::new();
    let arguments = ["print", "-o", "out.pdf", "--title", "Łódź Εβδομάδα Судоку"];
    assert_eq!(home.run(&arguments, format!("{SAMPLE} Четверг\n")), Run::handled(""));
    let pdf = Document::load(home.path("out.pdf")).unwrap();
    assert!(texts(&pdf)[0].starts_with("ŁódźΕβδομάδαСудоку11Четверг"), "{:?}", texts(&pdf));
    let objects = pdf.objects.values().filter_map(|object| object.as_dict().ok());
    let fonts: Vec<_> = objects.filter(|object| object.has_type(b"FontDescriptor")).collect();
    assert!(!fonts.is_empty() && fonts.iter().all(|font| font.has(b"FontFile2")));
    assert!(home.path("out.pdf").metadata().unwrap().len() < 20_000);
}

#[test]
fn a_long_title_is_wrapped_whole() {
    let title = "Sudoku for a long afternoon ".repeat(7);
    let (_, pdf) = print(&["--title", &title], SAMPLE);
    assert!(texts(&pdf)[0].starts_with(&title.replace(' ', "")));
}

#[test]
fn a_character_that_cannot_be_printed_is_named() {
    let home = Home::new();
    let refused = home.run(&["print", "-o", "out.pdf", "--title", "My 数独"], SAMPLE);
    assert!(refused.code == 2 && refused.err.contains("\"数\" (U+6570)"), "{refused:?}");
    assert!(home.files().is_empty());

    let (run, pdf) = print(&[], &format!("{SAMPLE} 数独\n"));
    assert!(run.code == 0 && run.err.contains("line 1: the title is left out"), "{run:?}");
    assert_eq!(texts(&pdf), [format!("11{}{}", level(), givens(SAMPLE))]);
}

#[test]
fn a_puzzle_without_one_solution_is_reported_and_left_out() {
    let (run, pdf) = print(&[], &format!("{EMPTY}\n{UNSOLVABLE}\n{REPEATED}\n{SAMPLE}\n"));
    assert_eq!((run.code, run.err.matches("it is left out").count()), (1, 3));
    assert_eq!(texts(&pdf), [format!("11{}{}", level(), givens(SAMPLE))]);
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let failures = [
        (&["old.pdf", EMPTY][..], 1, "was not written"),
        (&["old.pdf", SAMPLE, "missing.txt"], 2, "no such file"),
        (&["old.svg", SAMPLE, SMALL], 2, "an SVG holds one puzzle"),
        (&["old.svg", SAMPLE, "--paper", "a4"], 2, "do not apply"),
        (&["old.svg", SAMPLE, "--book"], 2, "leave out --book"),
        (&["old.pdf", SAMPLE, "--paper", "148x210"], 2, "is in inches"),
        (&["old.pdf", SAMPLE, "--author", "Me"], 2, "--book"),
        (&["old.pdf", SMALL, "--shapes", "--hints"], 2, "cannot be used with"),
        (&["old.pdf", SAMPLE, "--large-print", "--paper=a5", "--per-page=6"], 2, "16 pt digits"),
        (&["old.png", SAMPLE], 2, "must end in .pdf or .svg"),
    ];
    for (arguments, code, cause) in failures {
        let (home, name) = (Home::new(), arguments[0]);
        home.write(name, "old");
        let failed = home.run(&[&["print", "-o"], arguments].concat(), "");
        assert!(failed.code == code && failed.err.contains(cause), "{failed:?}");
        assert_eq!((home.read(name), home.files()), ("old".into(), vec![name.into()]));
    }
}

#[test]
fn a_variant_states_its_rules() {
    let (_, pdf) = print(&[], &format!("{JIGSAW}\n{WINDOKU}\n"));
    for words in
        ["6×6jigsaw", "outlinedregionholdseachdigitfrom1to6once", "windoku", "markedwindow"]
    {
        assert!(texts(&pdf)[0].contains(words), "{words}");
    }
}

pub fn picture(options: &[&str], input: &str) -> String {
    let home = Home::new();
    assert_eq!(home.run(&[&["print", "-o", "out.svg"], options].concat(), input), Run::handled(""));
    home.read("out.svg")
}

pub fn elements<'a>(
    svg: &'a roxmltree::Document<'_>,
    name: &'a str,
) -> Vec<roxmltree::Node<'a, 'a>> {
    svg.descendants().filter(|node| node.has_tag_name(name)).collect()
}

#[test]
fn a_picture_has_each_digit_in_its_cell() {
    for (options, expected) in [(&[][..], SAMPLE.to_owned()), (&["--solutions"], solution())] {
        let text = picture(options, SAMPLE);
        let svg = roxmltree::Document::parse(&text).unwrap();
        let side: f32 = elements(&svg, "rect")[0].attribute("width").unwrap().parse().unwrap();
        let mut cells = vec!["."; 81];
        for digit in elements(&svg, "text") {
            let line = |axis| digit.attribute(axis).unwrap().parse::<f32>().unwrap() * 9.0 / side;
            assert!((line("x").fract() - 0.5).abs() < 0.05);
            cells[line("y") as usize * 9 + line("x") as usize] = digit.text().unwrap();
        }
        assert_eq!(cells.concat(), expected);
    }
}

#[test]
fn each_puzzle_gets_a_numbered_picture() {
    let home = Home::new();
    home.write("p-11.svg", "old");
    let run = home.run(&["print", "-o", "p-%d.svg"], format!("{SMALL}\n").repeat(9) + SAMPLE);
    assert_eq!((run, home.files().len()), (Run::handled(""), 11));
    assert_eq!(home.read("p-01.svg"), picture(&[], SMALL));
    assert_eq!(
        [home.read("p-10.svg"), home.read("p-11.svg")],
        [picture(&[], SAMPLE), "old".into()]
    );
}

#[test]
fn a_picture_walls_its_regions_and_shades_its_windows() {
    let text = picture(&[], WINDOKU);
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(elements(&svg, "path")[0].attribute("d").unwrap().matches('z').count(), 36);

    let text = picture(&[], JIGSAW);
    let svg = roxmltree::Document::parse(&text).unwrap();
    let walls = elements(&svg, "path").pop().unwrap().attribute("d").unwrap();
    let length = |wall: &str| {
        let ends: Vec<f32> = wall.split([' ', 'L']).map(|at| at.parse().unwrap()).collect();
        ends[2] - ends[0] + ends[3] - ends[1]
    };
    let lengths: Vec<f32> = walls.split('M').skip(1).map(length).collect();
    let regions = &JIGSAW.as_bytes()[37..];
    let beside = (0..36).filter(|&at| at % 6 < 5 && regions[at] != regions[at + 1]).count();
    let below = (0..30).filter(|&at| regions[at] != regions[at + 6]).count();
    let cell = lengths[0] / 6.0;
    assert_eq!((lengths.iter().sum::<f32>() / cell).round() as usize, 24 + beside + below);
}

#[test]
fn a_title_stays_text_in_a_picture() {
    let title = "<script>a&b</script>";
    for (options, input) in [(&["--title", title][..], SAMPLE), (&[], &format!("{SAMPLE} {title}"))]
    {
        let text = picture(options, input);
        let svg = roxmltree::Document::parse(&text).unwrap();
        assert_eq!(elements(&svg, "title")[0].text(), Some(title));
        assert!(elements(&svg, "script").is_empty());
    }
}

#[test]
fn a_killer_has_dashed_cages_with_their_sums_and_its_rules() {
    let (run, pdf) = print(&[], KILLER);
    assert_eq!((run, operands(&pdf, 1, "d").len()), (Run::handled(""), 8));
    let text = &texts(&pdf)[0];
    assert!(text.contains("39555472") && text.contains("Nodigitrepeatsinacage"), "{text}");
}

#[test]
fn an_svg_holds_outside_clues_and_a_setters_drawings() {
    let record = serde_json::json!({
        "puzzle": format!("{KILLER} skyscraper=r1c1-r1c4:4 thermo=r1c1-r1c4"),
        "rule_text": "Mind the <gap>.",
        "drawings": { "text": [{ "cells": ["R2C2"], "value": "<&", "angle": 90 }] },
    });
    let home = Home::new();
    assert_eq!(home.run(&["print", "-o", "out.svg"], record.to_string()), Run::handled(""));
    let svg = std::fs::read_to_string(home.path("out.svg")).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let all = |tag| svg.descendants().filter(move |node| node.has_tag_name(tag));
    let words = Vec::from_iter(all("text").filter_map(|node| node.text())).join(" ");
    for wanted in ["<&", "Mind the <gap>.", "In a square: A skyscraper clue"] {
        assert!(words.contains(wanted), "{wanted} in {words}");
    }
    assert!(all("text").all(|node| node.attribute("x").unwrap().parse::<f32>().unwrap() > 0.0));
    assert_eq!(["circle", "polygon", "polyline"].map(|tag| all(tag).count()), [1, 1, 1]);
}

#[test]
fn long_rules_get_their_puzzle_a_page_of_its_own() {
    let rules = "Many words.\n".repeat(300) + "The end ♞";
    let wordy = serde_json::json!({ "puzzle": KILLER, "rule_text": rules });
    let short = serde_json::json!({ "puzzle": KILLER });
    let (run, pdf) = print(&["--per-page", "6"], &format!("{short}\n{wordy}\n{short}\n{short}\n"));
    assert!(run.code == 0 && run.err.contains("U+265E"), "{run:?}");
    let pages = texts(&pdf);
    assert_eq!(Vec::from_iter(pages.iter().map(|it| it.matches("Everyrow").count())), [1, 1, 2]);
    assert!(pages[1].contains("Theend"));
}

#[test]
fn large_grids_get_more_of_the_page_and_either_numerals() {
    let [sixteen, twelve, ..] = sizes()[..] else { panic!() };
    let input = [SAMPLE, SAMPLE, sixteen, twelve, twelve, twelve, SAMPLE].join("\n");
    let pages = texts(&print(&[], &input).1);
    let count = |puzzle| Vec::from_iter(pages.iter().map(|it| it.matches(&givens(puzzle)).count()));
    assert_eq!([SAMPLE, sixteen, twelve].map(count), [[2, 0, 0, 1], [0, 1, 0, 0], [0, 0, 2, 1]]);
    assert!(pages[1].contains("AtoGstandfor10to16."));

    let number = |symbol: char| symbol.to_digit(17).unwrap().to_string();
    let pages = texts(&print(&["--numerals", "numbers"], sixteen).1);
    assert!(pages[0].contains(&givens(sixteen).chars().map(number).collect::<String>()));
}
