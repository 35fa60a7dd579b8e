//! Puzzles as text, in and out. `parser` recognises the form; each notation has its own file.

mod block;
mod characters;
mod content;
mod csv;
mod details;
mod draft;
mod drawings;
mod entry;
mod fields;
mod fpuzzles;
mod grid;
mod heading;
mod hodoku;
mod json;
mod killer;
mod large;
mod line;
mod lines;
mod link;
mod literal;
mod objects;
mod opensudoku;
mod parser;
mod pattern;
mod placed;
mod reader;
mod record;
mod row;
mod sdk;
mod sides;
mod signs;
mod simple_sudoku;
mod snapshot;
mod spreadsheet;
mod sudokupad;
mod table;
mod timestamp;
mod wrapped;
mod writer;

pub use details::Details;
pub use entry::Entry as SheetCell;
pub(crate) use fields::is_set;
pub(crate) use fpuzzles::is_note;
pub use line::are_digits_and_dots;
pub use lines::is_hodoku_save;
pub use link::{link_query, read_query, titled_link_query};
pub use objects::{Object, Objects};
pub use parser::Parser;
pub use pattern::read_pattern;
pub use reader::{Reader, only_record};
pub use record::{ReadError, ReadOptions, Record};
pub use signs::{ParseSymbolsError, Symbols};
pub use snapshot::Snapshot;
pub use spreadsheet::SheetReader;
pub use writer::{Format, ParseFormatError, WriteError, Writer};

/// The longest line that is read.
const MAX_LINE: usize = 1 << 20;
/// The largest JSON, XML or workbook document that is read, once unpacked.
pub const MAX_DOCUMENT: usize = 64 << 20;
/// The deepest nesting in a document that is read.
pub const MAX_DEPTH: usize = 64;
