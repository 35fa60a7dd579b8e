//! What the fields of an object say about the puzzles in it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::grid;
use super::value::{Item, Items, Value};
use crate::format::details::tidy_name;
use crate::format::draft::{Draft, amend};
use crate::format::drawings::Drawings;
use crate::format::entry::Entry;
use crate::format::fields::{self, Field};
use crate::format::placed;
use crate::format::record::text_id;
use crate::grid::Candidate;
use crate::sorting::Sort;

/// An object's puzzle is sought in its first fields. A record has few, and among very many, those
/// show what they are.
const FIELDS_TRIED: usize = 64;

/// What a puzzle takes from the objects around it.
#[derive(Clone, Debug)]
pub struct Context {
    pub id: Option<Box<RawValue>>,
    /// A draft without cells, or why the puzzles cannot be read.
    pub shared: Result<Draft, String>,
    /// Whether the title is the nearest object's own.
    pub has_title: bool,
}

/// The puzzle that an object is about. Its other grids may be that one's solution or progress.
#[derive(Clone, Debug)]
pub struct Subject {
    /// The length of the object's text from this field on, which tells it from the others.
    pub place: usize,
    /// Whether its key says that it is the puzzle.
    pub is_named: bool,
    /// What the field holds, which is at least one.
    pub drafts: Vec<Result<Draft, String>>,
}

impl Subject {
    /// The best of some fields, each with the rank of its name if that is a puzzle's.
    pub fn among(mut fields: Vec<(Option<usize>, Item<'_>)>) -> Option<Self> {
        fields.sort_short_by_key(|(rank, _)| rank.unwrap_or(usize::MAX));
        fields.into_iter().find_map(|(rank, item)| {
            let (drafts, is_named) = (grid::read(&item.value, false), rank.is_some());
            let first = drafts.first()?;
            (is_named || first.as_ref().is_ok_and(Draft::is_open_puzzle)).then_some(Self {
                place: item.onward.len(),
                is_named,
                drafts,
            })
        })
    }

    /// The subject as the objects inside its own see it.
    pub fn inherited(&self) -> Self {
        Self { place: usize::MAX, is_named: self.is_named, drafts: self.drafts[..1].to_vec() }
    }
}

impl Context {
    /// Adds what an object's own fields say, and returns those that may be its [`Subject`].
    pub fn read<'a>(&mut self, items: Items<'a>) -> Vec<(Option<usize>, Item<'a>)> {
        let (mut title_rank, mut subjects) = (usize::MAX, Vec::new());
        for (number, item) in items.enumerate() {
            let Some(key) = &item.key else { continue };
            let field = Field::named(key);
            match (field, &item.value) {
                (Field::Id, Value::Word(number)) => self.id = serde_json::from_str(number).ok(),
                (Field::Id, Value::Text(text)) => self.id = text_id(text),
                (Field::Title(rank), Value::Text(text)) if rank < title_rank => {
                    self.set_title(text);
                    (title_rank, self.has_title) = (rank, true);
                }
                (_, value) => amend(&mut self.shared, |draft| read_field(key, field, value, draft)),
            }
            match field {
                _ if number >= FIELDS_TRIED => {}
                Field::Puzzle(rank) => subjects.push((Some(rank), item)),
                Field::Other | Field::Wrapper => subjects.push((None, item)),
                _ => {}
            }
        }
        subjects
    }

    pub fn set_title(&mut self, title: &str) {
        if let Ok(draft) = &mut self.shared {
            draft.title = Some(title.chars().take(1000).collect());
        }
    }
}

fn read_field(key: &str, field: Field, value: &Value<'_>, draft: &mut Draft) -> Result<(), String> {
    let grid = || grid::read(value, false).pop()?.ok();
    let cells = || grid().map(|grid| grid.entries);
    let candidates = || {
        let listed = value.to_json().ok().and_then(|list| Vec::<Candidate>::deserialize(list).ok());
        listed.ok_or_else(|| format!("\"{key}\" is not a list of rows, columns and digits"))
    };
    let marks_cells = || {
        let is_place = |item: &Item<'_>| {
            matches!(item.key.as_deref(), Some("cell" | "cells" | "lines"))
                || item.value.text().is_some_and(placed::names_a_cell)
        };
        let first = value.items().next();
        first.is_some_and(|first| is_place(&first) || first.value.items().any(|it| is_place(&it)))
    };
    // Names for constraints, which elsewhere may mean anything.
    let is_keyword = || matches!(key, "difference" | "ratio") || placed::kind(key).is_some();
    let is_placed = || value.text().is_some_and(|text| placed::is_meant(key, text));
    match (key, field) {
        ("entered", _) => draft.entered = candidates()?,
        ("removed", _) => draft.removed = candidates()?,
        ("author", _) => draft.author = value.text().filter(|it| *it != "null").map(tidy_name),
        ("drawings", _) => draft.add_drawings(Drawings::from_json(&value.to_json()?)),
        ("givens", _) => draft.givens = cells().filter(|cells| cells.contains(&Entry::Blank)),
        ("areas" | "blocks" | "boxes" | "groups" | "jigsaw", _)
            if matches!(value, Value::List(_)) =>
        {
            draft.regions = grid().and_then(|map| map.region_labels()).or(draft.regions.take());
        }
        (_, Field::Other) if matches!(value, Value::List(_)) && is_keyword() && marks_cells() => {
            return Err(fields::unsupported(key) + " in this form");
        }
        ("difficulty_category", _) => {
            return Err("this is a game saved by GNOME Sudoku, which is not read; \
                export the puzzle from there, or type its givens as 81 digits"
                .to_owned());
        }
        (_, Field::Answer) => draft.solution = cells(),
        _ if field.is_about_rules() || field == Field::Settings || is_placed() => {
            fields::read(key, &value.to_json().unwrap_or(true.into()), draft)?;
        }
        _ => {}
    }
    Ok(())
}
