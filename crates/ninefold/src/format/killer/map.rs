//! A killer as a person types it: rows of cage labels, with each sum after its label in one cell
//! (`a17 a b9`) or in a list under the rows (`a=17 b=9`).

use crate::format::block::commonest;
use crate::format::draft::Draft;
use crate::format::grid::walls;
use crate::format::sides::{LARGE, USUAL, is_side};
use crate::words::counted;

/// Anything wider is a sentence.
const WIDEST: usize = *LARGE.end() + 1;
/// Any more blanks on a first line are a piece of a wrapped puzzle, or a whole small one.
const MOST_BLANKS: usize = 12;
/// This spares the long lines of other forms a closer look.
const LONGEST_ROW: usize = 120;
/// A map with a line for each sum has fewer.
const MOST_LINES: usize = 300;
const NO_CAGE: &str = ".";

/// A label, and any sum that is written with it.
type Mark = (String, Option<u16>);

/// Lines that are kept back, because together they may be a map.
#[derive(Debug, Default)]
pub struct CageMap {
    pub first_line: usize,
    pub lines: Vec<String>,
    /// The first line, once a row too many has shown that it is none.
    title: Option<String>,
    rows: Vec<Vec<Mark>>,
    list: Vec<Mark>,
}

impl CageMap {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Keeps the line if it starts a map, or goes on with this one. A row of blanks starts none
    /// while a grid `is_open`.
    pub fn push(&mut self, line: usize, text: &str, is_open: bool) -> bool {
        if self.is_empty() && text.len() > LONGEST_ROW {
            return false;
        }
        let widest = self.rows.iter().map(Vec::len).max().unwrap_or(WIDEST);
        let is_full = self.rows.len() >= widest;
        let list = (self.rows.len() >= 3).then(|| list(text)).flatten();
        let list = list.filter(|list| !self.is_next_title(text, list));
        if is_full
            && list.is_none()
            && let Some(row) = row(text)
            && self.starts_with_title(&row)
        {
            self.title = Some(self.lines[0].trim().to_owned());
            self.rows.remove(0);
            self.rows.push(row);
            self.lines.push(text.to_owned());
            return true;
        }
        let has = |class: fn(&u8) -> bool| text.as_bytes().iter().any(class);
        let fits = |row: &Vec<Mark>| match self.rows.len() {
            // A word with a capital is a title.
            0 if has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase) => false,
            0 if row.iter().any(is_label) => true,
            0 => !is_open && !has(u8::is_ascii_digit) && row.len() <= MOST_BLANKS,
            1 => row.len().abs_diff(widest) <= 1,
            _ => !is_full && self.list.is_empty(),
        };
        let word =
            text.trim_matches(|symbol: char| symbol.is_whitespace() || "-+=|:".contains(symbol));
        let is_gap = ["", "sums", "cages"].iter().any(|gap| word.eq_ignore_ascii_case(gap));
        match (row(text).filter(fits), list) {
            _ if self.lines.len() == MOST_LINES => return false,
            _ if is_gap && self.rows.len() > 1 => {}
            (Some(row), _) => self.rows.push(row),
            (None, Some(list)) => self.list.extend(list),
            (None, None) => return false,
        }
        self.first_line = line - self.lines.len();
        self.lines.push(text.to_owned());
        true
    }

    fn is_whole(&self) -> bool {
        matches!(self.read(), Some(Ok(_)))
    }

    /// Whether the first row is a word such as `easy`, given that one `more` follows the last.
    fn starts_with_title(&self, more: &[Mark]) -> bool {
        self.title.is_none()
            && self.list.is_empty()
            && more.len() == self.rows[1].len()
            && self.lines[0].trim().bytes().all(|byte| byte.is_ascii_alphabetic())
            && !self.is_whole()
    }

    /// Whether a line such as `No 2` only looks like a `list` of sums.
    fn is_next_title(&self, text: &str, list: &[Mark]) -> bool {
        let is_new = |label: &String| self.rows.iter().flatten().all(|mark| mark.0 != *label);
        matches!(list, [(label, _)] if is_new(label))
            && !text.contains(['=', ':'])
            && self.is_whole()
    }

    /// Whether more lines must come before it is known what these are.
    pub fn is_unfinished(&self) -> bool {
        match self.read() {
            Some(draft) => draft.is_err(),
            None => self.rows.len() < 4 || self.rows.iter().flatten().any(is_label),
        }
    }

    /// Nothing if the lines are something else, such as words or a jigsaw's regions.
    pub fn read(&self) -> Option<Result<Draft, String>> {
        let size = commonest(&self.rows.iter().map(Vec::len).collect::<Vec<_>>())?;
        (is_side(size) && self.rows.len() + 1 >= size).then_some(())?;
        let marks = self.rows.concat();
        let groups = super::by_label(marks.iter().map(|(label, _)| label.as_str()));
        let is_joined = |at: &usize| {
            let is_same = |step: usize| marks.get(at + step).is_some_and(|it| it.0 == marks[*at].0);
            is_label(&marks[*at]) && (is_same(1) || is_same(size))
        };
        let joins = (0..marks.len()).filter(is_joined).count();
        let is_map = match marks.iter().chain(&self.list).any(|(_, sum)| sum.is_some()) {
            true => joins > 0 && marks.iter().any(|mark| is_label(mark) && mark.1.is_none()),
            // Without sums, a row too many may as well be a word under some regions.
            // At a rarer size, the lines are more likely to be a list of words.
            false => {
                USUAL.contains(&size)
                    && self.title.is_none()
                    && joins > size
                    && groups.len() > size + 1
            }
        };
        is_map.then(|| {
            if let Some(at) = self.rows.iter().position(|row| row.len() != size) {
                let cells = counted(self.rows[at].len(), "cell");
                return Err(format!("row {} of the cage map has {cells}, expected {size}", at + 1));
            } else if self.rows.len() != size {
                return Err(format!("the cage map has {} rows, expected {size}", self.rows.len()));
            }
            self.killer(size, &marks, groups)
        })
    }

    fn killer(
        &self,
        size: usize,
        marks: &[Mark],
        groups: Vec<(&str, Vec<usize>)>,
    ) -> Result<Draft, String> {
        let is_unknown = |(label, _): &&Mark| groups.iter().all(|(known, _)| known != label);
        if let Some((label, _)) = self.list.iter().find(is_unknown) {
            return Err(format!("there is a sum for {label}, but no cell has that label"));
        }
        let label = |row: usize, col: usize| &self.rows[row][col].0;
        let areas = walls::areas(
            size,
            |row, col| label(row, col) != label(row, col + 1),
            |row, col| label(row, col) != label(row + 1, col),
        );
        let mut cages = Vec::new();
        for (label, cells) in groups.into_iter().filter(|(label, _)| *label != NO_CAGE) {
            if let Some(apart) = cells.iter().find(|&&cell| areas[cell] != cells[0]) {
                let (row, col) = (apart / size + 1, apart % size + 1);
                return Err(format!("the cage {label} is in pieces: r{row}c{col} lies apart"));
            }
            let own = marks.iter().chain(&self.list).filter(|mark| mark.0 == label);
            match own.filter_map(|mark| mark.1).collect::<Vec<_>>()[..] {
                [] => return Err(format!("the cage {label} has no sum")),
                [sum] => cages.push((sum, cells)),
                [a, b, ..] => return Err(format!("the cage {label} has two sums, {a} and {b}")),
            }
        }
        let total: usize = cages.iter().map(|(sum, _)| usize::from(*sum)).sum();
        let expected = size * size * (size + 1) / 2;
        if total != expected && marks.iter().all(|(label, _)| label != NO_CAGE) {
            let sums = cages.iter().map(|(sum, cells)| format!(" {}={sum}", marks[cells[0]].0));
            let sums: String = sums.collect();
            return Err(format!("the sums add to {total}, not {expected}; check{sums}"));
        }
        Ok(Draft { title: self.title.clone(), ..super::draft(size, cages) })
    }
}

