//! Practice that answers, and hints that fit the player.

use ninefold::internal::Scene;
use ninefold::{Explainer, Generator, Level, Position, Step, Technique, TechniqueSet};

use super::session::ask;
use super::*;

fn practice(technique: Technique, task: Task, seed: u64) -> Session {
    Session::new(NewGame::Practice(technique, task, seed).start(&Budget::default()).unwrap())
}

fn instances(session: &Session, techniques: impl Into<TechniqueSet>) -> Vec<Step> {
    let explainer = Explainer::new().techniques(techniques);
    ninefold::internal::all_patterns(&explainer, &session.game().position()).unwrap()
}

fn strike(Candidate { cell, digit }: Candidate) -> Request {
    Request::Move(Move::Note(cell.into(), digit, NoteKind::Centre))
}

fn pattern(session: &Session, step: &Step) -> CellSet {
    Scene::of(step, &session.game().position()).pattern_cells()
}

/// What a fresh copy of the exercise says to an answer.
fn feedback(session: &Session, answer: Request) -> Feedback {
    let mut session = session.clone();
    ask(&mut session, [answer]);
    assert_eq!(session.game().undoable(), 0);
    session.exercise().unwrap().feedback.unwrap()
}

#[test]
fn an_exercise_says_what_to_do_and_how() {
    for (technique, task, answer_by, prompt) in [
        (Technique::HiddenSingle, Task::Apply, AnswerBy::Digit, "Find a hidden single, and enter"),
        (Technique::XWing, Task::Apply, AnswerBy::Note, "Find an X-wing, and strike"),
        (Technique::NakedPair, Task::Find, AnswerBy::Cells, "select its two cells"),
        (Technique::XyChain, Task::Find, AnswerBy::Note, "Find an XY-chain, and strike"),
    ] {
        let saved = practice(technique, task, 1).save().to_text();
        let exercise = Session::new(Save::from_text(&saved).unwrap()).exercise().unwrap();
        assert!(exercise.prompt.contains(prompt), "{}", exercise.prompt);
        assert_eq!((exercise.answer_by, exercise.is_over), (answer_by, false));
    }
}

#[test]
fn every_candidate_is_right_true_otherwise_or_wrong() {
    let session = practice(Technique::Pointing, Task::Apply, 2);
    let (position, found) = (session.game().position(), instances(&session, Technique::Pointing));
    let mut marks = Vec::new();
    for cell in position.empty_cells() {
        let truth = truth(session.game(), &cell.to_string());
        let is_given = |it: &Candidate| found.iter().any(|step| step.removals().contains(it));
        let all = position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
        for candidate in all.filter(|it| is_given(it) || cell.row() == 1) {
            let (wanted, opening) = match is_given(&candidate) {
                true => (Mark::Right, "That is it"),
                false if candidate == truth => (Mark::Wrong, "No, because"),
                false => (Mark::Otherwise, "True, but"),
            };
            let Feedback { mark, text, .. } = feedback(&session, strike(candidate));
            assert!(mark == wanted && text.starts_with(opening), "{candidate}: {text}");
            marks.push(mark);
        }
    }
    assert!([Mark::Right, Mark::Otherwise, Mark::Wrong].iter().all(|it| marks.contains(it)));
}

#[test]
fn the_digit_that_a_pattern_leaves_is_right_too() {
    let leaves_a_digit = |session: Session| {
        let mut position = session.game().position();
        position.apply(&instances(&session, Technique::NakedPair)[0]);
        let step = Explainer::new().easiest_steps(&position, 1).unwrap().remove(0);
        Some((*step.placements().first()?, session))
    };
    let sessions = (0..20).map(|seed| practice(Technique::NakedPair, Task::Apply, seed));
    let (placed, session) = sessions.into_iter().find_map(leaves_a_digit).unwrap();
    let (mut session, answer) = (session, Request::Move(Move::Place(placed)));
    assert_eq!(feedback(&session, answer).mark, Mark::Right);
    assert_eq!(ask(&mut session, [answer, Request::Hint]).filled, Some(placed.cell));
}

#[test]
fn the_proof_on_request_is_the_one_that_the_feedback_counts() {
    let fresh = practice(Technique::HiddenSingle, Task::Apply, 3);
    let position = fresh.game().position();
    let is_checked = |cell: &Cell| {
        let digit = position.candidates(*cell).first().unwrap();
        let mut session = fresh.clone();
        ask(&mut session, [Request::Move(Move::Place(Candidate::new(*cell, digit)))]);
        let Feedback { text, proved_at, .. } = session.exercise().unwrap().feedback.unwrap();
        if proved_at.is_none() || !text.contains(" singles") {
            return false;
        }
        ask(&mut session, [Request::Prove(*cell, None)]);
        let count = session.cant_be(*cell).steps.len();
        assert!(text.contains(&format!(" {count} singles")), "{count}: {text}");
        true
    };
    assert!(position.empty_cells().iter().filter(is_checked).take(2).count() > 1);
}

