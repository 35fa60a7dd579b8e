use std::io::{BufRead, BufReader, Write};

use ninefold::Format;

use crate::common::{EMPTY, Home, REPEATED, Run, SAMPLE, SMALL, UNSOLVABLE, run, sample_grid};

#[test]
fn every_format_converts_back_to_the_same_lines() {
    let lines = format!("{SAMPLE}\n{EMPTY}\n");
    for format in Format::ALL {
        let written = run(&["convert", "--to", format.name()], &*lines);
        assert_eq!(
            run(&["convert", "--to", "line"], written.out),
            Run::handled(&*lines),
            "{format}"
        );
    }
}

#[test]
fn blanks_can_be_zeros() {
    let written = run(&["convert", "--to", "line", "--blank", "0"], sample_grid());
    assert_eq!(written, Run::handled(SAMPLE.replace('.', "0") + "\n"));
}

#[test]
fn a_damaged_record_keeps_its_line_and_an_unsound_one_passes() {
    let input = format!("{REPEATED}\n{UNSOLVABLE}\n");
    let written = run(&["convert", "--to", "line"], &*input);
    assert_eq!((written.code, written.lines()), (1, vec!["invalid", UNSOLVABLE]));
    let objects = run(&["convert", "--to", "json"], input).json();
    assert_eq!([&objects[0]["error"], &objects[1]["puzzle"]], ["invalid", UNSOLVABLE]);
}

#[test]
fn a_file_can_replace_its_own_input() {
    let home = Home::new();
    home.write("puzzle", sample_grid());
    assert_eq!(
        home.run(&["convert", "puzzle", "--to", "line", "-o", "puzzle"], ""),
        Run::handled("")
    );
    assert_eq!(home.read("puzzle"), format!("{SAMPLE}\n"));
    assert_eq!(home.files(), ["puzzle"]);
}

#[test]
fn a_failed_run_leaves_the_old_file_and_nothing_else() {
    let failures = [
        (&[SAMPLE, "missing.txt"][..], 2, "no such file"),
        (&[SAMPLE, SMALL], 2, "sdm holds only classic 9×9 puzzles"),
        (&[REPEATED], 1, "out was not written"),
    ];
    for (inputs, code, cause) in failures {
        let home = Home::new();
        home.write("out", "old");
        let failed = home.run(&[&["convert", "--to", "sdm", "-o", "out"], inputs].concat(), "");
        assert!(failed.code == code && failed.err.contains(cause), "{failed:?}");
        assert_eq!((home.read("out"), home.files()), ("old".into(), vec!["out".into()]));
    }
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let failed = run(&["convert", SAMPLE, "--to", "line", "-o", "nowhere/out"], "");
    assert!(failed.code == 2 && failed.err.contains("cannot write nowhere/out"), "{failed:?}");
}

#[test]
fn a_run_that_is_killed_leaves_no_file() {
    let home = Home::new();
    let mut converting = home.spawn(&["convert", "--to", "line", "-o", "out"]);
    // Its complaint shows that it has begun.
    let (mut input, errors) = (converting.stdin.take().unwrap(), converting.stderr.take().unwrap());
    writeln!(input, "{SAMPLE}\n{REPEATED}").unwrap();
    assert!(BufReader::new(errors).lines().next().is_some());
    converting.kill().unwrap();
    converting.wait().unwrap();
    assert_eq!(home.files(), [""; 0]);
}
