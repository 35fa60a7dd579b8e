//! `verify`, and the rows of a data set.

use serde_json::{Value, json};

use crate::common::{Dialogue, EMPTY, Home, KILLER, Run, SAMPLE, SMALL, run, solution};

/// The sample, part-way through.
fn position() -> String {
    let solution = solution();
    let digit = |at: usize| solution[at..=at].parse::<u8>().unwrap();
    let entered = json!([{ "row": 1, "col": 1, "digit": digit(0) }]);
    let wrong = (1..=9).filter(|&it| it != digit(3));
    let removed = Vec::from_iter(wrong.map(|it| json!({ "row": 1, "col": 4, "digit": it })));
    json!({ "puzzle": SAMPLE, "entered": entered, "removed": removed }).to_string()
}

#[test]
fn every_answer_verifies_from_the_position_that_it_names() {
    let marks = run(&["convert", "--to", "sukaku"], position()).out;
    let inputs = format!("{}\n{KILLER}\n{SMALL}\n{marks}", position());
    for command in [
        &["explain", "--cant-be"][..],
        &["hint"],
        &["hint", "--all", "--without", "forcing,almost-locked-sets"],
        &["why", "r3c3"],
        &["judge", "r3c2=4"],
        &["judge", "r3c2<>4"],
    ] {
        let answers = inputs.lines().map(|it| run(&[command, &["--json"]].concat(), it).out);
        assert_eq!(run(&["verify"], String::from_iter(answers)), Run::handled("valid\n".repeat(4)));
    }
}

#[test]
fn an_answer_without_a_position_starts_from_its_puzzle() {
    let without_position = |input: &str| {
        let mut answer = run(&["explain", "--json"], input).json().remove(0);
        answer.as_object_mut().unwrap().retain(|key, _| key != "entered" && key != "removed");
        run(&["verify", &answer.to_string()], "").out
    };
    assert_eq!(without_position(SAMPLE), "valid\n");
    assert_eq!(without_position(&position()), "flawed\n");
}

#[test]
fn a_flaw_is_named_and_the_run_goes_on() {
    let sound = run(&["explain", "--json", SMALL], "").json().remove(0);
    let mut flawed = sound.clone();
    (flawed["steps"][2]["technique"], flawed["id"]) = (json!("x-wing"), json!("b"));
    let refused = run(&["explain", "--json", EMPTY], "").out;
    let input = format!("{flawed}\n{refused}nonsense\n{sound:#}\n");

    let verified = run(&["verify"], input.clone());
    assert_eq!((verified.code, verified.lines()), (1, vec!["flawed", "flawed", "flawed", "valid"]));
    assert!(verified.err.contains("line 1: step 3 (index 2): the proof holds, but"));
    assert!(verified.err.contains("line 2: it has no steps, but the error \"multiple\""));

    let reports = run(&["verify", "--json"], input).json();
    let fields = ["line", "id", "fault", "step"].map(|key| reports[0][key].clone());
    assert_eq!(fields, [json!(1), json!("b"), json!("misnamed"), json!(2)]);
    assert_eq!(reports[3], json!({ "line": 4, "verdict": "valid", "steps": 11 }));
}

#[test]
fn verify_answers_at_once_and_refuses_what_is_too_long_or_missing() {
    let (home, answer) = (Home::new(), run(&["hint", "--json", SMALL], "").out);
    let mut dialogue = Dialogue::start(&home, &["verify"]);
    dialogue.say(&answer);
    assert_eq!(dialogue.hear(), "valid");

    home.write("long.json", format!("{answer}{{\"puzzle\":\"{}", " ".repeat(257 << 20)));
    let long = home.run(&["verify", "long.json"], "");
    assert!(
        long.code == 2 && long.out == "valid\n" && long.err.contains("line 2: an object is longer")
    );
    assert_eq!((home.run(&["verify", "none.json"], "").code, run(&["verify"], "").code), (2, 2));
}

#[test]
fn a_row_has_what_the_other_commands_would_say() {
    let order = ["generate", "--seed", "2", "--skip", "5", "-n", "3", "--level", "hard"];
    let puzzles = run(&order, "").out;
    let made = run(&[&order[..], &["--json", "--with", "solution,rating,steps"]].concat(), "");
    let [rated, explained] = ["rate", "explain"].map(|it| run(&[it, "--json"], &*puzzles).json());
    let solved = run(&["solve"], &*puzzles);
    for (at, row) in made.json().iter().enumerate() {
        assert_eq!((&row["seed"], &row["index"]), (&json!(2), &json!(5 + at)));
        assert_eq!(row["solution"], solved.lines()[at]);
        assert_eq!(
            (&row["rating"]["er"], &row["steps"]),
            (&rated[at]["er"], &explained[at]["steps"])
        );
    }
    assert_eq!(run(&["solve"], &*made.out), solved);
    assert_eq!(run(&["verify"], made.out), Run::handled("valid\n".repeat(3)));
    let bare = run(&["generate", "--seed", "2", "--json"], "").json().remove(0);
    assert_eq!(Vec::from_iter(bare.as_object().unwrap().keys()), ["seed", "index", "puzzle"]);
}

#[test]
fn a_brief_step_is_its_technique_and_its_moves() {
    let [full, brief] = [&[][..], &["--brief"]]
        .map(|more| run(&[&["explain", "--json", SAMPLE], more].concat(), ""));
    assert!(brief.out.len() * 10 < full.out.len());
    let in_brief = |step: &Value| {
        let moves = |key: &str, sign: &'static str| {
            let text =
                move |it: &Value| format!(" r{}c{}{sign}{}", it["row"], it["col"], it["digit"]);
            step[key].as_array().unwrap().iter().map(text).collect::<String>()
        };
        format!(
            "{}{}{}",
            step["technique"].as_str().unwrap(),
            moves("place", "="),
            moves("remove", "<>")
        )
    };
    let expected = Vec::from_iter(full.json()[0]["steps"].as_array().unwrap().iter().map(in_brief));
    assert_eq!(brief.json()[0]["steps"], json!(expected));
}
