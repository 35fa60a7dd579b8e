mod all_grids;
mod damaged;
mod random;
mod relabelled;

use super::{Step, Technique};
use crate::grid::Position;
use crate::scene::Lesson;

fn example(technique: Technique) -> (Position, Step) {
    let Lesson { position, step, .. } = Lesson::of(technique).unwrap();
    assert_eq!(step.check(&position), Ok(()));
    (position, step)
}
