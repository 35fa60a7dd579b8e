//! The painter for lines of text.

use anstyle::{AnsiColor, Style as Ink};
use ninefold::internal::{Legend, Numerals, Part, Picture, Role, Signs, Tile, Tiles};
use ninefold::{Cell, CellSet, Digit};
use textwrap::core::display_width;

use super::Style;
use super::numerals::figures;
use super::ruling::{self, Pen, Ruling, Stroke};

const WIDEST: usize = 80;
const FEW_NOTES: usize = 4;
const SIGN: Ink = AnsiColor::Magenta.on_default().bold();
const ENTERED: Ink = AnsiColor::BrightBlue.on_default();

/// The most characters in the number of a row.
pub fn label_width(size: usize) -> usize {
    if size > 9 { 2 } else { 1 }
}

/// How a part looks in colour, the sign that stands for it without colour, and its name.
pub fn look(part: Part) -> (Ink, char, &'static str) {
    let filled = |ground: AnsiColor| AnsiColor::Black.on(ground);
    match part {
        Part::Supposed => (filled(AnsiColor::White), '?', "supposed"),
        Part::Cover | Part::Base => (filled(AnsiColor::Cyan), '*', "pattern"),
        Part::Fin => (filled(AnsiColor::BrightMagenta), '#', "key candidates"),
        Part::On => (filled(AnsiColor::Green), '+', "taken as true"),
        Part::Off => (filled(AnsiColor::Yellow), '~', "taken as false"),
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

/// The cells with a note that plays a part in a step.
pub fn marked_cells(tiles: &Tiles) -> CellSet {
    let is_marked = |&cell: &Cell| tiles[cell].notes.iter().any(|(_, role)| role.part().is_some());
    tiles.cells().iter().filter(is_marked).collect()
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
    let numerals = picture.numerals();
    let (tiles, signs, size) = (picture.tiles(), picture.signs(), picture.size);
    let texts = |most_notes| -> Vec<Vec<String>> {
        let text =
            |row, col| Some(content(style, &tiles[Cell::new(row, col)?], numerals, most_notes));
        (1..=size).map(|col| (1..=size).filter_map(|row| text(row, col)).collect()).collect()
    };
    let ruling = Ruling { tiles: &tiles, signs: &signs, is_dotted: true, is_lettered: false };
    let end = 1 + figures(numerals);
    let numbers = Vec::from_iter((1..=size).map(|col| format!("{col:>end$}")));
    let grid_with = |most_notes| match signs.is_empty() {
        true => walled(style, &tiles, &numbers, &texts(most_notes), has_lines),
        false => ruled(style, ruling, &numbers, &texts(most_notes)),
    };
    // With few givens nearly every cell has nearly every candidate, and a large grid has many.
    let (widest, limits): (usize, &[usize]) = match size {
        10.. if style.is_terminal => (textwrap::termwidth(), &[FEW_NOTES, 2, 0]),
        ..10 if !signs.is_empty() => (WIDEST, &[FEW_NOTES]),
        _ => (0, &[]),
    };
    let (mut grid, mut legend) = (grid_with(size), String::new());
    for &most in limits {
        if !grid.lines().any(|line| display_width(line) > widest) {
            break;
        }
        grid = grid_with(most);
        legend = match most {
            0 => "… candidates that play no part".to_owned(),
            _ => format!("… more than {most} candidates"),
        };
    }
    if grid.contains('…') && !legend.is_empty() {
        grid += &format!("  {}\n", style.dim(legend));
    }
    // Above the grid and unwrapped, these are read with it.
    let rules: String = picture.undrawn.iter().map(|text| style.dim(text) + "\n").collect();
    rules + &grid + &key(style, picture, &tiles, &signs)
}

/// The `texts` of each column, with a line only where there is a wall.
fn walled(
    style: Style,
    tiles: &Tiles,
    numbers: &[String],
    texts: &[Vec<String>],
    has_lines: bool,
) -> String {
    let (walls, size) = (&tiles.walls, tiles.size);
    let tile = |row, col| Cell::new(row, col).map(|cell| &tiles[cell]);
    let widths: Vec<usize> = texts
        .iter()
        .flat_map(|column| column.iter().map(|text| display_width(text)).max())
        .collect();
    let line = |label: String, wall: &dyn Fn(usize) -> char, inside: &dyn Fn(usize) -> String| {
        let mut line = format!("{} ", style.dim(format_args!("{label:>0$}", label_width(size))));
        for col in 0..=size {
            line.extend((col > 0).then(|| inside(col)));
            if walls.after_column(col) {
                line += &if has_lines { wall(col).into() } else { "  ".to_owned() };
            }
        }
        line.trim_end().to_owned() + "\n"
    };

    let number = |col: usize| style.dim(format_args!("{:1$}", numbers[col - 1], widths[col - 1]));
    let mut drawn = line(" ".into(), &|_| ' ', &number);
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
    drawn
}

/// The `texts` of each column, with all the lines between them to bear the signs.
fn ruled(style: Style, ruling: Ruling<'_>, numbers: &[String], texts: &[Vec<String>]) -> String {
    let size = ruling.tiles.size;
    let [top, bottom] = [0, size + 1].map(|row| ruling.clues(|col| (row, col)));
    let [left, right] = [0, size + 1].map(|col| ruling.clues(|row| (row, col)));
    let widest = |texts: &[String]| texts.iter().map(|it| display_width(it)).max().unwrap_or(0);
    let width = |col: usize| {
        let clues = [&top[col], &bottom[col]].map(|clue| display_width(clue));
        let lines = (0..size).map(|row| ruling.width_below(row, col));
        lines.chain(clues).fold(widest(&texts[col - 1]), usize::max)
    };
    let (widths, margin) = (Vec::from_iter((1..=size).map(width)), widest(&left));
    let ink = |(symbol, pen): Stroke| match pen {
        Pen::Plain | Pen::Name if symbol != ' ' => style.dim(symbol),
        Pen::Sign(_) => style.paint(SIGN, symbol),
        _ => symbol.to_string(),
    };
    let clue = |text: &str| if text.is_empty() { String::new() } else { style.paint(SIGN, text) };
    let pad = |text: &str, width: usize| " ".repeat(width - display_width(text));
    // Each column comes with what follows it, and a row's clues stand at both ends.
    let line =
        |number: &str, row: Option<usize>, first: String, column: &dyn Fn(usize) -> String| {
            let [before, after] = [&left, &right].map(|clues| row.map_or("", |row| &clues[row]));
            let (before, columns) = (pad(before, margin) + &clue(before), (1..=size).map(column));
            let line = format!(
                "{} {before}{first}{}{}",
                style.dim(format_args!("{number:>0$}", label_width(size))),
                String::from_iter(columns),
                clue(after)
            );
            line.trim_end().to_owned() + "\n"
        };
    let beside = |row: usize, clues: &[String]| {
        let column = |col: usize| {
            let indent = " ".repeat(usize::from(display_width(&clues[col]) + 1 < widths[col - 1]));
            let text = indent + &clue(&clues[col]);
            format!("{text}{} ", pad(&text, widths[col - 1]))
        };
        (widest(clues) > 0).then(|| line(" ", Some(row), " ".into(), &column))
    };

    let number =
        |col: usize| style.dim(format_args!("{:1$}", numbers[col - 1], widths[col - 1] + 1));
    let mut drawn = line(" ", None, " ".into(), &number);
    drawn.extend(beside(0, &top));
    for row in 0..=size {
        if row > 0 {
            let column = |col: usize| {
                let text = &texts[col - 1][row - 1];
                text.clone() + &pad(text, widths[col - 1]) + &ink(ruling.halfway_right_of(row, col))
            };
            drawn += &line(&row.to_string(), Some(row), ink(ruling.right_of(row, 0)), &column);
        }
        let column = |col: usize| {
            let strokes = ruling.below(row, col, widths[col - 1]);
            strokes.into_iter().chain([ruling.joint(row, col)]).map(ink).collect()
        };
        drawn += &line(" ", None, ink(ruling.joint(row, 0)), &column);
    }
    drawn.extend(beside(size + 1, &bottom));
    drawn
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

/// A cell that plays no part in a step shows no more than `most_notes`.
fn content(style: Style, tile: &Tile, numerals: Numerals, most_notes: usize) -> String {
    let note = |&(digit, role): &(Digit, Role)| {
        role.part().map_or_else(|| style.dim(digit), |part| marked(style, part, digit))
    };
    let plays_a_part = tile.grounds.contains(&Role::Pattern)
        || tile.notes.iter().any(|(_, role)| role.part().is_some());
    let padded = |text: String| format!("{text:>0$}", figures(numerals));
    let text = match tile.digit.map(|(digit, role)| (padded(numerals.spell(digit)), role)) {
        Some((digit, _)) if tile.grounds.contains(&Role::Focus) => marked(style, Part::Base, digit),
        Some((digit, _)) if tile.grounds.contains(&Role::Pattern) => {
            style.paint(Ink::new().bold().underline(), digit)
        }
        Some((digit, Role::Given)) => style.bold(digit),
        Some((digit, _)) => style.paint(ENTERED, digit),
        None if tile.notes.is_empty() => style.dim(padded(".".into())),
        None if tile.notes.len() > most_notes && !plays_a_part => style.dim('…'),
        None => tile.notes.iter().map(note).collect(),
    };
    let [open, close] = brackets(&tile.grounds).unwrap_or([' '; 2]);
    format!("{open}{text}{close}")
}

fn key(style: Style, picture: &Picture, tiles: &Tiles, signs: &Signs) -> String {
    let bracketed = |Legend { role, sentence, .. }: &Legend| {
        brackets(role.as_slice()).map(|[open, close]| format!("{open} {close} {sentence}"))
    };
    let mut rules: Vec<String> = picture.legend.iter().filter_map(bracketed).collect();
    rules.extend((rules.len() > 1).then(|| "{ } Both.".to_owned()));
    let named = Vec::from_iter(ruling::key(signs));
    rules.extend(named.chunks(3).map(|names| names.join("   ")));
    rules.extend(signs.listing.iter().filter(|it| !it.is_drawn).map(|it| it.text.clone()));
    let signs: Vec<String> =
        parts(tiles).into_iter().map(|part| marked(style, part, look(part).2)).collect();
    let lines = rules
        .into_iter()
        .map(|rule| style.dim(rule))
        .chain((!signs.is_empty()).then(|| signs.join("  ")));
    lines.map(|line| format!("  {line}\n")).collect()
}

/// Notes or a can't-be list as they are shown: `1 4 7`.
pub fn spaced(digits: impl IntoIterator<Item = Digit>, numerals: Numerals) -> String {
    digits.into_iter().map(|digit| numerals.spell(digit)).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use ninefold::{Position, Puzzle};

    use super::*;

    #[test]
    fn signs_stand_on_the_lines_and_such_a_board_is_not_misread() {
        let line = "1............... cage=r1c2r1c3r2c2:9,r3c1r4c1:5 thermo=r4c2-r4c4 \
            black-dot=r1c4r2c4 sandwich=r2c1-r2c4:5 little-killer=r1c2r2c3r3c4:7";
        let board = draw(Style::PLAIN, &Picture::of_digits(&line.parse().unwrap()));
        insta::assert_snapshot!(board);
        assert!(board.parse::<Puzzle>().is_err());

        let dotted = "1............... white-dot=r1c4r2c4".parse().unwrap();
        assert!(draw(Style::PLAIN, &Picture::of_digits(&dotted)).parse::<Puzzle>().is_err());
    }

    #[test]
    fn a_killers_candidates_fit_a_usual_terminal() {
        let position = format!("{} cage=r1c1r1c2:3", ".".repeat(81)).parse().unwrap();
        let mut picture = Picture::of_candidates(&position);
        picture.fill(Role::Pattern, Cell::new(5, 5).unwrap().into());
        let board = draw(Style::PLAIN, &picture);
        assert!(board.lines().all(|line| display_width(line) <= WIDEST), "{board}");
        assert_eq!(board.matches("123456789").count(), 1, "{board}");
    }

    #[test]
    fn boards_read_back_with_their_rules() {
        for line in include_str!("../../tests/release/files/sound.txt")
            .lines()
            .chain(include_str!("../../tests/data/sizes.txt").lines())
            .chain([
                "..2.5..5...23....12....55...4..6.5.. AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF",
                "1............... DDBBDDBBCAAACCCA",
                "1............... rules=x,anti-knight,negative-xv",
            ])
        {
            let position: Position = line.parse().unwrap();
            let digits = Picture::of_digits(&position);
            let in_numbers = digits.clone().spelled(if digits.size > 9 {
                Numerals::Numbers
            } else {
                Numerals::Letters
            });
            for board in
                [draw(Style::PLAIN, &digits), draw_spaced(&digits), draw_spaced(&in_numbers)]
            {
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
