//! Steps and answers from anywhere: ours read back, and no damaged one passes or does harm.

use std::sync::LazyLock;

use ninefold::internal::{ExplainReport, Lesson, Objects, Start, StepReport, VerifyReport};
use ninefold::{Budget, Explainer, Generator, Level, Move, Position, Step, Technique};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::common::{A, seeded};

/// A position and a step there for every technique, and for some other rules.
static EXAMPLES: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let lessons = Technique::ALL.iter().map(|&technique| Lesson::of(technique).unwrap());
    let mut examples = Vec::from_iter(lessons.map(|lesson| (lesson.position, lesson.step)));
    for rules in ["sandwich", "arrow", "kropki,non-consecutive", "skyscraper", "quadruple"] {
        let generator = Generator::new(1).variant(6, rules.parse().unwrap()).level(Level::Hard);
        let path = Explainer::new().explain(&generator.puzzle(0).unwrap().into()).unwrap();
        examples.extend(path.walk().step_by(5).take(4).map(|(at, step)| (at, step.clone())));
    }
    examples
});

fn answer(position: &Position, step: &Step) -> Value {
    let mut answer = serde_json::to_value(Start::of(position)).unwrap();
    answer["steps"] = json!([step]);
    answer
}

fn fault_within(answer: &Value, work: u64) -> Option<String> {
    VerifyReport::of(&answer.to_string(), Budget::new(work)).fault.map(|fault| fault.reason)
}

fn fault(answer: &Value) -> Option<String> {
    fault_within(answer, 100_000_000)
}

#[track_caller]
fn assert_flawed(answer: &Value, why: &str) {
    let reason = fault(answer).unwrap_or_default();
    assert!(reason.contains(why), "{reason:?} does not say {why:?}");
}

fn example(technique: Technique) -> Value {
    let (position, step) = EXAMPLES.iter().find(|it| it.1.technique() == technique).unwrap();
    answer(position, step)
}

fn explained(puzzle: &str) -> Value {
    let path = Explainer::new().explain(&puzzle.parse().unwrap()).unwrap();
    serde_json::to_value(ExplainReport::<StepReport>::new(&path, true)).unwrap()
}

#[test]
fn every_kind_of_step_reads_back_and_is_told_in_the_same_words() {
    for (position, step) in EXAMPLES.iter() {
        let parsed: Step = serde_json::to_string(step).unwrap().parse().unwrap();
        assert_eq!(&parsed, step);
        assert_eq!(parsed.check(position), Ok(()));
        let told = serde_json::to_value(StepReport::from((position.clone(), step))).unwrap();
        assert!(parsed.describe(position).starts_with(told["text"].as_str().unwrap()));
        assert_eq!(fault(&answer(position, step)), None);
    }
}

#[test]
fn a_path_fails_at_the_first_step_that_does_not_follow() {
    let start: Position = A.parse().unwrap();
    let path = Explainer::new().explain(&start).unwrap();
    assert_eq!(start.check_path(path.steps()).as_ref(), Ok(path.end()));
    let mut steps = path.steps().to_vec();
    steps.insert(7, steps[3].clone());
    assert_eq!(start.check_path(&steps).unwrap_err().index(), 7);
}

#[test]
fn uniqueness_is_not_taken_on_trust() {
    let rectangle = json!({
        "puzzle": "..343412..434321",
        "entered": [{ "row": 1, "col": 1, "digit": 1 }],
        "steps": [{
            "technique": "avoidable-rectangle",
            "remove": [{ "row": 3, "col": 2, "digit": 1 }],
            "proof": { "form": "cover", "covers": [], "bases": [{ "kind": "deadly", "pairs": [
                ["r1c1", [1, 2]], ["r1c2", [1, 2]], ["r3c1", [1, 2]], ["r3c2", [1, 2]]
            ] }] },
        }],
    });
    assert_flawed(&rectangle, "not known to have one solution");
}

