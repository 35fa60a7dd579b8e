use std::cell::RefCell;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, OnceLock};

use super::geometry::Geometry;
use super::{CORNER_SIDE, Cell, CellSet, Cells, DigitSet, House, HouseKind, HouseSet, Rules, SIDE};
use crate::constraint::{Constraint, ConstraintError, ConstraintKind, Lowering, OnGrid, Pieces};
use crate::words::list;

/// Why a [`Layout`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// No grid has this side, or none with boxes.
    #[error("{}", why_not_size(*.0))]
    Size(usize),
    /// No rule has this name.
    #[error(
        "the rule {0:?} is not supported; the rules are classic, {names}",
        names = list(Rules::names(), "and")
    )]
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
    /// A constraint is faulty or missing, or there are too many.
    #[error(transparent)]
    Constraint(#[from] ConstraintError),
}

fn why_not_size(size: usize) -> String {
    match Layout::SIZES.contains(&size) {
        true => format!("a grid of side {size} has no boxes, so it needs the regions of a jigsaw"),
        false => format!("a grid of side {size} is not supported; the sides are 4 to {SIDE}"),
    }
}

/// A puzzle without its givens: its cells, the houses that must each hold every digit once, and any
/// other constraints. Clones are cheap.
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

struct Tables {
    size: usize,
    rules: Rules,
    cells: CellSet,
    constraints: Vec<Constraint>,
    /// The boxes or regions.
    blocks: Vec<CellSet>,
    lowering: Lowering,
    /// Only logic needs them.
    pieces: OnceLock<Pieces>,
    geometry: Geometry,
}

impl Layout {
    /// The sides that a grid can have.
    pub(crate) const SIZES: RangeInclusive<usize> = 4..=SIDE;

