//! Boards with words beside them, to leaf through: a page of the course, or a review.

use ninefold::internal::{Lesson, Picture, ProofCursor, Role, Scene, Slide};
use ninefold::{CellSet, Position, Technique};
use ninefold_game::{Moment, Primer};

/// The characters that fit beside the board in the smallest window.
const LEAF_LENGTH: usize = 380;

/// A way through the lines of a long proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofMove {
    Forward,
    Back,
    /// Into the proof of the current line, or out of the one that it is in.
    Toggle,
}

impl ProofMove {
    pub fn make(self, cursor: &mut ProofCursor, Scene { lines, .. }: &Scene) {
        match (self, cursor.current().and_then(|line| cursor.is_open(lines, line))) {
            (Self::Forward, _) => cursor.forward(lines),
            (Self::Back, _) => cursor.back(lines),
            (Self::Toggle, Some(false)) => {
                cursor.unfold(lines);
                cursor.forward(lines);
            }
            (Self::Toggle, _) => cursor.fold(lines),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Slideshow {
    pub name: String,
    leaves: Vec<Leaf>,
    place: usize,
    pub proof: ProofCursor,
    /// The id of the course's page that it is.
    pub page: Option<&'static str>,
    /// What comes after its last leaf.
    pub sequel: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Leaf {
    pub title: String,
    pub text: String,
    pub figure: Figure,
}

#[derive(Clone, Debug)]
pub enum Figure {
    Still(Picture),
    /// Its words follow the leaf's own.
    Step(Box<Slide>),
}

impl Slideshow {
    /// A primer or a lesson. A lesson's example takes a search.
    pub fn of_page(id: &'static str) -> Option<Self> {
        let (name, leaves) = match id.parse() {
            Ok(technique) => ("Lesson", lesson(technique)?),
            Err(_) => ("Course", primer(Primer::of(id)?)),
        };
        let name = format!("{name}: {}", leaves.first()?.title);
        Some(Self { page: Some(id), ..Self::new(name, leaves, 0)? })
    }

    /// Some moments of a game, open at the one with this place among them.
    pub fn of_moments(moments: &[&Moment], place: usize) -> Option<Self> {
        let leaves = |moment: &&Moment| {
            let leaf = |(index, slide): (usize, &Slide)| Leaf {
                title: format!("Move {} · {}", moment.number, moment.title),
                text: if index == 0 { moment.text.clone() } else { String::new() },
                figure: Figure::Step(Box::new(slide.clone())),
            };
            Vec::from_iter(moment.slides.iter().enumerate().map(leaf))
        };
        let first = moments.iter().take(place).map(|moment| moment.slides.len()).sum();
        Self::new("Review".to_owned(), moments.iter().flat_map(leaves).collect(), first)
    }

    fn new(name: String, leaves: Vec<Leaf>, place: usize) -> Option<Self> {
        let proof = ProofCursor::default();
        (place < leaves.len()).then_some(Self {
            name,
            leaves,
            place,
            proof,
            page: None,
            sequel: None,
        })
    }

    pub fn leaf(&self) -> &Leaf {
        &self.leaves[self.place]
    }

    /// The leaf's number from 1, and how many there are.
    pub fn numbering(&self) -> (usize, usize) {
        (self.place + 1, self.leaves.len())
    }

    pub fn is_at_end(&self) -> bool {
        self.place + 1 == self.leaves.len()
    }

    /// It stops at either end.
    pub fn turn(&mut self, by: isize) {
        self.place = self.place.saturating_add_signed(by).min(self.leaves.len() - 1);
        self.proof = ProofCursor::default();
    }

    /// The step on show, if it is one of reasoning.
    pub fn step(&self) -> Option<&Scene> {
        match &self.leaf().figure {
            Figure::Step(slide) if slide.scene.technique.is_some() => Some(&slide.scene),
            _ => None,
        }
    }

    pub fn follow(&mut self, way: ProofMove) {
        if let Figure::Step(slide) = &self.leaves[self.place].figure {
            way.make(&mut self.proof, &slide.scene);
        }
    }

    pub fn picture(&self) -> Option<Picture> {
        match &self.leaf().figure {
            Figure::Still(picture) => Some(picture.clone()),
            Figure::Step(slide) => {
                Some(drawn(&slide.position.position().ok()?, &slide.scene, &self.proof))
            }
        }
    }
}

/// A step, or the line of its proof that the reader is at.
pub fn drawn(position: &Position, scene: &Scene, proof: &ProofCursor) -> Picture {
    let mut picture = match scene.needs_candidates() {
        true => Picture::of_candidates(position),
        false => Picture::of_digits(position),
    };
    picture.show(position, &proof.scene(scene, position.layout()));
    picture
}

fn primer(Primer { title, paragraphs, mut picture, caption, .. }: Primer) -> Vec<Leaf> {
    // A cell would be lost among its houses, which have the same tint here.
    let tiles = picture.tiles();
    let named = tiles.cells().iter().filter(|&it| tiles[it].grounds.contains(&Role::Pattern));
    picture.frame(Role::Selected, named.collect::<CellSet>().single().into_iter().collect());
    let leaf = |title: &str, text: &str| Leaf {
        title: title.to_owned(),
        text: text.to_owned(),
        figure: Figure::Still(picture.clone()),
    };
    let told = paragraphs.into_iter().map(|paragraph| leaf(title, paragraph));
    told.chain([leaf("On this board", &caption)]).collect()
}

fn lesson(technique: Technique) -> Option<Vec<Leaf>> {
    let Lesson { text, position, step } = Lesson::of(technique)?;
    let picture = drawn(&position, &Scene::of(&step, &position), &ProofCursor::default());
    let leaf = |text: String| Leaf {
        title: technique.name().to_owned(),
        text: text.trim_end().to_owned(),
        figure: Figure::Still(picture.clone()),
    };
    let figure = Figure::Step(Box::new(Slide::from((position, &step))));
    let example = Leaf { title: "On this board".to_owned(), text: String::new(), figure };
    Some(in_parts(text).into_iter().map(leaf).chain([example]).collect())
}

/// Whole sentences, as many to a part as fit a leaf.
fn in_parts(paragraph: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for sentence in paragraph.split_inclusive(". ") {
        match parts.last_mut().filter(|part| part.len() + sentence.len() <= LEAF_LENGTH) {
            Some(part) => *part += sentence,
            None => parts.push(sentence.to_owned()),
        }
    }
    parts
}
