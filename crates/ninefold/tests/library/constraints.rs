//! Cages, lines and dots, through the public API.

use std::sync::atomic::{AtomicU32, Ordering};

use ninefold::internal::{Diagnosis, Lesson, Mend};
use ninefold::{
    Budget, Cell, Constraint, ConstraintKind, Explainer, Family, Generator, Layout, Position,
    Puzzle, PuzzleError, Rules, Solver, Step, Stopped, Technique, Verdict,
};

fn cells<const N: usize>(names: [&str; N]) -> [Cell; N] {
    names.map(|name| name.parse().unwrap())
}

fn ruled(digits: &str, constraints: &str) -> Result<Puzzle, PuzzleError> {
    let plain: Puzzle = digits.parse().unwrap();
    let constraints = constraints.split(' ').map(|item| item.parse().unwrap());
    Puzzle::new(plain.layout().with(constraints).unwrap(), crate::common::clues(&plain))
}

fn redundant(digits: &str, constraints: &str) -> Vec<String> {
    let verdict = ruled(digits, constraints).unwrap().check().unwrap();
    let Verdict::Unique { redundant_constraints, .. } = verdict else { panic!("{verdict:?}") };
    redundant_constraints.iter().map(ToString::to_string).collect()
}

/// It has two solutions, 4312213412433421 and the same with the 4s and 3s of two columns swapped.
const TWO_WAYS: &str = "..1221341243..21";

#[test]
fn constraints_are_built_and_listed_in_one_order() {
    let cage = Constraint::new(ConstraintKind::CAGE, cells(["r1c2", "r1c1"])).with_number(3);
    let arrow = Constraint::new(ConstraintKind::ARROW, cells(["r2c1"]))
        .with_part(cells(["r2c1", "r3c1", "r4c1"]));
    let knight = Constraint::new(ConstraintKind::ANTI_KNIGHT, []);
    let layout = Layout::classic().with([knight, arrow, cage.clone()]).unwrap();
    let listed = Vec::from_iter(layout.constraints().iter().map(ToString::to_string));
    assert_eq!(listed, ["cage=r1c1r1c2:3", "arrow=r2c1/r2c1-r4c1", "anti-knight"]);
    assert_eq!(layout.rules().to_string(), "killer,arrow,anti-knight");
    assert!(!layout.is_classic());
    assert_eq!(layout.with([cage]).unwrap(), layout);

    let [cage, arrow, _] = layout.constraints() else { panic!() };
    assert_eq!((cage.kind(), cage.numbers()), (ConstraintKind::CAGE, &[3][..]));
    assert_eq!((cage.cells(), arrow.parts().count()), (&cells(["r1c1", "r1c2"])[..], 2));
}

#[test]
fn every_kind_has_a_keyword_and_a_sentence() {
    for &kind in ConstraintKind::ALL {
        assert_eq!(ConstraintKind::ALL.iter().filter(|other| **other == kind).count(), 1);
        assert_eq!(kind.to_string().parse::<Constraint>().unwrap().kind(), kind);
        assert!(kind.sentence().ends_with('.'), "{kind}");
    }
}

#[test]
fn the_manual_lists_every_kind() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/constraints.md");
    let page = std::fs::read_to_string(path).unwrap();
    for kind in ConstraintKind::ALL {
        let is_its_row = |line: &str| line.starts_with('|') && line.contains(&format!("`{kind}`"));
        assert!(page.lines().any(is_its_row), "{kind} has no row");
    }
}

#[test]
fn both_diagonals_are_x() {
    let x = Layout::new(9, Rules::X).unwrap();
    for rules in ["rising-diagonal,falling-diagonal", "x,rising-diagonal"] {
        assert_eq!(Layout::new(9, rules.parse().unwrap()).unwrap(), x);
    }
    assert_eq!(Rules::X.and(Rules::WINDOKU).and(Rules::JIGSAW).to_string(), "x,windoku,jigsaw");
}

