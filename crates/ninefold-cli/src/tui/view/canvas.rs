//! Writing on the screen without ever leaving it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use textwrap::core::display_width;

use super::theme::Palette;
use crate::tui::input::Hotspots;
use crate::tui::state::Action;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: &'a Palette,
    pub hotspots: Hotspots,
    /// The furthest that the text on show can scroll.
    pub last_scroll: Option<usize>,
}

impl Canvas<'_> {
    pub fn put(&mut self, x: u16, y: u16, text: impl ToString, style: Style) {
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_string(x, y, text.to_string(), style);
        }
    }

    pub fn line(&mut self, area: Rect, line: &Line<'_>) {
        line.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn lines(&mut self, area: Rect, lines: &[Line<'_>]) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    /// Lines from `first` on, which is held within them. If they do not all fit, the last row says
    /// how many are out of view.
    pub fn scrolled(&mut self, area: Rect, lines: &[Line<'_>], first: usize) {
        let is_cut = lines.len() > area.height.into();
        let shown = Rect { height: area.height.saturating_sub(is_cut.into()), ..area };
        let last_scroll = *self.last_scroll.insert(lines.len().saturating_sub(shown.height.into()));
        let first = first.min(last_scroll);
        self.lines(shown, &lines[first..]);
        let mut row = Rect { y: shown.bottom(), height: 1, ..area };
        for (key, hidden, way, by) in [("]", last_scroll - first, '↓', 5), ("[", first, '↑', -5)]
        {
            if hidden > 0 {
                let line = Line::styled(format!("{key} {way} {hidden} more"), self.palette.accent);
                self.line(row, &line);
                self.hotspots.add(row, Action::Scroll(by));
                row = Rect { x: row.x + line.width() as u16 + 2, ..row }.intersection(row);
            }
        }
    }

    /// Puts ASCII so that it ends in column `x`.
    pub fn put_up_to(&mut self, x: u16, y: u16, text: impl ToString, style: Style) {
        let text = text.to_string();
        self.put((x + 1).saturating_sub(text.len() as u16), y, text, style);
    }

    /// A key and what it does.
    pub fn key(&self, key: &str, what: &str) -> Line<'static> {
        let key = Span::styled(key.to_owned(), self.palette.accent);
        Line::from_iter([key, Span::styled(format!(" {what}"), self.palette.faint)])
    }
}

pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    hang("", text, width, style)
}

/// A game's name within `width`. The title gives way to the level that follows it.
pub fn shortened(name: &str, width: u16) -> String {
    if display_width(name) <= width.into() {
        return name.to_owned();
    }
    let (title, level) = name.split_at(name.rfind(" · ").unwrap_or(name.len()));
    let (mut title, room) =
        (title.to_owned(), usize::from(width).saturating_sub(display_width(level)));
    while display_width(&title) >= room && title.pop().is_some() {}
    format!("{}…{level}", title.trim_end())
}

/// `text` wrapped to hang beside `lead`.
pub fn hang(lead: &str, text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(usize::from(width).max(indent.len() + 1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(lead)
        .subsequent_indent(&indent);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.map(|line| Line::from(Span::styled(line.into_owned(), style))).collect()
}
