use std::fmt;
use std::str::FromStr;

use super::link::LONGEST_DATA;
use super::{
    Details, MAX_DOCUMENT, csv, fpuzzles, grid, hodoku, json, line, opensudoku, sdk, simple_sudoku,
};
use crate::grid::Position;

/// A text format that puzzles can be written in. It parses from and displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One puzzle a line.
    Line,
    /// A ruled grid of the givens.
    Grid,
    /// A ruled grid of pencil marks.
    Marks,
    /// One line with a character for each candidate.
    Sukaku,
    /// SudoCue's and SadMan's `.sdk`.
    Sdk,
    /// SudoCue's `.sdm`: one puzzle a line, with zeros.
    Sdm,
    /// Simple Sudoku's `.ss`.
    SimpleSudoku,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// HoDoKu's library line.
    Hodoku,
    /// A table with the columns `puzzle` and `title`.
    Csv,
    /// One JSON object a line.
    Json,
    /// The JSON of f-puzzles, one object a line.
    FPuzzles,
    /// A link that opens the puzzle in f-puzzles.
    FPuzzlesLink,
    /// A link that opens the puzzle in SudokuPad.
    SudokuPadLink,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Marks,
        Self::Sukaku,
        Self::Sdk,
        Self::Sdm,
        Self::SimpleSudoku,
        Self::OpenSudoku,
        Self::Hodoku,
        Self::Csv,
        Self::Json,
        Self::FPuzzles,
        Self::FPuzzlesLink,
        Self::SudokuPadLink,
    ];

    /// The name that `convert --to` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Marks => "marks",
            Self::Sukaku => "sukaku",
            Self::Sdk => "sdk",
            Self::Sdm => "sdm",
            Self::SimpleSudoku => "ss",
            Self::OpenSudoku => "opensudoku",
            Self::Hodoku => "hodoku",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::FPuzzles => "fpuzzles",
            Self::FPuzzlesLink => "fpuzzles-link",
            Self::SudokuPadLink => "sudokupad-link",
        }
    }

    const fn holds_variants(self) -> bool {
        !matches!(
            self,
            Self::Sdk | Self::Sdm | Self::SimpleSudoku | Self::OpenSudoku | Self::Hodoku
        )
    }

    /// SudokuPad ignores the `givenPencilMarks` of f-puzzles.
    const fn holds_marks(self) -> bool {
        self.holds_variants() && !matches!(self, Self::Line | Self::Grid | Self::SudokuPadLink)
    }
}

/// A name that is no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such format")]
#[non_exhaustive]
pub struct ParseFormatError;

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, ParseFormatError> {
        Self::ALL.iter().copied().find(|format| format.name() == name).ok_or(ParseFormatError)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a puzzle cannot be written so that it reads back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format is for classic 9×9 puzzles only.
    #[error(
        "{0} holds only classic 9×9 puzzles, so this one's size or rules would be lost; use line, json or fpuzzles"
    )]
    Rules(Format),
    /// The puzzle is stated in pencil marks, and the format holds only digits.
    #[error("{0} cannot hold the pencil marks that state this puzzle; use marks, sukaku or json")]
    Marks(Format),
    /// The document would be too large to read back.
    #[error("the {0} document would pass the limit of {limit} MiB; use line or json", limit = MAX_DOCUMENT >> 20)]
    TooLarge(Format),
    /// The link would be too long to read back.
    #[error("the {0} would pass the limit of {limit} KiB; use fpuzzles or json", limit = LONGEST_DATA >> 10)]
    TooLong(Format),
}

/// Writes puzzles as text, one after another, so that they read back.
///
/// ```
/// use ninefold::{Format, Position, Writer};
///
/// let position: Position = "4....1....4.3..1".parse()?;
/// let mut writer = Writer::new(Format::Csv);
/// let text = writer.write(&position, Some("Monday"))? + &writer.finish();
/// assert_eq!(text, "puzzle,title\n4....1....4.3..1,Monday\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    blank: char,
    /// The bytes returned so far.
    written: usize,
}

impl Writer {
    /// A writer at the start of a document.
    pub fn new(format: Format) -> Self {
        Self { format, blank: '.', written: 0 }
    }

    /// Writes blanks as `0` where the format leaves the choice.
    #[must_use]
    pub fn zeros(self) -> Self {
        Self { blank: '0', ..self }
    }

    /// The text to append for one puzzle, with its progress and title if the format holds them.
    ///
    /// # Errors
    /// The format cannot hold this puzzle.
    pub fn write(
        &mut self,
        position: &Position,
        title: Option<&str>,
    ) -> Result<String, WriteError> {
        self.write_with(
            position,
            &Details { title: title.map(str::to_owned), ..Details::default() },
        )
    }

    /// As [`Writer::write`], with as many of the details as the format holds.
    ///
    /// # Errors
    /// The format cannot hold this puzzle.
    pub fn write_with(
        &mut self,
        position: &Position,
        details: &Details,
    ) -> Result<String, WriteError> {
        let (format, puzzle) = (self.format, position.puzzle());
        if !format.holds_variants() && !puzzle.layout().is_classic() {
            return Err(WriteError::Rules(format));
        }
        if !format.holds_marks() && puzzle.has_marks() {
            return Err(WriteError::Marks(format));
        }
        let details = details.tidied();
        let title = details.title.as_deref().unwrap_or_default();
        let comment = if title.is_empty() { String::new() } else { format!("# {title}\n") };
        let ruled = |cells| line::with_rules(cells, puzzle.layout());
        let text = match format {
            Format::Line => ruled(line::cells(puzzle, self.blank)) + "\n",
            Format::Grid => comment + &grid::write_givens(position, self.blank),
            Format::Marks => comment + &grid::write_marks(position),
            Format::Sukaku => ruled(line::sukaku(position)) + "\n",
            Format::Sdk => sdk::write(position, title),
            Format::Sdm => line::cells(puzzle, '0') + "\n",
            Format::SimpleSudoku => simple_sudoku::write(position),
            Format::OpenSudoku => opensudoku::write(puzzle, title),
            Format::Hodoku => hodoku::write(position),
            Format::Csv if puzzle.has_marks() => csv::write(&puzzle.to_string(), title),
            Format::Csv => csv::write(&ruled(line::cells(puzzle, self.blank)), title),
            Format::Json => json::write(position, &details),
            Format::FPuzzles => fpuzzles::write(position, &details) + "\n",
            Format::FPuzzlesLink => {
                fpuzzles::write_link(position, details).ok_or(WriteError::TooLong(format))?
            }
            Format::SudokuPadLink => fpuzzles::write_sudokupad_link(position, details)
                .ok_or(WriteError::TooLong(format))?,
        };
        let text = self.lead().to_owned() + &text;
        if format == Format::OpenSudoku
            && self.written + text.len() + opensudoku::CLOSING.len() > MAX_DOCUMENT
        {
            return Err(WriteError::TooLarge(format));
        }
        self.written = self.written.saturating_add(text.len());
        Ok(text)
    }

    /// The text that ends the document.
    pub fn finish(self) -> String {
        match self.format {
            Format::OpenSudoku => self.lead().to_owned() + opensudoku::CLOSING,
            _ => String::new(),
        }
    }

    /// What comes before the next puzzle.
    fn lead(&self) -> &'static str {
        match (self.format, self.written) {
            (Format::OpenSudoku, 0) => opensudoku::OPENING,
            (Format::Csv, 0) => csv::HEADER,
            (Format::Grid | Format::Marks | Format::Sdk | Format::SimpleSudoku, 1..) => "\n",
            _ => "",
        }
    }
}
