//! The way through the course, and what comes back.

use jiff::civil::{Date, date};
use ninefold::internal::Lesson;
use ninefold::{Explainer, Technique};

use super::*;
use crate::course::{stock_puzzle, taught_before};

fn day(number: usize) -> Date {
    std::iter::successors(Some(date(2027, 1, 1)), |it| it.tomorrow().ok()).nth(number).unwrap()
}

fn achievement(activity: Activity) -> Achievement {
    match activity {
        Activity::Read(id) => Achievement::Read(id.to_owned()),
        Activity::Practise(technique, _) => Achievement::Answered { technique, is_unaided: true },
        Activity::Solve(technique) => Achievement::Solved(technique),
    }
}

/// Does so many assignments well, and gives their labels.
fn study(progress: &mut Progress, count: usize, today: Date) -> Vec<String> {
    let next = |_| {
        let Assignment { activity, label } = progress.next(today)?;
        progress.record(&achievement(activity), today);
        Some(label)
    };
    (0..count).map_while(next).collect()
}

fn units() -> Vec<UnitEntry> {
    Progress::default().syllabus(day(0)).into_iter().flat_map(|chapter| chapter.units).collect()
}

#[test]
fn a_unit_is_a_lesson_three_exercises_and_a_puzzle() {
    let mut progress = Progress::default();
    assert_eq!(
        study(&mut progress, 7, day(0)),
        [
            "The rules",
            "Full house: the lesson",
            "Full house: exercise 1 of 3",
            "Full house: exercise 2 of 3",
            "Full house: exercise 3 of 3",
            "Full house: a whole puzzle",
            "Candidates",
        ]
    );
    assert_eq!(progress.learned(), [Technique::FullHouse]);
    study(&mut progress, 1000, day(0));
    let mut units = progress.syllabus(day(0)).into_iter().flat_map(|chapter| chapter.units);
    assert!(progress.next(day(0)).is_none() && units.all(|unit| unit.standing == Standing::Done));
}

#[test]
fn a_player_who_starts_in_the_middle_goes_on_from_there() {
    let mut progress = Progress::default();
    progress.record(&Achievement::Read("x-wing".to_owned()), day(0));
    let first = progress.next(day(0)).unwrap().activity;
    assert_eq!(first, Activity::Practise(Technique::XWing, Task::Find));
    assert_eq!(study(&mut progress, 5, day(0))[4], "Strong and weak links");
    progress.record(&Achievement::Missed(Technique::Aic), day(0));
    assert_eq!(study(&mut progress, 1, day(0)), ["Skyscraper: the lesson"]);
}

#[test]
fn a_technique_comes_back_at_growing_intervals_and_at_once_when_missed() {
    let mut progress = Progress::default();
    study(&mut progress, 6, day(0));
    let is_practised = |&number: &usize| {
        let due = progress.due(day(number)).pop();
        due.map(|it| progress.record(&achievement(it.activity), day(number))).is_some()
    };
    assert_eq!(Vec::from_iter((0..200).filter(is_practised)), [1, 4, 11, 32, 92]);
    progress.record(&Achievement::Missed(Technique::FullHouse), day(200));
    assert_eq!(progress.syllabus(day(200))[0].units[1].standing, Standing::Due);
    assert_eq!(study(&mut progress, 2, day(200)), ["Full house: missed last time", "Candidates"]);
}

#[test]
fn a_backup_joins_progress_and_keeps_what_it_does_not_know() {
    let (mut here, mut there) = (Progress::default(), Progress::default());
    study(&mut here, 3, day(0));
    study(&mut there, 6, day(2));
    there.record(&Achievement::Read("from-a-later-release".to_owned()), day(2));
    let backup = Backup::new(&[], &[], "{}", Some(&there.to_text()));
    let backup = Backup::from_text(&backup.to_text()).unwrap();
    let merge = backup.merge(&[], &[], &here);
    assert_eq!(merge.summary(), "Restored your progress in the course.");
    let both = merge.progress.unwrap();
    assert_eq!(both.syllabus(day(3)), there.syllabus(day(3)));
    assert!(both.to_text().contains("from-a-later-release"));
    assert_eq!(backup.merge(&[], &[], &both).progress, None);
}

#[test]
fn each_term_is_defined_before_a_lesson_uses_it() {
    let units = units();
    for (term, primer) in [
        ("house", "rules"),
        ("candidate", "candidates"),
        (" see ", "candidates"),
        ("strong link", "links"),
        ("weak link", "links"),
        ("almost locked", "almost-locked"),
        ("cage", "cages"),
    ] {
        let place = units.iter().position(|unit| unit.id == primer).unwrap();
        let page = Primer::of(primer).unwrap();
        assert!(page.paragraphs.concat().contains(term), "{term}");
        for technique in units[..place].iter().filter_map(|unit| unit.id.parse::<Technique>().ok())
        {
            let lesson = Lesson::of(technique).unwrap();
            let words = lesson.step.describe(&lesson.position) + lesson.text;
            assert!(!words.contains(term), "{technique} uses {term}");
        }
    }
}

#[test]
fn each_page_has_a_true_picture() {
    for unit in units().iter().filter(|unit| unit.id.parse::<Technique>().is_err()) {
        let page = Primer::of(unit.id).unwrap();
        assert!(page.title == unit.title && page.paragraphs.len() > 1 && !page.caption.is_empty());
    }
    let position = Primer::of("almost-locked").unwrap().position;
    let candidates = ["r1c4", "r2c4"].map(|name| position.candidates(cell(name)).to_string());
    assert_eq!(candidates, ["58", "15"]);
}

#[test]
fn each_puzzle_needs_its_technique_and_no_later_one() {
    for technique in units().iter().filter_map(|unit| unit.id.parse::<Technique>().ok()) {
        let save = NewGame::Needing(technique, 2).start(&Budget::default()).unwrap();
        let known = taught_before(technique).unwrap();
        let is_solved = |by| {
            Explainer::new().techniques(by).explain(&save.game.position()).unwrap().is_solved()
        };
        assert_eq!([known, known.and(technique)].map(is_solved), [false, true], "{technique}");
    }
}

#[test]
fn each_stock_puzzle_needs_its_technique_too() {
    let stock = Technique::ALL.iter().filter_map(|&it| Some((it, stock_puzzle(it)?)));
    let check = |(technique, position): (Technique, _)| {
        let known = taught_before(technique).unwrap();
        let is_solved =
            |by| Explainer::new().techniques(by).explain(&position).unwrap().is_solved();
        assert_eq!([known, known.and(technique)].map(is_solved), [false, true], "{technique}");
    };
    assert_eq!(stock.map(check).count(), 5);
}

#[test]
fn solving_the_puzzle_is_reported() {
    let save = NewGame::Needing(Technique::FullHouse, 1).start(&Budget::default()).unwrap();
    let mut session = Session::new(Save::from_text(&save.to_text()).unwrap());
    let cells = Vec::from_iter(session.game().position().empty_cells());
    let moves = Vec::from_iter(
        cells.iter().map(|it| Request::Move(Move::Place(truth(session.game(), &it.to_string())))),
    );
    assert_eq!(
        session::ask(&mut session, moves).achievement,
        Some(Achievement::Solved(Technique::FullHouse))
    );
}
