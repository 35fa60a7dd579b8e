//! Several saves of one puzzle, games that are dropped, and backups.

use jiff::Timestamp;
use jiff::civil::date;
use ninefold::Technique;

use super::keeping::start;
use super::*;

/// The position that some moves lead to, without the moves.
fn link(moves: &[Move]) -> Save {
    Save::new(&after(moves).game.position(), None).unwrap()
}

fn finishing_moves() -> Vec<Move> {
    let empty = game().writing().empty_cells();
    empty.iter().map(|cell| Move::Place(truth(&game(), &cell.to_string()))).collect()
}

#[test]
fn two_saves_of_one_puzzle_are_joined_unless_each_has_something_of_its_own() {
    let (a, b, c) = (place("r1c4", 5), place("r1c1", 6), place("r1c1", 9));
    let all = finishing_moves();
    // What is opened, what is stored, and how many moves stand in the one game that they make.
    let cases = [
        (after(&[]), after(&[a]), Some(1)),
        (after(&[a, b]), after(&[a]), Some(2)),
        (after(&[a]), after(&[a, b]), Some(2)),
        (after(&[a, c]), after(&[a, b, Move::Undo]), Some(2)),
        (after(&[a, b]), after(&[Move::FillNotes]), Some(2)),
        (after(&all), after(&all[..3]), Some(all.len())),
        // The same board.
        (link(&[a, b]), after(&[a, b]), Some(2)),
        (after(&[a, b]), link(&[a, b]), Some(2)),
        (after(&[b, a, erase("r1c1")]), after(&[a]), Some(3)),
        (after(&[a]), after(&[b, a, erase("r1c1")]), Some(3)),
        (after(&[]), link(&[a]), Some(1)),
        (after(&all), after(&[]), None),
        (link(&[a, b]), after(&[a]), None),
        (link(&all), after(&[]), None),
        (after(&[b]), after(&[a]), None),
        (after(&[a]), after(&[a, b, Move::Restart]), None),
        (Save::new(&"4....1....4.3..1".parse().unwrap(), None).unwrap(), after(&[]), None),
    ];
    for (case, (opened, stored, moves)) in cases.into_iter().enumerate() {
        assert_eq!(opened.join(&stored).map(|joined| joined.save.game.undoable()), moves, "{case}");
    }
}

#[test]
fn a_joined_game_has_the_facts_of_both() {
    let (a, b) = (place("r1c4", 5), place("r1c1", 6));
    let mut stored = after(&[a, Move::SetCheckpoint]);
    let day = Some(date(2026, 12, 25));
    (stored.facts.hints, stored.facts.seconds, stored.facts.daily) = (2, 60, day);
    let Joined { save, remark } = after(&[a, b]).join(&stored).unwrap();
    assert_eq!((save.facts.hints, save.facts.seconds, save.facts.daily), (2, 60, day));
    assert_eq!((save.game.checkpoint, remark), (Some(1), None));
    assert!(after(&[]).join(&stored).unwrap().remark.is_some());
}

#[test]
fn only_games_with_nothing_in_them_give_way() {
    let (next, a) = (after(&[]), place("r1c4", 5));
    let mut hinted = after(&[]);
    hinted.facts.hints = 1;
    let stored =
        [after(&[]), after(&[Move::FillNotes]), link(&[a]), after(&[a, Move::Undo]), hinted];
    assert_eq!(stored.map(|it| it.gives_way_to(&next)), [true, true, false, false, false]);
    let mut typed = after(&[]);
    typed.is_replaceable = false;
    assert!(!Save::from_text(&typed.to_text()).unwrap().gives_way_to(&next));

    let drill = start(NewGame::Practice(Technique::NakedSingle, Task::Apply, 1));
    let mut practice = drill.clone();
    for wanted in [(true, true), (false, true), (false, false)] {
        assert_eq!((practice.gives_way_to(&next), practice.gives_way_to(&drill)), wanted);
        practice.game.record(advice(&practice.game).unwrap().change);
    }
}

