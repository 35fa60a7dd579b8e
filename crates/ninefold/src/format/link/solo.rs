//! The game ids of Solo, in Simon Tatham's puzzles: `3x3:b9a3g7_9…`.

use crate::format::draft::Draft;
use crate::format::entry::Entry;
use crate::format::grid::walls;
use crate::format::killer;
use crate::format::sides::supported;
use crate::grid::{Digit, Rules};

/// Nothing if the word is no such id.
pub fn read(id: &str) -> Option<Result<Draft, String>> {
    let (settings, description) = id.split_once(':')?;
    let number = |text: &str| {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        Some((usize::from(text[..digits].parse::<u8>().ok()?), digits))
    };
    let (height, digits) = number(settings)?;
    let (width, flags) = match settings[digits..].strip_prefix('x') {
        Some(rest) => number(rest).map(|(width, digits)| (width, &rest[digits..]))?,
        None => (1, Some(&settings[digits..]).filter(|flags| flags.starts_with('j'))?),
    };
    let is_described = description
        .contains(|symbol: char| symbol.is_ascii_lowercase() || symbol == '_')
        && description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    is_described.then(|| {
        let size = supported(height * width)?;
        // The cells come first, then any regions' walls, then any cages' walls and their sums.
        let mut parts = description.split(',');
        let mut next = || parts.next().unwrap_or_default();
        let cells = next();
        let is_jigsaw = flags.contains('j') || width.min(height) == 1;
        let regions = is_jigsaw.then(|| {
            let regions = areas(size, next()).and_then(|areas| walls::regions(size, &areas));
            regions.ok_or("the Solo id's regions are damaged")
        });
        let cages = (flags.contains('k'))
            .then(|| cages(size, next(), next()).ok_or("the Solo id's cages are damaged"));
        let rules = if flags.contains('x') { Rules::X } else { Rules::CLASSIC };
        Ok(Draft {
            rules,
            regions: regions.transpose()?,
            constraints: cages.transpose()?.unwrap_or_default().constraints,
            box_height: Some(height),
            ..Draft::new(entries(cells, size)?)
        })
    })
}

/// A letter counts blanks, and `_` only parts two numbers.
fn numbers(text: &str) -> Option<Vec<Option<u16>>> {
    let mut grid = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'0'..=b'9' => grid.push(Some(str::from_utf8(run).ok()?.parse().ok()?)),
            letter => grid.extend((b'a'..=letter).map(|_| None)),
        }
    }
    Some(grid)
}

fn entries(cells: &str, size: usize) -> Result<Vec<Entry>, String> {
    let entry = |number: Option<u16>| match number {
        Some(number) => Digit::new(number.into()).map(Entry::Given),
        None => Some(Entry::Blank),
    };
    // Up to 9, no number has two figures.
    let parted: String = cells.chars().flat_map(|symbol| [symbol, '_']).collect();
    let numbers = numbers(if size <= 9 { &parted } else { cells });
    let entries: Option<Vec<Entry>> = numbers.and_then(|all| all.into_iter().map(entry).collect());
    match entries.ok_or("the Solo id's cells are damaged")? {
        entries if entries.len() == size * size => Ok(entries),
        entries => Err(format!("the puzzle has {} cells, expected {}", entries.len(), size * size)),
    }
}

/// The sums are written as a grid, each in one cell of its cage.
fn cages(size: usize, lines: &str, sums: &str) -> Option<Draft> {
    let grid = numbers(sums)?;
    let cage = |(_, cells): (usize, Vec<usize>)| {
        let sums: Vec<u16> = cells.iter().filter_map(|&cell| grid[cell]).collect();
        (sums.len() == 1).then(|| (sums[0], cells))
    };
    let areas = areas(size, lines).filter(|areas| areas.len() == grid.len())?;
    Some(killer::draft(size, killer::by_label(areas).into_iter().map(cage).collect::<Option<_>>()?))
}

/// The inner edges go along each row and then down each column. A letter counts the open ones before
/// the next wall, and `z` is 25 with no wall after.
fn areas(size: usize, lines: &str) -> Option<Vec<usize>> {
    let run = |symbol: char| {
        let open = ('a'..=symbol.min('y')).map(|_| false);
        open.chain((symbol != 'z').then_some(true))
    };
    let edges: Vec<bool> = lines.chars().flat_map(run).collect();
    let (across, down) = edges
        .split_at_checked(size * (size - 1))
        .filter(|(across, down)| down.len() == across.len() + 1)?;
    Some(walls::areas(
        size,
        |row, col| across[row * (size - 1) + col],
        |row, col| down[col * (size - 1) + row],
    ))
}
