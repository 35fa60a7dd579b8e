//! What stands beside the board.

use ninefold::internal::{Numerals, Picture, Signs, capital, counted, list};
use ninefold::{CellSet, Digit};
use ninefold_game::{Move, Panel, Reading, Request, Tone, clock};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::Cut;
use super::canvas::Canvas;
use super::cells;
use super::geometry::Grid;
use super::notes::MORE;
use super::pad::Pad;
use super::step::marks;
use super::teaching;
use super::text::Text;
use crate::output::numerals::combination;
use crate::output::ruling;
use crate::storage::Settings;
use crate::tui::state::{Action, Mode, Playing, Typing, command_key};

pub fn typing(canvas: &mut Canvas<'_>, typing: &Typing, numerals: Numerals, area: Rect) {
    let mut text = Text::new(area, canvas.palette, numerals);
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
    match typing.survey {
        None => text.field("It has", "…"),
        Some(Err(_)) => text.field("It has", "solutions too hard to count"),
        Some(Ok(survey)) => text.field("It has", &survey.count()),
    }
    if !typing.in_doubt().is_empty() {
        text.field("In doubt", &format!("{}, marked", counted(typing.in_doubt().len(), "cell")));
    }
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
    let mut text = Text::new(area, palette, board.numerals);
    match playing.remark.as_ref().map(|(remark, _)| (remark.tone, &remark.text)) {
        Some((Tone::Good, remark)) => text.say(remark, palette.good),
        Some((Tone::Bad, remark)) => text.say(remark, palette.bad),
        Some((_, remark)) => text.plain(remark),
        None => {}
    }
    let remark = std::mem::take(&mut text.lines);

    let asking = teaching::exercise(&mut text, playing);
    let exercise = std::mem::take(&mut text.lines);

    let offers = match (session.panel(), &playing.standing) {
        (_, Some(standing)) => {
            finished(&mut text, playing, standing);
            let anew =
                playing.leads_on().is_none().then_some(("Enter", "new game", Action::Confirm));
            [("r", "review this game", Action::Review)].into_iter().chain(anew).collect()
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
            teaching::hint(&mut text, playing, tiles, cut.marks, advice, *stage)
        }
        (Some(Panel::Mistake { moves, is_shown, text: words }), _) => {
            text.say(&format!("It went wrong {} ago.", counted(*moves, "move")), palette.bad);
            text.plain(words);
            vec![
                (
                    command_key("c", tiles.size),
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
        let is_below = offers.is_empty() && exercise.is_empty();
        let parts = if is_below { [text.lines, remark] } else { [remark, text.lines] };
        text.lines = parts.join(&Line::default());
    }
    if !exercise.is_empty() {
        text.lines = [exercise, text.lines].join(&Line::default());
    }
    let offers = [offers, asking, Vec::from_iter(teaching::onwards(playing))].concat();

    // The pad gives way to words that need its room.
    let room = text.room(area, &offers);
    let takes_digits =
        session.is_running() && (!playing.is_marking() || playing.mode != Mode::Digits);
    let pad = Some(Pad::new(playing, board.numerals, area))
        .filter(|pad| takes_digits && text.lines.len() + usize::from(pad.height()) <= room.into());
    let top = pad.as_ref().map_or(0, Pad::height);
    pad.iter().for_each(|pad| pad.draw(canvas));
    let below = Rect { y: area.y + top, height: area.height - top, ..area };
    text.draw(canvas, below, playing.scroll, offers);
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
            text.field("Notes", &text.listed(game.writing().all_notes(cell)));
            let ruled_out = game.puzzle().layout().digits() - game.position().candidates(cell);
            if settings.cant_be {
                text.field("Can't be", &text.listed(ruled_out))
            } else {
                text.gap()
            }
        }
    }
    let colours =
        Vec::from_iter(game.writing().colours(cell).map(|it| cells::letter(it).to_string()));
    if colours.len() > 1 {
        text.field("Colours", &colours.join(" "));
    }
    readings(text, playing);
    if board.is_lettered() {
        cages(text, playing, board);
    }
    if let Some(digit) = playing.scanned().map(|digit| text.numerals.spell(digit)) {
        text.gap();
        text.say(&format!("Only the places for {digit} show."), text.palette.accent);
        let keys = match playing.mode {
            Mode::ScanColours => format!("1-6 paint this cell's {digit}, and o goes back."),
            _ if playing.is_marking() => "A digit scans that one.".to_owned(),
            _ => format!(
                "A digit scans that one. Enter places {digit}, x strikes it, and o paints it."
            ),
        };
        text.say(&keys, text.palette.faint);
    } else if has_hidden_notes && playing.exercise().is_none() {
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
