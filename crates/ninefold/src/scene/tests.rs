//! What the lessons' examples and other real steps say and show.

use std::collections::BTreeSet;

use super::words::and;
use super::{Lesson, Part, Scene};
use crate::grid::{Cell, CellSet};
use crate::{Explainer, Family, Generator, Position, Symmetry, Technique, TechniqueSet};

fn example(technique: Technique) -> (Lesson, Scene) {
    let lesson = Lesson::of(technique).unwrap();
    let scene = Scene::of(&lesson.step, &lesson.position);
    (lesson, scene)
}

#[test]
fn each_lessons_pattern_has_the_cells_that_its_name_says() {
    use Technique::*;
    for &technique in Technique::ALL {
        let (Lesson { position, step, .. }, scene) = example(technique);
        let cells = scene.pattern_cells();
        let sizes = match technique {
            FullHouse | HiddenSingle | NakedSingle | Bug => 1..=1,
            NakedPair | HiddenPair => 2..=2,
            Pointing | Claiming => 2..=3,
            NakedTriple | HiddenTriple | XyWing | XyzWing => 3..=3,
            NakedQuad | HiddenQuad | XWing | Skyscraper | TwoStringKite | TurbotFish | WWing
            | WxyzWing | UniqueRectangle | HiddenRectangle | AvoidableRectangle => 4..=4,
            EmptyRectangle => 4..=7,
            Swordfish => 6..=9,
            Jellyfish => 8..=16,
            Tridagon => 12..=12,
            _ => 1..=position.layout().cells().len(),
        };
        assert!(sizes.contains(&cells.len()), "{technique}: {cells:?}");

        let placed: CellSet = step.placements().iter().map(|it| it.cell).collect();
        let losers = step.removed().cells();
        let loses_within = match technique.family() {
            Family::Singles => {
                assert_eq!(cells, placed);
                continue;
            }
            Family::Intersections | Family::Fish | Family::Wings => false,
            Family::Subsets => matches!(technique, HiddenPair | HiddenTriple | HiddenQuad),
            Family::OneDigit => scene.title.contains("wrap"),
            Family::Killer if technique == RequiredDigit => false,
            Family::Uniqueness => !scene.title.contains("type 2"),
            Family::Exotic | Family::Killer => true,
            _ if matches!(technique, RemotePair | XChain | XyChain | SueDeCoq | AlsXz) => false,
            // It is drawn with just its supposition.
            _ if scene.is_long() => true,
            _ => {
                let marked = scene.marks.iter().filter(|it| it.1 != Part::Removed);
                assert!(marked.into_iter().any(|it| cells.contains(it.0.cell)), "{technique}");
                continue;
            }
        };
        assert_eq!(cells.intersects(losers | placed), loses_within, "{technique}");
    }
}

#[test]
fn each_example_is_the_form_that_its_lesson_tells_first() {
    use Technique::*;
    for (technique, in_lesson, in_step) in [
        (HiddenSingle, "a digit and a box", "Box "),
        (Pointing, "in a box", "In box "),
        (Claiming, "in a row", "In row "),
        (XWing, "two rows", "In each of rows "),
        (Swordfish, "three rows", "In rows "),
        (Jellyfish, "four rows", "In rows "),
        (FinnedFish, "whose rows", "Finned X-wing: In rows "),
        (Skyscraper, "two rows", "Rows "),
        (Coloring, "trap", "Colouring (trap)"),
        (UniqueRectangle, "type 1", "(type 1)"),
        (Bug, "one cell has three", "(type 1)"),
        (XChain, "two ends", "sees both"),
        (XyChain, "two ends", "sees both"),
        (Aic, "both ends", "sees both"),
        (AlsXz, "a restricted common digit", "restricted common digit is"),
        (RequiredDigit, "in every set", "In every case"),
    ] {
        let (Lesson { text, .. }, scene) = example(technique);
        let told = format!("{}: {}", scene.title, scene.text);
        assert!(text.contains(in_lesson) && told.contains(in_step), "{technique}: {told}");
    }
}

#[test]
fn the_first_examples_rest_on_no_earlier_elimination() {
    let first = TechniqueSet::from(Family::Singles).and(Family::Killer);
    let more: TechniqueSet = "locked-candidates,pairs,triples,x-wing".parse().unwrap();
    for technique in first.and(more).iter() {
        assert!(example(technique).0.position.eliminations().is_empty(), "{technique}");
    }
}

#[test]
fn a_lesson_has_each_term_that_its_example_uses() {
    let terms = "pivot pincer twin roof base string far-end cross fin sashimi franken colour web \
        trap wrap stem petal restricted-common extra innie outie loop";
    for &technique in Technique::ALL {
        let (Lesson { text, .. }, scene) = example(technique);
        let (text, told) = (text.to_lowercase(), (scene.title + " " + &scene.text).to_lowercase());
        let told = told.replace(&technique.name().to_lowercase(), "");
        for term in terms.split(' ').map(|term| format!(" {}", term.replace('-', " "))) {
            let is_named = technique.id().contains(term.trim());
            assert!(
                !told.contains(&term) || text.contains(&term) || is_named,
                "{technique}:{term}"
            );
        }
    }
}

/// Each step of `techniques` in each position in which some generated puzzles need more than singles.
fn scenes(techniques: &str, count: u64) -> Vec<(Position, Scene)> {
    let explainer = Explainer::new().techniques(techniques.parse::<TechniqueSet>().unwrap());
    let basics: TechniqueSet = "singles,intersections,subsets,one-digit".parse().unwrap();
    let mut all = Vec::new();
    for puzzle in Generator::new(18).symmetry(Symmetry::None).puzzles(0..count).unwrap() {
        let path = Explainer::new().techniques(basics).explain(&puzzle.unwrap().into()).unwrap();
        let stalls = path.walk().filter(|(_, step)| step.placements().is_empty());
        for position in stalls.map(|(position, _)| position).chain([path.end().clone()]) {
            let steps = explainer.all_steps(&position).unwrap();
            all.extend(steps.iter().map(|step| (position.clone(), Scene::of(step, &position))));
        }
    }
    all
}

