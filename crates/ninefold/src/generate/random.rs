use rand_core::Rng;
use rand_pcg::Pcg64;

/// Random choices that are the same on every platform and in every release.
#[derive(Clone, Debug)]
pub(super) struct Random(Pcg64);

impl Random {
    /// The choices of one attempt at one puzzle of a seed.
    pub fn new(seed: u64, puzzle: u64, attempt: u64) -> Self {
        // Neighbouring states of one generator give related output, so each part is stirred in.
        let stir = |state: u64, part: u64| {
            Pcg64::new(
                u128::from(state) << 64 | u128::from(part),
                u128::from(part ^ state.rotate_left(32)),
            )
            .next_u64()
        };
        let state = stir(stir(stir(0, seed), puzzle), attempt);
        Self(Pcg64::new(
            u128::from(state) << 64 | u128::from(stir(state, seed)),
            u128::from(puzzle),
        ))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of the members of a set, of which there are `count`.
    pub fn pick<T>(&mut self, members: impl IntoIterator<Item = T>, count: usize) -> Option<T> {
        members.into_iter().nth(if count > 1 { self.below(count) } else { 0 })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
