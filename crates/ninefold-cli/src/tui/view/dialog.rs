//! A menu or a text in a frame. It has the screen to itself, as the clock stands still meanwhile.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use super::canvas::{Canvas, shortened, wrap};
use super::legend;
use crate::tui::state::{Action, App, Dialog, Item, Page};

/// The width that a frame and its padding take, and their height.
const FRAME: (u16, u16) = (6, 4);
/// The least width for a list whose items have paragraphs.
const PARAGRAPH_WIDTH: u16 = 62;

pub fn draw(canvas: &mut Canvas<'_>, dialog: &Dialog, app: &App, screen: Rect) {
    let palette = canvas.palette;
    let most = (screen.width.min(110) - FRAME.0, screen.height.min(34) - FRAME.1 - 1);
    let keys = (dialog.page == Page::Keys).then(|| all_keys(canvas, app, most.0));
    let paragraphs = dialog.text.iter().flat_map(|text| wrap(text, most.0, Style::new()));
    let keys = keys.into_iter().flat_map(|keys| [Line::default()].into_iter().chain(keys));
    let text: Vec<Line<'_>> = paragraphs.chain(keys).collect();
    let widest =
        |width: &dyn Fn(&Item) -> usize| dialog.items.iter().map(width).max().unwrap_or(0) as u16;
    let has_keys = dialog.items.iter().any(|item| item.key.is_some());
    let lead = if has_keys { 5 } else { 2 };
    let details =
        widest(&|item| Span::raw(&item.detail).width()).min(most.0.saturating_sub(lead + 15));
    let labels = widest(&|item| Span::raw(&item.label).width())
        .min(most.0.saturating_sub(lead + details + 3).max(12));
    let has_abouts = dialog.items.iter().any(|item| !item.about.is_empty());
    let width = (text.iter().map(|line| line.width() as u16))
        .chain([lead + labels + 3 + details, if has_abouts { PARAGRAPH_WIDTH } else { 30 }])
        .fold(0, u16::max)
        .min(most.0);
    let about = |item: &Item| wrap(item.about, width, palette.faint);
    let about_height =
        if has_abouts { widest(&|item| about(item).len()).min(most.1 - 4) + 1 } else { 0 };
    let text_height = text.len().min(most.1.into()) as u16
        + u16::from(!text.is_empty() && !dialog.items.is_empty());
    let list_height =
        (dialog.items.len().min(99) as u16).min(most.1.saturating_sub(text_height + about_height));

    let height = text_height + list_height + about_height + FRAME.1;
    let area = screen.centered(Constraint::Length(width + FRAME.0), Constraint::Length(height));
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(palette.line)
        .padding(Padding::symmetric(2, 1))
        .title(Line::styled(format!(" {} ", dialog.title), palette.accent).centered())
        .title_bottom(Line::styled(footing(dialog), palette.faint).centered());
    let inner = frame.inner(area);
    frame.render(area, canvas.buffer);
    canvas.hotspots.add(screen, Action::Cancel);
    canvas.hotspots.add(inner, Action::Scroll(0));
    if dialog.items.is_empty() {
        return canvas.scrolled(inner, &text, dialog.place);
    }

    canvas.lines(inner, &text);
    let list = Rect { y: inner.y + text_height, height: list_height, ..inner };
    let (count, shown) = (dialog.items.len(), usize::from(list_height));
    let first = dialog.place.saturating_sub(shown / 2).min(count - shown);
    for (row, (place, item)) in list.rows().zip(dialog.items.iter().enumerate().skip(first)) {
        let is_selected = place == dialog.place;
        let ink = |style: Style| if is_selected { style.patch(palette.cursor) } else { style };
        canvas.buffer.set_style(row, ink(Style::new()));
        canvas.put(row.x, row.y, if is_selected { "›" } else { " " }, ink(palette.strong));
        item.key.iter().for_each(|key| canvas.put(row.x + 2, row.y, key, ink(palette.accent)));
        let column = |x: u16, width| Rect { x: row.x + x, width, ..row }.intersection(row);
        canvas.line(column(lead, labels), &Line::from(shortened(&item.label, labels)));
        let detail = Line::from(Span::styled(shortened(&item.detail, details), ink(palette.faint)));
        canvas.line(column(lead + labels + 3, details), &detail);
        canvas.hotspots.add(row, Action::Pick(place));
    }
    for (has_more, sign, y) in
        [(first > 0, '↑', list.y), (first + shown < count, '↓', list.bottom() - 1)]
    {
        if has_more {
            canvas.put(list.right(), y, sign, palette.faint);
        }
    }
    if let Some(item) = dialog.items.get(dialog.place).filter(|_| has_abouts) {
        let (mut lines, height) = (about(item), about_height - 1);
        if lines.len() > height.into() {
            lines[usize::from(height) - 1] = Line::from("…");
        }
        canvas.lines(Rect { y: list.bottom() + 1, height, ..inner }, &lines);
    }
}

fn footing(dialog: &Dialog) -> &'static str {
    match dialog.page {
        Page::Waiting(_) => " Esc stops ",
        _ if dialog.items.is_empty() => " Esc closes ",
        Page::Main => " ↑↓ Enter ",
        Page::New => " ↑↓ Enter · ←→ grid · m menu · q quit ",
        Page::Practice => " Enter practises · → its lesson, and more · Esc ",
        Page::Games => " Enter opens · x deletes · Esc ",
        Page::Settings => " Enter changes · Esc ",
        _ => " ↑↓ Enter · Esc ",
    }
}

/// Side by side where there is room.
fn all_keys(canvas: &Canvas<'_>, app: &App, width: u16) -> Vec<Line<'static>> {
    let spans = |(key, what): (&str, &str), (key_width, width): (usize, usize)| {
        [
            Span::styled(format!("{:key_width$}", legend::shown(key, app)), canvas.palette.accent),
            format!("{what:width$}").into(),
        ]
    };
    let [left, right] = legend::ALL;
    if width < 72 {
        return left
            .into_iter()
            .chain(right)
            .map(|key| Line::from_iter(spans(key, (13, 0))))
            .collect();
    }
    let pairs = left.into_iter().zip(right);
    pairs
        .map(|(left, right)| [spans(left, (13, 25)), spans(right, (8, 0))].concat().into())
        .collect()
}
