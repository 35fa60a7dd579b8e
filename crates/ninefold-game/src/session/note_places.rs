//! Where notes stand in a cell when they do not keep to fixed places.

use ninefold::internal::Point;

/// So many places across the middle of a cell.
fn spread(count: usize, pitch: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| 0.5 + (index as f32 - (count - 1) as f32 / 2.0) * pitch)
}

/// Each place with its size of type. Up to four notes stand in one line, and more in two.
pub fn centre_places(count: usize) -> Vec<(Point, f32)> {
    let line =
        |count, pitch, down, size| spread(count, pitch).map(move |across| ((across, down), size));
    match count {
        ..=4 => line(count, 0.2, 0.5, 0.32).collect(),
        _ => line(count.div_ceil(2), 0.17, 0.39, 0.26)
            .chain(line(count / 2, 0.17, 0.62, 0.26))
            .collect(),
    }
}

/// How many notes stand side by side on a grid above 9×9, where each may have two figures.
pub const LARGE_LINE: usize = 4;

/// The places of centre and corner notes there: up to two lines of each.
pub fn large_places(centres: usize, corners: usize) -> [Vec<(Point, f32)>; 2] {
    let line = |count, pitch, down| spread(count, pitch).map(move |at| ((at, down), 0.235));
    let middle = |count, down| line(count, 0.222, down);
    let centres = match centres {
        ..=LARGE_LINE => middle(centres, 0.5).collect(),
        _ => middle(centres.div_ceil(2), 0.39).chain(middle(centres / 2, 0.61)).collect(),
    };
    // From one corner to the other, and a lone note in the first.
    let edge = |count: usize, down| {
        let places = count.max(2);
        line(places, 0.666 / (places - 1) as f32, down).take(count)
    };
    let top = corners.div_ceil(2).max(corners.min(2));
    [centres, edge(top, 0.167).chain(edge(corners - top, 0.833)).collect()]
}

/// The corners are used first, then the middles of the edges. They come in reading order.
pub fn corner_places(count: usize) -> impl Iterator<Item = (Point, f32)> {
    // Each place, after the number of notes that brings it into use.
    let top =
        [(1, 0.16), (7, 0.33), (5, 0.5), (8, 0.67), (2, 0.84)].map(|(from, x)| (from, (x, 0.18)));
    let bottom = [(3, 0.16), (9, 0.33), (6, 0.5), (4, 0.84)].map(|(from, x)| (from, (x, 0.83)));
    top.into_iter().chain(bottom).filter(move |(from, _)| *from <= count).map(|(_, at)| (at, 0.29))
}
