//! Constraints as a player is told of them: the rules, and the clues of one cell.

use super::arithmetic::StatedSum;
use super::{OnGrid, Placing};
use crate::grid::{Cell, CellSet, Layout};
use crate::picture::Picture;
use crate::words::counted;

/// A constraint that has a place, seen from one of its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// What it is, and where the cell stands in it: "thermometer, cell 2 of 5".
    pub label: String,
    /// The rule of its kind.
    pub sentence: &'static str,
    /// All its cells.
    pub cells: CellSet,
    /// The sum of its digits, if it states one and makes them differ.
    pub cage_sum: Option<i32>,
}

/// A layout's rules: a sentence for its houses, and one for each other kind, with how to know it.
pub fn rule_sentences(layout: &Layout) -> Vec<String> {
    Picture::new(layout).rules(true)
}

/// The constraints that are placed on a cell.
pub fn clues(layout: &Layout, cell: Cell) -> impl Iterator<Item = Clue> {
    let is_own = move |on: &OnGrid<'_>| {
        on.constraint.kind.is_listed() && on.constraint.all_cells().any(|own| own == cell)
    };
    layout.on_grid().filter(is_own).map(move |on| Clue {
        label: label(on, cell),
        sentence: on.kind().sentence,
        cells: on.constraint.all_cells().collect(),
        cage_sum: StatedSum::of(on).filter(|sum| sum.is_distinct).map(|sum| sum.total),
    })
}

fn label(on: OnGrid<'_>, cell: Cell) -> String {
    let numbers = on.constraint.numbers().iter().map(|number| format!(" {number}"));
    let name = on.kind().noun.to_owned() + &String::from_iter(numbers);
    let (cells, further) = (on.cells(), &on.constraint.parts[1..]);
    let place = |cells: &[Cell]| cells.iter().position(|&own| own == cell);
    let nth = place(cells).unwrap_or_default();
    match on.kind().placing {
        Placing::Grid | Placing::Map | Placing::Cell => name,
        Placing::Edge => format!("{name} with {}", cells[1 - nth]),
        Placing::Corner => format!("{name} from {} to {}", cells[0], cells[3]),
        Placing::Area => format!("{name}, {}", counted(cells.len(), "cell")),
        Placing::Line => format!("{name} from {}, cell {} of {}", cells[0], nth + 1, cells.len()),
        Placing::Outside | Placing::Slant => {
            format!("{name} beside {}, cell {} of {}", cells[0], nth + 1, cells.len())
        }
        Placing::Arrow => match further.iter().find_map(|it| Some((it, place(&it[1..])?))) {
            Some((line, nth)) => {
                format!("{name} from {}, cell {} of {}", line[0], nth + 1, line.len() - 1)
            }
            None => format!("{name}, in its circle"),
        },
        Placing::Twins => {
            let twin = place(&further[0]).map_or(further[0][nth], |nth| cells[nth]);
            format!("{name} of {twin}")
        }
    }
}