#[test]
fn givens_may_not_repeat_against_a_constraint() {
    for (constraints, name) in [
        ("cage=r1c2r2c4r3c4 cage=r1c1r4c4", "the cage at r1c2"),
        ("odd=r1c1 anti-knight", "the anti-knight rule"),
        ("renban=r2c4r1c3r1c2", "the renban line at r2c4"),
    ] {
        let error = ruled(".1.....1........", constraints).unwrap_err();
        assert!(matches!(error, PuzzleError::Forbidden { .. }));
        let message = format!("1 is given at both r1c2 and r2c4, which {name} forbids");
        assert_eq!(error.to_string(), message);
    }
    assert!(ruled(".1.....1........", "slow-thermo=r1c2r2c4").is_ok());
}

#[test]
fn check_names_the_constraints_that_can_go() {
    assert_eq!(redundant(TWO_WAYS, "even=r1c1"), [""; 0]);
    assert_eq!(redundant(TWO_WAYS, "even=r1c1 cage=r1c1r1c2:7"), ["cage=r1c1r1c2:7"]);
    assert_eq!(redundant(TWO_WAYS, "even=r1c1 odd=r1c2"), ["odd=r1c2", "even=r1c1"]);
    let full = "1234341243212143";
    assert_eq!(redundant(full, "x odd=r1c1"), ["x", "odd=r1c1"]);
    assert_eq!(redundant(full, "x"), [""; 0]);
    assert_eq!(
        redundant("12..............", "x cage=r3c1:4"),
        ["rising-diagonal", "falling-diagonal"]
    );
}

#[test]
fn a_mark_that_a_negative_rule_needs_is_not_redundant() {
    let marks = "xv=r1c2r1c3:5 xv=r2c2r2c3:5 xv=r3c2r3c3:5 xv=r4c2r4c3:5";
    let negative = format!("{marks} negative-xv");
    assert_eq!(redundant("1234341221434321", marks).len(), 4);
    let between_rows = "xv=r2c1r3c1:5 xv=r2c2r3c2:5 xv=r2c3r3c3:5 xv=r2c4r3c4:5";
    assert_eq!(
        redundant("1234341221434321", &format!("{negative} {between_rows}")),
        ["negative-xv"]
    );
}

#[test]
fn two_solutions_meet_the_constraints() {
    let puzzle = ruled("................", "thermo=r1c4-r1c1").unwrap();
    let Ok(Verdict::Multiple { solutions, .. }) = puzzle.check() else { panic!() };
    assert!(solutions[0] != solutions[1]);
    assert!(solutions.iter().all(|solution| solution.to_string().starts_with("4321")));
}

#[test]
fn a_mend_meets_the_constraints() {
    let puzzle = ruled("3.1221341243..21", "even=r1c1").unwrap();
    let diagnosis = Diagnosis::of(&puzzle).unwrap();
    let [suspect] = &diagnosis.suspects[..] else { panic!("{}", diagnosis.text) };
    assert_eq!((suspect.row, suspect.col, suspect.unique), (1, 1, true));
    assert!(suspect.mends.contains(&Mend::Remove));
}

#[test]
fn a_constraint_that_tells_two_fillings_apart_is_the_reason_given() {
    let puzzle = ruled(TWO_WAYS, "even=r1c1").unwrap();
    assert_eq!(puzzle.rate().unwrap().technique(), Some(Technique::Constraint));
    let position = Position::from(puzzle);
    let hint = Explainer::new().hint(&position).unwrap().unwrap();
    assert!(hint.step().describe(&position).starts_with("r1c1 has a grey square, so it is even."));
    let by_uniqueness = Explainer::new().techniques(Family::Uniqueness).all_steps(&position);
    assert_eq!(by_uniqueness, Ok(Vec::new()));
}

#[test]
fn an_endless_count_can_be_cancelled() {
    for rules in ["classic", "x", "anti-king"] {
        let empty = Puzzle::new(Layout::new(9, rules.parse().unwrap()).unwrap(), []).unwrap();
        let polls = AtomicU32::new(0);
        let soon = move || polls.fetch_add(1, Ordering::Relaxed) > 3;
        let mut solver = Solver::new().budget(Budget::default().cancel_when(soon));
        assert_eq!(solver.count(&empty, u64::MAX), Err(Stopped::Cancelled), "{rules}");
        assert_eq!(solver.guesses() > 0, rules == "anti-king");
    }
}

