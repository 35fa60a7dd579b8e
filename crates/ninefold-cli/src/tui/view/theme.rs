//! Colours for dark and light terminals, for sixteen colours, and for none.

use std::env;

use ninefold::internal::{Hue, Part};
use ninefold_game::COLOURS;
use ratatui::style::{Color, Modifier, Style};

use crate::storage::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    /// With whether the terminal's background is light, once that is known.
    Many(Option<bool>),
}

#[derive(Clone, Debug)]
pub struct Palette {
    pub base: Style,
    pub strong: Style,
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub line: Style,
    pub wall: Style,
    /// The lines that rules add.
    pub extra: Style,
    /// The line round a cage.
    pub fence: Style,
    /// A sum, a dot or a label.
    pub clue: Style,
    /// A cage's letter in an empty cell.
    pub letter: Style,
    pub given: Style,
    pub entered: Style,
    pub note: Style,
    pub same_note: Style,
    /// Added to a digit that is lit or pointed at.
    pub stress: Style,
    /// Whether the grounds below can be told apart without any further sign.
    pub has_tints: bool,
    pub cursor: Style,
    pub house: Style,
    pub same: Style,
    /// A cell with two notes.
    pub pair: Style,
    pub focus: Style,
    /// A cell that is marked as an answer.
    pub marked: Style,
    pub alarm: Style,
    pub solved: Style,
    paints: [Style; COLOURS as usize],
    /// Pattern, false, true, fin, removed.
    parts: [Style; 5],
    /// Whether lines can have their colours, and if so whether on a light ground.
    hues_on_light: Option<bool>,
}

impl Colours {
    pub fn detect() -> Self {
        let var = |name| env::var(name).unwrap_or_default();
        let term = var("TERM");
        let has_many = ["256", "direct", "kitty", "ghostty", "alacritty", "foot", "wezterm"]
            .iter()
            .any(|name| term.contains(name))
            || matches!(var("COLORTERM").as_str(), "truecolor" | "24bit")
            || !var("WT_SESSION").is_empty();
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if has_many {
            let background = var("COLORFGBG").rsplit(';').next().and_then(|last| last.parse().ok());
            Self::Many(background.map(|colour: u8| matches!(colour, 7 | 15)))
        } else {
            Self::Sixteen
        }
    }

    pub fn asks_background(self) -> bool {
        cfg!(unix) && matches!(self, Self::Many(_))
    }

    pub fn hear_background(&mut self, is_light: bool) {
        if let Self::Many(known) = self {
            *known = Some(is_light);
        }
    }

    pub(super) fn palette(self, theme: Theme) -> Palette {
        match (self, theme) {
            (Self::None, _) => Palette::colourless(),
            (Self::Sixteen, _) | (_, Theme::Terminal) => Palette::sixteen(),
            (Self::Many(known), _) => {
                let is_light = theme == Theme::Light || theme == Theme::Auto && known == Some(true);
                Palette::tinted(is_light, known != Some(is_light))
            }
        }
    }
}

impl Palette {
    /// The ground of a cell that is painted in a colour, from 1.
    pub fn paint(&self, colour: u8) -> Style {
        self.paints.get(usize::from(colour).wrapping_sub(1)).copied().unwrap_or_default()
    }

    pub fn hue(&self, hue: Hue) -> Style {
        let (on_dark, on_light) = match hue {
            Hue::Grey | Hue::Silver => (252, 240),
            Hue::Brown => (180, 94),
            Hue::Pink => (213, 163),
            Hue::Orange => (215, 166),
            Hue::Yellow => (227, 136),
            Hue::Blue => (117, 32),
            Hue::Violet => (141, 92),
            Hue::Teal => (80, 30),
            Hue::Green => (119, 28),
        };
        let ink = |is_light| Color::Indexed(if is_light { on_light } else { on_dark });
        self.hues_on_light.map_or(self.clue, |is_light| self.clue.fg(ink(is_light)))
    }

    pub fn part(&self, part: Part) -> Style {
        match part {
            Part::Supposed => self.note.add_modifier(Modifier::UNDERLINED),
            Part::Cover | Part::Base => self.parts[0],
            Part::Off => self.parts[1],
            Part::On | Part::Placed => self.parts[2],
            Part::Fin => self.parts[3],
            Part::Removed => self.parts[4],
        }
    }

