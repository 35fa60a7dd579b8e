//! Tells the player's digits from the givens, by how they look. Each cue gives the log odds that a
//! digit is the player's, and speaks only where the digits fall into two clear groups.

use super::glyph::Glyph;
use super::ink::Ink;
use super::network::{log_odds, probability};
use super::sight::Sight;
use crate::geometry::{best_by, mean, median, quantile};
use crate::image::{brightness, distance};

/// The log odds of a cue that is plain to see, and of one that only leans.
const SURE: f32 = 6.0;
const LEANING: f32 = 1.0;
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
    if digits.printed.len() < digits.fewest_givens() / 2 && !is_screen {
        // The puzzle was copied by hand.
        return vec![vec![probability(-SUREST); sights.len()]];
    }
    // In a photo, light and wear change the tiles, the strokes, and the ink of a digit or two.
    let by_ink = digits.by_ink().filter(|cue| is_screen || entered(cue) > 3);
    let by_look = [digits.by_tile().filter(|_| is_screen), by_ink].into_iter().flatten();
    let mut by_look = Vec::from_iter(by_look.map(|cue| digits.with_lettering(cue)));
    if by_look.is_empty() && is_screen {
        by_look.extend(digits.by_weight());
    }
    let whole = by_look.into_iter().map(|cue| {
        let mut all = by_hand.clone();
        digits.printed.iter().zip(cue).for_each(|(digit, odds)| all[digit.cell] = odds);
        all
    });
    let all = Vec::from_iter(whole).into_iter().chain([by_hand]);
    let sure = |odds: f32| probability(odds.clamp(-SUREST, SUREST));
    all.map(|cue| with_symmetry(sights, &cue).into_iter().map(sure).collect()).collect()
}

