//! What the fields of an object say about the puzzles in it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::grid;
use super::value::{Item, Items, Value};
use crate::format::draft::{Draft, Entry};
use crate::format::fields::{self, Field};
use crate::format::record::text_id;
use crate::grid::{Candidate, Cell, Digit};
use crate::sorting::Sort;

/// What a puzzle takes from the objects around it.
#[derive(Clone, Debug)]
pub struct Details {
    pub id: Option<Box<RawValue>>,
    /// A draft without cells, or why the puzzles cannot be read.
    pub shared: Result<Draft, String>,
}

/// The puzzle that an object is about. Its other grids may be that one's solution or progress.
#[derive(Clone, Debug)]
pub struct Subject {
    /// The length of the object's text from this field on, which tells it from the others.
    pub place: usize,
    /// Whether its key says that it is the puzzle.
    pub is_named: bool,
    pub draft: Option<Draft>,
}

impl Subject {
    pub fn of(items: Items<'_>) -> Option<Self> {
        let field = |item: &Item<'_>| item.key.as_deref().map(Field::named);
        let subject = |item: Item<'_>, is_named| {
            let draft = grid::read(&item.value, false).into_iter().next()?.ok();
            Some(Self { place: item.onward.len(), is_named, draft })
        };
        // A record has few fields; among very many, the first few show what they are.
        let items: Vec<Item<'_>> = items.take(64).collect();
        let mut named: Vec<_> = items
            .iter()
            .filter_map(|item| match field(item)? {
                Field::Puzzle(rank) => Some((rank, item)),
                _ => None,
            })
            .collect();
        named.sort_long_by_key(|(rank, _)| *rank);
        let mut others =
            items.iter().filter(|item| matches!(field(item), Some(Field::Other | Field::Wrapper)));
        let is_open = |found: &Self| found.draft.as_ref().is_some_and(Draft::is_open_puzzle);
        (named.into_iter().find_map(|(_, item)| subject(item.clone(), true)))
            .or_else(|| others.find_map(|item| subject(item.clone(), false).filter(is_open)))
    }
}

impl Details {
    /// Adds what an object's own fields say, and tells whether they give a title.
    pub fn read(&mut self, items: Items<'_>) -> bool {
        let mut title = None::<(usize, String)>;
        for Item { key, value, .. } in items {
            let Some(key) = key else { continue };
            match (Field::named(&key), &value) {
                (Field::Id, Value::Word(number)) => self.id = serde_json::from_str(number).ok(),
                (Field::Id, Value::Text(text)) => self.id = text_id(text),
                (Field::Title(rank), Value::Text(text))
                    if title.as_ref().is_none_or(|(best, _)| rank < *best) =>
                {
                    title = Some((rank, text.chars().take(1000).collect()));
                }
                _ => self.amend(|draft| read_field(&key, &value, draft)),
            }
        }
        title.map(|(_, title)| self.set_title(title)).is_some()
    }

    pub fn set_title(&mut self, title: String) {
        self.shared.iter_mut().for_each(|draft| draft.title = Some(title.clone()));
    }

    pub fn amend(&mut self, change: impl FnOnce(&mut Draft) -> Result<(), String>) {
        if let Ok(draft) = &mut self.shared
            && let Err(cause) = change(draft)
        {
            self.shared = Err(cause);
        }
    }
}

fn read_field(key: &str, value: &Value<'_>, draft: &mut Draft) -> Result<(), String> {
    match (key, Field::named(key)) {
        ("entered", _) => draft.entered = candidates(key, value)?,
        ("removed", _) => draft.removed = candidates(key, value)?,
        ("givens", _) => {
            let givens = grid::read(value, false).pop().and_then(Result::ok);
            draft.givens =
                givens.map(|givens| givens.entries).filter(|cells| cells.contains(&Entry::Blank));
        }
        ("difficulty_category", _) => {
            return Err("this is a game saved by GNOME Sudoku, which is not read; \
                export the puzzle from there, or type its givens as 81 digits"
                .to_owned());
        }
        (_, Field::Answer) => {
            let solution = grid::read(value, false).pop().and_then(Result::ok);
            draft.solution = solution.map(|solution| solution.entries);
        }
        (_, field) if field.is_about_rules() || field == Field::Settings => {
            fields::read(key, &value.to_json().unwrap_or(true.into()), draft)?;
        }
        _ => {}
    }
    Ok(())
}

fn candidates(key: &str, list: &Value<'_>) -> Result<Vec<Candidate>, String> {
    #[derive(Deserialize)]
    struct Written {
        row: usize,
        col: usize,
        digit: Digit,
    }
    let written = list.to_json().and_then(|list| Vec::<Written>::deserialize(list).ok());
    let candidate = |Written { row, col, digit }| Some(Candidate::new(Cell::new(row, col)?, digit));
    let candidates = written.and_then(|written| written.into_iter().map(candidate).collect());
    candidates.ok_or_else(|| format!("\"{key}\" is not a list of rows, columns and digits"))
}
