//! XY-, XYZ- and WXYZ-wings.

use super::Scene;
use super::cover::Cover;
use super::words::{and, or, seeing};
use crate::grid::Cell;

/// `pivot` is the first of the cells.
pub(super) fn tell(cover: &Cover<'_>, pivot: Cell, scene: &mut Scene) {
    let (cells, digit, removed) = (cover.bases.cells, cover.fins.digits(), cover.step.removed());
    let options = |cell| cover.position.candidates(cell);
    scene.look_at(cells, format_args!("{pivot} and the cells near it that have few candidates"));
    scene.text = if let Some([a, b]) = (cells - pivot).pair() {
        let (itself, seen) = match options(pivot).intersects(digit) {
            true => (format!(". Otherwise it is {digit} itself"), "all three"),
            false => (String::new(), "both pincers"),
        };
        format!(
            "The pivot {pivot} is {}, and sees two pincers: {a}, which is {}, and {b}, which is {}. \
            If the pivot is {}, {a} is {digit}; if it is {}, {b} is {digit}{itself}. {}",
            or(options(pivot)),
            or(options(a)),
            or(options(b)),
            options(a) - digit,
            options(b) - digit,
            seeing(&removed, seen)
        )
    } else {
        let others = cover.covers.digits;
        format!(
            "The four cells {} can hold only the four digits {}. Each of {} can fill just one of \
            them, since its places there see each other. That leaves a cell for {digit}: {}. {}",
            and(cells),
            and(others | digit),
            and(others),
            or(cover.fins.cells()),
            seeing(&removed, if cover.fins.len() == 2 { "both" } else { "them all" })
        )
    };
}
