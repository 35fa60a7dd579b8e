//! Constraints in words, for a medium that cannot draw them.

use super::{ConstraintKind, notation};
use crate::generate::Variant;
use crate::grid::{CellSet, House, Layout};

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
    let is_added = |house: &House| ConstraintKind::houses_of(house.kind()).is_some();
    layout.houses().iter().filter(is_added).map(|house| Caption {
        cells: layout.cells_of(house),
        label: house.to_string(),
        sentence: format!("Every digit goes once in {house}"),
    })
}

impl Layout {
    /// For each kind beyond houses: its sentence and then the text that states it.
    pub(crate) fn undrawn(&self) -> Vec<String> {
        let kinds = self.constraints().chunk_by(|a, b| a.kind == b.kind);
        let lines = kinds.filter(|same| same[0].kind.0.houses.is_none()).flat_map(|same| {
            let kind = same[0].kind;
            let listed = notation::write(same).next().map(|(_, items)| format!("{kind}={items}"));
            [kind.sentence().to_owned(), listed.unwrap_or_else(|| format!("rules={}", kind.0.rule))]
        });
        lines.collect()
    }

    /// Its rules, in a sentence for the houses and one for each other kind.
    pub(crate) fn explained(&self) -> String {
        let kinds = self.constraints().chunk_by(|a, b| a.kind == b.kind).map(|same| same[0].kind);
        let others = kinds.filter(|kind| kind.0.houses.is_none());
        others.fold(Variant::of(self).explained(), |text, kind| text + " " + kind.sentence())
    }
}