/// Most puzzles' givens look the same upside down. Where that holds, a cell follows its opposite.
fn with_symmetry(sights: &[Sight], cue: &[f32]) -> Vec<f32> {
    let open =
        |(sight, &odds): (&Sight, &f32)| if sight.likeliest().is_some() { odds } else { SURE };
    let no_given = Vec::from_iter(sights.iter().zip(cue).map(open));
    let pairs = no_given.iter().zip(no_given.iter().rev());
    let with_given =
        pairs.filter(|(a, b)| a.abs().min(b.abs()) > 2.0 * LEANING && a.min(**b) < 0.0);
    let is_symmetric = mean(with_given.map(|(a, b)| f32::from(a.max(*b) < 0.0))) > 0.8;
    let pull = if is_symmetric { 4.0 } else { 0.0 };
    let opposite = no_given.iter().rev().map(|odds| odds.clamp(-pull, pull));
    cue.iter().zip(opposite).map(|(own, opposite)| own + opposite).collect()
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

fn entered(cue: &Cue) -> usize {
    cue.iter().filter(|&&odds| odds > 0.0).count()
}

impl Digits<'_> {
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
            givens >= self.fewest_givens() && entered > 2 * (differences.len() - givens - entered);
        let odds = |difference: &f32| {
            ((2.0 * difference - alike - apart) / (apart - alike) * 2.0).clamp(-SURE, SURE)
        };
        is_clear.then(|| differences.iter().map(odds).collect())
    }

    /// The givens have the deepest ink of any large group.
    fn by_ink(&self) -> Option<Cue> {
        let inks = Vec::from_iter(self.printed.iter().map(|digit| Ink::of(digit.glyph)));
        let like =
            |ink: &Ink| Vec::from_iter(inks.iter().copied().filter(|it| ink.difference(it) < 0.1));
        let common = inks.iter().filter(|ink| like(ink).len() >= self.fewest_givens() * 2 / 3);
        let givens = like(best_by(common, |ink| ink.depth())?);
        let given = Ink::usual(&givens);
        let differences = Vec::from_iter(inks.iter().map(|ink| given.difference(ink)));
        // Inks vary in a photo.
        let alike = 0.08 + 3.0 * median(givens.iter().map(|ink| given.difference(ink)));
        let mut cue = self.parted(&differences, alike, 1.6 * alike)?;

        // Apps also recolour a digit that is selected or repeated, whoever wrote it.
        let paper = median(self.printed.iter().map(|digit| brightness(digit.glyph.paper)));
        let paper = best_by(&self.printed, |digit| -(brightness(digit.glyph.paper) - paper).abs())?
            .glyph
            .paper;
        let is_stressed = |digit: &Printed<'_>| distance(digit.glyph.paper, paper) > 45.0;
        for (digit, ink, odds) in
            self.printed.iter().zip(&inks).zip(&mut cue).map(|((a, b), c)| (a, b, c))
        {
            let mut same_ink =
                self.printed.iter().zip(&inks).filter(|(_, other)| ink.difference(other) < alike);
            let is_one_value =
                same_ink.all(|(other, _)| other.sight.likeliest() == digit.sight.likeliest());
            let has_twin = inks.iter().filter(|other| ink.difference(other) < alike).count() > 1;
            if is_stressed(digit) || is_one_value && has_twin {
                *odds = odds.clamp(-LEANING, 0.0);
            }
        }
        Some(cue)
    }

    /// The player's digits stand on the same tiles as empty cells, and the givens on others.
    fn by_tile(&self) -> Option<Cue> {
        let open = Vec::from_iter(self.sights.iter().filter(|sight| sight.likeliest().is_none()));
        let from_open = |digit: &Printed<'_>| {
            quantile(open.iter().map(|open| distance(open.paper, digit.sight.paper)), 0.0)
        };
        let unlike = Vec::from_iter(self.printed.iter().map(from_open));
        let usual = self.high(&unlike);
        if std::env::var("SCAN_DEBUG").is_ok_and(|it| it == "2") {
            for (d, u) in self.printed.iter().zip(&unlike) {
                eprintln!(
                    "r{}c{} {:?} tile {u:.0} {:.0?} ink {:.0?} {:.2?} w {:.3} h {:.2} it {:.2}",
                    d.cell / self.sights.len().isqrt() + 1,
                    d.cell % self.sights.len().isqrt() + 1,
                    d.sight.likeliest(),
                    d.sight.paper,
                    d.glyph.ink,
                    Ink::of(d.glyph),
                    d.glyph.weight,
                    d.glyph.height,
                    d.sight.italic
                );
            }
        }
        let differences = Vec::from_iter(unlike.iter().map(|unlike| 1.0 - unlike / usual));
        let cue = self.parted(&differences, 0.6, 0.75).filter(|_| usual > 15.0)?;
        // A tile of a colour all its own is selected, or marked as wrong.
        let weighed = |(digit, odds): (&Printed<'_>, f32)| {
            let mut others = self.sights.iter().enumerate().filter(|&(cell, _)| cell != digit.cell);
            let has_like =
                others.any(|(_, other)| distance(other.paper, digit.sight.paper) < 0.5 * usual);
            if has_like { odds } else { 0.0 }
        };
        Some(self.printed.iter().zip(cue).map(weighed).collect())
    }

    /// The givens are bolder.
    fn by_weight(&self) -> Option<Cue> {
        let weights = Vec::from_iter(self.printed.iter().map(|digit| digit.glyph.weight));
        let bold = self.high(&weights);
        let cue =
            self.parted(&Vec::from_iter(weights.iter().map(|it| 1.0 - it / bold)), 0.14, 0.26)?;
        // One or two thin digits are more likely worn.
        (entered(&cue) > 2).then_some(cue)
    }

    /// Adds what weight and slant say, as learned from the digits that a cue is sure of.
    fn with_lettering(&self, cue: Cue) -> Cue {
        let mut all = cue.clone();
        let measures: [(fn(&Printed<'_>) -> f32, f32); 2] =
            [(|digit| digit.glyph.weight.ln(), 0.06), (|digit| digit.sight.italic, 0.25)];
        for (measure, noise) in measures {
            let usual = |sign: f32| {
                let sure =
                    self.printed.iter().zip(&cue).filter(|(_, odds)| sign * **odds > 2.0 * LEANING);
                let values = Vec::from_iter(sure.map(|(digit, _)| measure(digit)));
                (!values.is_empty()).then(|| median(values))
            };
            let Some(given) = usual(-1.0) else { continue };
            for (digit, odds) in self.printed.iter().zip(&mut all) {
                let misfit = |usual: f32| ((measure(digit) - usual) / noise).powi(2) / 2.0;
                *odds += (misfit(given) - usual(1.0).map_or(1.5, misfit)).clamp(-3.0, 3.0);
            }
        }
        all
    }
}
