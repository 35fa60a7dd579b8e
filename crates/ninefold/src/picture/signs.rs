//! Constraints as characters on the lines between cells, for media that have no curves.

use std::ops::Index;

use super::motifs::outside;
use super::{Borders, Form, Picture, Role, Shape};
use crate::constraint::{Constraint, OnGrid, Placing};
use crate::grid::{CELLS, Cell, CellSet, Layout};
use crate::words::capital;

/// A character that stands between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    pub symbol: char,
    pub role: Role,
}

/// What stands on the lines round one cell.
#[derive(Clone, Debug, Default)]
pub struct CellSigns {
    /// That of the outlined cage which starts here.
    pub sum: Option<u16>,
    /// The letter of the outlined cage that holds it. Cages far apart may share one.
    pub letter: Option<char>,
    /// The labels of the other constraints that start here, or cover it.
    pub labels: String,
    pub right: Option<Sign>,
    pub below: Option<Sign>,
    /// At its bottom right corner.
    pub corner: Option<Sign>,
}

/// One constraint in words.
#[derive(Clone, Debug)]
pub struct Listed {
    /// "Cage 17: r1c1, r1c2."
    pub text: String,
    /// Whether the signs say as much.
    pub is_drawn: bool,
}

/// A layout's constraints, as far as characters can show them.
#[derive(Clone, Debug)]
pub struct Signs {
    /// The cages that hang together and overlap no earlier one, with their sums.
    pub cages: Vec<(CellSet, Option<u16>)>,
    /// The lines round those.
    pub fences: Borders,
    /// Each sign in use, with the name of its kind.
    pub key: Vec<(&'static str, &'static str)>,
    /// Every constraint that has a place.
    pub listing: Vec<Listed>,
    cells: Vec<CellSigns>,
    /// Each clue with its row and column, which are 0 before the grid.
    outside: Vec<((usize, usize), String)>,
}

impl Index<Cell> for Signs {
    type Output = CellSigns;

    fn index(&self, cell: Cell) -> &CellSigns {
        &self.cells[cell.index()]
    }
}

impl Picture {
    /// What its tiles leave out.
    pub fn signs(&self) -> Signs {
        let mut signs = Signs {
            cages: Vec::new(),
            fences: Borders::of(&[]),
            key: Vec::new(),
            listing: Vec::new(),
            cells: vec![CellSigns::default(); CELLS],
            outside: Vec::new(),
        };
        // A dot has no other place, so it comes before any line that crosses it.
        let placed = self.layout.on_grid().filter(|on| on.constraint.kind().is_listed());
        let is_dot = |on: &OnGrid<'_>| matches!(on.kind().placing, Placing::Edge | Placing::Corner);
        let (dots, others): (Vec<_>, Vec<_>) = placed.partition(is_dot);
        dots.into_iter().chain(others).for_each(|on| signs.add(on));
        signs.fences = Borders::of(&Vec::from_iter(signs.cages.iter().map(|cage| cage.0)));
        signs.letter_cages(&self.layout);
        signs
    }

    /// Whether it has no constraints but houses and cages that [`Signs`] can outline.
    pub fn has_only_plain_cages(&self) -> bool {
        let others = self.layout.on_grid().filter(|on| on.kind().houses.is_none());
        others.count() == self.signs().cages.len()
    }
}

impl Signs {
    pub fn is_empty(&self) -> bool {
        self.listing.is_empty()
    }

    pub fn caged_cells(&self) -> CellSet {
        self.cages.iter().map(|cage| cage.0).collect()
    }

    /// The clues in a place just outside the grid.
    pub fn outside(&self, row: usize, col: usize) -> String {
        let here = self.outside.iter().filter(|(place, _)| *place == (row, col));
        Vec::from_iter(here.map(|(_, clue)| clue.as_str())).join(" ")
    }

