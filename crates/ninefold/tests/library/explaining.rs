use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::internal::Lesson;
use ninefold::{
    Budget, Candidate, Explainer, Family, Generator, Level, LogicError, Position, Stopped,
    Technique, TechniqueSet,
};

fn positions(level: Level, count: u64) -> Vec<Position> {
    Generator::new(11)
        .level(level)
        .puzzles(0..count)
        .unwrap()
        .into_iter()
        .map(|puzzle| puzzle.unwrap().into())
        .collect()
}

#[test]
fn a_path_ends_at_the_solution_and_a_hint_is_its_first_step() {
    for start in positions(Level::Extreme, 15) {
        let (explanation, solution) =
            (Explainer::new().explain(&start).unwrap(), start.puzzle().solve().unwrap());
        assert!(
            start
                .layout()
                .cells()
                .iter()
                .all(|cell| explanation.end().digit(cell) == solution.digit(cell))
        );
        let steps = explanation.steps();
        let (index, (stall, step)) = explanation
            .walk()
            .enumerate()
            .find(|(_, (_, step))| step.placements().is_empty())
            .unwrap();
        let hint = Explainer::new().hint(&stall).unwrap().unwrap();
        assert_eq!(hint.step(), step);
        assert_eq!(
            Vec::from_iter(hint.leads_to()),
            steps[index + hint.steps_between() + 1].placements()
        );
    }
}

#[test]
fn nearly_every_elimination_of_a_path_is_needed_later() {
    let (mut eliminations, mut idle) = (0, 0);
    for start in positions(Level::Expert, 15) {
        let explanation = Explainer::new().explain(&start).unwrap();
        for (index, (mut position, _)) in
            explanation.walk().enumerate().filter(|(_, (_, step))| step.placements().is_empty())
        {
            let holds_without = explanation.steps()[index + 1..].iter().all(|step| {
                let holds = step.check(&position).is_ok();
                position.apply(step);
                holds
            });
            eliminations += 1;
            idle += usize::from(holds_without);
        }
    }
    // A step may be kept only so that a later pattern looks as it is told.
    assert!(eliminations > 30 && idle * 10 < eliminations, "{idle} of {eliminations}");
}

#[test]
fn why_gives_each_digit_steps_that_suffice() {
    for start in positions(Level::Extreme, 3) {
        for cell in start.empty_cells().iter().step_by(7) {
            let why = Explainer::new().why(&start, cell, None).unwrap();
            assert_eq!(why.remaining().single(), start.puzzle().solve().unwrap().digit(cell));
            assert_eq!(why.exclusions().len(), 8);
            for exclusion in why.exclusions() {
                let mut position = start.clone();
                for step in exclusion.steps().iter().map(|&index| &why.steps()[index]) {
                    assert_eq!(step.check(&position), Ok(()));
                    position.apply(step);
                }
                assert!(!position.candidates(cell).contains(exclusion.digit()));
                assert_ne!(position.digit(cell), Some(exclusion.digit()));
            }
        }
    }
}

#[test]
fn why_keeps_the_digits_that_a_technique_is_named_for() {
    let techniques = TechniqueSet::ALL.without(Technique::HiddenSingle);
    let (explainer, mut seen) = (Explainer::new().techniques(techniques), Vec::new());
    for technique in [Technique::AvoidableRectangle, Technique::Bug] {
        let start = Position::from(Lesson::of(technique).unwrap().position.puzzle().clone());
        for cell in start.empty_cells() {
            // Each step has passed the checker, in the position that the others leave.
            let why = explainer.why(&start, cell, None).unwrap();
            seen.extend(why.steps().iter().map(|step| step.technique()));
        }
    }
    assert!(!seen.contains(&Technique::HiddenSingle));
    for technique in [Technique::FullHouse, Technique::AvoidableRectangle, Technique::Bug] {
        assert!(seen.contains(&technique), "{technique}");
    }
}

#[test]
fn mistakes_are_named_before_anything_else() {
    let start = positions(Level::Medium, 1).remove(0);
    let cell = start.empty_cells().iter().find(|&cell| start.candidates(cell).len() > 1).unwrap();
    let truth = Candidate::new(cell, start.puzzle().solve().unwrap().digit(cell).unwrap());
    let wrong = Candidate::new(cell, (start.candidates(cell) - truth.digit).first().unwrap());
    let (mut misplaced, mut struck) = (start.clone(), start);
    misplaced.place(wrong);
    struck.eliminate(truth);
    let Err(LogicError::Mistake(first)) = Explainer::new().hint(&misplaced) else { panic!() };
    let Err(LogicError::Mistake(second)) = Explainer::new().explain(&struck) else { panic!() };
    assert_eq!((first.wrong_digits(), first.lost_candidates()), (&[wrong][..], &[][..]));
    assert_eq!((second.wrong_digits(), second.lost_candidates()), (&[][..], &[truth][..]));
}

