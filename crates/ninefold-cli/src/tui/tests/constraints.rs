//! Puzzles with cages, lines and dots.

use super::*;

/// The sample puzzle, with constraints that its solution meets.
fn with_constraints() -> Save {
    let solution = SAMPLE_PUZZLE.parse::<ninefold::Puzzle>().unwrap().solve().unwrap();
    let digit = |cell: &str| solution.digit(cell.parse().unwrap()).unwrap().get();
    let sum = |cells: &str| {
        let total: usize = cells.split(' ').map(digit).sum();
        format!("{}:{total}", cells.replace(' ', ""))
    };
    let cages = ["r1c1 r1c2 r2c1", "r1c3 r1c4", "r3c1 r3c2 r3c3", "r5c5 r5c7"].map(sum).join(",");
    let [above, beside] = ["r1c8 r2c9", "r8c1 r9c2"].map(sum);
    let line = format!(
        "{SAMPLE_PUZZLE} cage={cages} little-killer={above},{beside} thermo=r3c8r2c7r2c8 \
        black-dot=r2c7r2c8 renban=r8c5r7c4"
    );
    Save::new(&line.parse().unwrap(), None).unwrap()
}

#[test]
fn constraints_are_drawn_on_the_lines_at_every_size() {
    let mut player = Player::new(Some(with_constraints()));
    assert_snapshot!("constraints", player.screen());
    assert!(player.press("?").screen().contains("Marked T: Digits rise"));
    assert!(player.screen().contains("(a): r5c5, r5c7."));
    player.press("\x1ba");
    for size in [(120, 45), (100, 36), (50, 42), (80, 24)] {
        let screen = player.sized(size.0, size.1).screen();
        assert!(['╏', '●', '↘'].iter().all(|&sign| screen.contains(sign)), "{screen}");
    }
}

#[test]
fn a_broken_cage_is_named_and_cells_of_one_colour_are_summed() {
    let mut player = Player::new(Some(with_constraints()));
    assert!(player.press("8").screen().contains("cage at r1c1"));
    assert_eq!(player.digit("r1c1"), None);
    let screen = player.press("ojj1l1l1").screen();
    assert!(screen.contains("This colour's 3 cells add to 18"), "{screen}");
    assert!(!player.press("j1").screen().contains("This colour's"));
}

#[test]
fn a_small_window_letters_the_cages_and_adds_them_up_beside_the_board() {
    let mut player = Player::starting(NewGame::Fresh(Variant::KILLER, Some(Level::Medium), 3));
    let tiles = player.playing().session().picture(&Selection::default());
    let (signs, screen) = (tiles.signs(), player.press("2").screen());
    for (cells, sum) in &signs.cages {
        let letter = signs[cells.first().unwrap()].letter.unwrap();
        assert!(screen.contains(&format!("{}{letter}", sum.unwrap())), "{screen}");
    }
    assert!(screen.contains("column 1, cage a") && screen.contains("a 2/"), "{screen}");
    assert!(!player.sized(120, 45).screen().contains("cage a"));
}

#[test]
fn the_menu_starts_a_killer_and_the_daily_one() {
    let mut player = Player::new(None);
    let place = Variant::OFFERED.iter().position(|&it| it == Variant::KILLER).unwrap();
    player.press("a").press(&"j".repeat(place)).press("\n");
    assert!(player.screen().contains("‹ killer ›"));
    assert!(player.press("3").screen().contains("Medium killer"));
    let save = player.press("gc").playing().session().save().clone();
    assert!(matches!(NewGame::daily_of(&save), Some(NewGame::DailyKiller(_))));
}
