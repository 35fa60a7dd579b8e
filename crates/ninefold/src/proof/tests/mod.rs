mod all_grids;
mod damaged;
mod random;
mod relabelled;

use super::{Flaw, Step, Technique, soundness};
use crate::budget::Budget;
use crate::grid::Position;
use crate::scene::Lesson;
use crate::search::Unique;

fn example(technique: Technique) -> (Position, Step) {
    let Lesson { position, step, .. } = Lesson::of(technique).unwrap();
    assert_eq!(step.check(&position), Ok(()));
    (position, step)
}

fn check_soundness(step: &Step, position: &Position, unique: Option<&Unique>) -> Result<(), Flaw> {
    let is_unique = || unique.is_some_and(|unique| unique.is_about(position.puzzle()));
    soundness::check(step, position, &is_unique, &Budget::default().meter())
}