    fn add(&mut self, on: OnGrid<'_>) {
        let (kind, cells, shapes) = (on.kind(), on.cells(), (on.kind().shapes)(on));
        let role = shapes.first().map_or(Role::Clue, |shape| shape.role);
        let number = on.number().map(|number| number.to_string()).unwrap_or_default();
        let written = shapes.iter().find_map(|shape| match &shape.form {
            Form::Text(.., text) => Some(text.as_str()),
            _ => None,
        });
        let mut label = String::new();
        let is_drawn = match kind.placing {
            Placing::Area if role == Role::Cage => {
                label = self.add_cage(on);
                label.is_empty()
            }
            Placing::Edge => {
                let symbol = kind.sign.chars().chain(written.unwrap_or_default().chars()).next();
                let is_plain = kind.sign.is_empty() || written.is_none();
                self.join(cells[0], cells[1], role, |_| symbol.unwrap_or('?')) && is_plain
            }
            Placing::Corner => {
                self.join(cells[0], cells[3], role, |_| kind.sign.chars().next().unwrap_or('?'));
                false
            }
            Placing::Line => {
                let is_bulb =
                    |it: &Shape| matches!((&it.form, it.role), (Form::Disc(..), Role::Band(_)));
                let is_directed = shapes.iter().any(is_bulb);
                let last = cells.last().filter(|&&last| !is_directed && last != cells[0]);
                self.label(
                    cells.first().into_iter().chain(last),
                    &(kind.sign.to_owned() + &number),
                );
                // The signs of a line that meets itself or another do not say which way it goes on.
                self.trace(cells, role, is_directed) && on.is_simple() && !meets_a_line(on)
            }
            Placing::Arrow => {
                self.label(cells, kind.sign);
                let shafts = on.constraint.parts().skip(1).map(|it| self.trace(it, role, true));
                shafts.fold(cells.len() == 1, |all, shaft| all & shaft) && !meets_a_line(on)
            }
            Placing::Outside | Placing::Slant => self.add_outside(on, &number),
            Placing::Area | Placing::Twins => {
                let nth = on.earlier().filter(|it| it.kind() == on.constraint.kind()).count() + 1;
                label = format!("{}{nth}", kind.sign);
                self.label(on.constraint.parts().flatten(), &label);
                kind.placing == Placing::Area
            }
            Placing::Cell | Placing::Grid | Placing::Map => {
                self.label(cells, kind.sign);
                true
            }
        };
        if !kind.sign.is_empty() && !self.key.contains(&(kind.sign, kind.noun)) {
            self.key.push((kind.sign, kind.noun));
        }
        self.listing.push(Listed { text: listed(on.constraint, &label), is_drawn });
    }

    /// Gives the letter that its cells bear, if it cannot be outlined.
    fn add_cage(&mut self, on: OnGrid<'_>) -> String {
        let cells: CellSet = on.cells().iter().copied().collect();
        let sum = on.constraint.numbers().first().copied();
        if cells.pieces().count() == 1 && !cells.intersects(self.caged_cells()) {
            self.cells[on.cells()[0].index()].sum = sum;
            self.cages.push((cells, sum));
            return String::new();
        }
        let earlier = on.earlier().filter(|other| other.kind() == on.constraint.kind()).count();
        // The others are signs of odd and even cells.
        let letters = ('a'..='z').filter(|letter| !"eo".contains(*letter));
        let letter = String::from_iter(letters.cycle().nth(earlier - self.cages.len()));
        self.label(on.cells(), &letter);
        letter
    }

