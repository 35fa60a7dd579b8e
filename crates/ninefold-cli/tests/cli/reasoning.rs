use ninefold::internal::Lesson;
use ninefold::{Format, Technique, Writer};
use serde_json::json;

use crate::common::{EMPTY, Home, SAMPLE, SMALL, run, solution};

/// Needs an XYZ-wing.
const HARD: &str =
    "1..7.45...3...........1.......9...1........544....86.2..2..1.....853....6.1.278.3";

#[test]
fn explain_json_replays_to_the_solution() {
    let object = &run(&["explain", "--json", SAMPLE], "").json()[0];
    assert_eq!(
        (&object["solved"], &object["puzzle"], &object["line"]),
        (&json!(true), &json!(SAMPLE), &json!(1))
    );
    let mut grid = SAMPLE.as_bytes().to_vec();
    for step in object["steps"].as_array().unwrap() {
        assert!(step["technique"].as_str().unwrap().parse::<Technique>().is_ok());
        assert!(
            step["text"].is_string()
                && step["proof"]["form"].is_string()
                && step["remove"].is_array()
        );
        for placed in step["place"].as_array().unwrap() {
            let [row, col, digit] =
                ["row", "col", "digit"].map(|key| placed[key].as_u64().unwrap() as usize);
            grid[(row - 1) * 9 + col - 1] = b'0' + digit as u8;
        }
    }
    assert_eq!(grid, solution().as_bytes());
}

#[test]
fn a_stall_is_said_and_fails() {
    let prose = run(&["explain", "--only", "singles,intersections", HARD], "");
    assert!(prose.code == 1 && prose.out.contains("run out") && !prose.out.contains("Solved"));
    let json = run(&["explain", "--json", "--without", "singles", HARD], "");
    assert_eq!((json.code, &json.json()[0]["solved"]), (1, &json!(false)));
    assert_eq!(run(&["explain", "--only", "guessing", HARD], "").code, 2);
}

#[test]
fn cant_be_lists_give_their_reasons() {
    let out = run(&["explain", "--cant-be", SMALL], "").out;
    assert!(
        out.contains(
            "r1c2 can't be 1 (column 2 has 1 in r2c2), 4 (row 1 has 4 in r1c1). That leaves 2 or 3."
        ),
        "{out}"
    );
}

#[test]
fn rounds_go_on_only_when_asked() {
    let stopped = run(&["explain", "--rounds", SAMPLE], "\nn\n").out;
    assert!(
        stopped.contains("Round 2") && !stopped.contains("Round 3") && !stopped.contains("Solved")
    );
    assert!(!run(&["explain", "--rounds", SAMPLE], "").out.contains("Round 2"));
    assert!(run(&["explain", "--rounds", SAMPLE], "y\n".repeat(30)).out.contains("Solved"));
}

#[test]
fn hint_gives_one_step_or_all_or_the_mistake() {
    let count =
        |arguments: &[&str]| run(arguments, "").json()[0]["steps"].as_array().unwrap().len();
    assert_eq!(count(&["hint", "--json", SAMPLE]), 1);
    assert!(count(&["hint", "--json", "--all", "--only", "singles", SAMPLE]) > 1);
    assert_eq!(count(&["hint", "--json", "--all", &solution()]), 0);

    let wrong = format!(":0000:x:+6{}:::", &SAMPLE[1..]);
    let hint = run(&["hint", &wrong], "");
    assert_eq!((hint.code, hint.out.as_str()), (1, "mistake: the 6 in r1c1 is wrong.\n"));
    assert_eq!(run(&["hint", "--json", &wrong], "").json()[0]["error"], "mistake");
    assert_eq!(run(&["hint", EMPTY], "").out, "multiple\n");
}

#[test]
fn why_rules_out_every_other_digit() {
    let out = run(&["why", "r1c2", HARD], "").out;
    assert_eq!(out.matches("r1c2 can't be").count(), 8);
    assert!(out.starts_with("r1c2 is 2. ") && out.ends_with("So r1c2 is 2.\n"), "{out}");
    let object = &run(&["why", "r1c2", "--digit", "7", "--json", HARD], "").json()[0];
    assert_eq!(
        object["ruled_out"],
        json!([{ "digit": 7, "text": "row 1 has 7 in r1c4", "steps": [] }])
    );
    assert_eq!(object["steps"], json!([]));
    assert_eq!(run(&["why", "r5c5", SMALL], "").code, 2);
}

/// Its path has dynamic chains, and then singles.
const FORCING: &str =
    "9.64....3.1..3....4...95.......46....4..2..9.6.8..7..28...7.2.4.2.18..........3..";

#[test]
fn why_answers_first_names_the_hardest_step_and_ends_on_the_question() {
    let out = run(&["why", "r1c2", "--digit", "5", FORCING], "").out;
    assert!(out.starts_with("r1c2 can't be 5. "), "{out}");
    assert!(out.lines().next().unwrap().ends_with("the hardest a dynamic chain."), "{out}");
    assert!(out.lines().last().unwrap().starts_with("So r1c2 can't be 5"), "{out}");

    let object = &run(&["why", "r1c2", "--digit", "5", "--json", FORCING], "").json()[0];
    let (reason, steps) = (&object["ruled_out"][0], object["steps"].as_array().unwrap());
    let hardest = reason["hardest"].as_u64().unwrap() as usize;
    assert!(steps[hardest]["technique"] == "dynamic-chain" && hardest + 1 < steps.len());
    let named = format!("the hardest a dynamic chain (step {})", hardest + 1);
    assert!(reason["text"].as_str().unwrap().contains(&named), "{reason}");
    assert!(out.starts_with(object["answer"].as_str().unwrap()));
}

