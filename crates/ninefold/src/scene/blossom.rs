//! The death blossom.

use super::{Scene, StepContext, cases};
use crate::proof::Graph;

pub(super) fn tell(context: StepContext<'_>, graph: &Graph, scene: &mut Scene) {
    cases::tell(context, graph, scene);
}
