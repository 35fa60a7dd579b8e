use std::fmt;
use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;

use super::{CELLS, Cell, CellSet, DigitSet, House, HouseKind, HouseSet, Rules};

/// Why a [`Layout`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// No grid has this side.
    #[error("a grid of side {0} is not supported; the sizes are 4, 6 and 9")]
    Size(usize),
    /// No rule has this name.
    #[error("the rule {0:?} is not supported; the rules are classic, x, windoku and jigsaw")]
    UnknownRule(String),
    /// The windows need more room than this side gives.
    #[error("windoku needs a 9×9 grid, not {0}×{0}")]
    Windows(usize),
    /// A jigsaw was asked for without its regions.
    #[error("a jigsaw needs its regions: after the cells, a space and one letter a cell")]
    NoRegions,
    /// The region labels do not fill a supported grid.
    #[error("{0} region letters do not fill a grid; one a cell is needed")]
    RegionLabels(usize),
    /// A region has too many or too few cells.
    #[error("region {label:?} has {cells} cells, expected {expected}")]
    #[non_exhaustive]
    RegionSize {
        /// The region's letter.
        label: char,
        /// How many cells carry it.
        cells: usize,
        /// The grid's side.
        expected: usize,
    },
}

/// The geometry of a puzzle: its cells, and the houses that must each hold every digit once.
/// Clones are cheap.
///
/// ```
/// use ninefold::{Cell, Layout, Rules};
///
/// let centre = Cell::new(5, 5).unwrap();
/// assert_eq!(Layout::classic().peers(centre).len(), 20);
/// assert_eq!(Layout::new(9, Rules::X)?.peers(centre).len(), 32);
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone)]
pub struct Layout(Arc<Tables>);

#[derive(PartialEq, Eq)]
struct Tables {
    size: usize,
    rules: Rules,
    cells: CellSet,
    houses: HouseSet,
    cells_of: [CellSet; House::SLOTS],
    /// For each house, the others that share two or more cells with it.
    crossing: [HouseSet; House::SLOTS],
    houses_of: [HouseSet; CELLS],
    houses_in_order: [ArrayVec<House, 6>; CELLS],
    peers: [CellSet; CELLS],
}

/// The side of each supported grid, with the height of its boxes.
const SIZES: [(usize, usize); 3] = [(4, 2), (6, 2), (9, 3)];

