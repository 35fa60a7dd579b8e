//! How a layout's rules are shown and worded outside the games.

use ninefold::internal::{list, region_letter};
use ninefold::{CellSet, House, HouseKind, Layout, Rules};

pub fn houses(layout: &Layout, kind: HouseKind) -> impl Iterator<Item = House> + use<> {
    layout.houses().iter().filter(move |house| house.kind() == kind)
}

/// The cells with a grey ground: the windows, or without those the diagonals. A diagonal also has
/// its line, so the two are told apart where a puzzle has both.
pub fn shaded_cells(layout: &Layout) -> CellSet {
    let has_windows = layout.rules().contains(Rules::WINDOKU);
    let kind = if has_windows { HouseKind::Window } else { HouseKind::Diagonal };
    houses(layout, kind).map(|house| layout.cells_of(house)).collect()
}

/// The name of the rules, such as "Jigsaw X"; none for plain ones.
pub fn name(layout: &Layout) -> Option<String> {
    let names = [(Rules::JIGSAW, "Jigsaw"), (Rules::WINDOKU, "Windoku"), (Rules::X, "X")];
    let used = names.into_iter().filter(|(rule, _)| layout.rules().contains(*rule));
    Some(used.map(|(_, name)| name).collect::<Vec<_>>().join(" ")).filter(|name| !name.is_empty())
}

/// Where each of a jigsaw's regions starts, for where no drawing shows their letters.
pub fn regions(layout: &Layout) -> Option<String> {
    let start = |region: House| {
        Some(format!("{} at {}", region_letter(region), layout.cells_of(region).first()?))
    };
    let starts: Vec<String> = houses(layout, HouseKind::Region).filter_map(start).collect();
    (!starts.is_empty()).then(|| format!("The regions start: {}.", starts.join(", ")))
}

/// The rules in one sentence.
pub fn instruction(layout: &Layout) -> String {
    let kinds = [
        (HouseKind::Row, "row"),
        (HouseKind::Column, "column"),
        (HouseKind::Box, "box"),
        (HouseKind::Region, "outlined region"),
        (HouseKind::Window, "shaded window"),
        (HouseKind::Diagonal, "marked diagonal"),
    ];
    let used = kinds.into_iter().filter(|(kind, _)| houses(layout, *kind).next().is_some());
    format!("Each {} holds 1 to {} once.", list(used.map(|(_, name)| name), "and"), layout.size())
}
