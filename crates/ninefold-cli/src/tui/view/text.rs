//! The words beside a board.

use ninefold::DigitSet;
use ninefold::internal::Numerals;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, hang, wrap};
use super::theme::Palette;
use crate::output::board::spaced;
use crate::tui::state::Action;

/// Paragraphs that fit the panel.
pub struct Text<'a> {
    pub lines: Vec<Line<'static>>,
    pub width: u16,
    pub palette: &'a Palette,
    pub numerals: Numerals,
}

/// A key, what it does, and the same for a click.
pub type Offer<'a> = (&'static str, &'a str, Action);

impl<'a> Text<'a> {
    pub fn new(area: Rect, palette: &'a Palette, numerals: Numerals) -> Self {
        Self { lines: Vec::new(), width: area.width, palette, numerals }
    }

    /// The lines of `area` that are left for words above so many offers.
    pub fn room(&self, area: Rect, offers: &[Offer<'_>]) -> u16 {
        let height: usize = offers.iter().map(|offer| self.offered(offer).len()).sum();
        area.height.saturating_sub((height + height.min(1)) as u16)
    }

    fn offered(&self, (key, what, _): &Offer<'_>) -> Vec<Line<'static>> {
        hang(&" ".repeat(key.len() + 1), what, self.width, self.palette.faint)
    }

    /// Draws as much as fits from line `scroll` on, and below it the keys on offer.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scroll: usize, offers: Vec<Offer<'_>>) {
        let height = self.lines.len().min(self.room(area, &offers).into()) as u16;
        let body = Rect { height, ..area };
        canvas.scrolled(body, &self.lines, scroll);
        let mut y = body.bottom() + 1;
        for offer in offers {
            let (lines, (key, _, action)) = (self.offered(&offer), offer);
            let rows = Rect { y, height: lines.len() as u16, ..area };
            canvas.lines(rows, &lines);
            canvas.put(area.x, y, key, self.palette.accent);
            canvas.hotspots.add(rows, action);
            y = rows.bottom();
        }
    }

    pub fn say(&mut self, text: &str, style: Style) {
        self.lines.extend(wrap(&self.numerals.respell(text), self.width, style));
    }

    /// `text` hanging beside `lead`.
    pub fn item(&mut self, lead: &str, text: &str) {
        self.lines.extend(hang(lead, &self.numerals.respell(text), self.width, Style::new()));
    }

    pub fn listed(&self, digits: DigitSet) -> String {
        if digits.is_empty() { "none".to_owned() } else { spaced(digits, self.numerals) }
    }

    pub fn plain(&mut self, text: &str) {
        self.say(text, Style::new());
    }

    pub fn gap(&mut self) {
        self.lines.push(Line::default());
    }

    /// Sets phrases side by side, as many to a line as fit.
    pub fn flow(&mut self, phrases: impl IntoIterator<Item = Line<'static>>) {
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

    pub fn field(&mut self, label: &str, value: &str) {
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
