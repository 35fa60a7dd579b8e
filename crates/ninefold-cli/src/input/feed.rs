use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use ninefold::internal::{MAX_DOCUMENT, Parser, is_hodoku_save, printable};
use ninefold::{ReadError, Record};
use ninefold_scan::{is_picture, may_be_picture};

use super::source::Source;
use super::{PlainLines, Reading, picture};
use crate::output::{complain, located};
use crate::workbook;

const CHUNK: usize = 256 << 10;
/// Text that is not plain lines is parsed this much at a time, before looking for those again.
const PARSED_AT_ONCE: usize = 4096;
/// The most records that are taken from the parser at a time. A document may hold millions.
const TAKEN_AT_ONCE: usize = 4096;

/// A record and where it came from.
#[derive(Clone, Debug)]
pub struct Entry {
    pub source: Arc<str>,
    pub record: Record,
    /// Whether other records are known to come before or after it.
    pub is_one_of_many: bool,
    /// If it was read from a picture, what is unsure about it.
    doubts: Option<Vec<String>>,
}

impl Entry {
    /// Its line, unless it comes from a picture.
    pub fn line(&self) -> Option<usize> {
        self.doubts.is_none().then(|| self.record.line())
    }

    /// A message about it, after its place.
    pub fn located(&self, message: impl Display) -> String {
        match self.line() {
            Some(line) => located(&self.source, line, &message.to_string()),
            None => format!("{}: {message}", self.source),
        }
    }

    pub fn doubts(&self) -> &[String] {
        self.doubts.as_deref().unwrap_or_default()
    }

    pub fn tell_doubts(&self) {
        self.doubts().iter().for_each(|doubt| complain(self.located(doubt)));
    }
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "records are the usual variant")]
pub enum Item {
    Record(Entry),
    /// An input could not be opened or read to its end, or held no record.
    Failure(String),
}

/// What a command that asked for plain lines gets at a time.
#[derive(Debug)]
pub enum Job {
    Items(Vec<Item>),
    Lines(PlainLines),
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "records are the usual variant")]
enum Ready {
    Item(Item),
    Lines(PlainLines),
}

struct Open {
    name: Arc<str>,
    source: Source,
    parser: Parser,
    /// The length of an unfinished line that waits at the start of the buffer.
    carried: usize,
    has_records: bool,
    /// Whether its first bytes have shown that it is no workbook or picture.
    is_text: bool,
    /// How the input ended, once it has. The parser may still hold records.
    end: Option<Result<(), String>>,
}

