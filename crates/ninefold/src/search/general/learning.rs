//! From a conflict to a clause that prevents it.

use super::Search;
use super::bit_set::BitSet;
use super::blame::{Blame, Nogood};
use super::grid::{Conflict, Literal, Outcome, Reason, is_single};

impl Search<'_> {
    /// Learns from a conflict, goes back to where the lesson first applies, and applies it. None if
    /// the conflict lies in levels that must not be jumped over.
    pub(super) fn learn(&mut self, Conflict(lost): Conflict) -> Option<Outcome> {
        self.levels.get(self.floor)?;
        let mut nogood =
            Nogood { digits: [0; 256], cells: BitSet::default(), recent: BitSet::default() };
        self.blame(&mut nogood, lost, self.grid.reason);
        if lost.digits != 0 {
            // The cell had no other digit.
            self.blame(&mut nogood, Literal::default(), Reason::Peer(lost.cell.into()));
        }
        let asserted = self.trace_back(&mut nogood)?;
        self.shorten(&mut nogood, asserted);
        Some(self.store(&nogood, asserted))
    }

    /// Removals since the last guess give way to their causes, until one cell has all that are left.
    fn trace_back(&mut self, nogood: &mut Nogood) -> Option<u8> {
        loop {
            let mut recent = nogood.recent.iter();
            match (recent.next(), recent.next()) {
                (Some(only), None) => return Some(only),
                // The rule could have failed a guess earlier.
                (None, _) => {
                    self.back_to(self.levels.len() - 1);
                    let last = &self.levels.get(self.floor..)?.last()?.options;
                    let is_recent = |&cell: &u8| {
                        nogood.digits[usize::from(cell)] & last[usize::from(cell)] != 0
                    };
                    nogood
                        .cells
                        .iter()
                        .filter(is_recent)
                        .for_each(|cell| nogood.recent.insert(cell));
                }
                _ => {
                    let (needed, reason) = self.undo_until_needed(nogood)?;
                    self.guide.note(needed);
                    let index = usize::from(needed.cell);
                    nogood.digits[index] ^= needed.digits;
                    if nogood.digits[index] & self.levels.last()?.options[index] == 0 {
                        nogood.recent.remove(needed.cell);
                    }
                    self.blame(nogood, needed, reason);
                }
            }
        }
    }

    /// Takes removals back, up to the latest that the nogood has a part of.
    fn undo_until_needed(&mut self, nogood: &Nogood) -> Option<(Literal, Reason)> {
        loop {
            let (Literal { cell, digits }, reason) = self.grid.trail.pop()?;
            self.grid.options[usize::from(cell)] |= digits;
            let needed = nogood.digits[usize::from(cell)] & digits;
            if needed != 0 {
                return Some((Literal { cell, digits: needed }, reason));
            }
        }
    }

    fn blame(&mut self, nogood: &mut Nogood, removed: Literal, reason: Reason) {
        let (first, last) = (&self.levels[0].options, &self.levels[self.levels.len() - 1].options);
        let (options, peers) = (&self.grid.options, &self.peers);
        let mut blame = Blame { nogood, options, first, last, supposed: removed, peers };
        match reason {
            Reason::Guess => {}
            Reason::Peer(cell) => blame.add(cell as u8, !0),
            Reason::House(house) => self.places.explain(house, &mut blame),
            Reason::Rule(rule) => self.rules[rule as usize].explain(&mut blame, &mut self.scratch),
            Reason::Clause(clause) => {
                let literals = self.clauses.recall(clause, self.conflicts).iter();
                literals
                    .filter(|it| it.cell != removed.cell)
                    .for_each(|it| blame.add(it.cell, it.digits));
            }
        }
    }

    /// A cell that the nogood solves accounts for its digit's absence from its peers.
    fn shorten(&self, nogood: &mut Nogood, asserted: u8) {
        for cell in nogood.cells.iter() {
            let left =
                self.levels[0].options[usize::from(cell)] & !nogood.digits[usize::from(cell)];
            if is_single(left) {
                let peers = self.peers.list(cell).iter().filter(|&&peer| peer != asserted);
                peers.for_each(|&peer| nogood.digits[usize::from(peer)] &= !left);
            }
        }
    }

    fn store(&mut self, nogood: &Nogood, asserted: u8) -> Outcome {
        let literal = |cell| Literal { cell, digits: nogood.digits[usize::from(cell)] };
        let first = literal(asserted);
        let mut literals = Vec::with_capacity(32);
        literals.push(first);
        // The literal that was falsified last goes second.
        let (mut depth, mut depths) = (0, 0_u64);
        for other in
            nogood.cells.iter().map(literal).filter(|it| it.digits != 0 && it.cell != asserted)
        {
            let cell = usize::from(other.cell);
            let own = self.levels.partition_point(|level| level.options[cell] & other.digits != 0);
            depths |= 1 << (own % 64);
            literals.push(other);
            if own > depth {
                let last = literals.len() - 1;
                literals.swap(1, last);
                depth = own;
            }
        }
        literals.iter().for_each(|&literal| self.guide.note(literal));
        self.guide.end_conflict();
        self.back_to(depth.max(self.floor));
        // Alone, it holds whatever is guessed, and so needs no reason.
        let Some(second) = literals.get(1) else { return self.enforce(first, Reason::Guess) };
        // The digits that went last are the first to come back.
        let last_to_go = self.levels[depth - 1].options[usize::from(second.cell)] & second.digits;
        let watched = [self.grid.get(asserted) & first.digits, last_to_go];
        let clause = self.clauses.add(literals, watched, depths.count_ones(), self.conflicts);
        self.enforce(first, Reason::Clause(clause))
    }
}
