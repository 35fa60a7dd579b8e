//! Steps and reasons, drawn on a board.

use super::{Form, Picture, Point, Role, point_in};
use crate::grid::{Candidate, Cell, CellSet, Position};
use crate::logic::{Cause, cant_be};
use crate::scene::{Link, Part, Scene};

impl Picture {
    /// A step on the candidates of the position that it is taken in.
    pub fn of_scene(position: &Position, scene: &Scene) -> Self {
        let mut picture = Self::of_candidates(position);
        picture.show(position, scene);
        picture
    }

    /// Draws a scene over what is written. Its marks take the place of the same notes.
    pub fn show(&mut self, position: &Position, scene: &Scene) {
        for &(house, part) in &scene.houses {
            self.fill(Role::Step(part), position.layout().cells_of(house));
        }
        self.fill(Role::Pattern, scene.cells);

        let proposal = scene.proposal();
        self.shapes.retain(|shape| match (&shape.form, shape.role) {
            (&Form::Digit(note, ..), Role::Note { .. } | Role::RuledOut) => {
                scene.part(note).is_none()
            }
            _ => true,
        });
        for &(candidate, part) in &scene.marks {
            if position.digit(candidate.cell) == Some(candidate.digit) {
                self.fault(candidate.cell.into());
            } else if Some(candidate) == proposal {
                self.add(Role::Proposed, Form::Disc(point_in(candidate.cell, (0.5, 0.5)), 0.39));
                self.write(Role::Proposed, candidate);
            } else {
                self.note(Role::Step(part), candidate);
            }
        }
        for link in &scene.links {
            let role = if link.strong { Role::StrongLink } else { Role::WeakLink };
            if let Some(curve) = self.arrow(link) {
                self.add(role, Form::Arrow(curve));
            }
        }
    }

    /// Shows that the digits in these cells are wrong.
    pub fn fault(&mut self, cells: CellSet) {
        for shape in self.shapes.iter_mut().filter(|shape| shape.role == Role::Entered) {
            if matches!(shape.form, Form::Digit(digit, ..) if cells.contains(digit.cell)) {
                shape.role = Role::Wrong;
            }
        }
        self.fill(Role::Fault, cells);
    }

    /// Points at the digits that rule others out of a cell.
    pub fn show_causes(&mut self, position: &Position, cell: Cell) {
        let holder = |(_, cause): (_, Cause)| cause.holder();
        self.frame(
            Role::Focus,
            cant_be(position, cell, &[]).into_iter().filter_map(holder).collect(),
        );
    }

    /// The curve between a link's nearest ends; none if they are too close for an arrow.
    fn arrow(&self, link: &Link) -> Option<[Point; 3]> {
        let distance = |[a, b]: [Point; 2]| (b.0 - a.0).hypot(b.1 - a.1);
        let ends = |&from: &Candidate| {
            link.to.iter().map(move |&to| [from, to].map(|end| self.place_of(end)))
        };
        let nearest =
            link.from.iter().flat_map(ends).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let [from, to] = nearest.filter(|&ends| distance(ends) >= 0.45)?;

        // A bow keeps the arrow off the candidates in line with its ends. Near an edge it bows inwards.
        let bent = |share: f32| {
            (
                (from.0 + to.0) / 2.0 + (from.1 - to.1) * share,
                (from.1 + to.1) / 2.0 + (to.0 - from.0) * share,
            )
        };
        let bow = (0.34 / distance([from, to])).min(0.3);
        let is_inside = |at: f32| (0.1..self.size as f32 - 0.1).contains(&at);
        let bend =
            Some(bent(bow)).filter(|at| is_inside(at.0) && is_inside(at.1)).unwrap_or(bent(-bow));
        let short_of = |end: Point, gap: f32| {
            let share = gap / distance([end, bend]);
            (end.0 + (bend.0 - end.0) * share, end.1 + (bend.1 - end.1) * share)
        };
        Some([short_of(from, 0.15), bend, short_of(to, 0.19)])
    }
}

impl Scene {
    /// The digit that it places, if it marks nothing else.
    fn proposal(&self) -> Option<Candidate> {
        if let [(candidate, Part::Placed)] = self.marks[..] { Some(candidate) } else { None }
    }
}
