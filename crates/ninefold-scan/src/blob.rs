//! Connected areas of pixels.

use std::ops::Range;

/// Pixels side by side in a row.
#[derive(Clone, Debug)]
pub struct Run {
    pub y: usize,
    pub xs: Range<usize>,
}

/// Pixels that are joined by their sides.
#[derive(Clone, Debug)]
pub struct Blob {
    /// In reading order.
    pub runs: Vec<Run>,
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

impl Blob {
    pub fn of(runs: impl IntoIterator<Item = Run>) -> Option<Self> {
        let runs = Vec::from_iter(runs);
        let left = runs.iter().map(|run| run.xs.start).min()?;
        let right = runs.iter().map(|run| run.xs.end).max()?;
        Some(Self { xs: left..right, ys: runs.first()?.y..runs.last()?.y + 1, runs })
    }

    /// Its part in a rectangle.
    pub fn within(&self, xs: Range<usize>, ys: Range<usize>) -> Option<Self> {
        let clip =
            |run: &Run| Run { y: run.y, xs: run.xs.start.max(xs.start)..run.xs.end.min(xs.end) };
        Self::of(self.runs.iter().map(clip).filter(|run| ys.contains(&run.y) && !run.xs.is_empty()))
    }

    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize)> {
        self.runs.iter().flat_map(|run| run.xs.clone().map(|x| (x, run.y)))
    }

    pub fn area(&self) -> usize {
        self.runs.iter().map(|run| run.xs.len()).sum()
    }

    /// Each row from its first pixel to its last, gaps and all.
    pub fn rows(&self) -> impl Iterator<Item = Run> {
        let rows = self.runs.chunk_by(|first, second| first.y == second.y);
        rows.map(|row| Run { y: row[0].y, xs: row[0].xs.start..row[row.len() - 1].xs.end })
    }
}

/// The blobs of set pixels that are at least `least_height` high, given a mask row by row.
pub fn blobs(mask: &[bool], width: usize, least_height: usize) -> Vec<Blob> {
    let (mut runs, mut parents) = (Vec::<Run>::new(), Vec::new());
    let mut above = 0..0;
    for (y, row) in mask.chunks_exact(width).enumerate() {
        let (first, mut x) = (runs.len(), 0);
        for same in row.chunk_by(|a, b| a == b) {
            let xs = x..x + same.len();
            x = xs.end;
            if !same[0] {
                continue;
            }
            while !above.is_empty() && runs[above.start].xs.end <= xs.start {
                above.start += 1;
            }
            parents.push(runs.len());
            for touching in above.clone().take_while(|&run| runs[run].xs.start < xs.end) {
                let (a, b) = (root(&mut parents, touching), root(&mut parents, runs.len()));
                parents[a.max(b)] = a.min(b);
            }
            runs.push(Run { y, xs });
        }
        above = first..runs.len();
    }
    let mut members = vec![Vec::new(); runs.len()];
    for (index, run) in runs.into_iter().enumerate() {
        members[root(&mut parents, index)].push(run);
    }
    members.into_iter().filter_map(Blob::of).filter(|blob| blob.ys.len() >= least_height).collect()
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}
