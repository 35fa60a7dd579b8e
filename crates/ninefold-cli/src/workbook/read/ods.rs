//! OpenDocument's format. calamine is not used here: it gives no borders for it, and it lays out
//! every repeated cell in memory.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::sheet::{Book, Content, Look, Room, Sheet, Value};
use crate::workbook::address::{Address, COLUMNS, ROWS, Reference};
use crate::workbook::archive::{Archive, damaged};

/// How many styles are followed from a cell's own, so that a circle of them ends.
const GENERATIONS: usize = 16;
/// Formatting may run to the sheet's end. This much of either end of a run can bear on a grid.
const NEAR: u32 = 12;

pub fn read(archive: &mut Archive<'_>) -> Result<Book> {
    let mut document = Document::default();
    document.read(&archive.text("styles.xml")?)?;
    document.read(&archive.text("content.xml")?)?;
    Ok(document.book)
}

/// A cell style. What it does not say, its parent does.
#[derive(Default)]
struct Style {
    parent: String,
    is_unlocked: Option<bool>,
    /// Top, bottom, left and right.
    borders: [Option<bool>; 4],
}

impl Style {
    fn set(&mut self, properties: &Attributes) {
        let has = |side| Some(properties.get(side).or(properties.get("border"))? != "none");
        self.borders = ["border-top", "border-bottom", "border-left", "border-right"].map(has);
        self.is_unlocked =
            properties.get("cell-protect").map(|how| matches!(how, "none" | "formula-hidden"));
    }
}

#[derive(Default)]
struct Document {
    book: Book,
    room: Room,
    styles: HashMap<String, Style>,
    hiding_styles: HashSet<String>,
    /// The name of the style that is being defined.
    style: String,
    /// The open sheet's runs of columns: where each ends, and the look of its unstyled cells.
    columns: Vec<(u32, Look)>,
    /// Where the next cell goes.
    next: (u32, u32),
    /// The open row's cells, and how often the row is repeated.
    row: (Vec<(u32, Content)>, u32),
}

impl Document {
    fn read(&mut self, xml: &str) -> Result<()> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        let mut depth = 0_usize;
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(tag) => match tag.local_name().as_ref() {
                    "table-cell" | "covered-table-cell" => {
                        let text = cell_text(&mut reader)?;
                        self.add_cells(&Attributes::of(&tag)?, &text)?;
                    }
                    name => {
                        depth += 1;
                        self.open(name, &Attributes::of(&tag)?);
                    }
                },
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    if tag.local_name().as_ref() == "table-row" {
                        self.close_row()?;
                    }
                }
                Event::Eof if depth == 0 => return Ok(()),
                Event::Eof => return Err(damaged("it ends too soon")),
                _ => {}
            }
        }
    }

    fn open(&mut self, name: &str, attributes: &Attributes) {
        let text = |name| attributes.get(name).unwrap_or_default();
        match name {
            "style" | "default-style" => {
                self.style = text("name").to_owned();
                if text("family") == "table-cell" {
                    let parent = text("parent-style-name").to_owned();
                    self.styles.insert(self.style.clone(), Style { parent, ..Style::default() });
                }
            }
            "table-cell-properties" => {
                self.styles.entry(self.style.clone()).or_default().set(attributes);
            }
            "table-properties" if text("display") == "false" => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table" => {
                let is_hidden = self.hiding_styles.contains(text("style-name"));
                self.book.sheets.push(Sheet::new(text("name").to_owned(), is_hidden));
                (self.columns, self.next) = Default::default();
            }
            "table-column" => {
                let start = self.columns.last().map_or(0, |(end, _)| *end);
                let end = start.saturating_add(attributes.count("number-columns-repeated"));
                self.columns.push((end, self.look(text("default-cell-style-name"))));
            }
            "table-row" => {
                self.row = (Vec::new(), attributes.count("number-rows-repeated"));
                self.next.1 = 0;
            }
            "named-range" => {
                let reference = Reference::from_open_document(text("cell-range-address"));
                self.book.names.extend(reference.map(|to| (text("name").to_owned(), to)));
            }
            _ => {}
        }
    }

    fn look(&self, style: &str) -> Look {
        let line = || {
            let parent = |child: &&Style| self.styles.get(&child.parent);
            std::iter::successors(self.styles.get(style), parent).take(GENERATIONS)
        };
        let [top, bottom, left, right] =
            [0, 1, 2, 3].map(|side| line().find_map(|style| style.borders[side]) == Some(true));
        let is_unlocked = line().find_map(|style| style.is_unlocked) == Some(true);
        Look {
            is_formatted: !matches!(style, "" | "Default"),
            is_unlocked,
            top,
            bottom,
            left,
            right,
        }
    }

    fn add_cells(&mut self, attributes: &Attributes, text: &str) -> Result<()> {
        let (value, count) = (value(attributes, text), attributes.count("number-columns-repeated"));
        for col in kept(self.next.1, count, COLUMNS, value == Value::Empty) {
            let column = self.columns.get(self.columns.partition_point(|(end, _)| *end <= col));
            let own = attributes.get("style-name").map(|style| self.look(style));
            let look = own.or(column.map(|(_, look)| *look)).unwrap_or_default();
            if value != Value::Empty || look != Look::default() {
                self.room.take(&value)?;
                self.row.0.push((col, Content { value: value.clone(), look }));
            }
        }
        self.next.1 = self.next.1.saturating_add(count);
        Ok(())
    }

    fn close_row(&mut self) -> Result<()> {
        let ((cells, count), start) = (std::mem::take(&mut self.row), self.next.0);
        self.next.0 = start.saturating_add(count);
        let Some(sheet) = self.book.sheets.last_mut() else { return Ok(()) };
        let is_empty = cells.iter().all(|(_, content)| content.value == Value::Empty);
        for row in kept(start, count, ROWS, is_empty) {
            for (col, content) in &cells {
                sheet.set(Address::new(row, *col), content.clone(), &mut self.room)?;
            }
        }
        Ok(())
    }
}

