//! The zip archive that a workbook is, and the limits on what it unpacks to.

use std::fmt::Display;
use std::io::{Cursor, Read};

use anyhow::{Error, Result, anyhow, ensure};
use ninefold::internal::{MAX_DEPTH, MAX_DOCUMENT};
use quick_xml::events::Event;
use zip::ZipArchive;

/// About what one of Excel's cell styles takes in memory, apart from its text.
const STYLE_BYTES: usize = 256;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub fn damaged(cause: impl Display) -> Error {
    anyhow!("the workbook is damaged: {cause}")
}

pub fn too_large() -> Error {
    anyhow!("the workbook is larger than the limit of {} MiB once unpacked", MAX_DOCUMENT >> 20)
}

impl<'a> Archive<'a> {
    /// Opens an archive, having checked that all of it keeps to the limits.
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut part, mut room) = (Vec::new(), MAX_DOCUMENT);
        for index in 0..zip.len() {
            // The sizes that an archive declares may be false, so the bytes are counted.
            part.clear();
            let file = zip.by_index(index).map_err(damaged)?;
            file.take(room as u64 + 1).read_to_end(&mut part).map_err(damaged)?;
            room = room.checked_sub(part.len()).ok_or_else(too_large)?;
            check_xml(&part)?;
        }
        Ok(Self(zip))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    /// The text of a part; empty if there is none.
    pub fn text(&mut self, name: &str) -> Result<String> {
        let mut text = String::new();
        if self.has(name) {
            self.0.by_name(name).map_err(damaged)?.read_to_string(&mut text).map_err(damaged)?;
        }
        Ok(text)
    }
}

/// Checks the nesting and the styles. Other damage is left to the part's own reader, since nothing may need the part.
fn check_xml(part: &[u8]) -> Result<()> {
    if !part.strip_prefix(b"\xef\xbb\xbf").unwrap_or(part).trim_ascii_start().starts_with(b"<") {
        return Ok(());
    }
    let mut reader = quick_xml::Reader::from_reader(part);
    reader.config_mut().expand_empty_elements = true;
    let (mut depth, mut styles, mut longest_in_a_style) = (0_usize, 0_usize, 0);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                depth += 1;
                match tag.local_name().as_ref() {
                    "xf" => styles += 1,
                    "name" | "numFmt" => longest_in_a_style = longest_in_a_style.max(tag.len()),
                    _ => {}
                }
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        ensure!(
            depth <= MAX_DEPTH,
            "the workbook is nested deeper than the limit of {MAX_DEPTH} levels"
        );
        // In memory, each style has its own copy of its font's name and its number format.
        ensure!(
            styles.saturating_mul(STYLE_BYTES + longest_in_a_style) <= MAX_DOCUMENT,
            too_large()
        );
    }
}
