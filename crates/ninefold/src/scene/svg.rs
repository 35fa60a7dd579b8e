//! A position and its scene as a vector picture. Colours come from a style sheet, by role.

use std::fmt::Write;

use super::{Link, Role, Scene};
use crate::grid::{Candidate, Cell, CellSet, HouseKind, Layout, Position};

const CELL: f32 = 54.0;
/// Room for the row and column numbers.
const MARGIN: f32 = 20.0;

/// The style sheet for [`svg`], light and dark. Roles differ in shape as well as in colour.
pub const SVG_STYLE: &str = include_str!("board.css");

fn class(role: Role) -> &'static str {
    match role {
        Role::Cover => "cover",
        Role::Base => "base",
        Role::Off => "off",
        Role::On => "on",
        Role::Fin => "fin",
        Role::Removed => "removed",
        Role::Placed => "placed",
    }
}

fn corner(cell: Cell) -> (f32, f32) {
    (MARGIN + (cell.col() - 1) as f32 * CELL, MARGIN + (cell.row() - 1) as f32 * CELL)
}

/// The middle of a candidate's fixed place in its cell.
fn spot(Candidate { cell, digit }: Candidate) -> (f32, f32) {
    let ((x, y), third) = (corner(cell), (CELL - 6.0) / 3.0);
    (
        x + 3.0 + ((digit.index() % 3) as f32 + 0.5) * third,
        y + 3.0 + ((digit.index() / 3) as f32 + 0.5) * third,
    )
}

fn area(cells: CellSet) -> String {
    cells.iter().map(corner).map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")).collect()
}

/// The edges of `cells` that face outwards.
fn outline(cells: CellSet) -> String {
    let mut path = String::new();
    for cell in cells {
        let ((x, y), (row, col)) = (corner(cell), (cell.row(), cell.col()));
        let edges = [
            (row - 1, col, x, y, 'h'),
            (row + 1, col, x, y + CELL, 'h'),
            (row, col - 1, x, y, 'v'),
            (row, col + 1, x + CELL, y, 'v'),
        ];
        for (row, col, x, y, direction) in edges {
            if !Cell::new(row, col).is_some_and(|neighbour| cells.contains(neighbour)) {
                let _ = write!(path, "M{x} {y}{direction}{CELL}");
            }
        }
    }
    path
}

