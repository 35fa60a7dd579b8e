//! Exercises, the course, hints on request, and the review.

use crossterm::event::MouseButton;
use insta::assert_snapshot;
use ninefold::internal::Scene;
use ninefold::{Candidate, Cell, Explainer, Generator, Level, Position, Step, Technique};
use ninefold_game::{Achievement, Activity, NewGame, Progress, Save, Standing, Task};

use super::Player;
use crate::tui::state::{Mode, Page, Slideshow};

impl Player {
    fn practising(technique: Technique, task: Task) -> Self {
        Self::starting(NewGame::Practice(technique, task, 3))
    }

    pub(super) fn go_to(&mut self, cell: Cell) -> &mut Self {
        let from = self.playing().cursor;
        let [down, across] = [9 + cell.row() - from.row(), 9 + cell.col() - from.col()];
        self.press(&"j".repeat(down % 9)).press(&"l".repeat(across % 9))
    }

    fn enter(&mut self, Candidate { cell, digit }: Candidate) -> &mut Self {
        self.go_to(cell).press(&digit.to_string())
    }

    /// A step that answers the exercise.
    fn answer(&self) -> Step {
        let technique = self.playing().exercise().unwrap().technique;
        let explainer = Explainer::new().techniques(technique);
        explainer.all_steps(&self.playing().game().position()).unwrap().remove(0)
    }

    pub(super) fn enter_the_solution(&mut self) -> &mut Self {
        let solution = self.playing().game().puzzle().solve().unwrap();
        for cell in self.playing().game().writing().empty_cells() {
            if !self.playing().game().is_solved() {
                self.enter(Candidate::new(cell, solution.digit(cell).unwrap()));
            }
        }
        self
    }

    fn progress(&self) -> Progress {
        crate::storage::Store::at(self.home.path()).progress()
    }

    fn read_to_the_end(&mut self) -> &mut Self {
        while !self.tui.app.slideshow().unwrap().is_at_end() {
            self.press("\n");
        }
        self
    }
}

const TODAY: jiff::civil::Date = jiff::civil::date(2026, 12, 25);

#[test]
fn an_exercise_marks_each_answer_and_leads_to_the_next() {
    let mut player = Player::practising(Technique::XWing, Task::Apply);
    let (start, step) = (player.playing().game().position(), player.answer());
    assert_eq!(player.playing().mode, Mode::Notes);
    let first = start.empty_cells().first().unwrap();
    let truth = Candidate::new(first, start.puzzle().solve().unwrap().digit(first).unwrap());
    player.press("1").find("1 is not a candidate");
    assert_snapshot!("wrong_answer", player.enter(truth).screen());
    assert_eq!(player.progress().due(TODAY).len(), 1);
    player.press("W").find(&format!("{first} is {}", truth.digit));
    player.find("Find an X-wing");

    player.press("\x1b").enter(step.removals()[0]).find("✓ That is it.");
    assert_eq!(player.playing().game().position(), start);
    assert!(player.progress().due(TODAY).is_empty());
    player.press("\n").find("Find an X-wing");
    assert_ne!(player.playing().game().position(), start);
}

#[test]
fn help_comes_in_stages_and_the_game_goes_on_after_it() {
    let mut player = Player::practising(Technique::XWing, Task::Apply);
    let start = player.playing().game().position();
    player.press("ii").find("The pattern is in r2c2");
    player.find("Find an X-wing");
    player.press("i").find("Enter X-wing: a new position");
    assert!(!player.press("i").screen().contains("Find an"));
    assert_ne!(player.playing().game().position(), start);
    player.press("n").enter_the_solution().find("Solved!");
    player.press("\n").find("Find an X-wing");
}

#[test]
fn a_pattern_is_marked_by_keys_and_clicks() {
    let mut player = Player::practising(Technique::XWing, Task::Find);
    let cells = Scene::of(&player.answer(), &player.playing().game().position()).pattern_cells();
    let last = cells.iter().last().unwrap();
    player.press("3\n").find("Mark the cells first");
    for cell in cells - last {
        player.go_to(cell).press(" ");
    }
    assert_snapshot!("marking", player.press("\n").screen());
    let (x, y) = player.find("┏");
    player.click(MouseButton::Left, x + 5 * last.col() as u16 - 3, y + 2 * last.row() as u16 - 1);
    player.press("\n").find("✓ That is it.");
    assert!(player.press("\n").playing().is_marking());
}

