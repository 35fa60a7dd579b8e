//! What a setter drew in f-puzzles. It may be decoration, or show a rule that no program knows.

use std::sync::Arc;

use serde_json::{Value, json};

use super::fields::is_set;
use super::fpuzzles::note_in;
use crate::constraint::fpuzzles::{Spot, items, push, spot};
use crate::sorting::Sort;

/// The fields of f-puzzles that list shapes.
pub(super) const SHAPES: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];
/// Our own list, with a shape for the cells of each colour.
const COLOURS: &str = "cell colours";
/// The fields of a cell that colour it.
const PAINTS: [&str; 2] = ["c", "cArray"];

/// An object with a list of shapes under each name. Every puzzle of a collection may share it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Drawings(Option<Arc<Value>>);

impl Drawings {
    /// Those of an f-puzzles document that picture none of the fields that hold its `constraints`.
    pub fn unexplained(document: &Value, constraints: &[(&String, &Value)]) -> Self {
        let colours = colours(document);
        let shapes = SHAPES.into_iter().flat_map(|name| named(name, items(&document[name])));
        let mut shapes = named(COLOURS, &colours).chain(shapes).peekable();
        if shapes.peek().is_none() {
            return Self::default();
        }
        let known = Known::of(constraints);
        let is_note = |name, shape| name == "cage" && note_in(shape).is_some();
        Self::of(shapes.filter(|&(name, it)| !is_note(name, it) && !known.explains(it)))
    }

    /// Reads what [`Drawings::to_json`] gives.
    pub fn from_json(lists: &Value) -> Self {
        Self::of(all_in(lists).filter(|(_, shape)| shape.is_object()))
    }

    fn of<'a>(shapes: impl Iterator<Item = (&'static str, &'a Value)>) -> Self {
        let mut lists = Value::Null;
        shapes.for_each(|(name, shape)| push(&mut lists, name, shape.clone()));
        Self(lists.is_object().then(|| Arc::new(lists)))
    }

    pub fn to_json(&self) -> Option<&Value> {
        self.0.as_deref()
    }

    /// The name of the first list, if anything is drawn.
    pub fn first_name(&self) -> Option<&'static str> {
        all_in(self.to_json()?).next().map(|(name, _)| name)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    /// Adds them to an f-puzzles document.
    pub fn write(&self, document: &mut Value) {
        for (name, shape) in self.to_json().into_iter().flat_map(all_in) {
            if name != COLOURS {
                push(document, name, shape.clone());
                continue;
            }
            for (row, col) in spots(items(&shape["cells"])) {
                let index = |at: isize| (at as usize).wrapping_sub(1);
                let row = document["grid"].get_mut(index(row));
                let Some(square) = row.and_then(|row| row.get_mut(index(col))) else { continue };
                for paint in PAINTS.into_iter().filter(|paint| is_set(&shape[paint])) {
                    square[paint] = shape[paint].clone();
                }
            }
        }
    }
}

fn named<'a>(
    name: &'static str,
    shapes: &'a [Value],
) -> impl Iterator<Item = (&'static str, &'a Value)> {
    shapes.iter().map(move |shape| (name, shape))
}

fn all_in(lists: &Value) -> impl Iterator<Item = (&'static str, &Value)> {
    [COLOURS].into_iter().chain(SHAPES).flat_map(|name| named(name, items(&lists[name])))
}

fn colours(document: &Value) -> Vec<Value> {
    let mut shapes: Vec<Value> = Vec::new();
    for (row, squares) in (1..).zip(items(&document["grid"])) {
        for (col, square) in (1..).zip(items(squares)) {
            if !PAINTS.iter().any(|paint| is_set(&square[paint])) {
                continue;
            }
            let cell = json!(format!("R{row}C{col}"));
            let is_alike = |shape: &&mut Value| PAINTS.iter().all(|it| shape[it] == square[it]);
            match shapes.iter_mut().find(is_alike) {
                Some(shape) => push(shape, "cells", cell),
                None => shapes
                    .push(json!({ "cells": [cell], "c": square["c"], "cArray": square["cArray"] })),
            }
        }
    }
    shapes
}

/// Each of the named cells once, in reading order.
fn spots(names: &[Value]) -> Vec<Spot> {
    sorted(names.iter().filter_map(spot).collect())
}

fn sorted<T: Clone + Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_long_by_key(T::clone);
    items.dedup();
    items
}

/// Each list of cells that a shape or a constraint has.
fn places(object: &Value) -> Vec<Vec<Spot>> {
    let lists = items(&object["lines"]).iter().chain([&object["cells"], &object["cloneCells"]]);
    let lists = lists.map(items).chain([std::slice::from_ref(&object["cell"])]);
    lists.map(spots).filter(|place| !place.is_empty()).collect()
}

/// Where a document's constraints stand.
struct Known {
    /// That of each constraint, and that of all of one kind.
    places: Vec<Vec<Spot>>,
    /// Those that a marked shape may picture. A killer cage needs none, and may lie under any.
    cells: Vec<Spot>,
}

impl Known {
    fn of(constraints: &[(&String, &Value)]) -> Self {
        let (mut all, mut cells) = (Vec::new(), Vec::new());
        for &(name, list) in constraints {
            let each: Vec<Vec<Spot>> = items(list).iter().flat_map(places).collect();
            if name != "killercage" {
                cells.extend(each.concat());
            }
            all.push(sorted(each.concat()));
            all.extend(each);
        }
        Self { cells: sorted(cells), places: sorted(all) }
    }

    fn explains(&self, shape: &Value) -> bool {
        // Each tool has its mark, such as `fromConstraint` or `isNewConstraint`. A mark alone is not
        // enough: the constraint may have been left out of the file.
        let mut fields = shape.as_object().into_iter().flatten();
        let is_marked = fields.any(|(name, value)| name.ends_with("Constraint") && is_set(value));
        // A label such as `<10` says more than the constraint under it.
        let is_bare = !is_set(&shape["value"]);
        let is_known = |place: &Vec<Spot>| match is_marked {
            true => place.iter().all(|cell| self.cells.binary_search(cell).is_ok()),
            false => is_bare && self.places.binary_search(place).is_ok(),
        };
        let places = places(shape);
        !places.is_empty() && places.iter().all(is_known)
    }
}
