//! Grids of other sides, and boards that do not fit the window.

use ninefold::internal::Numerals;
use ratatui::style::Modifier;

use super::*;

/// A 16×16, a 12×12, an 8×8, and a 10×10 with tall boxes.
const PUZZLES: &str = include_str!("../../../tests/data/sizes.txt");

fn playing(line: &str, numerals: Numerals) -> Player {
    let mut player = Player::new(Some(Save::new(&line.parse().unwrap(), None).unwrap()));
    player.tui.app.settings.numerals = numerals;
    player
}

fn largest(numerals: Numerals) -> Player {
    playing(PUZZLES.lines().next().unwrap(), numerals)
}

/// The digit that the last keys chose, in a scan.
fn chosen(player: &Player) -> usize {
    player.playing().scanned().unwrap().get()
}

#[test]
fn a_whole_16_by_16_fits_a_usual_terminal_and_zooms() {
    let mut player = largest(Numerals::Letters);
    assert_snapshot!("sixteen", player.press("L").screen());
    assert_snapshot!("sixteen_zoomed", player.press("zzkh").screen());
    assert!(!player.press("z").screen().contains(['←', '→', '↑', '↓']));
    assert_snapshot!("sixteen_in_numbers", largest(Numerals::Numbers).press("Liii").screen());
}

#[test]
fn letters_are_digits_only_where_the_grid_has_them() {
    let mut player = largest(Numerals::Letters);
    player.press("v");
    assert_eq!(
        ["a", "b", "C", "d", "e", "F", "g"].map(|key| chosen(player.press(key))),
        [10, 11, 12, 13, 14, 15, 16]
    );
    assert!(player.tui.app.dialogs.is_empty());
    player.press("K").find("So far so good");
    player.press("s").find("S comes back");
    player.press("?").find("1-9 A-G");
    player.press("\x1bN").find("New game");

    let mut player = playing(PUZZLES.lines().nth(3).unwrap(), Numerals::Letters);
    assert_eq!(chosen(player.press("va")), 10);
    player.press("c").find("So far so good");
}

#[test]
fn a_1_waits_for_a_second_figure() {
    let mut player = largest(Numerals::Numbers);
    // In a burst, no time passes between the keys.
    let typed = ["v12", "10", "1l", "17", "1\n", "116"].map(|keys| chosen(player.burst(keys)));
    assert_eq!(typed, [12, 10, 1, 7, 1, 6]);
    player.burst("vh12");
    assert_eq!(player.digit("r1c2"), Some(12));
    player.find("Yours    12");
}

#[test]
fn the_view_follows_the_cursor_and_takes_clicks() {
    for (line, numerals) in PUZZLES.lines().zip([Numerals::Letters, Numerals::Numbers]) {
        for (zoom, window) in [("z", (80, 24)), ("zz", (80, 24)), ("zz", (50, 40)), ("", (72, 18))]
        {
            let mut player = playing(line, numerals);
            player.sized(window.0, window.1).press(zoom);
            for keys in ["", "kh", "kkkkk", "hhhhhhh", "jjjjjjl"] {
                let cursor = player.press(keys).playing().cursor;
                let buffer = player.buffer();
                let is_cursor = |&at: &ratatui::layout::Position| {
                    at.x < 48 && at.y < 23 && buffer[at].modifier.contains(Modifier::REVERSED)
                };
                let place = buffer.area.positions().find(is_cursor).unwrap();
                player.click(MouseButton::Left, place.x, place.y);
                assert_eq!(player.playing().cursor, cursor, "{zoom} {window:?} {keys}");
            }
        }
    }
}

#[test]
fn the_view_goes_to_a_hint_and_back_to_the_cursor() {
    let mut player = largest(Numerals::Letters);
    player.press("zzkh").find("16 ");
    let before = player.tui.app.pan.offset;
    let screen = player.press("iii").screen();
    assert_ne!(player.tui.app.pan.offset, before);
    assert!(screen.lines().any(|line| line.chars().take(52).any(|it| it == '=')), "{screen}");
    player.press("l").screen();
    assert_eq!(player.tui.app.pan.offset, before);
}