#[test]
fn the_course_goes_from_its_first_page_to_a_puzzle_and_on() {
    let mut player = Player::new(None);
    assert_snapshot!("course", player.press("o").screen());
    assert_snapshot!("primer", player.press("c").screen());
    player.press("\x1b").find("The rules");
    player.press("c").read_to_the_end().press("\n").find("Lesson: Full house");
    player.read_to_the_end().press("\n");
    for next in ["exercise 2", "exercise 3", "a whole"] {
        let digit = player.answer().placements()[0];
        player.enter(digit).find("✓ That is it.");
        assert!(player.playing().next.as_ref().unwrap().label.contains(next));
        player.press("\n");
    }
    assert_eq!(player.progress().learned(), [Technique::FullHouse]);
    let puzzle = player.playing().game().puzzle().clone();
    assert_eq!(*player.press("moc").playing().game().puzzle(), puzzle, "it is resumed");
    player.enter_the_solution().press("\n").find("Course: Candidates");
    assert_eq!(player.progress().syllabus(TODAY)[0].units[1].standing, Standing::Done);
    player.press("\x1bmo1").find("Full house      done");
}

#[test]
fn the_course_goes_on_where_progress_cannot_be_written() {
    let mut player = Player::new(None);
    std::fs::create_dir(player.home.path().join("progress.json")).unwrap();
    player.tui.app.store.record(Achievement::Read("rules".into()), TODAY);
    let next = player.tui.app.store.progress().next(TODAY).unwrap();
    assert_eq!(next.activity, Activity::Read("full-house"));
    player.press("j").find("not saved");
}

#[test]
fn every_page_of_the_course_fits_the_smallest_window() {
    let mut player = Player::new(None);
    for unit in Progress::default().syllabus(TODAY).into_iter().flat_map(|it| it.units) {
        player.tui.app.show(Slideshow::of_page(unit.id).unwrap());
        while !player.tui.app.slideshow().unwrap().is_at_end() {
            let screen = player.screen();
            assert!(screen.contains('┛') && !screen.contains("] ↓"), "{screen}");
            player.press("l");
        }
        assert!(player.tui.app.slideshow().unwrap().sequel.is_some());
        for (width, height) in [(0, 0), (45, 20), (50, 40), (70, 16), (200, 70), (80, 24)] {
            player.sized(width, height).press("z>").screen();
        }
        player.press("\x1b");
    }
}

#[test]
fn any_technique_has_its_lesson_beside_its_practice() {
    let mut player = Player::new(None);
    player.press("plr").find("Lesson: Full house");
    player.press("\x1b\x1bkl").find("Practise");
    assert!(matches!(player.tui.app.dialogs.last().unwrap().page, Page::Technique(_)));
}

#[test]
fn a_hint_offers_something_simpler_only_where_there_is_some() {
    let puzzles = (0..).map(|seed| Generator::new(seed).level(Level::Expert).puzzle(0).unwrap());
    let paths = puzzles.map(|puzzle| Explainer::new().explain(&puzzle.into()).unwrap());
    let simpler = |position: Position| {
        let step = Explainer::new().hint(&position).unwrap()?.simpler()?.clone();
        Some((position, step))
    };
    let mut choices = paths.filter_map(|path| path.walk().find_map(|(at, _)| simpler(at)));
    let (position, simpler) = choices.next().unwrap();
    let mut player = Player::new(Some(Save::new(&position, None).unwrap()));
    player.press("t").find("There is no simpler hint.");
    player.press("i").find("t something simpler");
    assert!(!player.press("tii").screen().contains("something simpler"));
    let first = player.playing().step().unwrap().clone();
    assert_eq!(first.technique, Some(simpler.technique()));
    assert_ne!(*player.press("Iii").playing().step().unwrap(), first);
    assert_eq!(player.playing().session().save().facts.hints, 1);
}

#[test]
fn a_long_proof_is_followed_a_line_at_a_time() {
    let mut player = Player::practising(Technique::DynamicChain, Task::Apply);
    let whole = player.press("iii").cells();
    player.find("> line by line");
    player.press(">").find("Line 1 of");
    player.find("Suppose");
    assert_ne!(player.cells(), whole);
    assert!(player.press(">").pages().contains("It rests on"));
    player.press(&">".repeat(99)).find("< the line before");
    assert_eq!(player.press(&"<".repeat(99)).cells(), whole);
}

#[test]
fn a_nested_proof_opens_and_folds() {
    let mut player = Player::new(None);
    player.tui.app.show(Slideshow::of_page("nested-chain").unwrap());
    player.read_to_the_end();
    assert!((0..99).any(|_| player.press(">").screen().contains("O open its own proof")));
    let folded = player.screen();
    player.press("O").find(".1 of");
    assert_eq!(player.press("O").screen(), folded);
}

#[test]
fn a_review_shows_the_turning_points_and_offers_a_lesson() {
    let mut player = Player::on_sample();
    player.press("r").find("nothing to redo");
    player.press("60iiii").enter_the_solution().press("r").find("The game turned on");
    let (x, y) = player.find("r1c1=6: a wrong digit");
    player.click(MouseButton::Left, x, y);
    player.find("r1c1 cannot be 6.");
    assert!(player.cells()[0].1.contains('6'));
    player.read_to_the_end().press("\na").find("Every digit");
    player.press("k\n").find("Enter close");
    player.press("\x1b\x1bt").find("Lesson: ");
    player.read_to_the_end().press("\n").find("Find ");
}
