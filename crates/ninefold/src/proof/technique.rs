use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

macro_rules! catalogue {
    ($($family:ident $family_id:literal $family_name:literal {
        $($technique:ident $id:literal $name:literal,)*
    })*) => {
        /// A way of reasoning. It displays as its id. It parses from that, from its name, and from
        /// other names in common use, such as `y-wing`, in any case and with or without hyphens.
        ///
        /// ```
        /// use ninefold::{Family, Technique};
        ///
        /// let technique: Technique = "x-wing".parse()?;
        /// assert_eq!((technique.name(), technique.family()), ("X-wing", Family::Fish));
        /// # Ok::<(), ninefold::UnknownTechnique>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] $technique,)*)*
        }

        /// A group of related techniques. It displays as its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = concat!("`", $family_id, "`")] $family,)*
        }

        impl Technique {
            /// Every technique, family by family.
            pub const ALL: &[Self] = &[$($(Self::$technique,)*)*];

            /// The name used in flags, JSON and links.
            pub const fn id(self) -> &'static str {
                match self { $($(Self::$technique => $id,)*)* }
            }

            /// The name shown to people.
            pub const fn name(self) -> &'static str {
                match self { $($(Self::$technique => $name,)*)* }
            }

            /// The family that it belongs to.
            pub const fn family(self) -> Family {
                match self { $($(Self::$technique => Family::$family,)*)* }
            }
        }

        impl Family {
            /// Every family.
            pub const ALL: &[Self] = &[$(Self::$family,)*];

            /// The name used in flags.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$family => $family_id,)* }
            }

            /// The name shown to people.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$family => $family_name,)* }
            }
        }
    };
}

catalogue! {
    Singles "singles" "Singles" {
        FullHouse "full-house" "Full house",
        HiddenSingle "hidden-single" "Hidden single",
        NakedSingle "naked-single" "Naked single",
    }
    Intersections "intersections" "Intersections" {
        Pointing "pointing" "Pointing",
        Claiming "claiming" "Claiming",
        LawOfLeftovers "law-of-leftovers" "Law of leftovers",
    }
    Subsets "subsets" "Subsets" {
        NakedPair "naked-pair" "Naked pair",
        NakedTriple "naked-triple" "Naked triple",
        NakedQuad "naked-quad" "Naked quad",
        HiddenPair "hidden-pair" "Hidden pair",
        HiddenTriple "hidden-triple" "Hidden triple",
        HiddenQuad "hidden-quad" "Hidden quad",
    }
    Fish "fish" "Fish" {
        XWing "x-wing" "X-wing",
        Swordfish "swordfish" "Swordfish",
        Jellyfish "jellyfish" "Jellyfish",
        FinnedFish "finned-fish" "Finned fish",
        ComplexFish "complex-fish" "Complex fish",
    }
    OneDigit "one-digit" "One digit" {
        Skyscraper "skyscraper" "Skyscraper",
        TwoStringKite "two-string-kite" "Two-string kite",
        EmptyRectangle "empty-rectangle" "Empty rectangle",
        TurbotFish "turbot-fish" "Turbot fish",
        Coloring "coloring" "Colouring",
    }
    Wings "wings" "Wings" {
        XyWing "xy-wing" "XY-wing",
        XyzWing "xyz-wing" "XYZ-wing",
        WWing "w-wing" "W-wing",
        WxyzWing "wxyz-wing" "WXYZ-wing",
    }
    Uniqueness "uniqueness" "Uniqueness" {
        UniqueRectangle "unique-rectangle" "Unique rectangle",
        HiddenRectangle "hidden-rectangle" "Hidden rectangle",
        AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle",
        UniqueLoop "unique-loop" "Unique loop",
        Bug "bug" "Bivalue universal grave",
    }
    Chains "chains" "Chains" {
        RemotePair "remote-pair" "Remote pair",
        XChain "x-chain" "X-chain",
        XyChain "xy-chain" "XY-chain",
        Aic "aic" "Alternating inference chain",
        GroupedAic "grouped-aic" "Grouped inference chain",
    }
    AlmostLockedSets "almost-locked-sets" "Almost locked sets" {
        SueDeCoq "sue-de-coq" "Sue de Coq",
        AlsXz "als-xz" "ALS-XZ",
        AlsXyWing "als-xy-wing" "ALS-XY-wing",
        AlsChain "als-chain" "ALS chain",
        DeathBlossom "death-blossom" "Death blossom",
        AlignedExclusion "aligned-exclusion" "Aligned exclusion",
    }
    Forcing "forcing" "Forcing" {
        Nishio "nishio" "Nishio",
        ForcingChain "forcing-chain" "Forcing chain",
        DynamicChain "dynamic-chain" "Dynamic chain",
        NestedChain "nested-chain" "Nested chain",
    }
    Exotic "exotic" "Exotic" {
        Tridagon "tridagon" "Tridagon",
    }
    Killer "killer" "Killer" {
        CageRemainder "cage-remainder" "Cage remainder",
        CageCombinations "cage-combinations" "Cage combinations",
        RequiredDigit "required-digit" "Required digit",
        InniesOuties "innies-outies" "Innies and outies",
        SplitCage "split-cage" "Split cage",
        CombinationClash "combination-clash" "Clashing combinations",
    }
    Constraints "constraints" "Constraints" {
        Constraint "constraint" "Constraint",
        ConstraintPointing "constraint-pointing" "Constraint pointing",
        ConstraintClash "constraint-clash" "Constraint clash",
    }
}

impl Technique {
    /// Whether it applies only where there are cages or other constraints beyond houses.
    pub(crate) const fn needs_constraints(self) -> bool {
        matches!(self.family(), Family::Killer | Family::Constraints)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// A choice of techniques. It parses from a comma-separated list of techniques and families,
/// named as for [`Technique`]. Some names, such as `locked-candidates`, stand for several.
///
/// ```
/// use ninefold::{Technique, TechniqueSet};
///
/// let basics: TechniqueSet = "singles,pointing".parse()?;
/// assert!(basics.contains(Technique::NakedSingle));
/// assert!(!basics.contains(Technique::Claiming));
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// Every technique.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    pub(crate) const NONE: Self = Self(0);

    /// Whether `technique` is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// This set and `other` together.
    #[must_use]
    pub fn and(self, other: impl Into<Self>) -> Self {
        Self(self.0 | other.into().0)
    }

    /// This set less `other`.
    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The members, family by family.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self(1 << technique as u32)
    }
}

impl From<Family> for TechniqueSet {
    fn from(family: Family) -> Self {
        Self::ALL.iter().filter(|technique| technique.family() == family).collect()
    }
}

impl<T: Into<TechniqueSet>> FromIterator<T> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self(0), Self::and)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