#[test]
fn too_few_techniques_stall_without_guessing() {
    let basics = TechniqueSet::from(Family::Singles).and(Family::Intersections);
    let explanation =
        Explainer::new().techniques(basics).explain(&positions(Level::Expert, 1)[0]).unwrap();
    assert!(!explanation.is_solved());
    assert!(explanation.steps().iter().all(|step| basics.contains(step.technique())));
    assert!(Explainer::new().techniques(basics).hint(explanation.end()).unwrap().is_none());
}

#[test]
fn all_steps_has_every_nested_chain_however_open_the_grid() {
    let twelve_givens: Position = concat!(
        "...8..6....2.9......4....1.....63....6................2...4.......7.............. ",
        "AAAABBBBBACCDDDEBBACFFDDEEBACFDDDDEBACFFFFFEEACCCFGHHEIIICGGHHEIIIIIGHHEIGGGGGHHH"
    )
    .parse()
    .unwrap();
    let steps = Explainer::new().techniques(Technique::NestedChain).all_steps(&twelve_givens);
    // As many as release 0.1.0 lists.
    assert_eq!(steps.unwrap().len(), 257);
}

#[test]
fn being_stopped_is_never_taken_for_no_step() {
    let position = Lesson::of(Technique::NestedChain).unwrap().position;
    let short = Explainer::new().budget(Budget::new(10_000));
    assert_eq!(short.hint(&position).unwrap_err(), LogicError::Stopped(Stopped::OutOfBudget));
    assert_eq!(short.all_steps(&position).unwrap_err(), LogicError::Stopped(Stopped::OutOfBudget));

    let polls = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&polls);
    let budget =
        Budget::default().cancel_when(move || counter.fetch_add(1, Ordering::Relaxed) >= 3);
    assert_eq!(
        Explainer::new().budget(budget).explain(&position).unwrap_err(),
        LogicError::Stopped(Stopped::Cancelled)
    );
    assert_eq!(polls.load(Ordering::Relaxed), 4);
}

#[test]
fn a_hint_is_a_real_step_where_chains_must_nest_deeply() {
    // Wrong candidates were added to a solution at random, for as long as it stayed the only one.
    let position: Position = "\
        1.34..7..12.456...12345.7..1..4.67.91234.67..1.34.67891234.6.8912.456.89.2.456..9\
        12.45678.123.5.789..3.5....1..45678....45..8.1234567891.345678.1..45.789.2.456..9\
        1234567.912..56...123.5.7891.3.56789.2345.7.9123..6..9123.567.9.2.456789.23456789\
        12.......12.45.7.9.234..78..234...891234..789123.56..91234..7.912345.789.2.4.67.9\
        12..56789.23.56789123456.8...345.789.2.45..89.23..6.8..23..678912.456789123456.89\
        ...4.6.8.12.4.6789.23.56.8.1.3.567.9...4.6789.....6..9.234..7.912..5678.12.456789\
        1234.67.91234.67.9.234.6789.23456.89.234...8...3.567891.3..6..9...456789.23456..9\
        123..6789.234.6..9123456...12.456.891234.67891.3.56.891.3456.89.234567.9123456...\
        123456789..3456.89123.567891.3.5.789123.567891234567891.3.5...9..34567....3.56789"
        .parse()
        .unwrap();
    let (explainer, solution) = (Explainer::new(), position.puzzle().solve().unwrap());
    let hint = explainer.hint(&position).unwrap().unwrap();
    for step in [hint.step(), &explainer.easiest_steps(&position, 1).unwrap()[0]] {
        assert_eq!((step.technique(), step.check(&position)), (Technique::NestedChain, Ok(())));
        assert!(step.removals().iter().all(|it| solution.digit(it.cell) != Some(it.digit)));
    }
}

#[test]
fn a_placement_that_is_passed_over_supports_no_later_step() {
    // Here a chain places a digit that the eliminations found beside it would leave as a single.
    let position =
        "..9...6.....36.1..2.3..8.........45.1.....7......8..1............45......7....... rules=x"
            .parse()
            .unwrap();
    assert!(Explainer::new().explain(&position).unwrap().is_solved());
}

#[test]
fn a_pattern_that_an_earlier_step_spoils_is_not_told() {
    // An XYZ-wing loses a digit of its pivot, and a unique rectangle one of its two guardians.
    for puzzle in [
        "....6...79.3....2....7....1.465......8...2...5.9..4....9...3.4...8....12..5.7.3..",
        "5..6.3....2....98.......1...1..9.......3....67.......4....8.25.4..7..............",
    ] {
        assert!(Explainer::new().explain(&puzzle.parse().unwrap()).unwrap().is_solved());
    }
}
