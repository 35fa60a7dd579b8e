//! What stands beside the board.

use ninefold::DigitSet;
use ninefold::internal::{
    Advice, COLOURS, Role, Variant, cant_be, capital, cause_text, counted, list,
};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, hang, wrap};
use super::cells;
use super::theme::Palette;
use crate::output::board::{look as role_look, spaced};
use crate::output::tallies::clock;
use crate::storage::Settings;
use crate::tui::keys::Action;
use crate::tui::playing::{Aside, Mode, Playing, Remark, Stage};
use crate::tui::typing::Typing;

/// Paragraphs that fit the panel.
struct Text<'a> {
    lines: Vec<Line<'static>>,
    width: u16,
    palette: &'a Palette,
}

impl Text<'_> {
    fn say(&mut self, text: &str, style: Style) {
        self.lines.extend(wrap(text, self.width, style));
    }

    fn plain(&mut self, text: &str) {
        self.say(text, Style::new());
    }

    fn gap(&mut self) {
        self.lines.push(Line::default());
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

fn listed(digits: DigitSet) -> String {
    if digits.is_empty() { "none".to_owned() } else { spaced(digits) }
}

pub fn typing(canvas: &mut Canvas<'_>, typing: &Typing, area: Rect) {
    let mut text = Text { lines: Vec::new(), width: area.width, palette: canvas.palette };
    if let Some(fault) = &typing.fault {
        text.say(fault, text.palette.bad);
    } else {
        text.plain("Type the puzzle row by row, with 0 or a space for each blank.");
        text.gap();
        text.plain("Or paste it: a line, a grid, a link, a saved game or a file's name.");
    }
    text.gap();
    text.field("Givens", &typing.digits.len().to_string());
    text.gap();
    text.say(&Variant::of(&typing.layout).explained(), text.palette.faint);
    canvas.lines(area, &text.lines);
}

pub fn playing(canvas: &mut Canvas<'_>, playing: &mut Playing, settings: &Settings, area: Rect) {
    let palette = canvas.palette;
    let mut text = Text { lines: Vec::new(), width: area.width, palette };
    // A hint's explanation needs all the room that there is.
    let is_crowded = area.height < 28 && matches!(playing.aside, Aside::Hint(_, Stage::Why));
    let has_pad = !(is_crowded || playing.is_paused || playing.is_finished());
    let top = if has_pad { pad(canvas, playing, area) } else { 0 };
    if let Some(remark) = &playing.remark {
        match remark {
            Remark::Plain(remark) => text.plain(remark),
            Remark::Good(remark) => text.say(remark, palette.good),
            Remark::Bad(remark) => text.say(remark, palette.bad),
        }
    }
    let remark = std::mem::take(&mut text.lines);
    let mut offer = None;
    match &playing.aside {
        _ if playing.is_paused => {
            text.say("Paused", palette.accent);
            offer = Some(("p", "play on", Action::Pause));
        }
        Aside::Cell => cell(&mut text, playing, settings),
        Aside::WhyNot => {
            why_not(&mut text, playing);
            offer = Some(("w", "close", Action::WhyNot));
        }
        Aside::Thinking { .. } => {
            text.say("Hint", palette.accent);
            text.plain("Thinking…");
            offer = Some(("Esc", "stop", Action::Cancel));
        }
        Aside::Hint(advice, stage) => {
            offer = Some(("i", hint(&mut text, playing, advice, *stage), Action::Hint));
        }
        Aside::Mistake(moves) => {
            text.say("This cannot be finished.", palette.bad);
            let ago = counted(*moves, "move");
            text.plain(&format!("The puzzle is sound, but it went wrong {ago} ago."));
            offer = Some(("Enter", "go back to before", Action::Confirm));
        }
        Aside::Finished(news) => {
            finished(&mut text, playing, news);
            offer = Some(("Enter", "new game", Action::Confirm));
        }
    }
    if !remark.is_empty() {
        // Below the cell it shifts nothing; above anything longer it is sure to be seen.
        let is_below = matches!(playing.aside, Aside::Cell);
        let parts = if is_below { [text.lines, remark] } else { [remark, text.lines] };
        text.lines = parts.join(&Line::default());
    }
    let room = area.height.saturating_sub(top + if offer.is_some() { 2 } else { 0 });
    let body = Rect { y: area.y + top, height: room.min(text.lines.len() as u16), ..area };
    canvas.scrolled(body, &text.lines, &mut playing.scroll);
    if let Some((key, what, action)) = offer {
        let row = Rect { y: body.bottom() + 1, height: 1, ..area };
        canvas.line(row, &canvas.key(key, what));
        canvas.hotspots.add(row, action);
    }
}

/// The modes, and the digits with how many of each remain. Gives the lines that they take.
fn pad(canvas: &mut Canvas<'_>, playing: &Playing, area: Rect) -> u16 {
    let (palette, game) = (canvas.palette, playing.game());
    let mut x = area.x;
    for (mode, name) in
        [(Mode::Digits, "Digits"), (Mode::Notes, "Notes"), (Mode::Colours, "Colour")]
    {
        let is_on = mode == playing.mode;
        let label = if is_on { format!("[{name}]") } else { format!(" {name} ") };
        let label = if area.width < 24 && !is_on { format!("{name} ") } else { label };
        canvas.put(
            x,
            area.y,
            &label,
            if is_on { palette.cursor.patch(palette.strong) } else { palette.faint },
        );
        canvas.hotspots.add(Rect::new(x, area.y, label.len() as u16, 1), Action::Toggle(mode));
        x += label.len() as u16;
    }
    let digits = game.puzzle().layout().digits();
    let pitch = if area.width >= 32 { 3 } else { 2 };
    let (top, after) = (area.y + 2, area.x + pitch * digits.len() as u16);
    for (digit, x) in digits.iter().zip((area.x..).step_by(pitch.into())) {
        let (number, left) = (digit.get() as u8, game.sheet().remaining(digit));
        let (style, below) = match left {
            _ if playing.mode == Mode::Colours && number > COLOURS => continue,
            _ if playing.mode == Mode::Colours => {
                (palette.paint(number), char::from(b'a' + number - 1).into())
            }
            0 => (palette.line, "✓".to_owned()),
            _ if playing.current == Some(digit) => (palette.same_note, left.to_string()),
            _ => (palette.strong, left.to_string()),
        };
        let width = usize::from(pitch);
        canvas.put(x, top, format!("{:^width$}", digit.get()), style);
        canvas.put(x, top + 1, format!("{below:^width$}"), palette.faint);
        canvas.hotspots.add(Rect::new(x, top, pitch, 2), Action::Digit(digit));
    }
    if playing.mode != Mode::Colours {
        canvas.put(after + pitch - 2, top + 1, "left", palette.faint);
    }
    5
}

fn cell(text: &mut Text<'_>, playing: &Playing, settings: &Settings) {
    let (cell, game) = (playing.cursor, playing.game());
    text.say(&format!("Row {}, column {}", cell.row(), cell.col()), text.palette.strong);
    match game.sheet().digit(cell) {
        Some(digit) => {
            let label = if game.puzzle().given(cell).is_some() { "Given" } else { "Yours" };
            text.field(label, &digit.to_string());
            text.gap();
        }
        None => {
            text.field("Notes", &listed(cells::written(playing, cell)));
            let ruled_out = game.puzzle().layout().digits() - game.position().candidates(cell);
            if settings.cant_be { text.field("Can't be", &listed(ruled_out)) } else { text.gap() }
        }
    }
    if game.has_checkpoint() {
        text.say("b returns to the checkpoint.", text.palette.faint);
    }
}

fn why_not(text: &mut Text<'_>, playing: &Playing) {
    let (cell, position) = (playing.cursor, playing.game().position());
    if let Some(digit) = position.digit(cell) {
        text.say("Why not?", text.palette.accent);
        return text.plain(&format!("{cell} holds {digit}. Move to an empty cell."));
    }
    text.say(&format!("{cell} can't be"), text.palette.accent);
    for (digit, cause) in cant_be(&position, cell, &[]) {
        let reason = cause_text(digit, cause, &[]);
        text.lines.extend(hang(&format!("{digit}  "), &reason, text.width, Style::new()));
    }
    let left = position.candidates(cell);
    match left.len() {
        0 => text.say("That leaves nothing, so an earlier move is wrong.", text.palette.bad),
        1 => text.say(&format!("That leaves only {left}."), text.palette.strong),
        _ => text.say(&format!("That leaves {}.", list(left, "or")), text.palette.strong),
    }
}

/// Tells as much as the stage allows, and gives the words for the next.
fn hint(text: &mut Text<'_>, playing: &Playing, advice: &Advice, stage: Stage) -> &'static str {
    let (scene, palette) = (&advice.scene, text.palette);
    text.say(if stage == Stage::Where { "Hint" } else { &scene.title }, palette.accent);
    match stage {
        Stage::Where => {
            text.plain(&scene.clue);
            return if advice.is_correction() { "tell me more" } else { "which technique?" };
        }
        Stage::Which => {
            text.plain(&scene.clue);
            return "show me";
        }
        Stage::Why => text.plain(&scene.text),
    }
    if let Some(outlook) = &advice.outlook {
        text.say(outlook, palette.good);
    }
    let mut roles: Vec<Role> = scene.marks.iter().map(|&(_, role)| role).collect();
    roles.sort_unstable();
    roles.dedup_by_key(|role| role_look(*role).1);
    if roles.len() > 1 {
        text.gap();
        let mut line = Line::default();
        for role in roles {
            let (_, sign, name) = role_look(role);
            if line.width() + name.len() + 2 > text.width.into() {
                text.lines.push(std::mem::take(&mut line));
            }
            line.push_span(Span::styled(sign.to_string(), palette.role(role)));
            line.push_span(Span::styled(format!(" {name}  "), palette.faint));
        }
        text.lines.push(line);
        let mut notes = cells::hinted(scene, &playing.game().position(), playing.cursor, palette);
        notes.sort_by_key(|note| note.digit);
        let notes = notes.iter().flat_map(|note| {
            [
                " ".into(),
                Span::styled(format!("{}{}", String::from_iter(note.sign), note.digit), note.style),
            ]
        });
        let name = Span::styled(format!("{}:", playing.cursor), palette.faint);
        let is_empty = playing.game().sheet().digit(playing.cursor).is_none();
        text.lines.push([name].into_iter().chain(notes).filter(|_| is_empty).collect());
    }
    if let Some(notation) = &scene.notation {
        text.gap();
        text.say(notation, palette.faint);
    }
    if !scene.details.is_empty() {
        text.gap();
    }
    for detail in &scene.details {
        let lead = format!("{}· ", " ".repeat(detail.depth.min(6)));
        text.lines.extend(hang(&lead, &detail.text, text.width, Style::new()));
    }
    if advice.is_correction() { "put it right" } else { "apply it" }
}

fn finished(text: &mut Text<'_>, playing: &Playing, news: &[String]) {
    let facts = &playing.kept.save.facts;
    text.say("★ Solved!", text.palette.good.patch(text.palette.strong));
    text.gap();
    text.field("Time", &clock(playing.kept.elapsed().as_secs()));
    text.field(
        "Hints",
        &if facts.hints == 0 { "none".to_owned() } else { facts.hints.to_string() },
    );
    text.field("Level", &capital(facts.level.name()));
    text.field("Rating", &facts.rating.map_or("working it out…".to_owned(), |er| er.to_string()));
    if !news.is_empty() {
        text.gap();
    }
    news.iter().for_each(|line| text.plain(line));
}
