//! One puzzle on one line, among any other text.

mod damage;
mod directives;
mod grouped;
mod write;

use std::ops::Range;

pub(super) use damage::HALF_A_PUZZLE;
pub(super) use directives::{is_directive, with_directives};
pub(super) use write::{cells, constraints, needed_size, sukaku, with_rules};

use self::directives::read_directives;
use super::characters::{is_blank, to_ascii};
use super::draft::Draft;
use super::entry::Entry;
use super::fields::is_rule_name;
use super::sides::{LARGE, LIKELIEST_FIRST, USUAL};
use super::signs::{self, Sign};
use crate::grid::{Digit, DigitSet, Rules};
use crate::sorting::Sort;

pub(super) const TWO_PUZZLES: &str =
    "the line holds two different puzzles; put each on a line of its own";

/// A longer run of dots was not typed to part two pieces of text.
const WIDEST_RULER: usize = 132;

/// It has no early exit, so that it becomes a few vector instructions.
#[inline]
pub fn are_digits_and_dots(cells: &[u8]) -> bool {
    cells.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')))
}

/// A line of 81 digits and dots, with at most its rules after them. Most lines of a list and strings
/// of a document are just that, and need no search for words.
pub(super) fn read_bare(text: &str) -> Option<Result<Draft, String>> {
    let (cells, rest) = text.split_at_checked(81)?;
    are_digits_and_dots(cells.as_bytes()).then_some(())?;
    let rules = if rest.is_empty() {
        Rules::CLASSIC
    } else {
        rest.strip_prefix(" rules=").filter(|it| !it.contains(char::is_whitespace))?.parse().ok()?
    };
    Some(draft(cells, 9).map(|draft| Draft { rules, ..draft }))
}

/// The puzzle on a line, or why it is damaged; nothing if the line does not try to be one.
pub(super) fn read(original: &str) -> Option<Result<Draft, String>> {
    if let bare @ Some(_) = read_bare(original) {
        return bare;
    }
    let text = &*to_ascii(original);
    let places = places_of_words(text);
    let words: Vec<&str> = places.iter().map(|place| &text[place.clone()]).collect();
    let has_puzzle = |&size: &usize| {
        let mut found = (0..words.len()).filter(|&at| is_puzzle(words[at], size));
        found.any(|at| {
            let is_named = || {
                words.get(at + 1).is_some_and(|next| is_regions(next, size))
                    || read_directives(text, &mut Draft::default()).is_ok_and(|it| !it.is_empty())
            };
            // A long id may have as many digits as a 5×5 has cells.
            let is_plain = !may_be_a_ruler(words[at], size) && (size != 5 || words.len() == 1);
            !(size == 8 && is_small_sukaku(words[at])) && (is_plain || is_named())
        })
    };
    match LIKELIEST_FIRST.into_iter().find(has_puzzle) {
        Some(size) => Some(Line { original, text, places, words, size }.read()),
        None => grouped::read(text).or_else(|| damage::describe(text, &words).map(Err)),
    }
}

/// A line in which at least one word has the form of a puzzle of side `size`.
struct Line<'a> {
    original: &'a str,
    /// The original, respelled in ASCII.
    text: &'a str,
    places: Vec<Range<usize>>,
    words: Vec<&'a str>,
    size: usize,
}

