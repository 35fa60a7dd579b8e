//! What follows from one assumption, breadth first, with the origin of each consequence.

use crate::grid::{Board, Candidate, Candidates, CellSet, Cells, DigitSet, Layout};
use crate::proof::{Reason, Set};

/// A candidate being true (on) or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Literal {
    pub candidate: Candidate,
    pub on: bool,
}

impl Literal {
    /// The length of a table with an entry for each literal of this width.
    pub const fn slots<C: Cells>() -> usize {
        2 * Candidate::slots::<C>()
    }

    pub const fn on(candidate: Candidate) -> Self {
        Self { candidate, on: true }
    }

    pub const fn off(candidate: Candidate) -> Self {
        Self { candidate, on: false }
    }

    pub const fn opposite(self) -> Self {
        Self { on: !self.on, ..self }
    }

    #[inline]
    pub const fn slot<C: Cells>(self) -> usize {
        2 * self.candidate.slot::<C>() + self.on as usize
    }
}

/// The inferences that a trail may draw.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inferences {
    /// Between the digits of a cell.
    pub cells: bool,
    /// That a digit's last place in a house is on.
    pub houses: bool,
    /// Whether what goes off stays off for later inferences. Otherwise each has one cause.
    pub dynamic: bool,
}

impl Inferences {
    pub const STATIC: Self = Self { cells: true, houses: true, dynamic: false };
    pub const DYNAMIC: Self = Self { dynamic: true, ..Self::STATIC };
    pub const ONE_DIGIT: Self = Self { cells: false, ..Self::DYNAMIC };
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Origin {
    Assumed,
    /// This rival is on.
    Sees(Candidate),
    /// The rest of the set is off.
    Last(Set),
    /// The support with this index, in bytes, which keeps a trail's largest table a third smaller.
    Supported([u8; 2]),
}

/// A whole deduction made within a trail.
#[derive(Clone, Debug)]
pub(crate) struct Support {
    /// The candidates that it needs off.
    pub parents: Vec<Candidate>,
    /// What it adds to the size of a proof that uses it.
    pub weight: u32,
    /// The deduction, if a proof will be wanted.
    pub reason: Option<Reason>,
}

#[derive(Clone)]
pub(crate) struct Trail<C: Cells> {
    /// The position less what has gone off, in a dynamic trail.
    pub board: Board<C>,
    pub on: Candidates<C>,
    pub off: Candidates<C>,
    /// What went on and off, in order. The ends that are not yet followed up are the queues.
    pub ons: Vec<Candidate>,
    pub offs: Vec<Candidate>,
    followed: [usize; 2],
    /// How many of `offs` the constraints have been told of.
    narrowed: usize,
    assumption: Option<Literal>,
    /// Whether the conflict is that of a constraint which cannot be met.
    pub(super) is_broken: bool,
    /// `off` and `on` again by cell, which is quicker to ask.
    known: [C::PerCell<DigitSet>; 2],
    /// For each literal, also the length of the longest way back to the assumption, at least.
    origins: Box<[(Origin, u8)]>,
    supports: Vec<Support>,
    /// A candidate that came out both on and off.
    pub conflict: Option<Candidate>,
}

impl<C: Cells> Trail<C> {
    pub fn new(board: &Board<C>) -> Self {
        Self {
            board: board.clone(),
            on: Candidates::EMPTY,
            off: Candidates::EMPTY,
            ons: Vec::new(),
            offs: Vec::new(),
            followed: [0; 2],
            narrowed: 0,
            assumption: None,
            is_broken: false,
            known: [C::per_cell(DigitSet::EMPTY); 2],
            origins: vec![(Origin::Assumed, 0); Literal::slots::<C>()].into(),
            supports: Vec::new(),
            conflict: None,
        }
    }

    /// Starts afresh from an assumption.
    pub fn assume(&mut self, board: &Board<C>, assumption: Literal) {
        self.board.clone_from(board);
        (self.on, self.off, self.followed, self.conflict) =
            (Candidates::EMPTY, Candidates::EMPTY, [0; 2], None);
        self.known = [C::per_cell(DigitSet::EMPTY); 2];
        (self.narrowed, self.assumption, self.is_broken) = (0, Some(assumption), false);
        self.ons.clear();
        self.offs.clear();
        self.supports.clear();
        self.derive(assumption, Origin::Assumed, 1);
    }

    /// Counts candidates as off without following them up, which keeps the trail away from them.
    pub fn ignore(&mut self, candidates: Candidates<C>) {
        self.off |= candidates;
        candidates
            .iter()
            .for_each(|Candidate { cell, digit }| self.known[0][cell.index()] |= digit);
    }

