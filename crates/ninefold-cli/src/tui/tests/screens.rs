//! What the screen shows, in windows of every size.

use super::*;

#[test]
fn the_screens_look_as_they_did() {
    let mut player = Player::new(None);
    assert_snapshot!("new_game", player.screen());
    assert_snapshot!("keys", player.press("?").screen());

    let mut player = Player::on_sample();
    assert_snapshot!("small", player.press("alll5jn").screen());
    assert_snapshot!("large", player.sized(120, 45).screen());
    assert_snapshot!("narrow", player.sized(50, 42).screen());
    assert_snapshot!("too_small", player.sized(40, 10).screen());
    assert_snapshot!("why_not", player.sized(80, 24).press("w").screen());
    assert_snapshot!("paused", player.press("p").screen());

    let mut player =
        Player::starting(NewGame::Practice(Technique::XWing, ninefold_game::Task::Apply, 3));
    assert_snapshot!("hint", player.press("iii").screen());

    let variant = Variant { size: 9, rules: ninefold::Rules::WINDOKU };
    let mut player = Player::starting(NewGame::Fresh(variant, Some(Level::Easy), 1));
    assert_snapshot!("windoku", player.screen());

    let variant = Variant { size: 9, rules: "x,jigsaw".parse().unwrap() };
    assert_snapshot!(
        "x_jigsaw",
        Player::starting(NewGame::Fresh(variant, Some(Level::Easy), 1)).screen()
    );
}

#[test]
fn no_window_is_too_odd_to_draw_in() {
    let sizes = [0, 1, 5, 20, 23, 24, 31, 36, 41, 45, 70, 80, 100, 300];
    for &variant in &Variant::OFFERED[..7] {
        let mut player = Player::starting(NewGame::Fresh(variant, Some(Level::Easy), 1));
        for keys in ["a", "w", "iii", "]]]", "gp", "\x1b\x1b?", "\x1bms", "\x1b\x1bgt"] {
            player.press(keys);
            for (width, height) in sizes
                .iter()
                .flat_map(|&width| sizes[..10].iter().map(move |&height| (width, height)))
            {
                let screen = player.sized(width, height).screen();
                assert!(width < 80 || height < 24 || !screen.contains("more room"), "{screen}");
            }
        }
    }
}

#[test]
fn without_colour_nothing_is_coloured() {
    let mut player = Player::on_sample();
    for keys in ["ao1ol", "7", "iii", "m"] {
        let buffer = player.press(keys).buffer();
        assert!(buffer.content.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]));
    }
}

fn shows(text: &str, digit: usize) -> bool {
    ["123456789", "¹²³⁴⁵⁶⁷⁸⁹"]
        .iter()
        .flat_map(|all| all.chars().nth(digit - 1))
        .any(|it| text.contains(it))
}

#[test]
fn a_small_window_hides_no_mark_and_owns_up_to_hidden_notes() {
    let signed = |&(digit, role): &(Digit, Role)| match role {
        Role::RuledOut => Some((digit, '×')),
        role => Some((digit, look(role.part()?).1)),
    };
    let (mut cut_cells, mut listed_marks) = (0, 0);
    let scattered = format!("n{}n", "27\t4\t159\t".repeat(20));
    let mut crosses = 0;
    for (seed, width, notes) in
        [(2, 80, "a"), (7, 80, ""), (2, 72, "a"), (7, 80, &scattered), (3, 72, &scattered)]
    {
        let game = NewGame::Fresh(Variant::CLASSIC, Some(Level::Extreme), seed);
        let mut player = Player::starting(game);
        player.sized(width, 24 + u16::from(width < 80)).press(notes);
        for _ in 0..40 {
            let (cells, pages) = (player.press("iii").cells(), player.pages());
            let tiles = player.playing().session().picture(&Selection::default()).tiles();
            for (cell, text) in cells {
                let is_whole = tiles[cell].notes.iter().all(|(digit, _)| shows(&text, digit.get()));
                assert_eq!(text.ends_with('…'), !is_whole, "{cell}\n{pages}");
                cut_cells += usize::from(!is_whole);
                for (digit, sign) in tiles[cell].notes.iter().filter_map(signed) {
                    crosses += usize::from(sign == '×');
                    if !text
                        .split_once(sign)
                        .is_some_and(|(_, rest)| rest.contains(&digit.to_string()))
                    {
                        let (_, list) = pages.split_once(&format!("{cell}: ")).expect(&pages);
                        let list = list.split(['r', '\n']).next().unwrap();
                        assert!(list.contains(&format!("{sign}{digit}")), "{cell}\n{pages}");
                        listed_marks += 1;
                    }
                }
            }
            player.press("i");
        }
    }
    assert!(cut_cells > 0 && listed_marks > 0 && crosses > 0);
}

#[test]
fn four_notes_widen_the_cells_for_good() {
    let mut player = Player::on_sample();
    player.press("llllln456").find("┊⁴⁵⁶┃");
    player.press("8").find("┊⁴⁵⁶⁸┃");
    player.press("uu").find("┊⁴⁵  ┃");
}

#[test]
fn a_scan_shows_every_place_for_one_digit_and_nothing_else() {
    for notes in ["", "a"] {
        let mut player = Player::on_sample();
        let position = player.press(notes).press("v").playing().game().position();
        for digit in position.layout().digits() {
            let cells = player.press(&digit.to_string()).cells().into_iter();
            for (cell, text) in cells.filter(|(cell, _)| position.digit(*cell).is_none()) {
                let is_open = position.candidates(cell).contains(digit);
                assert_eq!(shows(&text, digit.get()), is_open, "{cell}");
                assert!(text.chars().count() <= 1);
            }
        }
        assert_eq!(player.playing().game().position(), position);
    }
    let mut player = Player::on_sample();
    assert_eq!(player.press("av5lll\n").digit("r1c4"), Some(5));
    assert!(!shows(&player.press("6hhhx").cells()[0].1, 6));
}

#[test]
fn a_long_panel_says_how_much_is_out_of_view() {
    let mut player =
        Player::starting(NewGame::Practice(Technique::Aic, ninefold_game::Task::Apply, 1));
    let first = player.press("iii").screen();
    assert!(first.contains("] ↓") && !first.contains("[ ↑") && !first.contains("<>"), "{first}");
    assert!(player.pages().contains("<>"));
    player.find("[ ↑");
}

#[test]
fn the_rules_and_the_level_show_whatever_the_title() {
    let title = "A title that goes on and on, 長い長い. ".repeat(4);
    let mut player = Player::new(None);
    let line =
        NewGame::Fresh(Variant { size: 9, rules: ninefold::Rules::WINDOKU }, Some(Level::Easy), 1);
    let puzzle = line.start(&Budget::default()).unwrap().game.puzzle().to_string();
    player.paste(&format!("{puzzle} {title}")).find("… · Easy windoku");
    player.press("a?").find("marked window holds each digit");
    player.find("rated 1.");
    player.press("\x1bmu").find("… · Easy windoku");
}

#[test]
fn a_candidate_is_struck_from_a_proof_by_hand() {
    let mut player =
        Player::starting(NewGame::Practice(Technique::XWing, ninefold_game::Task::Apply, 3));
    assert!(player.press("iiil").cells()[1].1.starts_with("-3"));
    assert!(!shows(&player.press("3").cells()[1].1, 3));
    player.find("apply it");
}
