//! A leaf of a lesson or a review: its board, and its words.

use ninefold::Cell;

use super::arrangement::Arrangement;
use super::canvas::Canvas;
use super::cells::Inks;
use super::step::{self, marks};
use super::text::{Offer, Text};
use super::viewport::Viewport;
use super::{board, heading, legend};
use crate::output::board::marked_cells;
use crate::output::ruling;
use crate::tui::state::{Action, App, Pan, Slideshow};

pub fn draw(
    canvas: &mut Canvas<'_>,
    app: &App,
    show: &Slideshow,
    scroll: usize,
    places: &Arrangement<'_>,
) -> Pan {
    let (grid, tiles, palette) = (&places.board, places.board.tiles, canvas.palette);
    let (number, count) = show.numbering();
    heading(canvas, places.heading, &show.name, &format!("{number} of {count}"));

    let marked = marked_cells(tiles);
    let has_ground = |&cell: &Cell| !tiles[cell].grounds.is_empty();
    let Some(sight) = marked.first().or(tiles.cells().iter().find(has_ground)).or(Cell::new(1, 1))
    else {
        return app.pan;
    };
    let viewport = Viewport::following(grid, places.view, sight, app.pan);
    let inks = |cell| Inks::of(&tiles[cell], None, palette);
    let cut = viewport.draw(canvas, |whole| board::draw(whole, grid, None, inks));
    let cut = cut.marks | viewport.hidden(marked);

    let (leaf, mut text) = (show.leaf(), Text::new(places.panel, palette, grid.numerals));
    text.say(&leaf.title, palette.accent);
    if !leaf.text.is_empty() && show.proof.current().is_none() {
        text.plain(&leaf.text);
    }
    let mut offers: Vec<Offer<'_>> = Vec::new();
    match show.step() {
        Some(scene) => {
            text.gap();
            text.say(&scene.title, palette.strong);
            offers =
                step::tell(&mut text, scene, &show.proof, |text| marks(text, tiles, cut, None));
        }
        None if show.page.is_none() || show.is_at_end() => marks(&mut text, tiles, cut, None),
        None => {}
    }
    if !grid.signs.key.is_empty() {
        text.gap();
        ruling::key(grid.signs).for_each(|entry| text.say(&entry, palette.faint));
    }
    let next = match (show.is_at_end(), &show.sequel) {
        (false, _) => "read on",
        (true, None) => "close",
        (true, Some(sequel)) => sequel,
    };
    offers.push(("Enter", next, Action::Confirm));
    text.draw(canvas, places.panel, scroll, offers);
    legend::draw(canvas, app, places.keys, legend::READING);
    viewport.pan
}
