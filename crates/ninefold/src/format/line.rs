//! One puzzle on one line, among any other text.

use std::fmt;
use std::ops::Range;

use super::draft::{Draft, Entry};
use super::symbols::{counted, is_blank, is_cell, is_digit, quote, to_ascii};
use crate::grid::{Digit, DigitSet, Layout, LayoutError, Position, Puzzle, Rules};

/// The sides of the supported grids, likeliest first.
const SIZES: [usize; 3] = [9, 6, 4];
/// A run of cells longer than this is no row of a grid, date or number: it was meant as a puzzle.
const LONGEST_NON_PUZZLE: usize = 12;

/// The puzzle on a line, or why it is damaged; nothing if the line does not try to be one.
pub(super) fn read(original: &str) -> Option<Result<Draft, String>> {
    let text = &*to_ascii(original);
    let words = words(text);
    let Some((size, puzzle)) = SIZES.into_iter().find_map(|size| {
        let found: Vec<&str> = words
            .iter()
            .map(|word| &text[word.clone()])
            .filter(|word| is_puzzle(word, size))
            .collect();
        (!found.is_empty()).then(|| (size, choose(&found, text, &words)))
    }) else {
        return grouped(text).map(Ok).or_else(|| damage(text, &words).map(Err));
    };
    Some(puzzle.and_then(|puzzle| {
        let mut draft = Draft::new(entries(puzzle, size)?);
        let after = words.iter().map(|word| &text[word.clone()]).skip_while(|word| *word != puzzle);
        draft.regions =
            after.take(2).last().filter(|word| is_regions(word, size)).map(str::to_owned);
        let directives = read_directives(text, &mut draft)?;
        let is_data = |word: &str| is_puzzle(word, size) || draft.regions.as_deref() == Some(word);
        let spelled =
            if words.iter().all(|word| original.get(word.clone()) == text.get(word.clone())) {
                original
            } else {
                text
            };
        let data = words.iter().filter(|word| is_data(&text[(*word).clone()])).cloned();
        draft.title = remainder(spelled, data.chain(directives).collect());
        Ok(draft)
    }))
}

/// The runs of letters, digits and blanks.
fn words(text: &str) -> Vec<Range<usize>> {
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte >= 0x80 || is_blank(byte.into());
    let mut words = Vec::new();
    let mut start = 0;
    for run in text.as_bytes().chunk_by(|&a, &b| in_word(a) == in_word(b)) {
        if in_word(run[0]) {
            words.push(start..start + run.len());
        }
        start += run.len();
    }
    words
}

fn is_puzzle(word: &str, size: usize) -> bool {
    let fits = |byte: u8| is_blank(byte.into()) || (b'1'..=b'0' + size as u8).contains(&byte);
    (word.len() == size * size || word.len() == size * size * size)
        && word.bytes().all(fits)
        // A run of dashes or stars is a ruler.
        && word.bytes().any(|byte| byte.is_ascii_digit() || byte == b'.')
}

fn is_regions(word: &str, size: usize) -> bool {
    let cells = size * size;
    let distinct = word.bytes().fold(0_u128, |seen, byte| seen | 1 << (byte & 0x7f)).count_ones();
    let letters = word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !is_puzzle(word, size);
    letters && word.len().abs_diff(cells) <= cells / 8 && distinct as usize <= size + 1
}

/// The puzzle among words that each have the form of one: a solution is not a second puzzle.
fn choose<'a>(found: &[&'a str], text: &str, words: &[Range<usize>]) -> Result<&'a str, String> {
    let mut open = found.iter().copied().filter(|word| word.contains(is_blank));
    match (open.next(), open.next()) {
        (Some(puzzle), None) => Ok(puzzle),
        (Some(puzzle), Some(progress)) if extends(progress, puzzle) => Ok(puzzle),
        (Some(progress), Some(puzzle)) if extends(progress, puzzle) => Ok(puzzle),
        (Some(_), Some(_)) => {
            Err("the line holds two different puzzles; put each on a line of its own".to_owned())
        }
        // A full grid beside a damaged puzzle is that puzzle's solution.
        (None, _) => {
            let near = |word: &&Range<usize>| {
                word.len() * 2 > found[0].len() && !found.contains(&&text[(*word).clone()])
            };
            let others: Vec<Range<usize>> = words.iter().filter(near).cloned().collect();
            damage(text, &others).or_else(|| lost_to_a_number(text)).map_or(Ok(found[0]), Err)
        }
    }
}

fn extends(later: &str, earlier: &str) -> bool {
    later.len() != earlier.len()
        || later.chars().zip(earlier.chars()).all(|(new, old)| is_blank(old) || new == old)
}

