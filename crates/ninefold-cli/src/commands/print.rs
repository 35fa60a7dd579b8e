use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use ninefold::Puzzle;
use ninefold::internal::{Failure, Numerals, Picture, drawings, has_marks, level, list, printable};
use serde_json::Value;

use crate::input::{Entry, Inputs};
use crate::output::{Destination, Status, complain, gather, numerals, paragraphs};
use crate::paper::{self, Book, Booklet, Design, KeyStep, Paper, Pdf, PerPage, Printed};
use crate::pipeline::Threads;

/// A longer title or name would crowd the puzzles off the page.
const LONGEST_TITLE: usize = 200;
/// All are held in memory until the output is whole.
const MOST_PUZZLES: usize = 100_000;
/// Stands for a puzzle's number in the name of an SVG.
const NUMBER: &str = "%d";

#[derive(Args, Debug)]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,
    /// A .pdf file, - for a PDF on standard output, a .svg file for one puzzle as a picture, or a
    /// name such as puzzle-%d.svg for a numbered picture of each
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles on a page [default: 4, or as many as suit the paper and the puzzles]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Add the solutions at the back; in an SVG, fill the grid in
    #[arg(long)]
    solutions: bool,
    /// Add a hint at each puzzle's hardest step
    #[arg(long, conflicts_with = "shapes")]
    hints: bool,
    /// a4, a5, letter, 6x9, 8x10, or any size such as 5.5x8.5in or 170x240mm [default: a4, or 6x9
    /// for a book]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// A heading for every page, or a book's title, in Latin, Greek or Cyrillic letters
    #[arg(long, value_name = "TEXT", value_parser = one_line, allow_hyphen_values = true)]
    title: Option<String>,
    /// Make the inside of a paperback: title page, contents, rules, a section for each level, and
    /// solutions
    #[arg(long)]
    book: bool,
    /// The name on a book's title page
    #[arg(long, value_name = "NAME", value_parser = one_line, requires = "book")]
    author: Option<String>,
    /// Leave out a book's bookmarks and file properties, as Amazon KDP asks
    #[arg(long, requires = "book")]
    no_bookmarks: bool,
    /// Set digits and words in black type of at least 16 pt, in the solutions too
    #[arg(long)]
    large_print: bool,
    /// Add lines for a name and a date, and instructions that a child can read
    #[arg(long)]
    classroom: bool,
    /// Draw shapes in place of digits, on grids up to 6×6
    #[arg(long)]
    shapes: bool,
    /// Leave out the titles and comments that come with the puzzles
    #[arg(long)]
    no_captions: bool,
    /// How to show the digits above 9
    #[arg(long, value_parser = numerals::parser(), ignore_case = true, default_value = "letters")]
    numerals: Numerals,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Pdf,
    Svg,
    /// A file for each puzzle.
    NumberedSvg,
}

impl Kind {
    fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase() {
            extension if extension == "pdf" || path == "-" => Ok(Self::Pdf),
            extension if extension == "svg" && numbered(path, "").is_some() => {
                Ok(Self::NumberedSvg)
            }
            extension if extension == "svg" => Ok(Self::Svg),
            _ => bail!("{} must end in .pdf or .svg", path.display()),
        }
    }
}

/// The path with a number in its file's name, if that has a place for one.
fn numbered(path: &Path, number: &str) -> Option<PathBuf> {
    let name = path.file_name()?.to_str().filter(|name| name.contains(NUMBER))?;
    Some(path.with_file_name(name.replace(NUMBER, number)))
}

fn admit_shapes(puzzle: &Puzzle) -> Result<(), Failure> {
    let cause = match puzzle.layout() {
        layout if layout.size() > Picture::SHAPE_NAMES.len() => {
            format!("there are shapes for grids up to {0}×{0}", Picture::SHAPE_NAMES.len())
        }
        layout if !Picture::suits_shapes(layout) => {
            format!("the rules {} need digits", layout.rules())
        }
        _ if has_marks(puzzle) => "its pencil marks need digits".to_owned(),
        _ => return Ok(()),
    };
    Err(Failure::invalid(format!("it cannot be printed in shapes, as {cause}")))
}

fn one_line(text: &str) -> Result<String, String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() > LONGEST_TITLE {
        return Err(format!("it may have at most {LONGEST_TITLE} characters"));
    }
    match paper::unprintable(&text) {
        Some(cause) => Err(printable(&cause).into_owned()),
        None => Ok(printable(&text).into_owned()),
    }
}