fn backup(games: &[Save], results: &[Outcome]) -> Backup {
    let games = Vec::from_iter(games.iter().map(Stored::to_text));
    let results = Vec::from_iter(results.iter().map(Stored::to_text));
    Backup::from_text(&Backup::new(&games, &results, r#"{"timer":false}"#, None).to_text()).unwrap()
}

#[test]
fn a_backup_merges_without_doubles() {
    let (a, b) = (place("r1c4", 5), place("r1c1", 6));
    let mut small = Save::new(&".312213412433421".parse().unwrap(), None).unwrap();
    play(&mut small.game, [place("r1c1", 4)]);
    let (games, results) = ([after(&[a, b]), after(&[b])], [Outcome::of(&small).unwrap()]);
    let backup = backup(&games, &results);
    assert_eq!(backup.settings(), r#"{"timer":false}"#);

    let merge = backup.merge(&[after(&[a])], &[], &Progress::default());
    assert_eq!(merge.summary(), "Restored 2 unfinished games and 1 result.");
    assert_eq!((merge.continued[0].0, merge.continued[0].1.to_text()), (0, games[0].to_text()));
    assert_eq!(
        (merge.new_games[0].to_text(), &merge.new_results[..]),
        (games[1].to_text(), &results[..])
    );

    let again = backup.merge(&games, &results, &Progress::default());
    assert!(
        again.new_games.is_empty() && again.continued.is_empty() && again.new_results.is_empty()
    );
}

#[test]
fn a_game_finished_on_one_side_of_a_backup_is_finished_on_both() {
    let all = finishing_moves();
    let (mut begun, mut won) = (after(&all[..3]), after(&all));
    let began = Timestamp::from_second(100).ok();
    (begun.facts.began, won.facts.began) = (began, began);
    let results = [Outcome::of(&won).unwrap()];
    let merge = backup(&[], &results).merge(&[begun.clone()], &[], &Progress::default());
    assert_eq!(merge.summary(), "Restored 1 result. That finishes 1 game here.");
    assert!(
        backup(&[begun.clone()], &[])
            .merge(&[], &results, &Progress::default())
            .new_games
            .is_empty()
    );

    // A copy that was finished apart is still the one game.
    won.facts.seconds = 60;
    let both = [results[0].clone(), Outcome::of(&won).unwrap()];
    assert!(backup(&[], &both).merge(&[], &results, &Progress::default()).new_results.is_empty());
    let counted = |results| Statistics::new(results, date(2026, 12, 25));
    assert_eq!(counted(&both), counted(&results));

    // A second go at the puzzle is not.
    begun.facts.began = Timestamp::from_second(200).ok();
    assert!(
        backup(&[], &results)
            .merge(&[begun.clone()], &[], &Progress::default())
            .finished
            .is_empty()
    );
    assert_eq!(backup(&[begun], &results).merge(&[], &[], &Progress::default()).new_games.len(), 1);
}

#[test]
fn what_a_backup_cannot_restore_is_counted() {
    let games = [r#"{"format":"ninefold-game","version":99}"#.to_owned(), after(&[]).to_text()];
    let backup = Backup::new(&games, &[], "{}", None);
    let merge = backup.merge(&[], &[], &Progress::default());
    assert_eq!((merge.new_games.len(), merge.unreadable), (1, 1));
    assert!(merge.summary().ends_with("so keep the file."));
    assert_eq!(Save::from_text(&backup.to_text()).unwrap_err(), StoredError::Backup);
}

#[test]
fn a_setters_corrected_words_reach_a_game_that_is_under_way() {
    let (mut stored, mut opened) = (after(&[place("r1c4", 5)]), after(&[]));
    stored.facts.author = Some("The Daily".to_owned());
    stored.facts.rule_text = Some("Old".to_owned());
    opened.facts.rule_text = Some("New".to_owned());
    let facts = opened.join(&stored).unwrap().save.facts;
    assert_eq!([facts.author.unwrap(), facts.rule_text.unwrap()], ["The Daily", "New"]);
}
