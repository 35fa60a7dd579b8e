//! Each line is taken again from nothing but the position and the lines that it cites.

use std::collections::HashSet;

use crate::grid::{Candidate, Candidates, Position};
use crate::logic::narrowing::Options;
use crate::proof::{Premise, Proof, Reason, Step, Technique};
use crate::scene::{Lesson, Part, ProofCursor, ProofLine, Scene, premises};
use crate::{Explainer, Family};

/// Its path has dynamic chains whose consequences branch.
const BRANCHING: &str =
    "9.64....3.1..3....4...95.......46....4..2..9.6.8..7..28...7.2.4.2.18..........3..";

struct Reading<'a> {
    step: &'a Step,
    position: &'a Position,
    lines: &'a [ProofLine],
}

fn marked(marks: &[(Candidate, Part)], part: Part) -> Candidates {
    marks.iter().filter(|mark| mark.1 == part).map(|mark| mark.0).collect()
}

fn premises_of(step: &Step) -> Vec<Premise> {
    let Proof::Graph(graph) = &step.proof else { return Vec::new() };
    let nodes = graph.branches.iter().flatten();
    let within = |reason: &Reason| match reason {
        Reason::Unsupported(premise) => vec![premise.clone()],
        Reason::Step(inner) => premises_of(inner),
        _ => Vec::new(),
    };
    nodes.flat_map(|node| within(&node.reason)).collect()
}