    /// No letter looks like a digit or a label, or is that of a cage nearby or in the same box.
    fn letter_cages(&mut self, layout: &Layout) {
        let is_label = |letter| self.cells.iter().any(|cell| cell.labels.contains(letter));
        let first = if layout.size() > 9 { 'h' } else { 'a' };
        let letters =
            Vec::from_iter((first..='z').filter(|&it| !"lo".contains(it) && !is_label(it)));
        let is_near = |a: Cell, b: Cell| {
            a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col())) < 3
                || layout.block_of(a) == layout.block_of(b)
        };
        for (nth, &(cage, _)) in self.cages.iter().enumerate() {
            let near =
                self.caged_cells().iter().filter(|&it| cage.iter().any(|own| is_near(own, it)));
            let taken = Vec::from_iter(near.filter_map(|cell| self[cell].letter));
            let mut in_turn = letters.iter().copied().cycle().skip(nth).take(letters.len());
            let letter = in_turn.find(|letter| !taken.contains(letter));
            cage.iter().for_each(|cell| self.cells[cell.index()].letter = letter);
        }
    }

    /// Whether its place was free.
    fn add_outside(&mut self, on: OnGrid<'_>, number: &str) -> bool {
        let Some((x, y)) = outside(on.constraint, on.size) else { return false };
        let (place, first) = (((y + 0.5) as usize, (x + 0.5) as usize), on.cells()[0]);
        let is_free = self.outside(place.0, place.1).is_empty();
        let step =
            (first.row() as isize - place.0 as isize, first.col() as isize - place.1 as isize);
        let clue = match on.kind().placing {
            Placing::Slant => format!("{number}{}", arrow(step)),
            _ => format!("{}{number}", on.kind().sign),
        };
        self.outside.push((place, clue));
        is_free
    }

    fn label<'a>(&mut self, cells: impl IntoIterator<Item = &'a Cell>, label: &str) {
        for cell in cells {
            let labels = &mut self.cells[cell.index()].labels;
            if !labels.ends_with(label) {
                *labels += label;
            }
        }
    }

    /// Whether every step of a line got its sign.
    fn trace(&mut self, line: &[Cell], role: Role, is_directed: bool) -> bool {
        let symbol = |step| match step {
            _ if is_directed => arrow(step),
            (0, _) => '═',
            (_, 0) => '║',
            (down, across) if down == across => '╲',
            _ => '╱',
        };
        line.windows(2).fold(true, |all, step| self.join(step[0], step[1], role, symbol) & all)
    }

    /// Puts a sign between two cells, if they touch and none is there.
    fn join(
        &mut self,
        from: Cell,
        to: Cell,
        role: Role,
        symbol: impl Fn((isize, isize)) -> char,
    ) -> bool {
        let step = from.step_to(to);
        let first = Cell::at(from.row().min(to.row()) - 1, from.col().min(to.col()) - 1);
        let around = &mut self.cells[first.index()];
        let place = match (step.0.abs(), step.1.abs()) {
            (0, 1) => &mut around.right,
            (1, 0) => &mut around.below,
            (1, 1) => &mut around.corner,
            _ => return false,
        };
        let is_free = place.is_none();
        place.get_or_insert(Sign { symbol: symbol(step), role });
        is_free
    }
}

fn arrow((down, across): (isize, isize)) -> char {
    let arrows = [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']];
    arrows[(down.signum() + 1) as usize][(across.signum() + 1) as usize]
}

fn meets_a_line(on: OnGrid<'_>) -> bool {
    let cells = |of: &Constraint| of.parts().flatten().copied().collect::<CellSet>();
    let lines =
        on.all.iter().filter(|it| matches!(it.kind().0.placing, Placing::Line | Placing::Arrow));
    lines.filter(|line| cells(line).intersects(cells(on.constraint))).count() > 1
}

fn listed(constraint: &Constraint, label: &str) -> String {
    let kind = constraint.kind().0;
    let named = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join(", ");
    let mut text = capital(kind.noun);
    text.extend(constraint.numbers().iter().map(|number| format!(" {number}")));
    text.extend((!label.is_empty()).then(|| format!(" ({label})")));
    text += &match (kind.placing, constraint.cells()) {
        (Placing::Outside | Placing::Slant, [first, .., last]) => format!(": {first} to {last}"),
        (_, cells) => format!(": {}", named(cells)),
    };
    text.extend(constraint.parts().skip(1).map(|part| match kind.placing {
        Placing::Arrow => format!("; along {}", named(&part[1..])),
        _ => format!("; its twin {}", named(part)),
    }));
    text + "."
}
