//! The painter for lines of text.

use anstyle::{AnsiColor, Style as Ink};
use ninefold::internal::{Legend, Part, Picture, Role, Tile, Tiles};
use ninefold::{Cell, CellSet, Digit};
use textwrap::core::display_width;

use super::Style;

const ENTERED: Ink = AnsiColor::BrightBlue.on_default();

/// How a part looks in colour, the sign that stands for it without colour, and its name.
pub fn look(part: Part) -> (Ink, char, &'static str) {
    let filled = |ground: AnsiColor| AnsiColor::Black.on(ground);
    match part {
        Part::Cover | Part::Base => (filled(AnsiColor::Cyan), '*', "pattern"),
        Part::Fin => (filled(AnsiColor::BrightMagenta), '#', "key candidates"),
        Part::On => (filled(AnsiColor::Green), '+', "then true"),
        Part::Off => (filled(AnsiColor::Yellow), '~', "then false"),
        Part::Removed => (filled(AnsiColor::BrightRed).strikethrough(), '-', "removed"),
        Part::Placed => (filled(AnsiColor::Green).underline(), '=', "placed"),
    }
}

/// The parts that need a key, each sign once.
pub fn parts(tiles: &Tiles) -> Vec<Part> {
    let notes = tiles.cells().iter().flat_map(|cell| &tiles[cell].notes);
    let mut parts: Vec<Part> = notes.filter_map(|(_, role)| role.part()).collect();
    parts.sort_unstable();
    parts.dedup_by_key(|part| look(*part).1);
    parts
}

/// A grid with numbered rows and columns, its walls, and a key to its signs.
pub fn draw(style: Style, picture: &Picture) -> String {
    paint(style, picture, true)
}

/// As [`draw`], with some cells marked.
pub fn draw_stressed(style: Style, mut picture: Picture, cells: CellSet) -> String {
    picture.fill(Role::Focus, cells);
    draw(style, &picture)
}

/// A grid that a screen reader does not stumble over: gaps stand for walls, where gaps can.
pub fn draw_spaced(picture: &Picture) -> String {
    let has_odd_walls = picture.shapes().iter().any(|shape| shape.role == Role::Region);
    paint(Style::PLAIN, picture, has_odd_walls)
}

fn paint(style: Style, picture: &Picture, has_lines: bool) -> String {
    let (tiles, size) = (picture.tiles(), picture.size);
    let (walls, tile) = (&tiles.walls, |row, col| Cell::new(row, col).map(|cell| &tiles[cell]));
    let text = |row, col| tile(row, col).map(|tile| content(style, tile)).unwrap_or_default();
    let texts: Vec<Vec<String>> =
        (1..=size).map(|col| (1..=size).map(|row| text(row, col)).collect()).collect();
    let widths: Vec<usize> = texts
        .iter()
        .flat_map(|column| column.iter().map(|text| display_width(text)).max())
        .collect();
    let line = |label: String, wall: &dyn Fn(usize) -> char, inside: &dyn Fn(usize) -> String| {
        let mut line = format!("{} ", style.dim(label));
        for col in 0..=size {
            line.extend((col > 0).then(|| inside(col)));
            if walls.after_column(col) {
                line += &if has_lines { wall(col).into() } else { "  ".to_owned() };
            }
        }
        line.trim_end().to_owned() + "\n"
    };

    let number = |col: usize| style.dim(format_args!(" {col:<0$}", widths[col - 1] - 1));
    // Above the grid and unwrapped, these read back with it.
    let mut drawn: String = picture.undrawn.iter().map(|text| style.dim(text) + "\n").collect();
    drawn += &line(" ".into(), &|_| ' ', &number);
    for row in 0..=size {
        if row > 0 {
            let padded = |col: usize| {
                let text = &texts[col - 1][row - 1];
                text.clone() + &" ".repeat(widths[col - 1] - display_width(text))
            };
            drawn += &line(
                row.to_string(),
                &|col| if walls.right_of(row, col) { '│' } else { ' ' },
                &padded,
            );
        }
        let rule = |col: usize| match tile(row + 1, col).and_then(|tile| tile.label.as_ref()) {
            Some(label) => format!("─{label:─<0$}", widths[col - 1] - 1),
            None => if walls.below(row, col) { "─" } else { " " }.repeat(widths[col - 1]),
        };
        match (walls.after_row(row), has_lines) {
            (true, true) => drawn += &line(" ".into(), &|col| walls.joint(row, col), &rule),
            (true, false) if row < size => drawn.push('\n'),
            _ => {}
        }
    }
    drawn + &key(style, picture, &tiles)
}

