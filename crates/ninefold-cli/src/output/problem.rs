use ninefold::{LogicError, ReadError, SolveError, Stopped};

/// Why a puzzle could not be handled: the word that scripts see, and the cause.
#[derive(Clone, Debug)]
pub struct Problem {
    pub word: &'static str,
    pub message: String,
}

impl Problem {
    pub fn invalid(message: impl ToString) -> Self {
        Self { word: "invalid", message: message.to_string() }
    }

    /// The message, after the place of the record that it is about.
    pub fn at(&self, source: &str, line: usize) -> String {
        let names_a_row = self.message.starts_with("line ") || self.message.starts_with("on line ");
        format!(
            "{source}: {}line {line}: {}",
            if names_a_row { "grid from " } else { "" },
            self.message
        )
    }

    pub fn to_json(&self, line: usize) -> serde_json::Value {
        serde_json::json!({ "error": self.word, "message": self.message, "line": line })
    }
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Invalid { message, .. } => Self::invalid(message),
            other => Self::invalid(other),
        }
    }
}

impl From<LogicError> for Problem {
    fn from(error: LogicError) -> Self {
        let word = match error {
            LogicError::Unsolvable => "unsolvable",
            LogicError::Multiple => "multiple",
            LogicError::Mistake(_) => "mistake",
            _ => "gave-up",
        };
        Self { word, message: error.to_string() }
    }
}

impl From<SolveError> for Problem {
    fn from(error: SolveError) -> Self {
        LogicError::from(error).into()
    }
}

impl From<Stopped> for Problem {
    fn from(error: Stopped) -> Self {
        LogicError::from(error).into()
    }
}