#[test]
fn no_window_is_too_odd_for_any_size() {
    let caged = format!("{} cage=r15c15r15c16r16c16", PUZZLES.lines().next().unwrap());
    for line in PUZZLES.lines().chain([caged.as_str()]) {
        for numerals in [Numerals::Letters, Numerals::Numbers] {
            let mut player = playing(line, numerals);
            for keys in ["L", "iiiz", "zkh"] {
                player.press(keys);
                for (width, height) in [(0, 0), (31, 29), (70, 17), (80, 24), (50, 40), (240, 90)] {
                    let screen = player.sized(width, height).screen();
                    assert!(width < 50 || screen.contains("q quit"), "{screen}");
                }
            }
        }
    }
}

#[test]
fn the_menu_offers_every_size_and_the_editor_takes_letters() {
    let mut player = Player::new(None);
    let screen = player.press("s").screen();
    assert!(["4×4", "8×8", "12×12 tall", "16×16"].iter().all(|it| screen.contains(it)), "{screen}");
    assert!((0..20).any(|_| player.press("j").screen().contains("› 12×12 ")));
    player.press("\n").find("‹ 12×12 ›");
    assert_eq!(Store::at(player.home.path()).settings().variant().size, 12);
    let line = PUZZLES.lines().nth(1).unwrap();
    player.press("t").press(&line.to_lowercase()).press("\n");
    assert_eq!(player.playing().game().puzzle().to_string(), line);
    assert_eq!(Player::on_sample().burst(line).playing().game().puzzle().to_string(), line);
}

#[test]
fn among_numbers_no_combination_or_cut_cell_passes_for_another_digit() {
    let line = PUZZLES.lines().next().unwrap();
    let mut player = playing(&format!("{line} cage=r1c2r1c4:15"), Numerals::Numbers);
    player.find("3+12");
    for _ in 0..16 {
        let screen = player.press("l").screen();
        let row = screen.lines().find(|row| row.starts_with(" 4")).unwrap();
        let cells = String::from_iter(row.chars().skip(3).take(50));
        assert!(
            cells.trim().starts_with(['┃', '┊']) && cells.trim().ends_with(['┃', '┊']),
            "{screen}"
        );
    }
}

#[test]
fn only_a_grid_that_needs_no_more_than_digits_is_typed() {
    let offered = ninefold_game::kinds().flat_map(ninefold_game::shapes);
    let mut player = Player::new(None);
    for variant in offered.filter(|variant| !variant.levels().is_empty()) {
        player.tui.app.settings.variant = variant.to_string();
        player.tui.app.refresh_dialog();
        let screen = player.press("t").screen();
        let typed = player.tui.app.typing.as_ref().map(|typing| Variant::of(&typing.layout));
        let is_refused = variant.has_map() || variant.has_clues();
        assert_eq!(typed, Some(variant).filter(|_| !is_refused));
        assert_eq!(screen.contains("Only digits can be typed"), is_refused, "{screen}");
        player.press("\x1b");
    }

    player.tui.app.settings.variant = "7×7 jigsaw".to_owned();
    player.tui.app.refresh_dialog();
    player.press("t").find("7×7 jigsaw puzzles have regions");
    player.press("c").press(SAMPLE_PUZZLE).press("\n");
    assert_eq!(player.playing().game().puzzle(), sample().game.puzzle());
}

#[test]
fn a_large_grid_that_is_pasted_as_keys_stays_whole() {
    let line = PUZZLES.lines().next().unwrap();
    let opened = |player: &mut Player| player.playing().game().puzzle().to_string();
    let from_a = |symbol: char| symbol.to_digit(17).map_or(symbol, |it| (b'@' + it as u8).into());
    for text in [line.to_lowercase(), line.chars().map(from_a).collect()] {
        assert_eq!(opened(Player::on_sample().burst(&text)), line);
    }
    assert_eq!(opened(Player::new(None).press("t").burst(line)), line);

    assert!(line.contains("13"), "two cells that could pass for one number");
    let mut player = Player::new(None);
    player.tui.app.settings.variant = "16×16".to_owned();
    player.tui.app.settings.numerals = Numerals::Numbers;
    player.tui.app.refresh_dialog();
    assert_eq!(opened(player.press("t").burst(line).press("\n")), line);
}
