//! The rules of play, shared by every front end. This crate is no API, and may change in any release.
//!
//! A [`Game`] is a puzzle and a list of changes, a [`Save`] adds what is known about it, and a
//! [`Session`] is a save being played. [`Progress`] is a way through the course, and a [`Review`]
//! goes over a game afterwards.

mod advice;
mod aside;
mod backup;
mod calendar;
mod change;
mod course;
mod exercise;
mod export;
mod game;
mod joining;
mod marking;
mod new_game;
mod review;
mod save;
mod session;
mod singles;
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
pub use course::{
    Achievement, Activity, Assignment, Chapter, Primer, Progress, Standing, UnitEntry,
};
pub use exercise::{AnswerBy, Task};
pub use export::export_warning;
pub use game::{Game, Move, Refusal, SAMPLE_PUZZLE};
pub use joining::Joined;
pub use marking::{Feedback, Mark};
pub use new_game::NewGame;
pub use review::{Moment, MomentKind, Review};
pub use save::{Facts, Save};
pub use session::{
    Done, Exercise, Job, NotePlaces, Panel, Preferences, Reading, Remark, Reply, Request,
    Selection, Session, Stage, Tone,
};
pub use statistics::{Outcome, Statistics, Totals, clock};
pub use stored::{Stored, StoredError};
pub use variants::{kinds, shapes};
pub use writing::{COLOURS, Writing};
