//! The JSON objects of some inputs, for commands that read answers and not puzzles.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::sync::Arc;

use ninefold::internal::{Object, Objects};

use super::feed::describe;
use super::source::Source;

/// Objects, each with the name of its input, or why an input ends early.
pub type Batch = Result<Vec<(Arc<str>, Object)>, String>;

struct Open {
    name: Arc<str>,
    source: Source,
    objects: Objects,
    has_any: bool,
}

/// It reads no further ahead than it must.
pub struct ObjectFeed {
    arguments: VecDeque<OsString>,
    open: Option<Open>,
    ready: VecDeque<(Arc<str>, Object)>,
    buffer: Vec<u8>,
}

impl ObjectFeed {
    pub fn new(mut arguments: Vec<OsString>) -> Self {
        if arguments.is_empty() {
            arguments.push("-".into());
        }
        let buffer = vec![0; 256 << 10];
        Self { arguments: arguments.into(), open: None, ready: VecDeque::new(), buffer }
    }

    /// Up to `most` objects. It waits for input only if it has none.
    pub fn take_some(&mut self, most: usize) -> Option<Batch> {
        while self.ready.is_empty() {
            let open = match self.open.take() {
                Some(open) => Ok(open),
                None => Open::new(&self.arguments.pop_front()?),
            };
            if let Err(message) = open.and_then(|open| self.read_from(open)) {
                return Some(Err(message));
            }
        }
        Some(Ok(self.ready.drain(..most.min(self.ready.len())).collect()))
    }

    fn read_from(&mut self, mut open: Open) -> Result<(), String> {
        let named = |cause: String| format!("{}: {cause}", open.name);
        let length = open.source.read(&mut self.buffer).map_err(|it| named(describe(&it)))?;
        let found = open.objects.feed(&self.buffer[..length]).map_err(named)?;
        open.has_any |= !found.is_empty();
        self.ready.extend(found.into_iter().map(|object| (open.name.clone(), object)));
        if length == 0 && !open.has_any {
            return Err(named("no JSON object found".to_owned()));
        }
        self.open = (length > 0).then_some(open);
        Ok(())
    }
}

impl Open {
    fn new(argument: &OsString) -> Result<Self, String> {
        let (name, source) = Source::open_json(argument);
        let source = source.map_err(|error| format!("{name}: {}", describe(&error)))?;
        Ok(Self { name: name.into(), source, objects: Objects::default(), has_any: false })
    }
}
