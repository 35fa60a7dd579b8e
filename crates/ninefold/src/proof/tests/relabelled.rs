//! A real step must be refused under any name but its own, or one that takes it in.

use super::example;
use crate::budget::Budget;
use crate::proof::Technique::{self, *};
use crate::proof::{Step, check};
use crate::search::Unique;
use crate::{Explainer, Generator, Level, Position};

/// Techniques, and the wider one that some or all of their steps also are. This is transitive.
const GENERALISATIONS: &[(&[Technique], Technique)] = &[
    (&[FullHouse], HiddenSingle),
    (&[LawOfLeftovers], ComplexFish),
    (&[Skyscraper, TwoStringKite], TurbotFish),
    (&[TurbotFish], XChain),
    (&[XyChain], AlsXyWing),
    (&[XyChain], AlsChain),
    (&[XChain, XyChain, WWing], Aic),
    (&[EmptyRectangle, AlsXz, AlsXyWing, AlsChain], GroupedAic),
    (&[Aic, Coloring, RemotePair, Nishio, ForcingChain], DynamicChain),
    (&[DynamicChain], NestedChain),
    (&[SplitCage], InniesOuties),
];

fn is_a(technique: Technique, name: Technique) -> bool {
    let mut wider = GENERALISATIONS.iter().filter(|(narrow, _)| narrow.contains(&technique));
    technique == name || wider.any(|&(_, wide)| is_a(wide, name))
}

fn assert_named_rightly(position: &Position, step: &Step) {
    let (unique, _) = Unique::prove(position.puzzle(), &Budget::default()).unwrap();
    for &technique in Technique::ALL.iter().filter(|&&name| !is_a(step.technique, name)) {
        let relabelled = Step { technique, ..step.clone() };
        assert!(
            check(
                &relabelled,
                position,
                &|| unique.is_about(position.puzzle()),
                &Budget::default().meter()
            )
            .is_err(),
            "{} passed as {relabelled:?} in {position:?}",
            step.technique
        );
    }
}

#[test]
fn no_lesson_passes_under_a_wrong_name() {
    for &technique in Technique::ALL {
        let (position, step) = example(technique);
        assert_named_rightly(&position, &step);
    }
}

#[test]
fn no_step_of_a_path_passes_under_a_wrong_name() {
    for puzzle in Generator::new(5).level(Level::Extreme).puzzles(0..20).unwrap() {
        let explanation = Explainer::new().explain(&puzzle.unwrap().into()).unwrap();
        explanation.walk().for_each(|(position, step)| assert_named_rightly(&position, step));
    }
}
