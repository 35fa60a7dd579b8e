//! SudokuPad's own document, whose keys its links shorten.

use serde_json::{Value as Json, json};

use super::draft::Draft;
use super::fields::{self, is_set};
use super::fpuzzles;
use super::sides::LARGE;
use crate::constraint::fpuzzles::{items, push};

const DRAWINGS: [[&str; 2]; 4] =
    [["lines", "l"], ["arrows", "a"], ["overlays", "o"], ["underlays", "u"]];

const CELLS: [&str; 2] = ["cells", "ce"];
const VALUE: [&str; 2] = ["value", "v"];

fn field<'a>(object: &'a Json, [long, short]: [&str; 2]) -> &'a Json {
    object.get(long).unwrap_or(&object[short])
}

fn list<'a>(object: &'a Json, key: [&str; 2]) -> &'a [Json] {
    items(field(object, key))
}

/// A link writes `true` as `t`, and `false` as `f`.
fn switch(value: &Json) -> Option<bool> {
    value.as_bool().or((*value == "t" || *value == "f").then(|| *value == "t"))
}

/// A cage is a killer's if it says that its digits differ, or has a sum and does not deny that.
/// Any other is a drawing.
fn restate_cage(cage: &Json, size: usize, document: &mut Json) {
    let cells = list(cage, CELLS);
    let name = |cell: &Json| {
        let from_one = |at: usize| cell[at].as_u64()?.checked_add(1);
        from_one(0)
            .zip(from_one(1))
            .map_or(cell.clone(), |(row, col)| format!("R{row}C{col}").into())
    };
    let names: Vec<Json> = cells.iter().map(name).collect();
    let text = |value: &Json| value.as_number().map_or(value.clone(), |it| it.to_string().into());
    let label = text(field(cage, VALUE));
    let is_sum = |text: &Json| text.as_str().is_some_and(|text| text.parse::<u32>().is_ok());
    let sum = [text(&cage["sum"]), label.clone()].into_iter().find(is_sum);
    let ink = "#000000";
    let drawn = json!({ "cells": names, "value": label, "outlineC": ink, "fontC": ink });
    let is_killer = !cells.is_empty()
        && !fpuzzles::is_note(&drawn)
        && switch(&cage["unique"]).unwrap_or(sum.is_some());
    let is_hidden = switch(&cage["hidden"]) == Some(true);
    let is_in_line = |at: usize| cells.iter().all(|cell| cell[at] == cells[0][at]);
    match &sum {
        _ if !is_killer => {}
        Some(sum) => push(document, "killercage", json!({ "cells": names, "value": sum })),
        // Its checker is told of rows and columns in this way.
        None if is_hidden && cells.len() == size && (is_in_line(0) || is_in_line(1)) => {}
        None if is_hidden => push(document, "extraregion", json!({ "cells": names })),
        None => push(document, "killercage", json!({ "cells": names })),
    }
    if !is_killer || is_set(&label) && sum.as_ref() != Some(&label) {
        push(document, "cage", drawn);
    }
}

/// Restates the document as one of f-puzzles, and reads that.
pub(super) fn read(document: &Json) -> Result<Draft, String> {
    let rows = list(document, CELLS);
    let size = rows.len();
    let row = |row: &Json| -> Vec<Json> {
        // A link leaves out the blank at the end of a row.
        let length = size.min(*LARGE.end()).max(row.as_array().map_or(0, Vec::len));
        (0..length).map(|col| json!({ "value": field(&row[col], VALUE), "given": true })).collect()
    };
    let mut metadata = document.get("metadata").unwrap_or(&document["metaData"]).clone();
    if let Some(fields) = metadata.as_object_mut() {
        // A link writes `false` as `f`.
        fields.retain(|_, value| *value != "f");
    }
    let mut restated = json!({
        "size": size,
        "grid": rows.iter().take(100).map(row).collect::<Vec<_>>(),
        "title": field(&metadata, ["title", "t"]),
        "metadata": metadata,
    });
    for cage in list(document, ["cages", "ca"]) {
        restate_cage(cage, size, &mut restated);
    }
    let mut draft = fpuzzles::read(&restated)?;
    // Rules that are not drawn are listed, or switched on by name.
    fields::read("variant", &document["global"], &mut draft)?;
    for (name, value) in document.as_object().into_iter().flatten() {
        if switch(value) == Some(true) {
            fields::read(name, &true.into(), &mut draft)?;
        }
    }
    for key in DRAWINGS {
        draft.note_unapplied(is_set(field(document, key)), key[0]);
    }
    let regions = fields::regions(field(document, ["regions", "re"]));
    draft.regions = Some(
        regions
            .ok_or("the SudokuPad puzzle's regions do not fill its grid, which is not supported")?,
    );
    Ok(draft)
}
