//! Most puzzles' givens look the same upside down. Where that holds, a cell follows its opposite.

use super::network::{log_odds, probability};
use super::sight::Sight;
use crate::geometry::mean;

/// The log odds that a cell adds to those of its opposite, at most.
const PULL: f32 = 4.0;
/// A cell across from a given is at least this likely to have a digit, which makes it doubtful.
const LEAST_EXPECTED: f32 = 0.2;

/// What each cell's opposite adds, given the log odds that each has no given.
fn pulls(no_given: &[f32]) -> impl Iterator<Item = f32> {
    let pairs = no_given.iter().zip(no_given.iter().rev());
    let with_given = pairs.filter(|(a, b)| a.abs().min(b.abs()) > PULL / 2.0 && a.min(**b) < 0.0);
    let is_symmetric = mean(with_given.map(|(a, b)| f32::from(a.max(*b) < 0.0))) > 0.8;
    let pull = if is_symmetric && no_given.len() > 36 { PULL } else { 0.0 };
    no_given.iter().rev().map(move |odds| odds.clamp(-pull, pull))
}

/// Makes a faint digit likelier across from a printed one, and less likely across from none.
pub fn expect_digits(sights: &mut [Sight]) {
    let printed = |sight: &Sight| (1.0 - sight.chances[0]) * (1.0 - sight.handwritten);
    let no_given = Vec::from_iter(sights.iter().map(|sight| -log_odds(printed(sight))));
    for (sight, pull) in sights.iter_mut().zip(pulls(&no_given)) {
        let digit = probability(-log_odds(sight.chances[0]) - pull * (1.0 - sight.handwritten));
        sight.set_digit_chance(if pull == -PULL { digit.max(LEAST_EXPECTED) } else { digit });
    }
}

/// Adds to each cell's log odds that a digit there is the player's.
pub fn expect_authors(sights: &[Sight], entered: &mut [f32]) {
    let no_given = |(sight, &odds): (&Sight, &f32)| sight.likeliest().map_or(PULL, |_| odds);
    let no_given = Vec::from_iter(sights.iter().zip(&*entered).map(no_given));
    entered.iter_mut().zip(pulls(&no_given)).for_each(|(odds, pull)| *odds += pull);
}
