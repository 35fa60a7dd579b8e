//! Saves, new games and statistics.

use jiff::civil::date;
use ninefold::internal::{Snapshot, Variant};
use ninefold::{Generator, Level, Position, Technique};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::change::Change;

fn start(new_game: NewGame) -> Save {
    new_game.start(&Budget::default()).unwrap()
}

/// None stands for a hint.
fn any_move((kind, at, value): (u8, usize, usize)) -> Option<Move> {
    let (cell, digit) = (Cell::new(at / 9 + 1, at % 9 + 1)?, digit(value));
    Some(match kind {
        0..3 => Move::Place(Candidate::new(cell, digit)),
        3..6 => Move::Note(cell.into(), digit, NoteKind::Centre),
        6 => Move::Note(cell.into(), digit, NoteKind::Corner),
        7 => Move::Erase(cell.into()),
        8 => Move::FillNotes,
        9 => Move::Colour(cell.into(), value as u8),
        10 => Move::Undo,
        11 => Move::SetCheckpoint,
        _ => return None,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_reads_back_and_hints_finish_it(
        variant in prop::sample::select(&Variant::OFFERED[..7]),
        moves in prop::collection::vec((0..13_u8, 0..81_usize, 1..=9_usize), 0..80),
        allow_repeats: bool,
    ) {
        let mut save = start(NewGame::Fresh(variant, Some(variant.usual_level()), moves.len() as u64));
        for chosen in moves {
            match any_move(chosen) {
                Some(action) => _ = save.game.apply(action, allow_repeats),
                None => advice(&save.game).into_iter().for_each(|advice| save.game.record(advice.change)),
            }
        }
        let mut read = Save::from_text(&save.to_text()).unwrap();
        prop_assert_eq!(read.game.writing(), save.game.writing());
        prop_assert_eq!(read.to_text(), save.to_text());
        for _ in 0..200 {
            let Some(advice) = advice(&read.game) else { break };
            read.game.record(advice.change);
        }
        prop_assert!(read.game.is_solved());
    }

    #[test]
    fn a_save_that_is_cut_short_is_damaged(kept in 0.0..0.99) {
        let text = Save::new(&game().position(), Some("Monday")).unwrap().to_text();
        let read = Save::from_text(&text[..(text.len() as f64 * kept) as usize]);
        prop_assert!(matches!(read, Err(StoredError::Damaged(_))));
    }
}

#[test]
fn a_pencil_mark_puzzle_keeps_its_givens() {
    let marks = |at: usize| if at == 3 { "....5...." } else { "123456789" };
    let (puzzle, givens) = ((0..81).map(marks).collect(), Some(SAMPLE_PUZZLE.to_owned()));
    let stated = Snapshot { puzzle, givens, entered: Vec::new(), removed: Vec::new() };
    let save = Save::new(&stated.position().unwrap(), None).unwrap();
    assert_eq!(save.game.position().candidates(cell("r1c4")), digit(5).into());
    assert_eq!(Save::from_text(&save.to_text()).unwrap().game.puzzle(), save.game.puzzle());
}

#[test]
fn a_daily_puzzle_is_its_dates_seed() {
    let daily = start(NewGame::Daily(date(2026, 12, 25)));
    assert_eq!(
        *daily.game.puzzle(),
        Generator::new(20261225).level(Level::Hard).puzzle(0).unwrap()
    );
    assert_eq!(daily.name(), "Daily 2026-12-25 · Hard");
}

#[test]
fn practice_opens_where_the_technique_is_the_hint() {
    use Technique::*;
    for technique in [FullHouse, NakedSingle, XWing, AvoidableRectangle, LawOfLeftovers, Jellyfish]
    {
        let mut save = Save::from_text(&start(NewGame::Practice(technique, 1)).to_text()).unwrap();
        assert_eq!(
            refusal(&mut save.game, Move::Undo),
            Refusal::Nothing("there is nothing to undo")
        );
        let mut session = Session::new(save);
        session::ask(&mut session, [Request::Hint; 4]);
        let taught = session.game().changes.last();
        assert!(matches!(taught, Some(Change::Hint { technique: id, .. }) if id == technique.id()));
    }
}

#[test]
fn statistics_keep_variants_apart_and_count_the_streak() {
    let outcome = |size, day, seconds, hints| {
        let facts = Save::new(&game().position(), None).unwrap().facts;
        let facts =
            Facts { daily: Some(date(2026, 12, day)), level: Level::Easy, seconds, hints, ..facts };
        Outcome { puzzle: day.to_string(), size, rules: "classic".to_owned(), facts }
    };
    let outcomes = [outcome(9, 20, 100, 1), outcome(9, 23, 300, 0), outcome(4, 24, 5, 0)];
    let statistics = Statistics::new(&outcomes, date(2026, 12, 25));
    let Totals { solved, unaided, best_seconds, average_seconds, .. } = statistics.levels[1];
    assert_eq!((solved, unaided, best_seconds, average_seconds), (2, 1, Some(300), Some(200)));
    let replayed =
        Statistics::new(&[outcome(9, 20, 100, 0), outcome(9, 20, 10, 0)], date(2026, 12, 25));
    assert_eq!((replayed.levels[1].solved, replayed.levels[1].best_seconds), (2, Some(100)));
    assert_eq!(statistics.levels[6].name, "Easy 4×4");
    assert_eq!((statistics.dailies, statistics.streak, statistics.solved_today), (3, 2, false));
    assert_eq!(Statistics::new(&outcomes, date(2026, 12, 26)).streak, 0);
}

#[test]
fn a_solved_game_is_compared_with_the_others() {
    let solved = |puzzle: &str, seconds| {
        let mut save = Save::new(&puzzle.parse().unwrap(), None).unwrap();
        save.game.record(advice(&save.game).unwrap().change);
        (save.facts.seconds, save.facts.played) =
            (seconds, jiff::Timestamp::from_second(200 - seconds as i64).unwrap());
        save
    };
    let [slow, quick, replay] =
        [(".312213412433421", 100), ("4.12213412433421", 50), ("4.12213412433421", 10)]
            .map(|(puzzle, seconds)| solved(puzzle, seconds));
    let standing = |games: &[&Save]| {
        let outcomes: Vec<Outcome> = games.iter().copied().filter_map(Outcome::of).collect();
        Statistics::standing(games[games.len() - 1], &outcomes, date(2026, 12, 25)).join(" ")
    };
    assert_eq!(standing(&[&slow]), "Your first at this level.");
    assert_eq!(
        standing(&[&slow, &quick]),
        "That makes 2 at this level. A new best time! It was 1:40."
    );
    assert_eq!(
        standing(&[&slow, &quick, &replay]),
        "That makes 3 at this level. Your best is 0:50."
    );
}

#[test]
fn two_saves_of_one_puzzle_are_joined_unless_each_has_something_of_its_own() {
    let after = |moves: &[Move]| {
        let mut save = Save::new(&game().position(), None).unwrap();
        play(&mut save.game, moves.iter().copied());
        save
    };
    let link = |position: Position| Save::new(&position, None).unwrap();
    let (first, second) = (place("r1c4", 5), place("r1c1", 6));
    let mut daily = after(&[]);
    daily.facts.daily = Some(date(2026, 12, 25));
    // What is opened, what is stored, and how many moves stand in the one game that they make.
    let cases = [
        (after(&[]), after(&[first]), Some(1)),
        (link(after(&[first, second]).game.position()), after(&[first, second]), Some(2)),
        (after(&[first, second]), after(&[first]), Some(2)),
        (daily.clone(), after(&[first]), Some(1)),
        (after(&[second]), after(&[first]), None),
        (after(&[first]), after(&[first, second, Move::Restart]), None),
        (link(after(&[first]).game.position()), daily.clone(), None),
        (daily, link(after(&[first]).game.position()), None),
        (link("4....1....4.3..1".parse().unwrap()), after(&[]), None),
    ];
    for (case, (opened, stored, moves)) in cases.into_iter().enumerate() {
        assert_eq!(opened.join(&stored).map(|joined| joined.save.game.undoable()), moves, "{case}");
    }

    let mut stored = after(&[first, Move::SetCheckpoint]);
    (stored.facts.hints, stored.facts.seconds) = (2, 60);
    let Joined { save, remark } = after(&[first, second]).join(&stored).unwrap();
    assert_eq!(
        (save.facts.hints, save.facts.seconds, save.game.checkpoint, remark),
        (2, 60, Some(1), None)
    );
    assert!(after(&[]).join(&stored).unwrap().remark.is_some());
}
