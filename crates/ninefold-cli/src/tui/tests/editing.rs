//! Puzzles that are typed into the editor, pasted or dropped.

use ninefold::CellSet;

use super::*;

impl Player {
    fn surveyed(&mut self) -> CellSet {
        while self.tui.app.typing.as_ref().unwrap().survey.is_none() {
            self.tui.handle(self.events.recv().unwrap());
        }
        self.tui.app.typing.as_ref().unwrap().in_doubt()
    }
}

#[test]
fn the_editor_counts_the_solutions_and_marks_the_cells_in_doubt() {
    let mut player = Player::on_sample();
    assert_eq!(player.press("gt").surveyed().len(), 81);
    player.find("10000 solutions or more");

    let in_doubt = player.press(&SAMPLE_PUZZLE[..80]).surveyed();
    let draft: ninefold::Puzzle = format!("{}.", &SAMPLE_PUZZLE[..80]).parse().unwrap();
    assert_eq!(in_doubt, draft.true_candidates().unwrap().in_doubt());
    player.find(&format!("{} solutions", draft.count_solutions(10_000).unwrap()));
    player.find(&format!("In doubt {} cells", in_doubt.len()));

    assert!(player.press(&SAMPLE_PUZZLE[80..]).surveyed().is_empty());
    player.find("one solution");
    player.press("1").surveyed();
    player.find("no solution");
}

#[test]
fn a_typed_puzzle_is_played_once_it_is_sound() {
    let mut player = Player::new(None);
    player.press("t").press(&SAMPLE_PUZZLE[..40]).press("\n").find("more than one");
    player.press("9\x08").press(&SAMPLE_PUZZLE[40..]).press("\n");
    assert_eq!(player.playing().game().puzzle().to_string(), SAMPLE_PUZZLE);
}

#[test]
fn pasted_text_is_played_mended_or_refused() {
    let mut player = Player::on_sample();
    player.paste("hello").find("No puzzle was found");
    player.press("\x1b").paste(&SAMPLE_PUZZLE[1..]).find("80 cells");
    player.press("\x1b").paste(&SAMPLE_PUZZLE.replacen('.', "6", 1)).find("no solution");
    player.paste("# Mon\x1b[2Jday\r4...\r.1..\r..4.\r3..1").find("Easy 4×4");
    assert!(!player.screen().contains('\x1b'));
    assert_eq!(player.tui.app.store.games().len(), 1, "the untouched sample has made way");
}

#[test]
fn a_dropped_picture_is_played_and_its_doubts_are_shown() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../ninefold-scan/tests/data");
    let mut player = Player::on_sample();
    player.paste(&format!("{folder}/page-4x4.png")).find("4×4");
    player.paste(&format!("{folder}/killer.png")).find("Check the picture");
    player.find("cages");
}

#[test]
fn a_burst_of_keys_is_pasted_text_unless_it_makes_sense_as_play() {
    let small = "4....1....4.3..1";
    let link = format!("?puzzle={small}");
    for text in [
        small,
        "4\t\t\t\n\t1\t\t\n\t\t4\t\n3\t\t\t1",
        "4...\n.1..\n..4.\n3..1\n",
        "4\t0\t0\t0\n0\t1\t0\t0\n0\t0\t4\t0\n3\t0\t0\t1",
        &link,
    ] {
        let mut player = Player::on_sample();
        assert_eq!(player.burst(text).playing().game().puzzle().to_string(), small, "{text}");
        assert!(player.tui.app.store.games().iter().all(|(_, save)| save.game.is_untouched()));
    }
    let mut player = Player::on_sample();
    player.burst(&SAMPLE_PUZZLE[1..]).find("80 cells");
    assert!(player.playing().game().is_untouched());
    player.press("\x1b").burst("n689\t58\t4568\t4568\t57\t567n");
    assert_eq!(player.playing().game().undoable(), 18);
    player.press("gt").burst(&SAMPLE_PUZZLE[..40]).find("Givens   12");
    // A whole grid is no more typing, wherever the cursor is.
    assert_eq!(player.burst(SAMPLE_PUZZLE).playing().game().puzzle().to_string(), SAMPLE_PUZZLE);

    Player::on_sample().burst(&format!("gt{}", &SAMPLE_PUZZLE[..40])).find("Givens   12");
    Player::on_sample().burst("see my grid below").find("No puzzle");
}

#[test]
fn a_dropped_file_opens_however_the_terminal_writes_its_name() {
    let mut player = Player::on_sample();
    let path = player.home.path().join("Monday's (small) one.txt");
    let name = path.to_str().unwrap();
    let escaped =
        name.chars().flat_map(|it| " '()\\".contains(it).then_some('\\').into_iter().chain([it]));
    let quoted = format!("'{}' ", name.replace('\'', r"'\''"));
    for (title, text) in
        [name.to_owned(), format!("\"{name}\""), escaped.collect::<String>() + " ", quoted]
            .iter()
            .enumerate()
    {
        std::fs::write(&path, format!("4....1....4.3..1 Drop {title}")).unwrap();
        Player::on_sample().paste(text).find(&format!("Drop {title}"));
    }
    player.burst(name).find("Drop 3");
}

#[test]
fn a_pasted_puzzle_with_a_rule_in_words_is_not_blamed_on_its_givens() {
    let rows = ["[{},{},{},{}]"; 4].join(",");
    let puzzle = format!(r#"{{"size":4,"ruleset":"Knights may not repeat.","grid":[{rows}]}}"#);
    Player::on_sample().paste(&puzzle).find("not applied");
}

#[test]
fn the_editor_marks_the_givens_that_may_be_slips() {
    let sound = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    for slip in ["2", "5"] {
        let mut player = Player::on_sample();
        player
            .paste(&format!("{} Monday", sound.replacen('3', slip, 1)))
            .find(&format!("┊ {slip}!┊"));
        player.find(&format!("Change the {slip} in r1c2 to 3"));
        player.press("3\n").find("Monday");
        assert_eq!(player.playing().game().puzzle().to_string(), sound);
    }
}
