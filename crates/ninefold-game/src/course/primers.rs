//! The pages that define terms, each before the first lesson that uses them.

use ninefold::internal::{Lesson, Part, Picture, Scene};
use ninefold::{Candidate, Cell, CellSet, Position, Technique};

use crate::game::SAMPLE_PUZZLE;

/// For each page, a block of its id, its title and its paragraphs.
const PRIMERS: &str = include_str!("primers.txt");

/// A page of the course that teaches terms rather than a technique.
#[derive(Clone, Debug)]
pub struct Primer {
    pub title: &'static str,
    pub paragraphs: Vec<&'static str>,
    /// The position that is drawn.
    pub position: Position,
    pub picture: Picture,
    /// What the picture shows.
    pub caption: String,
}

impl Primer {
    /// The page with this id, if there is one.
    pub fn of(id: &str) -> Option<Self> {
        let (position, scene) = illustration(id)?;
        let mut picture = match scene.marks.is_empty() {
            true => Picture::of_digits(&position),
            false => Picture::of_candidates(&position),
        };
        picture.show(&position, &scene);
        let paragraphs = lines(id).skip(1).collect();
        Some(Self { title: Self::title_of(id), paragraphs, position, picture, caption: scene.text })
    }

    pub(super) fn title_of(id: &str) -> &'static str {
        lines(id).next().unwrap_or_default()
    }
}

fn lines(id: &str) -> impl Iterator<Item = &'static str> {
    PRIMERS.lines().skip_while(move |line| *line != id).skip(1).take_while(|line| !line.is_empty())
}

fn illustration(id: &str) -> Option<(Position, Scene)> {
    let (r4c3, r1c4, r2c4) = (Cell::new(4, 3)?, Cell::new(1, 4)?, Cell::new(2, 4)?);
    let example = |technique| {
        Lesson::of(technique).map(|it| (Scene::of(&it.step, &it.position), it.position))
    };
    let mut position: Position = SAMPLE_PUZZLE.parse().ok()?;
    let houses_of =
        |cell| position.layout().houses_of(cell).iter().map(|it| (it, Part::Cover)).collect();
    let marks_in = |cells: CellSet| {
        let of_cell = |cell| {
            position.candidates(cell).iter().map(move |it| (Candidate::new(cell, it), Part::Base))
        };
        cells.iter().flat_map(of_cell).collect()
    };
    let mut scene = Scene::default();
    match id {
        "rules" => {
            (scene.cells, scene.houses) = (r4c3.into(), houses_of(r4c3));
            scene.text =
                "The cell r4c3, and its three houses: row 4, column 3 and box 4.".to_owned();
        }
        "candidates" => {
            (scene.cells, scene.houses, scene.marks) =
                (r1c4.into(), houses_of(r1c4), marks_in(r1c4.into()));
            scene.text = "r1c4 sees 1, 2 and 3 in its row, and 4, 6, 7 and 9 in its column. Its candidates are 5 and 8.".to_owned();
        }
        "almost-locked" => {
            scene.cells = CellSet::from(r1c4) | r2c4;
            scene.marks = marks_in(scene.cells);
            scene.text = "r1c4 and r2c4 have three digits between them: 1, 5 and 8. Without the 8, they would have to be 5 and 1.".to_owned();
        }
        "links" => {
            (scene, position) = example(Technique::XChain)?;
            scene.links.truncate(2);
            let [strong, weak] = &scene.links[..] else { return None };
            let [first, second, third] =
                [strong.from.first()?, weak.from.first()?, weak.to.first()?];
            scene.text = format!(
                "A strong link: if {a} is not {digit}, then {b} is. Then a weak one: if {b} is {digit}, then {c} is not.",
                a = first.cell,
                b = second.cell,
                c = third.cell,
                digit = first.digit,
            );
            scene.marks.retain(|(mark, _)| [first, second, third].contains(&mark));
            scene.houses.clear();
        }
        "notation" => {
            (scene, position) = example(Technique::XChain)?;
            scene.text = format!("This chain is written {}", scene.notation.take()?);
        }
        "cages" => {
            position = example(Technique::CageCombinations)?.1.puzzle().clone().into();
            scene.text = "A killer. Each cage has its sum at its first cell. Where there is no room for outlines, a letter tells its cells.".to_owned();
        }
        _ => return None,
    }
    Some((position, scene))
}
