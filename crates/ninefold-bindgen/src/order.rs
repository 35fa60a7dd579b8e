//! An order of functions that compresses well. gzip looks back only 32 KB, so a function should
//! follow those that share the most code with it.

use std::collections::{HashMap, VecDeque};

/// The length of the runs of bytes by which functions are compared.
const RUN: usize = 6;
/// A run that more functions have is at hand anywhere.
const COMMON: usize = 60;
/// How many bytes of the latest functions the next is compared with.
const WINDOW: usize = 30_000;
/// Added to each function's length, so that the shortest are not always the most alike.
const DAMPING: usize = 200;

/// Each next function is the one with the greatest share of its runs in the window.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            holders.extend((holders.last() != Some(&function)).then_some(function));
        }
    }
    let holders =
        Vec::from_iter(holders.into_values().filter(|it| (2..COMMON).contains(&it.len())));
    let mut runs = vec![Vec::new(); bodies.len()];
    for (run, functions) in holders.iter().enumerate() {
        functions.iter().for_each(|&function| runs[function].push(run));
    }

    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    let (mut window, mut length) = (VecDeque::new(), 0);
    // For each run, its holders in the window; for each function, its runs that have any.
    let (mut in_window, mut shared) = (vec![0; holders.len()], vec![0; bodies.len()]);
    while let Some(place) = (0..left.len())
        .max_by_key(|&at| (shared[left[at]] << 16) / (bodies[left[at]].len() + DAMPING))
    {
        let next = left.swap_remove(place);
        order.push(next);
        window.push_back(next);
        length += bodies[next].len();
        for &run in &runs[next] {
            in_window[run] += 1;
            if in_window[run] == 1 {
                holders[run].iter().for_each(|&function| shared[function] += 1);
            }
        }
        while length > WINDOW.max(bodies[next].len())
            && let Some(oldest) = window.pop_front()
        {
            length -= bodies[oldest].len();
            for &run in &runs[oldest] {
                in_window[run] -= 1;
                if in_window[run] == 0 {
                    holders[run].iter().for_each(|&function| shared[function] -= 1);
                }
            }
        }
    }
    order
}