/// Brackets show without colour that a cell lies in a rule's further house.
fn brackets(grounds: &[Role]) -> Option<[char; 2]> {
    match (grounds.contains(&Role::ExtraLine), grounds.contains(&Role::ExtraBlock)) {
        (true, true) => Some(['{', '}']),
        (true, false) => Some(['(', ')']),
        (false, true) => Some(['[', ']']),
        (false, false) => None,
    }
}

fn marked(style: Style, part: Part, text: impl std::fmt::Display) -> String {
    let (ink, sign, _) = look(part);
    if style.has_colour { style.paint(ink, text) } else { format!("{sign}{text}") }
}

fn content(style: Style, tile: &Tile) -> String {
    let note = |&(digit, role): &(Digit, Role)| {
        role.part().map_or_else(|| style.dim(digit), |part| marked(style, part, digit))
    };
    let text = match tile.digit {
        Some((digit, _)) if tile.grounds.contains(&Role::Focus) => marked(style, Part::Base, digit),
        Some((digit, _)) if tile.grounds.contains(&Role::Pattern) => {
            style.paint(Ink::new().bold().underline(), digit)
        }
        Some((digit, Role::Given)) => style.bold(digit),
        Some((digit, _)) => style.paint(ENTERED, digit),
        None if tile.notes.is_empty() => style.dim('.'),
        None => tile.notes.iter().map(note).collect(),
    };
    let [open, close] = brackets(&tile.grounds).unwrap_or([' '; 2]);
    format!("{open}{text}{close}")
}

fn key(style: Style, picture: &Picture, tiles: &Tiles) -> String {
    let bracketed = |Legend { role, sentence, .. }: &Legend| {
        brackets(role.as_slice()).map(|[open, close]| format!("{open} {close} {sentence}"))
    };
    let mut rules: Vec<String> = picture.legend.iter().filter_map(bracketed).collect();
    rules.extend((rules.len() > 1).then(|| "{ } Both.".to_owned()));
    let signs: Vec<String> =
        parts(tiles).into_iter().map(|part| marked(style, part, look(part).2)).collect();
    let lines = rules
        .into_iter()
        .map(|rule| style.dim(rule))
        .chain((!signs.is_empty()).then(|| signs.join("  ")));
    lines.map(|line| format!("  {line}\n")).collect()
}

/// Notes or a can't-be list as they are shown: `1 4 7`.
pub fn spaced(digits: impl IntoIterator<Item = Digit>) -> String {
    digits.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use ninefold::{Position, Puzzle};

    use super::*;

    #[test]
    fn boards_read_back_with_their_rules() {
        for line in include_str!("../../tests/release/files/sound.txt").lines().chain([
            "..2.5..5...23....12....55...4..6.5.. AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF",
            "1............... DDBBDDBBCAAACCCA",
            "1............... rules=x,anti-knight,negative-xv cage=r1c2r1c3:5,r2c1r3c1 thermo=r4c1-r4c3",
        ]) {
            let position: Position = line.parse().unwrap();
            let digits = Picture::of_digits(&position);
            for board in [draw(Style::PLAIN, &digits), draw_spaced(&digits)] {
                assert_eq!(
                    board.parse::<Puzzle>().as_ref().ok(),
                    Some(position.puzzle()),
                    "\n{board}"
                );
            }
            let board = draw(Style::PLAIN, &Picture::of_candidates(&position));
            let layout = board.parse::<Puzzle>().map(|puzzle| puzzle.layout().clone());
            assert_eq!(layout.as_ref().ok(), Some(position.layout()), "\n{board}");
        }
    }
}
