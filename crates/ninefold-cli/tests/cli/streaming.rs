use std::io::Read;

use crate::common::{
    Dialogue, EMPTY, Home, REPEATED, SAMPLE, SMALL, SMALL_SOLUTION, sample_grid, solution,
};

/// The same text with each digit `shift` higher, so that neighbouring puzzles differ.
fn relabelled(text: &str, shift: usize) -> String {
    let relabel = |byte: u8| match byte {
        b'1'..=b'9' => b'1' + (byte - b'1' + (shift % 9) as u8) % 9,
        other => other,
    };
    text.bytes().map(|byte| char::from(relabel(byte))).collect()
}

#[test]
fn mixed_input_keeps_its_order_and_line_numbers_on_any_number_of_threads() {
    let (mut input, mut out, mut places) = (String::new(), String::new(), Vec::new());
    let (solution, mut line) = (solution(), 1);
    // About three times what is read at once.
    for index in 0..9000 {
        let (puzzle, solved) = (relabelled(SAMPLE, index), relabelled(&solution, index));
        let (text, answer) = match index % 701 {
            100 => (format!("# comment\n\n{puzzle} note\n"), &*solved),
            200 => (relabelled(&sample_grid(), index), &*solved),
            300 => (format!("{REPEATED}\n"), "invalid"),
            350 => (format!("{}\n", &puzzle[1..]), "invalid"),
            400 => (format!("{SMALL}\n"), SMALL_SOLUTION),
            500 => (format!("{EMPTY}\n"), "multiple"),
            600.. => (format!("{puzzle}\r\n"), &*solved),
            _ => (format!("{puzzle}\n"), &*solved),
        };
        if answer.starts_with(char::is_alphabetic) {
            places.push(format!("line {line}"));
        }
        line += text.lines().count();
        input += &text;
        out.extend([answer, "\n"]);
    }
    let home = Home::new();
    home.write("in", &input);
    for (source, threads) in [("in", "1"), ("in", "2"), ("-", "2")] {
        let piped = if source == "-" { &input } else { "" };
        let solved = home.run(&["solve", source, "--threads", threads], piped);
        assert!(solved.out == out, "{source} on {threads} threads");
        let named = solved.err.lines().map(|message| message.split(": ").nth(2).unwrap());
        assert_eq!(Vec::from_iter(named), places);
        assert_eq!(solved.code, 1);
    }
}

#[test]
fn a_program_that_waits_gets_each_answer() {
    let mut questions =
        vec![format!("{SAMPLE}\n"), format!("{SAMPLE} note\r\n"), format!("{SAMPLE}\n")];
    // Only there can a pause be told from a grid whose progress is yet to come.
    if cfg!(unix) {
        questions.push(sample_grid());
    }
    for threads in ["1", "2"] {
        let home = Home::new();
        let mut solver = Dialogue::start(&home, &["solve", "--threads", threads]);
        for question in &questions {
            solver.say(question);
            assert_eq!(solver.hear(), solution());
        }
        assert!(solver.child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let home = Home::new();
    home.write("in", format!("{SAMPLE}\n").repeat(20_000));
    for arguments in [&["solve", "in"][..], &["check", "in"], &["convert", "in", "--to", "grid"]] {
        let mut child = home.spawn(arguments);
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments:?}");
    }
}
