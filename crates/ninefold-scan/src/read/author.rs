//! Tells the player's digits from the givens, by how they look.

use super::glyph::Glyph;
use super::sight::Sight;
use crate::geometry::{best_by, median, quantile};
use crate::image::{Colour, brightness, distance};

const SURE: f32 = 0.999;

/// Ways to part the digits, the likeliest first. Each has, for every cell, the probability that a
/// digit there is the player's. The last goes by handwriting alone.
pub fn partings(sights: &[Sight]) -> Vec<Vec<f32>> {
    let by_hand = by_hand(sights);
    let printed = Vec::from_iter(sights.iter().zip(&by_hand).enumerate().filter_map(
        |(cell, (sight, &by_hand))| {
            sight.likeliest().filter(|_| by_hand < 0.5).and(Some((cell, sight.glyph.as_ref()?)))
        },
    ));
    let digits = Digits { sights, printed };
    let by_look = [digits.by_ink(), digits.by_tile(), digits.by_weight()];
    let mut partings = Vec::from_iter(by_look.into_iter().flatten().map(|entered| {
        let mut parting = by_hand.clone();
        digits
            .printed
            .iter()
            .zip(entered)
            .for_each(|(&(cell, _), entered)| parting[cell] = entered);
        parting
    }));
    partings.push(by_hand);
    partings
}

/// One blurred digit may pass for handwriting, so each counts for less where few others do.
fn by_hand(sights: &[Sight]) -> Vec<f32> {
    let digits = Vec::from_iter(sights.iter().filter(|sight| sight.likeliest().is_some()));
    let written = digits.iter().filter(|sight| sight.handwritten > 0.9).count();
    let prior = [0.02, 0.05, 0.2].get(written).unwrap_or(&1.0);
    let weighed = |odds: f32| odds * prior / (odds * prior + 1.0 - odds);
    sights.iter().map(|sight| weighed(sight.handwritten).clamp(1.0 - SURE, SURE)).collect()
}

struct Digits<'a> {
    sights: &'a [Sight],
    /// The cell and glyph of each digit that is not handwritten.
    printed: Vec<(usize, &'a Glyph)>,
}

impl Digits<'_> {
    /// A little under the fewest givens that a puzzle of this size can have.
    fn fewest_givens(&self) -> usize {
        self.sights.len() / 5 - 1
    }

    /// Each digit's probability, given how far it is from looking like a given. None unless there is
    /// a clear gap, with those on its near side under `alike` and those beyond it over `apart`.
    fn parted(&self, distances: &[f32], alike: f32, apart: f32) -> Option<Vec<f32>> {
        let count =
            |is_counted: &dyn Fn(f32) -> bool| distances.iter().filter(|&&d| is_counted(d)).count();
        let (givens, entered) = (count(&|d| d < alike), count(&|d| d > apart));
        let between = distances.len() - givens - entered;
        let is_clear = givens >= self.fewest_givens() && entered > 2 * between;
        let odds = |d: &f32| ((d - alike) / (apart - alike)).clamp(1.0 - SURE, SURE);
        is_clear.then(|| distances.iter().map(odds).collect())
    }

    /// The givens have the strongest ink of any large group.
    fn by_ink(&self) -> Option<Vec<f32>> {
        let inks = Vec::from_iter(self.printed.iter().map(|(_, glyph)| Ink::of(glyph)));
        let near = |ink: &Ink| inks.iter().filter(|other| ink.difference(other) < 0.1).count();
        let common = inks.iter().filter(|ink| near(ink) >= self.fewest_givens() * 2 / 3);
        let strongest = best_by(common, |ink| ink.0.into_iter().fold(1.0, f32::min))?;
        let group = || inks.iter().filter(|ink| strongest.difference(ink) < 0.12);
        let given = Ink([0, 1, 2].map(|channel| median(group().map(|ink| ink.0[channel]))));
        let distances = Vec::from_iter(inks.iter().map(|ink| given.difference(ink)));
        let mut entered = self.parted(&distances, 0.12, 0.18)?;

        // Apps also colour a digit that is selected or repeated, given or not.
        let mut odd = self.printed.iter().zip(&entered).filter(|&(_, &entered)| entered > 0.5);
        let mut values =
            Vec::from_iter(odd.by_ref().map(|(&(cell, _), _)| self.sights[cell].likeliest()));
        values.dedup();
        if values.len() == 1 && self.by_tile().is_some() {
            return None;
        }
        entered.shrink_to_fit();
        Some(entered)
    }

    /// The player's digits stand on the same tiles as empty cells, and the givens on others.
    fn by_tile(&self) -> Option<Vec<f32>> {
        let open = self.sights.iter().filter(|sight| sight.likeliest().is_none());
        let open = Vec::from_iter(open.map(|sight| sight.paper));
        let from_open =
            |paper: Colour| quantile(open.iter().map(|&open| distance(open, paper)), 0.0);
        let unlike = Vec::from_iter(
            self.printed.iter().map(|&(cell, _)| from_open(self.sights[cell].paper)),
        );
        let usual = quantile(
            unlike.iter().copied(),
            1.0 - self.fewest_givens() as f32 / 2.0 / unlike.len() as f32,
        );
        let distances = Vec::from_iter(unlike.iter().map(|unlike| 1.0 - unlike / usual));
        self.parted(&distances, 0.55, 0.7).filter(|_| usual > 15.0)
    }

    /// The givens are bolder.
    fn by_weight(&self) -> Option<Vec<f32>> {
        let weights = || self.printed.iter().map(|(_, glyph)| glyph.weight);
        let bold = quantile(
            weights(),
            1.0 - self.fewest_givens() as f32 / 2.0 / self.printed.len() as f32,
        );
        self.parted(&Vec::from_iter(weights().map(|weight| 1.0 - weight / bold)), 0.16, 0.26)
    }
}

/// How much of its paper's red, green and blue a glyph takes away, or on a dark ground adds.
/// Shadows and tints change that little.
struct Ink(Colour);

impl Ink {
    fn of(Glyph { ink, paper, .. }: &Glyph) -> Self {
        let limit = if brightness(*ink) < brightness(*paper) { 0.0 } else { 255.0 };
        Self([0, 1, 2].map(|channel| {
            1.0 - ((ink[channel] - limit).abs() + 20.0) / ((paper[channel] - limit).abs() + 20.0)
        }))
    }

    /// Blur and thin strokes weaken an ink, so its hue counts for more than its strength.
    fn difference(&self, other: &Self) -> f32 {
        let strength = |ink: &Self| ink.0.into_iter().fold(0.05, f32::max);
        let hue = |ink: &Self| ink.0.map(|channel| channel / strength(ink));
        distance(hue(self), hue(other)).hypot(0.4 * (strength(self) / strength(other)).ln())
    }
}