impl Reading<'_> {
    /// What some lines say is true, and the candidates that they leave.
    fn after(&self, cited: &[usize]) -> (Candidates, Candidates) {
        let (mut on, mut left) = (Candidates::EMPTY, *self.position.board.candidates());
        for line in cited.iter().map(|&index| &self.lines[index]) {
            left -= marked(&line.marks, Part::Removed);
            for placed in marked(&line.marks, Part::Placed).iter() {
                on.insert(placed);
                left -= self.position.board.rivals(self.position.layout(), placed);
            }
        }
        (on, left)
    }

    /// The kind of reason that a line gives, and whether that holds after these lines.
    fn follows(&self, line: &ProofLine, cited: &[usize]) -> (&'static str, bool) {
        let (layout, (on, left)) = (self.position.layout(), self.after(cited));
        let [placed, removed, pattern] =
            [Part::Placed, Part::Removed, Part::Base].map(|part| marked(&line.marks, part));
        let houses = line.houses.iter().map(|&(house, _)| layout.cells_of(house));
        let is_stated = |premise: &Premise| {
            premise.cells(layout) == line.cells
                && line.text.contains(&format!(": {}", premises::statement(premise, layout)))
        };
        if line.text.contains("its last candidate") {
            ("cell", (left & Candidates::of(placed.cells(), layout.digits())).is_subset(&placed))
        } else if line.text.contains("the last place in") {
            let house = line.houses[0].0;
            assert!(line.text.contains(&house.to_string()));
            (
                "house",
                (left & Candidates::of(layout.cells_of(house), placed.digits())).is_subset(&placed),
            )
        } else if !pattern.is_empty() {
            let bases = match line.houses[..] {
                [] => Candidates::of(pattern.cells(), layout.digits()),
                _ => Candidates::of(houses.collect::<crate::CellSet>(), pattern.digits()),
            };
            ("pattern", (left & bases).is_subset(&pattern))
        } else if let Some(premise) = premises_of(self.step).into_iter().find(is_stated) {
            let gone = *self.position.board.candidates() - left;
            let options = Options::of(&self.position.board).without(&gone);
            let fails_with = |candidate: Candidate| {
                let mut options = options;
                options[candidate.cell] = candidate.digit.into();
                premise.narrowed(layout, &options).is_none()
            };
            let is_broken = premise.narrowed(layout, &options).is_none();
            ("constraint", is_broken || !removed.is_empty() && removed.iter().all(fails_with))
        } else if line.text.ends_with("That is impossible.") {
            ("clash", !on.is_subset(&left))
        } else {
            ("sight", !removed.is_empty() && !removed.intersects(&left))
        }
    }

    /// Whether a line is in a case that is still open at a later one.
    fn is_in_force(&self, cited: usize, at: usize) -> bool {
        let depth = self.lines[cited].depth;
        let ends_it = |it: &ProofLine| it.depth < depth || it.depth == depth && it.is_supposition;
        let proves_it = self.lines[cited + 1..=at].iter().all(|it| it.depth > depth);
        !proves_it && !self.lines[cited + 1..=at].iter().any(ends_it)
    }

    fn check(&self, seen: &mut HashSet<&'static str>) {
        let (lines, last) = (self.lines, self.lines.len() - 1);
        for (index, line) in lines.iter().enumerate() {
            let about = format!("{}. {} in {:?}", line.number, line.text, self.position);
            let written = line.text.split_once(", after line").map_or("", |(_, numbers)| numbers);
            let written = written.split([' ', ',']).map(|word| word.trim_end_matches('.'));
            let written = written.filter(|word| word.starts_with(|it: char| it.is_ascii_digit()));
            assert!(written.eq(line.from.iter().map(|&it| &lines[it].number)), "{about}");

            let nested = lines[index + 1..].iter().take_while(|it| it.depth > line.depth);
            if index == last {
                self.check_conclusion();
                continue;
            }
            assert!(
                line.from.iter().all(|&it| it < index && self.is_in_force(it, index)),
                "{about}"
            );
            let is_cited = lines.iter().any(|later| later.from.contains(&index));
            assert!(
                is_cited || line.is_supposition || lines[index + 1].depth < line.depth,
                "{about}"
            );
            if line.is_supposition {
                assert!(line.from.is_empty(), "{about}");
            } else if let Some(end) = nested.clone().last() {
                let supposed = marked(&lines[index + 1].marks, Part::Placed);
                assert_eq!(supposed, marked(&line.marks, Part::Removed), "{about}");
                assert!(end.text.ends_with("That is impossible."), "{about}");
                let outside = nested.flat_map(|it| &it.from).filter(|&&cited| cited < index);
                assert_eq!(HashSet::<&usize>::from_iter(outside), line.from.iter().collect());
                seen.insert("nested");
            } else {
                let (kind, holds) = self.follows(line, &line.from);
                assert!(holds, "a premise is missing from {about}");
                for spared in &line.from {
                    let rest = Vec::from_iter(line.from.iter().copied().filter(|it| it != spared));
                    assert!(
                        !self.follows(line, &rest).1,
                        "{} is no premise of {about}",
                        lines[*spared].number
                    );
                }
                seen.insert(kind);
            }
        }
    }

    /// The last line cites each case's supposition, and where that case ends.
    fn check_conclusion(&self) {
        let from = &self.lines.last().unwrap().from;
        let cases = self.lines.iter().filter(|it| it.depth == 0 && it.is_supposition).count();
        let cited = Vec::from_iter(from.chunk_by(|_, &next| !self.lines[next].is_supposition));
        assert_eq!(cited.len(), cases);
        for case in cited {
            let (on, left) = self.after(case);
            let is_reached = self.step.place.iter().all(|&placed| on.contains(placed))
                && !self.step.removed().intersects(&left);
            assert!(is_reached || self.lines[case[case.len() - 1]].text.ends_with("impossible."));
        }
    }
}

fn read(step: &Step, position: &Position, seen: &mut HashSet<&'static str>) {
    let lines = &Scene::of(step, position).lines;
    if !lines.is_empty() {
        Reading { step, position, lines }.check(seen);
    }
}

fn read_path(start: &Position, explainer: &Explainer) -> HashSet<&'static str> {
    let mut seen = HashSet::new();
    explainer.explain(start).unwrap().walk().for_each(|(at, step)| read(step, &at, &mut seen));
    seen
}

#[test]
fn each_line_cites_all_its_premises_and_nothing_else() {
    let mut seen = read_path(&BRANCHING.parse().unwrap(), &Explainer::new());
    for &technique in Technique::ALL.iter().filter(|it| it.family() == Family::Forcing) {
        let position = Lesson::of(technique).unwrap().position;
        for step in Explainer::new().techniques(technique).all_steps(&position).unwrap() {
            read(&step, &position, &mut seen);
        }
    }
    assert_eq!(seen, ["cell", "house", "pattern", "sight", "clash", "nested"].into());
}

