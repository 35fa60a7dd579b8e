use ninefold_game::{Progress, Save};
use tempfile::TempDir;

use super::*;

#[track_caller]
fn assert_unchanged<T: Stored>(text: &str) {
    assert_eq!(T::from_text(text).unwrap().to_text(), text);
}

#[test]
fn nothing_that_version_1_stored_is_dropped() {
    assert_unchanged::<Save>(include_str!("../../tests/stored-v1/game.json"));
    assert_unchanged::<Outcome>(include_str!("../../tests/stored-v1/result.json"));
    assert_unchanged::<Settings>(include_str!("../../tests/stored-v1/settings.json"));
}

#[test]
fn nothing_that_version_2_stored_is_dropped() {
    assert_unchanged::<Save>(include_str!("../../tests/stored-v2/game.json"));
    assert_unchanged::<Outcome>(include_str!("../../tests/stored-v2/result.json"));
}

#[test]
fn nothing_that_version_3_stored_is_dropped() {
    let game = include_str!("../../tests/stored-v3/game.json");
    assert_unchanged::<Save>(game);
    assert_unchanged::<Outcome>(include_str!("../../tests/stored-v3/result.json"));
    let save = Save::from_text(game).unwrap();
    assert!(save.drawings.is_some() && save.facts.rule_text.is_some());
    assert_eq!((save.game.puzzle().layout().constraints().len(), save.game.undoable()), (3, 2));
}

#[test]
fn nothing_that_version_4_or_the_course_stored_is_dropped() {
    let game = include_str!("../../tests/stored-v4/game.json");
    assert_unchanged::<Save>(game);
    assert_unchanged::<Progress>(include_str!("../../tests/stored-v4/progress.json"));
    let colours = Save::from_text(game).unwrap().game.writing().colours("r1c1".parse().unwrap());
    assert_eq!(Vec::from_iter(colours), [2, 5]);
}

#[test]
fn two_windows_change_different_settings() {
    let home = TempDir::new().unwrap();
    let [first, second] = [(); 2].map(|()| Store::at(home.path()));
    first.change_settings(|settings| settings.timer = false).unwrap();
    second.change_settings(|settings| settings.auto_notes = true).unwrap();
    assert_eq!(
        first.settings(),
        Settings { timer: false, auto_notes: true, ..Settings::default() }
    );
}

#[test]
fn newer_settings_are_never_overwritten() {
    let (home, newer) = (TempDir::new().unwrap(), r#"{"format":"ninefold-settings","version":9}"#);
    let (store, path) = (Store::at(home.path()), home.path().join("settings.json"));
    fs::write(&path, newer).unwrap();
    assert!(store.change_settings(|settings| settings.timer = false).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
    assert!(store.take_reports()[0].contains("newer"));
}

#[test]
fn a_game_cut_off_as_it_was_solved_counts_once() {
    let home = TempDir::new().unwrap();
    let solved = "?puzzle=0312213412433421&entered=411";
    let save = Save::new(&solved.parse().unwrap(), None).unwrap();
    let store = Store::at(home.path());
    for _ in 0..2 {
        write(&home.path().join("games/a.json"), &save.to_text()).unwrap();
        assert!(store.games().is_empty());
        assert_eq!(store.outcomes().len(), 1);
    }
}

#[test]
fn an_open_game_is_locked_and_a_trouble_is_told_once() {
    let home = TempDir::new().unwrap();
    let [first, second] = [(); 2].map(|()| Store::at(home.path()));
    let save = Save::new(&"?puzzle=0012213412433421&entered=411".parse().unwrap(), None).unwrap();
    let mut open = first.adopt(save, true);
    first.save(&mut open).unwrap();
    assert!(first.take_reports().is_empty());
    for told in [1, 0] {
        assert!(second.resume_last().is_none());
        assert_eq!(second.take_reports().len(), told);
    }
    drop(open);
    assert!(second.resume_last().is_some());
}
