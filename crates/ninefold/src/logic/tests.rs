//! Each finder alone against the true solution, since the teaching order hides unsound rules.

use std::collections::HashSet;

use rand_core::Rng;
use rand_pcg::Pcg64;

use super::catalogue::teaching_order;
use super::ground::Ground;
use super::scan::{GO_ON, Scan, finished};
use crate::constraint::tests::random::puzzle_with;
use crate::grid::{CellSet, Cells, CornerSet, LayoutIn, in_width};
use crate::scene::{Lesson, Scene};
use crate::{
    Budget, ConstraintKind, Explainer, Family, Generator, Level, Position, Rules, Step, Symmetry,
    Technique, TechniqueSet,
};

/// Checks all that each allowed finder reports in a position, and notes which found anything.
fn audit(position: &Position, allowed: TechniqueSet, seen: &mut HashSet<Technique>) {
    in_width!(position.layout(), C => audit_in::<C>(position, allowed, seen));
}

fn audit_in<C: Cells>(position: &Position, allowed: TechniqueSet, seen: &mut HashSet<Technique>) {
    let (ground, solution) = Ground::of_puzzle(position.puzzle(), &Budget::default()).unwrap();
    let meter = Budget::default().meter();
    let (layout, board) = (LayoutIn::<C>::new(position.layout()), position.board.cast());
    let scan = Scan::new(position.puzzle(), &layout, &board, &meter);
    for &(technique, find) in
        teaching_order().iter().filter(|(technique, _)| allowed.contains(*technique))
    {
        let mut count = 0;
        let flow = find(&scan, &mut |found| {
            assert!(
                found.place.is_none_or(|placed| solution.contains(placed)),
                "{technique} in {position:?}"
            );
            assert!(
                !found.remove.iter().any(|removed| solution.contains(removed)),
                "{technique} in {position:?}"
            );
            count += 1;
            if count <= 10 {
                let step = found.to_step(technique);
                assert_eq!(ground.check(&step, position), Ok(()), "{step:?} in {position:?}");
                let scene = Scene::of(&step, position);
                let changed = step.place.iter().chain(&step.remove);
                assert!(
                    changed
                        .into_iter()
                        .all(|changed| scene.text.contains(&changed.cell.to_string())),
                    "{}",
                    scene.text
                );
            }
            seen.insert(technique);
            GO_ON
        });
        finished(flow).unwrap();
    }
}

/// Audits the start and every few positions along the paths of some generated puzzles.
fn audit_paths(size: usize, rules: Rules, level: Level, count: u64) -> HashSet<Technique> {
    let generator = Generator::new(7).variant(size, rules).level(level).symmetry(Symmetry::None);
    let mut seen = HashSet::new();
    for puzzle in generator.puzzles(0..count).unwrap() {
        let explanation = Explainer::new().explain(&puzzle.unwrap().into()).unwrap();
        assert!(explanation.is_solved());
        for (index, (position, step)) in explanation.walk().enumerate() {
            if index % 20 == 0 || step.technique().family() != Family::Singles && index % 2 == 0 {
                audit(&position, TechniqueSet::ALL, &mut seen);
            }
        }
    }
    seen
}

#[test]
fn every_finder_is_sound_on_classic_positions() {
    let mut seen = audit_paths(9, Rules::CLASSIC, Level::Extreme, 25);
    for &technique in Technique::ALL {
        audit(&Lesson::of(technique).unwrap().position, TechniqueSet::ALL, &mut seen);
    }
    assert_eq!(seen.len(), Technique::ALL.len(), "some finder was never put to the test");
}

#[test]
fn every_finder_is_sound_on_every_layout() {
    let (x, windoku, jigsaw) = (Rules::X, Rules::WINDOKU, Rules::JIGSAW);
    assert!(audit_paths(4, Rules::CLASSIC, Level::Easy, 10).len() > 5);
    for (size, rules) in [
        (6, Rules::CLASSIC),
        (6, x),
        (6, jigsaw),
        (9, x),
        (9, windoku),
        (9, jigsaw),
        (9, x.and(windoku)),
        (9, x.and(jigsaw)),
    ] {
        let seen = audit_paths(size, rules, Level::Hard, if size == 6 { 10 } else { 3 });
        assert!(seen.len() > 20, "{size} {rules}: {seen:?}");
        assert_eq!(seen.contains(&Technique::LawOfLeftovers), rules.contains(jigsaw));
    }
}

