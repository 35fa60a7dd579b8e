//! Moves, notes, undoing and mending.

use ninefold::SolveError;

use super::*;

#[test]
fn a_game_needs_exactly_one_solution() {
    let error = Game::new(".".repeat(81).parse().unwrap()).unwrap_err();
    assert_eq!(error, SolveError::Multiple);
}

#[test]
fn givens_never_change() {
    let mut game = game();
    for action in [place("r1c2", 6), erase("r1c2"), note("r1c2", digit(6), NoteKind::Centre)] {
        assert_eq!(refusal(&mut game, action), Refusal::Given(cell("r1c2")));
    }
    play(&mut game, [place("r1c1", 6), Move::Erase(CellSet::from(cell("r1c1")) | cell("r1c2"))]);
    assert_eq!(game.writing(), self::game().writing());
}

#[test]
fn the_players_digits_can_be_replaced() {
    let mut game = game();
    play(&mut game, [place("r1c4", 5), place("r1c4", 8), place("r1c1", 5)]);
    assert_eq!(game.writing().digit(cell("r1c4")), Some(digit(8)));
}

#[test]
fn a_repeat_is_refused_with_the_cell_in_the_way() {
    let mut game = game();
    play(&mut game, [place("r1c4", 5)]);
    let repeats = [
        (place("r1c1", 5), "row 1 already has 5 in r1c4"),
        (place("r1c1", 7), "column 1 already has 7 in r5c1"),
        (place("r3c2", 2), "box 1 already has 2 in r2c1"),
    ];
    for (action, message) in repeats {
        let refusal = refusal(&mut game, action).to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn allowed_repeats_are_shown() {
    let mut game = game();
    game.apply(place("r1c1", 7), true).unwrap();
    assert_eq!(game.writing().clashes(), CellSet::from(cell("r1c1")) | cell("r5c1"));
    assert_eq!(game.wrong_cells(), cell("r1c1").into());
}

#[test]
fn a_small_grid_refuses_what_does_not_fit() {
    let mut game = Game::new("4....1....4.3..1".parse().unwrap()).unwrap();
    for action in [place("r1c2", 5), place("r5c1", 1), erase("r1c5")] {
        assert_eq!(refusal(&mut game, action), Refusal::OutOfRange(4));
    }
}

#[test]
fn undo_and_redo_retrace_every_kind_of_change() {
    let mut game = game();
    let mut writings = vec![game.writing().clone()];
    let (corner, paint) = (note("r1c1", digit(9), NoteKind::Corner), cell("r2c2").into());
    for action in [place("r1c4", 5), corner, Move::FillNotes, Move::Colour(paint, 2), erase("r1c4")]
    {
        play(&mut game, [action]);
        assert!(!writings.contains(game.writing()));
        writings.push(game.writing().clone());
    }
    for writing in writings.iter().rev().skip(1) {
        play(&mut game, [Move::Undo]);
        assert_eq!(game.writing(), writing);
    }
    assert_eq!(refusal(&mut game, Move::Undo), Refusal::Nothing("there is nothing to undo"));
    for writing in &writings[1..] {
        play(&mut game, [Move::Redo]);
        assert_eq!(game.writing(), writing);
    }
    play(&mut game, [Move::Restart]);
    assert_eq!(game.writing(), &writings[0]);
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut game = game();
    play(&mut game, [place("r1c4", 5), Move::Undo, place("r1c4", 8)]);
    assert_eq!(refusal(&mut game, Move::Redo), Refusal::Nothing("there is nothing to redo"));
}

#[test]
fn a_checkpoint_lasts_until_its_past_is_rewritten() {
    let mut game = game();
    play(&mut game, [place("r1c4", 5), Move::SetCheckpoint]);
    let marked = game.writing().clone();
    play(&mut game, [place("r1c1", 6), Move::FillNotes, Move::ReturnToCheckpoint]);
    assert_eq!(game.writing(), &marked);
    play(&mut game, [Move::Undo]);
    assert!(refusal(&mut game, Move::ReturnToCheckpoint).to_string().contains("lies ahead"));
    play(&mut game, [place("r1c4", 8)]);
    let refusal = refusal(&mut game, Move::ReturnToCheckpoint);
    assert_eq!(refusal, Refusal::Nothing("no checkpoint is set"));
}

#[test]
fn going_back_to_before_a_mistake_keeps_the_sound_moves() {
    let mut game = game();
    let right = Move::Place(truth(&game, "r1c4"));
    play(&mut game, [place("r1c1", 6), erase("r1c1"), right]);
    let sound = game.writing().clone();
    assert_eq!(game.changes_since_mistake(), 0);
    play(&mut game, [place("r1c1", 6), Move::FillNotes]);
    assert_eq!(game.changes_since_mistake(), 2);
    play(&mut game, [Move::ReturnToBeforeMistake]);
    assert_eq!(game.writing(), &sound);
}

#[test]
fn partial_notes_and_corner_notes_rule_nothing_out() {
    let mut game = game();
    let start = game.position();
    let toggle = note("r1c4", digit(5), NoteKind::Centre);
    let corners = [5, 8, 5].map(|value| note("r1c4", digit(value), NoteKind::Corner));
    play(&mut game, [toggle]);
    assert_eq!(centre(&game, "r1c4"), digit(5).into());
    play(&mut game, [toggle].into_iter().chain(corners));
    assert_eq!(game.writing().notes(cell("r1c4"), NoteKind::Corner), digit(8).into());
    assert_eq!(game.position(), start);
}

#[test]
fn taking_back_your_own_note_rules_nothing_out() {
    for value in [5, 8] {
        let mut game = game();
        let [five, eight, out] = [5, 8, value].map(|it| note("r1c4", digit(it), NoteKind::Centre));
        play(&mut game, [five, eight, Move::Colour(cell("r1c1").into(), 1), out]);
        assert_eq!((game.position(), centre(&game, "r1c4").len()), (self::game().position(), 1));
        assert_eq!(game.changes_since_mistake(), 0);
    }
}

#[test]
fn a_hint_builds_on_a_full_set_of_own_notes_where_they_are_right() {
    let right = truth(&game(), "r1c4").digit;
    let wrong = (game().position().candidates(cell("r1c4")) - right).first().unwrap();
    let left = |digits: [Digit; 3]| {
        let mut game = game();
        play(&mut game, digits.map(|digit| note("r1c4", digit, NoteKind::Centre)));
        game.hint_position().candidates(cell("r1c4")).len()
    };
    assert_eq!(left([wrong, right, wrong]), 1);
    assert_eq!(left([right, wrong, right]), 2);
    // Taken out at once, it was a slip.
    assert_eq!(left([right, wrong, wrong]), 2);
}

#[test]
fn mending_takes_back_the_mistakes_and_nothing_else() {
    let strike = |name| note(name, truth(&game(), name).digit, NoteKind::Centre);
    let sound = [Move::Place(truth(&game(), "r9c1")), Move::Colour(cell("r5c5").into(), 2)];
    let mut game = game();
    play(&mut game, [Move::FillNotes, strike("r1c4"), strike("r1c1"), place("r1c1", 6)]);
    play(&mut game, sound.into_iter().chain([Move::MendMistakes]));
    assert_eq!(game.writing(), after(&[Move::FillNotes, sound[0], sound[1]]).game.writing());
    assert_eq!(refusal(&mut game, Move::MendMistakes), Refusal::Nothing("there is no mistake"));
}

#[test]
fn erasing_a_colour_leaves_the_digit() {
    let here = cell("r1c4").into();
    let mut game = after(&[place("r1c4", 5), Move::Colour(here, 3), Move::Colour(here, 0)]).game;
    assert_eq!(game.writing(), after(&[place("r1c4", 5)]).game.writing());
    refusal(&mut game, Move::Colour(here, 0));
}

#[test]
fn striking_from_full_notes_eliminates_until_noted_again() {
    let mut game = game();
    let toggle = note("r1c4", digit(5), NoteKind::Centre);
    play(&mut game, [Move::FillNotes, toggle]);
    assert_eq!(game.position().candidates(cell("r1c4")), digit(8).into());
    play(&mut game, [toggle]);
    assert_eq!(game.position(), self::game().position());
}

#[test]
fn a_digit_hides_its_peers_notes_until_it_goes() {
    let mut game = game();
    play(&mut game, [Move::FillNotes, place("r1c1", 5)]);
    assert_eq!(centre(&game, "r1c4"), digit(8).into());
    play(&mut game, [erase("r1c1")]);
    assert_eq!(centre(&game, "r1c4").to_string(), "58");
}

#[test]
fn erasing_takes_the_digit_then_the_notes_then_the_colour() {
    let mut game = game();
    let paint = Move::Colour(cell("r1c4").into(), 3);
    play(&mut game, [paint, note("r1c4", digit(8), NoteKind::Centre), place("r1c4", 5)]);
    for left in [(1, Some(3)), (0, Some(3)), (0, None)] {
        play(&mut game, [erase("r1c4")]);
        assert_eq!((centre(&game, "r1c4").len(), game.writing().colour(cell("r1c4"))), left);
    }
}

#[test]
fn imported_progress_is_the_players_own() {
    let mut position = game().position();
    position.place(truth(&game(), "r1c4"));
    position.eliminate(Candidate::new(cell("r1c1"), digit(6)));
    let mut game = Game::from_position(&position).unwrap();
    assert_eq!(game.position(), position);
    play(&mut game, [erase("r1c4"), Move::Restart]);
    assert_eq!(game.position(), self::game().position());
}

#[test]
fn following_advice_solves_the_sample() {
    let mut game = game();
    while let Some(advice) = advice(&game) {
        let before = game.position();
        assert!(!advice.is_correction());
        game.record(advice.change);
        assert_ne!(game.position(), before);
    }
    assert!(game.is_solved());
}

#[test]
fn advice_takes_back_wrong_digits_and_lost_candidates() {
    let mut game = game();
    let strike = note("r1c4", truth(&game, "r1c4").digit, NoteKind::Centre);
    play(&mut game, [Move::FillNotes, strike, place("r1c1", 6)]);
    let correction = advice(&game).unwrap();
    assert!(correction.is_correction());
    game.record(correction.change);
    assert_eq!(game.position(), self::game().position());
}
