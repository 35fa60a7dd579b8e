//! Tells a damaged puzzle from a title, and says what is wrong with it.

use super::{grouped, is_bare, is_letter};
use crate::format::characters::{cells_in, is_blank, is_cell, is_digit};
use crate::format::sides::{large_side, wrong_large_count};
use crate::format::signs::Sign;
use crate::words::{counted, quote};

/// A run of cells longer than this is no row of a grid, date or number: it was meant as a puzzle.
const LONGEST_NON_PUZZLE: usize = 12;
/// More cells than this are a damaged puzzle, whatever else is on their line.
pub const HALF_A_PUZZLE: usize = 40;
/// More letters than this among the cells are digits, and no slips of the keys.
const MOST_SLIPS: usize = 3;

/// What is wrong with a line that is mostly cells but holds no puzzle.
pub(super) fn describe(text: &str, words: &[&str]) -> Option<String> {
    (large_run(words).or_else(|| large_in_pieces(text)))
        .or_else(|| in_one_run(text, words))
        .or_else(|| in_pieces(text, words))
        .or_else(|| lost_to_a_number(text))
}

/// A run that is plainly of a grid above 9×9: it has letters among its digits, and unlike a hash it
/// has blanks.
pub(super) fn large_run(words: &[&str]) -> Option<String> {
    let is_sign = |symbol: char| Sign::from_char(symbol).is_some();
    let run = words.iter().find(|word| {
        let count = |class: fn(char) -> bool| word.matches(class).count();
        word.len() > HALF_A_PUZZLE
            && count(is_letter) > MOST_SLIPS
            && !is_bare(word, 9)
            && count(is_sign) * 20 >= word.len() * 19
            && (count(|symbol| symbol == '.') > MOST_SLIPS || count(is_blank) * 5 >= word.len() * 2)
    })?;
    let pieces = words.iter().filter(|word| word.contains('.') && word.chars().all(is_sign));
    let in_pieces: usize = pieces.map(|piece| piece.len()).sum();
    if in_pieces > run.len() && large_side(in_pieces).is_some() {
        return Some(broken_up(in_pieces));
    }
    Some(stray_symbol(run, is_sign).unwrap_or_else(|| wrong_large_count(run.len())))
}

fn large_in_pieces(text: &str) -> Option<String> {
    let groups = grouped::groups(text);
    let signs: Vec<Sign> = groups.iter().copied().filter_map(Sign::from_field).collect();
    let fields = [',', ';', '\t'].map(|separator| text.split(separator).count());
    let count = fields.into_iter().fold(groups.len(), usize::max);
    let is_large = count > 90
        && signs.len() * 10 >= groups.len() * 9
        && signs.iter().filter(|sign| sign.is_high()).count() > MOST_SLIPS;
    is_large.then(|| wrong_large_count(count))
}

fn broken_up(count: usize) -> String {
    format!("the puzzle's {count} cells are broken up unevenly by other characters")
}

fn stray_symbol(run: &str, belongs: fn(char) -> bool) -> Option<String> {
    let (offset, symbol) = run.chars().enumerate().find(|(_, symbol)| !belongs(*symbol))?;
    let (cell, symbol) = (offset + 1, quote(&symbol.to_string()));
    Some(format!("cell {cell} is {symbol}, which is not a digit or a blank"))
}

/// What is wrong with the other `words` of a line that also holds a well-formed grid.
pub(super) fn beside_a_grid(text: &str, words: &[&str]) -> Option<String> {
    let run = words.iter().copied().find(is_mostly_cells);
    large_run(words).or_else(|| in_one_run(run?, &[run?])).or_else(|| lost_to_a_number(text))
}

fn is_mostly_cells(word: &&str) -> bool {
    // A run of dots is a ruler too, unless it is within a slip or two of an empty grid.
    let is_empty_grid = word.chars().all(|symbol| ".0".contains(symbol))
        && (word.contains('0') || word.len().abs_diff(81) <= 2);
    let is_ruler = !word.contains(is_digit) && !is_empty_grid;
    !is_ruler && cells_in(word) * 10 >= word.chars().count() * 8
}

fn in_one_run(text: &str, words: &[&str]) -> Option<String> {
    let run = words.iter().copied().filter(is_mostly_cells).max_by_key(|word| cells_in(word))?;
    let count = cells_in(run);
    // Among other words, a long number may be a date or an id.
    let fills_the_line = count * 10 >= text.trim().chars().count() * 8;
    let is_meant = count > HALF_A_PUZZLE || count > LONGEST_NON_PUZZLE && fills_the_line;
    is_meant.then(|| stray_symbol(run, is_cell).unwrap_or_else(|| wrong_count(text, run)))
}

fn in_pieces(text: &str, words: &[&str]) -> Option<String> {
    let in_runs: usize = words.iter().copied().filter(is_mostly_cells).map(cells_in).sum();
    let could_be_row_of_marks = words.len() <= 12 && !text.contains(['.', '0']);
    let cells = cells_in(text);
    let others = text.chars().filter(|&symbol| symbol.is_alphanumeric() && !is_cell(symbol));
    if in_runs <= HALF_A_PUZZLE || could_be_row_of_marks || others.count() * 9 > cells {
        return separated(text);
    }
    Some(match cells {
        81 => broken_up(81),
        count => format!("the puzzle has {}, expected 81", counted(count, "cell")),
    })
}

/// A spreadsheet's row with about a puzzle's worth of fields, most of them empty.
fn separated(text: &str) -> Option<String> {
    [',', ';', '\t'].into_iter().find_map(|separator| {
        let fields = text.split(separator).count();
        let digits = text.split(separator).filter(|field| cells_in(field) == 1).count();
        (fields > HALF_A_PUZZLE && fields != 81 && digits > LONGEST_NON_PUZZLE)
            .then(|| format!("the puzzle has {fields} cells, expected 81"))
    })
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
    if let Some(size) = [4, 6].into_iter().find(|size| size * size == count)
        && let Some(digit) = word.chars().find(|digit| digit.to_digit(10) > Some(size as u32))
    {
        return format!("{count} cells make a {size}×{size} grid, which has no {digit}");
    }
    let fits = |size: u8| word.bytes().all(|byte| !is_digit(byte.into()) || byte - b'0' <= size);
    let expected = match count {
        14..=18 if fits(4) => 16,
        34..=38 if fits(6) => 36,
        62..=66 if fits(8) && count != 64 => 64,
        401.. => 729,
        _ => 81,
    };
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
