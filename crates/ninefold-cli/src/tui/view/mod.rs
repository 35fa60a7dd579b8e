//! Draws the state, and changes none of it.

mod arrangement;
mod board;
mod canvas;
mod cells;
mod dialog;
mod geometry;
mod legend;
mod lines;
mod notes;
mod pad;
mod panel;
mod slideshow;
mod step;
mod teaching;
mod text;
mod theme;
mod viewport;

use ninefold::internal::{Picture, Role};
use ninefold::{Cell, Layout};
use ninefold_game::{Panel, Request, Selection, clock};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::arrangement::{Arrangement, Wanted};
use self::canvas::Canvas;
use self::cells::{Effect, Inks};
pub use self::theme::Colours;
use self::viewport::Viewport;
use super::input::Hotspots;
use super::state::{Action, App, FLASH, Fit, Mode, Pan, Playing, drawn};
use crate::output::board::marked_cells;
use crate::output::numerals;
use crate::output::ruling::Ruling;

pub struct Drawn {
    pub hotspots: Hotspots,
    pub fit: Fit,
}

pub fn draw(app: &App, colours: Colours, buffer: &mut Buffer) -> Drawn {
    let (area, palette) = (buffer.area, colours.palette(app.settings.theme));
    let palette = if app.settings.high_contrast { palette.heightened() } else { palette };
    buffer.set_style(area, palette.base);
    let mut canvas =
        Canvas { buffer, palette: &palette, hotspots: Hotspots::default(), last_scroll: None };
    let picture = picture(app);
    let (tiles, signs) = (picture.tiles(), picture.signs());
    let ruling = Ruling { tiles: &tiles, signs: &signs, is_dotted: false, is_lettered: false };
    let is_crowded = |cell: Cell| {
        tiles[cell].notes.len().max(ruling.width_below(cell.row() - 1, cell.col())) > 3
    };
    let is_played = app.typing.is_none() && app.slideshow().is_none();
    let is_widened = is_played && app.playing.as_ref().is_some_and(|it| it.is_widened)
        || tiles.cells().iter().any(is_crowded);
    let (numerals, zoom) = (numerals::in_force(app.settings.numerals, tiles.size), app.zoom);
    let wanted = Wanted { tiles: &tiles, signs: &signs, numerals, is_crowded: is_widened, zoom };
    let (places, mut pan) = (Arrangement::fit(wanted, area), app.pan);
    match (&places, app.dialogs.last()) {
        (None, _) => ask_for_room(&mut canvas, area),
        (Some(places), Some(dialog)) => match &dialog.slideshow {
            Some(show) => pan = slideshow::draw(&mut canvas, app, show, dialog.place, places),
            None => dialog::draw(&mut canvas, dialog, app, area),
        },
        (Some(places), None) => pan = game(&mut canvas, app, places),
    }
    if let (Some(_), Some(trouble)) = (&places, &app.trouble) {
        let line = Line::styled(format!("! {trouble}"), palette.bad);
        canvas.line(Rect { y: area.bottom() - 1, height: 1, ..area }, &line);
    }
    let (is_cramped, zoom) = (places.is_none(), places.map_or(zoom, |places| places.zoom));
    let fit = Fit { is_cramped, is_widened, zoom, pan, last_scroll: canvas.last_scroll };
    Drawn { hotspots: canvas.hotspots, fit }
}

fn picture(app: &App) -> Picture {
    if let Some(picture) = app.slideshow().and_then(|show| show.picture()) {
        return picture;
    }
    match (&app.typing, &app.playing) {
        (Some(typing), _) => typing.picture(),
        (None, Some(playing)) => {
            if let Some(step) = playing.step().filter(|_| playing.proof.current().is_some()) {
                let mut picture = drawn(&playing.game().hint_position(), step, &playing.proof);
                picture.frame(Role::Selected, playing.cursor.into());
                return picture;
            }
            // Here lit cells could not be told from those that the words point at.
            let is_lit = app.settings.highlights
                && matches!(playing.session().panel(), None | Some(Panel::Mistake { .. }));
            playing.session().picture(&Selection {
                cells: playing.cursor.into(),
                cursor: Some(playing.cursor),
                digit: playing.current.filter(|_| is_lit).or(playing.scanned()),
                lights_peers: is_lit,
                lights_pairs: app.settings.highlight_pairs,
                ..Selection::default()
            })
        }
        (None, None) => Picture::new(&Layout::classic()),
    }
}

