use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read};
use std::path::Path;

use ninefold::Reader;
use ninefold::internal::printable;

/// One input, open for reading.
pub enum Source {
    StandardInput,
    File(File),
    Text(Cursor<Vec<u8>>),
}

impl Source {
    /// The input that an argument stands for, and its name for messages.
    pub fn open(argument: &OsStr) -> (String, io::Result<Self>) {
        let wanted = "a puzzle: its digits with . for blanks, on a line or in rows, or a link";
        Self::open_for(argument, wanted, is_puzzle_text)
    }

    /// As [`Source::open`], for JSON objects.
    pub fn open_json(argument: &OsStr) -> (String, io::Result<Self>) {
        Self::open_for(argument, "an answer's JSON", |text| text.trim_start().starts_with('{'))
    }

    fn open_for(
        argument: &OsStr,
        wanted: &str,
        is_own_text: fn(&str) -> bool,
    ) -> (String, io::Result<Self>) {
        if argument == "-" {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                crate::output::note(format_args!("Paste {wanted}. {end} ends."));
            }
            return ("standard input".to_owned(), Ok(Self::StandardInput));
        }
        let text = argument.to_string_lossy();
        match File::open(argument) {
            // Windows takes a row of dots for the current folder, which exists.
            Err(_) if !Path::new(argument).is_file() && is_own_text(&text) => (
                "the argument".to_owned(),
                Ok(Self::Text(Cursor::new(text.into_owned().into_bytes()))),
            ),
            opened => (printable(&text).into_owned(), opened.map(Self::File)),
        }
    }

    /// The number of bytes to come, if that is known.
    pub fn length(argument: &OsStr) -> Option<u64> {
        std::fs::metadata(argument).ok().filter(|found| found.is_file()).map(|found| found.len())
    }

    /// Whether the writer at the other end has stopped for now, perhaps to wait for an answer.
    #[cfg(unix)]
    pub fn is_paused(&self) -> bool {
        use std::os::fd::AsFd;

        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        let input = io::stdin();
        let source = match self {
            Self::StandardInput => input.as_fd(),
            Self::File(file) => file.as_fd(),
            Self::Text(_) => return false,
        };
        let patience = Timespec { tv_sec: 0, tv_nsec: 200_000_000 };
        poll(&mut [PollFd::new(&source, PollFlags::IN)], Some(&patience)) == Ok(0)
    }

    #[cfg(not(unix))]
    pub fn is_paused(&self) -> bool {
        matches!(self, Self::StandardInput) && io::stdin().is_terminal()
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = match self {
                Self::StandardInput => io::stdin().read(buffer),
                Self::File(file) => file.read(buffer),
                Self::Text(text) => text.read(buffer),
            };
            if !matches!(&read, Err(error) if error.kind() == ErrorKind::Interrupted) {
                return read;
            }
        }
    }
}

/// Whether an argument that names no file was meant as a puzzle.
fn is_puzzle_text(text: &str) -> bool {
    let Some(Ok(record)) = Reader::new(text.as_bytes()).next() else { return false };
    let extension = text.rsplit_once('.').map(|(_, extension)| extension).unwrap_or_default();
    // A large puzzle may end in a blank and some letters.
    let is_cell = |symbol: char| match symbol.to_ascii_uppercase() {
        'A'..='P' => text.len() > 90,
        other => other == 'X',
    };
    let has_extension = extension.len() <= 10
        && extension.chars().all(|symbol| symbol.is_ascii_alphabetic())
        && !extension.chars().all(is_cell);
    let is_link = text.contains("://") || text.starts_with("www.") || text.contains('?');
    let is_path = has_extension
        || text.contains(['/', '\\']) && record.puzzle().is_err() && !text.contains(' ');
    is_link || !is_path
}
