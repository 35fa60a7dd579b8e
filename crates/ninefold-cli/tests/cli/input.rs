use crate::common::{Home, Run, SAMPLE, SMALL, SMALL_SOLUTION, run, sample_grid, solution};

#[test]
fn an_input_is_a_file_a_dash_a_puzzle_or_a_link() {
    let home = Home::new();
    home.write("grid.json", sample_grid());
    let link = format!("https://example.org/?bd={}", SAMPLE.replace('.', "0"));
    let solved = home.run(&["solve", "grid.json", "-", &SAMPLE.replace('.', "-"), &link], SMALL);
    assert_eq!(solved, Run::handled(format!("{0}\n{SMALL_SOLUTION}\n{0}\n{0}\n", solution())));
}

#[test]
fn a_missing_file_is_reported_and_the_run_goes_on() {
    for name in ["puzles.txt", "2026-12-25", "1234.sdk", "sets/20261225103000123"] {
        let solved = run(&["solve", name, SMALL], "");
        let (out, err) =
            (format!("{SMALL_SOLUTION}\n"), format!("ninefold: {name}: no such file\n"));
        assert_eq!(solved, Run { code: 2, out, err });
    }
}

#[test]
fn a_damaged_argument_is_no_missing_file() {
    let solved = run(&["solve", &SAMPLE[1..]], "");
    assert_eq!((solved.code, solved.out.as_str()), (1, "invalid\n"));
}

#[test]
fn an_input_without_records_fails_with_one_message() {
    let inputs = [
        (b"".to_vec(), "no puzzle found"),
        (b"# only\ntitles, 2026\n".to_vec(), "no puzzle found"),
        (b"\0\x01\x02\x03\n".repeat(500), "this is binary data, not a puzzle file"),
        (vec![b'1'; 2 << 20], "line 1 is longer than the limit of 1 MiB"),
    ];
    let home = Home::new();
    for (content, message) in inputs {
        home.write("in", content);
        for command in ["solve", "check"] {
            let err = format!("ninefold: in: {message}\n");
            assert_eq!(home.run(&[command, "in"], ""), Run { code: 2, out: String::new(), err });
        }
    }
}

#[test]
fn wrong_usage_is_status_2() {
    let usages = [
        &["solve", "--fast"][..],
        &["count", "--limit", "0"],
        &["convert"],
        &["solve", "--size", "17"],
    ];
    for arguments in usages {
        let refused = run(arguments, SAMPLE);
        assert_eq!((refused.code, refused.out.as_str()), (2, ""), "{arguments:?}");
    }
}

#[test]
fn a_rules_line_reaches_the_plain_line_after_it() {
    let home = Home::new();
    // Padded so that the parser's turn ends with the rules.
    home.write("in", format!("#{}\nrules=x\n{SAMPLE}\n{SAMPLE}\n", " ".repeat(4090)));
    assert_eq!(home.run(&["solve", "in"], "").lines(), ["invalid", &solution()]);
}

