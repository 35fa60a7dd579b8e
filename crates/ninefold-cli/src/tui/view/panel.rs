//! What stands beside the board.

use ninefold::internal::{Numerals, Picture, Role, Signs, Tiles, capital, counted, list};
use ninefold::{Cell, CellSet, Digit, DigitSet};
use ninefold_game::{Advice, Move, NoteKind, Panel, Reading, Request, Stage, Tone, clock};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::Cut;
use super::canvas::{Canvas, hang, wrap};
use super::cells::{CROSS, Inks};
use super::geometry::Grid;
use super::notes::MORE;
use super::pad::Pad;
use super::theme::Palette;
use crate::output::board::{look, parts, spaced};
use crate::output::numerals::combination;
use crate::output::ruling;
use crate::storage::Settings;
use crate::tui::state::{Action, Playing, Typing, command_key};

/// Paragraphs that fit the panel.
struct Text<'a> {
    lines: Vec<Line<'static>>,
    width: u16,
    palette: &'a Palette,
    numerals: Numerals,
}

impl Text<'_> {
    fn say(&mut self, text: &str, style: Style) {
        self.lines.extend(wrap(&self.numerals.respell(text), self.width, style));
    }

    /// `text` hanging beside `lead`.
    fn item(&mut self, lead: &str, text: &str) {
        self.lines.extend(hang(lead, &self.numerals.respell(text), self.width, Style::new()));
    }

    fn listed(&self, digits: DigitSet) -> String {
        if digits.is_empty() { "none".to_owned() } else { spaced(digits, self.numerals) }
    }

    fn plain(&mut self, text: &str) {
        self.say(text, Style::new());
    }

    fn gap(&mut self) {
        self.lines.push(Line::default());
    }

    /// Sets phrases side by side, as many to a line as fit.
    fn flow(&mut self, phrases: impl IntoIterator<Item = Line<'static>>) {
        let start = self.lines.len();
        for phrase in phrases {
            match self.lines[start..].last_mut() {
                Some(line) if line.width() + 2 + phrase.width() <= self.width.into() => {
                    line.extend([Span::raw("  ")].into_iter().chain(phrase));
                }
                _ => self.lines.push(phrase),
            }
        }
    }

    fn field(&mut self, label: &str, value: &str) {
        let mut lines = hang(&format!("{label:9}"), value, self.width, Style::new());
        if let Some(first) = lines.first_mut() {
            let value = first.to_string().split_off(9.min(first.to_string().len()));
            *first = Line::from_iter([
                Span::styled(format!("{label:9}"), self.palette.faint),
                value.into(),
            ]);
        }
        self.lines.extend(lines);
    }
}

pub fn typing(canvas: &mut Canvas<'_>, typing: &Typing, numerals: Numerals, area: Rect) {
    let mut text = Text { lines: Vec::new(), width: area.width, palette: canvas.palette, numerals };
    if let Some(fault) = &typing.fault {
        text.say(&fault.text, text.palette.bad);
        for advice in &fault.advice {
            text.item("· ", advice);
        }
    } else {
        text.plain(match numerals {
            Numerals::Letters => "Type the puzzle row by row, with 0 or a space for each blank.",
            Numerals::Numbers => {
                "Type the puzzle row by row, with a space for each blank, and Enter after a lone 1."
            }
        });
        text.gap();
        text.plain("Or paste it: a line, a grid, a link, a saved game or a file's name.");
    }
    text.gap();
    text.field("Givens", &typing.digits.len().to_string());
    text.gap();
    text.say(&Picture::new(&typing.layout).signed_rules().join(" "), text.palette.faint);
    canvas.scrolled(area, &text.lines, typing.scroll);
}

