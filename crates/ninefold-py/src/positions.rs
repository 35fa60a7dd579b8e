//! Positions, which Python holds as the JSON that `convert --to json` writes.

use ninefold::internal::{Failure, Picture, Scene, drawings, only_record, svg};
use ninefold::{Details, Digit, Format, Move, Position, ReadOptions, Reader, Step, Writer};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::{Outcome, Raised, from_json, parse};

/// How to read a text that does not say.
#[derive(Deserialize)]
pub struct Reading {
    rules: Option<String>,
    size: Option<usize>,
}

impl Reading {
    pub fn options(&self) -> Result<ReadOptions, Failure> {
        let rules = self.rules.as_deref().map(parse).transpose()?.unwrap_or_default();
        let options = ReadOptions::default().rules(rules);
        Ok(self.size.map_or(options, |size| options.size(size)))
    }
}

pub fn written(position: &Position, details: &Details) -> Result<String, Failure> {
    let json = Writer::new(Format::Json).write_with(position, details).map_err(Failure::invalid)?;
    Ok(json.trim_end().to_owned())
}

fn opened(json: &str) -> Result<(Position, Details), Failure> {
    let record = only_record(json, ReadOptions::default())?;
    Ok((record.position()?, record.details().clone()))
}

/// The outcome for each record of a file, and the warnings of rules that may not have been applied.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    reading: &str,
    bytes: &[u8],
) -> Result<(Vec<Outcome>, Vec<String>), Raised> {
    let options = from_json::<Reading>(reading)?.options()?;
    let (mut outcomes, mut caveats) = (Vec::new(), Vec::new());
    for record in Reader::with_options(bytes, options) {
        py.check_signals().map_err(Raised)?;
        let record = record?;
        let at_line = |why: String| format!("line {}: {why}", record.line());
        let position =
            record.position().map_err(|it| Failure::invalid(at_line(Failure::from(it).message)));
        outcomes.push(position.and_then(|position| written(&position, record.details())).into());
        caveats.extend(record.caveat().map(|caveat| at_line(caveat.to_owned())));
    }
    Ok((outcomes, caveats))
}

/// Each cell's digit or 0, and its candidates.
#[pyfunction]
pub fn cells(position: &str) -> Result<Vec<(usize, Vec<usize>)>, Raised> {
    let (position, _) = opened(position)?;
    let content = |cell| {
        let candidates = position.candidates(cell).iter().map(Digit::get).collect();
        (position.digit(cell).map_or(0, Digit::get), candidates)
    };
    Ok(position.layout().cells().iter().map(content).collect())
}

/// A position's rules, as `--rules` takes them.
#[pyfunction]
pub fn rules(position: &str) -> Result<String, Raised> {
    Ok(opened(position)?.0.layout().rules().to_string())
}

/// A position after some moves, right or wrong.
#[pyfunction]
pub fn after(position: &str, moves: Vec<String>) -> Result<String, Raised> {
    let (mut position, details) = opened(position)?;
    for text in &moves {
        let made: Move = parse(text)?;
        let (candidate, layout) = (made.candidate(), position.layout());
        let fits = position.empty_cells().contains(candidate.cell)
            && layout.digits().contains(candidate.digit);
        match made {
            _ if !fits => {
                return Err(Failure::invalid(format!("{made} fits no empty cell")).into());
            }
            Move::Place(_) => _ = position.place(candidate),
            _ => position.eliminate(candidate),
        }
    }
    Ok(written(&position, &details)?)
}

/// A position as SVG, with any step that is taken in it.
#[pyfunction]
pub fn draw(position: &str, step: Option<&str>) -> Result<String, Raised> {
    let (position, details) = opened(position)?;
    let mut picture = match step.map(parse::<Step>).transpose()? {
        Some(step) => Picture::of_scene(&position, &Scene::of_any(&step, &position)),
        None if position == position.puzzle().clone().into() => {
            Picture::of_puzzle(position.puzzle())
        }
        None => Picture::of_digits(&position),
    };
    drawings(&details).inspect(|drawn| picture.add_drawings(drawn));
    Ok(svg::document(&picture))
}
