//! How each cell looks, given what the player is doing.

use std::cmp::Reverse;

use ninefold::internal::{NoteKind, Scene, cant_be};
use ninefold::{Candidate, Cause, Cell, CellSet, DigitSet, Position};
use ratatui::style::{Modifier, Style};

use super::FLASH;
use super::board::{Look, Note};
use super::theme::Palette;
use crate::output::board::look as role_look;
use crate::storage::Settings;
use crate::tui::playing::{Aside, Playing, Stage};
use crate::tui::typing::Typing;

pub fn typed<'a>(typing: &'a Typing, palette: &'a Palette) -> impl Fn(Cell) -> Look + 'a {
    let repeats = typing.repeats();
    move |cell| {
        let ground = if cell == typing.cursor { palette.cursor } else { Style::new() };
        let ink = if repeats.contains(cell) { palette.bad } else { palette.given }.patch(ground);
        Look {
            ground,
            digit: typing.digits.get(&cell).map(|&digit| (digit, ink)),
            badge: repeats.contains(cell).then_some(('!', ink)),
            ..Look::default()
        }
    }
}

/// The notes that the player has written in a cell, of either kind.
pub fn written(playing: &Playing, cell: Cell) -> DigitSet {
    let sheet = playing.game().sheet();
    sheet.notes(cell, NoteKind::Centre) | sheet.notes(cell, NoteKind::Corner)
}

/// A cell's candidates as a hint shows them, which a player without notes needs to follow it.
pub fn hinted(scene: &Scene, position: &Position, cell: Cell, palette: &Palette) -> Vec<Note> {
    let role = |digit| scene.role(Candidate::new(cell, digit));
    let digits = position.layout().digits().iter();
    let mut digits: Vec<_> = digits
        .filter(|&digit| position.candidates(cell).contains(digit) || role(digit).is_some())
        .collect();
    digits.sort_by_key(|&digit| Reverse(role(digit)));
    let note = |digit| Note {
        digit,
        style: role(digit).map_or(palette.note, |role| palette.role(role)),
        sign: role(digit).map(|role| role_look(role).1),
    };
    digits.into_iter().map(note).collect()
}

pub fn played<'a>(
    playing: &'a Playing,
    settings: &Settings,
    palette: &'a Palette,
) -> impl Fn(Cell) -> Look + 'a {
    let (game, position) = (playing.game(), playing.game().position());
    let (sheet, layout) = (game.sheet(), game.puzzle().layout());
    let flagged = if settings.flag_mistakes { game.wrong_cells() } else { CellSet::EMPTY };
    let wrong = sheet.repeats() | flagged;
    let (pointed_at, drawn) = pointed_at(playing, &position);
    let is_lit = settings.highlights && matches!(playing.aside, Aside::Cell | Aside::Mistake(_));
    let houses = if is_lit { layout.peers(playing.cursor) } else { CellSet::EMPTY };
    let current = playing.current.filter(|_| is_lit);
    move |cell| {
        let (digit, colour) = (sheet.digit(cell), sheet.colour(cell));
        let flash = playing.flash.filter(|(flashed, _)| *flashed == cell);
        let is_bright = |since: std::time::Instant| {
            since.elapsed() >= FLASH
                || (since.elapsed().as_millis() * 6 / FLASH.as_millis()).is_multiple_of(2)
        };
        let ground = match colour {
            _ if flash.is_some_and(|(_, since)| is_bright(since)) => palette.alarm,
            _ if playing.is_finished() => palette.solved,
            _ if cell == playing.cursor => palette.cursor,
            _ if pointed_at.contains(cell) => palette.focus,
            Some(colour) if drawn.is_none() => palette.paint(colour),
            _ if digit.is_some() && digit == current => palette.same,
            _ if houses.contains(cell) => palette.house,
            _ => Style::new(),
        };
        // A ground with an ink of its own is too strong for the usual ones.
        let on_ground = |ink: Style| match ground.fg {
            Some(_) => ink.patch(ground),
            None => ink,
        };
        let mut ink = match game.puzzle().given(cell) {
            Some(_) => palette.given,
            None if wrong.contains(cell) => palette.bad,
            None => palette.entered,
        };
        if digit.is_some() && digit == current || pointed_at.contains(cell) {
            ink = ink.patch(palette.stress);
        }
        let mut notes = match drawn {
            Some(scene) if digit.is_none() => hinted(scene, &position, cell, palette),
            _ => {
                let note = |digit| Note { digit, style: palette.note, sign: None };
                written(playing, cell).iter().map(note).collect()
            }
        };
        // A single is clearest on a board with no more notes than the player had.
        if drawn.is_some_and(is_single) {
            notes.retain(|note| note.sign.is_some() || written(playing, cell).contains(note.digit));
        }
        for note in notes.iter_mut().filter(|note| note.sign.is_none()) {
            let is_current = Some(note.digit) == current;
            note.style = if is_current { palette.same_note } else { on_ground(note.style) };
        }
        notes.sort_by_key(|note| Some(note.digit) != current);
        let is_crossed = digit.is_some_and(|digit| {
            drawn.is_some_and(|scene| scene.role(Candidate::new(cell, digit)).is_some())
        });
        let badge = match colour {
            _ if wrong.contains(cell) || flash.is_some() || is_crossed => Some(('!', palette.bad)),
            Some(colour) => Some((char::from(b'a' + colour - 1), palette.paint(colour))),
            None => None,
        };
        let filler = match palette.has_tints {
            false if pointed_at.contains(cell) => Some('•'),
            false if houses.contains(cell) => Some('·'),
            _ => None,
        };
        Look {
            ground,
            filler,
            digit: digit.map(|digit| (digit, on_ground(ink).remove_modifier(Modifier::DIM))),
            notes,
            badge: badge
                .map(|(badge, style)| (badge, if badge == '!' { on_ground(style) } else { style })),
        }
    }
}

fn is_single(scene: &Scene) -> bool {
    scene.marks.len() == 1
}

/// The cells that the text beside the board speaks of, and the scene if it is to be drawn.
fn pointed_at<'a>(playing: &'a Playing, position: &Position) -> (CellSet, Option<&'a Scene>) {
    match &playing.aside {
        Aside::Hint(advice, Stage::Why) => {
            let scene = &advice.scene;
            let houses = scene.houses.iter().map(|(house, _)| position.layout().cells_of(*house));
            (houses.collect::<CellSet>() | scene.cells, Some(scene))
        }
        Aside::Hint(advice, _) => (advice.scene.focus, None),
        Aside::WhyNot => {
            let holder =
                |(_, cause)| if let Cause::Peer { cell, .. } = cause { Some(cell) } else { None };
            (cant_be(position, playing.cursor, &[]).into_iter().filter_map(holder).collect(), None)
        }
        _ => (CellSet::EMPTY, None),
    }
}
