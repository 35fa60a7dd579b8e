//! The checker must refuse damaged proofs of each form.

use std::sync::Arc;

use super::example;
use crate::budget::Budget;
use crate::constraint::{Constraint, ConstraintKind, Equation};
use crate::grid::{Candidate, Candidates, Position};
use crate::proof::{Claim, Graph, Node, Premise, Proof, ProofPart, Reason, Step, Technique, Truth};
use crate::search::Unique;

/// The way to the flaw that `damage` leaves in a technique's example.
fn assert_refused(technique: Technique, damage: impl FnOnce(&mut Proof)) -> Vec<ProofPart> {
    let (position, mut step) = example(technique);
    let (unique, _) = Unique::prove(position.puzzle(), &Budget::default()).unwrap();
    damage(&mut step.proof);
    let flaw = super::check_soundness(&step, &position, Some(&unique)).expect_err(technique.id());
    flaw.parts().collect()
}

fn graph(proof: &mut Proof) -> &mut Graph {
    let Proof::Graph(graph) = proof else { panic!("not a graph") };
    graph
}

#[test]
fn no_proof_removes_a_true_candidate_or_places_a_false_one() {
    for &technique in Technique::ALL {
        let (position, step) = example(technique);
        let (unique, solution) = Unique::prove(position.puzzle(), &Budget::default()).unwrap();
        for candidate in position.board.candidates().iter() {
            let effect: Vec<Candidate> = vec![candidate];
            let (place, remove) = if solution.contains(candidate) {
                (Vec::new(), effect)
            } else {
                (effect, Vec::new())
            };
            let false_step = Step { place, remove, ..step.clone() };
            assert!(
                super::check_soundness(&false_step, &position, Some(&unique)).is_err(),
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

/// The first chain that the first case rests on, with the index of its node.
fn nested_chain(proof: &mut Proof) -> (u16, &mut Step) {
    let mut nodes = (0..).zip(&mut graph(proof).branches[0]);
    let chain = nodes.find_map(|(index, node)| match &mut node.reason {
        Reason::Step(step) if matches!(step.proof, Proof::Graph(_)) => {
            Some((index, Arc::make_mut(step)))
        }
        _ => None,
    });
    chain.unwrap()
}

#[test]
fn a_flaw_leads_into_a_nested_step() {
    let (position, mut step) = example(Technique::NestedChain);
    let (index, inner) = nested_chain(&mut step.proof);
    inner.technique = Technique::XWing;
    let way = format!("step nested-chain, case 0, node {index}, step x-wing");
    assert_eq!(
        step.check(&position).unwrap_err().to_string(),
        format!("the proof holds, but its shape is not its technique's ({way})")
    );

    graph(&mut nested_chain(&mut step.proof).1.proof).branches[0][1].from.clear();
    let flaw = step.check(&position).unwrap_err();
    assert!(
        flaw.to_string().ends_with(&format!("from its parents ({way}, case 0, node 1)")),
        "{flaw}"
    );
}

#[test]
fn a_flaw_names_the_base_cell_and_conclusion() {
    use ProofPart::{Base, Candidate, Cell, Conclusion, Step};
    let outside = "r9c9".parse().unwrap();
    let parts = assert_refused(Technique::UniqueRectangle, |proof| {
        let Proof::Cover { bases, .. } = proof else { panic!("not a cover") };
        bases.insert(1, Truth::Deadly { pairs: vec![(outside, crate::DigitSet::EMPTY)] });
    });
    assert_eq!(parts, [Step(Technique::UniqueRectangle), Base(1), Cell(outside)]);

    let parts = assert_refused(Technique::XWing, |proof| {
        let Proof::Cover { covers, .. } = proof else { panic!("not a cover") };
        covers.clear();
    });
    assert!(matches!(parts[..], [Step(_), Conclusion(_), Base(0), Candidate(_)]), "{parts:?}");
}

#[test]
fn nesting_has_a_limit() {
    let (position, mut step) = example(Technique::XWing);
    let (on, off) = (Claim::On(step.removed()), Claim::Off(step.removed()));
    let mut verdicts = Vec::new();
    for _ in 0..6 {
        let reason = Reason::Step(Arc::new(step.clone()));
        let refuted = vec![Node::assume(on), Node { claim: off, reason, from: Vec::new() }];
        step.proof =
            Proof::Graph(Graph { among: None, branches: vec![refuted, vec![Node::assume(off)]] });
        verdicts.push(super::check_soundness(&step, &position, None));
    }
    assert!(verdicts[4].is_ok());
    assert!(
        verdicts[5].unwrap_err().to_string().contains("nested too deeply (step x-wing, case 0")
    );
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
    let (other, _) = Unique::prove(example(Technique::Bug).0.puzzle(), &Budget::default()).unwrap();
    assert!(super::check_soundness(&step, &position, None).is_err());
    assert!(super::check_soundness(&step, &position, Some(&other)).is_err());
    for technique in [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug] {
        assert_refused(technique, |proof| {
            let Proof::Cover { bases, .. } = proof else { panic!("not a cover") };
            let Truth::Deadly { pairs } = &mut bases[0] else { panic!("not deadly") };
            pairs.pop();
        });
    }
}

#[test]
fn a_premise_must_be_the_puzzles_own() {
    let (_, step) = example(Technique::CageCombinations);
    let (other, _) = example(Technique::InniesOuties);
    let flaw = step.check(&other).unwrap_err().to_string();
    assert!(flaw.contains("the puzzle has no such constraint"), "{flaw}");
}

#[test]
fn a_clash_needs_what_it_clashes_with() {
    for technique in [Technique::CombinationClash, Technique::ConstraintClash] {
        assert_refused(technique, |proof| {
            let Proof::Unsupported { beside, .. } = proof else { panic!("not of a premise") };
            beside.clear();
        });
    }
}

#[test]
fn the_rule_of_45_must_add_up() {
    let damages: [fn(&mut Equation); 4] = [
        |it| drop(it.less.pop()),
        |it| it.less[0].1 = -1,
        |it| it.houses = it.houses.without_first(),
        |it| it.leaves.total += 1,
    ];
    for damage in damages {
        let (position, mut step) = example(Technique::InniesOuties);
        let Proof::Unsupported { of: Premise::Derived(equation), .. } = &mut step.proof else {
            panic!("not an equation")
        };
        damage(Arc::get_mut(equation).unwrap());
        let flaw = step.check(&position).unwrap_err().to_string();
        assert!(flaw.contains("the sums do not leave that"), "{flaw}");
    }
}

#[test]
fn a_pattern_is_deadly_only_if_no_constraint_could_tell() {
    let (position, step) = example(Technique::UniqueRectangle);
    let Proof::Cover { bases, .. } = &step.proof else { panic!("not a cover") };
    let Truth::Deadly { pairs } = &bases[0] else { panic!("not deadly") };
    let solution = position.puzzle().solve().unwrap();
    let holds_with_cage = |corners: &[usize]| {
        let cells = corners.iter().map(|&corner| pairs[corner].0);
        let sum: usize = cells.clone().map(|cell| solution.digit(cell).unwrap().get()).sum();
        let cage = Constraint::new(ConstraintKind::CAGE, cells).with_number(sum as u16);
        let mut caged =
            Position::from(position.puzzle().under(position.layout().with([cage]).unwrap()));
        caged.board = position.board.clone();
        step.check(&caged).is_ok()
    };
    assert!(holds_with_cage(&[0, 1]));
    assert!(!holds_with_cage(&[0]));
}