fn titles(scenes: &[(Position, Scene)]) -> BTreeSet<&str> {
    scenes.iter().map(|(_, scene)| &*scene.title).collect()
}

/// How many rows and columns some cells lie in.
fn lines(cells: CellSet) -> usize {
    let count = |line: fn(Cell) -> usize| BTreeSet::from_iter(cells.iter().map(line)).len();
    count(Cell::row) + count(Cell::col)
}

fn marked(scene: &Scene, part: Part) -> CellSet {
    scene.marks.iter().filter(|mark| mark.1 == part).map(|mark| mark.0.cell).collect()
}

#[test]
fn colouring_names_the_colours_that_are_drawn() {
    let scenes = scenes("coloring", 150);
    let kinds = ["Colouring (trap)", "Colouring (wrap)"];
    let multi = ["Multi-colouring (trap)", "Multi-colouring (wrap)"];
    assert_eq!(titles(&scenes), kinds.into_iter().chain(multi).collect());
    for (position, scene) in &scenes {
        let is_wrap = scene.title.contains("wrap");
        let first = if is_wrap { (Part::Removed, "red") } else { (Part::Off, "yellow") };
        let colors = [first, (Part::On, "green"), (Part::Base, "blue"), (Part::Fin, "purple")];
        let (solution, digit) = (position.puzzle().solve().unwrap(), scene.marks[0].0.digit);
        for web in colors.chunks(2).take(if scene.title.contains("Multi") { 2 } else { 1 }) {
            let mut truths = Vec::new();
            for &(part, name) in web {
                let cells = marked(scene, part);
                assert!(scene.text.contains(&format!(" {} {name}", and(cells))), "{}", scene.text);
                let is_true = |cell| solution.digit(cell) == Some(digit);
                truths.extend(BTreeSet::from_iter(cells.iter().map(is_true)));
            }
            assert!(matches!(truths[..], [a, b] if a != b), "{}", scene.text);
        }
    }
}

#[test]
fn no_short_chain_is_an_x_wing_or_removes_its_own_candidate() {
    let scenes = scenes("skyscraper,kite,turbot,empty-rectangle", 60);
    assert_eq!(titles(&scenes).len(), 4);
    for (_, scene) in &scenes {
        let cells = scene.pattern_cells();
        assert!(lines(cells) > 4, "{}", scene.text);
        assert!(!cells.intersects(marked(scene, Part::Removed)), "{}", scene.text);
    }
}

#[test]
fn a_fish_is_sashimi_where_a_line_has_one_place_besides_its_fins() {
    let scenes = scenes("finned-fish", 30);
    assert!(titles(&scenes).is_superset(&["Finned X-wing", "Sashimi X-wing"].into()));
    for (_, scene) in scenes.iter().filter(|(_, scene)| scene.title.ends_with("X-wing")) {
        let is_whole = marked(scene, Part::Base).len() == 4;
        assert_eq!(scene.title.starts_with("Finned"), is_whole, "{}", scene.text);
    }
}

#[test]
fn a_rectangles_type_follows_from_its_extra_candidates() {
    let mut scenes = scenes("unique-rectangle", 400);
    // Type 5 is too rare to be met by chance.
    let rare = ".....25.65..91........5.8...9.57...36........321.......42...7.....2...6.17...8...";
    let techniques: TechniqueSet = "singles,intersections,subsets,uniqueness".parse().unwrap();
    let path = Explainer::new().techniques(techniques).explain(&rare.parse().unwrap()).unwrap();
    let rectangles = path.walk().filter(|(_, step)| step.technique() == Technique::UniqueRectangle);
    scenes.extend(rectangles.map(|(at, step)| (at.clone(), Scene::of(step, &at))));
    for (_, scene) in &scenes {
        let extras = scene.marks.iter().filter(|mark| mark.1 == Part::Fin);
        let digits = BTreeSet::from_iter(extras.map(|mark| mark.0.digit)).len();
        let (corners, guarded) = (scene.pattern_cells(), marked(scene, Part::Fin));
        let (is_side, losers) = (lines(guarded) == 3, marked(scene, Part::Removed));
        let variety = match (losers.is_subset(corners), digits) {
            _ if guarded.len() == 1 => 1,
            (true, _) => [6, 4][usize::from(is_side)],
            (false, 1) => [5, 2][usize::from(is_side)],
            (false, _) => 3,
        };
        assert_eq!(scene.title, format!("Unique rectangle (type {variety})"), "{}", scene.text);
    }
    assert_eq!(titles(&scenes).len(), 6, "{:?}", titles(&scenes));
}

#[test]
fn eureka_shares_a_cells_brackets_and_shows_what_a_set_locks() {
    let notation = |technique| example(technique).1.notation.unwrap();
    assert_eq!(
        notation(Technique::Aic),
        "(3=7)r5c8 - (7)r2c8 = (7-6)r2c3 = (6)r2c7 - (6=3)r9c7 => r6c7<>3"
    );
    assert!(notation(Technique::ForcingChain).starts_with("(8-4)r2c4 = (4)r1c4 - (4=1)r1c9 - "));
    assert_eq!(notation(Technique::AlsXz), "(4=25)r5c47 - (5=348)r3c267 => r3c4<>4");
}
