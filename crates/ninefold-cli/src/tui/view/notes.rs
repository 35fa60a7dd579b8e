//! A cell's notes on one line, where there may be no room for all.

use ninefold::DigitSet;
use ninefold::internal::Numerals;
use ratatui::style::Style;

use super::cells::{CROSS, Note};

/// From 0 to G. Few typefaces have all the raised capitals.
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍ";
/// Ends a cell that has more notes than it shows.
pub const MORE: char = '…';

pub struct Squeezed {
    pub symbols: Vec<(char, Style)>,
    pub loss: Loss,
}

/// What a cell had no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    None,
    Notes,
    /// A hint's marks, their signs, or digits that are crossed out.
    Marks,
}

/// A hint's marks come first, with their signs if those fit. Of the other notes, the `stressed`
/// digits are the last to be left out.
pub fn squeeze(notes: &[Note], stressed: DigitSet, numerals: Numerals, room: usize) -> Squeezed {
    let (mut marks, mut others): (Vec<Note>, Vec<Note>) =
        notes.iter().partition(|note| note.sign.is_some());
    let lacks_marks = written(&marks, &[], true, numerals).len() + others.len().min(1) > room;
    if lacks_marks {
        // Without its cross, a digit that is ruled out would look alive.
        marks.retain(|note| note.sign != Some(CROSS));
    }
    let write = |marks: &[Note], others: &[Note]| written(marks, others, !lacks_marks, numerals);
    let is_cut = write(&marks, &others).len() > room || marks.len() + others.len() < notes.len();
    others.sort_by_key(|note| !stressed.contains(note.digit));
    while write(&marks, &others).len() + usize::from(is_cut) > room
        && others.pop().or_else(|| marks.pop()).is_some()
    {}
    others.sort_by_key(|note| note.digit);
    let mut symbols = write(&marks, &others);
    symbols.extend(is_cut.then_some((MORE, Style::new())));
    let loss = match (lacks_marks, is_cut) {
        (true, _) => Loss::Marks,
        (false, true) => Loss::Notes,
        (false, false) => Loss::None,
    };
    Squeezed { symbols, loss }
}

/// Marks in full size, a sign before each run of them, and then the others raised.
fn written(
    marks: &[Note],
    others: &[Note],
    has_signs: bool,
    numerals: Numerals,
) -> Vec<(char, Style)> {
    let raised = |symbol: char| RAISED.chars().nth(symbol.to_digit(17)? as usize);
    let (mut symbols, mut last_sign) = (Vec::new(), None);
    for note in marks.iter().chain(others) {
        let sign = note.sign.filter(|&sign| has_signs && last_sign.replace(sign) != Some(sign));
        if sign.is_none() && numerals == Numerals::Numbers && !symbols.is_empty() {
            symbols.push((' ', Style::new()));
        }
        let text = numerals.spell(note.digit);
        let figures = text.chars().filter_map(|it| note.sign.map_or(raised(it), |_| Some(it)));
        symbols.extend(sign.into_iter().chain(figures).map(|symbol| (symbol, note.style)));
    }
    symbols
}
