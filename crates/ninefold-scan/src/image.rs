//! The picture to read.

use crate::ScanError;
use crate::geometry::{Point, median, point};
use crate::plane::{Plane, Pyramid, around};

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 120_000_000;
/// A longer side than this shows no more of a digit, and the picture is shrunk.
const LONGEST_SIDE: usize = 2600;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

pub fn distance(first: Colour, second: Colour) -> f32 {
    (first.iter().zip(second).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() / 3.0).sqrt()
}

/// The median of each channel.
pub fn usual_colour(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel])))
}

/// A picture, ready for [`scan`](crate::scan).
#[derive(Debug)]
pub struct Image {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
    pub(crate) grey: Pyramid,
}

impl Image {
    /// A picture from its rows of red, green, blue and alpha.
    pub fn from_rgba(width: u32, height: u32, pixels: &[u8]) -> Result<Self, ScanError> {
        Self::from_channels::<4>(width, height, pixels)
    }

    /// Refuses a size past the limit, before the pixels are unpacked.
    pub fn check_size(width: u32, height: u32) -> Result<(), ScanError> {
        let is_too_large = u64::from(width) * u64::from(height) > MAX_PIXELS;
        if is_too_large { Err(ScanError::TooLarge { width, height }) } else { Ok(()) }
    }

    /// A pixel is grey or red, green and blue, and then perhaps alpha.
    pub(crate) fn from_channels<const N: usize>(
        width: u32,
        height: u32,
        bytes: &[u8],
    ) -> Result<Self, ScanError> {
        Self::check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if bytes.is_empty() || bytes.len() != width * height * N {
            return Err(ScanError::Damaged("its pixels do not fill its size".to_owned()));
        }
        let step = width.max(height).div_ceil(LONGEST_SIDE);
        if step > width.min(height) {
            return Err(ScanError::NoGrid);
        }
        let mut pixels = Vec::with_capacity(width / step * (height / step));
        for band in bytes.as_chunks::<N>().0.chunks_exact(width * step) {
            let mut sums = vec![[0; 3]; width / step];
            for row in band.chunks_exact(width) {
                for (sum, run) in sums.iter_mut().zip(row.chunks_exact(step)) {
                    for colour in run.iter().map(on_ground) {
                        (0..3).for_each(|channel| sum[channel] += colour[channel]);
                    }
                }
            }
            let share = 1.0 / (step * step) as f32;
            pixels.extend(sums.iter().map(|sum| sum.map(|sum| (sum as f32 * share + 0.5) as u8)));
        }
        let (width, height) = (width / step, height / step);
        let values = pixels.iter().map(|pixel| brightness(pixel.map(f32::from))).collect();
        Ok(Self { width, height, pixels, grey: Pyramid::new(Plane { width, height, values }) })
    }

    /// The corner across from (0, 0).
    pub(crate) fn size(&self) -> Point {
        point(self.width as f32, self.height as f32)
    }

    /// How far outside it a point lies.
    pub(crate) fn beyond(&self, Point { x, y }: Point) -> f32 {
        (-x).max(-y).max(x - self.size().x).max(y - self.size().y).max(0.0)
    }

    pub(crate) fn colour(&self, at: Point) -> Colour {
        let mut mixed = [0.0; 3];
        for (index, share) in around(at, self.width, self.height) {
            (0..3).for_each(|channel| {
                mixed[channel] += share * f32::from(self.pixels[index][channel])
            });
        }
        mixed
    }
}

/// What is transparent becomes a light grey, on which both black and white ink show.
#[inline(always)]
fn on_ground<const N: usize>(pixel: &[u8; N]) -> [u32; 3] {
    let alpha = if N.is_multiple_of(2) { u32::from(pixel[N - 1]) } else { 255 };
    let channels = if N < 3 { [0; 3] } else { [0, 1, 2] };
    channels.map(|channel| (u32::from(pixel[channel]) * alpha + 176 * (255 - alpha)) / 255)
}