#[test]
fn a_budget_limits_the_work_between_solutions() {
    let empty = Puzzle::new(Layout::new(9, "anti-king".parse().unwrap()).unwrap(), []).unwrap();
    let within = |work| Solver::new().budget(Budget::new(work));
    assert_eq!(within(10).check(&empty), Err(Stopped::OutOfBudget));
    assert_eq!(within(100_000).count(&empty, 20_000), Ok(20_000));
}

#[test]
fn uniqueness_stands_only_where_no_constraint_could_tell_the_solutions_apart() {
    let puzzle = Generator::new(1).needs(Technique::UniqueRectangle).puzzle(0).unwrap();
    let solution = puzzle.solve().unwrap();
    let explanation = Explainer::new().explain(&puzzle.clone().into()).unwrap();
    let is_uniqueness = |step: &&Step| step.technique().family() == Family::Uniqueness;
    let step = explanation.steps().iter().find(is_uniqueness).unwrap();
    let stands_with_a_cage_on = |cell: Cell| {
        let cage = format!("cage={cell}:{}", solution.digit(cell).unwrap());
        let mut position = Position::from(ruled(&puzzle.to_string(), &cage).unwrap());
        let before = explanation.steps().iter().take_while(|it| !is_uniqueness(it));
        before.for_each(|step| position.apply(step));
        step.check(&position).is_ok()
    };
    assert!(stands_with_a_cage_on(puzzle.givens().first().unwrap()));
    assert!(!stands_with_a_cage_on(step.removals()[0].cell));
}

#[test]
fn why_answers_for_every_cell_of_a_killer_and_of_other_kinds() {
    for rules in ["killer", "thermo", "arrow", "kropki", "sandwich", "anti-knight"] {
        let generator = Generator::new(2).variant(6, rules.parse().unwrap());
        let puzzle = generator.puzzle(0).unwrap();
        let (solution, position) = (puzzle.solve().unwrap(), Position::from(puzzle));
        for cell in position.empty_cells() {
            let why = Explainer::new().why(&position, cell, None).unwrap();
            assert_eq!(why.remaining().single(), solution.digit(cell), "{cell} in {position:?}");
        }
    }
}

#[test]
fn a_long_between_line_is_explained() {
    let killer = Generator::new(4).variant(9, "killer".parse().unwrap()).puzzle(0).unwrap();
    let solution = killer.solve().unwrap();
    let holding = |digits: std::ops::RangeInclusive<usize>| {
        let holds = |cell: &Cell| digits.contains(&solution.digit(*cell).unwrap().get());
        Vec::from_iter(killer.layout().cells().iter().filter(holds))
    };
    let line = [&holding(1..=1)[..1], &holding(2..=8)[..30], &holding(9..=9)[8..]].concat();
    let layout = killer.layout().with([Constraint::new(ConstraintKind::BETWEEN, line)]).unwrap();
    let position = Position::from(Puzzle::new(layout, []).unwrap());
    let steps = Explainer::new().techniques(Technique::Constraint).all_steps(&position).unwrap();
    assert!(steps[0].removals().len() >= 60);
}

#[test]
fn lessons_speak_in_their_constraints_own_terms() {
    for (technique, words) in [
        (
            Technique::CageCombinations,
            "add to 3. That takes 1+2. So r1c6 and r2c6 can be only 1 or 2.",
        ),
        (Technique::InniesOuties, "add to 13 + 9 + 7 + 9 = 38. That leaves 45 − 38 = 7 for r3c1."),
        (Technique::Constraint, "r3c3 is fifth on it, so it is at least 5."),
    ] {
        let Lesson { position, step, .. } = Lesson::of(technique).unwrap();
        let text = step.describe(&position);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_mark_beside_a_digit_is_told_by_that_digit() {
    let position =
        Position::from(Generator::new(1).variant(9, "xv".parse().unwrap()).puzzle(0).unwrap());
    let explanation = Explainer::new().explain(&position).unwrap();
    let fills =
        |step: &Step| step.technique() == Technique::Constraint && !step.placements().is_empty();
    let texts =
        explanation.walk().filter(|(_, step)| fills(step)).map(|(at, step)| step.describe(&at));
    let texts = Vec::from_iter(texts);
    assert!(!texts.is_empty() && texts.iter().all(|text| !text.contains("no digit")), "{texts:?}");
}
