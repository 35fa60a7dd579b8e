//! Names and values among other text, such as `rules=x, windoku` and `Variant: killer`.

use std::ops::Range;

use crate::constraint::{Constraint, Numbers};
use crate::format::draft::Draft;
use crate::format::fields::{self, Field, rule_named};
use crate::format::placed;
use crate::format::sides::{USUAL, is_side};
use crate::grid::Rules;
use crate::words::quote;

const QUOTES: [char; 2] = ['"', '\''];

/// Whether `text` starts with a directive, or with other settings and then one.
pub fn is_directive(text: &str) -> bool {
    let is_setting = |word: &str| word.contains('=') && !word.contains(['(', '?']);
    directives(text)
        .find(|(place, key, value)| {
            text[place.clone()].contains('=') || !placed::may_be_a_remark(key, value)
        })
        .is_some_and(|(place, ..)| text[..place.start].split_whitespace().all(is_setting))
}

/// The draft after every directive in `text`.
pub fn with_directives(mut draft: Draft, text: &str) -> Result<Draft, String> {
    read_directives(text, &mut draft).map(|_| draft)
}

/// Applies every directive in `text`, and tells where they stand.
pub(super) fn read_directives(text: &str, draft: &mut Draft) -> Result<Vec<Range<usize>>, String> {
    if let Some(keyword) = lone_keyword(text) {
        return Err(format!("{} must be followed by = and its cells", quote(keyword)));
    }
    let mut places = Vec::new();
    for (place, key, value) in directives(text) {
        fields::read(key, &value.into(), draft)?;
        // A remark stays in the title.
        places.extend((!placed::may_be_a_remark(key, value)).then_some(place));
    }
    Ok(places)
}

/// The keyword of a constraint that has lost its sign, or all that follows the sign.
fn lone_keyword(text: &str) -> Option<&str> {
    let words = text.split_ascii_whitespace();
    words.clone().zip(words.skip(1).chain([""])).find_map(|(word, next)| {
        let (keyword, is_lone) = match (word.strip_suffix('='), word.split_once(':')) {
            (Some(keyword), _) => (keyword, !placed::starts_with_cell(next)),
            (None, Some((keyword, rest))) => {
                let cells = if rest.is_empty() { next } else { rest };
                (keyword, placed::names_a_cell(cells) && !placed::is_unmistakable(cells))
            }
            (None, None) => (word, placed::names_cells(next)),
        };
        (is_lone && placed::kind(keyword).is_some()).then_some(keyword)
    })
}

/// The place, key and value of each.
fn directives(text: &str) -> impl Iterator<Item = (Range<usize>, &str, &str)> {
    let keys = text.match_indices(['=', ':']).filter_map(|(sign, _)| {
        let before = text[..sign].trim_end_matches(' ').trim_end_matches(QUOTES);
        let key = &before[before.trim_end_matches(is_in_name).len()..];
        let rest = text[sign + 1..].trim_start_matches(' ').trim_start_matches(QUOTES);
        let is_placed = placed::is_meant(key, rest)
            && (text[sign..].starts_with('=') || placed::is_unmistakable(rest));
        let start = before.len() - key.len();
        let is_tight = text[before.len()..].starts_with('=');
        let key = if is_tight && !is_placed { without_prefix(key) } else { key };
        let field = (!is_placed).then(|| Field::named(key));
        let counts = field.is_none_or(|field| key.len() > 3 && field.is_about_rules());
        counts.then_some((start, key, field, sign, rest))
    });
    // Each may look through the rest of the line. Too many constraints are refused later.
    let mut left = [100, Constraint::MOST + 1];
    let keys = keys.filter(move |(_, _, field, ..)| {
        let left = &mut left[usize::from(field.is_none())];
        std::mem::replace(left, left.saturating_sub(1)) > 0
    });
    keys.filter_map(|(start, key, field, sign, rest)| {
        let place = |value: &str| start..text.len() - rest.len() + value.len();
        let Some(field) = field else {
            let value = constraints(key, rest);
            return Some((place(value), key, value));
        };
        let is_assigned = text[sign..].starts_with('=');
        // Prose has colons and code has spaced signs, so there only a telling value counts.
        let is_tight = is_assigned && !text[..sign].ends_with(' ');
        let value = match field {
            Field::Rules | Field::Regions if is_assigned => list(rest),
            Field::Rule | Field::Kind | Field::Symbols if is_tight => list(rest),
            // A usual size says nothing that the cells do not, and stays in the title.
            Field::Size if is_tight => Some(list(rest)).filter(|size| {
                size.parse().is_ok_and(|size| is_side(size) && !USUAL.contains(&size))
            })?,
            Field::Rules | Field::Kind => {
                rest.split(QUOTES).next().filter(|all| all.split([',', '+']).all(is_rule))?
            }
            Field::Rule if !is_assigned && rest.starts_with('[') => {
                rest.get(..2).filter(|start| *start != "[]")?
            }
            Field::Rule => {
                Some(list(rest)).filter(|word| ["true", "True", "yes"].contains(word))?
            }
            _ => return None,
        };
        // `type=easy` is part of the title.
        let mut trial = Draft::default();
        let is_idle =
            fields::read(key, &value.into(), &mut trial).is_ok() && trial.rules == Rules::CLASSIC;
        let counts = !is_idle
            || matches!(field, Field::Rules | Field::Regions | Field::Size | Field::Symbols);
        counts.then(|| (place(value), key, value))
    })
}

/// The last part of a key such as `game_rules`, if only that part has a meaning.
fn without_prefix(key: &str) -> &str {
    let is_meant = |last: &&str| {
        matches!(Field::named(last), Field::Rules | Field::Regions)
            && !Field::named(key).is_about_rules()
    };
    key.rsplit_once(['_', '-']).map(|(_, last)| last).filter(is_meant).unwrap_or(key)
}

/// A list of constraints, with any pieces that a stray space has parted from it, so that it is
/// refused whole.
fn constraints<'a>(key: &str, text: &'a str) -> &'a str {
    let takes_number =
        placed::kind(key).is_some_and(|kind| !matches!(kind.0.numbers, Numbers::None));
    let lacks_number =
        |list: &str| takes_number && list.rsplit(',').take(1).all(|last| !last.contains(':'));
    let is_number = |next: &str| {
        let after = next.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        after.len() < next.len() && after.chars().next().is_none_or(|end| " \t,".contains(end))
    };
    let mut ends = text.match_indices([' ', '\t', '"', '\'', ';']).filter(|&(at, sign)| {
        let next = &text[at + 1..];
        let goes_on = placed::starts_with_cell(next)
            || next.starts_with([' ', ':', ',', '/'])
            || next.strip_prefix('-').is_some_and(placed::starts_with_cell)
            || sign == " " && is_number(next) && lacks_number(&text[..at]);
        !goes_on || sign.starts_with(QUOTES)
    });
    text[..ends.next().map_or(text.len(), |(at, _)| at)].trim_end()
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "-_+".contains(symbol)
}

/// The first word, and any rules that are listed after it.
fn list(text: &str) -> &str {
    let word = |text: &str| {
        let after = text.trim_start_matches(|symbol| is_in_name(symbol) || symbol == ',');
        text[..text.len() - after.len()].trim_end_matches(',').len()
    };
    let mut end = word(text);
    while let Some(next) = text[end..].strip_prefix(", ").map(|next| &next[..word(next)])
        && is_rule(next)
    {
        end += ", ".len() + next.len();
    }
    &text[..end]
}

fn is_rule(name: &str) -> bool {
    fields::is_name(name) && (name.parse::<Rules>().is_ok() || rule_named(name).is_some())
}