fn entries(word: &str, size: usize) -> Result<Vec<Entry>, String> {
    if word.len() == size * size {
        return Ok(word.chars().filter_map(Entry::from_char).collect());
    }
    let marks = |(offset, group): (usize, &[u8])| {
        let slots = group.iter().enumerate();
        let listed = slots.filter_map(|(slot, &byte)| Some((slot, Digit::from_char(byte.into())?)));
        listed
            .map(|(slot, digit)| (slot == digit.index()).then_some(digit))
            .collect::<Option<DigitSet>>()
            .map(Entry::Marks)
            .ok_or_else(|| {
                let (row, col) = (offset / size + 1, offset % size + 1);
                format!("in this sukaku, the candidates of r{row}c{col} are not in their places")
            })
    };
    word.as_bytes().chunks(size).enumerate().map(marks).collect()
}

/// Applies any `rules=…` and `regions=…` in `text`, and tells where they stand.
pub(super) fn read_directives(text: &str, draft: &mut Draft) -> Result<Vec<Range<usize>>, String> {
    let mut places = Vec::new();
    if !text.contains('=') {
        return Ok(places);
    }
    for key in ["rules=", "regions="] {
        let Some(start) = text.find(key) else { continue };
        let rest = &text[start + key.len()..];
        let ends = |symbol: char| !(symbol.is_alphanumeric() || "-_+,".contains(symbol));
        let value = rest.split(ends).next().unwrap_or_default().trim_end_matches(',');
        if key == "regions=" {
            draft.regions = Some(value.to_owned());
        } else {
            let rules: Rules = value.parse().map_err(|error: LayoutError| error.to_string())?;
            draft.rules = draft.rules.and(rules);
        }
        places.push(start..start + key.len() + value.len());
    }
    Ok(places)
}

/// What a line says besides its data.
fn remainder(text: &str, mut data: Vec<Range<usize>>) -> Option<String> {
    data.sort_by_key(|range| range.start);
    data.push(text.len()..text.len());
    let mut start = 0;
    let mut pieces = Vec::new();
    for range in data {
        let piece = text.get(start..range.start).unwrap_or_default();
        let piece =
            piece.trim_matches(|symbol: char| symbol.is_whitespace() || ",;|#:".contains(symbol));
        let piece = piece.trim_matches(['"', ',', ';']);
        if piece.contains(char::is_alphanumeric) {
            pieces.push(piece);
        }
        start = start.max(range.end);
    }
    (!pieces.is_empty()).then(|| pieces.join(" "))
}

/// A line of nothing but cells, split into single cells, threes or rows; or into candidates.
fn grouped(text: &str) -> Option<Draft> {
    let text = text.trim_matches(|symbol: char| " []()".contains(symbol));
    for separator in [',', ';', '\t'] {
        let mut fields: Vec<&str> = text.split(separator).take(84).collect();
        if fields.len() == 82 && fields[81].is_empty() {
            fields.pop();
        }
        let entries: Option<Vec<Entry>> =
            fields.iter().map(|field| super::table::entry(field)).collect();
        if let Some(entries) = entries.filter(|entries| entries.len() == 81) {
            return Some(Draft::new(entries));
        }
    }
    let groups = groups(text)?;
    let entries: Vec<Entry> = groups.concat().chars().filter_map(Entry::from_char).collect();
    let ascending =
        groups.iter().all(|group| group.chars().all(is_digit) && group.as_bytes().is_sorted());
    let even = groups.iter().all(|group| group.len() == groups[0].len());
    if let Some(size) = Layout::size_with_cells(entries.len())
        && even
        && is_puzzle(&groups.concat(), size)
        // Otherwise this is one row of a pencil-mark grid.
        && !(ascending && groups.len() <= 9)
    {
        return Some(Draft::new(entries));
    }
    let marks: Result<Vec<Entry>, String> =
        groups.iter().map(|group| Entry::from_group(group)).collect();
    marks.ok().filter(|marks| marks.len() == 81).map(Draft::new)
}

/// The groups of a line that holds only cells and separators.
fn groups(text: &str) -> Option<Vec<&str>> {
    let separates = |symbol: char| " \t,;|/\"'[]()".contains(symbol);
    let groups: Vec<&str> = text.split(separates).filter(|group| !group.is_empty()).collect();
    groups.iter().all(|group| group.chars().all(is_cell)).then_some(groups)
}

