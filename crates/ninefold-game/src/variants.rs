//! The variants that menus offer: each kind of puzzle, in each of its shapes.

use ninefold::Rules;
use ninefold::internal::Variant;

/// The 9×9 of each kind, classic first.
pub fn kinds() -> impl Iterator<Item = Variant> {
    Variant::OFFERED.iter().copied().filter(|variant| variant.size == 9)
}

/// A kind in every size that its houses fit, smallest first, with wide boxes and then tall ones.
/// Those without [`Variant::levels`] can be entered, but not made.
///
/// It asks no `Layout`, since menus would then build hundreds. A test holds the two together.
pub fn shapes(kind: Variant) -> impl Iterator<Item = Variant> {
    (4..=16_usize).flat_map(move |size| {
        let has_boxes = (2..size).any(|height| size.is_multiple_of(height));
        let fits = match kind.rules.contains(Rules::WINDOKU) {
            true => size == 9,
            false => has_boxes || kind.has_map(),
        };
        let can_turn = !kind.has_map() && size.isqrt().pow(2) != size;
        let tall = can_turn.then_some(kind.rules.and(Rules::TALL_BOXES));
        let all = [kind.rules].into_iter().chain(tall).filter(move |_| fits);
        all.map(move |rules| Variant { size, rules })
    })
}
