//! `print --classroom` and `--shapes`.

use crate::common::{KILLER, Run, SAMPLE, SMALL};
use crate::print::{elements, givens, picture, print, texts};

#[test]
fn each_worksheet_has_a_name_line_and_the_instructions_for_its_puzzles() {
    let (run, pdf) = print(&["--classroom"], &[SMALL, SMALL, KILLER, SAMPLE].join("\n"));
    let pages = texts(&pdf);
    assert_eq!((run, pages.len()), (Run::handled(""), 3));
    for (page, size) in pages.iter().zip([4, 4, 9]) {
        assert!(page.starts_with(&format!("NameDateWriteanumberfrom1to{size}")), "{page}");
    }
    assert_eq!(pages[0].matches(&givens(SMALL)).count(), 2);
    assert_eq!(Vec::from_iter(pages.iter().map(|it| it.contains("cage"))), [false, true, false]);
}

#[test]
fn shapes_take_the_place_of_digits_and_come_with_a_key() {
    let page = &texts(&print(&["--shapes"], SMALL).1)[0];
    assert!(page.starts_with("Drawoneshape") && page.contains("circlesquaretriangleheart"));
    assert!(!page.contains(&givens(SMALL)), "{page}");

    let text = picture(&["--shapes", "--solutions"], SMALL);
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(["text", "circle", "polygon"].map(|tag| elements(&svg, tag).len()), [0, 4, 12]);
}

#[test]
fn a_puzzle_that_needs_digits_is_not_printed_in_shapes() {
    let (run, pdf) = print(&["--shapes"], &[KILLER, SAMPLE, SMALL].join("\n"));
    assert_eq!((run.code, pdf.get_pages().len()), (1, 1));
    assert!(run.err.contains("need digits") && run.err.contains("up to 6×6"), "{run:?}");
}
