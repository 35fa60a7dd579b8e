//! The brackets, words, strings and comments that most languages have in common.

use crate::format::characters::is_cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Open(char),
    Close,
    Comma,
    /// The `:` or `=` after a key.
    Assign(char),
    Word(&'a str),
    /// A string as it is written, without its quotes.
    Quoted(&'a str),
    /// A string or a comment that goes on past the text, until this.
    Unclosed(&'static str),
}

/// The tokens of the text that it holds. Comments and operators give none.
#[derive(Clone, Debug)]
pub struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    /// Passes `end`, and returns what came before it.
    pub fn until(&mut self, end: &str) -> Option<&'a str> {
        let is_unescaped =
            |at: &usize| self.0[..*at].bytes().rev().take_while(|&b| b == b'\\').count() % 2 == 0;
        let mut ends = memchr::memchr_iter(*end.as_bytes().first()?, self.0.as_bytes());
        let at = ends.find(|at| self.0[*at..].starts_with(end) && is_unescaped(at))?;
        Some(&self.advance(at + end.len())[..at])
    }

    /// Passes the end of the list that has just been opened.
    pub fn close_list(&mut self) {
        let mut depth = 1_usize;
        while depth > 0 {
            self.skip_plain();
            match self.next() {
                Some(Token::Open(_)) => depth += 1,
                Some(Token::Close) => depth -= 1,
                Some(_) => {}
                None => return,
            }
        }
    }

    /// Passes a run of numbers, separators and strings without escapes, which is most of a large
    /// document.
    pub fn skip_plain(&mut self) {
        let (bytes, mut at) = (self.0.as_bytes(), 0);
        loop {
            match bytes[at..] {
                [b'0'..=b'9' | b',' | b':' | b' ' | b'\n', ..] => at += 1,
                [b'"', ref rest @ ..] => {
                    match rest.iter().position(|it| matches!(it, b'"' | b'\\')) {
                        Some(length) if rest[length] == b'"' => at += length + 2,
                        _ => break,
                    }
                }
                _ => break,
            }
        }
        self.advance(at);
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let passed;
        (passed, self.0) = self.0.split_at(length);
        passed
    }

    fn enclosed(&mut self, start: &str, end: &'static str) -> Token<'a> {
        self.advance(start.len());
        self.until(end).map(Token::Quoted).unwrap_or_else(|| {
            self.0 = "";
            Token::Unclosed(end)
        })
    }

    /// An apostrophe also quotes a list in Lisp, and ends a name in Haskell.
    fn single_quoted(&mut self) -> Option<Token<'a>> {
        self.advance(1);
        let quotes_a_list = self.0.starts_with(['(', '[']) && !self.0[1..].starts_with('\'');
        let is_closed = self.0.find(['\'', '\n']).is_some_and(|at| self.0[at..].starts_with('\''));
        (is_closed && !quotes_a_list).then(|| self.until("'").map(Token::Quoted))?
    }

    fn is_at_line_comment(&self) -> bool {
        match self.0.as_bytes() {
            // Not a vector in Lisp, nor a colour in SudokuPad.
            [b'#', next, ..] => {
                !b"([{".contains(next)
                    && !self.0[1..]
                        .trim_start_matches(char::is_alphanumeric)
                        .starts_with([',', '}'])
            }
            // A division or a remainder goes on to close the brackets that it stands in.
            [b'/', b'/', ..] | [b'%', b' ', ..] => {
                let line = self.0.bytes().take(200).take_while(|&byte| byte != b'\n');
                let count =
                    |brackets: &[u8]| line.clone().filter(|byte| brackets.contains(byte)).count();
                count(b")]") <= count(b"([")
            }
            [b';', b';', ..] => true,
            [b'-', b'-', b' ', next, ..] => next.is_ascii_alphabetic(),
            _ => false,
        }
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let ends =
            |byte: u8| !byte.is_ascii_alphanumeric() && b", \t\r\n:;=|[](){}\"'`#/".contains(&byte);
        // An escaped quote starts no string.
        let least = if self.0.starts_with("\\'") { 2 } else { 1 };
        let length =
            self.0.bytes().skip(least).position(ends).map_or(self.0.len(), |at| at + least);
        let word = self.advance(length);
        // NumPy writes 4.0 as `4.`, and other languages add a number's type.
        let sign = usize::from(word.starts_with('-'));
        let (number, end) =
            word.split_at(sign + word[sign..].bytes().take_while(u8::is_ascii_digit).count());
        if number.len() > sign && matches!(end, "" | "." | "u8" | "_u8" | "i32" | "usize" | "L") {
            return Some(Token::Word(number));
        }
        let says_something = word
            .contains(|symbol: char| is_cell(symbol) || symbol.is_alphanumeric())
            || word == "<>";
        (says_something && !matches!(word, ".." | "...")).then_some(Token::Word(word))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let symbol = self.0.chars().next()?;
            let mut single = |token| {
                self.0 = &self.0[symbol.len_utf8()..];
                token
            };
            let token = match symbol {
                '[' | '(' | '{' => single(Some(Token::Open(symbol))),
                ']' | ')' | '}' => single(Some(Token::Close)),
                ',' => single(Some(Token::Comma)),
                ':' | '=' => single(Some(Token::Assign(symbol))),
                _ if symbol.is_whitespace() => single(None),
                '"' => Some(self.enclosed("\"", "\"")),
                '`' => Some(self.enclosed("`", "`")),
                '\'' if self.0.starts_with("'''") => Some(self.enclosed("'''", "'''")),
                '\'' => self.single_quoted(),
                '/' if self.0.starts_with("/*") => {
                    Some(self.enclosed("/*", "*/")).filter(|end| matches!(end, Token::Unclosed(_)))
                }
                _ if self.is_at_line_comment() => {
                    self.advance(self.0.find('\n').unwrap_or(self.0.len()));
                    None
                }
                ';' | '|' => {
                    self.advance(1);
                    None
                }
                _ => self.word(),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}
