//! The lines between a board's cells, with the signs on them. Both painters for characters use it.

use ninefold::Cell;
use ninefold::internal::{Borders, Role, Sign, Signs, Tiles};

/// Each kind of line's characters, in one order.
const THIN: &str = "│─┘┐┤└┌├┴┬┼";
const HEAVY: &str = "┃━┛┓┫┗┏┣┻┳╋";
const DOUBLE: &str = "║═╝╗╣╚╔╠╩╦╬";
/// A wall that a cage reaches across.
const BROKEN: &str = "╏╍";
const DOTTED: &str = "┊┈";
/// Stands for labels that there is no room for.
const MORE: char = '…';

/// What a character of the ruling belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Wall,
    /// The line round a further house.
    Outline,
    Fence,
    Plain,
    /// A region's or a cage's letter.
    Name,
    /// A sum, a label, a dot or a piece of a line.
    Sign(Role),
}

pub type Stroke = (char, Pen);

/// Rows and columns count from 1, and 0 is before the grid.
#[derive(Clone, Copy, Debug)]
pub struct Ruling<'a> {
    pub tiles: &'a Tiles,
    pub signs: &'a Signs,
    /// Whether plain lines are dotted, so that the others stand out.
    pub is_dotted: bool,
    /// Whether a cage's letter follows its sum, where there is room.
    pub is_lettered: bool,
}

fn restyled(thin: char, kind: &str) -> char {
    let mut pairs = THIN.chars().zip(kind.chars());
    pairs.find(|(known, _)| *known == thin).map_or(thin, |(_, other)| other)
}

fn signed(Sign { symbol, role }: Sign) -> Stroke {
    (symbol, Pen::Sign(role))
}

