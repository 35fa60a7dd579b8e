//! Limits on long searches. They count work, never time, so a result is the same everywhere.

use std::cell::Cell;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::grid::Layout;

/// The default for any one search: some minutes.
const USUAL: u64 = 20_000_000_000;
/// That for explaining or rating under constraints, which can be far harder than any classic
/// puzzle: about a minute.
const WITH_CONSTRAINTS: u64 = 800_000_000;
/// That for all the searches of one hint in a 9×9: a few seconds.
const HINT: u64 = 40_000_000;
/// And for checking what they find. The checker's units are far shorter.
const HINT_CHECK: u64 = 400_000_000;

/// How much work a search may do, and how to call it off.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// let stop = Arc::new(AtomicBool::new(false));
/// let flag = Arc::clone(&stop);
/// let budget = ninefold::Budget::default().cancel_when(move || flag.load(Ordering::Relaxed));
/// // Any thread may now end a search that uses `budget`:
/// stop.store(true, Ordering::Relaxed);
/// ```
#[derive(Clone)]
pub struct Budget {
    work: u64,
    /// Whether the caller left the amount to us.
    is_default: bool,
    /// What is left to all the searches that share it, whatever each is allowed.
    pool: Option<Arc<AtomicU64>>,
    cancelled: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    on_guesses: Option<fn(u64)>,
}

impl Budget {
    /// A budget of `work` units. A unit is one inference: some tens of nanoseconds.
    pub fn new(work: u64) -> Self {
        Self { work, is_default: false, pool: None, cancelled: None, on_guesses: None }
    }

    /// Makes the search ask `cancelled` every millisecond or so, and stop once it says yes.
    #[must_use]
    pub fn cancel_when(mut self, cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.cancelled = Some(Arc::new(cancelled));
        self
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.as_ref().is_some_and(|cancelled| cancelled())
    }

    /// The same with the default amount. It serves the solving that comes before logic, which a
    /// small budget for that should not cut short.
    pub(crate) fn for_solving(&self) -> Self {
        Self { work: USUAL, ..self.clone() }
    }

    /// Someone waits for a hint, so by default all its searches draw on one small pool.
    pub(crate) fn for_hint(&self, layout: &Layout) -> Self {
        let work = on_grid(HINT, layout);
        Self { pool: self.is_default.then(|| Arc::new(work.into())), ..self.clone() }
    }

    pub(crate) fn is_default(&self) -> bool {
        self.is_default
    }

    /// A meter for all the work together.
    pub(crate) fn meter(&self) -> Meter {
        Meter {
            budget: self.clone(),
            is_renewable: false,
            limit: Cell::new(self.work),
            spent: Cell::new(0),
            drawn: Cell::new(0),
            next_poll: Cell::new(0),
            guesses: Cell::new(0),
            guesses_told: Cell::new(0),
        }
    }

    /// A meter for checking steps of our own. Only a hint's has a limit.
    pub(crate) fn checking_meter(&self) -> Meter {
        match self.pool {
            Some(_) => Self { pool: None, ..self.clone() }.meter_up_to(HINT_CHECK),
            None => Self::new(u64::MAX).meter(),
        }
    }

    /// A meter for explaining or rating.
    pub(crate) fn logic_meter(&self, layout: &Layout) -> Meter {
        match self.is_default && !layout.rules().are_houses() {
            true => self.meter_up_to(WITH_CONSTRAINTS),
            false => self.meter(),
        }
    }

    /// A meter for no more than `work` of this budget.
    pub(crate) fn meter_up_to(&self, work: u64) -> Meter {
        Self { work: self.work.min(work), ..self.clone() }.meter()
    }

    /// A meter for the work between one solution and the next.
    pub(crate) fn renewable_meter(&self) -> Meter {
        Meter { is_renewable: true, ..self.meter() }
    }
}

/// The work that takes as long on this grid as so much does on a 9×9.
pub(crate) fn on_grid(work: u64, layout: &Layout) -> u64 {
    work * 81 / layout.cells().len().max(81) as u64
}

/// Has a solver with this budget tell `listener` of its further guesses, for progress reports.
pub fn on_guesses(budget: Budget, listener: fn(u64)) -> Budget {
    Budget { on_guesses: Some(listener), ..budget }
}

impl Default for Budget {
    /// Enough for the hardest known puzzles: some minutes of work. Explaining or rating a puzzle
    /// with cages or other constraints gets about a minute, and a hint a few seconds.
    fn default() -> Self {
        Self { is_default: true, ..Self::new(USUAL) }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("work", &self.work).finish_non_exhaustive()
    }
}

/// Why a search ended before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The work budget ran out.
    #[error("the search gave up: its work budget ran out")]
    OutOfBudget,
    /// The caller called it off.
    #[error("the search was cancelled")]
    Cancelled,
}

/// Counts one search's work against its budget.
#[derive(Debug)]
pub(crate) struct Meter {
    budget: Budget,
    is_renewable: bool,
    limit: Cell<u64>,
    spent: Cell<u64>,
    /// How much of that has been taken from the budget's pool.
    drawn: Cell<u64>,
    next_poll: Cell<u64>,
    /// A solver's, for benchmarks and progress reports.
    pub guesses: Cell<u64>,
    guesses_told: Cell<u64>,
}

impl Meter {
    const POLL_EVERY: u64 = 20_000;

    #[inline]
    pub fn spend(&self, work: usize) -> Result<(), Stopped> {
        self.spent.set(self.spent.get().saturating_add(work as u64));
        if self.spent.get() < self.next_poll.get() { Ok(()) } else { self.poll() }
    }

    /// Gives the whole budget again, if this meter allows that.
    pub fn renew(&self) {
        if self.is_renewable {
            self.limit.set(self.spent().saturating_add(self.budget.work));
        }
    }

    pub fn tell_guesses(&self) {
        if let Some(listener) = self.budget.on_guesses {
            listener(self.guesses.get() - self.guesses_told.replace(self.guesses.get()));
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Takes the latest work from the budget's pool, and tells whether that is now empty.
    fn drains_pool(&self) -> bool {
        self.budget.pool.as_ref().is_some_and(|pool| {
            let work = self.spent() - self.drawn.replace(self.spent());
            let left = pool.load(Ordering::Relaxed).saturating_sub(work);
            pool.store(left, Ordering::Relaxed);
            left == 0
        })
    }

    #[cold]
    fn poll(&self) -> Result<(), Stopped> {
        self.tell_guesses();
        if self.budget.is_cancelled() {
            return Err(Stopped::Cancelled);
        }
        if self.spent() > self.limit.get() || self.drains_pool() {
            return Err(Stopped::OutOfBudget);
        }
        let next = self.spent().saturating_add(Self::POLL_EVERY);
        self.next_poll.set(next.min(self.limit.get().saturating_add(1)));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_searches_of_a_hint_share_the_default_budget() {
        let hint = Budget::default().for_hint(&Layout::classic());
        let most = HINT as usize * 2 / 3;
        assert_eq!(hint.for_solving().renewable_meter().spend(most), Ok(()));
        assert_eq!(hint.meter().spend(most), Err(Stopped::OutOfBudget));
    }

    #[test]
    fn a_budget_that_was_chosen_holds_for_a_hint_too() {
        let meter = Budget::new(3 * HINT).for_hint(&Layout::classic()).meter();
        assert_eq!(meter.spend(3 * HINT as usize), Ok(()));
        assert_eq!(meter.spend(1), Err(Stopped::OutOfBudget));
    }
}