fn ask_for_room(canvas: &mut Canvas<'_>, area: Rect) {
    let text = format!(
        "Ninefold needs more room. This window is {}×{}; 80×24 is enough. q quits.",
        area.width, area.height
    );
    let lines = canvas::wrap(&text, area.width, canvas.palette.base);
    let top = area.height.saturating_sub(lines.len() as u16) / 2;
    canvas.lines(Rect { y: top, height: area.height - top, ..area }, &lines);
}

fn game(canvas: &mut Canvas<'_>, app: &App, places: &Arrangement<'_>) -> Pan {
    let (grid, tiles, palette) = (&places.board, places.board.tiles, canvas.palette);
    let Some(cursor) = app.cursor() else { return app.pan };
    let viewport = Viewport::following(grid, places.view, cursor, app.pan);
    if let Some(typing) = &app.typing {
        heading(canvas, places.heading, "Type in a puzzle", "");
        let inks = |cell| Inks::of(&tiles[cell], None, palette);
        viewport.draw(canvas, |whole| board::draw(whole, grid, Some(cursor), inks));
        panel::typing(canvas, typing, grid.numerals, places.panel);
        legend::draw(canvas, app, places.keys, legend::TYPING);
    } else if let Some(playing) = &app.playing {
        let (session, time) = (playing.session(), clock(playing.open.elapsed().as_secs()));
        heading(
            canvas,
            places.heading,
            &session.save().name(),
            if app.settings.timer { &time } else { "" },
        );
        let cursor = Some(cursor).filter(|_| session.is_running());
        let position = playing.game().position();
        let inks = |cell| {
            let mut inks = Inks::of(&tiles[cell], effect(playing, cell), palette);
            if let Some(digit) = playing.scanned().filter(|_| inks.digit.is_none()) {
                // A proof brings all the candidates that there are.
                let is_open = position.candidates(cell).contains(digit);
                inks.scan(digit, is_open && !session.shows_candidates(), palette);
            }
            inks
        };
        let mut cut = viewport.draw(canvas, |whole| board::draw(whole, grid, cursor, inks));
        cut.marks |= viewport.hidden(marked_cells(tiles));
        if session.is_paused() {
            canvas.hotspots.add(canvas.buffer.area, Action::Ask(Request::Pause));
        }
        panel::playing(canvas, playing, &app.settings, grid, cut, places.panel);
        let keys = match playing.standing {
            Some(_) => legend::FINISHED,
            None if playing.is_marking() => legend::MARKING,
            None if playing.mode == Mode::Notes && playing.open.open_exercise().is_some() => {
                legend::STRIKING
            }
            None if tiles.size > 9 || !places.is_whole() || places.keys.height < 2 => legend::BRIEF,
            None => legend::PLAYING,
        };
        legend::draw(canvas, app, places.keys, keys);
    }
    if app.half_typed.is_some() {
        let area = grid.area_of(cursor);
        let (x, y) = (grid.middle_x(cursor.col()) - 1, grid.middle_y(cursor.row()));
        let place = viewport.locate(Rect::new(x, y, 2, 1).intersection(area));
        canvas.line(place, &Line::styled("1_", palette.cursor));
    }
    viewport.pan
}

fn effect(playing: &Playing, cell: Cell) -> Option<Effect> {
    let blink =
        playing.flash().filter(|(flashed, _)| *flashed == cell).map(|(_, shown)| Effect::Blink {
            is_bright: shown >= FLASH
                || (shown.as_millis() * 6 / FLASH.as_millis()).is_multiple_of(2),
        });
    let is_marked = playing.marked.contains(cell) && playing.is_marking();
    blink
        .or(is_marked.then_some(Effect::Marked))
        .or(playing.standing.as_ref().map(|_| Effect::Solved))
}

fn heading(canvas: &mut Canvas<'_>, area: Rect, name: &str, time: &str) {
    let (palette, room) = (canvas.palette, area.width.saturating_sub(time.len() as u16));
    let lead = Span::styled("Ninefold  ", palette.accent);
    let name = canvas::shortened(name, room.saturating_sub(lead.width() as u16 + 2));
    let title = [lead, Span::raw(name)];
    canvas.line(Rect { width: room.saturating_sub(2), ..area }, &Line::from_iter(title));
    canvas.put(area.x + room, area.y, time, palette.strong);
}
