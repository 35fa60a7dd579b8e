//! Collects what a document needs from every puzzle of the input, on every core.

use std::sync::atomic::{AtomicBool, Ordering};

use ninefold::internal::Failure;

use super::{Progress, Reply, Status};
use crate::input::{Entry, Inputs, Item};
use crate::pipeline::{self, Threads};

/// The results of `prepare` in input order. A puzzle that it refuses is reported and left out.
///
/// Reading stops once there are more than `most` results.
pub fn gather<T: Send>(
    inputs: &Inputs,
    threads: Threads,
    most: usize,
    prepare: impl Fn(&Entry) -> Result<T, Failure> + Sync,
) -> (Vec<T>, Status) {
    let mut feed = inputs.feed();
    let progress = Progress::reading(inputs);
    let (mut gathered, mut status) = (Vec::new(), Status::Handled);
    let is_full = AtomicBool::new(false);
    let next = |count| {
        let items = (!is_full.load(Ordering::Relaxed)).then(|| feed.take_some(count))??;
        feed.estimated_records().inspect(|&total| progress.set_total(total));
        Some(items)
    };
    let work = |(): &mut (), items: Vec<Item>| {
        let (mut results, mut reply) = (Vec::new(), Reply::default());
        reply.puzzles = items.len();
        for item in items {
            match item {
                Item::Record(entry) => match prepare(&entry) {
                    Ok(result) => results.push(result),
                    Err(failure) => {
                        let failure = failure.about(&entry.record);
                        reply.complain(entry.located(format_args!("{failure}; it is left out")));
                    }
                },
                Item::Failure(message) => reply.fail(message),
            }
        }
        (results, reply)
    };
    pipeline::run(threads, next, work, |(results, reply): (Vec<T>, Reply)| {
        progress.deliver(&reply);
        status = status.max(reply.status);
        gathered.extend(results);
        is_full.store(gathered.len() > most, Ordering::Relaxed);
    });
    progress.finish();
    (gathered, status)
}
