//! From one game to another.

use anyhow::Result;
use ninefold::{Budget, Generator};
use ninefold_game::{NewGame, Save};

use super::Plain;
use super::help::FIRST_HELP;
use crate::output::game;
use crate::storage::OpenGame;

impl Plain {
    /// Opens a new game, or goes back to it if it is begun.
    pub(super) fn start(&mut self, new_game: NewGame, is_in_course: bool) -> String {
        if let Some(id) = self.store.begun(new_game) {
            return self.resume(&id);
        }
        let open = new_game.start(&Budget::new(Generator::DEFAULT_WORK)).map(|save| {
            let mut open = self.store.adopt(save, false);
            open.is_in_course = is_in_course;
            open
        });
        self.switch_to(open.map_err(Into::into))
    }

    pub(super) fn resume(&mut self, id: &str) -> String {
        if id == self.open.id() {
            return format!("\n{}", self.introduction());
        }
        self.switch_to(self.store.resume(id))
    }

    fn switch_to(&mut self, open: Result<OpenGame>) -> String {
        match open {
            Ok(open) => {
                self.put_away();
                // Whoever comes from the course has yet to be told how to move.
                let is_new_to_it = open.session.save().lesson().is_some();
                (self.open, self.is_over, self.review) = (open, false, None);
                self.save();
                format!("\n{}{}", self.introduction(), if is_new_to_it { FIRST_HELP } else { "" })
            }
            Err(error) => format!("Invalid input: {error}.\n"),
        }
    }

    pub(super) fn games(&self) -> String {
        let games = self.store.games();
        let line = |(place, (id, save)): (usize, &(String, Save))| {
            let open = if id == self.open.id() { " (this one)" } else { "" };
            format!("Game {place}: {}, {}{open}\n", save.name(), game::progress(save))
        };
        if games.is_empty() {
            return "No game is saved yet.\n".to_owned();
        }
        (1..).zip(&games).map(line).collect::<String>() + "Type resume and a number to open one.\n"
    }
}
