//! Writing on the screen without ever leaving it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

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

    /// Lines from `first` on, which is held within them, with a sign where more follow.
    pub fn scrolled(&mut self, area: Rect, lines: &[Line<'_>], first: usize) {
        let first =
            first.min(*self.last_scroll.insert(lines.len().saturating_sub(area.height.into())));
        let has_more = area.height > 1 && lines.len() - first > area.height.into();
        let shown = Rect { height: area.height - u16::from(has_more), ..area };
        self.lines(shown, &lines[first..]);
        if has_more {
            let last = Rect { y: shown.bottom(), height: 1, ..area };
            self.line(last, &self.key("]", "more ↓"));
            self.hotspots.add(last, Action::Scroll(5));
        }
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
