//! Tells the player's digits from the givens, by how they look. Each cue gives the log odds that a
//! digit is the player's, and speaks only where the digits fall into two clear groups.

use super::glyph::Glyph;
use super::ink::Ink;
use super::network::{log_odds, probability};
use super::sight::Sight;
use super::symmetry::expect_authors;
use crate::geometry::{best_by, median, quantile};
use crate::image::{distance, usual_colour};

/// The log odds of a cue that is plain to see, and of one that only leans.
const SURE: f32 = 6.0;
const LEANING: f32 = 1.0;
/// In a photo, fewer digits than this may look different by chance.
const FEW: usize = 4;
/// Inks that differ by less are one.
const SAME_INK: f32 = 0.1;
/// A digit on paper this far from the usual colour is highlighted.
const STRESSED: f32 = 45.0;
/// Cues that agree make no digit surer than this.
const SUREST: f32 = 7.0;

/// Ways to part the digits, the likeliest first. Each has, for every cell, the probability that a
/// digit there is the player's. The last goes by handwriting alone.
pub fn partings(sights: &[Sight], is_screen: bool) -> Vec<Vec<f32>> {
    let by_hand = Vec::from_iter(sights.iter().map(|sight| log_odds(sight.handwritten)));
    let printed = sights.iter().enumerate().filter_map(|(cell, sight)| {
        sight.likeliest().filter(|_| sight.handwritten < 0.5)?;
        Some(Printed { cell, sight, glyph: sight.glyph.as_ref()? })
    });
    let digits = Digits { sights, printed: printed.collect() };
    let whole = digits.cues(is_screen).into_iter().map(|cue| {
        let mut all = by_hand.clone();
        let mut cue = digits.with_lettering(cue);
        if !is_screen && entered(&cue) < FEW {
            // A stain or a fringe of colour may do as much, so these stay in doubt.
            cue.iter_mut().for_each(|odds| *odds = odds.min(LEANING));
        }
        digits.printed.iter().zip(cue).for_each(|(digit, odds)| all[digit.cell] = odds);
        all
    });
    let all = Vec::from_iter(whole).into_iter().chain([by_hand]);
    let sure = |odds: f32| probability(odds.clamp(-SUREST, SUREST));
    let parting = |mut cue: Vec<f32>| {
        expect_authors(sights, &mut cue);
        cue.into_iter().map(sure).collect()
    };
    all.map(parting).collect()
}

struct Printed<'a> {
    cell: usize,
    sight: &'a Sight,
    glyph: &'a Glyph,
}

struct Digits<'a> {
    sights: &'a [Sight],
    printed: Vec<Printed<'a>>,
}

/// For each printed digit.
type Cue = Vec<f32>;
type Measure = fn(&Printed<'_>) -> f32;

/// Whether there are several, and all the same digit, as when an app highlights one.
fn are_one_value<'a>(digits: impl Iterator<Item = &'a Printed<'a>>) -> bool {
    let values = Vec::from_iter(digits.map(|digit| digit.sight.likeliest()));
    values.len() > 1 && values.iter().all(|value| *value == values[0])
}

fn entered(cue: &[f32]) -> usize {
    cue.iter().filter(|&&odds| odds > 0.0).count()
}

