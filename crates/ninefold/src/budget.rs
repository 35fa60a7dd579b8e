//! Limits on long searches. They count work, never time, so a result is the same everywhere.

use std::cell::Cell;
use std::fmt;
use std::sync::Arc;

use crate::grid::Layout;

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
    cancelled: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    on_guesses: Option<fn(u64)>,
}

impl Budget {
    /// A budget of `work` units. A unit is one inference: some tens of nanoseconds.
    pub fn new(work: u64) -> Self {
        Self { work, is_default: false, cancelled: None, on_guesses: None }
    }

    /// Makes the search ask `cancelled` every millisecond or so, and stop once it says yes.
    #[must_use]
    pub fn cancel_when(mut self, cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.cancelled = Some(Arc::new(cancelled));
        self
    }

    /// Has a solver tell `listener` of its further guesses as it goes, for progress reports.
    #[doc(hidden)]
    #[must_use]
    pub fn on_guesses(self, listener: fn(u64)) -> Self {
        Self { on_guesses: Some(listener), ..self }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.as_ref().is_some_and(|cancelled| cancelled())
    }

    /// The default budget, called off when this one is. It serves the solving that comes before
    /// logic, which a small budget for that should not cut short.
    pub(crate) fn for_solving(&self) -> Self {
        Self { cancelled: self.cancelled.clone(), ..Self::default() }
    }

    /// A meter for all the work together.
    pub(crate) fn meter(&self) -> Meter {
        Meter {
            budget: self.clone(),
            is_renewable: false,
            limit: Cell::new(self.work),
            spent: Cell::new(0),
            next_poll: Cell::new(0),
            guesses: Cell::new(0),
            guesses_told: Cell::new(0),
        }
    }

    /// A meter for explaining or rating. Constraints can make a puzzle far harder than any classic
    /// one, so the default gives those well under a minute.
    pub(crate) fn logic_meter(&self, layout: &Layout) -> Meter {
        const WITH_CONSTRAINTS: u64 = 800_000_000;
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

impl Default for Budget {
    /// Enough for the hardest known puzzles: some minutes of work. Explaining or rating a puzzle
    /// with cages or other constraints gets under a minute.
    fn default() -> Self {
        Self { is_default: true, ..Self::new(20_000_000_000) }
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

    #[cold]
    fn poll(&self) -> Result<(), Stopped> {
        self.tell_guesses();
        if self.budget.is_cancelled() {
            return Err(Stopped::Cancelled);
        }
        if self.spent() > self.limit.get() {
            return Err(Stopped::OutOfBudget);
        }
        let next = self.spent().saturating_add(Self::POLL_EVERY);
        self.next_poll.set(next.min(self.limit.get().saturating_add(1)));
        Ok(())
    }
}
