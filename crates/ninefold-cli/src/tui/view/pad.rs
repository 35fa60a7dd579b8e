//! The modes, and the digits with how many of each remain.

use ninefold::internal::Numerals;
use ninefold_game::COLOURS;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::cells::letter;
use crate::tui::state::{Action, Mode, Playing};

const LEFT: &str = "left";

pub struct Pad<'a> {
    playing: &'a Playing,
    numerals: Numerals,
    area: Rect,
    /// The columns that each digit takes.
    pitch: u16,
    in_a_row: u16,
    rows: u16,
}

impl<'a> Pad<'a> {
    /// At the top of `area`.
    pub fn new(playing: &'a Playing, numerals: Numerals, area: Rect) -> Self {
        let size = playing.game().puzzle().layout().size() as u16;
        let pitch = if area.width >= 32 || size > 9 { 3 } else { 2 };
        let rows = size.div_ceil((area.width / pitch).max(1));
        Self { playing, numerals, area, pitch, in_a_row: size.div_ceil(rows), rows }
    }

    /// With the gap below it.
    pub fn height(&self) -> u16 {
        3 + 2 * self.rows
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        self.modes(canvas);
        self.digits(canvas);
        let (Rect { x, y, .. }, faint) = (self.area, canvas.palette.faint);
        let after = x + self.pitch * (self.in_a_row + 1) - 2;
        match self.playing.mode {
            mode if mode.paints() => {}
            _ if after + LEFT.len() as u16 <= self.area.right() => {
                canvas.put(after, y + 3, LEFT, faint)
            }
            _ => canvas.put(x, y + 1, format!("Digits, and how many {LEFT}"), faint),
        }
    }

    fn modes(&self, canvas: &mut Canvas<'_>) {
        let (palette, area) = (canvas.palette, self.area);
        let (mut x, mut y) = (area.x, area.y);
        let current = if self.playing.mode.paints() { Mode::Colours } else { self.playing.mode };
        for (mode, name) in [
            (Mode::Digits, "Digits"),
            (Mode::Notes, "Notes"),
            (Mode::Colours, "Colour"),
            (Mode::Scan, "Scan"),
        ] {
            let (label, style) = match mode == current {
                true => (format!("[{name}]"), palette.cursor.patch(palette.strong)),
                false if area.width < 28 => (format!("{name} "), palette.faint),
                false => (format!(" {name} "), palette.faint),
            };
            if x + label.trim_end().len() as u16 > area.right() {
                (x, y) = (area.x, y + 1);
            }
            canvas.put(x, y, &label, style);
            canvas.hotspots.add(Rect::new(x, y, label.len() as u16, 1), Action::Toggle(mode));
            x += label.len() as u16;
        }
    }

    fn digits(&self, canvas: &mut Canvas<'_>) {
        let (palette, playing, game) = (canvas.palette, self.playing, self.playing.game());
        for (digit, nth) in game.puzzle().layout().digits().iter().zip(0..) {
            let (number, left) = (digit.get() as u8, game.writing().remaining(digit));
            let (style, below) = match left {
                _ if playing.mode.paints() && number > COLOURS => continue,
                _ if playing.mode.paints() => (palette.paint(number), letter(number).into()),
                0 => (palette.line, "✓".to_owned()),
                _ if playing.current == Some(digit) => (palette.same_note, left.to_string()),
                _ => (palette.strong, left.to_string()),
            };
            let x = self.area.x + nth % self.in_a_row * self.pitch;
            let y = self.area.y + 2 + nth / self.in_a_row * 2;
            let width = usize::from(self.pitch);
            canvas.put(x, y, format!("{:^width$}", self.numerals.spell(digit)), style);
            canvas.put(x, y + 1, format!("{below:^width$}"), palette.faint);
            canvas.hotspots.add(Rect::new(x, y, self.pitch, 2), Action::Digit(digit));
        }
    }
}
