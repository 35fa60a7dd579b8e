//! Saves, new games and statistics.

use jiff::civil::date;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::generate::Generator;
use crate::proof::Technique;
use crate::rating::Level;

fn start(order: Order) -> Save {
    order.start(&Budget::default()).unwrap()
}

fn any_move(save: &Save, (kind, at, value): (u8, usize, usize)) -> Option<Move> {
    let (cell, digit) = (Cell::from_index(at), digit(value));
    Some(match kind {
        0..3 => Move::Place(Candidate::new(cell, digit)),
        3..6 => Move::Note(cell.into(), digit, NoteKind::Centre),
        6 => Move::Note(cell.into(), digit, NoteKind::Corner),
        7 => Move::Erase(cell.into()),
        8 => Move::FillNotes,
        9 => Move::Colour(cell.into(), value as u8),
        10 => Move::Undo,
        11 => Move::SetCheckpoint,
        _ => Move::Follow(Box::new(save.advice(Budget::default()).unwrap()?)),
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
        let mut save = start(Order::Fresh(variant, Some(variant.usual_level()), moves.len() as u64));
        save.game.allow_repeats = allow_repeats;
        for chosen in moves {
            let _ = any_move(&save, chosen).map(|action| save.game.apply(action));
        }
        let mut read = Save::from_text(&save.to_text()).unwrap();
        prop_assert_eq!(read.game.sheet(), save.game.sheet());
        prop_assert_eq!(read.to_text(), save.to_text());
        for _ in 0..200 {
            let Some(advice) = read.advice(Budget::default()).unwrap() else { break };
            play(&mut read.game, [Move::Follow(Box::new(advice))]);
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
    let (cell, truth) = (cell("r1c4"), truth(&game(), "r1c4").digit);
    let lone = |other| if other == cell { truth.into() } else { DigitSet::up_to(9) };
    let save = Save::new(&game().puzzle.with_marks(lone).into(), None).unwrap();
    assert_eq!(Save::from_text(&save.to_text()).unwrap().game.puzzle(), save.game.puzzle());
}

#[test]
fn a_daily_puzzle_is_its_dates_seed() {
    let daily = start(Order::Daily(date(2026, 12, 25)));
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
        let mut save = Save::from_text(&start(Order::Practice(technique, 1)).to_text()).unwrap();
        assert_eq!(
            refusal(&mut save.game, Move::Undo),
            Refusal::Nothing("there is nothing to undo")
        );
        let advice = save.advice(Budget::default()).unwrap().unwrap();
        play(&mut save.game, [Move::Follow(Box::new(advice))]);
        let taught = save.game.changes.last();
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
    let Tally { solved, unaided, best_seconds, average_seconds, .. } = statistics.levels[1];
    assert_eq!((solved, unaided, best_seconds, average_seconds), (2, 1, Some(300), Some(200)));
    let replayed =
        Statistics::new(&[outcome(9, 20, 100, 0), outcome(9, 20, 10, 0)], date(2026, 12, 25));
    assert_eq!((replayed.levels[1].solved, replayed.levels[1].best_seconds), (2, Some(100)));
    assert_eq!(statistics.levels[6].name, "Easy 4×4");
    assert_eq!((statistics.dailies, statistics.streak, statistics.solved_today), (3, 2, false));
    assert_eq!(Statistics::new(&outcomes, date(2026, 12, 26)).streak, 0);
}
