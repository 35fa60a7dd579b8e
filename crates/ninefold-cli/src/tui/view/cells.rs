//! The inks of a cell, from the roles in its tile.

use std::cmp::Reverse;

use ninefold::Digit;
use ninefold::internal::{Role, Tile};
use ratatui::style::{Modifier, Style};

use super::theme::Palette;
use crate::output::board::look;

/// How one cell is to be drawn.
#[derive(Clone, Debug)]
pub struct Inks {
    pub ground: Style,
    /// The grounds that share the cell from left to right, if it has several colours.
    pub stripes: Vec<Style>,
    /// Stands in an empty cell, where a tint cannot be relied on.
    pub filler: Option<char>,
    pub digit: Option<(Digit, Style)>,
    /// The most important first, for cells that cannot show them all.
    pub notes: Vec<Note>,
    /// Whether `notes` is only the one digit that is being scanned.
    pub is_scanned: bool,
    /// A sign on the right: a wrong digit's, [`MARK`], or the letter of the cell's colour.
    pub badge: Option<(char, Style)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub digit: Digit,
    pub style: Style,
    /// Its part in a hint, the letter of its colour, or [`CROSS`].
    pub sign: Option<char>,
}

/// The sign of a digit that an earlier hint has ruled out.
pub const CROSS: char = '×';

/// A ground that is the screen's own, and no part of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The cell stood in the way of a move.
    Blink {
        is_bright: bool,
    },
    Solved,
    /// It is part of the answer to an exercise.
    Marked,
}

/// The sign of a cell that is [`Effect::Marked`].
pub const MARK: char = '◆';

/// The letter that goes with a colour.
pub fn letter(colour: u8) -> char {
    char::from(b'a' + colour - 1)
}

impl Inks {
    pub fn of(tile: &Tile, effect: Option<Effect>, palette: &Palette) -> Self {
        let has = |role| tile.grounds.contains(&role);
        let is_pointed_at = tile
            .grounds
            .iter()
            .any(|role| matches!(role, Role::Focus | Role::Step(_) | Role::Pattern));
        let paint = |role: &Role| if let Role::Paint(colour) = role { Some(*colour) } else { None };
        let colours = Vec::from_iter(tile.grounds.iter().filter_map(paint));
        let colour = colours.first().copied();
        let is_covered = effect.is_some() || has(Role::Selected) || is_pointed_at;
        let is_striped = colours.len() > 1 && !is_covered;
        let stripes = colours.iter().filter(|_| is_striped).map(|&it| palette.paint(it)).collect();
        let ground = match (effect, colour) {
            (Some(Effect::Blink { is_bright: true }), _) => palette.alarm,
            (Some(Effect::Solved), _) => palette.solved,
            _ if has(Role::Selected) => palette.cursor,
            (Some(Effect::Marked), _) => palette.marked,
            _ if is_pointed_at => palette.focus,
            (_, Some(colour)) => palette.paint(colour),
            _ if has(Role::Same) => palette.same,
            _ if has(Role::Pair) => palette.pair,
            _ if has(Role::Peer) => palette.house,
            _ => Style::new(),
        };
        // A ground with an ink of its own is too strong for the usual ones.
        let on_ground = |ink: Style| if ground.fg.is_some() { ink.patch(ground) } else { ink };

        let digit = tile.digit.map(|(digit, role)| {
            let ink = match role {
                Role::Given => palette.given,
                Role::Wrong => palette.bad,
                _ => palette.entered,
            };
            let stress =
                if has(Role::Same) || is_pointed_at { palette.stress } else { Style::new() };
            (digit, on_ground(ink.patch(stress)).remove_modifier(Modifier::DIM))
        });

        let is_lit = |role| matches!(role, Role::Note { is_lit: true, .. });
        let mut notes = tile.notes.clone();
        // A corner note may stand beside the same digit ruled out.
        notes.sort_by_key(|&(digit, role)| (digit, matches!(role, Role::Note { .. })));
        notes.dedup_by_key(|(digit, _)| *digit);
        notes.sort_by_key(|&(_, role)| Reverse((is_lit(role), role.part())));
        let note = |(digit, role): (Digit, Role)| {
            if role == Role::RuledOut {
                return Note {
                    digit,
                    style: on_ground(palette.note).crossed_out(),
                    sign: Some(CROSS),
                };
            }
            if let Role::Note { paint: Some(colour), .. } = role {
                return Note { digit, style: palette.paint(colour), sign: Some(letter(colour)) };
            }
            let stress = if has(Role::Pair) { palette.stress } else { Style::new() };
            let plain = if is_lit(role) {
                palette.same_note
            } else {
                on_ground(palette.note.patch(stress))
            };
            let style = role.part().map_or(plain, |part| palette.part(part));
            Note { digit, style, sign: role.part().map(|part| look(part).1) }
        };

        let badge = match colour {
            _ if has(Role::Fault) || matches!(effect, Some(Effect::Blink { .. })) => {
                Some(('!', on_ground(palette.bad)))
            }
            _ if effect == Some(Effect::Marked) => Some((MARK, ground.bold())),
            Some(_) if colours.len() > 1 => Some(('&', ground)),
            Some(colour) => Some((letter(colour), palette.paint(colour))),
            None => None,
        };
        let filler = match palette.has_tints {
            false if is_pointed_at => Some('•'),
            false if has(Role::Peer) && !has(Role::Selected) => Some('·'),
            _ => None,
        };
        let notes = notes.into_iter().map(note).collect();
        Self { ground, stripes, filler, digit, notes, is_scanned: false, badge }
    }

    /// Leaves only `digit` of the notes, which shows even unnoted if it `is_candidate`.
    pub fn scan(&mut self, digit: Digit, is_candidate: bool, palette: &Palette) {
        self.notes.retain(|note| note.digit == digit);
        if self.notes.is_empty() && is_candidate {
            self.notes.push(Note { digit, style: palette.same_note, sign: None });
        }
        self.is_scanned = true;
    }
}
