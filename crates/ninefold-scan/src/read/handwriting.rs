//! Tells handwriting from print, by the model and by how alike printed digits are.

use super::glyph::Glyph;
use super::ink::Ink;
use super::network::{log_odds, probability};
use super::sight::Sight;
use crate::geometry::{Point, median, point};

/// The log odds to add where no digit, one or two are surely handwritten: a blurred digit, or print
/// that shows through the page, may pass for one.
const SUSPICION: [f32; 3] = [-6.0, -4.0, -2.0];

/// Weighs each cell's `handwritten` against the rest of the grid.
pub fn weigh(sights: &mut [Sight]) {
    let mut digits = Vec::from_iter(sights.iter().filter(|sight| sight.likeliest().is_some()));
    digits.sort_by(|a, b| a.handwritten.total_cmp(&b.handwritten));
    let surest = digits.iter().filter_map(|sight| sight.glyph.as_ref()).take(sights.len() / 5);
    let print = Print::of(&Vec::from_iter(surest));

    // A playful typeface looks a little like handwriting in every cell.
    let playful =
        digits.get(sights.len() / 10).map_or(0.0, |sight| log_odds(sight.handwritten) + 4.0);
    if playful > 4.0 {
        // Nothing is printed, so the puzzle was copied by hand.
        return sights.iter_mut().for_each(|sight| sight.handwritten = 0.0);
    }
    let evidence = |sight: &Sight| {
        let unlike = sight.glyph.as_ref().map_or(0.0, |glyph| print.evidence(glyph));
        (log_odds(sight.handwritten) - playful.max(0.0)).clamp(-8.0, 8.0) + unlike
    };
    let is_sure = |sight: &&&Sight| {
        sight.chances[0] < 0.05 && sight.handwritten > 0.9 && evidence(sight) > 4.0
    };
    let suspicion = SUSPICION.get(digits.iter().filter(is_sure).count());
    for sight in sights {
        let Some(suspicion) = suspicion else {
            sight.handwritten = probability(evidence(sight) + 1.0);
            continue;
        };
        let is_print = sight.glyph.as_ref().is_some_and(|glyph| print.evidence(glyph) < 0.0);
        if !is_print {
            let kept = 1.0 - sight.handwritten * (1.0 - suspicion.exp());
            sight.set_digit_chance(probability(kept.ln() - log_odds(sight.chances[0])));
        }
        sight.handwritten =
            probability(evidence(sight).min(log_odds(sight.handwritten)) + suspicion);
    }
}

/// What the printed digits have in common.
struct Print {
    height: f32,
    centre: Point,
    ink: Ink,
}

impl Print {
    fn of(glyphs: &[&Glyph]) -> Self {
        let usual = |measure: fn(&Glyph) -> f32| median(glyphs.iter().map(|glyph| measure(glyph)));
        Self {
            height: usual(|glyph| glyph.height),
            centre: point(usual(|glyph| glyph.centre.x), usual(|glyph| glyph.centre.y)),
            ink: Ink::usual(&Vec::from_iter(glyphs.iter().map(|glyph| Ink::of(glyph)))),
        }
    }

    /// The log odds that a glyph is none of them.
    fn evidence(&self, glyph: &Glyph) -> f32 {
        // Each is 1 where print and handwriting are as likely.
        let differences = [
            (glyph.height / self.height - 1.0).abs() / 0.09,
            (glyph.centre - self.centre).length() / 0.07,
            self.ink.difference(&Ink::of(glyph)) / 0.12,
        ];
        differences
            .iter()
            .map(|difference| (2.5 * (difference - 1.0)).min(2.5))
            .sum::<f32>()
            .min(3.5)
    }
}