impl Print {
    pub fn run(mut self) -> Result<Status> {
        let kind = Kind::of(&self.output)?;
        if kind != Kind::Pdf {
            self.refuse_page_options()?;
        }
        self.title.take_if(|title| title.is_empty());
        self.author.take_if(|author| author.is_empty());
        // Opened first, so that a missing folder is found before the work is done.
        let destination = Destination::open_binary(Some(&self.output))?;
        let most = if kind == Kind::Svg { 1 } else { MOST_PUZZLES };
        let (puzzles, status) =
            gather(&self.inputs, self.threads, most, |entry| self.prepare(entry, kind));
        if puzzles.is_empty() || status == Status::Failed {
            destination.abandon();
            return Ok(status);
        }
        ensure!(puzzles.len() <= MOST_PUZZLES, "one run prints at most {MOST_PUZZLES} puzzles");
        match (kind, &puzzles[..]) {
            (Kind::Svg, [only]) => destination.write_whole(self.picture(only).as_bytes())?,
            (Kind::Svg, _) => bail!(
                "an SVG holds one puzzle, and there are more; for a file each, put {NUMBER} in \
                the name, as in puzzle-{NUMBER}.svg"
            ),
            (Kind::NumberedSvg, _) => self.write_pictures(&puzzles)?,
            (Kind::Pdf, _) => {
                let Pdf { bytes, warnings } = self.pdf(&puzzles)?;
                destination.write_whole(&bytes)?;
                warnings.into_iter().for_each(complain);
            }
        }
        Ok(status)
    }

    fn refuse_page_options(&self) -> Result<()> {
        let options = [
            ("--per-page", self.per_page.is_some()),
            ("--paper", self.paper.is_some()),
            ("--hints", self.hints),
            ("--book", self.book),
            ("--large-print", self.large_print),
            ("--classroom", self.classroom),
        ];
        let given = Vec::from_iter(options.iter().filter(|option| option.1).map(|option| option.0));
        ensure!(
            given.is_empty(),
            "an SVG is one picture, so options for pages do not apply; leave out {}",
            list(&given, "and")
        );
        Ok(())
    }

    fn picture(&self, printed: &Printed) -> String {
        paper::picture(printed, self.title.as_deref(), self.solutions)
    }

    /// The numbers are equally long, so that the files sort in order.
    fn write_pictures(&self, puzzles: &[Printed]) -> Result<()> {
        let width = puzzles.len().to_string().len();
        let paths = (1..).map_while(|number| numbered(&self.output, &format!("{number:0width$}")));
        paths.zip(puzzles).try_for_each(|(path, printed)| {
            Destination::open(Some(&path))?.write_whole(self.picture(printed).as_bytes())
        })
    }

    fn pdf(&self, puzzles: &[Printed]) -> Result<Pdf> {
        let design = &Design {
            paper: self.paper.unwrap_or(if self.book { Paper::TRADE } else { Paper::A4 }),
            per_page: self.per_page,
            title: self.title.clone(),
            is_large_print: self.large_print,
            is_for_classroom: self.classroom,
        };
        if !self.book {
            return Booklet::print(design, puzzles, self.solutions);
        }
        let author = self.author.as_deref();
        Book { design, author, has_bookmarks: !self.no_bookmarks }.print(puzzles)
    }

    fn prepare(&self, entry: &Entry, kind: Kind) -> Result<Printed, Failure> {
        let puzzle = entry.record.puzzle()?.clone();
        if self.shapes {
            admit_shapes(&puzzle)?;
        }
        let (solution, level) = (puzzle.solve()?, level(&puzzle).ok().map(|(level, _)| level));
        let lacking = |text: &str| paper::unprintable(text).filter(|_| kind == Kind::Pdf);
        let warn =
            |loss: &str, cause: String| complain(entry.located(format!("{loss}, as {cause}")));
        // What `rate` writes after a puzzle would only repeat the level.
        let is_wanted = |title: &&str| !self.no_captions && !title.starts_with("ED=");
        let mut title = entry.record.title().filter(is_wanted);
        if let Some(cause) = title.and_then(lacking) {
            warn("the title is left out", cause);
            title = None;
        }
        let rule_text = Vec::from_iter(paragraphs(entry.record.rule_text()).map(str::to_owned));
        let drawings = drawings(entry.record.details()).cloned();
        let words =
            rule_text.concat() + &drawings.as_ref().map(Value::to_string).unwrap_or_default();
        if let Some(cause) = lacking(&words) {
            warn("a box stands in the setter's words", cause);
        }
        Ok(Printed {
            hint: self.hints.then(|| KeyStep::of(&puzzle, &solution, self.numerals)),
            puzzle,
            solution,
            level,
            title: title.map(str::to_owned),
            rule_text,
            drawings,
            numerals: self.numerals,
            has_shapes: self.shapes,
        })
    }
}
