//! Answers a stream of puzzles in order, on every core.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::Mutex;

use ninefold::internal::Failure;

use super::{Progress, Status, complain, complain_of_all, json_line, print, write_json};
use crate::input::{Entry, Feed, Inputs, Item};
use crate::pipeline::{self, Threads};

/// The answers to some puzzles.
#[derive(Debug, Default)]
pub struct Reply {
    pub out: Vec<u8>,
    pub puzzles: usize,
    pub status: Status,
    /// Messages for standard error, each with the length of `out` at which it arose.
    complaints: Vec<(usize, String)>,
}

impl Reply {
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.out.extend_from_slice(text.as_ref().as_bytes());
    }

    /// Adds a line of JSON that is about no record.
    pub fn say_json(&mut self, report: impl serde::Serialize) {
        write_json(&mut self.out, report);
    }

    pub fn report(&mut self, entry: &Entry, report: impl serde::Serialize) {
        json_line(&mut self.out, None, &entry.record, report);
    }

    pub fn fail(&mut self, message: String) {
        self.complaints.push((self.out.len(), message));
        self.status = Status::Failed;
    }

    /// Notes on standard error that a puzzle could not be handled.
    pub fn complain(&mut self, message: String) {
        self.complaints.push((self.out.len(), message));
        self.status = self.status.max(Status::Unhandled);
    }

    /// Says something about a puzzle on standard error, which is no failure.
    pub fn remark(&mut self, entry: &Entry, text: impl Display) {
        self.complaints.push((self.out.len(), entry.located(text)));
    }

    /// Gives a puzzle that could not be handled its line and its message.
    pub fn refuse(&mut self, entry: &Entry, failure: &Failure, json: bool) {
        if json {
            json_line(&mut self.out, Some(failure), &entry.record, ());
        } else {
            self.say(format!("{}\n", failure.error));
        }
        self.complain(entry.located(failure));
    }

    /// Calls `answer` on each record, and reports those that it cannot handle.
    pub fn answer_each(
        &mut self,
        items: Vec<Item>,
        json: bool,
        mut answer: impl FnMut(&Entry, &mut Self) -> Result<(), Failure>,
    ) {
        for item in items {
            match item {
                Item::Record(entry) => {
                    self.puzzles += 1;
                    let (record, complaints) = (&entry.record, self.complaints.len());
                    if let Err(failure) = answer(&entry, self) {
                        self.refuse(&entry, &failure.about(record), json);
                    }
                    if let Some(caveat) =
                        record.caveat().filter(|_| self.complaints.len() == complaints)
                    {
                        self.remark(&entry, caveat);
                    }
                }
                Item::Failure(message) => self.fail(message),
            }
        }
    }

    /// Writes the answers, and the messages that go with them.
    pub fn deliver(&self) -> anyhow::Result<()> {
        let mut written = 0;
        // Only a person needs each message next to its line.
        if !self.complaints.is_empty() && io::stdout().is_terminal() {
            for (end, message) in &self.complaints {
                print(&self.out[written..*end])?;
                written = *end;
                complain(message);
            }
        } else {
            complain_of_all(self.complaints.iter().map(|(_, message)| message.as_str()));
        }
        print(&self.out[written..])
    }
}

/// Calls `answer` on batches of the input, with state of the thread's own.
pub fn each_job<J, S: Default>(
    inputs: &Inputs,
    threads: Threads,
    take: fn(&mut Feed, usize) -> Option<J>,
    answer: impl Fn(&mut S, J, &mut Reply) + Sync,
) -> Status {
    let mut feed = inputs.feed();
    let progress = Progress::reading(inputs);
    let mut status = Status::Handled;
    let next = |most| {
        let items = take(&mut feed, most)?;
        feed.estimated_records().inspect(|&total| progress.set_total(total));
        Some(items)
    };
    // A freed buffer goes back to the system, and a new one costs as much as solving easy puzzles.
    let spare = Mutex::new(Vec::new());
    let work = |state: &mut S, items| {
        let out = spare.lock().ok().and_then(|mut spare| spare.pop()).unwrap_or_default();
        let mut reply = Reply { out, ..Reply::default() };
        answer(state, items, &mut reply);
        reply
    };
    pipeline::run(threads, next, work, |mut reply: Reply| {
        progress.deliver(&reply);
        status = status.max(reply.status);
        reply.out.clear();
        if let Ok(mut spare) = spare.lock() {
            spare.push(reply.out);
        }
    });
    progress.finish();
    status
}

/// Calls `answer` on each record of the input.
pub fn each_entry(
    inputs: &Inputs,
    threads: Threads,
    json: bool,
    answer: impl Fn(&Entry, &mut Reply) -> Result<(), Failure> + Sync,
) -> Status {
    each_job(inputs, threads, Feed::take_some, |(): &mut (), items, reply| {
        reply.answer_each(items, json, &answer)
    })
}
