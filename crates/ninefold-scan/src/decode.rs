//! PNG, JPEG and WebP files. Each one's size is checked before its pixels are unpacked.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::{Image, ScanError};

type Decoder = fn(&[u8]) -> Result<Image, ScanError>;

/// How a kind of file starts, with `?` for any byte.
const FORMATS: [(&[u8], Decoder); 9] = [
    (b"\x89PNG", png),
    (b"\xff\xd8\xff", jpeg),
    (b"RIFF????WEBP", webp),
    (b"\0???ftyphei", |_| Err(ScanError::Format("HEIC"))),
    (b"\0???ftypavif", |_| Err(ScanError::Format("AVIF"))),
    (b"GIF8?a", |_| Err(ScanError::Format("GIF"))),
    (b"BM????\0\0\0\0", |_| Err(ScanError::Format("BMP"))),
    (b"%PDF-", |_| Err(ScanError::Format("PDF"))),
    (b"II*\0", |_| Err(ScanError::Format("TIFF"))),
];

fn agrees(start: &[u8], signature: &[u8]) -> bool {
    start.iter().zip(signature).all(|(&byte, &wanted)| wanted == b'?' || byte == wanted)
}

fn decoder(bytes: &[u8]) -> Option<Decoder> {
    let is_met = |signature: &[u8]| bytes.len() >= signature.len() && agrees(bytes, signature);
    FORMATS.iter().find(|(signature, _)| is_met(signature)).map(|&(_, decoder)| decoder)
}

/// Whether a file that starts with these bytes is a picture.
pub fn is_picture(start: &[u8]) -> bool {
    decoder(start).is_some()
}

/// Whether more bytes are needed to tell that.
pub fn may_be_picture(start: &[u8]) -> bool {
    FORMATS.iter().any(|(signature, _)| start.len() < signature.len() && agrees(start, signature))
}

impl Image {
    /// The picture in a PNG, JPEG or WebP file.
    pub fn decode(bytes: &[u8]) -> Result<Self, ScanError> {
        decoder(bytes).ok_or_else(|| damaged("it is no PNG, JPEG or WebP"))?(bytes)
    }
}

fn damaged(cause: impl Display) -> ScanError {
    ScanError::Damaged(cause.to_string().trim().trim_matches('"').trim_end_matches('.').to_owned())
}

fn unpacked(width: u32, height: u32, pixels: &[u8]) -> Result<Image, ScanError> {
    match pixels.len().checked_div(width as usize * height as usize) {
        Some(1) => Image::from_channels::<1>(width, height, pixels),
        Some(2) => Image::from_channels::<2>(width, height, pixels),
        Some(3) => Image::from_channels::<3>(width, height, pixels),
        _ => Image::from_rgba(width, height, pixels),
    }
}

fn png(bytes: &[u8]) -> Result<Image, ScanError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    Image::check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut pixels).map_err(damaged)?;
    unpacked(width, height, &pixels)
}

fn jpeg(bytes: &[u8]) -> Result<Image, ScanError> {
    let any = usize::MAX;
    let options = DecoderOptions::default().set_max_width(any).set_max_height(any);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    // A file that is cut short is then an error, while a harmless flaw is still none.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().unwrap_or_default();
    let (width, height) = (info.width.into(), info.height.into());
    Image::check_size(width, height)?;
    unpacked(width, height, &decoder.decode().map_err(damaged)?)
}

fn webp(bytes: &[u8]) -> Result<Image, ScanError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Image::check_size(width, height)?;
    let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut pixels).map_err(damaged)?;
    unpacked(width, height, &pixels)
}