/// A large grid seldom holds the rarer patterns, so wrong candidates are also taken out at random.
#[test]
fn every_finder_is_sound_on_large_grids() {
    use Technique::*;
    let mut random = Pcg64::new(17, 0);
    let (plain, tall_x) = (Rules::CLASSIC, Rules::TALL_BOXES.and(Rules::X));
    for (size, rules, count) in [(8, plain, 24), (12, tall_x, 2), (12, plain, 6), (16, plain, 3)] {
        let generator = Generator::new(7).variant(size, rules).level(Level::Extreme);
        let mut seen = HashSet::new();
        for puzzle in generator.puzzles(0..count).unwrap().into_iter().map(Result::unwrap) {
            let solution = puzzle.solve().unwrap();
            let explanation = Explainer::new().explain(&puzzle.into()).unwrap();
            for (index, (mut position, _)) in explanation.walk().enumerate() {
                let slow = TechniqueSet::from(Family::Forcing).and(Family::AlmostLockedSets);
                if index % (5 * size) == 2 * size {
                    audit(&position, TechniqueSet::ALL, &mut seen);
                } else if index % 3 == 0 {
                    let wrong =
                        position.board.candidates().iter().filter(|&it| !solution.contains(it));
                    wrong
                        .filter(|_| random.next_u64().is_multiple_of(4))
                        .for_each(|it| position.eliminate(it));
                    audit(&position, TechniqueSet::ALL.without(slow), &mut seen);
                }
            }
        }
        // The first two need 3×3 boxes or regions. The others hardly come about by chance.
        let spared = [Tridagon, LawOfLeftovers, Bug, UniqueLoop, AvoidableRectangle];
        let due =
            Technique::ALL.iter().filter(|it| !it.needs_constraints() && !spared.contains(it));
        let unseen = Vec::from_iter(due.filter(|it| !seen.contains(it)));
        assert!(unseen.is_empty(), "{size} {rules}: {unseen:?}");
    }
    for technique in [Bug, UniqueLoop] {
        let puzzle = Generator::new(7).variant(8, plain).needs(technique).puzzle(0).unwrap();
        let mut seen = HashSet::new();
        for (position, _) in Explainer::new().explain(&puzzle.into()).unwrap().walk() {
            audit(&position, Family::Uniqueness.into(), &mut seen);
        }
        assert!(seen.contains(&technique));
    }
    assert!(audit_paths(11, Rules::JIGSAW, Level::Hard, 1).contains(&LawOfLeftovers));
}

/// The browser's engine has only the wide sets, and must give the same steps.
#[test]
fn both_widths_find_the_same() {
    fn found<C: Cells>(technique: Technique, position: &Position) -> (Vec<Step>, u64) {
        let (layout, board) = (LayoutIn::<C>::new(position.layout()), position.board.cast());
        let (meter, mut steps) = (Budget::default().meter(), Vec::new());
        let scan = Scan::new(position.puzzle(), &layout, &board, &meter);
        for &(technique, find) in teaching_order().iter().filter(|it| it.0 == technique) {
            let _ = find(&scan, &mut |found| {
                steps.push(found.to_step(technique));
                GO_ON
            });
        }
        (steps, meter.spent())
    }
    for &technique in Technique::ALL {
        let position = Lesson::of(technique).unwrap().position;
        assert!(
            found::<CornerSet>(technique, &position) == found::<CellSet>(technique, &position),
            "{technique}"
        );
    }
}

#[test]
fn every_finder_is_sound_on_every_kind_of_constraint() {
    let own = TechniqueSet::from(Family::Killer).and(Family::Constraints);
    let quick = TechniqueSet::ALL.without(Technique::NestedChain);
    let mut seen = HashSet::new();
    for &kind in ConstraintKind::ALL.iter().filter(|kind| kind.0.houses.is_none()) {
        let mut here = HashSet::new();
        let grids = [(4, 0), (4, 1), (6, 0), (6, 1), (6, 2), (9, 0)];
        for puzzle in grids.into_iter().filter_map(|(size, seed)| puzzle_with(kind, size, seed)) {
            let size = puzzle.layout().size();
            let explanation = Explainer::new().explain(&puzzle.into()).unwrap();
            assert!(explanation.is_solved());
            for (index, (position, step)) in explanation.walk().enumerate() {
                assert!(step.describe(&position).ends_with('.'));
                if index % (3 * size) == 0 {
                    audit(&position, if size < 9 { TechniqueSet::ALL } else { quick }, &mut here);
                }
            }
        }
        // The chess rules only make peers.
        let has_pieces = ![ConstraintKind::ANTI_KNIGHT, ConstraintKind::ANTI_KING].contains(&kind);
        assert_eq!(here.iter().any(|&it| own.contains(it)), has_pieces, "{kind}: {here:?}");
        seen.extend(here);
    }
    let wanted = TechniqueSet::from(Family::Constraints).and(Family::Forcing).and(Family::Chains);
    assert_eq!(Vec::from_iter(wanted.iter().filter(|it| !seen.contains(it))), []);
}

#[test]
fn every_finder_is_sound_on_killers() {
    let seen = audit_paths(6, "killer".parse().unwrap(), Level::Hard, 10);
    assert!(TechniqueSet::from(Family::Killer).iter().all(|it| seen.contains(&it)), "{seen:?}");
}

#[test]
fn uniqueness_respects_the_marks_that_state_a_puzzle() {
    // Stated in pencil marks, a puzzle may well hold a rectangle whose swap the marks forbid.
    let mut seen = HashSet::new();
    for puzzle in Generator::new(3).level(Level::Expert).puzzles(0..20).unwrap() {
        let explanation = Explainer::new().explain(&puzzle.unwrap().into()).unwrap();
        for (position, _) in
            explanation.walk().filter(|(_, step)| step.technique().family() != Family::Singles)
        {
            let marks = crate::Writer::new(crate::Format::Sukaku).write(&position, None).unwrap();
            audit(&marks.parse().unwrap(), Family::Uniqueness.into(), &mut seen);
        }
    }
    assert!(seen.contains(&Technique::UniqueRectangle));
}
