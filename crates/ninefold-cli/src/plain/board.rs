//! The plain game's board: nothing that a screen reader would stumble over.

use ninefold::internal::{Game, list};
use ninefold::{HouseKind, Rules};

use crate::output::walls::Walls;
use crate::output::{Style, board};

pub fn draw(game: &Game) -> String {
    let (layout, sheet) = (game.puzzle().layout(), game.sheet());
    let symbol = |cell| sheet.digit(cell).map_or(".".to_owned(), |digit| digit.to_string());
    if layout.rules().contains(Rules::JIGSAW) {
        return board::frame(Style::PLAIN, layout, symbol);
    }
    let (walls, size) = (Walls::of(layout), layout.size());
    let line = |label: String, cells: &mut dyn Iterator<Item = String>| {
        let gap = |col: usize| if walls.after_column(col) { "  " } else { "" };
        let cells: String =
            cells.enumerate().map(|(col, text)| format!("{}{text}", gap(col))).collect();
        format!("{label} {}\n", cells.trim_end())
    };
    let mut drawn = line(" ".to_owned(), &mut (1..=size).map(|col| format!(" {col} ")));
    for row in 1..=size {
        if walls.after_row(row - 1) {
            drawn.push('\n');
        }
        let mut cells = layout.cells().iter().filter(|cell| cell.row() == row).map(|cell| {
            let [open, close] = walls.brackets(cell);
            format!("{open}{}{close}", symbol(cell))
        });
        drawn += &line(row.to_string(), &mut cells);
    }
    drawn + &walls.legend().map(|legend| format!("\n{legend}.\n")).unwrap_or_default()
}

/// The houses beyond rows, columns and boxes, in words.
pub fn special_houses(game: &Game) -> String {
    let layout = game.puzzle().layout();
    let is_special = |kind| !matches!(kind, HouseKind::Row | HouseKind::Column | HouseKind::Box);
    let houses = layout.houses().iter().filter(|house| is_special(house.kind()));
    houses
        .map(|house| {
            format!("Every digit goes once in {house}: {}.\n", list(layout.cells_of(house), "and"))
        })
        .collect()
}
