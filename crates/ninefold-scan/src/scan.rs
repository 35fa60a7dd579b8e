//! What was read from a picture, and how to say it.

use std::fmt;

use ninefold::internal::list;
use ninefold::{Candidate, Cell, Digit, DigitSet, Rules};

use crate::Image;
use crate::geometry::{Point, point};
use crate::mesh::Mesh;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Given(Digit),
    /// A digit of the player's, right or wrong.
    Entered(Digit),
    Notes(DigitSet),
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "empty"),
            Self::Given(digit) => write!(f, "a given {digit}"),
            Self::Entered(digit) => write!(f, "the player's {digit}"),
            Self::Notes(notes) => write!(f, "the notes {}", list(notes.iter(), "and")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unclear,
    /// The rules overruled what was seen.
    Corrected {
        seen: Content,
    },
}

/// One cell, as it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub content: Content,
    pub doubt: Option<Doubt>,
}

impl Reading {
    /// What to say after the name of a doubtful cell.
    pub fn remark(&self) -> Option<String> {
        let content = self.content;
        Some(match self.doubt? {
            Doubt::Unclear => format!("is unclear, and was read as {content}"),
            Doubt::Corrected { seen } => {
                format!("was seen as {seen}, and corrected by the rules to {content}")
            }
        })
    }
}

/// What the user should know of a reading as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Hidden,
    Marks,
    Regions,
    Unsound,
    PartialNotes,
    OtherGrids,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hidden => "part of the grid seems to be cut off or covered",
            Self::Marks => "the picture seems to show cages, lines or dots, which were not read",
            Self::Regions => "the picture seems to show a jigsaw, whose regions were not read",
            Self::Unsound => {
                "the givens as read do not have exactly one solution; check them against the picture"
            }
            Self::PartialNotes => "the notes do not list all candidates, and were left out",
            Self::OtherGrids => {
                "the picture has several grids, and only the most prominent was read"
            }
        })
    }
}

/// A grid, as it was read.
#[derive(Clone, Debug)]
pub struct Scan {
    pub size: usize,
    pub rules: Rules,
    /// In reading order.
    pub cells: Vec<Reading>,
    pub warnings: Vec<Warning>,
    pub(crate) mesh: Mesh,
    /// The size of the picture that the mesh lies in.
    pub(crate) picture: Point,
}

impl Scan {
    /// Clockwise from the grid's top left, as shares of the picture's width and height.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh
            .outline()
            .clockwise()
            .0
            .map(|corner| [corner.x / self.picture.x, corner.y / self.picture.y])
    }

    /// The grid upright and square, as rows of red, green, blue and alpha.
    pub fn straightened(&self, image: &Image, side: usize) -> Vec<u8> {
        let step = self.size as f32 / side as f32;
        let pixels = (0..side * side).flat_map(|index| {
            let corner = point((index % side) as f32, (index / side) as f32);
            let [first, second] = [0.25, 0.75]
                .map(|part| image.colour(self.mesh.locate((corner + point(part, part)) * step)));
            let level = |channel: usize| first[channel].midpoint(second[channel]) as u8;
            [level(0), level(1), level(2), 255]
        });
        pixels.collect()
    }

    fn readings(&self) -> impl Iterator<Item = (Cell, &Reading)> {
        let cells =
            (0..).map_while(|index| Cell::new(index / self.size + 1, index % self.size + 1));
        cells.zip(&self.cells)
    }

    /// The warnings, and then each doubtful cell.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let cells =
            self.readings().filter_map(|(cell, read)| Some(format!("{cell} {}", read.remark()?)));
        self.warnings.iter().map(Warning::to_string).chain(cells)
    }

    /// The position, in the library's JSON format.
    pub fn to_json(&self) -> String {
        let (mut puzzle, mut entered, mut removed) = (String::new(), Vec::new(), Vec::new());
        for (cell, reading) in self.readings() {
            match reading.content {
                Content::Given(digit) => puzzle += &digit.to_string(),
                _ => puzzle.push('.'),
            }
            match reading.content {
                Content::Entered(digit) => entered.push(Candidate::new(cell, digit)),
                Content::Notes(notes) => {
                    let others =
                        (1..=self.size).filter_map(Digit::new).filter(|&d| !notes.contains(d));
                    removed.extend(others.map(|digit| Candidate::new(cell, digit)));
                }
                Content::Empty | Content::Given(_) => {}
            }
        }
        if self.rules != Rules::CLASSIC {
            puzzle += &format!(" rules={}", self.rules);
        }
        serde_json::json!({ "puzzle": puzzle, "entered": entered, "removed": removed }).to_string()
    }
}
