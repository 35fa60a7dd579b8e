//! What a name means, be it a JSON key, a table's column, a link's parameter or a line's directive.

use serde_json::Value;

use super::draft::Draft;
use super::parser::{Nesting, whole_puzzle};
use super::sides::{is_side, supported};
use super::{killer, placed};
use crate::constraint::ConstraintKind;
use crate::grid::{Layout, LayoutError, Rules};
use crate::words::quote;

/// Most telling first.
#[rustfmt::skip]
const PUZZLES: &[&str] = &[
    "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "sudoku", "board", "boards",
    "grid", "grids", "mission",
];
const TITLES: &[&str] = &["title", "name", "comment"];
/// How the names of a game's other grids start.
#[rustfmt::skip]
const PROGRESS: &[&str] = &[
    "candidates", "changes", "current", "editable", "entries", "fixed", "history", "locked",
    "marks", "mask", "moves", "notes", "pencil", "player", "progress", "state", "steps", "user",
];
/// How the names of rules start that no kind of constraint stands for.
#[rustfmt::skip]
const UNSUPPORTED: &[&str] = &[
    "argyle", "centerdot", "colorsudoku", "coloursudoku", "consecutive", "futoshiki", "girandola",
    "greaterthan", "inequalit", "kendoku", "kenken", "samurai", "str8ts",
];
/// What names the rules that every Sudoku has.
const CLASSIC: &[&str] =
    &["", "classic", "normal", "standard", "row", "rows", "column", "columns", "box", "boxes"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    /// The lower its rank, the more telling the name.
    Puzzle(usize),
    /// A numbered puzzle, such as `puzzle2`.
    Another,
    Answer,
    Progress,
    Title(usize),
    Id,
    /// It holds the author or the drawings.
    Detail,
    /// It lists the rules, or states them in words.
    Rules,
    /// It holds words for people, whatever they say.
    RuleText,
    /// It may name a rule, as `variant` does.
    Kind,
    /// It is named after one rule.
    Rule,
    Regions,
    BoxHeight,
    BoxWidth,
    /// The side of the grid, or of anything else.
    Size,
    Symbols,
    /// It holds further fields, as `metadata` does.
    Settings,
    /// It says nothing of what it holds, as `data` does.
    Wrapper,
    Other,
}

impl Field {
    pub fn named(name: &str) -> Self {
        let name = plain(name);
        let rank = |names: &[&str], name: &str| names.iter().position(|known| *known == name);
        let is_answer = || ["solution", "answer", "solved"].iter().any(|word| name.contains(word));
        match name.as_str() {
            "id" | "puzzleid" => Self::Id,
            "author" | "drawings" => Self::Detail,
            "rules" | "ruleset" | "constraints" => Self::Rules,
            "ruletext" | "rulestext" => Self::RuleText,
            "variant" | "variants" | "variation" | "varianttype" | "type" | "gametype"
            | "puzzletype" | "sudokutype" | "kind" | "mode" | "gamemode" => Self::Kind,
            "regions" | "regionmap" | "jigmap" => Self::Regions,
            "boxheight" | "boxrows" | "boxh" | "bh" | "blockheight" | "regionheight" | "height" => {
                Self::BoxHeight
            }
            "boxwidth" | "boxcols" | "boxcolumns" | "boxw" | "bw" | "blockwidth"
            | "regionwidth" | "width" => Self::BoxWidth,
            "size" => Self::Size,
            "symbols" => Self::Symbols,
            "metadata" | "meta" | "options" | "settings" | "box" | "block" => Self::Settings,
            "cells" | "clues" | "data" | "givens" | "initial" | "input" | "items" | "newboard"
            | "result" | "results" | "rows" | "start" | "value" | "values" => Self::Wrapper,
            name => match (rank(PUZZLES, name), rank(TITLES, name)) {
                (Some(rank), _) => Self::Puzzle(rank),
                (_, Some(rank)) => Self::Title(rank),
                _ if is_answer() && !name.contains("unsolved") => Self::Answer,
                _ if PUZZLES.contains(&name.trim_end_matches(char::is_numeric)) => Self::Another,
                _ if rule_of(name).is_some() => Self::Rule,
                _ if starts_with_any(name, PROGRESS) => Self::Progress,
                _ => Self::Other,
            },
        }
    }

    /// Whether it bears on a puzzle's rules, so that [`read`] must see it.
    pub fn is_about_rules(self) -> bool {
        use Field::*;
        matches!(
            self,
            Rules | RuleText | Kind | Rule | Regions | BoxHeight | BoxWidth | Size | Symbols
        )
    }
}

