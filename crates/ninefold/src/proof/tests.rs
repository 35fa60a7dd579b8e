//! The checker must refuse damaged proofs of each form.

use std::sync::Arc;

use super::{Claim, Graph, Proof, Reason, Step, Technique, Truth, check};
use crate::grid::{Candidate, Candidates, Position};
use crate::scene::Lesson;
use crate::search::Unique;

fn example(technique: Technique) -> (Position, Step) {
    let Lesson { position, step, .. } = Lesson::of(technique).unwrap();
    assert_eq!(step.check(&position), Ok(()));
    (position, step)
}

fn assert_refused(technique: Technique, damage: impl Fn(&mut Proof)) {
    let (position, mut step) = example(technique);
    damage(&mut step.proof);
    assert!(step.check(&position).is_err(), "{technique} passed as {step:?}");
}

fn graph(proof: &mut Proof) -> &mut Graph {
    let Proof::Graph(graph) = proof else { panic!("not a graph") };
    graph
}

#[test]
fn no_proof_removes_a_true_candidate_or_places_a_false_one() {
    for &technique in Technique::ALL {
        let (position, step) = example(technique);
        let (unique, solution) = Unique::prove(position.puzzle()).unwrap();
        for candidate in position.board.candidates().iter() {
            let effect: Vec<Candidate> = vec![candidate];
            let (place, remove) = if solution.contains(candidate) {
                (Vec::new(), effect)
            } else {
                (effect, Vec::new())
            };
            let false_step = Step { place, remove, ..step.clone() };
            assert!(
                check(&false_step, &position, Some(&unique)).is_err(),
                "{technique} proved {candidate} wrongly"
            );
        }
    }
}

#[test]
fn a_single_needs_the_others_gone() {
    let (position, step) = example(Technique::NakedSingle);
    let open = Position::from(crate::Puzzle::new(position.layout().clone(), []).unwrap());
    assert!(step.check(&open).is_err());
}

#[test]
fn a_cover_needs_each_base_and_each_cover() {
    use Technique::*;
    for technique in [
        Pointing,
        NakedTriple,
        HiddenPair,
        Swordfish,
        FinnedFish,
        XyWing,
        SueDeCoq,
        HiddenRectangle,
    ] {
        assert_refused(technique, |proof| {
            let Proof::Cover { bases, .. } = proof else { panic!("not a cover") };
            bases.remove(0);
        });
    }
    for technique in [NakedTriple, HiddenPair, Swordfish, XyWing, SueDeCoq] {
        assert_refused(technique, |proof| {
            let Proof::Cover { covers, .. } = proof else { panic!("not a cover") };
            covers.clear();
        });
    }
}

#[test]
fn a_base_counted_twice_needs_covering_twice() {
    assert_refused(Technique::XWing, |proof| {
        let Proof::Cover { bases, .. } = proof else { panic!("not a cover") };
        bases[1] = bases[0].clone();
    });
}

#[test]
fn a_graph_needs_every_case_and_every_link() {
    use Technique::*;
    for technique in
        [XyChain, GroupedAic, AlsXz, DeathBlossom, ForcingChain, DynamicChain, NestedChain]
    {
        assert_refused(technique, |proof| drop(graph(proof).branches.pop()));
        for damage in
            [|from: &mut Vec<usize>| from.clear(), |from: &mut Vec<usize>| from.push(10_000)]
        {
            assert_refused(technique, |proof| {
                let longest =
                    graph(proof).branches.iter_mut().max_by_key(|branch| branch.len()).unwrap();
                damage(&mut longest.last_mut().unwrap().from);
            });
        }
    }
    assert_refused(Aic, |proof| graph(proof).branches[0][1].reason = Reason::Assumed);
    assert_refused(Aic, |proof| graph(proof).branches[0][1].claim = Claim::On(Candidates::EMPTY));
    assert_refused(Aic, |proof| graph(proof).branches[0][1].claim = Claim::Contradiction);
}

#[test]
fn a_nested_step_is_checked_too() {
    assert_refused(Technique::NestedChain, |proof| {
        let inner = graph(proof).branches[0].iter_mut().find_map(|node| match &mut node.reason {
            Reason::Step(step) if matches!(step.proof, Proof::Graph(_)) => {
                Some(Arc::make_mut(step))
            }
            _ => None,
        });
        graph(&mut inner.unwrap().proof).branches[0].pop();
    });
}

#[test]
fn an_enumeration_needs_its_cells() {
    assert_refused(Technique::AlignedExclusion, |proof| {
        let Proof::Enumeration { cells } = proof else { panic!("not an enumeration") };
        *cells = cells.iter().take(cells.len() / 2).collect();
    });
}

#[test]
fn uniqueness_needs_the_puzzles_own_token_and_a_whole_pattern() {
    let (position, step) = example(Technique::UniqueRectangle);
    let (other, _) = Unique::prove(example(Technique::Bug).0.puzzle()).unwrap();
    assert!(check(&step, &position, None).is_err());
    assert!(check(&step, &position, Some(&other)).is_err());
    for technique in [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug] {
        assert_refused(technique, |proof| {
            let Proof::Cover { bases, .. } = proof else { panic!("not a cover") };
            let Truth::Deadly { pairs } = &mut bases[0] else { panic!("not deadly") };
            pairs.pop();
        });
    }
}
