//! The course, and the review of a game. Progress passes as its stored text, if there is any.

use ninefold::Budget;
use ninefold::internal::Failure;
use ninefold_game::{Achievement, Assignment, Chapter, Primer, Progress, Review, Stored};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::drawing::Drawing;
use crate::game::open;
use crate::{Answer, Thrown, answer, date, given};

pub fn progress(text: Option<String>) -> Result<Progress, Failure> {
    text.map_or(Ok(Progress::default()), |text| {
        Progress::from_text(&text).map_err(Failure::invalid)
    })
}

/// The course as one player sees it.
#[derive(Debug, Serialize, Tsify)]
pub struct Course {
    chapters: Vec<Chapter>,
    due: Vec<Assignment>,
    next: Option<Assignment>,
}

/// Throws why the progress cannot be read, if it cannot.
#[wasm_bindgen]
pub fn course(stored: Option<String>, today: &str) -> Answer<Course> {
    let (progress, today) = (progress(stored)?, date(today)?);
    answer(Course {
        chapters: progress.syllabus(today),
        due: progress.due(today),
        next: progress.next(today),
    })
}

/// The progress to store after an achievement.
#[wasm_bindgen]
pub fn achieve(
    stored: Option<String>,
    achievement: Ts<Achievement>,
    today: &str,
) -> Result<String, Thrown> {
    let mut progress = progress(stored)?;
    progress.record(&given(achievement)?, date(today)?);
    Ok(progress.to_text())
}

/// A page that defines terms.
#[derive(Debug, Serialize, Tsify)]
pub struct PrimerPage {
    title: &'static str,
    paragraphs: Vec<&'static str>,
    drawing: Drawing,
    caption: String,
}

#[wasm_bindgen]
pub fn primer(id: &str) -> Answer<PrimerPage> {
    let Primer { title, paragraphs, position, picture, caption } =
        Primer::of(id).ok_or_else(|| Failure::invalid("the course has no such page"))?;
    answer(PrimerPage {
        title,
        paragraphs,
        drawing: Drawing::of(&picture, position.layout()),
        caption,
    })
}

/// Goes over the game of a save.
#[wasm_bindgen]
pub fn review(save: &str) -> Answer<Review> {
    answer(Review::of(&open(save)?.game, Budget::default())?)
}