/// What is wrong with a line that is mostly cells but holds no puzzle.
fn damage(text: &str, words: &[Range<usize>]) -> Option<String> {
    let cells_in = |word: &str| word.chars().filter(|&symbol| is_cell(symbol)).count();
    let is_cells = |word: &&str| {
        let has_digit = word.contains(is_digit) || word.chars().all(|symbol| ".0".contains(symbol));
        has_digit && cells_in(word) * 10 >= word.chars().count() * 8
    };
    let candidates: Vec<&str> =
        words.iter().map(|word| &text[word.clone()]).filter(is_cells).collect();
    let longest = candidates.iter().copied().max_by_key(|word| cells_in(word))?;
    let count = cells_in(longest);
    // Among other words, a long number may be a date or an id.
    let stands_out = count > 40 || count * 10 >= text.trim().chars().count() * 8;
    if count > LONGEST_NON_PUZZLE && stands_out {
        return Some(match longest.chars().enumerate().find(|(_, symbol)| !is_cell(*symbol)) {
            Some((offset, symbol)) => {
                format!(
                    "cell {} is {}, which is not a digit or a blank",
                    offset + 1,
                    quote(&symbol.to_string())
                )
            }
            None => wrong_count(text, longest),
        });
    }
    let total: usize = candidates.iter().map(|word| cells_in(word)).sum();
    let spread_out = total > 40 && (words.len() > 12 || text.contains(['.', '0']));
    if spread_out
        && cells_in(text) * 10
            >= text.chars().filter(|symbol| symbol.is_alphanumeric() || is_cell(*symbol)).count()
                * 9
    {
        return Some(match cells_in(text) {
            81 => "the puzzle's 81 cells are broken up unevenly by other characters".to_owned(),
            count => format!("the puzzle has {}, expected 81", counted(count, "cell")),
        });
    }
    lost_to_a_number(text)
}

fn wrong_count(text: &str, word: &str) -> String {
    let count = word.len();
    let stray = text.split_once(word).and_then(|(before, after)| {
        let inside = |near: Option<char>, far: Option<char>| {
            near.filter(|near| !" \t,;|".contains(*near) && far.is_some_and(is_cell))
        };
        let (mut before, mut after) = (before.chars().rev(), after.chars());
        inside(after.next(), after.next()).or(inside(before.next(), before.next()))
    });
    if let Some(symbol) = stray {
        return format!(
            "the puzzle holds {}, which is not a digit or a blank",
            quote(&symbol.to_string())
        );
    }
    let expected = if count > 400 { 729 } else { 81 };
    let only_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    let advice = if only_digits && (60..81).contains(&count) && !word.starts_with('0') {
        "; if a spreadsheet dropped its leading zeros, store it as text"
    } else {
        ""
    };
    format!("the puzzle has {count} cells, expected {expected}{advice}")
}

/// Recognises `3.009E+78`: a puzzle that a spreadsheet took for a number.
fn lost_to_a_number(text: &str) -> Option<String> {
    let (before, after) = text.split_once("E+").or_else(|| text.split_once("e+"))?;
    let exponent: u32 = after.get(..2)?.parse().ok()?;
    (before.ends_with(|symbol: char| symbol.is_ascii_digit()) && (50..=80).contains(&exponent))
        .then(|| {
            "a spreadsheet turned this puzzle into a number, which lost digits; store it as text"
                .to_owned()
        })
}

/// A puzzle's cells in reading order.
pub(super) fn cells(puzzle: &Puzzle, blank: char) -> String {
    let cells = puzzle.layout().cells().iter();
    cells.map(|cell| puzzle.given(cell).map_or(blank, Digit::to_char)).collect()
}

/// A position's candidates, with a slot for each digit in each cell.
pub(super) fn sukaku(position: &Position) -> String {
    let layout = position.layout();
    let slots = |cell| {
        let listed = position.digit(cell).map_or(position.candidates(cell), DigitSet::from);
        layout
            .digits()
            .iter()
            .map(move |digit| if listed.contains(digit) { digit.to_char() } else { '.' })
    };
    layout.cells().iter().flat_map(slots).collect()
}

/// What follows the cells on a variant's line; empty for classic rules.
pub(crate) fn rules_suffix(layout: &Layout) -> String {
    let mut suffix =
        layout.region_letters().map(|letters| format!(" {letters}")).unwrap_or_default();
    let others = layout.rules().without(Rules::JIGSAW);
    if others != Rules::CLASSIC {
        suffix += &format!(" rules={others}");
    }
    suffix
}

impl fmt::Display for Puzzle {
    /// One line that reads back to this puzzle: its cells with `.` for blanks, then a variant's
    /// rules. A pencil-mark puzzle is written as a sukaku.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = if self.has_marks() { sukaku(&self.clone().into()) } else { cells(self, '.') };
        f.write_str(&cells)?;
        f.write_str(&rules_suffix(self.layout()))
    }
}
