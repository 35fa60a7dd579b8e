//! Where to guess in a classic grid: at the cell with the highest score.

use super::vector::Backend;

/// The low bits of a score, which name its cell. The others are 0 if no cell is open.
pub(super) const SCORED_CELL: u16 = 127;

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

/// How far each cell of a box is from the first.
const OFFSETS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// What a box tells about guesses in it and beside it.
#[derive(Clone, Copy)]
pub(super) struct Survey<V> {
    pub rows: [Fragile<V>; 3],
    pub columns: [Fragile<V>; 3],
    /// What a cell shares with another in the box.
    repeated: Fragile<V>,
    /// Each cell's digits, if it has two or three.
    few: [V; 9],
    /// Highest for a cell with two candidates, then for one with three; 0 for a settled one.
    ranks: [V; 9],
}

impl<V: Copy> Survey<V> {
    #[inline(always)]
    pub fn blank<B: Backend<Vector = V>>(v: B) -> Self {
        let (none, zeros) = (Fragile { in_pairs: v.splat(0), in_few: v.splat(0) }, [v.splat(0); 9]);
        Self { rows: [none; 3], columns: [none; 3], repeated: none, few: zeros, ranks: zeros }
    }

    /// Takes in a box's cells, in reading order. It works in place, as moving a survey is slow.
    #[inline(always)]
    pub fn redo<B: Backend<Vector = V>>(&mut self, v: B, cells: &[V; 9]) {
        // Peers move a score by −2 to +1, so a step of rank is 3. No open cell's mask is less.
        let (step, mut own) = (v.splat(3), [self.rows; 3]);
        for (at, own) in own.as_flattened_mut().iter_mut().enumerate() {
            let rest = v.without_lowest(cells[at]);
            let beyond_two = v.without_lowest(rest);
            // No comparison is needed: scaled up, any digit that is left over exceeds the mask.
            let open = v.min(cells[at], v.add(rest, rest));
            let in_pairs = v.minus_or_zero(open, v.times_128(beyond_two));
            let in_few = v.minus_or_zero(open, v.times_128(v.without_lowest(beyond_two)));
            (*own, self.few[at]) = (Fragile { in_pairs, in_few }, in_few);
            self.ranks[at] =
                v.add(v.min(open, step), v.add(v.min(in_few, step), v.min(in_pairs, step)));
        }
        for (line, &row) in own.iter().enumerate() {
            self.rows[line] = Fragile::in_any(v, row);
            self.columns[line] = Fragile::in_any(v, [own[0][line], own[1][line], own[2][line]]);
        }
        self.repeated =
            Fragile::in_several(v, self.rows).or(v, Fragile::in_several(v, self.columns));
    }

    /// The best score in the box, given what its rows and columns have outside it, and the number
    /// of its first cell. Both sides of a guess must be searched, so it is best if each of a cell's
    /// digits is fragile all around it.
    #[inline(always)]
    pub fn best<B: Backend<Vector = V>>(
        &self,
        v: B,
        rows: [Fragile<V>; 3],
        columns: [Fragile<V>; 3],
        corner: V,
    ) -> V {
        let top = self.best_in_row(v, 0, rows[0], &columns);
        let middle = self.best_in_row(v, 1, rows[1], &columns);
        let bottom = self.best_in_row(v, 2, rows[2], &columns);
        v.add(v.max(v.max(top, middle), bottom), corner)
    }

    /// A digit is `fair` if it is fragile in at least two of the cell's row, column and box, and
    /// `strong` if in all three, with a pair among them.
    #[inline(always)]
    fn best_in_row<B: Backend<Vector = V>>(
        &self,
        v: B,
        line: usize,
        row: Fragile<V>,
        columns: &[Fragile<V>; 3],
    ) -> V {
        let (mut best, one, inside) = (v.splat(0), v.splat(1), self.repeated);
        for (column, at) in columns.iter().zip(line * 3..) {
            let digits = self.few[at];
            let in_a_pair = v.or3([row.in_pairs, inside.in_pairs, column.in_pairs]);
            let strong = v.and(in_a_pair, v.and(v.and(row.in_few, inside.in_few), column.in_few));
            let fair = v.twice([row.in_few, inside.in_few, column.in_few]);
            let gain = v.add(self.ranks[at], v.min(v.and(digits, strong), one));
            let loss =
                v.add(v.min(v.without(digits, strong), one), v.min(v.without(digits, fair), one));
            let score = v.times_128(v.minus_or_zero(gain, loss));
            best = v.max(best, v.or(score, v.splat(OFFSETS[at] as u16)));
        }
        best
    }
}

/// For each lane, the score of the cell whose digits do most to its peers.
#[inline(never)]
pub(super) fn best_score<B: Backend>(
    v: B,
    grid: &[B::Vector; 81],
    surveys: &mut [[Survey<B::Vector>; 3]; 3],
) -> B::Vector {
    v.run(
        #[inline(always)]
        || {
            for (cells, surveys) in grid.as_chunks::<27>().0.iter().zip(&mut *surveys) {
                for (stack, survey) in surveys.iter_mut().enumerate() {
                    let mut own = [v.splat(0); 9];
                    for (cell, offset) in own.iter_mut().zip(OFFSETS) {
                        *cell = cells[stack * 3 + offset];
                    }
                    survey.redo(v, &own);
                }
            }
            let mut best = v.splat(0);
            for band in 0..3 {
                for stack in 0..3 {
                    let (left, right) =
                        (&surveys[band][(stack + 1) % 3], &surveys[band][(stack + 2) % 3]);
                    let (above, below) =
                        (&surveys[(band + 1) % 3][stack], &surveys[(band + 2) % 3][stack]);
                    let (mut rows, mut columns) = (left.rows, above.columns);
                    for line in 0..3 {
                        rows[line] = rows[line].or(v, right.rows[line]);
                        columns[line] = columns[line].or(v, below.columns[line]);
                    }
                    let corner = v.splat((band * 27 + stack * 3) as u16);
                    best = v.max(best, surveys[band][stack].best(v, rows, columns, corner));
                }
            }
            best
        },
    )
}

/// For each lane, the score of any cell with two candidates, or else of any open one.
#[inline(always)]
pub(super) fn any_pair<B: Backend>(v: B, grid: &[B::Vector; 81]) -> B::Vector {
    let step = v.splat(SCORED_CELL + 1);
    let (mut best, mut if_open) = (v.splat(0), step);
    for &cell in grid {
        let rest = v.without_lowest(cell);
        let score = v.add(if_open, v.if_disjoint(rest, v.less_one(rest), step));
        (best, if_open) = (v.max(best, v.if_shared(rest, rest, score)), v.add(if_open, v.splat(1)));
    }
    best
}
