//! Stepping through a long proof, a line at a time.

use serde::{Deserialize, Serialize};

use super::{Link, Part, ProofLine, Scene};
use crate::grid::{Candidate, Layout};

/// A reader's place in the [`lines`](Scene::lines) of a scene, and the nested proofs that they have
/// opened. The default is the *overview*: no line is current, and all nested proofs are folded.
///
/// It holds no reference, so each method is given the same scene's lines. Take a new one for another
/// scene; with the wrong lines it shows the wrong line, but never panics. A front end maps its keys
/// to the moves, lists [`in_view`](Self::in_view), and draws [`scene`](Self::scene).
///
/// ```
/// use ninefold::Technique;
/// use ninefold::internal::{Lesson, Picture, ProofCursor, Scene};
///
/// let Lesson { position, step, .. } = Lesson::of(Technique::DynamicChain).unwrap();
/// let (whole, mut cursor) = (Scene::of(&step, &position), ProofCursor::default());
/// cursor.forward(&whole.lines);
/// let shown = cursor.scene(&whole, position.layout());
/// assert!(shown.text.starts_with("Suppose"));
/// let _picture = Picture::of_scene(&position, &shown);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ProofCursor {
    current: Option<usize>,
    /// The lines whose nested proofs are unfolded.
    open: Vec<usize>,
}

impl ProofCursor {
    /// The index of the current line, which is always in view; none at the overview.
    pub fn current(&self) -> Option<usize> {
        self.current
    }

    /// The indices of the lines that are not folded away, in order.
    pub fn in_view(&self, lines: &[ProofLine]) -> Vec<usize> {
        let mut deepest = 0;
        let is_in_view = |&index: &usize| {
            let depth = lines[index].depth;
            let is_in_view = depth <= deepest;
            if is_in_view {
                deepest = depth + usize::from(self.open.contains(&index));
            }
            is_in_view
        };
        (0..lines.len()).filter(is_in_view).collect()
    }

    /// Whether the nested proof of a line is unfolded; none if it has no such proof.
    pub fn is_open(&self, lines: &[ProofLine], index: usize) -> Option<bool> {
        let has_proof = lines.get(index)?.depth < lines.get(index + 1)?.depth;
        has_proof.then(|| self.open.contains(&index))
    }

    /// Goes to the next line in view, or from the overview to the first. It stays on the last.
    pub fn forward(&mut self, lines: &[ProofLine]) {
        let next = self.in_view(lines).into_iter().find(|&index| Some(index) > self.current);
        self.current = next.or(self.current);
    }

    /// Goes to the previous line in view, or from the first to the overview.
    pub fn back(&mut self, lines: &[ProofLine]) {
        self.current = self.in_view(lines).into_iter().rfind(|&index| Some(index) < self.current);
    }

    /// Goes to a line, such as one that is cited, and unfolds the proofs around it. With no such
    /// line, it goes to the overview.
    pub fn go_to(&mut self, lines: &[ProofLine], index: Option<usize>) {
        self.current = index.filter(|&index| index < lines.len());
        let mut inner = self.current;
        while let Some(proved) = inner.and_then(|inner| proved_by(lines, inner)) {
            self.open_proof(proved);
            inner = Some(proved);
        }
    }

    /// Unfolds the current line's nested proof, if it has one. Going forward then enters that.
    pub fn unfold(&mut self, lines: &[ProofLine]) {
        if let Some(index) = self.current.filter(|&index| self.is_open(lines, index).is_some()) {
            self.open_proof(index);
        }
    }

    /// Folds the current line's nested proof. If that is not open, it folds the proof that the line
    /// is part of, and goes to the line that this proves.
    pub fn fold(&mut self, lines: &[ProofLine]) {
        let Some(current) = self.current else { return };
        let own = self.open.contains(&current).then_some(current);
        if let Some(proved) = own.or_else(|| proved_by(lines, current)) {
            self.open.retain(|&open| open != proved);
            self.current = Some(proved);
        }
    }

    /// Unfolds the current line's nested proof if that is folded, and otherwise [folds](Self::fold).
    pub fn toggle(&mut self, lines: &[ProofLine]) {
        match self.current.and_then(|current| self.is_open(lines, current)) {
            Some(false) => self.unfold(lines),
            _ => self.fold(lines),
        }
    }

    /// What to draw in place of `whole`, on the same position: at the overview, the same without its
    /// lines, and otherwise the current line alone, with its sentence as the text.
    ///
    /// | Part | Marks |
    /// | --- | --- |
    /// | `Placed`, `Removed` | what the line concludes |
    /// | `On`, `Off` | what it supposes, or what it rests on: the lines cited, and the candidates that they rule out for it |
    /// | `Base` | the pattern that it uses |
    /// | `Supposed` | the other suppositions that are in force |
    pub fn scene(&self, whole: &Scene, layout: &Layout) -> Scene {
        let lines = &whole.lines;
        let mut scene = Scene { lines: Vec::new(), ..whole.clone() };
        let Some((index, line)) = self.current.and_then(|it| Some((it, lines.get(it)?))) else {
            return scene;
        };
        (scene.text, scene.notation) = (line.text.clone(), None);
        (scene.houses, scene.cells) = (line.houses.clone(), line.cells);
        scene.marks =
            if line.is_supposition { line.claims().collect() } else { line.marks.clone() };
        let cited = line.from.iter().filter_map(|&cited| lines.get(cited));
        let cited: Vec<(Candidate, Part)> = cited.flat_map(ProofLine::claims).collect();
        // A proof, unlike a digit, does not reach across the board.
        let is_proved = index + 1 == lines.len() || self.is_open(lines, index).is_some();
        scene.links = if is_proved { Vec::new() } else { links(line, &cited, layout) };
        scene.marks.extend(cited);
        let mut depth = line.depth + 1;
        for earlier in lines[..=index].iter().rev() {
            if earlier.is_supposition && earlier.depth < depth {
                scene.marks.extend(earlier.claims().map(|(it, _)| (it, Part::Supposed)));
                depth = earlier.depth;
            }
        }
        scene.settle_marks();
        scene.focus = scene.cells;
        scene
    }

    fn open_proof(&mut self, index: usize) {
        if !self.open.contains(&index) {
            self.open.push(index);
        }
    }
}

/// The line that the nested proof around this one proves.
fn proved_by(lines: &[ProofLine], index: usize) -> Option<usize> {
    let depth = lines.get(index)?.depth;
    lines[..index].iter().rposition(|earlier| earlier.depth < depth)
}

/// An arrow from a cited digit to each candidate that it rules out, and on from the only such one.
fn links(line: &ProofLine, cited: &[(Candidate, Part)], layout: &Layout) -> Vec<Link> {
    let with = |wanted: Part| line.marks.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
    let link = |from, to, strong| Link { from: vec![from], to: vec![to], strong };
    let mut links = Vec::new();
    for lost in with(Part::Off).chain(with(Part::Removed)) {
        let sees = |&&(on, part): &&(Candidate, Part)| {
            part == Part::On && on.digit == lost.digit && layout.peers(on.cell).contains(lost.cell)
        };
        links.extend(cited.iter().find(sees).map(|&(on, _)| link(on, lost, false)));
    }
    if let ([lost], Some(placed)) =
        (&Vec::from_iter(with(Part::Off))[..], with(Part::Placed).next())
    {
        links.push(link(*lost, placed, true));
    }
    links
}