/// A name in lower case, without what parts its words.
pub(super) fn plain(name: &str) -> String {
    let name = name.trim();
    let mut plain = String::with_capacity(name.len().min(48));
    plain.extend(name.chars().take(40).filter(|symbol| symbol.is_alphanumeric()));
    // The sign tells f-puzzles' single diagonals from both.
    plain.extend(name.chars().last().filter(|sign| matches!(sign, '+' | '-')));
    plain.make_ascii_lowercase();
    plain
}

/// A plain name without the words that may stand around a rule's own.
fn bare(mut name: &str) -> &str {
    for start in ["is", "has", "daily", "sudoku"] {
        name = name.strip_prefix(start).unwrap_or(name);
    }
    for end in ["rules", "player", "solver", "puzzles", "puzzle", "sudoku"] {
        name = name.strip_suffix(end).unwrap_or(name);
    }
    name
}

fn starts_with_any(name: &str, starts: &[&str]) -> bool {
    // Every key of a document is asked, and most differ at once.
    starts
        .iter()
        .any(|start| start.bytes().next() == name.bytes().next() && name.starts_with(start))
}

/// Whether a text is short enough to name something, and no phrase.
pub(super) fn is_name(text: &str) -> bool {
    // Not every script parts its words.
    text.split_whitespace().nth(2).is_none() && (text.len() <= 24 || text.is_ascii())
}

/// Whether a text states rules in words, and is no list of their names.
fn is_prose(text: &str) -> bool {
    let is_phrase = |part: &str| {
        let name = plain(part);
        let is_known = CLASSIC.contains(&bare(&name)) || rule_of(&name).is_some();
        !is_name(part) || part.trim().contains(' ') && !is_known
    };
    !is_name(text) && text.split([',', '+']).any(is_phrase)
}

/// The rule that a plain name stands for, which is none if it is not supported.
fn rule_of(whole: &str) -> Option<Option<Rules>> {
    let name = bare(whole);
    // In `x_puzzles`, the letter is a variable's.
    let is_telling = name.len() > 1 || whole.len() <= 3 || whole.contains("sudoku");
    let mut stems = ConstraintKind::ALL.iter().map(|kind| kind.0.stems).chain([UNSUPPORTED]);
    let is_plain = stems.any(|it| starts_with_any(name, it) || starts_with_any(whole, it));
    let is_named = |kind: &&ConstraintKind| {
        let letters = kind.0.rule.bytes().filter(|&byte| byte != b'-');
        letters.eq(name.bytes()) || kind.0.other_names.contains(&name)
    };
    match ConstraintKind::ALL.iter().find(is_named) {
        // `clone` and `between` are words of any document.
        Some(&kind) => {
            (is_telling && (is_plain || !kind.is_listed())).then(|| Some(Rules::of(kind)))
        }
        None => is_plain.then_some(None),
    }
}

/// The rule that a name such as `Sudoku X` or `hasCages` stands for, or its refusal.
pub(super) fn rule_named(name: &str) -> Option<Result<Rules, String>> {
    rule_of(&plain(name)).map(|rule| rule.ok_or_else(|| unsupported(name.trim())))
}

/// Whether a title is just the name of a rule.
pub(super) fn is_rule_name(title: &str) -> bool {
    title.len() > 1 && !title.contains(' ') && rule_named(title).is_some()
}

pub(super) fn unsupported(name: &str) -> String {
    format!("the constraint {} is not supported", quote(name))
}

/// Applies any rule that the name of a collection or a page stands for.
pub(super) fn read_name(name: &str, draft: &mut Draft) -> Result<(), String> {
    // One letter is as likely to name a variable, and a phrase is a title.
    if name.len() > 1 && is_name(name) {
        draft.rules = draft.rules.and(rule_named(name).transpose()?.unwrap_or_default());
    }
    Ok(())
}

/// Whether a field says anything. Editors also write those that are switched off.
pub(crate) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !["", "0", "false", "no", "none", "off", "disabled"]
            .contains(&text.trim().to_ascii_lowercase().as_str()),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
    }
}

