//! Grids drawn in characters.

use anstyle::{AnsiColor, Style as Ink};
use ninefold::internal::{Role, Scene};
use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, Layout, Position, Puzzle};
use textwrap::core::display_width;

use super::Style;
use super::walls::Walls;

const ENTERED: Ink = AnsiColor::BrightBlue.on_default();

/// How a role looks in colour, the sign that stands for it without colour, and its name.
pub fn look(role: Role) -> (Ink, char, &'static str) {
    let filled = |ground: AnsiColor| AnsiColor::Black.on(ground);
    match role {
        Role::Cover | Role::Base => (filled(AnsiColor::Cyan), '*', "pattern"),
        Role::Fin => (filled(AnsiColor::BrightMagenta), '#', "key candidates"),
        Role::On => (filled(AnsiColor::Green), '+', "then true"),
        Role::Off => (filled(AnsiColor::Yellow), '~', "then false"),
        Role::Removed => (filled(AnsiColor::BrightRed).strikethrough(), '-', "removed"),
        Role::Placed => (filled(AnsiColor::Green).underline(), '=', "placed"),
    }
}

fn marked(style: Style, role: Role, text: impl std::fmt::Display) -> String {
    let (ink, sign, _) = look(role);
    if style.has_colour { style.paint(ink, text) } else { format!("{sign}{text}") }
}

/// A grid with numbered rows and columns and a wall round each box or region.
pub fn frame(style: Style, layout: &Layout, content: impl Fn(Cell) -> String) -> String {
    let (walls, size) = (Walls::of(layout), layout.size());
    let cells: Vec<(Cell, String)> =
        layout.cells().iter().map(|cell| (cell, content(cell))).collect();
    let width = |col: usize| {
        cells
            .iter()
            .skip(col - 1)
            .step_by(size)
            .map(|(_, text)| display_width(text))
            .max()
            .unwrap_or(1)
    };
    let widths: Vec<usize> = (1..=size).map(width).collect();
    let line = |label: String, wall: &dyn Fn(usize) -> char, inside: &dyn Fn(usize) -> String| {
        let mut line = format!("{} ", style.dim(label));
        for col in 0..=size {
            if col > 0 {
                line += &inside(col);
            }
            if walls.after_column(col) {
                line.push(wall(col));
            }
        }
        line.trim_end().to_owned() + "\n"
    };

    let mut drawn =
        line(" ".into(), &|_| ' ', &|col| style.dim(format_args!(" {col:<0$} ", widths[col - 1])));
    for row in 0..=size {
        if row > 0 {
            drawn += &line(
                row.to_string(),
                &|col| if walls.right_of(row, col) { '│' } else { ' ' },
                &|col| {
                    let (cell, text) = &cells[(row - 1) * size + col - 1];
                    let [open, close] = walls.brackets(*cell);
                    format!(
                        "{open}{text}{close}{}",
                        " ".repeat(widths[col - 1] - display_width(text))
                    )
                },
            );
        }
        if walls.after_row(row) {
            let rule = |col: usize| match walls.letter_of(row + 1, col) {
                Some(letter) => format!("─{letter}{}", "─".repeat(widths[col - 1])),
                None => if walls.below(row, col) { "─" } else { " " }.repeat(widths[col - 1] + 2),
            };
            drawn += &line(" ".into(), &|col| walls.corner(row, col), &rule);
        }
    }
    drawn + &walls.legend().map(|legend| format!("  {}\n", style.dim(legend))).unwrap_or_default()
}

fn filled(style: Style, puzzle: &Puzzle, cell: Cell, digit: Digit) -> String {
    if puzzle.given(cell).is_some() { style.bold(digit) } else { style.paint(ENTERED, digit) }
}

/// The digits alone, with the givens set apart and the cells of `stressed` marked.
pub fn digits(
    style: Style,
    puzzle: &Puzzle,
    digit: impl Fn(Cell) -> Option<Digit>,
    stressed: CellSet,
) -> String {
    frame(style, puzzle.layout(), |cell| match digit(cell) {
        Some(digit) if stressed.contains(cell) => marked(style, Role::Base, digit),
        Some(digit) => filled(style, puzzle, cell, digit),
        None => style.dim('.'),
    })
}

pub fn position(style: Style, position: &Position, stressed: CellSet) -> String {
    digits(style, position.puzzle(), |cell| position.digit(cell), stressed)
}

/// The candidates with a scene's marks, and a key to them.
pub fn candidates(style: Style, position: &Position, scene: &Scene) -> String {
    let drawn = frame(style, position.layout(), |cell| {
        let role = |digit| scene.role(Candidate::new(cell, digit));
        let candidate =
            |digit| role(digit).map_or_else(|| style.dim(digit), |role| marked(style, role, digit));
        match position.digit(cell) {
            Some(digit) if scene.cells.contains(cell) && style.has_colour => {
                style.paint(Ink::new().bold().underline(), digit)
            }
            Some(digit) => filled(style, position.puzzle(), cell, digit),
            None => position.candidates(cell).iter().map(candidate).collect(),
        }
    });
    let mut roles: Vec<Role> = scene.marks.iter().map(|&(_, role)| role).collect();
    roles.sort_unstable();
    roles.dedup();
    let key: Vec<String> =
        roles.into_iter().map(|role| marked(style, role, look(role).2)).collect();
    if key.is_empty() { drawn } else { format!("{drawn}  {}\n", key.join("  ")) }
}

/// Notes or a can't-be list as they are shown: `1 4 7`.
pub fn spaced(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}
