//! The library and the session for the browser game, with their TypeScript declarations.
//!
//! A *source* is a position as text: a save, or any format that the library reads. Everything that
//! may search is a free function of plain values, so that it can run in a worker. Whatever fails
//! throws a `Failure`.

mod analysis;
mod catalogue;
mod desk;
mod details;
mod draft;
mod drawing;
mod game;
mod givens;
mod handout;
mod keeping;
mod learning;
mod mending;
mod overlay;
mod proof;
mod reasoning;
mod source;
mod starting;
mod tools;

use jiff::civil::Date;
use ninefold::internal::{Failure, Numerals};
use ninefold_game::read_date;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The library's types that serialize by hand.
#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = "
/** Written like r4c3. */
export type Cell = string;
export type CellSet = Cell[];
export type Digit = number;
export interface Candidate { row: number; col: number; digit: Digit }
export type Numerals = 'letters' | 'numbers';
export type House = string;
export type Technique = string;
export type Level = string;
export type Difficulty = number;
export type Timestamp = string;
export type Date = string;
";

/// A failure on its way to being thrown.
#[derive(Debug)]
pub struct Thrown(Failure);

impl<E: Into<Failure>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(failure): Thrown) -> Self {
        failure.into_ts().map_or(Self::NULL, Self::from)
    }
}

type Answer<T> = Result<Ts<T>, Thrown>;

fn answer<T: Tsify + Serialize>(value: T) -> Answer<T> {
    Ok(value.into_ts().map_err(Failure::invalid)?)
}

fn given<T: Tsify<JsType: Clone> + DeserializeOwned>(value: Ts<T>) -> Result<T, Failure> {
    value.to_rust().map_err(Failure::invalid)
}

fn date(text: &str) -> Result<Date, Failure> {
    read_date(text).ok_or_else(|| Failure::invalid("a date is written like 2026-12-25"))
}

/// Seeds are text: JavaScript's numbers are too short.
fn seed(text: &str) -> Result<u64, Failure> {
    text.parse().map_err(|_| Failure::invalid("a seed is a whole number of up to 19 digits"))
}

/// Letters, unless numbers are named.
fn numerals(name: Option<&str>) -> Numerals {
    if name == Some("numbers") { Numerals::Numbers } else { Numerals::Letters }
}

fn parse<T: std::str::FromStr<Err: ToString>>(text: &str) -> Result<T, Failure> {
    text.parse().map_err(Failure::invalid)
}
