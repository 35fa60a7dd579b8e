//! Constraints in words, for a medium that cannot draw them.

use super::{ConstraintKind, Rules};
use crate::generate::Variant;
use crate::grid::{CellSet, House, HouseKind, Layout};

/// A sentence that explains a term.
#[derive(Clone, Debug)]
pub struct Key {
    /// The word that calls for it, in lower case.
    pub term: &'static str,
    /// The sentence.
    pub text: String,
}

/// One part of a constraint in words.
#[derive(Clone, Debug)]
pub struct Caption {
    /// The cells that it covers.
    pub cells: CellSet,
    /// Its short name.
    pub label: String,
    /// What it demands of those cells, to be followed by a list of them.
    pub sentence: String,
}

/// The keys to a layout's labels.
pub fn keys(layout: &Layout) -> impl Iterator<Item = Key> {
    layout.on_grid().filter_map(|on| (on.kind().key)(on))
}

/// The captions of a layout's further houses.
pub fn captions(layout: &Layout) -> impl Iterator<Item = Caption> {
    let is_added = |house: &House| {
        house.kind() != HouseKind::Box && ConstraintKind::houses_of(house.kind()).is_some()
    };
    layout.houses().iter().filter(is_added).map(|house| Caption {
        cells: layout.cells_of(house),
        label: house.to_string(),
        sentence: format!("Every digit goes once in {house}"),
    })
}

impl Layout {
    /// The sentence of each rule of the whole grid that adds no houses, then a line that names all
    /// such rules and those with a place. With it, a drawing reads back right or is refused.
    pub(crate) fn undrawn(&self) -> Vec<String> {
        let kinds = self.constraints().iter().map(|it| it.kind).filter(|it| it.0.houses.is_none());
        let rules = kinds.clone().map(Rules::of).reduce(Rules::and);
        let sentences =
            kinds.filter(|kind| !kind.is_listed()).map(|kind| kind.sentence().to_owned());
        sentences.chain(rules.map(|rules| format!("rules={rules}"))).collect()
    }

    /// Its rules, in a sentence for the houses and one for each other kind.
    pub(crate) fn explained(&self) -> String {
        let kinds = self.constraints().chunk_by(|a, b| a.kind == b.kind).map(|same| same[0].kind);
        let others = kinds.filter(|kind| kind.0.houses.is_none());
        others.fold(Variant::of(self).explained(), |text, kind| text + " " + kind.sentence())
    }
}
