use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use ninefold::Record;
use ninefold::internal::Parser;

use super::Reading;
use super::source::Source;

const CHUNK: usize = 256 << 10;

/// A record and where it came from.
#[derive(Clone, Debug)]
pub struct Entry {
    pub source: Arc<str>,
    pub record: Record,
    /// Whether other records are known to come before or after it.
    pub is_one_of_many: bool,
}

#[derive(Debug)]
pub enum Item {
    Record(Entry),
    /// An input could not be opened or read to its end, or held no record.
    Failure(String),
}

struct Open {
    name: Arc<str>,
    source: Source,
    parser: Parser,
    has_records: bool,
}

/// The records of all the inputs in order. It reads no further ahead than it must.
pub struct Feed {
    arguments: VecDeque<OsString>,
    reading: Reading,
    open: Option<Open>,
    ready: VecDeque<Item>,
    has_started: bool,
    buffer: Vec<u8>,
    total_bytes: Option<u64>,
    bytes_read: u64,
    records_read: u64,
}

impl Feed {
    pub(super) fn new(mut arguments: Vec<OsString>, reading: &Reading) -> Self {
        if arguments.is_empty() {
            arguments.push("-".into());
        }
        Self {
            total_bytes: arguments.iter().map(|argument| Source::length(argument)).sum(),
            arguments: arguments.into(),
            reading: *reading,
            open: None,
            ready: VecDeque::new(),
            has_started: false,
            buffer: vec![0; CHUNK],
            bytes_read: 0,
            records_read: 0,
        }
    }

    /// About how many records there are in all, going by those read so far.
    pub fn estimated_records(&self) -> Option<u64> {
        let share = self.bytes_read as f64 / self.total_bytes? as f64;
        (share > 0.0).then(|| (self.records_read as f64 / share).round() as u64)
    }

    /// Up to `most` items. It waits for input only if it has none.
    pub fn take_some(&mut self, most: usize) -> Option<Vec<Item>> {
        let mut items = vec![self.next()?];
        while items.len() < most && !self.ready.is_empty() {
            items.extend(self.next());
        }
        Some(items)
    }

    /// Reads once more. Returns `false` when every input has ended.
    fn advance(&mut self) -> bool {
        let Some(mut open) = self.open.take() else {
            let Some(argument) = self.arguments.pop_front() else { return false };
            match Source::open(&argument) {
                (name, Ok(source)) => {
                    let parser = Parser::new(self.reading.options());
                    self.open =
                        Some(Open { name: name.into(), source, parser, has_records: false });
                }
                (name, Err(error)) => self.fail(&name, describe(&error)),
            }
            return true;
        };
        if !open.parser.is_between_records() && open.source.is_paused() {
            open.parser.pause();
            self.collect(&mut open);
            if !self.ready.is_empty() {
                self.open = Some(open);
                return true;
            }
        }
        let read = open.source.read(&mut self.buffer);
        let outcome = match read {
            Ok(0) => open.parser.finish().map_err(|error| error.to_string()),
            Ok(length) => {
                self.bytes_read += length as u64;
                open.parser.feed(&self.buffer[..length]).map_err(|error| error.to_string())
            }
            Err(ref error) => Err(describe(error)),
        };
        self.collect(&mut open);
        match (outcome, read) {
            (Err(cause), _) => self.fail(&open.name, cause),
            (Ok(()), Ok(0)) if !open.has_records => {
                self.fail(&open.name, "no puzzle found".to_owned())
            }
            (Ok(()), Ok(0)) => {}
            (Ok(()), _) => self.open = Some(open),
        }
        true
    }

    fn collect(&mut self, open: &mut Open) {
        for record in open.parser.take_records() {
            open.has_records = true;
            self.records_read += 1;
            self.ready.push_back(Item::Record(Entry {
                source: Arc::clone(&open.name),
                record,
                is_one_of_many: false,
            }));
        }
    }

    fn fail(&mut self, name: &str, cause: String) {
        self.ready.push_back(Item::Failure(format!("{name}: {cause}")));
    }
}

fn describe(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "no such file".to_owned(),
        ErrorKind::IsADirectory => "this is a folder, not a file".to_owned(),
        _ => format!("cannot be read: {error}"),
    }
}

impl Iterator for Feed {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() && self.advance() {}
        let mut item = self.ready.pop_front()?;
        if let Item::Record(entry) = &mut item {
            entry.is_one_of_many =
                self.has_started || !self.ready.is_empty() || !self.arguments.is_empty();
        }
        self.has_started = true;
        Some(item)
    }
}
