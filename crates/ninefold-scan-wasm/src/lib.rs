//! The picture reader for the browser game, with its TypeScript declarations.
//!
//! It is a download of its own, and runs in a worker. Whatever fails throws an `Error` whose
//! message is a clause.

mod transcript;

use ninefold_scan::{Image, Options, Scan, ScanError, scan};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::transcript::Transcript;

/// Refuses a picture by the start of its file, since decoding a huge one may take all the memory.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(start: &[u8]) -> Result<(), JsError> {
    let size = imagesize::blob_size(start)
        .map_err(|_| ScanError::Damaged("it does not state its size".to_owned()))?;
    Ok(Image::check_size(size.width as u32, size.height as u32)?)
}

/// What the user has said of the grid.
#[derive(Debug, Deserialize, Tsify)]
pub struct Guidance {
    #[tsify(optional)]
    size: Option<usize>,
    /// Clockwise, as shares of the picture's width and height.
    #[tsify(optional)]
    corners: Option<[[f32; 2]; 4]>,
}

/// A grid that has been found in a picture.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Grid {
    image: Image,
    scan: Scan,
}

#[wasm_bindgen]
impl Grid {
    /// Finds and reads it. `pixels` are RGBA.
    pub fn find(
        width: u32,
        height: u32,
        pixels: Clamped<Vec<u8>>,
        guidance: Ts<Guidance>,
    ) -> Result<Self, JsError> {
        let Guidance { size, corners } = guidance.to_rust()?;
        let image = Image::from_rgba(width, height, &pixels)?;
        let scan = scan(&image, &Options { size, corners, ..Options::default() })?;
        Ok(Self { image, scan })
    }

    pub fn transcript(&self) -> Result<Ts<Transcript>, JsError> {
        Ok(Transcript::of(&self.scan).into_ts()?)
    }

    /// The grid alone and upright, as a square of RGBA pixels.
    pub fn straightened(&self, side: usize) -> Clamped<Vec<u8>> {
        Clamped(self.scan.straightened(&self.image, side))
    }
}
