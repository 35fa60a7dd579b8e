//! Where to guess in a classic grid: at the cell with the highest score.

use super::vector::Backend;

/// The low bits of a score, which name its cell. The others are 0 if no cell is open.
pub(super) const SCORED_CELL: u16 = 127;

/// A box's cells in reading order.
pub(super) type Nine<V> = [V; 9];

/// The digits whose loss would settle some cell of a group, or nearly.
#[derive(Clone, Copy)]
pub(super) struct Fragile<V> {
    /// Those of the cells with two candidates.
    pub in_pairs: V,
    /// Those of the cells with two or three.
    pub in_few: V,
}

impl<V: Copy> Fragile<V> {
    #[inline(always)]
    fn or<B: Backend<Vector = V>>(self, v: B, other: Self) -> Self {
        Self {
            in_pairs: v.or(self.in_pairs, other.in_pairs),
            in_few: v.or(self.in_few, other.in_few),
        }
    }

    #[inline(always)]
    fn in_any<B: Backend<Vector = V>>(v: B, [a, b, c]: [Self; 3]) -> Self {
        a.or(v, b).or(v, c)
    }

    #[inline(always)]
    fn in_several<B: Backend<Vector = V>>(v: B, [a, b, c]: [Self; 3]) -> Self {
        Self {
            in_pairs: v.twice([a.in_pairs, b.in_pairs, c.in_pairs]),
            in_few: v.twice([a.in_few, b.in_few, c.in_few]),
        }
    }
}

/// What a box tells about guesses in it and beside it.
#[derive(Clone, Copy)]
pub(super) struct Survey<V> {
    pub rows: [Fragile<V>; 3],
    pub columns: [Fragile<V>; 3],
    /// What a cell shares with another in the box.
    repeated: Fragile<V>,
    /// Highest for a cell with two candidates, then for one with three; 0 for a settled one.
    ranks: Nine<V>,
}

impl<V: Copy> Survey<V> {
    #[inline(always)]
    pub fn blank<B: Backend<Vector = V>>(v: B) -> Self {
        let none = Fragile { in_pairs: v.splat(0), in_few: v.splat(0) };
        Self { rows: [none; 3], columns: [none; 3], repeated: none, ranks: [v.splat(0); 9] }
    }

    /// It works in place, since a survey is too large to move for nothing.
    #[inline(always)]
    pub fn redo<B: Backend<Vector = V>>(&mut self, v: B, cells: &Nine<V>) {
        // One step of rank outweighs all that a cell's peers can add or take.
        let (step, mut own) = (v.splat(4), [self.rows; 3]);
        for ((&cell, own), rank) in cells.iter().zip(own.as_flattened_mut()).zip(&mut self.ranks) {
            let rest = v.without_lowest(cell);
            let beyond_two = v.without_lowest(rest);
            let beyond_three = v.without_lowest(beyond_two);
            own.in_few = v.if_shared(rest, rest, v.if_disjoint(beyond_three, beyond_three, cell));
            own.in_pairs = v.if_disjoint(beyond_two, beyond_two, own.in_few);
            let steps = v.add(
                v.if_disjoint(beyond_three, beyond_three, step),
                v.if_disjoint(beyond_two, beyond_two, step),
            );
            *rank = v.if_shared(rest, rest, v.add(step, steps));
        }
        for line in 0..3 {
            self.rows[line] = Fragile::in_any(v, own[line]);
            self.columns[line] = Fragile::in_any(v, [own[0][line], own[1][line], own[2][line]]);
        }
        self.repeated =
            Fragile::in_several(v, self.rows).or(v, Fragile::in_several(v, self.columns));
    }

    /// The best score in the box, given what its rows and columns have outside it. Both sides of a
    /// guess must be searched, so it is best if each of a cell's digits hurts peers all around.
    #[inline(always)]
    pub fn best<B: Backend<Vector = V>>(
        &self,
        v: B,
        (cells, names): (&Nine<V>, &Nine<V>),
        rows: [Fragile<V>; 3],
        columns: [Fragile<V>; 3],
    ) -> V {
        let (mut best, one, inside) = (v.splat(0), v.splat(1), self.repeated);
        for (line, row) in rows.into_iter().enumerate() {
            for (place, column) in columns.into_iter().enumerate() {
                let at = line * 3 + place;
                let in_a_pair = v.or3([row.in_pairs, inside.in_pairs, column.in_pairs]);
                let strong =
                    v.and(in_a_pair, v.and(v.and(row.in_few, inside.in_few), column.in_few));
                let fair = v.twice([row.in_few, inside.in_few, column.in_few]);
                let gain = v.add(self.ranks[at], v.min(v.and(cells[at], strong), one));
                let loss = v.add(
                    v.min(v.without(cells[at], strong), one),
                    v.min(v.without(cells[at], fair), one),
                );
                best = v.max(best, v.or(v.times_128(v.minus_or_zero(gain, loss)), names[at]));
            }
        }
        best
    }
}

/// For each lane, the score of the cell whose digits do most to its peers.
#[inline(never)]
pub(super) fn careful<B: Backend>(v: B, grid: &[B::Vector; 81]) -> B::Vector {
    v.run(
        #[inline(always)]
        || {
            let mut surveys = [[Survey::blank(v); 3]; 3];
            for (block, survey) in surveys.as_flattened_mut().iter_mut().enumerate() {
                survey.redo(v, &in_box(v, grid, block).0);
            }
            let mut best = v.splat(0);
            for band in 0..3 {
                for stack in 0..3 {
                    let survey = &surveys[band][stack];
                    let (mut rows, mut columns) = (survey.rows, survey.columns);
                    for line in 0..3 {
                        let [next, last] = [(stack + 1) % 3, (stack + 2) % 3];
                        rows[line] =
                            surveys[band][next].rows[line].or(v, surveys[band][last].rows[line]);
                        let [next, last] = [(band + 1) % 3, (band + 2) % 3];
                        columns[line] = surveys[next][stack].columns[line]
                            .or(v, surveys[last][stack].columns[line]);
                    }
                    let (cells, names) = in_box(v, grid, band * 3 + stack);
                    best = v.max(best, survey.best(v, (&cells, &names), rows, columns));
                }
            }
            best
        },
    )
}

/// The cells of a box, and their numbers.
#[inline(always)]
fn in_box<B: Backend>(
    v: B,
    grid: &[B::Vector; 81],
    block: usize,
) -> (Nine<B::Vector>, Nine<B::Vector>) {
    let (mut cells, mut names) = ([v.splat(0); 9], [v.splat(0); 9]);
    let corner = block / 3 * 27 + block % 3 * 3;
    for (at, offset) in [0, 1, 2, 9, 10, 11, 18, 19, 20].into_iter().enumerate() {
        cells[at] = grid[corner + offset];
        names[at] = v.add(v.splat(corner as u16), v.splat(offset as u16));
    }
    (cells, names)
}

/// For each lane, the score of any cell with two candidates, or else of any open one.
#[inline(always)]
pub(super) fn hasty<B: Backend>(v: B, grid: &[B::Vector; 81]) -> B::Vector {
    let step = v.splat(SCORED_CELL + 1);
    let (mut best, mut if_open) = (v.splat(0), step);
    for &cell in grid {
        let rest = v.without_lowest(cell);
        let score = v.add(if_open, v.if_disjoint(rest, v.less_one(rest), step));
        (best, if_open) = (v.max(best, v.if_shared(rest, rest, score)), v.add(if_open, v.splat(1)));
    }
    best
}