pub fn playing(
    canvas: &mut Canvas<'_>,
    playing: &Playing,
    settings: &Settings,
    board: &Grid<'_>,
    cut: Cut,
    area: Rect,
) {
    let (palette, session, tiles) = (canvas.palette, playing.session(), board.tiles);
    let mut text = Text { lines: Vec::new(), width: area.width, palette, numerals: board.numerals };
    match playing.remark.as_ref().map(|(remark, _)| (remark.tone, &remark.text)) {
        Some((Tone::Good, remark)) => text.say(remark, palette.good),
        Some((Tone::Bad, remark)) => text.say(remark, palette.bad),
        Some((_, remark)) => text.plain(remark),
        None => {}
    }
    let remark = std::mem::take(&mut text.lines);

    let offers = match (session.panel(), &playing.standing) {
        (_, Some(standing)) => {
            finished(&mut text, playing, standing);
            vec![("Enter", "new game", Action::Confirm)]
        }
        _ if session.is_paused() => {
            text.say("Paused", palette.accent);
            vec![("p", "play on", Action::Ask(Request::Pause))]
        }
        (None, _) => {
            cell(&mut text, playing, settings, board, cut.hides_notes);
            key(&mut text, board.signs);
            marks(&mut text, tiles, cut.marks, None);
            Vec::new()
        }
        (Some(Panel::Thinking | Panel::WhyNot { asked: Some(_), proof: None }), _) => {
            text.say("Hint", palette.accent);
            text.plain("Thinking…");
            vec![("Esc", "stop", Action::Cancel)]
        }
        (Some(Panel::WhyNot { asked, proof: Some(Err(failure)) }), _)
            if *asked == Some(playing.cursor) =>
        {
            text.say(&format!("That cannot be told yet: {failure}."), palette.bad);
            vec![("w", "close", Action::Ask(Request::WhyNot))]
        }
        (Some(Panel::WhyNot { .. }), _) => vec![match why_not(&mut text, playing) {
            true => ("Enter", "hint for this cell", Action::Confirm),
            false => ("w", "close", Action::Ask(Request::WhyNot)),
        }],
        (Some(Panel::Hint { advice, stage }), _) => {
            let next = hint(&mut text, playing, tiles, cut.marks, advice, *stage);
            vec![("i", next, Action::Ask(Request::Hint))]
        }
        (Some(Panel::Mistake { moves, is_shown, text: words }), _) => {
            text.say(&format!("It went wrong {} ago.", counted(*moves, "move")), palette.bad);
            text.plain(words);
            vec![
                (
                    "c",
                    if *is_shown { "hide where" } else { "show where" },
                    Action::Ask(Request::Check),
                ),
                ("M", "mend only that", Action::Ask(Request::Move(Move::MendMistakes))),
                ("Enter", "go back to before", Action::Confirm),
            ]
        }
    };
    if !remark.is_empty() {
        // Below the cell it shifts nothing; above anything longer it is sure to be seen.
        let is_below = offers.is_empty();
        let parts = if is_below { [text.lines, remark] } else { [remark, text.lines] };
        text.lines = parts.join(&Line::default());
    }

    // The pad gives way to words that need its room.
    let room = area.height.saturating_sub((offers.len() + offers.len().min(1)) as u16);
    let pad = Some(Pad::new(playing, board.numerals, area)).filter(|pad| {
        session.is_running() && text.lines.len() + usize::from(pad.height()) <= room.into()
    });
    let top = pad.as_ref().map_or(0, Pad::height);
    pad.iter().for_each(|pad| pad.draw(canvas));
    let room = room - top;
    let body = Rect { y: area.y + top, height: room.min(text.lines.len() as u16), ..area };
    canvas.scrolled(body, &text.lines, playing.scroll);
    for (y, (key, what, action)) in (body.bottom() + 1..).zip(offers) {
        let row = Rect { y, height: 1, ..area };
        canvas.line(row, &canvas.key(command_key(key, tiles.size), what));
        canvas.hotspots.add(row, action);
    }
}