/// Applies what a field says of a puzzle's rules, or refuses it.
pub(super) fn read(name: &str, value: &Value, draft: &mut Draft) -> Result<(), String> {
    if let Some(text) = value.as_str().filter(|text| placed::is_meant(name, text)) {
        return placed::read(name, text, draft);
    }
    let field = Field::named(name);
    let number = || plain(&value.to_string()).parse().ok();
    match (field, value) {
        _ if !is_set(value) => {}
        (Field::Regions, _) => {
            draft.regions =
                Some(regions(value).ok_or("the regions are not one label for each cell")?)
        }
        (Field::BoxHeight, _) => draft.box_height = number(),
        (Field::BoxWidth, _) => draft.box_width = number(),
        (Field::Size, _) => draft.size = number().filter(|&size| is_side(size)),
        (Field::Symbols, _) => {
            draft.symbols = Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        }
        (Field::Rules | Field::RuleText | Field::Kind, Value::Array(items)) => {
            items.iter().try_for_each(|item| read(name, item, draft))?
        }
        (Field::Rules | Field::Settings, Value::Object(fields)) => {
            fields.iter().try_for_each(|(name, value)| read(name, value, draft))?;
            draft.note_unapplied(field == Field::Rules, name);
        }
        (Field::RuleText, Value::String(text)) => draft.add_rule_text(name, text),
        (Field::Rules, Value::String(text)) if is_prose(text) => draft.add_rule_text(name, text),
        (Field::Rules | Field::Kind, Value::String(text)) => {
            for rule in text.split([',', '+']).filter(|rule| !CLASSIC.contains(&bare(&plain(rule))))
            {
                let own = rule.parse().ok().filter(|_| field == Field::Rules).map(Ok);
                match (own.or_else(|| rule_named(rule)), field) {
                    (Some(Ok(known)), _) => draft.rules = draft.rules.and(known),
                    (_, Field::Rules) => {
                        let rule = rule.trim().to_ascii_lowercase().chars().take(40).collect();
                        return Err(LayoutError::UnknownRule(rule).to_string());
                    }
                    (Some(Err(refusal)), _) => return Err(refusal),
                    // A type may be anything, but a variant has some rule.
                    (None, _) => draft.note_unapplied(plain(name).starts_with("varia"), name),
                }
            }
        }
        (Field::Rule, _) => {
            let rule = rule_named(name).transpose()?.unwrap_or_default();
            let text = value.as_str();
            let is_switch = value.as_u64() == Some(1)
                || text.is_some_and(|text| ["1", "on", "true", "yes"].contains(&&*plain(text)));
            let is_word = text.is_some_and(|text| text.len() < 16);
            if *value == true || is_switch && name.len() > 1 {
                draft.rules = draft.rules.and(rule);
            } else if value.is_number() || is_word && rule.are_houses() {
                // It may be a count or a label, or a switch that is not known.
                draft.note_unapplied(name.len() > 1, name);
            } else if !rule.are_houses() && !is_collection(value) {
                return Err(unsupported(name.trim()) + " in this form");
            }
        }
        _ => {}
    }
    Ok(())
}

/// Whether the value under a rule's name lists puzzles, and not the places where the rule holds.
fn is_collection(value: &Value) -> bool {
    let first = &value[0];
    let draft = first.as_str().and_then(|text| whole_puzzle(text, Nesting::InString)?.ok());
    draft.is_some_and(|draft| !draft.constraints.is_empty() || draft.is_open_puzzle())
        || ["puzzle", "grid"].iter().any(|name| first.get(name).is_some())
}

/// One label for each cell, from such labels or from each region's cells, which count from 0.
pub(super) fn regions(value: &Value) -> Option<String> {
    fn leaves(value: &Value) -> Vec<String> {
        match value {
            Value::Array(items) => items.iter().flat_map(leaves).collect(),
            Value::String(text) => vec![text.split_whitespace().collect()],
            other => vec![other.to_string()],
        }
    }
    let parts = leaves(value);
    let size = value.as_array().map_or(0, Vec::len);
    let is_labels = value.is_string()
        || Layout::size_with_cells(parts.concat().len()).is_some()
            && parts.iter().all(|part| part.len() == parts[0].len());
    if is_labels {
        return Some(parts.concat());
    }
    let groups = killer::by_label(&parts);
    if groups.len() * groups.len() == parts.len() && is_side(groups.len()) {
        // Numbers above 9 are labels too, and keep their order.
        let number = |label: &String| label.parse::<u8>().ok();
        let before =
            |label| groups.iter().filter(|(other, _)| number(other) < number(label)).count();
        return parts
            .iter()
            .map(|label| number(label).and(('A'..='P').nth(before(label))))
            .collect();
    }
    supported(size).ok()?;
    let numbers: Vec<usize> = parts
        .iter()
        .map(|part| part.parse().ok().filter(|number| *number < size * size))
        .collect::<Option<_>>()?;
    let mut labels = vec![None; size * size];
    let per_cell = (numbers.len() / labels.len()).clamp(1, 2);
    for (place, cell) in numbers.chunks(per_cell).enumerate() {
        *labels.get_mut(cell.iter().fold(0, |offset, part| offset * size + part))? =
            ('A'..='P').nth(place / size);
    }
    labels.into_iter().collect()
}
