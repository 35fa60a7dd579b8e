//! Moves, checks and hints.

use super::*;

#[test]
fn a_repeat_is_refused_unless_the_setting_allows_it() {
    let mut player = Player::on_sample();
    player.press("7").find("Column 1 already has 7 in r5c1.");
    player.find("7!");
    assert_eq!(player.digit("r1c1"), None);
    player.press("ms\n\x1b\x1b7");
    assert_eq!(player.screen().matches("7!").count(), 2);
    assert!(Store::at(player.home.path()).settings().allow_repeats);
}

#[test]
fn check_shows_or_mends_a_mistake_or_goes_back_to_before_it() {
    let mut player = Player::on_sample();
    player.press("c").find("So far so good");
    player.press("6ac").find("2 moves ago");
    player.press("c").find("The 6 in r1c1 is wrong.");
    assert_eq!(player.press("M").digit("r1c1"), None);
    assert_eq!(player.playing().game().undoable(), 3);
    assert_eq!(player.press("uM").digit("r1c1"), Some(6));
    assert_eq!(player.press("\n").playing().game().undoable(), 0);
    assert_eq!(player.press("msj\n\x1b\x1br").screen().matches("6 !").count(), 1);
}

#[test]
fn a_hint_comes_in_stages_and_hints_alone_finish_the_puzzle() {
    let mut player = Player::on_sample();
    assert!(!player.press("i").screen().contains("single"));
    player.press("i").find("Hidden single");
    player.press("i").find("apply it");
    player.press("\x1bi\x1b6");
    assert_eq!(player.playing().session().save().facts.hints, 1);
    for _ in 0..100 {
        player.press("iiii");
    }
    player.find("Solved!");
    player.press("mt").find("Statistics");
    let statistics = player.tui.app.store.statistics((player.tui.app.today)());
    assert_eq!(
        statistics.levels.iter().map(|tally| (tally.solved, tally.unaided)).max(),
        Some((1, 0))
    );
    assert!(player.tui.app.store.games().is_empty());
}

#[test]
fn why_not_proves_the_rest_on_request() {
    let mut player = Player::on_sample();
    player.sized(120, 45).press("lllw").find("That leaves 5 or 8.");
    player.press("\n").find("r1c4 is 5.");
    player.press("hhh5llll\n").find("That cannot be told yet");
    player.press("l").find("r1c6 can't be");
}

#[test]
fn the_mouse_selects_enters_and_notes() {
    let mut player = Player::on_sample();
    let (x, y) = player.sized(120, 45).find("┏");
    player.click(MouseButton::Left, x + 26, y + 2);
    let (pad_x, pad_y) = player.find("5  6  7");
    player.click(MouseButton::Left, pad_x, pad_y);
    assert_eq!(player.digit("r1c4"), Some(5));
    player.click(MouseButton::Right, x + 6, y + 3);
    let notes = player.playing().game().writing().notes("r1c1".parse().unwrap(), NoteKind::Centre);
    assert_eq!(notes.to_string(), "9");
    let (x, y) = player.find("undo");
    player.click(MouseButton::Left, x, y);
    assert_eq!(player.playing().game().undoable(), 1);
}

#[test]
fn starting_again_asks_first() {
    let mut player = Player::on_sample();
    assert_eq!(player.press("lll5mr\n").digit("r1c4"), Some(5));
    assert_eq!(player.press("ry").digit("r1c4"), None);
}

#[test]
fn a_pause_or_a_menu_stops_the_clock() {
    let mut player = Player::on_sample();
    for (keys, is_timing) in [("", true), ("p", false), ("5", true), ("m", false), ("\x1b", true)] {
        assert_eq!(player.press(keys).playing().open.is_timing(), is_timing, "{keys}");
    }
    assert_eq!(player.digit("r1c1"), None);
}

#[test]
fn the_terminals_answer_is_not_taken_for_keys() {
    let key = |symbol, modifiers| Input::Key(KeyEvent::new(KeyCode::Char(symbol), modifiers));
    let typed =
        |text: &'static str| text.chars().map(move |symbol| key(symbol, KeyModifiers::NONE));
    let mut listener = Listener::default();
    let input = [key(']', KeyModifiers::ALT)].into_iter().chain(typed("11;rgb:ffff/ffff/dddd"));
    let input = input
        .chain([key('g', KeyModifiers::CONTROL), key(']', KeyModifiers::ALT)])
        .chain(typed("5"));
    let heard: Vec<Event> = input.filter_map(|input| listener.hear(input)).collect();
    assert!(matches!(heard[..], [Event::Background(true), Event::Input(_)]), "{heard:?}");
}

#[test]
fn erasing_a_colour_leaves_the_digit() {
    let mut player = Player::on_sample();
    assert_eq!(player.press("lll5o2xx").digit("r1c4"), Some(5));
    assert_eq!(player.playing().game().writing().colour("r1c4".parse().unwrap()), None);
}
