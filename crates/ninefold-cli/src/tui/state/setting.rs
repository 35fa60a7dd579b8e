//! The settings as their menu offers them.

use ninefold::internal::Numerals;

use crate::storage::{Settings, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Repeats,
    Mistakes,
    Notes,
    Timer,
    Highlights,
    CantBe,
    Theme,
    Numerals,
    Finish,
    Mix,
    Pairs,
    Contrast,
}

impl Setting {
    /// Each with its label and what it does.
    pub const ALL: [(Self, &str, &str); 12] = [
        (
            Self::Repeats,
            "Allow repeated digits",
            "A repeat is then marked with ! instead of refused.",
        ),
        (
            Self::Mistakes,
            "Flag wrong digits",
            "A digit that is not the solution's gets a ! at once, and counts as a hint.",
        ),
        (Self::Notes, "Start with notes", "New games begin with every candidate noted."),
        (Self::Timer, "Show the timer", "Times still go into the statistics."),
        (Self::Highlights, "Highlights", "Lights the cursor's houses, and its digit everywhere."),
        (Self::CantBe, "Show the can't-be list", "What the current cell sees, beside the board."),
        (Self::Theme, "Colours", "auto follows the terminal; terminal uses its own 16 colours."),
        (Self::Numerals, "Digits above 9", "Large grids show them as A to G, or as 10 to 16."),
        (
            Self::Finish,
            "Finish automatically",
            "The game fills in the rest once only singles are left.",
        ),
        (
            Self::Mix,
            "Mix colours",
            "A colour joins those that a cell has. The same one again takes it out.",
        ),
        (
            Self::Pairs,
            "Highlight two notes",
            "Lights the cells with just two notes, where wings and chains start.",
        ),
        (
            Self::Contrast,
            "High contrast",
            "Stronger inks on plain black or white, and nothing faint.",
        ),
    ];

    pub fn switch(self, settings: &mut Settings) -> Option<&mut bool> {
        Some(match self {
            Self::Repeats => &mut settings.allow_repeats,
            Self::Mistakes => &mut settings.flag_mistakes,
            Self::Notes => &mut settings.auto_notes,
            Self::Timer => &mut settings.timer,
            Self::Highlights => &mut settings.highlights,
            Self::CantBe => &mut settings.cant_be,
            Self::Finish => &mut settings.auto_finish,
            Self::Mix => &mut settings.mix_colours,
            Self::Pairs => &mut settings.highlight_pairs,
            Self::Contrast => &mut settings.high_contrast,
            Self::Theme | Self::Numerals => return None,
        })
    }

    pub fn value(self, settings: &Settings) -> &'static str {
        match (self.switch(&mut settings.clone()), settings.theme) {
            (Some(true), _) => "on",
            (Some(false), _) => "off",
            (None, _) if self == Self::Numerals => match settings.numerals {
                Numerals::Letters => "letters",
                Numerals::Numbers => "numbers",
            },
            (None, Theme::Auto) => "auto",
            (None, Theme::Dark) => "dark",
            (None, Theme::Light) => "light",
            (None, Theme::Terminal) => "terminal",
        }
    }
}
