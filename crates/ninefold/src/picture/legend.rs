//! The rules in words, each with how to know it on the board.

use super::{Form, Picture, Role, Shape};
use crate::constraint::{Kind, Placing};
use crate::generate::Variant;
use crate::words::capital;

/// One kind of rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    /// What it is drawn in. A rule of the whole grid may have no shape.
    pub role: Option<Role>,
    /// The sign that its shapes bear, if they need one.
    pub tag: Option<&'static str>,
    /// What frames its clue outside the grid, if anything does.
    pub frame: Option<&'static str>,
    pub sentence: &'static str,
    sign: &'static str,
    pub(super) adds_houses: bool,
}

impl Picture {
    /// The rules in words: a sentence for the houses, then one for each other kind.
    pub fn rules(&self, has_colour: bool) -> Vec<String> {
        self.rules_by(|entry| entry.text(has_colour))
    }

    /// The same, for a board that shows its [`Signs`](super::Signs).
    pub fn signed_rules(&self) -> Vec<String> {
        self.rules_by(|Legend { sign, sentence, .. }| match *sign {
            "" => (*sentence).to_owned(),
            sign => format!("Marked {sign}: {sentence}"),
        })
    }

    fn rules_by(&self, text: impl Fn(&Legend) -> String) -> Vec<String> {
        let others = self.legend.iter().filter(|entry| !entry.adds_houses);
        let houses = Variant::of(&self.layout).explained();
        [houses].into_iter().chain(others.map(text)).collect()
    }
}

impl Legend {
    pub(super) fn new(kind: &Kind, shapes: &[Shape]) -> Self {
        let Kind { sign, sentence, .. } = *kind;
        let bears_sign = |shape: &Shape| match (&shape.form, shape.role) {
            (Form::Text(_, _, text), Role::Tag) => !sign.is_empty() && text.starts_with(sign),
            _ => false,
        };
        let role = shapes.first().map(|shape| shape.role);
        let is_outside = kind.placing == Placing::Outside;
        let frame = shapes.first().filter(|_| is_outside).and_then(|shape| match shape.form {
            Form::Disc(..) => Some("circle"),
            Form::Polygon(_) => Some("square"),
            _ => None,
        });
        Self {
            role,
            frame,
            tag: shapes.iter().any(bears_sign).then_some(sign),
            sentence,
            sign,
            adds_houses: kind.houses.is_some(),
        }
    }

    /// Its sentence, after what tells it from the others: "Green, marked W: Neighbours on…".
    pub fn text(&self, has_colour: bool) -> String {
        let hue = match self.role {
            Some(Role::Band(hue) | Role::Tint(hue)) if has_colour => Some(hue.name()),
            _ => None,
        };
        let sentence = self.sentence;
        match (hue.map(capital), self.tag, self.frame) {
            (Some(hue), Some(tag), _) => format!("{hue}, marked {tag}: {sentence}"),
            (None, Some(tag), _) => format!("Marked {tag}: {sentence}"),
            (_, None, Some(frame)) => format!("In a {frame}: {sentence}"),
            (_, None, None) => sentence.to_owned(),
        }
    }
}
