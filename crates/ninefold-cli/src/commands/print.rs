use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use ninefold::internal::{Failure, Numerals, drawings, level, printable};
use serde_json::Value;

use crate::input::{Entry, Inputs};
use crate::output::{Destination, Status, complain, gather, numerals, paragraphs};
use crate::paper::{self, Booklet, Paper, PerPage, Printed};
use crate::pipeline::Threads;

/// A longer title would crowd the puzzles off the page.
const LONGEST_TITLE: usize = 200;
/// A PDF is held in memory until it is whole.
const MOST_PUZZLES: usize = 100_000;

#[derive(Args, Debug)]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,
    /// A .pdf file, a .svg file for one puzzle as a picture, or - for a PDF on standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles on a page [default: 4, or fewer if there are no more or they are large]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Add the solutions at the back; in an SVG, fill the grid in
    #[arg(long)]
    solutions: bool,
    /// The size of the pages [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// A heading for every page, in Latin, Greek or Cyrillic letters
    #[arg(long, value_name = "TEXT", value_parser = title, allow_hyphen_values = true)]
    title: Option<String>,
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
}

impl Kind {
    fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase() {
            extension if extension == "pdf" || path == "-" => Ok(Self::Pdf),
            extension if extension == "svg" => Ok(Self::Svg),
            _ => bail!("{} must end in .pdf or .svg", path.display()),
        }
    }
}

fn title(text: &str) -> Result<String, String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() > LONGEST_TITLE {
        return Err(format!("a title may have at most {LONGEST_TITLE} characters"));
    }
    match paper::unprintable(&text) {
        Some(cause) => Err(printable(&cause).into_owned()),
        None => Ok(printable(&text).into_owned()),
    }
}

impl Print {
    pub fn run(self) -> Result<Status> {
        let kind = Kind::of(&self.output)?;
        ensure!(
            kind == Kind::Pdf || self.per_page.is_none() && self.paper.is_none(),
            "an SVG is one picture without pages, so --per-page and --paper do not apply"
        );
        let destination = Destination::open_binary(Some(&self.output))?;
        let most = if kind == Kind::Pdf { MOST_PUZZLES } else { 1 };
        let (puzzles, status) =
            gather(&self.inputs, self.threads, most, |entry| self.prepare(entry, kind));
        if puzzles.is_empty() || status == Status::Failed {
            destination.abandon();
            return Ok(status);
        }
        let title = self.title.filter(|title| !title.is_empty());
        let bytes = match (kind, &puzzles[..]) {
            (Kind::Svg, [only]) => paper::picture(only, title.as_deref(), self.solutions).into(),
            (Kind::Svg, _) => bail!("an SVG holds one puzzle, and there are more; use a .pdf"),
            (Kind::Pdf, _) => {
                ensure!(puzzles.len() <= most, "a PDF holds at most {most} puzzles");
                let booklet = Booklet {
                    paper: self.paper.unwrap_or_default(),
                    per_page: self.per_page,
                    title,
                    has_solutions: self.solutions,
                };
                booklet.to_pdf(&puzzles)?
            }
        };
        destination.write_whole(&bytes).map(|()| status)
    }

    fn prepare(&self, entry: &Entry, kind: Kind) -> Result<Printed, Failure> {
        let puzzle = entry.record.puzzle()?.clone();
        let (solution, level) = (puzzle.solve()?, level(&puzzle).ok().map(|(level, _)| level));
        let lacking = |text: &str| paper::unprintable(text).filter(|_| kind == Kind::Pdf);
        let warn = |loss: &str, cause: String| {
            let (source, line) = (&entry.source, entry.record.line());
            complain(format_args!("{source}: line {line}: {loss}, as {cause}"));
        };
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
            puzzle,
            solution,
            level,
            title: title.map(str::to_owned),
            rule_text,
            drawings,
            numerals: self.numerals,
        })
    }
}
