//! Photos and screenshots.

use ninefold::internal::MAX_DOCUMENT;
use ninefold::{Reader, Record};
use ninefold_scan::{Image, Options, scan};

use super::VariantFlags;

/// The puzzle in a picture, and what is doubtful about it.
pub fn read(bytes: &[u8], flags: VariantFlags) -> anyhow::Result<(Record, Vec<String>)> {
    let limit = MAX_DOCUMENT >> 20;
    anyhow::ensure!(
        bytes.len() <= MAX_DOCUMENT,
        "the picture is larger than the limit of {limit} MiB"
    );
    let options =
        Options { size: flags.size, rules: flags.rules.unwrap_or_default(), corners: None };
    let scan = scan(&Image::decode(bytes)?, &options)?;
    let record =
        Reader::new(scan.to_json().as_bytes()).next().ok_or(ninefold::ReadError::NoPuzzle)??;
    Ok((record, scan.remarks().collect()))
}