    /// The number of literals derived.
    pub fn len(&self) -> usize {
        self.ons.len() + self.offs.len()
    }

    /// Notes a consequence. Returns `None` if it is a contradiction.
    #[inline(always)]
    fn derive(&mut self, literal: Literal, origin: Origin, depth: u8) -> Option<()> {
        let Literal { candidate, on } = literal;
        let (cell, digit) = (candidate.cell.index(), candidate.digit);
        if self.known[usize::from(on)][cell].contains(digit) {
            return Some(());
        }
        self.origins[literal.slot::<C>()] = (origin, depth);
        if self.known[usize::from(!on)][cell].contains(digit) {
            self.conflict = Some(candidate);
            return None;
        }
        self.known[usize::from(on)][cell] |= digit;
        let (set, queue) =
            if on { (&mut self.on, &mut self.ons) } else { (&mut self.off, &mut self.offs) };
        set.insert(candidate);
        queue.push(candidate);
        Some(())
    }

    /// Follows the consequences until there are no more, or two contradict each other.
    pub fn follow(&mut self, layout: &Layout, inferences: Inferences) {
        // The depth of the ons that the last off gave, whose entries are seldom in the cache yet.
        let mut latest_depth = None;
        while self.conflict.is_none() {
            if let Some(&Candidate { cell, digit }) = self.ons.get(self.followed[1]) {
                // Read as one word, the two bytes just written would stall until they reach the cache.
                let candidate = Candidate::new(cell, std::hint::black_box(digit));
                self.followed[1] += 1;
                let depth = latest_depth.unwrap_or_else(|| self.depth(Literal::on(candidate)));
                self.follow_on(layout, inferences, candidate, depth.saturating_add(1));
            } else if let Some(&candidate) = self.offs.get(self.followed[0]) {
                self.followed[0] += 1;
                let depth = self.depth(Literal::off(candidate)).saturating_add(1);
                self.follow_off(layout, inferences, candidate, depth);
                latest_depth = Some(depth);
            } else {
                return;
            }
        }
    }

    #[inline]
    fn follow_on(
        &mut self,
        layout: &Layout,
        inferences: Inferences,
        source @ Candidate { cell, digit }: Candidate,
        depth: u8,
    ) -> Option<()> {
        if inferences.cells {
            for other in self.board.options(cell) - digit - self.known[0][cell.index()] {
                self.derive(
                    Literal::off(Candidate::new(cell, other)),
                    Origin::Sees(source),
                    depth,
                )?;
            }
        }
        let mut fresh = (self.board.places(digit) & layout.peers(cell)) - self.off[digit];
        let (mut houses, origin) = (layout.houses_in_order(cell).iter(), Origin::Sees(source));
        while !fresh.is_empty() {
            // The peers that constraints add come last.
            let peers = houses.next().map_or(fresh, |&house| fresh & layout.cells_of(house));
            fresh -= peers;
            let offs = peers.iter().map(|peer| Literal::off(Candidate::new(peer, digit)));
            if peers.intersects(self.on[digit]) {
                return { offs }.try_for_each(|off| self.derive(off, origin, depth));
            }
            // Most literals come this way, so it is spared the tests of `derive`.
            self.off[digit] |= peers;
            for off in offs {
                self.origins[off.slot::<C>()] = (origin, depth);
                self.known[0][off.candidate.cell.index()] |= digit;
                self.offs.push(off.candidate);
            }
        }
        Some(())
    }

    #[inline]
    fn follow_off(
        &mut self,
        layout: &Layout,
        inferences: Inferences,
        source @ Candidate { cell, digit }: Candidate,
        depth: u8,
    ) -> Option<()> {
        let (digits, places) = (self.board.options(cell) - digit, self.board.places(digit) - cell);
        if inferences.dynamic {
            self.board.remove(source);
        }
        if let Some(last) = digits.single().filter(|_| inferences.cells) {
            self.derive(
                Literal::on(Candidate::new(cell, last)),
                Origin::Last(Set::cell(cell)),
                depth,
            )?;
        }
        let (houses, on) = (layout.houses_in_order(cell), self.on[digit]);
        for &house in if inferences.houses { houses } else { &[] } {
            // A last place is mostly on already. One test for both saves a branch.
            let left = places & layout.cells_of(house);
            if let Some(last) = left.single_outside(on) {
                self.derive(
                    Literal::on(Candidate::new(last, digit)),
                    Origin::Last(Set::house(house, digit)),
                    depth,
                )?;
            }
        }
        Some(())
    }

    /// Adds a deduction's removals. Returns whether any is new.
    pub fn add(&mut self, removed: Candidates<C>, support: Support) -> bool {
        let fresh = removed - self.off;
        !fresh.is_empty() && self.derive_all(fresh.iter().map(Literal::off), support)
    }