impl Line<'_> {
    fn read(&self) -> Result<Draft, String> {
        let puzzle = self.puzzle()?;
        let mut draft = draft(puzzle, self.size)?;
        let next = self.words.iter().copied().skip_while(|word| *word != puzzle).nth(1);
        draft.regions = next.filter(|word| is_regions(word, self.size)).map(str::to_owned);
        // The solution of a puzzle in letters is all letters too.
        draft.regions.take_if(|word| {
            puzzle.contains(is_letter) && is_puzzle(word, self.size) && extends(word, puzzle)
        });
        let directives = read_directives(self.text, &mut draft)?;
        draft.title = self.title(draft.regions.as_deref(), directives);
        draft.rule_name = draft.title.clone().filter(|title| is_rule_name(title));
        Ok(draft)
    }

    /// The puzzle among the words that have the form of one: a solution is not a second puzzle.
    fn puzzle(&self) -> Result<&str, String> {
        let (found, others): (Vec<&str>, Vec<&str>) =
            self.words.iter().partition(|word| is_puzzle(word, self.size));
        let open = found.iter().copied().filter(|word| word.contains(is_blank));
        let Some(puzzle) = open.clone().reduce(|a, b| if extends(b, a) { a } else { b }) else {
            // A full grid beside a damaged puzzle is that puzzle's solution.
            return self.damage_among(&others, found[0].len() / 2).map_or(Ok(found[0]), Err);
        };
        if !open.into_iter().all(|progress| extends(progress, puzzle)) {
            return Err(TWO_PUZZLES.to_owned());
        }
        // A stray space may cut a piece of just the right length from a larger puzzle.
        if !USUAL.contains(&self.size) && damage::large_run(&others).is_some() {
            return damage::large_run(&self.words).map_or(Ok(puzzle), Err);
        }
        // Beside a damaged large puzzle, what looks like a small one is an id.
        let is_small = puzzle.len() < HALF_A_PUZZLE;
        is_small
            .then(|| self.damage_among(&others, HALF_A_PUZZLE))
            .flatten()
            .map_or(Ok(puzzle), Err)
    }

    fn damage_among(&self, words: &[&str], longer_than: usize) -> Option<String> {
        let long: Vec<&str> = words.iter().copied().filter(|w| w.len() > longer_than).collect();
        damage::beside_a_grid(self.text, &long)
    }

    fn title(&self, regions: Option<&str>, mut data: Vec<Range<usize>>) -> Option<String> {
        let words = || self.places.iter().cloned().zip(self.words.iter().copied());
        let is_data = |word: &str| is_puzzle(word, self.size) || regions == Some(word);
        data.extend(words().filter(|(_, word)| is_data(word)).map(|(place, _)| place));
        data.sort_long_by_key(|place| place.start);
        if self.original == self.text {
            return remainder(self.text, data);
        }
        // The title keeps its own spelling, unless the data too had to be respelled.
        let mut end = 0;
        let in_original = data.iter().map(|place| {
            let start = end + self.original[end..].find(&self.text[place.clone()])?;
            end = start + place.len();
            Some(start..end)
        });
        match in_original.collect() {
            Some(data) => remainder(self.original, data),
            None => remainder(self.text, data),
        }
    }
}

/// The runs of letters, digits and blanks.
fn places_of_words(text: &str) -> Vec<Range<usize>> {
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte >= 0x80 || is_blank(byte.into());
    let mut words = Vec::new();
    let mut start = 0;
    for run in text.as_bytes().chunk_by(|&a, &b| in_word(a) == in_word(b)) {
        if in_word(run[0]) {
            words.push(start..start + run.len() - punctuation(run));
        }
        start += run.len();
    }
    words
}

/// How many of a puzzle's last bytes end a sentence. That shows only if its blanks are other signs.
fn punctuation(run: &[u8]) -> usize {
    let length = match run {
        [_, .., b'?'] => run.iter().rev().take_while(|&&byte| byte == b'?').count(),
        [.., b'.'] if run.len() > HALF_A_PUZZLE => 1,
        _ => return 0,
    };
    let (cells, end) = run.split_at(run.len() - length);
    let blanks = cells.iter().filter(|&&byte| is_blank(byte.into()));
    if !cells.contains(&end[0]) && blanks.count() > 1 { length } else { 0 }
}

fn is_letter(symbol: char) -> bool {
    Sign::from_char(symbol).is_some_and(Sign::is_high)
}

/// Whether a word has the form of a puzzle of this side, or of its sukaku.
fn is_puzzle(word: &str, size: usize) -> bool {
    if ![size * size, size * size * size].contains(&word.len()) {
        return false;
    }
    let fits = |byte: u8| is_blank(byte.into()) || (b'1'..=b'0' + size as u8).contains(&byte);
    let has_cells = match LARGE.contains(&size) {
        true => signs::of_run(word)
            .is_some_and(|signs| signs.len() > size * size || signs::make_a_grid(&signs)),
        false => word.bytes().all(fits),
    };
    // Dashes or stars make a ruler, even with dots for its corners.
    has_cells && !(is_bare(word, size) && word.contains(|it| it != '.' && !is_letter(it)))
}

