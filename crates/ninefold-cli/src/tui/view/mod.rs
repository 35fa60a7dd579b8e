//! Draws the app. Nothing here changes a game; it only notes what can be clicked, and how far a
//! text can scroll.

mod board;
mod canvas;
mod cells;
mod dialog;
mod geometry;
mod panel;
mod theme;

use std::time::Duration;

use ninefold::Layout;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::board::Look;
use self::canvas::Canvas;
pub use self::canvas::Hotspots;
use self::geometry::Arrangement;
pub use self::theme::Colours;
use super::app::App;
use super::keys::{self, Action, Legend};
use crate::output::tallies::clock;

/// How long the cell in the way of a move blinks.
pub const FLASH: Duration = Duration::from_millis(900);

pub fn draw(app: &mut App, buffer: &mut Buffer) {
    let (area, palette) = (buffer.area, app.colours.palette(app.settings.theme));
    buffer.set_style(area, palette.base);
    let mut canvas = Canvas { buffer, palette: &palette, hotspots: Hotspots::default() };
    let layout = match (&app.typing, &app.playing) {
        (Some(typing), _) => typing.layout.clone(),
        (None, Some(playing)) => playing.game().puzzle().layout().clone(),
        (None, None) => Layout::classic(),
    };
    match Arrangement::fit(&layout, area) {
        None => ask_for_room(&mut canvas, area),
        Some(places) => {
            match app.dialogs.last_mut() {
                Some(dialog) => dialog::draw(&mut canvas, dialog, area),
                None => game(&mut canvas, app, &places),
            }
            if let Some(trouble) = &app.trouble {
                let line = Line::styled(format!("! {trouble}"), palette.bad);
                canvas.line(Rect { y: area.bottom() - 1, height: 1, ..area }, &line);
            }
        }
    }
    app.hotspots = canvas.hotspots;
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

fn game(canvas: &mut Canvas<'_>, app: &mut App, places: &Arrangement) {
    let (palette, settings) = (canvas.palette, &app.settings);
    if let Some(typing) = &app.typing {
        heading(canvas, places.heading, "Type in a puzzle", "");
        let looks = cells::typed(typing, palette);
        board::draw(canvas, &places.board, Some(typing.cursor), looks);
        panel::typing(canvas, typing, places.panel);
        legend(canvas, places.keys, keys::TYPING);
    } else if let Some(playing) = &mut app.playing {
        let save = &playing.kept.save;
        let time = clock(playing.kept.elapsed().as_secs());
        heading(canvas, places.heading, &save.name(), if settings.timer { &time } else { "" });
        if playing.is_paused {
            board::draw(canvas, &places.board, None, |_| Look::default());
            canvas.hotspots.add(canvas.buffer.area, Action::Pause);
        } else {
            let cursor = Some(playing.cursor).filter(|_| !playing.is_finished());
            board::draw(canvas, &places.board, cursor, cells::played(playing, settings, palette));
        }
        panel::playing(canvas, playing, settings, places.panel);
        let keys = if playing.is_finished() { keys::FINISHED } else { keys::PLAYING };
        legend(canvas, places.keys, keys);
    }
}

fn heading(canvas: &mut Canvas<'_>, area: Rect, name: &str, time: &str) {
    let (palette, room) = (canvas.palette, area.width.saturating_sub(time.len() as u16));
    let title = [Span::styled("Ninefold  ", palette.accent), Span::raw(name)];
    canvas.line(Rect { width: room.saturating_sub(2), ..area }, &Line::from_iter(title));
    canvas.put(area.x + room, area.y, time, palette.strong);
}

/// The main keys, in as many lines as they need.
fn legend(canvas: &mut Canvas<'_>, area: Rect, legends: &[Legend]) {
    let (mut x, mut y) = (area.x, area.y);
    for (key, what, action) in legends {
        let line = canvas.key(key, what);
        let width = line.width() as u16;
        if x + width > area.right() {
            (x, y) = (area.x, y + 1);
        }
        let place = Rect::new(x, y, width, 1).intersection(area);
        canvas.line(place, &line);
        action.iter().for_each(|action| canvas.hotspots.add(place, action.clone()));
        x += width + 2;
    }
}
