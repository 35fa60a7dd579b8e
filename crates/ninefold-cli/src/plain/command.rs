//! What a line of the plain game means.

use ninefold::internal::{list, printable};
use ninefold::{Candidate, Cell, CellSet, Digit, Format};

use crate::exporting;
use crate::making::Grade;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// No digit erases.
    Put(Cell, Option<Digit>),
    Strike(Candidate),
    /// Answers an exercise with the cells of its pattern.
    Point(CellSet),
    /// The steps behind what was said to an answer.
    Proof,
    Hint,
    /// In place of the last hint.
    Simpler,
    Another,
    Why(Cell, Option<Digit>),
    Undo,
    Redo,
    Check,
    /// What to do about the mistakes that a check finds.
    Show,
    Mend,
    Back,
    Board,
    Rules,
    /// What the constraints say of one cell, or of several together.
    Read(CellSet),
    /// No format means the whole save.
    Export(Option<Format>),
    /// No level means the usual one.
    New(Option<Grade>),
    Daily,
    DailyKiller,
    Games,
    /// A place in the list of games, from 1.
    Resume(usize),
    Course,
    /// The lesson with this name.
    Learn(String),
    Next,
    Review(Part),
    Help,
    Quit,
}

/// How much of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Summary,
    All,
    Move(usize),
}

const FORMS: &str = "type column, row and digit, like 346 or 3 4 6, or r4c3=6; help lists the rest";

impl Command {
    /// Whether it is about the board, which is then what `next` goes on from.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Put(..) | Self::Strike(_) | Self::Point(_) | Self::Hint | Self::Board)
    }

    /// Reads a line for a grid of side `size`, or says what is wrong with it.
    pub fn parse(line: &str, size: usize) -> Result<Self, String> {
        let line = line.to_lowercase().replace("<>", " <> ");
        let words: Vec<&str> = line
            .split(|symbol: char| symbol.is_whitespace() || symbol == '=')
            .filter(|word| !word.is_empty())
            .collect();
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let number = |word: &str, what: &str, lowest: usize| {
            let number = word.parse().ok().filter(|number: &usize| {
                word == number.to_string() && (lowest..=size).contains(number)
            });
            number
                .ok_or_else(|| format!("{} is no {what}; {what}s go from 1 to {size}", shown(word)))
        };
        let at = |col: &str, row: &str| {
            let (col, row) = (number(col, "column", 1)?, number(row, "row", 1)?);
            Cell::new(row, col).ok_or_else(|| FORMS.to_owned())
        };
        let named = |word: &str| match word.strip_prefix('r').and_then(|rest| rest.split_once('c'))
        {
            Some((row, col)) if !row.is_empty() && !col.is_empty() => at(col, row),
            _ => Err(format!("{} is no cell; write r4c3 for row 4, column 3", shown(word))),
        };
        let digit_from = |word: &str, lowest: usize| {
            let letter = usize::from_str_radix(word, 17).ok().filter(|_| word.len() == 1);
            let letter = letter.filter(|number| (10..=size).contains(number));
            letter.map_or_else(|| number(word, "digit", lowest), Ok).map(Digit::new)
        };
        let digit = |word: &str| digit_from(word, 0);

        Ok(match words[..] {
            ["q" | "quit" | "exit"] => Self::Quit,
            ["hint"] => Self::Hint,
            ["simpler"] => Self::Simpler,
            ["another"] => Self::Another,
            ["proof"] => Self::Proof,
            ["next"] => Self::Next,
            ["course" | "learn"] => Self::Course,
            ["learn", ref name @ ..] => Self::Learn(name.join("-")),
            ["review"] => Self::Review(Part::Summary),
            ["review", "all"] => Self::Review(Part::All),
            ["review", number] => Self::Review(Part::Move(
                number.parse().map_err(|_| "review takes all, or the number of a move")?,
            )),
            ["cells"] => return Err("cells needs some, like cells r1c1 r1c5".to_owned()),
            ["cells", ref cells @ ..] => {
                let cell = |cell: &&str| named(cell.trim_end_matches(','));
                Self::Point(cells.iter().map(cell).collect::<Result<_, _>>()?)
            }
            [cell, "<>", struck] if !line.contains('=') => {
                Self::Strike(Candidate::new(named(cell)?, digit_from(struck, 1)?.ok_or(FORMS)?))
            }
            ["undo" | "u"] => Self::Undo,
            ["redo"] => Self::Redo,
            ["check"] => Self::Check,
            ["show"] => Self::Show,
            ["mend"] => Self::Mend,
            ["back"] => Self::Back,
            ["board"] => Self::Board,
            ["rules"] => Self::Rules,
            ["cell" | "cage" | "sum"] => {
                return Err(format!("{} needs a cell, like r4c3", words[0]));
            }
            ["cell" | "cage" | "sum", ref cells @ ..] => {
                Self::Read(cells.iter().map(|cell| named(cell)).collect::<Result<_, _>>()?)
            }
            ["export"] => Self::Export(Some(exporting::USUAL)),
            ["export", "game"] => Self::Export(None),
            ["export", name] => Self::Export(Some(name.parse().map_err(|_| {
                format!(
                    "{} is no format; export takes game, {}",
                    shown(name),
                    list(Format::ALL, "or")
                )
            })?)),
            ["new"] => Self::New(None),
            ["new", level] => Self::New(Some(Grade::parse(level)?)),
            ["daily"] => Self::Daily,
            ["daily", "killer"] => Self::DailyKiller,
            ["games" | "resume"] => Self::Games,
            ["resume", place] => Self::Resume(
                place
                    .parse()
                    .map_err(|_| "resume takes a number from the list that games gives")?,
            ),
            ["help" | "?"] => Self::Help,
            ["why"] => return Err("why needs a cell, like why r4c3".to_owned()),
            ["why", cell] => Self::Why(named(cell)?, None),
            ["why", cell, asked] => Self::Why(named(cell)?, digit_from(asked, 1)?),
            // Only the digit may be a letter, and each has one character.
            [word]
                if word.len() == 3
                    && word.get(..if size > 9 { 2 } else { 3 }).is_some_and(is_number) =>
            {
                Self::Put(at(&word[..1], &word[1..2])?, digit(&word[2..])?)
            }
            [cell, entered] if cell.starts_with('r') && cell.contains('c') => {
                Self::Put(named(cell)?, digit(entered)?)
            }
            [col, row, entered] if is_number(col) && !line.contains('=') => {
                Self::Put(at(col, row)?, digit(entered)?)
            }
            [word, ..] if size > 9 && is_number(word) => {
                return Err(
                    "put spaces between column, row and digit, like 10 4 6, or type r4c10=6"
                        .to_owned(),
                );
            }
            [col, _] if is_number(col) && col.len() > 1 => {
                return Err(format!("{} is no column; {FORMS}", shown(col)));
            }
            _ => return Err(FORMS.to_owned()),
        })
    }
}

fn shown(word: &str) -> String {
    printable(word).chars().take(20).collect()
}
