//! Small pieces of English, and users' text made safe to show.

use std::borrow::Cow;
use std::fmt::{Display, Write};

/// `text` without the characters that could steer a terminal or reorder what it shows.
/// Tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_to_show = |symbol: char| {
        (symbol.is_control() && symbol != '\t')
            || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(symbol, '\u{fffe}' | '\u{ffff}')
    };
    // No early exit, so that it becomes a few vector instructions.
    let is_plain = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if !is_plain && text.contains(unsafe_to_show) {
        Cow::Owned(text.replace(unsafe_to_show, "\u{fffd}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// A short, quoted piece of the input, for a message.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let start: String = text.chars().take(SHOWN).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{rest}\"", printable(&start))
}

/// "1 step", "8 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c", with `conjunction` for the "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let (mut text, mut last_comma) = (String::with_capacity(32), None);
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            last_comma = Some(text.len());
            text += ", ";
        }
        // Writing to memory cannot fail.
        _ = write!(text, "{item}");
    }
    if let Some(comma) = last_comma {
        text.remove(comma);
        text.insert_str(comma, conjunction);
        text.insert(comma, ' ');
    }
    text
}

pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "and")
}

pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "or")
}

pub fn number(count: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve thirteen \
        fourteen fifteen sixteen";
    words.split(' ').nth(count).map_or_else(|| count.to_string(), str::to_owned)
}

pub fn ordinal(place: usize) -> String {
    let words =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    words.get(place.wrapping_sub(1)).map_or_else(|| format!("{place}th"), |&word| word.to_owned())
}

/// Starts a sentence. A cell's name keeps its small letter.
pub fn capital(text: &str) -> String {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.clone().next()) {
        (Some(first), next) if !next.is_some_and(|next| next.is_ascii_digit()) => {
            [first.to_ascii_uppercase()].into_iter().chain(symbols).collect()
        }
        _ => text.to_owned(),
    }
}
