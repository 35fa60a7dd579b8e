//! A sort for the many short lists. Each use of a standard sort compiles to some 5 KB, which every
//! visitor of the site downloads.

pub(crate) trait SortShort<T> {
    /// As `sort_by_key`, in quadratic time.
    fn sort_short_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> SortShort<T> for [T] {
    fn sort_short_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        for next in 1..self.len() {
            let moving = key(&self[next]);
            let place = self[..next].partition_point(|sorted| key(sorted) <= moving);
            (place..next).rev().for_each(|at| self.swap(at, at + 1));
        }
    }
}
