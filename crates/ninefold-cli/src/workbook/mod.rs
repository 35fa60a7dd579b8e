//! Workbooks: `.xlsx` and `.ods` in, `.xlsx` out.

mod address;
mod archive;
mod read;
mod write;

pub use read::{Selection, is_workbook, may_be_workbook, read};
pub use write::{PlayBook, WalkThrough, require_showable};

/// The defined name that marks a puzzle's cells.
const PUZZLE_NAME: &str = "Puzzle";
/// The defined name that marks its title.
const TITLE_NAME: &str = "Title";
