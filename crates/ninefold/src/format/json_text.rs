//! Finds where a JSON or Python literal starts and ends, and respells it as strict JSON.

use super::{MAX_DEPTH, ReadError};

/// The part of a line from which a document runs, if it starts one. A list of single cells on one
/// line is left to be read as a row or a puzzle's line.
pub(super) fn start(text: &str) -> Option<&str> {
    let at = text.find(['[', '{'])?;
    let (prefix, literal) = text.split_at(at);
    let is_code = |symbol: char| symbol.is_ascii_alphanumeric() || " _.:=(".contains(symbol);
    let assigns =
        prefix.trim_end().ends_with(['=', '(']) && prefix.len() < 40 && prefix.chars().all(is_code);
    let inside = literal[1..].trim_start();
    let starts = match inside.chars().next() {
        None | Some('[' | '{' | '(') => true,
        Some('"' | '\'') => {
            literal.starts_with('{')
                || !literal.contains(']')
                || inside[1..].find(['"', '\'']).is_some_and(|length| length > 1)
        }
        Some(_) => {
            literal.starts_with('[') && literal.contains(',') && (assigns || !literal.contains(']'))
        }
    };
    ((prefix.is_empty() || assigns) && starts).then_some(literal)
}

#[derive(Debug)]
pub(super) struct JsonText {
    pub first_line: usize,
    pub json: String,
    depth: usize,
    /// Whether a value has just ended, so that another needs a comma before it.
    after_value: bool,
}

impl JsonText {
    pub fn new(first_line: usize) -> Self {
        Self { first_line, json: String::new(), depth: 0, after_value: false }
    }

    /// Whether `text` starts a new object while the line before left its own unfinished.
    pub fn is_interrupted_by(&self, line: usize, text: &str) -> bool {
        line == self.first_line + 1 && self.json.starts_with("{\"") && text.starts_with("{\"")
    }

    /// Takes in a line. Once the literal is closed, returns the rest of the line.
    pub fn push<'a>(&mut self, text: &'a str) -> Result<Option<&'a str>, ReadError> {
        let mut rest = text;
        while let Some(symbol) = rest.chars().next() {
            let mut length = symbol.len_utf8();
            match symbol {
                '#' => break,
                '/' if rest.starts_with("//") => break,
                // Commas are written afresh, which mends NumPy's missing and Python's trailing ones.
                _ if symbol.is_whitespace() || symbol == ',' && self.after_value => {}
                '[' | '(' | '{' => {
                    self.value(if symbol == '{' { "{" } else { "[" });
                    self.after_value = false;
                    self.depth += 1;
                    if self.depth > MAX_DEPTH {
                        return Err(ReadError::TooDeep(self.first_line));
                    }
                }
                ']' | ')' | '}' => {
                    self.json.push(if symbol == '}' { '}' } else { ']' });
                    self.after_value = true;
                    self.depth = self.depth.saturating_sub(1);
                    if self.depth == 0 {
                        return Ok(Some(&rest[1..]));
                    }
                }
                ':' => {
                    self.json.push(':');
                    self.after_value = false;
                }
                '"' | '\'' => {
                    let mut escaped = false;
                    let closing = rest[1..].find(|next: char| {
                        let closes = next == symbol && !escaped;
                        escaped = next == '\\' && !escaped;
                        closes
                    });
                    let Some(closing) = closing else {
                        self.value(rest);
                        return Ok(Some(""));
                    };
                    length = closing + 2;
                    if symbol == '"' {
                        self.value(&rest[..length]);
                    } else {
                        let inner = rest[1..=closing].replace("\\'", "'").replace('"', "\\\"");
                        self.value(&format!("\"{inner}\""));
                    }
                }
                _ => {
                    let ends = |next: char| next.is_whitespace() || ",:[](){}\"'".contains(next);
                    length = rest.find(ends).unwrap_or(rest.len()).max(length);
                    self.value(match &rest[..length] {
                        "None" | "nil" => "null",
                        "True" => "true",
                        "False" => "false",
                        word => word.strip_suffix('.').unwrap_or(word),
                    });
                }
            }
            rest = &rest[length..];
        }
        self.json.push('\n');
        Ok(None)
    }

    fn value(&mut self, text: &str) {
        if self.after_value {
            self.json.push(',');
        }
        self.json.push_str(text);
        self.after_value = true;
    }
}
