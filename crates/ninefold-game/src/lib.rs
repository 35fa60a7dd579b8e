//! The rules of play, shared by every front end. This crate is no API, and may change in any release.
//!
//! A [`Game`] is a puzzle and a list of changes, a [`Save`] adds what is known about it, and a
//! [`Session`] is a save being played.

mod advice;
mod backup;
mod calendar;
mod change;
mod export;
mod game;
mod joining;
mod new_game;
mod save;
mod session;
mod statistics;
mod stored;
#[cfg(test)]
mod tests;
mod variants;
mod writing;

pub use advice::Advice;
pub use backup::{Backup, Merge};
pub use calendar::read_date;
pub use change::NoteKind;
pub use export::export_warning;
pub use game::{Game, Move, Refusal, SAMPLE_PUZZLE};
pub use joining::Joined;
pub use new_game::NewGame;
pub use save::{Facts, Save};
pub use session::{
    Done, Job, NotePlaces, Panel, Preferences, Reading, Remark, Reply, Request, Selection, Session,
    Stage, Tone,
};
pub use statistics::{Outcome, Statistics, Totals, clock};
pub use stored::{Stored, StoredError};
pub use variants::{kinds, shapes};
pub use writing::{COLOURS, Writing};