#[test]
fn control_characters_never_reach_the_output() {
    let nasty = "\x1b[31m\x07\u{9b}\u{202e}";
    let input = format!(
        "{SAMPLE} a{nasty}\n# b{nasty}\n{}{}{nasty}\n{SAMPLE} rules=c{nasty}\n\
         {{\"puzzle\": \"{SAMPLE}\", \"title\": \"\\u001b[0m\", \"rules\": \"\\u001b\"}}\n",
        sample_grid(),
        &SAMPLE[1..],
    );
    let missing = format!("missing{nasty}");
    let mut commands = vec![vec!["solve", "--echo", "-", &missing], vec!["check"], vec!["play"]];
    commands.push(vec!["check", "--json"]);
    commands
        .extend(ninefold::Format::ALL.iter().map(|format| vec!["convert", "--to", format.name()]));
    for arguments in commands {
        let Run { out, err, .. } = run(&arguments, &*input);
        assert!(!out.is_empty());
        assert!(!(out + &err).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{arguments:?}");
    }
}

#[test]
fn an_error_in_the_arguments_cannot_steer_the_terminal() {
    let cases = [["solve", "--\u{9b}2J"], ["why", "r\u{202e}1"], ["\u{202e}lay", "--plain"]];
    for arguments in cases {
        let Run { code, err, .. } = run(&arguments, "");
        assert!(
            code == 2 && err.contains('\u{fffd}') && !err.contains(['\u{9b}', '\u{202e}']),
            "{err}"
        );
    }
}

#[test]
fn an_unquoted_variant_is_one_puzzle() {
    let line = run(
        &["generate", "--size", "6", "--rules", "x,jigsaw", "--level", "Easy", "--seed", "1"],
        "",
    );
    let words: Vec<&str> = line.out.split_whitespace().collect();
    assert_eq!(words.len(), 3);
    assert_eq!(run(&[&["solve"], &words[..]].concat(), ""), run(&["solve"], line.out.as_str()));
}

#[test]
fn the_flags_and_input_of_play_need_no_command() {
    assert_eq!(run(&["--plain", SAMPLE], "q\n"), run(&["play", SAMPLE], "q\n"));
    assert_eq!(run(&[SAMPLE], "q\n").code, 0);
    assert!(run(&["slove"], "").err.contains("'solve'"));
}

#[test]
fn an_id_comes_back_in_every_json_answer() {
    let input = format!(
        "{{\"id\": 7, \"puzzle\": \"{SMALL}\"}}\n{{\"id\": \"b\", \"puzzle\": \"{}\"}}\nid,puzzle\n007,{SMALL}\n",
        &SAMPLE[1..]
    );
    for command in ["check", "explain", "hint", "rate"] {
        let answers = run(&[command, "--json"], input.clone()).json();
        let ids: Vec<String> = answers.iter().map(|answer| answer["id"].to_string()).collect();
        assert_eq!(ids, ["7", "\"b\"", "\"007\""], "{command}");
    }
}

#[test]
fn a_rule_in_words_is_mentioned_once_with_any_answer() {
    let input = r#"{"puzzle": "4...............", "rules": "Shaded cells are odd."}"#;
    for (command, code) in [("solve", 1), ("check", 1), ("count", 0), ("convert --to line", 0)] {
        let answer = run(&Vec::from_iter(command.split(' ')), input);
        assert_eq!(
            (answer.code, answer.err.matches("was not applied").count()),
            (code, 1),
            "{answer:?}"
        );
    }
}

#[test]
fn a_rule_text_is_shown_and_converted() {
    let input = format!(r#"{{"puzzle": "{SMALL}", "rules": "Normal <b> rules apply."}}"#);
    for command in ["check", "explain"] {
        assert!(run(&[command], &*input).out.contains("Rules: Normal <b> rules apply.\n"));
    }
    let link = run(&["convert", "--to", "sudokupad-link"], &*input).out;
    let back = run(&["convert", "--to", "json"], link).json();
    assert_eq!(back[0]["rule_text"], "Normal <b> rules apply.");

    let home = Home::new();
    home.run(&["explain", "-o", "page.html"], &*input);
    let page = std::fs::read_to_string(home.path("page.html")).unwrap();
    assert!(page.contains("<p>Normal &lt;b&gt; rules apply.</p>"));
}

#[test]
fn a_long_document_keeps_its_place_among_lines() {
    let list = format!("[{}]", format!("\"{SMALL}\",").repeat(10_000));
    let solved = run(&["solve"], format!("{SAMPLE}\n{list}\n{SAMPLE}\n"));
    let smalls = format!("{SMALL_SOLUTION}\n").repeat(10_000);
    assert_eq!(solved, Run::handled(format!("{0}\n{smalls}{0}\n", solution())));
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_where_no_shell_does_it() {
    let home = Home::new();
    home.write("a.sdk", SAMPLE);
    home.write("b.sdk", SAMPLE);
    assert_eq!(home.run(&["count", "*.sdk"], "").out, "1\n1\n");
}

/// A full 12×12, whose last digit is a letter.
fn full_twelve() -> String {
    let digit = |at: usize| b"123456789ABC"[(at / 12 % 3 * 4 + at / 36 + at) % 12] as char;
    (0..144).map(digit).collect()
}

#[test]
fn a_large_puzzle_is_an_argument_in_any_symbols() {
    let full = full_twelve();
    let solved = Run::handled(format!("{full}\n"));
    // One could be a flag, and the other a file with an extension.
    let dashed = format!("-{}", &full[1..]);
    let dotted = format!("{}.{}", &full[..142], &full[143..]);
    assert_eq!(run(&["solve", &dashed, "rules=classic"], ""), solved);
    assert_eq!(run(&["solve", "--size", "12", &dotted], ""), solved);

    let lower = |symbol: char| char::from_digit(symbol.to_digit(13).unwrap() - 1, 13).unwrap();
    let from_zero: String = full.chars().map(lower).collect();
    let unclear = run(&["solve", &from_zero], "");
    assert!(unclear.code == 1 && unclear.err.contains("--symbols"), "{unclear:?}");
    assert_eq!(run(&["solve", "--symbols", "0-F", &from_zero], ""), solved);
    assert_eq!(run(&["solve", &from_zero, "symbols=0-B"], ""), solved);

    let why = |digit| run(&["why", "r1c1", &dashed, "--digit", digit], "");
    assert_eq!(why("12"), why("c"));
    assert!(why("C").out.contains("can't be C") && why("G").code != 0);
}