#[test]
fn what_an_answer_says_beside_its_steps_is_checked_too() {
    let whole = explained("4....1....4.3..1");
    assert_eq!(fault(&whole), None);
    let with = |key: &str, value: Value| {
        let mut changed = whole.clone();
        changed[key] = value;
        changed
    };
    let candidate = |row, col, digit| json!([{ "row": row, "col": col, "digit": digit }]);
    assert_flawed(&with("steps", json!(whole["steps"].as_array().unwrap()[..3])), "says solved");
    assert_flawed(&with("cant_be", candidate(1, 2, 3)), "does not rule 3 out of r1c2");
    assert_flawed(&with("entered", candidate(1, 2, 4)), "r1c2=4 is no candidate");
    assert_eq!(fault(&with("solution", json!("4312213412433421"))), None);
    assert_flawed(&with("solution", json!("4312213412433412")), "its solution is none");
    assert_flawed(&with("rules", json!("x")), "belong in the puzzle's own line");
    assert_flawed(&with("steps", json!(vec![0; 100_001])), "at most 100000 steps");
    assert_flawed(&with("puzzle", json!("4...")), "puzzle");
    assert_flawed(&with("steps", json!(["naked-single r2c1=2"])), "brief step has no proof");

    let full = json!({ "puzzle": "4312213412433421 rules=killer cage=r1c1r1c2:5", "solved": true, "steps": [] });
    assert_flawed(&full, "breaks a constraint");
    let why =
        json!({ "puzzle": A, "row": 1, "col": 1, "ruled_out": [{ "digit": 5 }], "steps": [] });
    assert_flawed(&why, "does not rule 5 out of r1c1");
    let why =
        json!({ "puzzle": A, "row": 1, "col": 1, "ruled_out": [], "remaining": [1], "steps": [] });
    assert_flawed(&why, "1 does not remain in r1c1");
    for verdict in ["right", "wrong", "illegal"] {
        let judged = json!({ "puzzle": A, "move": "r1c1=5", "verdict": verdict, "steps": [] });
        assert_flawed(&judged, &format!("does not show that r1c1=5 is {verdict}"));
    }
}

#[test]
fn a_wrong_name_is_told_from_a_wrong_step_and_hides_none() {
    let kind = |answer: &Value| {
        let report = json!(VerifyReport::of(&answer.to_string(), Budget::default()));
        json!([report["fault"], report["step"]])
    };
    let mut answer = explained("4....1....4.3..1");
    answer["steps"][1]["technique"] = json!("x-wing");
    assert_eq!(kind(&answer), json!(["misnamed", 1]));
    answer["steps"][4] = answer["steps"][3].clone();
    assert_eq!(kind(&answer), json!(["unsound", 4]));
    answer["steps"][2]["proof"] = json!({ "form": "single" });
    assert_eq!(kind(&answer), json!(["unreadable", 2]));
}

/// Written by release 0.1.0: single steps of `hint --all`, and an explanation.
#[test]
fn the_first_releases_looser_names_stand_in_its_own_answers_only() {
    for line in include_str!("first_release.jsonl").lines() {
        let released: Value = serde_json::from_str(line).unwrap();
        assert_eq!(fault(&released), None);
        let (mut recent, mut relabelled) = (released.clone(), released);
        recent["entered"] = json!([]);
        relabelled["steps"][0]["technique"] = json!("swordfish");
        assert_flawed(&recent, "the proof holds, but");
        assert_flawed(&relabelled, "the proof holds, but");
    }
}

#[test]
fn work_and_depth_are_bounded() {
    let mut long = example(Technique::XWing);
    let proof = &mut long["steps"][0]["proof"];
    proof["bases"] = json!(vec![proof["bases"][0].clone(); 3000]);
    proof["covers"] = json!(vec![proof["covers"].as_array().unwrap().clone(); 3000].concat());
    assert!(fault_within(&long, 1_000_000).unwrap().contains("too much work"));

    let mut deep = example(Technique::Nishio);
    for levels in 1..40 {
        let (inner, step) = (deep["steps"][0].clone(), &mut deep["steps"][0]);
        let node = json!({ "claim": { "off": inner["remove"] }, "reason": { "step": inner } });
        step["proof"]["branches"] = json!([
            [{ "claim": { "on": step["remove"] }, "reason": "assumed" }, node],
            [{ "claim": { "off": step["remove"] }, "reason": "assumed" }],
        ]);
        step["technique"] = json!("nested-chain");
        match levels {
            ..6 => assert_eq!(fault(&deep), None),
            6..20 => assert_flawed(&deep, "nested too deeply"),
            _ => assert!(fault(&deep).is_some()),
        }
    }

    let mut huge = example(Technique::InniesOuties);
    huge["steps"][0]["proof"]["of"]["less"][0][1] = json!(i32::MAX);
    assert_flawed(&huge, "step 1 (index 0): invalid value");
}

