//! Reads a Sudoku from a photo or a screenshot. It serves Ninefold's own front ends, and is no API.
//!
//! `find` proposes places for a grid by its lines. `read` asks a small model what each cell there
//! holds, and lets the rules choose among its guesses.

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

#[cfg(feature = "decode")]
pub use decode::{is_picture, may_be_picture};
use find::Candidate;
use geometry::{Quad, point};
pub use image::{Image, MAX_PIXELS};
use ninefold::{LayoutError, Rules};
use read::read;
pub use scan::{Content, Doubt, Reading, Scan, Warning};

const SIDES: [usize; 3] = [9, 6, 4];
/// How many places are read before the best so far is taken.
const MOST_ATTEMPTS: usize = 6;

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
    #[error("no grid was found in the picture; it should show a whole 9×9, 6×6 or 4×4, in focus")]
    NoGrid,
    #[error("only 4×4, 6×6 and 9×9 grids are read from pictures")]
    OtherSize,
    #[error("the picture has {width}×{height} pixels, past the limit of {} million", MAX_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("{0} pictures are not read; save it as PNG, JPEG or WebP")]
    Format(&'static str),
    #[error(transparent)]
    Rules(#[from] LayoutError),
}

/// Reads the most prominent grid in a picture.
pub fn scan(image: &Image, options: &Options) -> Result<Scan, ScanError> {
    let sides = match &options.size {
        None => SIDES.as_slice(),
        Some(side) if SIDES.contains(side) => std::slice::from_ref(side),
        Some(_) => return Err(ScanError::OtherSize),
    };
    let candidates = match options.corners {
        Some(corners) => find::between(image, sides, outline(image, corners)?),
        None => find::candidates(image, sides),
    };
    let (chosen, mut scan) = read_best(image, &candidates, options.rules)?;
    let is_rival = |other: &Candidate| {
        let is_like =
            other.mesh.cols == scan.size && other.mesh.pitch() > 0.8 * chosen.mesh.pitch();
        is_like && other.fit.score > 0.9 * chosen.fit.score && !other.overlaps(chosen)
    };
    if candidates.iter().any(is_rival) {
        scan.warnings.push(Warning::OtherGrids);
    }
    Ok(scan)
}

/// The first candidate that reads as a Sudoku, or one in about its place that reads as a sound one.
fn read_best<'a>(
    image: &Image,
    candidates: &'a [Candidate],
    rules: Rules,
) -> Result<(&'a Candidate, Scan), ScanError> {
    let (mut best, mut attempts) = (None::<(&Candidate, Scan)>, 0);
    for candidate in candidates {
        // A faulty puzzle must not give way to its neighbour, nor to a corner of its own.
        let may_replace = |(best, _): &(&Candidate, Scan)| {
            let least = if candidate.mesh.cols < best.mesh.cols { 1.5 } else { 0.7 };
            best.overlaps(candidate) && candidate.fit.score > least * best.fit.score
        };
        if attempts == MOST_ATTEMPTS || !best.as_ref().is_none_or(may_replace) {
            continue;
        }
        attempts += 1;
        let Some(scan) = read(image, &candidate.mesh, rules)? else { continue };
        // The rules can be bent to make a part of a larger grid sound.
        let is_whole = !candidate.fit.is_part || scan.size == 9 && scan.remarks().next().is_none();
        if is_whole && !scan.warnings.contains(&Warning::Unsound) {
            return Ok((candidate, scan));
        } else if is_whole && best.is_none() {
            best = Some((candidate, scan));
        }
    }
    let is_larger = candidates.first().is_some_and(|first| first.fit.is_part);
    best.ok_or(if is_larger { ScanError::OtherSize } else { ScanError::NoGrid })
}

fn outline(image: &Image, corners: [[f32; 2]; 4]) -> Result<Quad, ScanError> {
    let mut quad = Quad(corners.map(|[x, y]| point(x * image.size().x, y * image.size().y)));
    if quad.area() < 0.0 {
        quad.0.swap(1, 3);
    }
    quad.is_convex().then_some(quad).ok_or(ScanError::NoGrid)
}
