mod examples;
mod faults;
mod kinds;
mod playing;
pub mod random;

use super::kind::Example;
use super::{Constraint, ConstraintKind};
use crate::grid::{Layout, LayoutError, Rules};

fn examples() -> impl Iterator<Item = (ConstraintKind, Example)> {
    ConstraintKind::ALL.iter().flat_map(|&kind| kind.0.examples.iter().map(move |&it| (kind, it)))
}

/// A grid with the constraints that `text` lists, between spaces.
pub fn layout(size: usize, text: &str) -> Result<Layout, LayoutError> {
    let constraints = text.split(' ').map(|item| item.parse::<Constraint>().unwrap());
    Layout::new(size, Rules::CLASSIC)?.with(constraints)
}