/// Whether it has no digit, and no more letters than a word on a ruler would.
fn is_bare(word: &str, size: usize) -> bool {
    !word.bytes().any(|byte| byte.is_ascii_digit()) && word.matches(is_letter).count() < size
}

/// Whether a puzzle's dots could as well be a ruler, so that it counts only with rules or a size.
fn may_be_a_ruler(word: &str, size: usize) -> bool {
    !USUAL.contains(&size) && word.len() <= WIDEST_RULER && is_bare(word, size)
}

/// Whether the cells of an 8×8 are first of all a 4×4 sukaku, be it sound or damaged.
fn is_small_sukaku(word: &str) -> bool {
    let is_grid = || signs::of_run(word).is_some_and(|signs| signs::make_a_grid(&signs));
    is_puzzle(word, 4) && (marks(word, 4).is_ok() || !is_grid())
}

/// Whether the word after a puzzle is meant as its regions, be they right or wrong.
fn is_regions(word: &str, size: usize) -> bool {
    let cells = size * size;
    let is_numbered = word.len() == cells && numbers_regions(word, size);
    if LARGE.contains(&size) && is_numbered && !is_puzzle(word, size) {
        return true;
    } else if !LARGE.contains(&size) && is_puzzle(word, size) {
        return is_numbered && !word.contains(is_blank);
    }
    let distinct = word.bytes().fold(0_u128, |seen, byte| seen | 1 << (byte & 0x7f)).count_ones();
    let is_about_right = word.len().abs_diff(cells) <= cells / 8 && distinct as usize <= size + 1;
    let is_too_long_for_a_word = word.len() > HALF_A_PUZZLE;
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (is_about_right || is_too_long_for_a_word)
}

/// Digits that number regions keep standing next to their like, which a solution's never do.
pub(super) fn numbers_regions(word: &str, size: usize) -> bool {
    let pairs = word.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    // In a large grid, so do those of a hash, once in each row.
    let least = if LARGE.contains(&size) { 3 * size } else { size };
    word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && pairs > least
}

fn extends(later: &str, earlier: &str) -> bool {
    later.len() != earlier.len()
        || later.chars().zip(earlier.chars()).all(|(new, old)| is_blank(old) || new == old)
}

/// The draft of a word for which [`is_puzzle`] holds.
fn draft(word: &str, size: usize) -> Result<Draft, String> {
    let signs = || signs::of_run(word).unwrap_or_default();
    if word.len() > size * size {
        let signs = if is_small_sukaku(word) { signs() } else { Vec::new() };
        return Ok(Draft { signs, ..Draft::new(marks(word, size)?) });
    } else if LARGE.contains(&size) {
        return Draft::of_signs(signs());
    }
    let entry = |byte: u8| Digit::from_char(byte.into()).map_or(Entry::Blank, Entry::Given);
    Ok(Draft::new(word.bytes().map(entry).collect()))
}

fn marks(word: &str, size: usize) -> Result<Vec<Entry>, String> {
    let marks = |(offset, group): (usize, &[u8])| {
        let listed = group.iter().enumerate().filter(|&(_, &byte)| !is_blank(byte.into()));
        listed
            .map(|(slot, &byte)| {
                let digit = Digit::from_index(slot);
                digit.to_char().eq_ignore_ascii_case(&byte.into()).then_some(digit)
            })
            .collect::<Option<DigitSet>>()
            .map(Entry::Marks)
            .ok_or_else(|| {
                let (row, col) = (offset / size + 1, offset % size + 1);
                format!("in this sukaku, the candidates of r{row}c{col} are not in their places")
            })
    };
    word.as_bytes().chunks(size).enumerate().map(marks).collect()
}

/// What a line says besides its data, whose places are in order.
fn remainder(text: &str, mut data: Vec<Range<usize>>) -> Option<String> {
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
