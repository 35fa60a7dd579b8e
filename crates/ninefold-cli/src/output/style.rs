use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use textwrap::Options;

/// How standard output should look.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Whether a person is reading it on a terminal.
    pub is_terminal: bool,
    pub has_colour: bool,
    width: usize,
}

impl Style {
    /// No colour and no wrapping.
    pub const PLAIN: Self = Self { is_terminal: false, has_colour: false, width: 0 };

    pub fn detect() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let has_colour = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        Self { is_terminal, has_colour, width: textwrap::termwidth().clamp(40, 100) }
    }

    pub fn paint(self, ink: anstyle::Style, text: impl std::fmt::Display) -> String {
        if self.has_colour { format!("{ink}{text}{ink:#}") } else { text.to_string() }
    }

    pub fn bold(self, text: impl std::fmt::Display) -> String {
        self.paint(anstyle::Style::new().bold(), text)
    }

    pub fn dim(self, text: impl std::fmt::Display) -> String {
        self.paint(anstyle::Style::new().dimmed(), text)
    }

    /// `lead` and `text` as a line; on a terminal, wrapped and hanging under the text.
    pub fn paragraph(self, lead: &str, text: &str) -> String {
        if !self.is_terminal {
            return format!("{lead}{text}\n");
        }
        let hang = " ".repeat(textwrap::core::display_width(lead));
        let options = Options::new(self.width - 1).initial_indent(lead).subsequent_indent(&hang);
        textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
    }
}
