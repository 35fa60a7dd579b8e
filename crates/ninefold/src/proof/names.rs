//! The names by which players know techniques, and reading them.

use std::str::FromStr;

use super::Technique::{self, *};
use super::{Family, TechniqueSet};

/// Names in common use besides the ids and the names that are shown.
const OTHER_NAMES: &[(&[Technique], &str)] = &[
    (&[FullHouse], "last-digit open-single"),
    (&[HiddenSingle], "pinned-digit cross-hatching"),
    (&[NakedSingle], "sole-candidate obvious-single"),
    (&[Pointing], "pointing-pair pointing-triple locked-candidates-1"),
    (&[Claiming], "box-line-reduction claiming-pair claiming-triple locked-candidates-2"),
    (&[Pointing, Claiming], "locked-candidates intersection-removal"),
    (&[LawOfLeftovers], "leftovers"),
    (&[NakedPair], "obvious-pair"),
    (&[NakedTriple], "naked-triplet obvious-triple"),
    (&[NakedQuad], "naked-quadruple"),
    (&[HiddenTriple], "hidden-triplet"),
    (&[HiddenQuad], "hidden-quadruple"),
    (&[NakedPair, HiddenPair], "pairs"),
    (&[NakedTriple, HiddenTriple], "triples"),
    (&[NakedQuad, HiddenQuad], "quads"),
    (&[NakedPair, NakedTriple, NakedQuad], "naked-subsets"),
    (&[HiddenPair, HiddenTriple, HiddenQuad], "hidden-subsets"),
    (
        &[FinnedFish],
        "finned-x-wing finned-swordfish finned-jellyfish sashimi sashimi-fish sashimi-x-wing \
        sashimi-swordfish sashimi-jellyfish",
    ),
    (&[ComplexFish], "franken-fish mutant-fish"),
    (&[TwoStringKite], "kite 2-string-kite"),
    (&[EmptyRectangle], "er"),
    (&[TurbotFish], "turbot"),
    (&[Coloring], "simple-colouring multi-colouring colour-trap colour-wrap singles-chain"),
    (&[XyWing], "y-wing"),
    (&[UniqueRectangle], "ur"),
    (&[HiddenRectangle], "hidden-unique-rectangle"),
    (&[Bug], "bug+1"),
    (&[XChain], "x-cycle"),
    (&[Aic], "nice-loop"),
    (&[GroupedAic], "grouped-nice-loop"),
    (&[AlsXz, AlsXyWing, AlsChain], "als"),
    (&[AlignedExclusion], "aligned-pair-exclusion aligned-triple-exclusion"),
    (&[ForcingChain], "cell-forcing-chain region-forcing-chain unit-forcing-chain"),
    (&[DynamicChain], "dynamic-forcing-chain forcing-net"),
    (&[NestedChain], "nested-forcing-chain"),
    (&[Tridagon], "thors-hammer trivalue-oddagon"),
    (&[InniesOuties], "rule-of-45 innies outies"),
    (&[SplitCage], "cage-splitting"),
];

/// The names that are neither ids nor shown, each with what it stands for.
pub fn other_technique_names() -> impl Iterator<Item = (&'static str, TechniqueSet)> {
    OTHER_NAMES.iter().flat_map(|&(techniques, names)| {
        names.split(' ').map(move |name| (name, techniques.iter().copied().collect()))
    })
}

/// Every name of a technique or of several, with what it stands for. Ids come before other names.
pub fn technique_names() -> Vec<(&'static str, TechniqueSet)> {
    let mut names = Vec::new();
    for &technique in Technique::ALL {
        names.extend([technique.id(), technique.name()].map(|name| (name, technique.into())));
    }
    names.extend(Family::ALL.iter().map(|&family| (family.id(), family.into())));
    names.extend(other_technique_names());
    names
}

/// A name without what its spellings differ in: case, what parts its words, and the u of "colour".
fn plain(name: &str) -> String {
    let letters = name.chars().filter(|&it| !" -_/'".contains(it));
    letters.map(|it| it.to_ascii_lowercase()).collect::<String>().replace("colour", "color")
}

fn named(name: &str) -> Result<TechniqueSet, UnknownTechnique> {
    let (wanted, names) = (plain(name), technique_names());
    let is_plural = |long: &str, short: &str| matches!(long.strip_prefix(short), Some("s" | "es"));
    let mut inexact = None;
    for (known, techniques) in names {
        // `constraint` is a technique and `constraints` its family, so an exact match comes first.
        let known = plain(known);
        if known == wanted {
            return Ok(techniques);
        } else if is_plural(&wanted, &known) || is_plural(&known, &wanted) {
            inexact = inexact.or(Some(techniques));
        }
    }
    inexact.ok_or_else(|| UnknownTechnique(name.to_owned()))
}

/// A name that no technique or family goes by, or that of several where one technique is wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no technique {0:?}")]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        if let Some(&technique) = Self::ALL.iter().find(|technique| technique.id() == name) {
            return Ok(technique);
        }
        let mut members = named(name)?.iter();
        let only = members.next().filter(|_| members.next().is_none());
        only.ok_or_else(|| UnknownTechnique(name.to_owned()))
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, UnknownTechnique> {
        list.split(',').map(str::trim).map(named).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_hides_another() {
        for (name, techniques) in technique_names() {
            assert_eq!(name.parse(), Ok(techniques), "{name}");
        }
        for &family in Family::ALL {
            assert_eq!(family.name().parse(), Ok(TechniqueSet::from(family)));
        }
    }

    #[test]
    fn spelling_and_number_do_not_matter() {
        for (name, technique) in [
            ("y-wing", XyWing),
            ("xwing", XWing),
            ("X Wings", XWing),
            ("swordfishes", Swordfish),
            ("Pointing pairs", Pointing),
            ("Box/Line Reduction", Claiming),
            ("simple_coloring", Coloring),
            ("colouring", Coloring),
            ("Thor's Hammer", Tridagon),
            ("cage combination", CageCombinations),
        ] {
            assert_eq!(name.parse(), Ok(technique), "{name}");
        }
        let locked = TechniqueSet::from(Pointing).and(Claiming);
        assert_eq!("Locked Candidates, wing".parse(), Ok(locked.and(Family::Wings)));
    }

    #[test]
    fn nothing_is_guessed() {
        for name in ["", "s", "-", "x", "x-wingé", "xz-wing", "fish,"] {
            assert!(name.parse::<TechniqueSet>().is_err(), "{name}");
        }
        for name in ["locked-candidates", "fish", "constraints"] {
            assert!(name.parse::<Technique>().is_err(), "{name}");
        }
    }
}
