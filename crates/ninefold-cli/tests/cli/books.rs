//! `print --book` and `--large-print`.

use lopdf::Document;

use crate::common::{KILLER, Run, SAMPLE, SMALL, SMALL_SOLUTION, solution};
use crate::print::{givens, numbers, operands, print, texts};

/// Two easy puzzles, and then one for beginners.
fn input() -> String {
    [SAMPLE, KILLER, &SMALL_SOLUTION.replace('1', ".")].join("\n")
}

/// The one page that has these words, counted from 1.
fn page_of(pages: &[String], words: &str) -> usize {
    let found = Vec::from_iter((1..=pages.len()).filter(|page| pages[page - 1].contains(words)));
    assert_eq!(found.len(), 1, "{words} in {pages:#?}");
    found[0]
}

/// The last operand of each `operator` in the file.
fn values(pdf: &Document, operator: &str) -> Vec<f32> {
    let all = pdf.get_pages().into_keys().flat_map(|page| operands(pdf, page, operator));
    all.map(|operands| operands.last().unwrap().as_float().unwrap()).collect()
}

fn least(values: Vec<f32>) -> f32 {
    values.into_iter().reduce(f32::min).unwrap()
}

#[test]
fn a_puzzle_points_to_its_hint_and_solution_and_that_points_back() {
    let (run, pdf) = print(&["--book", "--hints"], &input());
    assert_eq!(run.code, 0);
    let pages = texts(&pdf);
    let (puzzle, solved) = (page_of(&pages, &givens(SAMPLE)), page_of(&pages, &solution()));
    let hint = page_of(&pages, "Eachhintisfor");
    assert!(pages[puzzle - 1].ends_with(&format!("Hintonpage{hint},solutiononpage{solved}")));
    assert!(pages[solved - 1].contains(&format!("2Puzzleonpage{puzzle}{}", solution())));
    assert!(pages[solved - 1].contains(SMALL_SOLUTION));
}

#[test]
fn a_hint_names_a_digit_of_the_solution() {
    let pages = texts(&print(&["--hints"], SAMPLE).1);
    let (_, next) = pages[1].split_once("Next:").unwrap();
    let [digit, b'i', b'n', b'r', row, b'c', column, b'.'] = *next.as_bytes() else { panic!() };
    let cell = usize::from((row - b'1') * 9 + column - b'1');
    assert_eq!((SAMPLE.as_bytes()[cell], solution().as_bytes()[cell]), (b'.', digit));
}

#[test]
fn contents_and_bookmarks_lead_to_the_parts_and_levels_open_on_the_right() {
    let (_, pdf) = print(&["--book", "--title", "Вечер (1)", "--author", "Café \\ Club"], &input());
    let (pages, bookmarks) = (texts(&pdf), pdf.get_toc().unwrap().toc);
    assert!(pages[0].starts_with("Вечер(1)3puzzles") && pages[0].ends_with("Café\\Club"));
    let names = Vec::from_iter(bookmarks.iter().map(|bookmark| bookmark.title.as_str()));
    assert!(
        names.contains(&"How to play 4×4 killer Sudoku") && names.contains(&"Beginner"),
        "{names:?}"
    );
    assert_eq!((names[0], names.last()), ("Contents", Some(&"Solutions")));
    let contents = pages[bookmarks[0].page - 1].replace('.', "");
    for bookmark in &bookmarks[1..] {
        let (name, page) = (bookmark.title.replace(' ', ""), bookmark.page);
        assert!(contents.contains(&format!("{name}{page}")), "{name} in {contents}");
        assert!(pages[page - 1].contains(&name), "{name}");
        assert!(page % 2 == 1 || name.starts_with("How"), "{name} on page {page}");
    }
    assert!(pages[page_of(&pages, "Nodigitrepeatsinacage") - 1].contains("solvedexample"));
}

#[test]
fn a_book_keeps_to_the_limits_of_the_press() {
    let (run, pdf) = print(&["--book", "--no-bookmarks", "--paper", "5.5x8.5in"], &input());
    assert!(run.code == 0 && run.err.contains("Amazon KDP binds 24 to 828"), "{run:?}");
    assert!(least(values(&pdf, "w")) >= 0.75 && least(values(&pdf, "Tf")) >= 7.0);
    assert!(!pdf.catalog().unwrap().has(b"Outlines") && !pdf.trailer.has(b"Info"));
    let pages = texts(&pdf);
    assert!(pages.len().is_multiple_of(2) && pages.last().unwrap().is_empty());
    for page in pdf.get_pages().into_keys() {
        let across = if page % 2 == 1 { 54.0..=360.0 } else { 36.0..=342.0 };
        for point in [operands(&pdf, page, "m"), operands(&pdf, page, "l")].concat() {
            let point = numbers(&point);
            assert!(across.contains(&point[0]) && (36.0..=576.0).contains(&point[1]), "{page}");
        }
    }
}

#[test]
fn a_long_book_gets_a_wider_gutter() {
    let (run, pdf) = print(&["--book", "--per-page", "1"], &format!("{SMALL}\n").repeat(150));
    let starts = operands(&pdf, 21, "m").into_iter().map(|point| numbers(&point)[0]);
    assert_eq!(run, Run::handled(""));
    assert!((72.0..78.0).contains(&least(starts.collect())));
}

#[test]
fn large_print_is_black_and_16_pt_throughout() {
    for kind in ["--book", "--solutions"] {
        let (run, pdf) = print(&[kind, "--large-print", "--hints", "--paper", "8x10"], &input());
        assert!(run.code == 0 && !run.err.contains("large print"), "{run:?}");
        assert!(least(values(&pdf, "Tf")) > 15.99 && values(&pdf, "g").iter().all(|&it| it == 0.0));
        assert!(texts(&pdf).concat().contains(&solution()));
    }
}

#[test]
fn sums_grow_for_large_print_or_else_the_user_is_told() {
    let killer = format!("{SAMPLE} cage=r1c2r1c3:4");
    assert_eq!(print(&["--large-print"], &killer).0, Run::handled(""));
    let (run, _) = print(&["--large-print", "--paper", "6x9"], &killer);
    assert!(run.code == 0 && run.err.contains("large print asks for 16 pt"), "{run:?}");
}