    /// Ends the trail with a constraint that cannot be met, and so denies the assumption.
    pub(super) fn refute(&mut self, support: Support) {
        let denial = self.assumption.map(Literal::opposite);
        self.is_broken = self.derive_all(denial.into_iter(), support);
    }

    /// The cells in which something has gone off since the last call.
    pub(super) fn take_changed(&mut self) -> C {
        let since = std::mem::replace(&mut self.narrowed, self.offs.len());
        self.offs[since..].iter().map(|off| off.cell).collect()
    }

    fn derive_all(
        &mut self,
        mut literals: impl Iterator<Item = Literal>,
        support: Support,
    ) -> bool {
        let Ok(index) = u16::try_from(self.supports.len()) else { return false };
        if self.conflict.is_some() {
            return false;
        }
        let deepest = support
            .parents
            .iter()
            .map(|&parent| self.depth(Literal::off(parent)))
            .max()
            .unwrap_or(0);
        let depth = u8::try_from(u32::from(deepest) + support.weight + 1).unwrap_or(u8::MAX);
        self.supports.push(support);
        literals.try_for_each(|literal| {
            self.derive(literal, Origin::Supported(index.to_le_bytes()), depth)
        });
        true
    }

    /// No proof of the literal in this trail is smaller.
    #[inline]
    pub fn depth(&self, literal: Literal) -> u8 {
        self.origins[literal.slot::<C>()].1
    }

    #[inline]
    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.slot::<C>()].0
    }

    /// The support that a literal comes from, if any.
    pub(super) fn support(&self, literal: Literal) -> Option<&Support> {
        let Origin::Supported(index) = self.origin(literal) else { return None };
        self.supports.get(usize::from(u16::from_le_bytes(index)))
    }

    fn support_at(&self, index: [u8; 2]) -> &Support {
        &self.supports[usize::from(u16::from_le_bytes(index))]
    }

    /// Calls `each` with the literals that one follows from. `start` is the position assumed in.
    #[inline]
    pub(super) fn parents(
        &self,
        layout: &Layout,
        start: &Board<C>,
        literal: Literal,
        mut each: impl FnMut(Literal),
    ) {
        let Candidate { cell, digit } = literal.candidate;
        let mut off = |cell, digit| each(Literal::off(Candidate::new(cell, digit)));
        match self.origin(literal) {
            Origin::Assumed => {}
            Origin::Last(Set::Cell { .. }) => {
                (start.options(cell) - digit).iter().for_each(|other| off(cell, other))
            }
            Origin::Last(Set::House { house, .. }) => {
                ((start.places(digit) & layout.cells_of(house)) - cell)
                    .iter()
                    .for_each(|other| off(other, digit))
            }
            Origin::Supported(index) => self
                .support_at(index)
                .parents
                .iter()
                .for_each(|parent| off(parent.cell, parent.digit)),
            Origin::Sees(rival) => each(Literal::on(rival)),
        }
    }

    /// Calls `each` once with `literal` and with everything that it rests on.
    #[inline]
    pub fn ancestors(
        &self,
        layout: &Layout,
        start: &Board<C>,
        literal: Literal,
        mut each: impl FnMut(Literal),
    ) {
        let mut seen = [C::per_cell(DigitSet::EMPTY); 2];
        let mut pending = arrayvec::ArrayVec::<Literal, { Literal::slots::<CellSet>() }>::new();
        pending.push(literal);
        while let Some(next) = pending.pop() {
            each(next);
            self.parents(layout, start, next, |parent| {
                let Candidate { cell, digit } = parent.candidate;
                let digits = &mut seen[usize::from(parent.on)][cell.index()];
                if !digits.contains(digit) {
                    *digits |= digit;
                    pending.push(parent);
                }
            });
        }
    }

    /// The nodes in the proof of each goal, added up, and the weights of their supports, once each.
    pub fn size(&self, layout: &Layout, start: &Board<C>, goals: &[Literal]) -> u32 {
        let (mut size, mut counted) = (0, Vec::new());
        for &goal in goals {
            self.ancestors(layout, start, goal, |ancestor| {
                size += 1;
                if let Origin::Supported(index) = self.origin(ancestor)
                    && !counted.contains(&index)
                {
                    counted.push(index);
                    size += self.support_at(index).weight;
                }
            });
        }
        size
    }

    pub fn conflict_size(&self, layout: &Layout, start: &Board<C>) -> Option<u32> {
        self.conflict
            .map(|clash| self.size(layout, start, &[Literal::on(clash), Literal::off(clash)]))
    }
}