/// Whether it cannot be the blank of a grid.
fn is_label((label, _): &Mark) -> bool {
    ![NO_CAGE, "x", "X"].contains(&label.as_str())
}

/// Takes a label of up to `letters`, and a sum that follows it after any of `signs`.
fn take_mark(text: &mut &str, letters: usize, signs: &[char]) -> Option<Mark> {
    if let Some(rest) = text.strip_prefix(NO_CAGE) {
        *text = rest;
        return Some((NO_CAGE.to_owned(), None));
    }
    let length = text.bytes().take(letters).take_while(u8::is_ascii_alphabetic).count();
    let (label, rest) = text.split_at(length);
    let rest = rest.trim_start_matches(signs);
    let digits;
    (digits, *text) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let sum = if digits.is_empty() { None } else { Some(digits.parse().ok()?) };
    (length > 0).then(|| (label.to_owned(), sum))
}

/// Where each cell stands apart, a label may have two letters.
fn row(text: &str) -> Option<Vec<Mark>> {
    let words = || text.split([' ', '\t', '|']).filter(|word| !word.is_empty());
    let whole = |mut word| take_mark(&mut word, 2, &[]).filter(|_| word.is_empty());
    let apart: Option<Vec<Mark>> = words().take(WIDEST + 1).map(whole).collect();
    let row = apart.filter(|row| row.len() >= 4).or_else(|| {
        let mut row = Vec::new();
        for mut word in words() {
            while !word.is_empty() {
                row.push(take_mark(&mut word, 1, &[]).filter(|_| row.len() <= WIDEST)?);
            }
        }
        Some(row)
    })?;
    (3..=WIDEST).contains(&row.len()).then_some(row)
}

fn list(mut text: &str) -> Option<Vec<Mark>> {
    let mut list = Vec::new();
    loop {
        text = text.trim_start_matches([' ', '\t', ',', ';']);
        if text.is_empty() {
            return (!list.is_empty()).then_some(list);
        }
        let mark = take_mark(&mut text, 2, &[' ', '\t', '=', ':']);
        list.push(mark.filter(|(_, sum)| sum.is_some() && list.len() < MOST_LINES)?);
    }
}
