//! Runs work on every core without the GIL, and stops it on Ctrl-C.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use ninefold::Budget;
use pyo3::prelude::*;

/// How often Python is asked for signals.
const ASKED_EVERY: Duration = Duration::from_millis(50);
/// The searches recurse deeply, and a new thread's stack is small by default.
const STACK: usize = 8 << 20;

/// Asking takes some reading of files.
static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));

/// Tells the workers of a signal, which only the thread that called can hear.
struct Watch {
    caller: ThreadId,
    is_stopped: AtomicBool,
    asked_at: Mutex<Instant>,
    raised: Mutex<Option<PyErr>>,
}

impl Watch {
    fn is_stopped(&self) -> bool {
        if thread::current().id() == self.caller && lock(&self.asked_at).elapsed() >= ASKED_EVERY {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                *lock(&self.raised) = Some(error);
                self.is_stopped.store(true, Ordering::Relaxed);
            }
            *lock(&self.asked_at) = Instant::now();
        }
        self.is_stopped.load(Ordering::Relaxed)
    }
}

/// Gives a budget the means to be called off by a signal.
pub struct Stop(Arc<Watch>);

impl Stop {
    pub fn watching(&self, budget: Budget) -> Budget {
        let watch = Arc::clone(&self.0);
        budget.cancel_when(move || watch.is_stopped())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The result of `work` for each job, in order.
///
/// # Errors
/// A signal's handler raised an exception.
pub fn run<J, O: Send>(
    py: Python<'_>,
    threads: Option<NonZero<usize>>,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J, &Stop) -> O + Sync,
) -> PyResult<Vec<O>> {
    let stop = Stop(Arc::new(Watch {
        caller: thread::current().id(),
        is_stopped: AtomicBool::new(false),
        asked_at: Mutex::new(Instant::now()),
        raised: Mutex::new(None),
    }));
    let threads = threads.map_or(*CORES, NonZero::get).min(*CORES).min(jobs.len());
    let jobs = Mutex::new(jobs.enumerate());
    let share = || {
        let next = || (!stop.0.is_stopped()).then(|| lock(&jobs).next()).flatten();
        Vec::from_iter(std::iter::from_fn(next).map(|(place, job)| (place, work(job, &stop))))
    };
    let mut done = py.detach(|| {
        thread::scope(|scope| {
            let (sender, shares) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, threads.saturating_sub(1)) {
                // If the system has no more threads to give, those that there are do the work.
                let builder = thread::Builder::new().stack_size(STACK);
                let _ = builder.spawn_scoped(scope, move || _ = sender.send(share()));
            }
            let mut done = share();
            loop {
                match shares.recv_timeout(ASKED_EVERY) {
                    Ok(share) => done.extend(share),
                    Err(mpsc::RecvTimeoutError::Timeout) => _ = stop.0.is_stopped(),
                    Err(mpsc::RecvTimeoutError::Disconnected) => return done,
                }
            }
        })
    });
    if let Some(error) = lock(&stop.0.raised).take() {
        return Err(error);
    }
    done.sort_by_key(|(place, _)| *place);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
