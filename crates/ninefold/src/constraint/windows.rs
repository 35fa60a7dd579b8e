//! Windoku: four more boxes, each one cell in from a corner, are houses.

use serde_json::{Value, json};

use super::meaning::EveryDigitOnce;
use super::{Automaton, Constraint, Houses, Kind, Lowering};
use crate::grid::{Cell, CellSet, HouseKind, LayoutError};
use crate::picture::{Form, Role, Shape};

const KEY: &str = "extraregion";

pub(super) const KIND: Kind = Kind {
    id: "windoku",
    name: "windoku",
    other_names: &["hyper"],
    sentence: "Each window holds every digit once.",
    houses: Houses {
        kind: HouseKind::Window,
        noun: "marked window",
        name: |house| {
            let corners = ["top left", "top right", "bottom left", "bottom right"];
            format!("the {} window", corners[(house.number() - 1) % corners.len()])
        },
    },
    build: Some(|size| match size {
        9 => Ok(Box::new(Windows)),
        _ => Err(LayoutError::Windows(size)),
    }),
    fpuzzles_keys: &[KEY],
    read_fpuzzles: |document| {
        let are_windows = |regions: &Vec<CellSet>| {
            regions.len() == 4 && windows().iter().all(|window| regions.contains(window))
        };
        let regions = extra_regions(document).filter(are_windows);
        regions.map(drop).ok_or(" except as windoku's four windows")
    },
};

struct Windows;

fn windows() -> [CellSet; 4] {
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| CellSet::rectangle(top, left, 3, 3))
}

fn extra_regions(document: &Value) -> Option<Vec<CellSet>> {
    let cells = |region: &Value| -> Option<CellSet> {
        region["cells"].as_array()?.iter().map(|name| name.as_str()?.parse::<Cell>().ok()).collect()
    };
    document[KEY].as_array()?.iter().map(cells).collect()
}

impl Constraint for Windows {
    fn meaning(&self) -> Vec<Box<dyn Automaton>> {
        let window = |(rows, cols): ([usize; 3], [usize; 3])| {
            let cells = rows.into_iter().flat_map(|row| cols.map(|col| Cell::new(row, col)));
            EveryDigitOnce::of(cells.flatten().collect())
        };
        let (near, far) = ([2, 3, 4], [6, 7, 8]);
        [(near, near), (near, far), (far, near), (far, far)].map(window).into()
    }

    fn lower(&self, into: &mut Lowering) {
        into.add_houses(HouseKind::Window, windows());
    }

    fn shapes(&self) -> Vec<Shape> {
        let outlines = windows().map(|cells| Form::Outline(cells, 0.05));
        let forms = [Form::Fill(windows().into_iter().collect())].into_iter().chain(outlines);
        forms.map(|form| Shape { role: Role::ExtraBlock, form }).collect()
    }

    fn write_fpuzzles(&self, document: &mut Value) {
        let names = |cells: CellSet| -> Value {
            cells.iter().map(|cell| cell.to_string().to_ascii_uppercase()).collect()
        };
        document[KEY] = windows().map(|cells| json!({ "cells": names(cells) })).into();
    }
}