    /// The 9×9 grid with rows, columns and boxes.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Layout> =
            LazyLock::new(|| Layout::build(9, Vec::new(), boxes(9, 3), Lowering::default()));
        CLASSIC.clone()
    }

    /// A grid with boxes, of side 4, 6, 8, 9, 10, 12, 14, 15 or 16. Boxes that are not square are
    /// wide, unless the rules hold [`Rules::TALL_BOXES`].
    ///
    /// # Errors
    /// The size is not supported or does not suit the rules. Use [`Layout::jigsaw`] for jigsaws,
    /// and [`Layout::with`] for cages, lines and whatever else has a place.
    pub fn new(size: usize, rules: Rules) -> Result<Self, LayoutError> {
        Self::of(size, rules, Vec::new())
    }

    /// This layout with further constraints.
    ///
    /// # Errors
    /// One is faulty or cannot be met by any digits, or they go beyond [`Constraint::MOST`] or
    /// [`Constraint::MOST_CELLS`].
    pub fn with(&self, more: impl IntoIterator<Item = Constraint>) -> Result<Self, LayoutError> {
        let all = self.constraints().iter().cloned().chain(more).take(Constraint::MOST + 1);
        Self::of(self.size(), Rules::CLASSIC, all.collect())
    }

    pub(crate) fn without(&self, constraint: &Constraint) -> Result<Self, LayoutError> {
        let others = self.constraints().iter().filter(|other| *other != constraint);
        Self::of(self.size(), Rules::CLASSIC, others.cloned().collect())
    }

    /// Each of `rules` holds by its name alone, or must be among the `constraints`.
    pub(crate) fn of(
        size: usize,
        rules: Rules,
        constraints: Vec<Constraint>,
    ) -> Result<Self, LayoutError> {
        thread_local! {
            /// A file's puzzles mostly have one layout, and making it takes longer than solving one.
            static LATEST: RefCell<Option<Layout>> = const { RefCell::new(None) };
        }
        if !constraints.is_empty() {
            return Self::afresh(size, rules, constraints);
        } else if (size, rules) == (9, Rules::CLASSIC) {
            return Ok(Self::classic());
        }
        let latest = LATEST
            .try_with(RefCell::take)
            .ok()
            .flatten()
            .filter(|it| (it.size(), it.rules()) == (size, rules));
        let layout = latest.map_or_else(|| Self::afresh(size, rules, constraints), Ok)?;
        // This fails only while the thread ends.
        _ = LATEST.try_with(|latest| latest.replace(Some(layout.clone())));
        Ok(layout)
    }

    fn afresh(
        size: usize,
        rules: Rules,
        mut constraints: Vec<Constraint>,
    ) -> Result<Self, LayoutError> {
        if !Self::SIZES.contains(&size) {
            return Err(LayoutError::Size(size));
        }
        let unstated = rules.without(rules_of(&constraints));
        constraints.extend(unstated.constraints());
        Constraint::check_amount(&constraints)?;
        let stated = rules_of(&constraints);
        match rules.kinds().find(|&kind| !stated.contains(Rules::of(kind))) {
            _ if size != 9 && stated.contains(Rules::WINDOKU) => {
                return Err(LayoutError::Windows(size));
            }
            Some(kind) if kind == ConstraintKind::JIGSAW => return Err(LayoutError::NoRegions),
            Some(kind) => return Err(kind.missing().into()),
            None => {}
        }
        if stated.on_side(size) != stated {
            constraints.retain(|constraint| constraint.kind() != ConstraintKind::TALL_BOXES);
        }
        let constraints = Constraint::tidied(constraints, size);

        let jigsaw = constraints.iter().find(|it| it.kind() == ConstraintKind::JIGSAW);
        let region = |cells: &[Cell]| cells.iter().copied().collect();
        let blocks = match jigsaw {
            Some(jigsaw) => jigsaw.parts().map(region).collect(),
            None if stated.contains(Rules::TALL_BOXES) => Self::tall_boxes(size)?,
            None => Self::boxes(size)?,
        };
        let mut lowering = Lowering::default();
        for constraint in &constraints {
            let on = OnGrid { size, constraint, all: &constraints, blocks: &blocks };
            on.check()?;
            lowering.add(on).map_err(|_| constraint.impossible(size))?;
        }
        Ok(Self::build(size, constraints, blocks, lowering))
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

    /// The length of a table that has an entry for each of this grid's cells.
    pub(crate) fn cell_slots(&self) -> usize {
        let last = self.size().max(CORNER_SIDE) - 1;
        Cell::at(last, last).index() + 1
    }

    /// Every digit in use.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.0.size)
    }

    /// Every house.
    #[inline]
    pub fn houses(&self) -> HouseSet {
        self.0.geometry.houses
    }

    /// The cells of a house; none if the house is not part of this layout.
    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.0.geometry.cells_of[house.index()]
    }

    /// The houses that a cell lies in.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.0.geometry.houses_of[cell.index()]
    }

    /// The other cells that must differ from this one: those that share a house with it, or that a
    /// constraint such as a cage or anti-knight parts from it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.geometry.peers[cell.index()]
    }

    /// Whether this is the 9×9 grid with no further rule.
    pub fn is_classic(&self) -> bool {
        (self.0.size, self.0.rules) == (9, Rules::CLASSIC)
    }

    /// Every rule beyond rows, columns and boxes, by kind and then by place.
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    pub(crate) fn on_grid(&self) -> impl Iterator<Item = OnGrid<'_>> {
        let Tables { size, constraints: all, blocks, .. } = &*self.0;
        all.iter().map(|constraint| OnGrid { size: *size, constraint, all, blocks })
    }

    /// What its constraints demand beyond the houses.
    pub(crate) fn lowering(&self) -> &Lowering {
        &self.0.lowering
    }

    /// Every group of cells that holds each digit once: the houses, then any that a constraint makes.
    pub(crate) fn full_groups(&self) -> impl Iterator<Item = CellSet> {
        let others = self.lowering().distinct.iter().filter(|cells| cells.len() == self.size());
        self.houses().iter().map(|house| self.cells_of(house)).chain(others.copied())
    }

    pub(crate) fn pieces(&self) -> &Pieces {
        self.0.pieces.get_or_init(|| Pieces::of(self))
    }

    /// A cell's houses in the order in which chains try them: its block, its row, then the rest.
    #[inline]
    pub(crate) fn houses_in_order(&self, cell: Cell) -> &[House] {
        let (houses, count) = &self.0.geometry.houses_in_order[cell.index()];
        &houses[..usize::from(*count)]
    }

    /// The cells of one of its houses. A loop over them has a length that the CPU can predict.
    #[inline]
    pub(crate) fn cells_in_order(&self, house: House) -> &[Cell] {
        &self.0.geometry.cells_in_order[house.index()][..self.0.size]
    }

    /// The cells that see all of `cells`.
    #[inline]
    pub(crate) fn common_peers<C: Cells>(&self, cells: C) -> C {
        cells.iter().fold(self.cells().into(), |seen, cell| seen & self.peers(cell))
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub(crate) fn common_houses(&self, cells: impl Cells) -> HouseSet {
        cells.iter().fold(self.houses(), |houses, cell| houses & self.houses_of(cell))
    }

    /// The house by which a person would say that `cells` see each other: a line before a box.
    pub(crate) fn shared_house(&self, cells: impl Cells) -> Option<House> {
        let houses = self.common_houses(cells);
        (houses & HouseSet::ROWS).first().or((houses & HouseSet::LINES).first()).or(houses.first())
    }

    /// The other houses that share two or more cells with this one.
    #[inline]
    pub(crate) fn crossing(&self, house: House) -> HouseSet {
        self.0.geometry.crossing[house.index()]
    }

    pub(crate) fn cells_of_all(&self, houses: HouseSet) -> CellSet {
        houses.iter().map(|house| self.cells_of(house)).collect()
    }

    /// The box or region of a cell.
    pub(crate) fn block_of(&self, cell: Cell) -> Option<House> {
        (self.houses_of(cell) & HouseSet::BLOCKS).first()
    }

    /// Each run of at least so many neighbouring rows, shortest first, and then those of columns.
    pub(crate) fn runs_of_lines(&self, shortest: usize) -> Vec<HouseSet> {
        let (size, mut runs) = (self.size(), Vec::new());
        for kind in [HouseKind::Row, HouseKind::Column] {
            for count in shortest..=size {
                let run = |first| HouseSet::numbered(kind, DigitSet::up_to(count).0 << first);
                runs.extend((0..=size - count).map(run));
            }
        }
        runs
    }

    /// The height and width of a box; a jigsaw has none.
    pub(crate) fn box_shape(&self) -> Option<(usize, usize)> {
        let short = Self::box_height(self.size())?;
        let long = self.size() / short;
        let has_boxes = self.houses().intersects(HouseSet::of_kind(HouseKind::Box));
        let is_tall = self.rules().contains(Rules::TALL_BOXES);
        has_boxes.then_some(if is_tall { (long, short) } else { (short, long) })
    }

    /// The height of the wide boxes that are nearest to square, if the side has any.
    pub(crate) fn box_height(size: usize) -> Option<usize> {
        let heights = Self::SIZES.contains(&size).then(|| 2..=size.isqrt());
        heights?.rfind(|&height| size.is_multiple_of(height))
    }

    /// The side of the supported grid that has this many cells.
    pub(crate) fn size_with_cells(count: usize) -> Option<usize> {
        Some(count.isqrt()).filter(|side| side * side == count && Self::SIZES.contains(side))
    }

    /// The wide boxes of a grid, in reading order.
    pub(crate) fn boxes(size: usize) -> Result<Vec<CellSet>, LayoutError> {
        Ok(boxes(size, Self::box_height(size).ok_or(LayoutError::Size(size))?))
    }

    pub(crate) fn tall_boxes(size: usize) -> Result<Vec<CellSet>, LayoutError> {
        Ok(boxes(size, size / Self::box_height(size).ok_or(LayoutError::Size(size))?))
    }

    fn build(
        size: usize,
        constraints: Vec<Constraint>,
        blocks: Vec<CellSet>,
        lowering: Lowering,
    ) -> Self {
        /// Most constraints add no house, so their layouts start from one of these.
        static BOXED: [OnceLock<Geometry>; SIDE + 1] = [const { OnceLock::new() }; SIDE + 1];
        let (rules, cells) = (rules_of(&constraints), CellSet::square(size));
        let added = constraints.iter().filter_map(|constraint| {
            let houses = constraint.kind().0.houses.as_ref()?;
            let on = OnGrid { size, constraint, all: &constraints, blocks: &blocks };
            Some((houses.kind, (houses.cells)(on)))
        });
        let mut houses: Vec<_> = added.collect();
        let is_boxed = houses.is_empty();
        let has_blocks = houses.iter().any(|&(kind, _)| House::nth(kind, 0).is_block());
        houses.extend((!has_blocks).then(|| (HouseKind::Box, blocks.clone())));
        let afresh = || Geometry::new(size, houses);
        let mut geometry = if is_boxed { *BOXED[size].get_or_init(afresh) } else { afresh() };
        for &group in &lowering.distinct {
            group.iter().for_each(|cell| geometry.peers[cell.index()] |= group - cell);
        }
        let pieces = OnceLock::new();
        let tables = Tables { size, rules, cells, constraints, blocks, lowering, pieces, geometry };
        Self(Arc::new(tables))
    }
}

fn rules_of(constraints: &[Constraint]) -> Rules {
    let kinds = constraints.chunk_by(|a, b| a.kind() == b.kind());
    kinds.map(|same| Rules::of(same[0].kind())).fold(Rules::CLASSIC, Rules::and)
}

fn boxes(size: usize, height: usize) -> Vec<CellSet> {
    let width = size / height;
    let nth = |i| CellSet::rectangle(i / height * height, i % height * width, height, width);
    (0..size).map(nth).collect()
}

impl Default for Layout {
    fn default() -> Self {
        Self::classic()
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.size(), self.constraints()) == (other.size(), other.constraints())
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({0}×{0} {1}", self.size(), self.rules())?;
        self.region_letters().map_or(Ok(()), |letters| write!(f, " {letters}"))?;
        let mut listed = self.constraints().iter().filter(|it| it.kind().is_listed());
        listed.try_for_each(|constraint| write!(f, " {constraint}"))?;
        f.write_str(")")
    }
}
