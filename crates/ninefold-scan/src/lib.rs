//! Reads a Sudoku from a photo or a screenshot. It serves Ninefold's own front ends, and is no API.
//!
//! `find` proposes places for a grid by its lines. `read` asks a small model what each cell there
//! holds, and lets the rules choose among its guesses.

mod best;
mod blob;
#[cfg(feature = "decode")]
mod decode;
mod find;
mod geometry;
mod image;
mod mesh;
mod plane;
mod read;
mod scan;

use best::read_best;
#[cfg(feature = "decode")]
pub use decode::{is_picture, may_be_picture};
use geometry::{Quad, point};
pub use image::Image;
use image::MAX_PIXELS;
use ninefold::{LayoutError, Rules};
pub use scan::{Content, Doubt, Reading, Scan, Warning};

const SIDES: [usize; 3] = [9, 6, 4];

/// The shorter and the longer side of a box, in a grid with one of the [`SIDES`].
fn box_sides(side: usize) -> [usize; 2] {
    [side.isqrt(), side / side.isqrt()]
}

/// What the user has said of a picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub size: Option<usize>,
    pub rules: Rules,
    /// Roughly where the grid's corners are, in order around it, as shares of the picture's width
    /// and height.
    pub corners: Option<[[f32; 2]; 4]>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum ScanError {
    #[error(
        "no puzzle was found in the picture; it should show a whole 4×4, 6×6 or 9×9 grid \
         with its givens, large and in focus"
    )]
    NoGrid,
    #[error("only 4×4, 6×6 and 9×9 grids are read from pictures")]
    OtherSize,
    #[error("no {0}×{0} puzzle was found in the picture")]
    NoGridOfSize(usize),
    #[error("a jigsaw's regions are not read from pictures")]
    Regions,
    #[error("the picture has {width}×{height} pixels, past the limit of {} million", MAX_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("{0} files are not read; save the picture as PNG, JPEG or WebP")]
    Format(&'static str),
    #[error(transparent)]
    Rules(#[from] LayoutError),
}

/// Reads the most prominent grid in a picture.
pub fn scan(image: &Image, options: &Options) -> Result<Scan, ScanError> {
    if options.rules.contains(Rules::JIGSAW) {
        return Err(ScanError::Regions);
    }
    let sides = match &options.size {
        None => SIDES.as_slice(),
        Some(side) if SIDES.contains(side) => std::slice::from_ref(side),
        Some(_) => return Err(ScanError::OtherSize),
    };
    let sites = match options.corners {
        Some(corners) => find::between(image, sides, outline(image, corners)?),
        None => find::sites(image, sides),
    };
    read_best(image, &sites, options)
}

fn outline(image: &Image, corners: [[f32; 2]; 4]) -> Result<Quad, ScanError> {
    let quad =
        Quad(corners.map(|[x, y]| point(x * image.size().x, y * image.size().y))).clockwise();
    quad.is_convex().then_some(quad).ok_or(ScanError::NoGrid)
}