#[test]
fn the_cells_of_each_instance_are_right_and_as_many_as_asked_for() {
    use Technique::*;
    for (technique, count) in [
        (NakedPair, 2),
        (HiddenPair, 2),
        (NakedTriple, 3),
        (XWing, 4),
        (Skyscraper, 4),
        (TwoStringKite, 4),
        (XyWing, 3),
        (XyzWing, 3),
        (WWing, 4),
        (UniqueRectangle, 4),
    ] {
        let session = practice(technique, Task::Find, 3);
        for cells in instances(&session, technique).iter().map(|step| pattern(&session, step)) {
            assert_eq!(cells.len(), count, "{technique}");
            assert_eq!(feedback(&session, Request::Point(cells)).mark, Mark::Right);
        }
    }
}

#[test]
fn other_cells_are_told_apart() {
    let session = practice(Technique::XWing, Task::Find, 3);
    let cells = pattern(&session, &instances(&session, Technique::XWing)[0]);
    let part = feedback(&session, Request::Point(cells - cells.first().unwrap()));
    assert!(
        part.mark == Mark::Wrong && part.text.contains("1 cell of it missing"),
        "{}",
        part.text
    );
    let others =
        TechniqueSet::ALL.iter().filter(|&it| it != Technique::XWing && Task::Find.suits(it));
    let others = instances(&session, TechniqueSet::from_iter(others));
    let other = others.iter().map(|step| pattern(&session, step)).find(|it| it.len() != 4).unwrap();
    assert_eq!(feedback(&session, Request::Point(other)).mark, Mark::Otherwise);
}

#[test]
fn an_exercise_reports_one_miss_and_then_its_answer() {
    let technique = Technique::NakedPair;
    let fresh = practice(technique, Task::Apply, 1);
    let right = strike(instances(&fresh, technique)[0].removals()[0]);
    let first = fresh.game().position().empty_cells().first().unwrap();
    let wrong = strike(truth(fresh.game(), &first.to_string()));
    let answered = |is_unaided| Some(Achievement::Answered { technique, is_unaided });
    let missed = Some(Achievement::Missed(technique));
    for (requests, achievements) in [
        (&[right][..], vec![answered(true)]),
        (&[wrong, wrong, right], vec![missed.clone(), None, answered(false)]),
        (&[Request::Hint, right], vec![None, answered(false)]),
        (&[Request::Hint, Request::Hint, Request::Hint, right], vec![None, None, missed, None]),
    ] {
        let mut session = fresh.clone();
        let got = Vec::from_iter(requests.iter().map(|&it| ask(&mut session, [it]).achievement));
        assert_eq!(got, achievements);
        let reopened = Session::new(Save::from_text(&session.save().to_text()).unwrap());
        assert!(session.exercise().unwrap().is_over && reopened.exercise().unwrap().is_over);
    }
}

#[test]
fn help_gives_cells_away_before_the_step() {
    for (task, count) in [(Task::Apply, 4), (Task::Find, 2)] {
        let mut session = practice(Technique::XWing, task, 1);
        ask(&mut session, [Request::Hint; 2]);
        let Some(Panel::Hint { advice, .. }) = session.panel() else { panic!() };
        assert_eq!(advice.nudge.as_ref().unwrap().0.len(), count);
        assert!(session.ask(Request::AnotherHint).is_err() && !session.exercise().unwrap().is_over);
    }
}

fn shown(session: &Session) -> Advice {
    let Some(Panel::Hint { advice, .. }) = session.panel() else { panic!() };
    (**advice).clone()
}

/// A game whose hint passes over something simpler.
fn with_a_choice() -> Session {
    let puzzles = (0..).map(|seed| Generator::new(seed).level(Level::Expert).puzzle(0).unwrap());
    let paths = puzzles.map(|puzzle| Explainer::new().explain(&puzzle.into()).unwrap());
    let mut positions = paths.flat_map(|path| Vec::from_iter(path.walk().map(|it| it.0)));
    let has_choice =
        |it: &Position| Explainer::new().hint(it).unwrap().unwrap().simpler().is_some();
    Session::new(Save::new(&positions.find(has_choice).unwrap(), None).unwrap())
}

#[test]
fn a_player_can_have_something_simpler_or_another_hint() {
    let mut session = with_a_choice();
    ask(&mut session, [Request::Hint]);
    let first = shown(&session);
    ask(&mut session, [Request::SimplerHint]);
    let simplest = shown(&session);
    assert!(
        first.has_simpler && !simplest.has_simpler && session.ask(Request::SimplerHint).is_err()
    );
    let mut others = vec![simplest.change.clone()];
    loop {
        ask(&mut session, [Request::AnotherHint]);
        match shown(&session).change {
            change if change == simplest.change => break,
            change => others.push(change),
        }
    }
    assert!(others.len() > 2 && session.save().facts.hints == 1);
}

#[test]
fn a_hint_keeps_to_what_was_learned() {
    let mut session = with_a_choice();
    session.know(vec![Technique::Aic]);
    ask(&mut session, [Request::Hint]);
    assert_eq!(shown(&session).scene.technique, Some(Technique::Aic));
}
