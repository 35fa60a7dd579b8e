//! What becomes of pasted text, and of a file that is dropped on the terminal.

use std::ffi::OsStr;
use std::path::Path;

use ninefold::internal::{Variant, capital, has_marks, refused_givens};
use ninefold::{Candidate, Record};
use ninefold_game::{Save, Stored};

use super::app::App;
use super::menus::Page;
use super::typing::Typing;
use crate::input::{Entry, Reading};
use crate::opening::{self, Opened};

impl App {
    pub fn paste(&mut self, text: &str) {
        let file = named_file(text);
        // With a line end, text is never taken for a device's name or for standard input.
        let input = file.clone().unwrap_or_else(|| format!("{text}\n"));
        self.stop_waiting();
        let fault = match Opened::read(&Reading::default(), OsStr::new(&input)) {
            Ok(Opened::Save(save)) => return self.start(*save),
            Ok(Opened::Backup(backup)) => return self.open(Page::Restore(backup.to_text())),
            Ok(Opened::Puzzle(entry)) => {
                self.take_up(&entry);
                return self.tell_doubts(entry.doubts());
            }
            Err(error) if error.chain().count() > 1 || file.is_some() => format!("{error:#}"),
            Err(_) => "no puzzle was found in what you pasted".to_owned(),
        };
        self.refuse(&fault);
    }

    fn take_up(&mut self, entry: &Entry) {
        match opening::start(entry) {
            Ok(save) => self.start(save),
            Err(_) if self.mend(&entry.record) => {}
            Err(failure) => {
                self.refuse(&failure.diagnosed(&entry.record).about(&entry.record).message)
            }
        }
    }

    fn refuse(&mut self, fault: &str) {
        self.tell("That cannot be played", format!("{}.", capital(fault)));
    }

    /// Shows what is unsure about a puzzle that was read from a picture.
    pub fn tell_doubts(&mut self, doubts: &[String]) {
        if !doubts.is_empty() {
            self.open(Page::Notice("Check the picture", doubts.to_vec()));
        }
    }

    /// A solved game is of use only to finish the stored one that it continues.
    pub fn start(&mut self, save: Save) {
        let is_stored = || self.store.games().iter().any(|(_, stored)| save.join(stored).is_some());
        if save.game.is_solved() && !is_stored() {
            return self
                .tell("Nothing to play", "That grid is already complete, and correct.".to_owned());
        }
        self.adopt(save);
    }

    /// Opens the editor, if it can help. It holds no pencil marks, no cages or lines, and no rule
    /// that was not read.
    fn mend(&mut self, record: &Record) -> bool {
        let stated = match record.puzzle() {
            Ok(puzzle) if has_marks(puzzle) || puzzle.solve().is_ok() => None,
            Ok(puzzle) => {
                let given = |cell| Some(Candidate::new(cell, puzzle.given(cell)?));
                Some((puzzle.layout().clone(), puzzle.givens().iter().filter_map(given).collect()))
            }
            Err(_) => refused_givens(record).cloned(),
        };
        let stated = stated
            .filter(|(layout, _)| record.caveat().is_none() && !Variant::of(layout).has_clues());
        let Some(mut typing) = stated.and_then(|(layout, givens)| Typing::of(layout, &givens))
        else {
            return false;
        };
        typing.details = record.details().clone();
        typing.finish();
        (self.typing, self.dialogs) = (Some(typing), Vec::new());
        true
    }
}

/// Terminals write a dropped file's name as it is, in quotes, or escaped for a shell.
fn named_file(text: &str) -> Option<String> {
    let as_it_is = text.trim().trim_matches('"').to_owned();
    let unescaped = shell_words::split(text).ok().filter(|words| words.len() == 1);
    [as_it_is]
        .into_iter()
        .chain(unescaped.into_iter().flatten())
        .find(|name| Path::new(name).is_file())
}