/// The places of a run that are worth keeping.
fn kept(start: u32, count: u32, limit: u32, is_empty: bool) -> impl Iterator<Item = u32> {
    let end = start.saturating_add(count).min(limit);
    let head_end = if is_empty { end.min(start.saturating_add(NEAR)) } else { end };
    (start..head_end).chain(head_end.max(end.saturating_sub(NEAR))..end)
}

fn value(attributes: &Attributes, text: &str) -> Value {
    // LibreOffice marks an error in a second attribute of the same name, which comes later.
    match attributes.get("value-type") {
        Some("error") => Value::Error(text.to_owned()),
        Some("date") => Value::Other("a date"),
        Some("time") => Value::Other("a time"),
        Some("boolean") if attributes.get("boolean-value") == Some("true") => Value::Other("TRUE"),
        Some("boolean") => Value::Other("FALSE"),
        _ => match attributes.get("value").and_then(|number| number.parse().ok()) {
            Some(number) => Value::from_number(number),
            None if text.is_empty() => {
                Value::from_text(attributes.get("string-value").unwrap_or_default())
            }
            None => Value::from_text(text),
        },
    }
}

/// Reads to the end of a cell, and gives its paragraphs without any comment or drawing.
fn cell_text(reader: &mut Reader<&[u8]>) -> Result<String> {
    let (mut text, mut depth) = (String::new(), 0_usize);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if depth == 0 && tag.local_name().as_ref() != "p" => {
                reader.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                if matches!(tag.local_name().as_ref(), "p" | "s" | "tab" | "line-break") {
                    text.extend((!text.is_empty()).then_some(' '));
                }
            }
            Event::Text(piece) if depth > 0 => text += &piece.xml10_content(),
            Event::CData(piece) => text += &piece.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", &*name)).map_err(damaged)?;
            }
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Eof => return Err(damaged("it ends inside a cell")),
            _ => {}
        }
    }
}

/// An element's attributes by their local names.
struct Attributes(Vec<(String, String)>);

impl Attributes {
    fn of(tag: &BytesStart<'_>) -> Result<Self> {
        let mut all = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
            all.push((attribute.key.local_name().as_ref().to_owned(), value.into_owned()));
        }
        Ok(Self(all))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    fn count(&self, name: &str) -> u32 {
        self.get(name).map_or(1, |count| count.parse().unwrap_or(u32::MAX))
    }
}
