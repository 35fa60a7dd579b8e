//! Saves and new games.

use jiff::civil::date;
use ninefold::internal::{Snapshot, Variant};
use ninefold::{Format, Generator, Level, Technique, Writer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::change::Change;

pub fn start(new_game: NewGame) -> Save {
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
fn a_daily_killer_is_its_dates_seed() {
    let (day, killer) = (date(2026, 12, 25), Variant::KILLER);
    let daily = start(NewGame::DailyKiller(day));
    let generator = Generator::new(20261225).variant(killer.size, killer.rules);
    assert_eq!(*daily.game.puzzle(), generator.level(Level::Hard).puzzle(0).unwrap());
    assert_eq!(NewGame::daily_of(&daily), Some(NewGame::DailyKiller(day)));
}

#[test]
fn practice_opens_where_the_technique_is_the_hint() {
    use Technique::*;
    for technique in [FullHouse, NakedSingle, XWing, AvoidableRectangle, LawOfLeftovers, Jellyfish]
    {
        let mut save =
            Save::from_text(&start(NewGame::Practice(technique, Task::Apply, 1)).to_text())
                .unwrap();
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
fn a_daily_puzzle_is_known_however_it_comes() {
    let day = date(2026, 12, 22);
    let mut shared = Save::new(&start(NewGame::Daily(day)).game.position(), None).unwrap();
    // The Monday before has the same level.
    shared.recognise_daily(date(2026, 12, 21));
    assert_eq!(shared.facts.daily, None);
    shared.recognise_daily(day);
    assert_eq!(shared.facts.daily, Some(day));
}

#[test]
fn a_save_has_the_oldest_version_that_holds_it() {
    let mut save = after(&[Move::FillNotes, note("r1c4", digit(5), NoteKind::Centre)]);
    save.is_paused = true;
    assert!(save.to_text().contains(r#""version":1,"#));
    let own_notes = [5, 8, 5].map(|value| note("r1c4", digit(value), NoteKind::Centre));
    let text = after(&own_notes).to_text();
    assert!(text.contains(r#""version":2,"#));
    assert_eq!(Save::from_text(&text).unwrap().game.writing(), after(&own_notes).game.writing());
}

#[test]
fn an_export_that_loses_progress_says_so() {
    let strike = note("r1c1", digit(6), NoteKind::Centre);
    let position = after(&[place("r1c4", 5), Move::FillNotes, strike]).game.position();
    let warning =
        |format| export_warning(&position, &Writer::new(format).write(&position, None).unwrap());
    assert_eq!(warning(Format::Json), None);
    assert!(warning(Format::Marks).unwrap().contains("from the givens"));
    assert!(warning(Format::Line).unwrap().contains("your digits"));
    assert!(warning(Format::FPuzzles).unwrap().contains("ruled out"));
}