#[test]
fn objects_are_found_however_they_are_laid_out() {
    let found = |bytes: &[u8], at_once: usize| {
        let mut objects = Objects::default();
        let pieces = bytes.chunks(at_once).chain([&[][..]]);
        let all = pieces.flat_map(|piece| objects.feed(piece).unwrap());
        Vec::from_iter(all.map(|it| (it.line, serde_json::from_str::<Value>(&it.text).ok())))
    };
    let (first, second) = (json!({ "a": [{ "b": "}\"{" }] }), json!({ "é": {} }));
    let both =
        |lines: [usize; 2]| [(lines[0], Some(first.clone())), (lines[1], Some(second.clone()))];
    let windows = format!("\u{feff}{first}\r\n\r\n{second}\r\n");
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for at_once in [1, 1000] {
        assert_eq!(found(format!("{first}{second}").as_bytes(), at_once), both([1, 1]));
        assert_eq!(
            found(format!("{:#}", json!([first, second])).as_bytes(), at_once),
            both([2, 9])
        );
        assert_eq!(found(windows.as_bytes(), at_once), both([1, 3]));
        assert_eq!(found(&utf16, at_once), both([1, 3]));
    }
    let fenced = format!("```json\n[null,{first},\n{second}]\n```\n");
    assert_eq!(found(fenced.as_bytes(), 7), [&[(2, None)][..], &both([2, 3])].concat());
    for damaged in
        ["words", "{\"a\":[", "{\"a\":", "{\"a\":[{\"b\":\"cut", "{\"a\":[{\"b\":1}", "}"]
    {
        let text = format!("{damaged}\n{second}\n{damaged}");
        assert_eq!(found(text.as_bytes(), 7), [(1, None), (2, Some(second.clone())), (3, None)]);
    }
}

/// The JSON pointer of every part of a value.
fn parts(value: &Value, pointer: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => (0..)
            .zip(items)
            .for_each(|(at, it): (usize, _)| parts(it, format!("{pointer}/{at}"), all)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| parts(it, format!("{pointer}/{key}"), all))
        }
        _ => {}
    }
    all.push(pointer);
}

/// Changes one part of a step: for a like part of the donor, by a little, or in its length.
fn mutate(step: &mut Value, donor: &Value, [place, way, choice]: [Index; 3]) {
    let [own, others] = [&*step, donor].map(|value| {
        let mut all = Vec::new();
        parts(value, String::new(), &mut all);
        all
    });
    let pointer = place.get(&own);
    let role = |pointer: &str| {
        pointer.rsplit('/').find(|key| key.parse::<usize>().is_err()).map(str::to_owned)
    };
    let alike = Vec::from_iter(others.iter().filter(|other| role(other) == role(pointer)));
    let part = step.pointer_mut(pointer).unwrap();
    match (way.index(4), &mut *part) {
        (0 | 1, _) if !alike.is_empty() => {
            *part = donor.pointer(choice.get::<&String>(&alike)).unwrap().clone()
        }
        (2, Value::Array(items)) if !items.is_empty() => {
            _ = items.remove(choice.index(items.len()))
        }
        (_, Value::Array(items)) if !items.is_empty() => items.push(choice.get(items).clone()),
        (_, Value::Number(_)) => *part = json!(choice.index(20) as i64 - 2),
        (_, Value::String(text)) if text.parse::<ninefold::Cell>().is_ok() => {
            *text = format!("r{}c{}", 1 + choice.index(10), 1 + choice.index(100) % 10);
        }
        _ => {
            *part = choice
                .get(&[json!([]), json!(null), json!("contradiction"), json!("row 16")])
                .clone()
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_step_passes_only_if_it_is_true(
        [own, other] in any::<[Index; 2]>(),
        is_its_own_donor: bool,
        edits in vec(any::<[Index; 3]>(), 1..4),
    ) {
        let (position, step) = own.get(&EXAMPLES);
        let donor = json!(if is_its_own_donor { step } else { &other.get(&EXAMPLES).1 });
        let mut damaged = answer(position, step);
        edits.into_iter().for_each(|edit| mutate(&mut damaged["steps"][0], &donor, edit));
        if fault_within(&damaged, 5_000_000).is_none() {
            let step: Step = damaged["steps"][0].to_string().parse().unwrap();
            let solution = position.puzzle().solve().unwrap();
            for made in step.moves() {
                let is_true = solution.digit(made.candidate().cell) == Some(made.candidate().digit);
                prop_assert_eq!(is_true, matches!(made, Move::Place(_)), "{}", damaged);
            }
        }
        if let Ok(step) = damaged["steps"][0].to_string().parse::<Step>() {
            prop_assert!(!step.describe(position).is_empty());
        }
    }
}
