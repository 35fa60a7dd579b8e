//! What a review makes of good play and of bad.

use ninefold::{Explainer, Family, Generator, Level, Position, Technique};

use super::session::ask;
use super::*;

fn opened(position: &Position) -> Session {
    Session::new(Save::new(position, None).unwrap())
}

/// Of the game as it comes back from storage.
fn review(session: &Session) -> Review {
    Review::of(&Save::from_text(&session.save().to_text()).unwrap().game, Budget::default())
        .unwrap()
}

fn turns(review: &Review) -> Vec<(MomentKind, usize)> {
    review.moments.iter().filter(|it| it.is_turning_point).map(|it| (it.kind, it.number)).collect()
}

/// Enters the digits of the explained path, without notes, for as long as its steps are wanted.
fn follow_path(session: &mut Session, is_wanted: impl Fn(Technique) -> bool) {
    let path = Explainer::new().explain(&session.game().position()).unwrap();
    let steps = path.steps().iter().take_while(|step| is_wanted(step.technique()));
    ask(
        session,
        steps.flat_map(|step| step.placements()).map(|&it| Request::Move(Move::Place(it))),
    );
}

fn needing(technique: Technique) -> Session {
    Session::new(NewGame::Needing(technique, 1).start(&Budget::default()).unwrap())
}

#[test]
fn sound_play_has_no_turning_point_and_is_credited() {
    let killer = Generator::new(1).variant(9, "killer".parse().unwrap()).level(Level::Medium);
    for (mut session, hardest) in [
        (needing(Technique::XWing), "an X-wing"),
        (opened(&killer.puzzle(0).unwrap().into()), "took"),
    ] {
        let blanks = session.game().position().empty_cells().len();
        follow_path(&mut session, |_| true);
        let review = review(&session);
        assert_eq!((turns(&review), review.moments.len(), &review.lesson), (vec![], blanks, &None));
        assert!(review.summary.contains(hardest), "{}", review.summary);
        assert!(
            review.moments.iter().all(|it| it.slides.last().unwrap().scene.technique.is_some())
        );
    }
}

#[test]
fn a_digit_found_by_trial_is_a_leap_and_names_the_lesson() {
    let mut session = needing(Technique::XyWing);
    follow_path(&mut session, |technique| technique.family() == Family::Singles);
    let (position, moves) = (session.game().position(), session.game().undoable());
    let placed = Explainer::new().hint(&position).unwrap().unwrap().leads_to().unwrap();
    let other = (position.candidates(placed.cell) - placed.digit).first().unwrap();
    let tries = [Candidate::new(placed.cell, other), placed];
    ask(&mut session, tries.map(|it| Request::Move(Move::Place(it))));
    let review = review(&session);
    assert_eq!(turns(&review), [(MomentKind::Mistake, moves + 1), (MomentKind::Leap, moves + 2)]);
    let leap = review.moments.last().unwrap();
    assert!(leap.text.contains("was there to find"), "{}", leap.text);
    assert_eq!(review.lesson.unwrap().0, leap.technique.unwrap());
}

#[test]
fn copying_the_solution_in_reading_order_leaps() {
    let mut session = needing(Technique::Skyscraper);
    let cells = session.game().position().empty_cells();
    let moves =
        Vec::from_iter(cells.iter().map(|it| Move::Place(truth(session.game(), &it.to_string()))));
    ask(&mut session, moves.into_iter().map(Request::Move));
    let review = review(&session);
    assert!(turns(&review).len() > 2 && turns(&review).iter().all(|it| it.0 == MomentKind::Leap));
}

#[test]
fn a_mistake_is_one_turning_point_however_far_it_misleads() {
    let mut session = opened(&game().position());
    let (right, wrong) = (truth(&game(), "r1c4"), truth(&game(), "r1c4").digit.get() ^ 5 ^ 8);
    let strike = Move::Note(right.cell.into(), right.digit, NoteKind::Centre);
    ask(
        &mut session,
        [Move::FillNotes, strike, place("r1c4", wrong), Move::MendMistakes].map(Request::Move),
    );
    let review = review(&session);
    assert_eq!(turns(&review), [(MomentKind::Mistake, 2)]);
    assert_eq!(review.moments[1].kind, MomentKind::Misled);
}

#[test]
fn a_hint_shows_whether_it_was_applied_or_only_looked_at() {
    let mut session = opened(&game().position());
    ask(&mut session, [Request::Hint; 5]);
    follow_path(&mut session, |_| true);
    assert_eq!(turns(&review(&session)), [(MomentKind::Hint, 1), (MomentKind::Hint, 2)]);
}

#[test]
fn a_hint_is_reviewed_as_it_was_shown_and_its_digit_is_no_reasoning() {
    let mut session = opened(&game().position());
    ask(&mut session, [Request::Hint, Request::AnotherHint, Request::Hint, Request::Hint]);
    let Some(Panel::Hint { advice, .. }) = session.panel().cloned() else { panic!() };
    ask(&mut session, [Request::Move(Move::Place(advice.placement().unwrap()))]);
    let [hint] = &review(&session).moments[..] else { panic!() };
    assert_eq!((hint.kind, &hint.slides[0].scene), (MomentKind::Hint, &advice.scene));
}

#[test]
fn a_mistake_that_was_undone_is_still_a_turning_point() {
    let mut session = opened(&game().position());
    ask(&mut session, [place("r1c1", 6), Move::ReturnToBeforeMistake].map(Request::Move));
    follow_path(&mut session, |_| true);
    assert_eq!(turns(&review(&session))[0], (MomentKind::Mistake, 1));
}

#[test]
fn strikes_hide_no_guess_and_cost_no_credit() {
    let mut session = opened(&game().position());
    let strike = Move::Strike(cell("r1c4").into(), digit(8));
    ask(&mut session, [strike, place("r1c4", 5)].map(Request::Move));
    assert_eq!(turns(&review(&session)), [(MomentKind::Leap, 2)]);

    for technique in
        [Technique::XyWing, Technique::Aic, Technique::ForcingChain, Technique::InniesOuties]
    {
        let mut session = needing(technique);
        for step in Explainer::new().explain(&session.game().position()).unwrap().steps() {
            let struck = step.removals().iter().map(|it| Move::Strike(it.cell.into(), it.digit));
            let placed = step.placements().iter().map(|&it| Move::Place(it));
            ask(&mut session, struck.chain(placed).map(Request::Move));
        }
        assert_eq!(turns(&review(&session)), [], "{technique}");
    }
}