impl Ruling<'_> {
    fn is_caged(self, row: usize, col: usize) -> bool {
        Cell::new(row, col).is_some_and(|cell| self.signs.caged_cells().contains(cell))
    }

    /// A cage is a room with no lines inside.
    fn line(
        self,
        thin: char,
        (row, col): (usize, usize),
        runs: fn(&Borders, usize, usize) -> bool,
    ) -> Stroke {
        let has = |borders| runs(borders, row, col);
        let is_inside = self.is_caged(row, col) && !has(&self.signs.fences);
        match () {
            () if has(&self.tiles.walls) => {
                (restyled(thin, if is_inside { BROKEN } else { HEAVY }), Pen::Wall)
            }
            () if has(&self.tiles.outlines) => (restyled(thin, DOUBLE), Pen::Outline),
            () if has(&self.signs.fences) => (thin, Pen::Fence),
            () if is_inside => (' ', Pen::Plain),
            () => (if self.is_dotted { restyled(thin, DOTTED) } else { thin }, Pen::Plain),
        }
    }

    /// The line along the right of a cell.
    pub fn right_of(self, row: usize, col: usize) -> Stroke {
        self.line('│', (row, col), Borders::right_of)
    }

    /// The same, halfway down the cell.
    pub fn halfway_right_of(self, row: usize, col: usize) -> Stroke {
        let sign = Cell::new(row, col).and_then(|cell| self.signs[cell].right);
        sign.map_or_else(|| self.right_of(row, col), signed)
    }

    /// Where lines meet at a cell's bottom right corner. Lesser lines stop short of a wall, so that
    /// each character has one colour.
    pub fn joint(self, row: usize, col: usize) -> Stroke {
        let kinds = [
            (&self.tiles.walls, HEAVY, Pen::Wall),
            (&self.tiles.outlines, DOUBLE, Pen::Outline),
            (&self.signs.fences, THIN, Pen::Fence),
        ];
        let mut joints =
            kinds.into_iter().map(|(of, kind, pen)| (restyled(of.joint(row, col), kind), pen));
        let sign = Cell::new(row, col).and_then(|cell| self.signs[cell].corner).map(signed);
        let plain = (if self.is_dotted { '·' } else { '┼' }, Pen::Plain);
        sign.or_else(|| joints.find(|joint| joint.0 != ' ')).unwrap_or(plain)
    }

    /// The width that [`Ruling::below`] needs for all its signs.
    pub fn width_below(self, row: usize, col: usize) -> usize {
        let (sum, labels) = self.words_below(row, col);
        let has_sign = Cell::new(row, col).is_some_and(|cell| self.signs[cell].below.is_some());
        sum.len() + usize::from(has_sign) + labels.len()
    }

    /// The sum and the labels of the next cell down.
    fn words_below(self, row: usize, col: usize) -> (Vec<Stroke>, Vec<Stroke>) {
        let Some(cell) = Cell::new(row + 1, col) else { return Default::default() };
        let written = |text: &str, pen| Vec::from_iter(text.chars().map(|symbol| (symbol, pen)));
        let sum = self.signs[cell].sum.map(|sum| sum.to_string()).unwrap_or_default();
        (
            written(&sum, Pen::Sign(Role::Cage)),
            written(&self.signs[cell].labels, Pen::Sign(Role::Tag)),
        )
    }

    /// The line below a cell. It bears the next cell's sum on the left and its labels on the right,
    /// and in the middle any sign between the two.
    pub fn below(self, row: usize, col: usize, width: usize) -> Vec<Stroke> {
        let (sum, mut labels) = self.words_below(row, col);
        let mut places: Vec<Option<Stroke>> = sum.into_iter().map(Some).collect();
        places.resize(width, None);
        let free = |places: &[Option<Stroke>]| {
            Vec::from_iter((0..width).filter(|&at| places[at].is_none()))
        };

        let sign = Cell::new(row, col).and_then(|cell| self.signs[cell].below);
        // The sign moves left of the middle before it parts a label.
        let middle = ((width - 1) / 2).min(width.saturating_sub(labels.len() + 1));
        if let Some(&at) = free(&places).iter().find(|&&at| at >= middle) {
            places[at] = sign.map(signed);
        }
        let room = free(&places);
        if labels.len() > room.len() {
            labels.truncate(room.len().saturating_sub(1));
            labels.push((MORE, Pen::Sign(Role::Tag)));
        }
        for (&at, label) in room.iter().rev().zip(labels.into_iter().rev()) {
            places[at] = Some(label);
        }
        let start = Cell::new(row + 1, col).map(|cell| &self.signs[cell]);
        let letter = start.filter(|start| self.is_lettered && start.sum.is_some());
        if let (Some(letter), Some(&at)) = (letter.and_then(|it| it.letter), free(&places).first())
        {
            places[at] = Some((letter, Pen::Name));
        }
        let name = Cell::new(row + 1, col).and_then(|cell| self.tiles[cell].label.as_ref());
        let room = free(&places).into_iter().filter(|&at| at > 0);
        for (at, symbol) in room.zip(name.into_iter().flat_map(|name| name.chars())) {
            places[at] = Some((symbol, Pen::Name));
        }
        let line = self.line('─', (row, col), Borders::below);
        // Many typefaces close the gaps of a broken line that runs across.
        let has_gap = |at: usize| BROKEN.contains(line.0) && at % 2 == 1;
        let plain = |at| if has_gap(at) { (' ', line.1) } else { line };
        places.into_iter().enumerate().map(|(at, place)| place.unwrap_or(plain(at))).collect()
    }

    /// The clues outside the grid in one row or column, from the corner before it on.
    pub fn clues(self, place: impl Fn(usize) -> (usize, usize)) -> Vec<String> {
        (0..=self.tiles.size + 1)
            .map(place)
            .map(|(row, col)| self.signs.outside(row, col))
            .collect()
    }
}

/// What the signs on a board stand for: "T thermometer".
pub fn key(signs: &Signs) -> impl Iterator<Item = String> {
    signs.key.iter().map(|(sign, noun)| format!("{sign} {noun}"))
}