#[test]
fn lines_on_constraints_cite_their_premises() {
    use Technique::{CombinationClash, ConstraintClash, DynamicChain, NestedChain};
    for (technique, example) in [(DynamicChain, ConstraintClash), (NestedChain, CombinationClash)] {
        let explainer =
            Explainer::new().techniques(crate::TechniqueSet::from(Family::Singles).and(technique));
        let seen = read_path(&Lesson::of(example).unwrap().position, &explainer);
        assert!(seen.contains("constraint"), "{seen:?}");
    }
}

#[test]
fn then_is_said_only_of_the_last_cause() {
    let explanation = Explainer::new().explain(&BRANCHING.parse().unwrap()).unwrap();
    let mut branching = 0;
    for (position, step) in explanation.walk() {
        let Proof::Graph(graph) = &step.proof else { continue };
        let forks = |reason: &Reason, from: &[usize]| *reason != Reason::Clash && from.len() > 2;
        if step.technique.family() == Family::Forcing
            && graph.branches.iter().flatten().any(|node| forks(&node.reason, &node.from))
        {
            let scene = Scene::of(step, &position);
            assert!(!scene.lines.is_empty() && !scene.text.contains("), then"), "{}", scene.text);
            branching += 1;
        }
    }
    assert!(branching > 0);
}

fn nested_example() -> (Position, Scene) {
    let Lesson { position, step, .. } = Lesson::of(Technique::NestedChain).unwrap();
    let scene = Scene::of(&step, &position);
    (position, scene)
}

#[test]
fn a_cursor_passes_over_folded_proofs_and_enters_open_ones() {
    let (lines, mut cursor) = (&nested_example().1.lines, ProofCursor::default());
    let number = |cursor: &ProofCursor| cursor.current().map_or("", |index| &lines[index].number);
    let outermost = cursor.in_view(lines).len();
    for expected in (1..=outermost).chain([outermost]) {
        cursor.forward(lines);
        assert_eq!(number(&cursor), expected.to_string());
    }
    (0..outermost).for_each(|_| cursor.back(lines));
    assert_eq!(cursor, ProofCursor::default());

    let proved = (0..lines.len()).find(|&index| cursor.is_open(lines, index).is_some()).unwrap();
    cursor.go_to(lines, Some(proved));
    let folded = cursor.clone();
    cursor.toggle(lines);
    cursor.forward(lines);
    assert_eq!(number(&cursor), format!("{}.1", lines[proved].number));
    assert!(cursor.in_view(lines).len() > outermost);
    let inside = cursor.clone();
    cursor.fold(lines);
    assert_eq!(cursor, folded);
    cursor.go_to(lines, Some(proved + 1));
    assert_eq!(cursor, inside);

    // Another scene's lines.
    for step in [ProofCursor::forward, ProofCursor::back, ProofCursor::toggle] {
        step(&mut inside.clone(), &lines[..1]);
    }
    cursor.go_to(lines, Some(lines.len()));
    assert_eq!(cursor.current(), None);
}

#[test]
fn only_the_current_line_is_drawn() {
    let ((position, whole), mut cursor) = (nested_example(), ProofCursor::default());
    assert!(whole.is_long() && whole.marks.len() == 1 && whole.links.is_empty());
    for (index, line) in whole.lines.iter().enumerate() {
        cursor.go_to(&whole.lines, Some(index));
        assert!(cursor.in_view(&whole.lines).contains(&index));
        let shown = cursor.scene(&whole, position.layout());
        assert_eq!(shown.text, line.text);
        let cited = line.from.iter().flat_map(|&cited| &whole.lines[cited].marks);
        let is_its_own = |mark| line.marks.iter().chain(cited.clone()).any(|it| it.0 == mark);
        let others = Vec::from_iter(shown.marks.iter().filter(|mark| !is_its_own(mark.0)));
        assert!(others.len() <= line.depth + 1 && others.iter().all(|it| it.1 == Part::Supposed));
        assert!(shown.part(whole.marks[0].0).is_some(), "the first supposition is always in sight");
        for (claimed, _) in line.from.iter().flat_map(|&cited| whole.lines[cited].claims()) {
            assert!(shown.part(claimed).is_some());
        }
        assert!(shown.marks.iter().all(|&(mark, _)| position.board.has(mark)), "{}", line.text);
    }
}
