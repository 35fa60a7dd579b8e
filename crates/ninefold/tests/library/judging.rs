//! Verdicts on moves, and hints that fit the player.

use ninefold::internal::{effort, rank};
use ninefold::{
    Candidate, Explainer, Family, Generator, Judgement, Level, Move, MoveVerdict, Position, Rules,
    Technique, TechniqueSet,
};

use crate::common::A;

fn judge(position: &Position, text: &str) -> Judgement {
    Explainer::new().judge(position, text.parse().unwrap()).unwrap()
}

fn made(seed: u64, size: usize, rules: &str, level: Level) -> Position {
    let generator = Generator::new(seed).variant(size, rules.parse::<Rules>().unwrap());
    generator.level(level).puzzle(0).unwrap().into()
}

/// The positions on a puzzle's path in which no single is left.
fn impasses(start: &Position) -> Vec<Position> {
    let path = Explainer::new().explain(start).unwrap();
    let hard = path.walk().filter(|(_, step)| step.technique().family() != Family::Singles);
    hard.map(|(position, _)| position).collect()
}

#[test]
fn a_move_reads_as_people_write_it() {
    for (text, written) in [
        ("r4c3=6", "r4c3=6"),
        (" R4C3 <> 6 ", "r4c3<>6"),
        ("r4c3!=6", "r4c3<>6"),
        ("r4c3≠6", "r4c3<>6"),
        ("r12c10=c", "r12c10=C"),
        ("r12c10<>16", "r12c10<>G"),
    ] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), written);
    }
    for text in
        ["", "r4c3", "r4c3=", "r4c3=0", "r4c3=17", "r4c3<>67", "r4c3=6,r1c1=2", "=6", "r4c3=é"]
    {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_move_against_the_rules_is_illegal_and_says_why() {
    let position: Position = A.parse().unwrap();
    for (text, cause) in [
        ("r1c2=1", "r1c2 is given as 1"),
        ("r1c2<>5", "r1c2 is given as 1"),
        ("r1c1=3", "row 1 has 3 in r1c3"),
        ("r10c1=3", "from 1 to 9"),
        ("r1c1<>A", "from 1 to 9"),
    ] {
        let judgement = judge(&position, text);
        assert_eq!((judgement.verdict(), judgement.steps()), (MoveVerdict::Illegal, &[][..]));
        assert!(judgement.describe().contains(cause), "{}", judgement.describe());
    }
    let killer = made(1, 9, "killer", Level::Medium);
    let cells = killer.layout().cells().iter();
    let verdicts = cells.map(|cell| judge(&killer, &format!("{cell}=9")));
    let illegal = verdicts.into_iter().find(|it| it.verdict() == MoveVerdict::Illegal).unwrap();
    assert!(illegal.describe().contains("cage"), "{}", illegal.describe());
}

#[test]
fn what_the_position_shows_takes_no_step() {
    let mut position: Position = A.parse().unwrap();
    let seen = judge(&position, "r1c1<>3");
    assert_eq!((seen.verdict(), seen.steps().len()), (MoveVerdict::Right, 0));
    position.eliminate("r1c1=6".parse::<Move>().unwrap().candidate());
    let struck = judge(&position, "r1c1=6");
    assert_eq!((struck.verdict(), struck.steps().len()), (MoveVerdict::Wrong, 0));
}

#[test]
fn each_verdict_agrees_with_the_solution_and_its_steps_prove_it() {
    for start in [
        made(1, 9, "classic", Level::Expert),
        made(2, 6, "killer", Level::Hard),
        made(3, 6, "jigsaw", Level::Hard),
    ] {
        let solution = start.puzzle().solve().unwrap();
        for cell in start.empty_cells().iter().step_by(7) {
            for digit in start.candidates(cell).iter().take(2) {
                let (candidate, is_true) =
                    (Candidate::new(cell, digit), solution.digit(cell) == Some(digit));
                let judgement = Explainer::new().judge(&start, Move::Remove(candidate)).unwrap();
                assert_eq!(
                    judgement.verdict(),
                    if is_true { MoveVerdict::Wrong } else { MoveVerdict::Right }
                );
                let mut end = start.clone();
                for step in judgement.steps() {
                    step.check(&end).unwrap();
                    end.apply(step);
                }
                assert_eq!(end.digit(cell) == Some(digit), is_true);
                assert!(!end.candidates(cell).contains(digit));
            }
        }
    }
}

#[test]
fn no_step_on_offer_is_an_easier_proof_than_the_one_given() {
    for position in impasses(&made(4, 9, "classic", Level::Expert)).iter().take(3) {
        for step in Explainer::new().easiest_steps(position, 8).unwrap() {
            let judgement =
                Explainer::new().judge(position, Move::Remove(step.removals()[0])).unwrap();
            assert!(effort(judgement.steps()) <= effort(&[step]));
        }
    }
}

#[test]
fn a_verdict_stands_where_the_techniques_give_no_proof() {
    let position = impasses(&made(4, 9, "classic", Level::Expert)).remove(0);
    let cell = position.empty_cells().first().unwrap();
    let truth = Candidate::new(cell, position.puzzle().solve().unwrap().digit(cell).unwrap());
    let judgement =
        Explainer::new().techniques(Family::Singles).judge(&position, Move::Place(truth)).unwrap();
    assert_eq!((judgement.verdict(), judgement.is_proved()), (MoveVerdict::Right, false));
}

#[test]
fn a_hint_mentions_any_simpler_step_and_keeps_to_what_is_preferred() {
    let (mut simpler, mut swayed) = (0, 0);
    for position in (0..6).flat_map(|seed| impasses(&made(seed, 9, "classic", Level::Expert))) {
        let hint = Explainer::new().hint(&position).unwrap().unwrap();
        let easiest = Explainer::new().easiest_steps(&position, 1).unwrap()[0].technique();
        let is_simpler = rank(easiest) < rank(hint.step().technique());
        assert_eq!(hint.simpler().map(|step| step.technique()), is_simpler.then_some(easiest));
        simpler += usize::from(is_simpler);

        let by_chains =
            Explainer::new().techniques(TechniqueSet::from(Family::Singles).and(Technique::Aic));
        let will_do = by_chains.hint(&position).unwrap().is_some_and(|it| it.leads_to().is_some());
        let preferred = Explainer::new().prefer(Technique::Aic).hint(&position).unwrap().unwrap();
        assert_eq!(
            preferred.step().technique(),
            if will_do { Technique::Aic } else { hint.step().technique() }
        );
        swayed += usize::from(preferred.step() != hint.step());
    }
    assert!(simpler > 0 && swayed > 0);
}