fn cell(
    text: &mut Text<'_>,
    playing: &Playing,
    settings: &Settings,
    board: &Grid<'_>,
    has_hidden_notes: bool,
) {
    let (cell, game) = (playing.cursor, playing.game());
    let letter = board.signs[cell].letter.filter(|_| board.is_lettered());
    let cage = letter.map(|letter| format!(", cage {letter}")).unwrap_or_default();
    text.say(&format!("Row {}, column {}{cage}", cell.row(), cell.col()), text.palette.strong);
    match game.writing().digit(cell) {
        Some(digit) => {
            let label = if game.puzzle().given(cell).is_some() { "Given" } else { "Yours" };
            text.field(label, &text.numerals.spell(digit));
            text.gap();
        }
        None => {
            let notes = |kind| game.writing().notes(cell, kind);
            text.field("Notes", &text.listed(notes(NoteKind::Centre) | notes(NoteKind::Corner)));
            let ruled_out = game.puzzle().layout().digits() - game.position().candidates(cell);
            if settings.cant_be {
                text.field("Can't be", &text.listed(ruled_out))
            } else {
                text.gap()
            }
        }
    }
    readings(text, playing);
    if board.is_lettered() {
        cages(text, playing, board);
    }
    if let Some(digit) = playing.scanned().map(|digit| text.numerals.spell(digit)) {
        text.gap();
        text.say(&format!("Only the places for {digit} show."), text.palette.accent);
        let keys = format!("A digit scans that one. Enter places {digit}, and x strikes it.");
        text.say(&keys, text.palette.faint);
    } else if has_hidden_notes {
        let advice =
            format!("{MORE} stands for more notes. z zooms in, and v shows all of one digit's.");
        text.gap();
        text.say(&advice, text.palette.faint);
    }
    if game.has_checkpoint() && !game.is_before_checkpoint() {
        let key = command_key("b", board.tiles.size);
        text.say(&format!("{key} returns to the checkpoint."), text.palette.faint);
    }
}

/// What the constraints say of the cursor's cell, or of the cells that share its colour.
fn readings(text: &mut Text<'_>, playing: &Playing) {
    let (session, writing) = (playing.session(), playing.game().writing());
    let colour = writing.colour(playing.cursor);
    let cells = playing.game().puzzle().layout().cells().iter();
    let alike: CellSet =
        cells.filter(|&it| colour.is_some() && writing.colour(it) == colour).collect();
    let of_colour = if alike.len() > 1 { session.readings(alike) } else { Vec::new() };
    let of_colour = of_colour.into_iter().map(|reading| ("This colour's ", reading));
    let own = session.readings(playing.cursor.into()).into_iter().map(|reading| ("", reading));
    let mut said = Vec::new();
    for (lead, Reading { label, detail, combinations }) in of_colour.chain(own) {
        text.say(&format!("{lead}{label}"), text.palette.clue);
        if (combinations.is_none() || !lead.is_empty()) && !said.contains(&detail) {
            text.say(&detail, text.palette.faint);
            said.push(detail);
        }
        match combinations.as_deref() {
            None => {}
            Some([]) => text.say("No combination is left.", text.palette.bad),
            Some(sets) => {
                let sets = sets.iter().map(|set| combination(set, text.numerals));
                text.plain(&Vec::from_iter(sets).join(" "));
            }
        }
    }
}

/// The cages that reach into the cursor's box or region, each with its sum so far.
fn cages(text: &mut Text<'_>, playing: &Playing, board: &Grid<'_>) {
    let (writing, palette) = (playing.game().writing(), text.palette);
    let is_near = |cell| board.tiles.walls.enclose_both(cell, playing.cursor);
    let entry = |&(cells, sum): &(CellSet, Option<u16>)| {
        let letter = board.signs[cells.iter().find(|&cell| is_near(cell))?].letter?;
        let so_far: usize = cells.iter().filter_map(|it| writing.digit(it)).map(Digit::get).sum();
        let sums = Span::raw(format!(" {so_far}/{}", sum?));
        Some(Line::from_iter([Span::styled(letter.to_string(), palette.clue), sums]))
    };
    let entries = Vec::from_iter(board.signs.cages.iter().filter_map(entry));
    if !entries.is_empty() {
        text.say("Cages nearby, so far", palette.faint);
        text.flow(entries);
    }
}

