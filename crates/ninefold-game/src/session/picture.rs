//! The board as the player sees it.

use ninefold::internal::{Part, Picture, Role};
use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, Position};
use serde::Deserialize;

use super::note_places::{LARGE_LINE, centre_places, corner_places, large_places};
use super::{Panel, Session, Stage};
use crate::change::NoteKind;

/// Where the player's attention is, which only a front end knows.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Selection {
    pub cells: CellSet,
    /// The one of them that a can't-be list is about.
    pub cursor: Option<Cell>,
    /// The digit to light wherever it stands or is noted.
    pub digit: Option<Digit>,
    /// Whether to light the cells that a lone selected cell sees.
    pub lights_peers: bool,
    /// Whether to light the cells that show just two centre notes.
    #[serde(default)]
    pub lights_pairs: bool,
    pub notes: NotePlaces,
}

/// Where centre notes stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NotePlaces {
    /// Each in its own place.
    #[default]
    Fixed,
    /// Packed into the middle of the cell.
    Centred,
    /// Centred until they are filled in.
    Auto,
}

impl Session {
    /// What to draw. A pause leaves the grid empty.
    pub fn picture(&self, selection: &Selection) -> Picture {
        let mut picture = self.board(selection);
        self.save.drawings.iter().for_each(|drawings| picture.add_drawings(drawings));
        picture
    }

    fn board(&self, selection: &Selection) -> Picture {
        let (game, panel) = (self.game(), self.panel());
        if self.is_paused() {
            return Picture::new(game.puzzle().layout());
        }
        let scene = match panel {
            Some(Panel::Hint { advice, stage: Stage::How }) => Some(&advice.scene),
            _ => None,
        };
        let position = if scene.is_some() { game.hint_position() } else { game.position() };
        let is_lit = self.is_running() && scene.is_none();
        let is_hint = matches!(panel, Some(Panel::Hint { .. }));
        let digit = selection.digit.filter(|_| is_lit);

        let mut picture = if self.shows_candidates() {
            Picture::of_candidates(&position)
        } else {
            let marked =
                scene.iter().flat_map(|scene| &scene.marks).map(|(mark, _)| mark.cell).collect();
            let mut picture = Picture::of_digits(&position);
            self.write_notes(&mut picture, &position, selection.notes, digit, marked);
            picture
        };
        match (panel, scene, selection.cursor) {
            (_, Some(scene), _) if self.shows_candidates() => {
                // What the player has struck of the step is gone from it.
                let mut left = scene.clone();
                left.marks.retain(|&(mark, part)| {
                    part != Part::Removed || position.candidates(mark.cell).contains(mark.digit)
                });
                picture.show(&position, &left);
            }
            (_, Some(scene), _) => picture.show(&position, scene),
            (Some(Panel::Hint { advice, stage }), ..) => {
                let nudge = advice.nudge.as_ref().filter(|_| *stage == Stage::Which);
                picture.frame(Role::Focus, nudge.map_or(advice.scene.focus, |nudge| nudge.0))
            }
            (Some(Panel::WhyNot { .. }), _, Some(cell)) => picture.show_causes(&position, cell),
            _ => {}
        }
        if scene.is_none() {
            self.paint(&mut picture);
        }
        if let Some(cell) =
            selection.cells.single().filter(|_| is_lit && selection.lights_peers && !is_hint)
        {
            picture.fill(Role::Peer, position.layout().peers(cell) | cell);
        }
        if is_lit && selection.lights_pairs && !is_hint {
            picture.fill(Role::Pair, self.pairs());
        }
        if let Some(digit) = digit {
            picture.fill(Role::Same, self.game().writing().cells_with(digit));
        }
        picture.fault(self.faults());
        if self.is_running() {
            picture.frame(Role::Selected, selection.cells);
        }
        picture
    }

    /// The cells that a hint has `marked` keep to the fixed places, as its marks do.
    fn write_notes(
        &self,
        picture: &mut Picture,
        position: &Position,
        places: NotePlaces,
        lit: Option<Digit>,
        marked: CellSet,
    ) {
        let writing = self.game().writing();
        let is_centred = places == NotePlaces::Centred
            || places == NotePlaces::Auto && !self.game().has_filled_notes();
        for cell in writing.empty_cells() {
            let [centre, corner] =
                [NoteKind::Centre, NoteKind::Corner].map(|kind| writing.notes(cell, kind));
            // A later hint may rest on what is ruled out, so that must show somehow.
            let ruled_out = match writing.shows_candidates(cell) || marked.contains(cell) {
                true => DigitSet::EMPTY,
                false => writing.unseen(cell) - position.candidates(cell) - centre,
            };
            let centre = centre | ruled_out;
            let role = |digit, is_corner: bool| match !is_corner && ruled_out.contains(digit) {
                true => Role::RuledOut,
                false => Role::Note { is_corner, is_lit: Some(digit) == lit, paint: None },
            };
            let is_large = picture.size > 9;
            let is_crowded = is_large && centre.len().max(corner.len()) > 2 * LARGE_LINE;
            // Corner notes would collide with the fixed places, unless they take them too.
            if marked.contains(cell) || !is_centred && corner.is_empty() || is_crowded {
                let corner = if marked.contains(cell) { DigitSet::EMPTY } else { corner };
                for (digits, is_corner) in [(centre, false), (corner, true)] {
                    for digit in digits {
                        picture.note(role(digit, is_corner), Candidate::new(cell, digit));
                    }
                }
                continue;
            }
            let [centres, corners] = match is_large {
                true => large_places(centre.len(), corner.len()),
                false => [centre_places(centre.len()), corner_places(corner.len()).collect()],
            };
            let centres = centre.iter().zip(centres).map(|note| (note, false));
            let corners = corner.iter().zip(corners).map(|note| (note, true));
            for ((digit, (place, size)), is_corner) in centres.chain(corners) {
                picture.note_at(role(digit, is_corner), Candidate::new(cell, digit), place, size);
            }
        }
    }

    fn paint(&self, picture: &mut Picture) {
        let writing = self.game().writing();
        for cell in self.game().puzzle().layout().cells() {
            picture.paint(cell, &Vec::from_iter(writing.colours(cell)));
        }
        picture.paint_notes(&|note| writing.note_colour(note));
    }

    /// The cells that show just two centre notes.
    fn pairs(&self) -> CellSet {
        let writing = self.game().writing();
        let is_pair = |&cell: &Cell| writing.notes(cell, NoteKind::Centre).len() == 2;
        writing.empty_cells().iter().filter(is_pair).collect()
    }
}
