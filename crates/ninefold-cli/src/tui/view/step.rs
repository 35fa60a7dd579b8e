//! A step in words, whole or a line of its proof at a time.

use ninefold::internal::{ProofCursor, ProofLine, Role, Scene, Tiles, counted};
use ninefold::{Cell, CellSet};
use ratatui::text::{Line, Span};

use super::cells::{CROSS, Inks};
use super::text::{Offer, Text};
use crate::output::board::{look, parts};
use crate::tui::state::{Action, ProofMove};

/// Tells a step, with the `key` to its marks, and gives the keys for its proof.
pub fn tell(
    text: &mut Text<'_>,
    scene: &Scene,
    proof: &ProofCursor,
    key: impl FnOnce(&mut Text<'_>),
) -> Vec<Offer<'static>> {
    let (lines, palette) = (&scene.lines, text.palette);
    let numbered = |text: &mut Text<'_>, line: &ProofLine| {
        text.item(&format!("{}. ", line.number), &line.text)
    };
    let offer = |key, what, way| (key, what, Action::Proof(way));
    let Some((index, line)) = proof.current().and_then(|it| Some((it, lines.get(it)?))) else {
        text.plain(&scene.text);
        key(text);
        if let Some(notation) = &scene.notation {
            text.gap();
            text.say(notation, palette.faint);
        }
        if lines.is_empty() {
            return Vec::new();
        }
        text.gap();
        let outermost = lines.iter().filter(|line| line.depth == 0).count();
        match scene.is_long() {
            true => text.plain(&format!("Its proof has {}.", counted(outermost, "line"))),
            false => lines.iter().for_each(|line| numbered(text, line)),
        }
        return vec![offer(">", "line by line", ProofMove::Forward)];
    };
    let last = lines.last().unwrap_or(line);
    text.say(&format!("Line {} of {}", line.number, last.number), palette.strong);
    text.plain(&line.text);
    key(text);
    if !line.from.is_empty() {
        text.gap();
        text.say("It rests on", palette.faint);
    }
    line.from.iter().filter_map(|&cited| lines.get(cited)).for_each(|cited| numbered(text, cited));
    let way = match proof.in_view(lines).last() == Some(&index) {
        true => offer("<", "the line before", ProofMove::Back),
        false => offer("> <", "next line, and back", ProofMove::Forward),
    };
    let nested = match (proof.is_open(lines, index), line.depth) {
        (Some(false), _) => Some("open its own proof"),
        (None, 0) => None,
        _ => Some("fold this proof"),
    };
    [way].into_iter().chain(nested.map(|what| offer("O", what, ProofMove::Toggle))).collect()
}

/// The key to the board's signs, then in full the cells that are `cut` and the cursor's.
pub fn marks(text: &mut Text<'_>, tiles: &Tiles, cut: CellSet, cursor: Option<Cell>) {
    let (palette, numerals) = (text.palette, text.numerals);
    let is_crossed = |cell: Cell| tiles[cell].notes.iter().any(|note| note.1 == Role::RuledOut);
    let cross = tiles.cells().iter().any(is_crossed).then_some((CROSS, palette.note, "ruled out"));
    let key = parts(tiles).into_iter().map(|part| (look(part).1, palette.part(part), look(part).2));
    let key: Vec<_> = key.chain(cross).collect();
    if key.len() < 2 && cross.is_none() && cut.is_empty() {
        return;
    }
    text.gap();
    text.flow(key.into_iter().map(|(sign, style, name)| {
        let name = Span::styled(format!(" {name}"), palette.faint);
        Line::from_iter([Span::styled(sign.to_string(), style), name])
    }));
    // The cursor's cell comes last, so that moving it shifts nothing.
    let cursor = cursor.filter(|&cell| !cut.contains(cell) && !tiles[cell].notes.is_empty());
    let width = usize::from(text.width);
    text.flow(cut.iter().chain(cursor).flat_map(|cell| {
        let mut notes = Inks::of(&tiles[cell], None, palette).notes;
        notes.sort_by_key(|note| note.digit);
        let name = || Line::from(Span::styled(format!("{cell}:"), palette.faint));
        let mut lines = vec![name()];
        for note in notes {
            let signed = format!("{}{}", String::from_iter(note.sign), numerals.spell(note.digit));
            let spans = [" ".into(), Span::styled(signed, note.style)];
            match lines.last_mut().filter(|line| line.width() + spans[1].width() < width) {
                Some(line) => line.extend(spans),
                None => lines.push(name().into_iter().chain(spans).collect()),
            }
        }
        lines
    }));
}