/// What the signs on the board's lines stand for.
fn key(text: &mut Text<'_>, signs: &Signs) {
    if !signs.key.is_empty() {
        text.gap();
        let style = text.palette.faint;
        text.flow(ruling::key(signs).map(|entry| Line::styled(entry, style)));
    }
}

/// Tells the cursor's can't-be list, and whether more can be proved.
fn why_not(text: &mut Text<'_>, playing: &Playing) -> bool {
    let (cell, why) = (playing.cursor, playing.session().cant_be(playing.cursor));
    if let Some(digit) = playing.game().writing().digit(cell) {
        text.say("Why not?", text.palette.accent);
        text.plain(&format!("{cell} holds {digit}. Move to an empty cell."));
        return false;
    }
    if !why.steps.is_empty() {
        text.say(&why.answer, text.palette.strong);
        text.gap();
    }
    text.say(&format!("{cell} can't be"), text.palette.accent);
    for reason in &why.ruled_out {
        text.item(&format!("{:3}", text.numerals.spell(reason.digit)), &reason.text);
    }
    match why.remaining[..] {
        _ if !why.steps.is_empty() => {}
        [] => text.say("That leaves nothing, so an earlier move is wrong.", text.palette.bad),
        [only] => text.say(&format!("That leaves only {only}."), text.palette.strong),
        _ => text.say(&format!("That leaves {}.", list(&why.remaining, "or")), text.palette.strong),
    }
    for (index, step) in why.steps.iter().enumerate() {
        text.gap();
        text.say(&format!("{}. {}", index + 1, step.scene.title), text.palette.accent);
        text.plain(&step.scene.text);
    }
    if let Some(conclusion) = &why.conclusion {
        text.gap();
        text.say(conclusion, text.palette.strong);
    }
    why.remaining.len() > 1 && why.steps.is_empty()
}

/// Tells as much as the stage allows, and gives the words for the next.
fn hint(
    text: &mut Text<'_>,
    playing: &Playing,
    tiles: &Tiles,
    cut: CellSet,
    advice: &Advice,
    stage: Stage,
) -> &'static str {
    let (scene, palette) = (&advice.scene, text.palette);
    text.say(if stage == Stage::Where { "Hint" } else { &scene.title }, palette.accent);
    match stage {
        Stage::Where => {
            text.plain(&scene.clue);
            marks(text, tiles, cut, None);
            return if advice.is_correction() { "tell me more" } else { "which technique?" };
        }
        Stage::Which => {
            text.plain(&scene.clue);
            marks(text, tiles, cut, None);
            return "show me";
        }
        Stage::How => text.plain(&scene.text),
    }
    if let Some(outlook) = &advice.outlook {
        text.say(outlook, palette.good);
    }
    marks(text, tiles, cut, Some(playing.cursor));
    if let Some(notation) = &scene.notation {
        text.gap();
        text.say(notation, palette.faint);
    }
    if !scene.lines.is_empty() {
        text.gap();
    }
    for line in &scene.lines {
        text.item(&format!("{}. ", line.number), &line.text);
    }
    if advice.is_correction() { "put it right" } else { "apply it" }
}

/// The key to the board's signs, then in full the cells that are `cut` and the cursor's.
fn marks(text: &mut Text<'_>, tiles: &Tiles, cut: CellSet, cursor: Option<Cell>) {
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

fn finished(text: &mut Text<'_>, playing: &Playing, standing: &[String]) {
    let facts = &playing.session().save().facts;
    text.say("★ Solved!", text.palette.good.patch(text.palette.strong));
    text.gap();
    text.field("Time", &clock(facts.seconds));
    text.field(
        "Hints",
        &if facts.hints == 0 { "none".to_owned() } else { facts.hints.to_string() },
    );
    text.field("Level", &capital(facts.level.name()));
    text.field("Rating", &facts.rating.map_or("working it out…".to_owned(), |er| er.to_string()));
    text.gap();
    standing.iter().for_each(|line| text.plain(line));
}
