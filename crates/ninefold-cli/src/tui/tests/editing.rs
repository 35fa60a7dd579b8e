//! The editor's count of solutions.

use ninefold::CellSet;
use ninefold_game::SAMPLE_PUZZLE;

use super::Player;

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
