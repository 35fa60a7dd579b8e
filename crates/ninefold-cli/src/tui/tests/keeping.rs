//! Games that are saved, exported and restored.

use super::*;

#[test]
fn an_exported_game_opens_again() {
    let mut player = Player::on_sample();
    let position = player.press("alll5e7").playing().game().position();
    let text = player.tui.app.to_copy.take().unwrap();
    let mut other = Player::new(None);
    assert_eq!(other.paste(&text).playing().game().position(), position);
    assert_eq!(other.playing().game().undoable(), 2);
}

#[test]
fn new_games_keep_unfinished_ones_and_the_daily_is_begun_once() {
    let mut player = Player::on_sample();
    player.press("lll5gd").find("Daily 2026-12-25 · Hard");
    player.press("o1g3").find("Medium");
    player.press("o1gd").find("Daily");
    assert_eq!(player.tui.app.store.games().len(), 3);
    assert_eq!(player.press("guk\n").digit("r1c4"), Some(5));
    player.press("guxy");
    assert!(player.tui.app.playing.is_none() && player.tui.app.store.games().len() == 2);
}

#[test]
fn a_failure_to_save_is_shown_until_it_is_over() {
    let mut player = Player::on_sample();
    let games = player.home.path().join("games");
    std::fs::remove_dir_all(&games).unwrap();
    std::fs::write(&games, "in the way").unwrap();
    player.press("lll5").find("The game is not saved");
    player.press("g1").find("The game is not saved");
    std::fs::remove_file(&games).unwrap();
    // Some systems also report that the folder could not be listed.
    player.tui.app.dialogs.clear();
    let screen = player.press("a").screen();
    assert!(!screen.contains("not saved"), "{screen}");
    let moves = player.tui.app.store.games().into_iter().map(|(_, save)| save.game.undoable());
    assert_eq!(moves.collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn an_export_keeps_the_players_digits_apart_or_says_that_it_cannot() {
    let mut player = Player::on_sample();
    assert!(!player.press("e2").screen().contains("This format"));
    let position = player.press("\x1blll5e\n").playing().game().position();
    assert_eq!(player.tui.app.to_copy.take().unwrap().parse::<Position>().unwrap(), position);
    player.press("\x1bej").find("does not tell your digits from the givens");
    player.press("\n").find("does not tell your digits from the givens");
    player.press("\x1be4").find("leaves out your digits");
}

#[test]
fn the_setters_rules_are_shown_and_exported_with_their_name() {
    let mut player = Player::on_sample();
    let puzzle = r#"{"puzzle":"4....1....4.3..1","author":"N. N.","rule_text":"Normal rules."}"#;
    player.paste(puzzle).press("?").find("Normal rules.");
    let export = player.press("\x1be\n").tui.app.to_copy.take().unwrap();
    assert!(export.contains("Normal rules.") && export.contains("N. N."), "{export}");
}

#[test]
fn the_setters_drawings_are_saved_and_exported() {
    let save = Save::from_text(include_str!("../../../tests/stored-v3/game.json")).unwrap();
    let (drawings, mut there) = (save.drawings.clone(), Player::new(None));
    let link = Player::new(Some(save)).press("e6").tui.app.to_copy.take().unwrap();
    assert_eq!(there.paste(&link).playing().session().save().drawings, drawings);
}

#[test]
fn a_backup_is_restored_into_the_open_game_and_a_reset_can_be_undone() {
    let mut player = Player::on_sample();
    player.press("lll5l4ms\n\x1bbb").find("Backed up");
    let file = player.tui.app.store.backups().remove(0);
    let mut other = Player::on_sample();
    other.press("lll5").paste(file.to_str().unwrap()).press("y").find("Restored 1 unfinished game");
    assert_eq!((other.digit("r1c5"), other.tui.app.store.games().len()), (Some(4), 1));
    assert!(other.tui.app.settings.allow_repeats);

    other.press("\x1b").paste("?puzzle=0312213412433421").press("4mbry").find("are reset");
    assert!(other.tui.app.store.outcomes().is_empty());
    other.press("\x1bj\ny").find("Restored 1 result");
    assert_eq!(other.tui.app.store.outcomes().len(), 1);
}

#[test]
fn a_solved_save_finishes_the_stored_game_that_it_continues() {
    let [mut here, mut there] = [(); 2].map(|()| Player::new(None));
    here.paste("?puzzle=0012213412433421").press("4");
    let solved =
        there.paste("?puzzle=0012213412433421").press("4l3").playing().session().save().to_text();
    here.paste(&solved).find("Solved!");
    here.paste(&solved).find("Nothing to play");
    assert_eq!((here.tui.app.store.games().len(), here.tui.app.store.outcomes().len()), (0, 1));
}
