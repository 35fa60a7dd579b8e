//! The player's colours.

use super::{Form, Picture, Role, point_in};
use crate::grid::{Candidate, Cell};

impl Picture {
    /// Shares a cell's ground among some colours, in slanting stripes. Each has as many pips as its
    /// number, for those who cannot tell the hues apart.
    pub fn paint(&mut self, cell: Cell, colours: &[u8]) {
        let edge = |nth: usize, slant: f32| match nth {
            0 => 0.0,
            _ if nth == colours.len() => 1.0,
            _ => (nth as f32 + slant) / colours.len() as f32,
        };
        for (nth, &colour) in colours.iter().enumerate() {
            let (role, pips) = (Role::Paint(colour), f32::from(colour));
            let (left, right) = (edge(nth, -0.2), edge(nth + 1, -0.2));
            let corners =
                [(edge(nth, 0.2), 0.0), (edge(nth + 1, 0.2), 0.0), (right, 1.0), (left, 1.0)];
            self.add(role, Form::Stripe(cell, corners.map(|corner| point_in(cell, corner))));
            let pitch = ((right - left) / (pips + 1.0)).min(0.11);
            for pip in 0..colour {
                let across = (left + right) / 2.0 + (f32::from(pip) - (pips - 1.0) / 2.0) * pitch;
                self.add(
                    role,
                    Form::Disc(point_in(cell, (across, 0.92)), (0.38 * pitch).min(0.03)),
                );
            }
        }
    }

    /// Gives each note that is written the colour that `colour_of` has for it.
    pub fn paint_notes(&mut self, colour_of: &dyn Fn(Candidate) -> Option<u8>) {
        for shape in &mut self.shapes {
            if let (&Form::Digit(note, ..), Role::Note { paint, .. }) =
                (&shape.form, &mut shape.role)
            {
                *paint = colour_of(note);
            }
        }
    }
}
