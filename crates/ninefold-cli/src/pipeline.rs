//! Runs jobs on several threads and hands on their results in order, in bounded memory.
//!
//! Each thread fetches its own next job, so one may wait for input while another answers what has
//! already come. A parallel iterator would read ahead and hold answers back.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use clap::Args;

use crate::output::{Status, complain};

/// Jobs grow or shrink until one takes about this long.
const JOB_TIME: Duration = Duration::from_millis(40);
const LARGEST_JOB: usize = 4096;
/// How many results each thread may have waiting behind a slow job.
const BACKLOG_PER_THREAD: usize = 16;

#[derive(Args, Clone, Copy, Debug, Default)]
pub struct Threads {
    /// Use at most N threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

impl Threads {
    fn count(self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or(cores, |threads| threads.get().min(cores.max(8)))
    }
}

struct Sink<O, E> {
    /// Taken by the thread that is writing, so that the others can leave their results and go on.
    emit: Option<E>,
    emitted: usize,
    waiting: BTreeMap<usize, O>,
}

impl<O, E> Sink<O, E> {
    fn take_next(&mut self) -> Option<O> {
        let result = self.waiting.remove(&self.emitted)?;
        self.emitted += 1;
        Some(result)
    }
}

/// Ends the process if its thread panics. The others would wait for the lost result forever, and
/// one that is waiting for input cannot be woken.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            complain("stopped by an internal error, so the output is incomplete");
            Status::Failed.exit();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `next` with the number of items wanted until it has no more, `work` on each job with the
/// thread's own state, and `emit` on the results in the jobs' order. A panic in any of them ends
/// the process with an error.
pub fn run<J, O: Send, S: Default>(
    threads: Threads,
    next: impl FnMut(usize) -> Option<J> + Send,
    work: impl Fn(&mut S, J) -> O + Sync,
    emit: impl FnMut(O) + Send,
) {
    let threads = threads.count();
    let source = Mutex::new((next, 0));
    let sink = Mutex::new(Sink { emit: Some(emit), emitted: 0, waiting: BTreeMap::new() });
    let caught_up = Condvar::new();
    let worker = || {
        let _exit_on_panic = ExitOnPanic;
        let (mut state, mut size) = (S::default(), 1);
        loop {
            let (job, number) = {
                let (next, taken) = &mut *lock(&source);
                *taken += 1;
                (next(size), *taken - 1)
            };
            let Some(job) = job else { return };
            let start = Instant::now();
            let result = work(&mut state, job);
            size = if start.elapsed() < JOB_TIME {
                (size * 2).min(LARGEST_JOB)
            } else {
                size.div_ceil(2)
            };

            let mut guard = lock(&sink);
            guard.waiting.insert(number, result);
            if let Some(mut emit) = guard.emit.take() {
                while let Some(result) = guard.take_next() {
                    drop(guard);
                    emit(result);
                    guard = lock(&sink);
                }
                guard.emit = Some(emit);
            }
            if threads > 1 {
                caught_up.notify_all();
                let is_backed_up =
                    |sink: &mut Sink<O, _>| sink.waiting.len() >= BACKLOG_PER_THREAD * threads;
                drop(caught_up.wait_while(guard, is_backed_up));
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, those that there are do the work.
            let _ = std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, worker);
        }
        worker();
    });
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    const FAULT: &str = "NINEFOLD_TEST_FAULT";

    /// Runs jobs without end, and panics at the sixth in the part that `fault` starts with. An idle
    /// source waits for input that never comes.
    fn run_with_fault(fault: &str) {
        let pass = |part: &str, job: usize| {
            assert!(job != 5 || !fault.starts_with(part), "the fault");
            job
        };
        let mut jobs = 0..;
        let next = |_| {
            let job = jobs.next()?;
            if fault == "work, idle source" && job > 5 {
                loop {
                    std::thread::park();
                }
            }
            Some(pass("source", job))
        };
        let threads = Threads { threads: NonZero::new(4) };
        run(threads, next, |(): &mut (), job| pass("work", job), |job| _ = pass("sink", job));
    }

    /// The test starts itself again for each fault, since the process is to end.
    #[test]
    fn a_panic_ends_the_run_with_an_error() {
        if let Ok(fault) = std::env::var(FAULT) {
            return run_with_fault(&fault);
        }
        for fault in ["source", "work", "work, idle source", "sink"] {
            let mut test = Command::new(std::env::current_exe().unwrap());
            let output = test.arg("a_panic_ends_the_run").env(FAULT, fault).output().unwrap();
            assert_eq!(output.status.code(), Some(Status::Failed as i32), "{fault}");
            assert!(String::from_utf8_lossy(&output.stderr).contains("internal error"), "{fault}");
        }
    }
}
