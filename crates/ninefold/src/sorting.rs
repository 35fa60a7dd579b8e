//! Stable sorts that compile to little. Each use of a standard sort takes some 5 KB, which every
//! visitor of the site downloads.

use std::cmp::Ordering;

/// Sorting for slices.
pub trait Sort<T> {
    /// As `sort_by_key`, in quadratic time.
    fn sort_short_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    /// As `sort_by_cached_key`.
    fn sort_long_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn sort_short_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        for next in 1..self.len() {
            let moving = key(&self[next]);
            let place = self[..next].partition_point(|sorted| key(sorted) <= moving);
            (place..next).rev().for_each(|at| self.swap(at, at + 1));
        }
    }

    fn sort_long_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            sort_places(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
        }
    }
}

/// Not generic, so all lists share its one standard sort.
fn sort_places(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for start in 0..count {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sort;

    #[test]
    fn both_agree_with_the_standard_stable_sort() {
        for count in 0..60 {
            let items: Vec<_> = (0..count).map(|at| ((at * at * 7 + count) % 11, at)).collect();
            let (mut expected, mut short, mut long) = (items.clone(), items.clone(), items);
            expected.sort_by_key(|item| item.0);
            short.sort_short_by_key(|item| item.0);
            long.sort_long_by_key(|item| item.0);
            assert_eq!((&short, &long), (&expected, &expected));
        }
    }
}
