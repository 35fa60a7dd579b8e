mod examples;
mod faults;
mod playing;
pub mod random;

use super::Constraint;
use crate::grid::{Layout, LayoutError, Rules};

/// A grid with the constraints that `text` lists, between spaces.
fn layout(size: usize, text: &str) -> Result<Layout, LayoutError> {
    let constraints = text.split(' ').map(|item| item.parse::<Constraint>().unwrap());
    Layout::new(size, Rules::CLASSIC)?.with(constraints)
}