impl Layout {
    /// The 9×9 grid with rows, columns and boxes.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Layout> =
            LazyLock::new(|| Layout::build(9, Rules::CLASSIC, &boxes(9, 3)));
        CLASSIC.clone()
    }

    /// A grid of side `size` (4, 6 or 9) with rectangular boxes.
    ///
    /// # Errors
    /// The size is not supported or does not suit the rules. Use [`Layout::jigsaw`] for jigsaws.
    pub fn new(size: usize, rules: Rules) -> Result<Self, LayoutError> {
        if (size, rules) == (9, Rules::CLASSIC) {
            return Ok(Self::classic());
        }
        let height = Self::check(size, rules)?;
        if rules.contains(Rules::JIGSAW) {
            return Err(LayoutError::NoRegions);
        }
        Ok(Self::build(size, rules, &boxes(size, height)))
    }

    /// A jigsaw, from one label for each cell in reading order. Regions are numbered in the order
    /// in which they first appear.
    ///
    /// # Errors
    /// The labels do not fill a supported grid, or a region has the wrong size.
    pub fn jigsaw(labels: &str, rules: Rules) -> Result<Self, LayoutError> {
        let count = labels.chars().count();
        let size = Self::size_with_cells(count).ok_or(LayoutError::RegionLabels(count))?;
        let height = Self::check(size, rules)?;
        let mut regions: Vec<(char, CellSet)> = Vec::new();
        for (offset, label) in labels.chars().enumerate() {
            let cell = Cell::at(offset / size, offset % size);
            match regions.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => *cells |= cell,
                None => regions.push((label, cell.into())),
            }
        }
        if let Some(&(label, cells)) = regions.iter().find(|(_, cells)| cells.len() != size) {
            return Err(LayoutError::RegionSize { label, cells: cells.len(), expected: size });
        }
        let regions: Vec<CellSet> = regions.into_iter().map(|(_, cells)| cells).collect();
        if regions == boxes(size, height) {
            return Self::new(size, rules.without(Rules::JIGSAW));
        }
        Ok(Self::build(size, rules.and(Rules::JIGSAW), &regions))
    }

    /// The number of cells in a house, which is also the side of the grid.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// Every cell of the grid.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.cells
    }

    /// Every digit in use.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.0.size)
    }

    /// Every house.
    #[inline]
    pub fn houses(&self) -> HouseSet {
        self.0.houses
    }

    /// The cells of a house; none if the house is not part of this layout.
    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.0.cells_of[house.index()]
    }

    /// The houses that a cell lies in.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.0.houses_of[cell.index()]
    }

    /// The other cells that share a house with this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell.index()]
    }

    /// Whether this is the 9×9 grid with no further rule.
    pub fn is_classic(&self) -> bool {
        (self.0.size, self.0.rules) == (9, Rules::CLASSIC)
    }

    /// A cell's houses in the order in which chains try them: its block, its row, then the rest.
    #[inline]
    pub(crate) fn houses_in_order(&self, cell: Cell) -> &[House] {
        &self.0.houses_in_order[cell.index()]
    }

    /// The cells that see all of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |seen, cell| seen & self.peers(cell))
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub(crate) fn common_houses(&self, cells: CellSet) -> HouseSet {
        cells.iter().fold(self.houses(), |houses, cell| houses & self.houses_of(cell))
    }

    /// The house by which a person would say that `cells` see each other: a line before a box.
    pub(crate) fn shared_house(&self, cells: CellSet) -> Option<House> {
        let houses = self.common_houses(cells);
        (houses & HouseSet::ROWS).first().or((houses & HouseSet::LINES).first()).or(houses.first())
    }

    /// The other houses that share two or more cells with this one.
    #[inline]
    pub(crate) fn crossing(&self, house: House) -> HouseSet {
        self.0.crossing[house.index()]
    }

    pub(crate) fn cells_of_all(&self, houses: HouseSet) -> CellSet {
        houses.iter().map(|house| self.cells_of(house)).collect()
    }

    /// The box or region of a cell.
    pub(crate) fn block_of(&self, cell: Cell) -> Option<House> {
        (self.houses_of(cell) & HouseSet::BLOCKS).first()
    }

    /// The height and width of a box; a jigsaw has none.
    pub(crate) fn box_shape(&self) -> Option<(usize, usize)> {
        let height = Self::box_height(self.size())?;
        (!self.rules().contains(Rules::JIGSAW)).then(|| (height, self.size() / height))
    }

    /// A jigsaw's region letters in reading order.
    pub(crate) fn region_letters(&self) -> Option<String> {
        let letters = self.cells().iter().filter_map(|cell| self.block_of(cell)).map(House::letter);
        self.rules().contains(Rules::JIGSAW).then(|| letters.collect())
    }

    pub(crate) fn box_height(size: usize) -> Option<usize> {
        SIZES.iter().find(|(side, _)| *side == size).map(|(_, height)| *height)
    }

    /// The side of the supported grid that has this many cells.
    pub(crate) fn size_with_cells(count: usize) -> Option<usize> {
        SIZES.iter().map(|(side, _)| *side).find(|side| side * side == count)
    }

    /// The height of a box, if the size is supported and suits the rules.
    pub(crate) fn check(size: usize, rules: Rules) -> Result<usize, LayoutError> {
        let height = Self::box_height(size).ok_or(LayoutError::Size(size))?;
        if rules.contains(Rules::WINDOKU) && size != 9 {
            return Err(LayoutError::Windows(size));
        }
        Ok(height)
    }

    fn build(size: usize, rules: Rules, blocks: &[CellSet]) -> Self {
        let mut cells_of = [CellSet::EMPTY; House::SLOTS];
        let mut add = |kind, offset, cells| cells_of[House::nth(kind, offset).index()] = cells;
        let block = if rules.contains(Rules::JIGSAW) { HouseKind::Region } else { HouseKind::Box };
        for (offset, &cells) in blocks.iter().enumerate() {
            add(block, offset, cells);
            add(HouseKind::Row, offset, rectangle(offset, 0, 1, size));
            add(HouseKind::Column, offset, rectangle(0, offset, size, 1));
        }
        if rules.contains(Rules::X) {
            add(HouseKind::Diagonal, 0, (0..size).map(|i| Cell::at(i, i)).collect());
            add(HouseKind::Diagonal, 1, (0..size).map(|i| Cell::at(i, size - 1 - i)).collect());
        }
        if rules.contains(Rules::WINDOKU) {
            for (offset, (top, left)) in [(1, 1), (1, 5), (5, 1), (5, 5)].into_iter().enumerate() {
                add(HouseKind::Window, offset, rectangle(top, left, 3, 3));
            }
        }

        let cells = |house: House| cells_of[house.index()];
        let slots = (0..House::SLOTS).map(House::from_index);
        let houses: HouseSet = slots.filter(|&house| !cells(house).is_empty()).collect();
        let houses_of: [HouseSet; CELLS] = std::array::from_fn(|cell| {
            houses.iter().filter(|&house| cells(house).contains(Cell::from_index(cell))).collect()
        });
        let peers = std::array::from_fn(|cell| {
            houses_of[cell].iter().map(cells).collect::<CellSet>() - Cell::from_index(cell)
        });
        let crossing = std::array::from_fn(|house| {
            let others = (houses - House::from_index(house)).iter();
            others.filter(|&other| (cells(other) & cells_of[house]).len() > 1).collect()
        });
        let houses_in_order = houses_of.map(|houses| {
            let mut houses: ArrayVec<House, 6> = houses.iter().collect();
            houses.sort_by_key(|house| (!house.is_block(), house.kind() != HouseKind::Row));
            houses
        });
        let cells = rectangle(0, 0, size, size);
        Self(Arc::new(Tables {
            size,
            rules,
            cells,
            houses,
            cells_of,
            crossing,
            houses_of,
            houses_in_order,
            peers,
        }))
    }
}

fn rectangle(top: usize, left: usize, height: usize, width: usize) -> CellSet {
    (0..height * width).map(|i| Cell::at(top + i / width, left + i % width)).collect()
}

fn boxes(size: usize, height: usize) -> Vec<CellSet> {
    let width = size / height;
    (0..size).map(|i| rectangle(i / height * height, i % height * width, height, width)).collect()
}

impl Default for Layout {
    fn default() -> Self {
        Self::classic()
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({0}×{0} {1}", self.size(), self.rules())?;
        self.region_letters().map_or(Ok(()), |letters| write!(f, " {letters}"))?;
        f.write_str(")")
    }
}
