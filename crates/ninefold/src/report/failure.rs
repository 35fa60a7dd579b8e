//! Why a puzzle gets no answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Diagnosis;
use crate::budget::Stopped;
use crate::format::{ReadError, Record};
use crate::generate::GenerateError;
use crate::logic::LogicError;
use crate::search::SolveError;

/// An error for any front end. Programs go by its kind, and people read its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{message}")]
pub struct Failure {
    pub error: FailureKind,
    pub message: String,
}

/// It displays as the word that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    /// The record or the request is damaged or not supported, or repeats a given.
    Invalid,
    Unsolvable,
    Multiple,
    /// The puzzle is sound, but the position is not.
    Mistake,
    /// The search ended without an answer.
    GaveUp,
}

impl fmt::Display for FailureKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Failure {
    /// A fault in what was given.
    pub fn invalid(cause: impl ToString) -> Self {
        Self { error: FailureKind::Invalid, message: cause.to_string() }
    }

    /// A search that ended without an answer.
    pub fn gave_up(cause: impl ToString) -> Self {
        Self { error: FailureKind::GaveUp, message: cause.to_string() }
    }

    /// With the likeliest slip in its message, if the record's puzzle has no solution. That takes
    /// some milliseconds.
    #[must_use]
    pub fn diagnosed(self, record: &Record) -> Self {
        Diagnosis::of_record(record, &self).map_or(self, |diagnosis| diagnosis.failure)
    }

    /// With any warning that the record may have a rule which was not applied.
    #[must_use]
    pub fn about(mut self, record: &Record) -> Self {
        self.message.extend(record.caveat().into_iter().flat_map(|caveat| ["; ", caveat]));
        self
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Invalid { message, .. } => Self::invalid(message),
            other => Self::invalid(other),
        }
    }
}

impl From<LogicError> for Failure {
    fn from(error: LogicError) -> Self {
        let kind = match error {
            LogicError::Unsolvable => FailureKind::Unsolvable,
            LogicError::Multiple => FailureKind::Multiple,
            LogicError::Mistake(_) => FailureKind::Mistake,
            LogicError::Stopped(_) | LogicError::Unproven(_) => FailureKind::GaveUp,
        };
        Self { error: kind, message: error.to_string() }
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        if let GenerateError::Stopped(stopped) = error {
            stopped.into()
        } else {
            Self::invalid(error)
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        LogicError::from(error).into()
    }
}

impl From<Stopped> for Failure {
    fn from(error: Stopped) -> Self {
        LogicError::from(error).into()
    }
}
