//! The library in the types of the browser game, whose TypeScript declarations are made from these.
//!
//! A cell is its index in reading order. A *source* is a position as text: a save, or any format
//! that the library reads. Everything that may search is a free function of sources and plain
//! values, so that it can run in a worker.

mod board;
mod catalogue;
mod game;
mod reasoning;
mod scene;
mod source;
mod statistics;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// A value for JavaScript, or the error to throw.
type Answer<T> = Result<Ts<T>, JsError>;

fn answer<T: Tsify + Serialize>(value: T) -> Answer<T> {
    Ok(value.into_ts()?)
}

fn answers<T: Tsify + Serialize>(values: impl Iterator<Item = T>) -> Result<Vec<Ts<T>>, JsError> {
    values.map(answer).collect()
}
