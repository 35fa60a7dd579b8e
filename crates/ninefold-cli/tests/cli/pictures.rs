//! Photos and screenshots as input.

use std::io::Write;

use crate::common::{Home, Run, run};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ninefold-scan/tests/data");

fn picture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FOLDER}/{name}")).unwrap()
}

fn givens(name: &str) -> String {
    let labels = String::from_utf8(picture("puzzles.txt")).unwrap();
    let line = labels.lines().find(|line| line.starts_with(name)).unwrap();
    format!("{}\n", line.split(' ').nth(1).unwrap())
}

#[test]
fn a_picture_is_known_by_its_content_and_read_among_other_inputs() {
    let home = Home::new();
    home.write("puzzle.txt", picture("page.png"));
    home.write("text.png", givens("page-4x4.png"));
    let converted = home
        .run(&["convert", "--to", "line", "puzzle.txt", "text.png", "-"], picture("page-6x6.png"));
    let expected = ["page.png", "page-4x4.png", "page-6x6.png"].map(givens).concat();
    assert_eq!(converted, Run::handled(expected));
    assert_eq!(
        run(&["solve"], picture("photo-curved.jpg")).out,
        run(&["solve"], givens("photo-curved.jpg")).out
    );
}

#[test]
fn a_picture_may_come_down_a_pipe_in_pieces() {
    let (home, bytes) = (Home::new(), picture("browser-repeat.webp"));
    let mut child = home.spawn(&["convert", "--to", "line"]);
    let mut input = child.stdin.take().unwrap();
    for piece in bytes[..16].chunks(1).chain([&bytes[16..]]) {
        input.write_all(piece).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    drop(input);
    assert_eq!(child.wait_with_output().unwrap().stdout, givens("browser-repeat.webp").as_bytes());
}

#[test]
fn a_hint_finds_the_players_mistake() {
    let hint = run(&["hint"], picture("terminal.png"));
    assert!(hint.out.contains("r9c5"), "{hint:?}");
}

#[test]
fn doubts_go_to_standard_error_for_every_command() {
    for command in [&["solve"][..], &["rate", "--json"], &["explain"], &["convert", "--to", "sdk"]]
    {
        let answer = run(command, picture("thermo.png"));
        let warning = "ninefold: standard input: the picture seems to show cages, lines or dots";
        assert_eq!(answer.err.matches(warning).count(), 1, "{command:?}: {answer:?}");
    }
    let written = run(&["solve"], picture("photo-handwriting.jpg"));
    assert!(
        written.code == 0 && written.err.contains(" is unclear, and was read as "),
        "{written:?}"
    );
}

#[test]
fn a_message_about_a_picture_names_no_line() {
    let said = run(&["solve"], picture("killer.png")).err;
    assert!(said.contains("standard input: the puzzle has more than one solution"), "{said}");
}

#[test]
fn a_picture_that_cannot_be_read_fails_with_its_cause() {
    let refusals = [
        (picture("page.png")[..3000].to_vec(), "the picture is damaged"),
        (picture("12x12.png"), "only 4×4, 6×6 and 9×9 grids"),
        ([picture("page.png"), vec![0; 65 << 20]].concat(), "larger than the limit of 64 MiB"),
    ];
    for (bytes, cause) in refusals {
        let home = Home::new();
        home.write("picture", bytes);
        let answer = home.run(&["solve", "picture"], "");
        assert!(
            answer.code == 2 && answer.out.is_empty() && answer.err.contains(cause),
            "{answer:?}"
        );
    }
}