impl Digits<'_> {
    /// Those that find digits of the player's, the most telling first.
    fn cues(&self, is_screen: bool) -> Vec<Cue> {
        let finding = |cue: Option<Cue>, least: usize| cue.filter(|cue| entered(cue) >= least);
        if !is_screen {
            // Light and wear change the tiles, the strokes and how deep a few inks are, but no hue.
            let by_hue = || finding(self.by_ink(|a, b| 0.7 * a.hue_difference(b)), 1);
            return Vec::from_iter(finding(self.by_ink(Ink::difference), FEW).or_else(by_hue));
        }
        let (by_tile, by_ink) =
            (self.by_tile(), self.by_ink(Ink::difference).map(|cue| self.unless_recoloured(cue)));
        let mut cues = Vec::from_iter(
            [&by_tile, &by_ink].map(|cue| finding(cue.clone(), 1)).into_iter().flatten(),
        );
        if cues.is_empty() {
            let by_lettering = finding(self.by_slant(), 2).or(finding(self.by_weight(), 3));
            // One that finds none still tells which digits are unclear.
            cues.extend(by_lettering.or(by_tile).or(by_ink));
        }
        cues
    }

    /// A little under the fewest givens that a puzzle of this size can have.
    fn fewest_givens(&self) -> usize {
        self.sights.len() / 5 - 1
    }

    /// The value that about half of the givens exceed, if they have the highest.
    fn high(&self, values: &[f32]) -> f32 {
        let share = self.fewest_givens() as f32 / 2.0 / values.len() as f32;
        quantile(values.iter().copied(), 1.0 - share)
    }

    /// Given how unlike a given each digit is. Those under `alike` are givens and those over `apart`
    /// the player's, and few may lie between.
    fn parted(&self, differences: &[f32], alike: f32, apart: f32) -> Option<Cue> {
        let givens = differences.iter().filter(|&&difference| difference < alike).count();
        let entered = differences.iter().filter(|&&difference| difference > apart).count();
        let is_clear =
            givens >= self.fewest_givens() && entered >= 2 * (differences.len() - givens - entered);
        let odds = |difference: &f32| {
            ((2.0 * difference - alike - apart) / (apart - alike) * 2.0).clamp(-SURE, SURE)
        };
        is_clear.then(|| differences.iter().map(odds).collect())
    }

    /// The givens have the deepest ink of any large group.
    fn by_ink(&self, difference: fn(&Ink, &Ink) -> f32) -> Option<Cue> {
        let inks = Vec::from_iter(self.printed.iter().map(|digit| Ink::of(digit.glyph)));
        let like = |ink: &Ink| {
            Vec::from_iter(inks.iter().copied().filter(|it| ink.difference(it) < SAME_INK))
        };
        let common = inks.iter().filter(|ink| like(ink).len() >= self.fewest_givens() * 2 / 3);
        let givens = like(best_by(common, |ink| ink.depth())?);
        let given = Ink::usual(&givens);
        let differences = Vec::from_iter(inks.iter().map(|ink| difference(&given, ink)));
        // Inks vary in a photo.
        let alike = 0.08 + 3.0 * median(givens.iter().map(|ink| difference(&given, ink)));
        self.parted(&differences, alike, 1.6 * alike)
    }

    /// Apps also recolour a digit that is selected or repeated, whoever wrote it.
    fn unless_recoloured(&self, mut by_ink: Cue) -> Cue {
        let paper =
            usual_colour(&Vec::from_iter(self.printed.iter().map(|digit| digit.glyph.paper)));
        let odd = self.printed.iter().zip(&by_ink).filter(|(_, odds)| **odds > 0.0);
        let is_one_value_odd = are_one_value(odd.map(|(digit, _)| digit));
        let is_recoloured = |&index: &usize| {
            let glyph = self.printed[index].glyph;
            let is_same_ink =
                |other: &&Printed<'_>| Ink::of(glyph).difference(&Ink::of(other.glyph)) < SAME_INK;
            (is_one_value_odd && by_ink[index] > 0.0)
                || are_one_value(self.printed.iter().filter(is_same_ink))
                || distance(glyph.paper, paper) > STRESSED
        };
        let (recoloured, plain): (Vec<_>, Vec<_>) = (0..by_ink.len()).partition(is_recoloured);
        let is_under_way = plain.iter().any(|&index| by_ink[index] > 0.0);
        for index in recoloured {
            by_ink[index] =
                if is_under_way && by_ink[index] > 0.0 { LEANING / 4.0 } else { -LEANING };
        }
        by_ink
    }

    /// The player's digits stand on the same tiles as empty cells, and the givens on others.
    fn by_tile(&self) -> Option<Cue> {
        let open = Vec::from_iter(self.sights.iter().filter(|sight| sight.likeliest().is_none()));
        let from_open = |digit: &Printed<'_>| {
            quantile(open.iter().map(|open| open.tile.difference(&digit.sight.tile)), 0.0)
        };
        let unlike = Vec::from_iter(self.printed.iter().map(from_open));
        let usual = self.high(&unlike);
        let differences = Vec::from_iter(unlike.iter().map(|unlike| 1.0 - unlike / usual));
        let cue = self.parted(&differences, 0.48, 0.64).filter(|_| usual > 15.0)?;
        let givens = self.printed.iter().zip(&cue).filter(|(_, odds)| **odds < 0.0);
        if are_one_value(givens.map(|(digit, _)| digit)) {
            return None;
        }
        // A tile of a colour all its own is selected, or marked as wrong.
        let weighed = |(digit, odds): (&Printed<'_>, f32)| {
            let mut others = self.sights.iter().enumerate().filter(|&(cell, _)| cell != digit.cell);
            let has_like =
                others.any(|(_, other)| other.tile.difference(&digit.sight.tile) < 0.5 * usual);
            if has_like { odds } else { -LEANING }
        };
        Some(self.printed.iter().zip(cue).map(weighed).collect())
    }

    /// The givens are bolder.
    fn by_weight(&self) -> Option<Cue> {
        let weights = Vec::from_iter(self.printed.iter().map(|digit| digit.glyph.weight));
        let bold = self.high(&weights);
        self.parted(&Vec::from_iter(weights.iter().map(|it| 1.0 - it / bold)), 0.14, 0.26)
    }

    /// The givens are upright.
    fn by_slant(&self) -> Option<Cue> {
        self.parted(&Vec::from_iter(self.printed.iter().map(|digit| digit.sight.italic)), 0.3, 0.7)
    }

    /// Adds what weight and slant say, as learned from the digits that a cue is sure of.
    fn with_lettering(&self, cue: Cue) -> Cue {
        let mut all = cue.clone();
        // With how much each varies, and what to expect of the player before any such digit is seen.
        let measures: [(Measure, f32, Option<f32>); 2] = [
            (|digit| digit.glyph.weight.ln(), 0.06, None),
            (|digit| digit.sight.italic, 0.25, Some(1.0)),
        ];
        for (measure, noise, expected) in measures {
            let usual = |sign: f32| {
                let sure =
                    self.printed.iter().zip(&cue).filter(|(_, odds)| sign * **odds > 2.0 * LEANING);
                let values = Vec::from_iter(sure.map(|(digit, _)| measure(digit)));
                (!values.is_empty()).then(|| median(values))
            };
            let (Some(given), Some(entered)) = (usual(-1.0), usual(1.0).or(expected)) else {
                continue;
            };
            for (digit, odds) in self.printed.iter().zip(&mut all) {
                let misfit = |usual: f32| ((measure(digit) - usual) / noise).powi(2) / 2.0;
                *odds += (misfit(given) - misfit(entered)).clamp(-3.0, 3.0);
            }
        }
        all
    }
}
