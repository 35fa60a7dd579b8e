//! The engine of the Python package. Requests and answers cross as JSON, so the results are the
//! very ones that the command prints. The package in `python/` is the API, and this module is not.

mod arrays;
mod asking;
mod making;
mod positions;
mod workers;

use ninefold::internal::Failure;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pyo3::create_exception!(
    ninefold._engine,
    Refusal,
    pyo3::exceptions::PyException,
    "A failure: its kind and its message."
);

/// A failure on its way to being raised.
struct Raised(PyErr);

impl<E: Into<Failure>> From<E> for Raised {
    fn from(error: E) -> Self {
        let Failure { error, message } = error.into();
        Self(Refusal::new_err((error.to_string(), message)))
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> Self {
        error
    }
}

/// What one item of a batch comes to: its text, or the kind and the message of its failure.
#[derive(IntoPyObject)]
enum Outcome {
    Text(String),
    Failure(String, String),
}

impl From<Result<String, Failure>> for Outcome {
    fn from(result: Result<String, Failure>) -> Self {
        result.map_or_else(|it| Self::Failure(it.error.to_string(), it.message), Self::Text)
    }
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json).map_err(Failure::invalid)
}

fn to_json(report: impl Serialize) -> Result<String, Failure> {
    serde_json::to_string(&report).map_err(Failure::invalid)
}

fn parse<T: std::str::FromStr<Err: ToString>>(text: &str) -> Result<T, Failure> {
    text.parse().map_err(Failure::invalid)
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::Refusal;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    use super::arrays::solve_rows;
    #[pymodule_export]
    use super::asking::{ask, verify};
    #[pymodule_export]
    use super::making::make;
    #[pymodule_export]
    use super::positions::{after, cells, draw, read, rules};
}
