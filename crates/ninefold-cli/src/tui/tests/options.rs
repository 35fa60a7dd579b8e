//! What a player may choose to use.

use ninefold::Cell;
use ratatui::style::{Color, Modifier};

use super::Player;
use crate::storage::Store;
use crate::tui::view::Colours;

impl Player {
    fn switch_on(&mut self, setting: &str) -> &mut Self {
        let (x, y) = self.press("ms").find(setting);
        self.click(crossterm::event::MouseButton::Left, x, y);
        self.press("\x1b\x1b")
    }

    /// The characters of a cell in the first row, with their styles.
    fn spots(&mut self, col: u16) -> Vec<ratatui::buffer::Cell> {
        let ((x, y), buffer) = (self.find("┏"), self.buffer());
        (0..4).map(|nth| buffer[(x + 5 * col - 4 + nth, y + 1)].clone()).collect()
    }
}

#[test]
fn the_options_are_stored_only_while_they_are_on() {
    for (label, field) in [
        ("Finish automatically", "auto_finish"),
        ("Mix colours", "mix_colours"),
        ("Highlight two notes", "highlight_pairs"),
        ("High contrast", "high_contrast"),
    ] {
        let mut player = Player::on_sample();
        let path = player.home.path().join("settings.json");
        let stored = || std::fs::read_to_string(&path).unwrap();
        let before = stored();
        player.switch_on(label);
        assert!(!before.contains(field) && stored().contains(&format!("\"{field}\":true")));
        assert_eq!(Store::at(player.home.path()).settings(), player.tui.app.settings);
        player.switch_on(label);
        assert_eq!(stored(), before);
    }
}

#[test]
fn the_game_finishes_by_itself_if_asked_to() {
    let moves = |player: &mut Player| player.enter_the_solution().playing().game().undoable();
    let by_hand = moves(&mut Player::on_sample());
    assert!(moves(Player::on_sample().switch_on("Finish automatically")) < by_hand);
}

#[test]
fn a_lone_note_is_entered_with_one_key() {
    let mut player = Player::on_sample();
    assert_eq!(player.press("allly").digit("r1c4"), None);
    assert_eq!(player.press("n8y").digit("r1c4"), Some(5));
}

#[test]
fn colours_mix_in_a_cell_and_a_scan_paints_one_note() {
    let (mut player, cell) = (Player::on_sample(), "r1c4".parse::<Cell>().unwrap());
    player.tui.colours = Colours::Many(Some(false));
    let colours = |player: &Player| Vec::from_iter(player.playing().game().writing().colours(cell));
    assert_eq!(colours(player.press("alllo13")), [3]);
    assert_eq!(colours(player.switch_on("Mix colours").press("1")), [1, 3]);
    player.find("Colours  a c");
    let spots = player.press("j").spots(4);
    assert!(spots[0].bg != spots[3].bg && spots[3].symbol() == "&", "{spots:?}");

    player.tui.colours = Colours::None;
    assert_eq!(player.press("kxv8o2ov").cells()[3].1, "b8⁵");
    assert_eq!(player.press("voxov").cells()[3].1, "⁵⁸");
}

#[test]
fn cells_with_two_notes_stand_out_without_colour() {
    let mut player = Player::on_sample();
    let is_lit =
        |player: &mut Player, col| player.spots(col)[0].modifier.contains(Modifier::UNDERLINED);
    assert!(!is_lit(player.press("a"), 4));
    assert!(is_lit(player.switch_on("Highlight two notes"), 4) && !is_lit(&mut player, 1));
}

#[test]
fn high_contrast_writes_notes_in_full_ink() {
    for (is_light, ink) in [(false, 231), (true, 16)] {
        let mut player = Player::on_sample();
        player.tui.colours = Colours::Many(Some(is_light));
        assert_ne!(player.press("a").spots(4)[0].fg, Color::Indexed(ink));
        assert_eq!(player.switch_on("High contrast").spots(4)[0].fg, Color::Indexed(ink));
    }
}