fn grid(layout: &Layout, svg: &mut String) -> std::fmt::Result {
    let side = layout.size() as f32 * CELL;
    let lines: String = (1..layout.size())
        .map(|line| MARGIN + line as f32 * CELL)
        .map(|at| format!("M{MARGIN} {at}h{side}M{at} {MARGIN}v{side}"))
        .collect();
    write!(svg, r#"<path class="lines" d="{lines}"/>"#)?;
    for house in layout.houses() {
        let (cells, end) = (layout.cells_of(house), MARGIN + side);
        match (house.kind(), house.number()) {
            (HouseKind::Box | HouseKind::Region, _) => {
                write!(svg, r#"<path class="wall" d="{}"/>"#, outline(cells))?
            }
            (HouseKind::Window, _) => write!(
                svg,
                r#"<path class="window" d="{}"/><path class="extra" d="{}"/>"#,
                area(cells),
                outline(cells)
            )?,
            (HouseKind::Diagonal, 1) => {
                write!(svg, r#"<path class="extra" d="M{MARGIN} {MARGIN}L{end} {end}"/>"#)?
            }
            (HouseKind::Diagonal, _) => {
                write!(svg, r#"<path class="extra" d="M{end} {MARGIN}L{MARGIN} {end}"/>"#)?
            }
            (HouseKind::Row | HouseKind::Column, number) => {
                let (along, edge) = (MARGIN + (number as f32 - 0.5) * CELL, MARGIN / 2.0);
                let (x, y) =
                    if house.kind() == HouseKind::Row { (edge, along) } else { (along, edge) };
                write!(svg, r#"<text class="label" x="{x}" y="{y}">{number}</text>"#)?;
            }
        }
    }
    // Sentences name a region by its letter, which sits on the wall above its first cell.
    for region in layout.houses().iter().filter(|house| house.kind() == HouseKind::Region) {
        if let Some((x, y)) = layout.cells_of(region).first().map(corner) {
            let (x, letter) = (x + CELL / 3.0, region.letter());
            write!(
                svg,
                r#"<circle class="tag" cx="{x}" cy="{y}" r="6"/><text class="tag" x="{x}" y="{y}">{letter}</text>"#
            )?;
        }
    }
    Ok(())
}

fn arrow(link: &Link, svg: &mut String) -> std::fmt::Result {
    let pairs =
        link.from.iter().flat_map(|&from| link.to.iter().map(move |&to| (spot(from), spot(to))));
    let length = |&((x1, y1), (x2, y2)): &((f32, f32), (f32, f32))| (x2 - x1).hypot(y2 - y1);
    let Some(ends @ ((x1, y1), (x2, y2))) = pairs.min_by(|a, b| length(a).total_cmp(&length(b)))
    else {
        return Ok(());
    };
    // Within one cell the marks say enough.
    if link.from.len() == 1 && link.to.len() == 1 && link.from[0].cell == link.to[0].cell
        || length(&ends) < 20.0
    {
        return Ok(());
    }
    // A slight bow keeps the arrow off the candidates that lie in line with its ends.
    let (bow, gap) = (14.0 / length(&ends), 9.0);
    let (mid_x, mid_y) = ((x1 + x2) / 2.0 + (y1 - y2) * bow, (y1 + y2) / 2.0 + (x2 - x1) * bow);
    let shorten = |x: f32, y: f32| {
        let share = gap / (mid_x - x).hypot(mid_y - y);
        (x + (mid_x - x) * share, y + (mid_y - y) * share)
    };
    let ((x1, y1), (x2, y2), kind) =
        (shorten(x1, y1), shorten(x2, y2), if link.strong { "strong" } else { "weak" });
    write!(
        svg,
        r#"<path class="link {kind}" marker-end="url(#head)" d="M{x1:.1} {y1:.1}Q{mid_x:.1} {mid_y:.1} {x2:.1} {y2:.1}"/>"#
    )
}

fn draw(
    position: &Position,
    scene: &Scene,
    with_candidates: bool,
    svg: &mut String,
) -> std::fmt::Result {
    let (layout, side) = (position.layout(), position.layout().size() as f32 * CELL + MARGIN + 3.0);
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="0 0 {side} {side}" role="img" aria-label="The grid">"#
    )?;
    svg.push_str(r#"<marker id="head" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto"><path class="head" d="M0 0L6 3L0 6z"/></marker>"#);
    for &(house, role) in &scene.houses {
        write!(
            svg,
            r#"<path class="house {}" d="{}"/>"#,
            class(role),
            area(layout.cells_of(house))
        )?;
    }
    write!(svg, r#"<path class="cells" d="{}"/>"#, area(scene.cells))?;
    grid(layout, svg)?;
    for cell in layout.cells() {
        if let Some(digit) = position.digit(cell) {
            let ((x, y), kind) = (
                corner(cell),
                if position.puzzle().given(cell).is_some() { "given" } else { "entered" },
            );
            write!(
                svg,
                r#"<text class="{kind}" x="{}" y="{}">{digit}</text>"#,
                x + CELL / 2.0,
                y + CELL / 2.0
            )?;
        }
        for candidate in position
            .candidates(cell)
            .iter()
            .filter(|_| with_candidates)
            .map(|digit| Candidate::new(cell, digit))
        {
            let ((x, y), role) = (spot(candidate), scene.role(candidate));
            if let Some(role) = role {
                let radius = if matches!(role, Role::Fin | Role::Off) { 2 } else { 8 };
                write!(
                    svg,
                    r#"<rect class="mark {}" x="{}" y="{}" width="16" height="16" rx="{radius}"/>"#,
                    class(role),
                    x - 8.0,
                    y - 8.0
                )?;
            }
            write!(
                svg,
                r#"<text{} x="{x}" y="{y}">{}</text>"#,
                if role.is_some() { r#" class="marked""# } else { "" },
                candidate.digit
            )?;
            if role == Some(Role::Removed) {
                write!(svg, r#"<path class="strike" d="M{} {}l12 -12"/>"#, x - 6.0, y + 6.0)?;
            }
        }
    }
    scene.links.iter().try_for_each(|link| arrow(link, svg))?;
    svg.write_str("</svg>")
}

/// An `svg` element, to be styled by [`SVG_STYLE`].
pub fn svg(position: &Position, scene: &Scene, with_candidates: bool) -> String {
    let mut svg = String::new();
    // Writing to a string cannot fail.
    let _ = draw(position, scene, with_candidates, &mut svg);
    svg
}
