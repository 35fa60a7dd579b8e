//! Finds where a literal starts among code or prose, and gathers its lines until it is closed.

use super::tokens::{Token, Tokens};
use super::value::is_name;
use crate::format::characters::{cells_in, is_cell};
use crate::format::{MAX_DEPTH, ReadError, line, table};

/// The cells of the smallest grid.
const FEWEST_CELLS: usize = 16;
/// With more than these, it is no line that merely has brackets.
const MOST_CELLS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    Closed,
    /// Its brackets hold code or prose.
    NoData,
}

#[derive(Debug, Default)]
pub struct Literal {
    pub first_line: usize,
    pub text: String,
    /// Whether no code or prose came before it, so that all of it is meant as puzzles.
    pub stands_alone: bool,
    depth: usize,
    /// What ends the string or comment that the last line left open.
    awaited: Option<&'static str>,
    /// Whether it has shown that it is data. Until then, anything else rules it out.
    is_data: bool,
    has_calls: bool,
    has_strings: bool,
    is_nested: bool,
    cells: usize,
}

impl Literal {
    /// The literal that a line starts. A row or a puzzle in plain brackets is left to be read as
    /// the line that it is.
    pub fn start(line: usize, text: &str, is_first: bool) -> Result<Option<Self>, ReadError> {
        let text = text.trim();
        if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none()
            || text.starts_with('#') && !text.starts_with("#(")
        {
            return Ok(None);
        }
        // Beyond this length, a line is too long to be one puzzle's.
        let reading = |text: &str| (text.len() < 4096).then(|| line::read(text)).flatten();
        for (at, bracket) in text.match_indices(['[', '{', '(']).take(12) {
            let before = &text[..at];
            let is_a_frown = bracket == "(" && before.ends_with([':', '-']);
            let stands_alone = is_first && at == 0 && bracket != "(";
            let mut literal = Self { first_line: line, stands_alone, ..Self::default() };
            let is_document = match literal.push(&text[at..])? {
                State::NoData => continue,
                State::Open => !is_a_frown && (literal.is_data || text.len() < 200),
                State::Closed if literal.is_nested => at == 0 || literal.cells >= FEWEST_CELLS,
                State::Closed => {
                    literal.cells >= FEWEST_CELLS
                        && (at == 0 && literal.has_strings || !matches!(reading(text), Some(Ok(_))))
                }
            };
            return Ok((is_document && (at == 0 || reading(before).is_none())).then_some(literal));
        }
        Ok(None)
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0
    }

    /// Whether its brackets are known to hold data.
    pub fn is_data(&self) -> bool {
        self.is_data
    }

    /// Whether `text` starts a new object while the line before left its own unfinished.
    pub fn is_interrupted_by(&self, line: usize, text: &str) -> bool {
        line == self.first_line + 1 && self.text.starts_with("{\"") && text.starts_with("{\"")
    }

    /// Takes in a line.
    pub fn push(&mut self, text: &str) -> Result<State, ReadError> {
        let mut tokens = Tokens(text);
        self.awaited.take_if(|end| tokens.until(end).is_some());
        while self.awaited.is_none()
            && let Some(token) = tokens.next()
        {
            match token {
                Token::Open(_) if self.depth == MAX_DEPTH => {
                    return Err(ReadError::TooDeep(self.first_line));
                }
                Token::Open(_) => self.depth += 1,
                Token::Close => self.depth = self.depth.saturating_sub(1),
                Token::Unclosed(end) => self.awaited = Some(end),
                _ => {}
            }
            // Nothing more is to be learnt of such a literal.
            if self.is_data && (self.cells > MOST_CELLS || self.is_nested && self.stands_alone) {
                tokens.skip_plain();
            } else if !self.weigh(token, &tokens) && !self.is_data {
                return Ok(State::NoData);
            }
        }
        self.text.reserve(text.len() + 1);
        self.text.extend([text, "\n"]);
        Ok(match (self.is_closed(), self.is_data) {
            (false, _) => State::Open,
            (true, true) => State::Closed,
            (true, false) => State::NoData,
        })
    }

    /// Notes what a token shows of the literal, and tells whether it may be part of data.
    fn weigh(&mut self, token: Token<'_>, after: &Tokens<'_>) -> bool {
        let next = || after.clone().next();
        let is_key = || next() == Some(Token::Assign(':'));
        match token {
            Token::Open(_) => {
                self.is_nested |= self.depth > 1;
                self.is_data |= self.is_nested && self.stands_alone;
            }
            Token::Quoted(text) => {
                let cells = cells_in(text);
                (self.cells, self.has_strings) = (self.cells + cells.max(1), true);
                self.is_nested |= is_key();
                self.is_data |= !self.has_calls || cells * 2 >= text.trim().len();
                return self.is_data;
            }
            Token::Word(word) if table::entry(word).is_some() || word.parse::<u8>().is_ok() => {
                self.cells += 1;
                self.is_data |= self.cells >= 4;
            }
            Token::Word(word) if is_name(word) => {
                // Prose such as `[Source: The Times]` has colons too.
                let is_field = is_key() && after.0.trim_end().ends_with([',', '{', '}', '[']);
                (self.is_data, self.is_nested) =
                    (self.is_data | is_field, self.is_nested | is_field);
                self.has_calls = true;
                let is_cell = |next: &str| table::entry(next).is_some();
                return word == "new"
                    || next().is_some_and(|next| match next {
                        Token::Word(next) => is_cell(next),
                        other => matches!(other, Token::Open(_)),
                    });
            }
            Token::Word(word) => {
                self.is_data |= word.len() >= 6 && word.chars().all(is_cell);
                return false;
            }
            Token::Assign(_) => return false,
            Token::Unclosed(end) => {
                self.is_data |= end != "*/" && !self.has_calls && self.cells == 0
            }
            Token::Close | Token::Comma => {}
        }
        true
    }
}