#[test]
fn text_json_and_pages_have_the_same_numbered_lines() {
    let Lesson { position, .. } = Lesson::of(Technique::NestedChain).unwrap();
    let position = Writer::new(Format::Json).write(&position, None).unwrap();
    let asked =
        |more: &[&str]| run(&[&["hint", "--only", "nested-chain"], more].concat(), &*position);
    let (brief, full, object) =
        (asked(&[]).out, asked(&["--full"]).out, &asked(&["--json"]).json()[0]);
    let lines = object["steps"][0]["lines"].as_array().unwrap();
    assert!(brief.contains(&format!("--full shows all {} lines", lines.len())), "{brief}");
    for (index, line) in lines.iter().enumerate() {
        let [number, text] = ["number", "text"].map(|field| line[field].as_str().unwrap());
        assert!(full.contains(&format!("{number}. {text}\n")), "{number}");
        for cited in line["from"].as_array().unwrap() {
            assert!(lines[..index].iter().any(|earlier| earlier["number"] == *cited));
        }
    }

    let home = Home::new();
    home.run(&["explain", "--only", "singles,nested-chain", "-o", "steps.html"], &*position);
    let page = home.read("steps.html");
    let (_, nested) = page.split_once("<li><details><summary><b>").unwrap();
    let (number, rest) = nested.split_once("</b>").unwrap();
    let (_, folded) = rest.split_once("</summary>").unwrap();
    assert!(folded.starts_with(&format!("<ol class=\"proof\"><li><b>{number}1.</b> Suppose")));
}

#[test]
fn every_technique_is_listed_and_taught() {
    let list = run(&["techniques"], "").out;
    for technique in Technique::ALL {
        assert!(list.contains(&format!("  {technique} ")));
        let lesson = run(&["techniques", technique.id()], "");
        assert!(
            lesson.code == 0
                && lesson.out.starts_with(technique.name())
                && lesson.out.contains(['┌', '┏']),
            "{lesson:?}"
        );
    }
}

#[test]
fn techniques_go_by_their_common_names_and_a_slip_gets_the_nearest() {
    assert!(run(&["techniques", "Y wing"], "").out.starts_with("XY-wing"));
    let both = run(&["techniques", "locked-candidates"], "").out;
    assert!(both.contains("Pointing (") && both.contains("pointing the other way round"), "{both}");
    assert_eq!(
        run(&["hint", "--all", "--only", "Hidden Singles,box/line reduction", HARD], "").out,
        run(&["hint", "--all", "--only", "hidden-single,claiming", HARD], "").out
    );
    for (arguments, advice) in [
        (["hint", "--only", "singles,skyscrapper"], "did you mean skyscraper?"),
        (["hint", "--without", "death"], "did you mean death-blossom?"),
        (["hint", "--only", "guessing"], "`ninefold techniques` lists them"),
        (["generate", "--needs", "locked-candidates"], "choose pointing or claiming"),
    ] {
        let refused = run(&arguments, "");
        assert!(refused.code == 2 && refused.err.contains(advice), "{refused:?}");
    }
}

#[test]
fn the_walk_through_stands_alone_and_keeps_titles_as_text() {
    let home = Home::new();
    let written = home
        .run(&["explain", "-o", "page.html"], format!("{HARD} <script>alert(1)</script> & co\n"));
    let page = home.read("page.html");
    assert_eq!(written.code, 0);
    assert!(
        page.contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp; co")
            && page.contains("<h2>Solved</h2>")
    );
    assert!(
        page.matches("<svg").count() > 5
            && !page.contains("<script")
            && !page.contains("src=")
            && !page.contains("href=")
    );
    assert_eq!(home.run(&["explain", "-o", "other.html", EMPTY], "").code, 1);
    assert_eq!(home.files(), ["page.html"]);
}

#[test]
fn judge_gives_a_verdict_for_each_puzzle_with_its_proof() {
    let truth = &solution()[..1];
    for (judged, verdict, has_steps) in [
        (format!("r1c1={truth}"), "right", true),
        (format!("r1c1<>{truth}"), "wrong", true),
        ("r1c1=3".to_owned(), "illegal", false),
    ] {
        let answer = run(&["judge", &judged, "--json"], format!("{SAMPLE}\n{EMPTY}\n"));
        let [object, other] = &answer.json()[..] else { panic!("{}", answer.out) };
        assert_eq!((&object["verdict"], &object["move"]), (&json!(verdict), &json!(judged)));
        assert_eq!(object["steps"][0]["proof"].is_object(), has_steps);
        assert_eq!((&other["error"], answer.code), (&json!("multiple"), 1));
        let prose = run(&["judge", &judged, SAMPLE], "");
        assert!(prose.code == 0 && prose.out.to_lowercase().starts_with(verdict), "{}", prose.out);
    }
    assert_eq!(run(&["judge", "r1c1", SAMPLE], "").code, 2);
}

#[test]
fn hint_lists_the_easiest_steps() {
    let steps = |option| run(&["hint", "--json", option, SAMPLE], "").json()[0]["steps"].clone();
    assert_eq!(steps("--easiest=3").as_array().unwrap().len(), 3);
    assert_eq!(steps("--easiest"), json!([steps("--easiest=3")[0]]));
}