    /// The same with nothing faint: where there are tints, on plain black or white.
    pub fn heightened(self) -> Self {
        let Some(is_light) = self.hues_on_light else {
            let clear = |style: Style| style.not_dim();
            let [extra, letter, note] = [self.extra, self.letter, self.note].map(clear);
            return Self { extra, letter, note, ..self };
        };
        let colour = |dark, light| Color::Indexed(if is_light { light } else { dark });
        let ink = |dark, light| Style::new().fg(colour(dark, light));
        let full = ink(231, 16);
        Self {
            base: full.bg(colour(16, 231)),
            faint: full,
            accent: ink(123, 19).bold(),
            good: ink(120, 22),
            bad: ink(217, 124).bold(),
            line: ink(246, 242),
            wall: full,
            extra: ink(183, 90),
            fence: full,
            clue: ink(227, 52).bold(),
            letter: ink(251, 238),
            given: full.bold(),
            entered: ink(123, 19).bold().italic(),
            note: full,
            stress: Style::new().underlined(),
            cursor: ink(16, 231).bg(colour(123, 19)),
            ..self
        }
    }

    fn colourless() -> Self {
        let plain = Style::new();
        Self {
            base: plain,
            strong: plain.bold(),
            faint: plain,
            accent: plain.bold(),
            good: plain,
            bad: plain.bold(),
            line: plain.dim(),
            wall: plain,
            extra: plain.dim(),
            fence: plain,
            clue: plain.bold(),
            letter: plain.dim(),
            hues_on_light: None,
            given: plain.bold(),
            entered: plain.italic(),
            note: plain.dim(),
            same_note: plain.bold().underlined().not_dim(),
            stress: plain.underlined(),
            has_tints: false,
            cursor: plain.reversed(),
            house: plain,
            same: plain,
            pair: plain,
            focus: plain,
            marked: plain,
            alarm: plain.reversed(),
            solved: plain,
            paints: [plain; COLOURS as usize],
            parts: [
                plain.bold(),
                plain.bold(),
                plain.bold(),
                plain.bold(),
                plain.bold().reversed(),
            ]
            .map(Style::not_dim),
        }
    }

    /// Only inks that show on black and on white, and grounds with an ink of their own.
    fn sixteen() -> Self {
        use Color::{Black, Blue, Cyan, Green, LightBlue, Magenta, Red, White, Yellow};
        let plain = Self::colourless();
        let on = |ground| {
            let ink = if matches!(ground, Red | Blue | Magenta) { White } else { Black };
            Style::new().fg(ink).bg(ground).not_dim()
        };
        Self {
            accent: plain.accent.fg(LightBlue),
            good: plain.good.fg(Green),
            bad: plain.bad.fg(Red),
            extra: Style::new().fg(Magenta),
            clue: plain.clue.fg(Magenta),
            entered: plain.entered.fg(LightBlue),
            same_note: on(Yellow),
            same: on(Yellow),
            cursor: on(Blue),
            marked: on(Green),
            alarm: on(Red),
            paints: [Red, Yellow, Green, Cyan, LightBlue, Magenta].map(on),
            parts: [Cyan, Yellow, Green, Magenta, Red].map(on),
            ..plain
        }
    }

    /// It brings its own background unless the terminal's is known to suit it.
    fn tinted(is_light: bool, paints_background: bool) -> Self {
        let colour = |dark, light| Color::Indexed(if is_light { light } else { dark });
        let ink = |dark, light| Style::new().fg(colour(dark, light));
        let ground = |dark, light| Style::new().bg(colour(dark, light));
        let chip = |dark, light| ground(dark, light).fg(colour(16, 16));
        let painted = |(dark, light)| ground(dark, light).fg(colour(231, 16));
        Self {
            base: if paints_background {
                ground(234, 231).patch(ink(252, 235))
            } else {
                Style::new()
            },
            strong: Style::new().bold(),
            faint: ink(247, 242),
            accent: ink(75, 26).bold(),
            good: ink(114, 28),
            bad: ink(210, 160).bold(),
            line: ink(240, 249),
            wall: ink(248, 238),
            extra: ink(141, 128),
            fence: ink(248, 238),
            clue: ink(222, 130).bold(),
            letter: ink(243, 246),
            hues_on_light: Some(is_light),
            given: ink(255, 232).bold(),
            entered: ink(81, 26).bold().italic(),
            note: ink(245, 243),
            same_note: ground(58, 229).patch(ink(229, 94)).bold(),
            stress: Style::new(),
            has_tints: true,
            cursor: ground(25, 153).patch(ink(231, 17)),
            house: ground(236, 255),
            same: ground(58, 229).patch(ink(229, 94)),
            pair: ground(23, 195).patch(ink(254, 235)),
            focus: ground(238, 189),
            marked: painted((22, 120)),
            alarm: ground(160, 160).patch(ink(231, 231)),
            solved: ground(235, 194),
            paints: [(88, 217), (130, 223), (28, 157), (30, 123), (61, 147), (90, 219)]
                .map(painted),
            parts: [chip(117, 117), chip(221, 221), chip(114, 120), chip(177, 213), chip(203, 210)],
        }
    }
}