/// The records of all the inputs in order. It reads no further ahead than it must.
pub struct Feed {
    arguments: VecDeque<OsString>,
    reading: Reading,
    wants_plain_lines: bool,
    open: Option<Open>,
    ready: VecDeque<Ready>,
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
            reading: reading.clone(),
            wants_plain_lines: false,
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
        while items.len() < most && matches!(self.ready.front(), Some(Ready::Item(_))) {
            items.extend(self.next());
        }
        Some(items)
    }

    /// As [`Feed::take_some`], but with plain lines left unparsed.
    pub fn take_job(&mut self, most: usize) -> Option<Job> {
        self.wants_plain_lines = true;
        self.fill();
        match self.ready.pop_front()? {
            Ready::Lines(mut lines) => {
                if let Some(rest) = lines.split_off(most) {
                    self.ready.push_front(Ready::Lines(rest));
                }
                Some(Job::Lines(lines))
            }
            item => {
                self.ready.push_front(item);
                self.take_some(most).map(Job::Items)
            }
        }
    }

    /// The next item, whose doubts are left for the caller to tell.
    pub(super) fn next_quietly(&mut self) -> Option<Item> {
        self.fill();
        // Only `take_job` asks for plain lines, and it takes them out itself.
        let Ready::Item(mut item) = self.ready.pop_front()? else { return None };
        if let Item::Record(entry) = &mut item {
            entry.is_one_of_many =
                self.has_started || !self.ready.is_empty() || !self.arguments.is_empty();
        }
        self.has_started = true;
        Some(item)
    }

    fn fill(&mut self) {
        while self.ready.is_empty() {
            if let Some(mut open) = self.open.take() {
                self.collect(&mut open);
                match &open.end {
                    _ if !self.ready.is_empty() => self.open = Some(open),
                    None => {
                        let advanced = self.advance(&mut open);
                        open.end = (advanced != Ok(true)).then(|| advanced.map(drop));
                        self.collect(&mut open);
                        self.open = Some(open);
                    }
                    Some(Ok(())) if open.has_records => {}
                    Some(Ok(())) => self.fail(&open.name, "no puzzle found"),
                    Some(Err(cause)) => self.fail(&open.name, cause),
                }
                continue;
            }
            let Some(argument) = self.arguments.pop_front() else { return };
            match Source::open(&argument) {
                (name, Ok(source)) => {
                    let parser = Parser::new(self.reading.options());
                    self.open = Some(Open {
                        name: name.into(),
                        source,
                        parser,
                        carried: 0,
                        has_records: false,
                        is_text: false,
                        end: None,
                    });
                }
                (name, Err(error)) => self.fail(&name, &describe(&error)),
            }
        }
    }

    /// Reads once more, and tells whether the input goes on.
    fn advance(&mut self, open: &mut Open) -> Result<bool, String> {
        if !open.parser.is_between_records() && open.source.is_paused() {
            open.parser.pause();
            self.collect(open);
            if !self.ready.is_empty() {
                return Ok(true);
            }
        }
        let length =
            open.source.read(&mut self.buffer[open.carried..]).map_err(|error| describe(&error))?;
        self.bytes_read += length as u64;
        let filled = std::mem::take(&mut open.carried) + length;
        if !open.is_text {
            let start = &self.buffer[..filled];
            if length > 0 && (workbook::may_be_workbook(start) || may_be_picture(start)) {
                open.carried = filled;
                return Ok(true);
            } else if workbook::is_workbook(start) && !is_hodoku_save(start) {
                return self.read_workbook(open, start.to_vec()).map(|()| false);
            } else if !self.reading.selection.is_empty() {
                return Err("--sheet and --range are for workbooks, and this is none".to_owned());
            } else if is_picture(start) {
                return self.read_picture(open, start.to_vec()).map(|()| false);
            }
            open.is_text = true;
        }
        let parsed = match length {
            0 => open.parser.feed(&self.buffer[..filled]).and_then(|()| open.parser.finish()),
            _ if self.wants_plain_lines => self.split(open, self.buffer[..filled].into()),
            _ => open.parser.feed(&self.buffer[..filled]),
        };
        parsed.map(|()| length > 0).map_err(|error| error.to_string())
    }

    /// All of an input that starts with `bytes`, or a little more than the limit.
    fn read_rest(&mut self, open: &mut Open, mut bytes: Vec<u8>) -> Result<Vec<u8>, String> {
        while bytes.len() <= MAX_DOCUMENT {
            let length = open.source.read(&mut self.buffer).map_err(|error| describe(&error))?;
            if length == 0 {
                break;
            }
            bytes.extend_from_slice(&self.buffer[..length]);
            self.bytes_read += length as u64;
        }
        Ok(bytes)
    }

    fn read_picture(&mut self, open: &mut Open, start: Vec<u8>) -> Result<(), String> {
        let bytes = self.read_rest(open, start)?;
        let read = picture::read(&bytes, self.reading.variant);
        let (record, doubts) = read.map_err(|error| error.to_string())?;
        self.queue(open, Arc::clone(&open.name), record, Some(doubts));
        Ok(())
    }

    fn read_workbook(&mut self, open: &mut Open, start: Vec<u8>) -> Result<(), String> {
        let bytes = self.read_rest(open, start)?;
        let Reading { selection, variant, .. } = &self.reading;
        let records = workbook::read(&bytes, selection, self.reading.options(), variant.size);
        for (sheet, record) in records.map_err(|error| error.to_string())? {
            let source = format!("{}[{}]", open.name, printable(&sheet));
            self.queue(open, source.into(), record, None);
        }
        Ok(())
    }

    /// Queues the runs of plain lines in a chunk, and parses what lies between them.
    fn split(&mut self, open: &mut Open, chunk: Arc<[u8]>) -> Result<(), ReadError> {
        let mut start = 0;
        while start < chunk.len() {
            let rest = &chunk[start..];
            if open.parser.is_between_records() {
                if let Some(lines) = PlainLines::find(&open.name, &chunk, start, |count| {
                    open.parser.skip_lines(count)
                }) {
                    start += lines.text().len();
                    self.records_read += lines.count() as u64;
                    open.has_records = true;
                    self.ready.push_back(Ready::Lines(lines));
                    continue;
                }
                if rest.len() <= PlainLines::LONGEST_START && !rest.contains(&b'\n') {
                    self.buffer[..rest.len()].copy_from_slice(rest);
                    open.carried = rest.len();
                    break;
                }
            }
            let line_end = rest.iter().skip(PARSED_AT_ONCE).position(|&byte| byte == b'\n');
            let length = line_end.map_or(rest.len(), |end| PARSED_AT_ONCE + end + 1);
            open.parser.feed(&rest[..length])?;
            if self.ready.len() < TAKEN_AT_ONCE {
                self.collect(open);
            }
            start += length;
        }
        Ok(())
    }

    fn collect(&mut self, open: &mut Open) {
        for record in Vec::from_iter(open.parser.records().take(TAKEN_AT_ONCE)) {
            self.queue(open, Arc::clone(&open.name), record, None);
        }
    }

    fn queue(
        &mut self,
        open: &mut Open,
        source: Arc<str>,
        record: Record,
        doubts: Option<Vec<String>>,
    ) {
        open.has_records = true;
        self.records_read += 1;
        let entry = Entry { source, record, is_one_of_many: false, doubts };
        self.ready.push_back(Ready::Item(Item::Record(entry)));
    }

    fn fail(&mut self, name: &str, cause: &str) {
        self.ready.push_back(Ready::Item(Item::Failure(format!("{name}: {cause}"))));
    }
}

pub(super) fn describe(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "no such file".to_owned(),
        ErrorKind::IsADirectory => "this is a folder, not a file".to_owned(),
        _ => format!("cannot be read: {error}"),
    }
}

impl Iterator for Feed {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let item = self.next_quietly()?;
        if let Item::Record(entry) = &item {
            entry.tell_doubts();
        }
        Some(item)
    }
}
