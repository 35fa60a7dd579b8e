//! How a layout's houses and cells lie to each other.

use super::{CELLS, Cell, CellSet, House, HouseKind, HouseSet, SIDE};

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    pub houses: HouseSet,
    pub cells_of: [CellSet; House::SLOTS],
    pub cells_in_order: [[Cell; SIDE]; House::SLOTS],
    /// For each house, the others that share two or more cells with it.
    pub crossing: [HouseSet; House::SLOTS],
    pub houses_of: [HouseSet; CELLS],
    /// For each cell, a list and its length.
    pub houses_in_order: [([House; 6], u8); CELLS],
    pub peers: [CellSet; CELLS],
}

impl Geometry {
    /// Rows, columns and these `others`.
    pub fn new(size: usize, others: Vec<(HouseKind, Vec<CellSet>)>) -> Self {
        let rows = (0..size).map(|top| CellSet::rectangle(top, 0, 1, size)).collect();
        let columns = (0..size).map(|left| CellSet::rectangle(0, left, size, 1)).collect();
        let lines = [(HouseKind::Row, rows), (HouseKind::Column, columns)];
        let (mut houses, mut cells_of) = (HouseSet::EMPTY, [CellSet::EMPTY; House::SLOTS]);
        let (mut houses_of, mut peers) = ([HouseSet::EMPTY; CELLS], [CellSet::EMPTY; CELLS]);
        let mut cells_in_order = [[Cell::from_index(0); SIDE]; House::SLOTS];
        for (kind, all) in lines.into_iter().chain(others) {
            for (offset, cells) in all.into_iter().enumerate() {
                let house = House::nth(kind, offset);
                houses |= house;
                cells_of[house.index()] = cells;
                for (slot, cell) in cells_in_order[house.index()].iter_mut().zip(cells) {
                    *slot = cell;
                    houses_of[cell.index()] |= house;
                    peers[cell.index()] |= cells - cell;
                }
            }
        }
        let crossing = std::array::from_fn(|house| {
            let meet = |(once, twice): (HouseSet, HouseSet), cell: Cell| {
                (once | houses_of[cell.index()], twice | once & houses_of[cell.index()])
            };
            let (_, twice) = cells_of[house].iter().fold(Default::default(), meet);
            twice - House::from_index(house)
        });
        let houses_in_order = houses_of.map(|houses| {
            let (blocks, rows) = (houses & HouseSet::BLOCKS, houses & HouseSet::ROWS);
            let groups = [blocks, rows, houses - blocks - rows];
            let mut list = [House::from_index(0); 6];
            list.iter_mut().zip(groups.into_iter().flatten()).for_each(|(slot, it)| *slot = it);
            (list, houses.len() as u8)
        });
        Self { houses, cells_of, cells_in_order, crossing, houses_of, houses_in_order, peers }
    }
}
