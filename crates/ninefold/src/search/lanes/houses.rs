//! A layout of houses as the tables that its kernel reads.

use arrayvec::ArrayVec;

use crate::grid::{CELLS, CORNER_SIDE, Layout, SIDE};

/// A family numbers the blocks from 0 and its own houses from `SIDE`. This stands for the
/// house of the cells that it leaves out.
pub(super) const NO_HOUSE: u8 = 2 * SIDE as u8;

/// Longer leftovers cost more time than they save.
const LONGEST_LEFTOVERS: usize = 6;

pub(super) type CellList = ArrayVec<u8, SIDE>;

/// The cells that a house shares with a block, as a triad is in a classic grid.
#[derive(Clone, Debug)]
pub(super) struct Segment {
    pub house: u8,
    pub block: u8,
    pub cells: CellList,
}

/// Houses that share no cell, such as the rows, cut up by the blocks that they meet.
#[derive(Debug)]
pub(super) struct Family {
    /// The numbers of those houses and blocks.
    pub members: ArrayVec<u8, { 2 * SIDE }>,
    pub segments: Vec<Segment>,
}

#[derive(Debug)]
pub(crate) struct Houses {
    pub(super) size: usize,
    /// The length of a table by cell, which may have entries that are off the grid.
    pub(super) cell_count: usize,
    /// The cells of each house in turn.
    pub(super) cells: Vec<u8>,
    /// Whether it has the classic houses. Those are left to their own kernel, which is quicker.
    pub(super) extends_classic: bool,
    pub(super) families: Vec<Family>,
    /// Pairs of groups that hold the same digits.
    pub(super) leftovers: Vec<[CellList; 2]>,
}

/// The number of each cell's house in one family.
type Map = [u8; CELLS];

impl Houses {
    /// Of its constraints, only the groups that hold every digit once count.
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        // The blocks come first, then the columns and the rows.
        let mut cells = Vec::with_capacity(4 * size * size);
        layout
            .full_groups()
            .for_each(|house| cells.extend(house.iter().map(|cell| cell.index() as u8)));
        let (blocks, others) = cells.split_at(size * size);
        let mut maps: Vec<(u8, Map)> = Vec::with_capacity(4);
        for house in others.chunks_exact(size) {
            let has_room =
                |(_, map): &(u8, Map)| house.iter().all(|&cell| map[usize::from(cell)] == NO_HOUSE);
            let place = maps.iter().position(has_room).unwrap_or(maps.len());
            maps.resize(maps.len().max(place + 1), (SIDE as u8, [NO_HOUSE; CELLS]));
            let (number, map) = &mut maps[place];
            house.iter().for_each(|&cell| map[usize::from(cell)] = *number);
            *number += 1;
        }
        let extends_classic = layout.box_shape().is_some() && size == CORNER_SIDE;
        let (lines, others) = maps.split_at(2);
        let lines = if extends_classic { &[] } else { lines };
        let family = |(end, map): &(u8, Map)| Family::new(size, blocks, *end, map);
        let families = lines.iter().chain(others).map(family).collect();
        let leftovers = lines.iter().flat_map(|(_, map)| leftovers(size, blocks, map)).collect();
        Self { size, cell_count: layout.cell_slots(), cells, extends_classic, families, leftovers }
    }
}

impl Family {
    fn new(size: usize, blocks: &[u8], end: u8, house_of: &Map) -> Self {
        let mut members = ArrayVec::from_iter(SIDE as u8..end);
        let mut segments: Vec<Segment> = Vec::with_capacity(size * size);
        for (cells, block) in blocks.chunks_exact(size).zip(0..) {
            if cells.iter().all(|&cell| house_of[usize::from(cell)] == NO_HOUSE) {
                continue;
            }
            members.push(block);
            let mut places = [None; NO_HOUSE as usize + 1];
            for &cell in cells {
                let house = house_of[usize::from(cell)];
                let place = *places[usize::from(house)].get_or_insert_with(|| {
                    segments.push(Segment { house, block, cells: CellList::new() });
                    (segments.len() - 1) as u8
                });
                segments[usize::from(place)].cells.push(cell);
            }
        }
        // In order of length, the processor foresees which code each one takes.
        segments.sort_unstable_by_key(|segment| segment.cells.len());
        Self { members, segments }
    }
}

/// The law of leftovers: where as many blocks lie mostly in the first lines as there are lines,
/// their cells outside hold the same digits as the other blocks' cells inside.
fn leftovers(size: usize, blocks: &[u8], line_of: &Map) -> impl Iterator<Item = [CellList; 2]> {
    (1..size).filter_map(move |lines| {
        let is_inside = |cell: &u8| usize::from(line_of[usize::from(*cell)]) < SIDE + lines;
        let mut sides = [CellList::new(), CellList::new()];
        for block in blocks.chunks_exact(size) {
            let is_mostly_inside = block.iter().filter(|cell| is_inside(cell)).count() * 2 > size;
            for &cell in block.iter().filter(|cell| is_inside(cell) != is_mostly_inside) {
                sides[usize::from(is_mostly_inside)].try_push(cell).ok()?;
            }
        }
        let [inside, outside] = [sides[0].len(), sides[1].len()];
        (inside == outside && (1..=LONGEST_LEFTOVERS).contains(&inside)).then_some(sides)
    })
}
