//! A literal's values, read from its text when they are asked for.

use std::borrow::Cow;

use serde_json::Value as Json;

use super::tokens::{Token, Tokens};
use crate::format::characters::is_cell;
use crate::format::{MAX_DEPTH, table};

#[derive(Clone, Debug)]
pub enum Value<'a> {
    /// A number or a name. It is empty where only a comma stands.
    Word(&'a str),
    Text(Cow<'a, str>),
    /// A list or an object, from its opening bracket on.
    List(&'a str),
}

#[derive(Clone, Debug)]
pub struct Item<'a> {
    pub key: Option<Cow<'a, str>>,
    pub value: Value<'a>,
    /// The rest of the list, from the value on.
    pub onward: &'a str,
}

/// The items of a list, in what is left of its text.
#[derive(Clone, Debug)]
pub struct Items<'a>(pub Tokens<'a>);

/// Whether a word may name a type or a function, as in `Some(5)` and `new int[] {…}`.
pub fn is_name(word: &str) -> bool {
    word.starts_with(|symbol: char| symbol.is_alphabetic() || "&%".contains(symbol))
        && table::entry(word).is_none()
        && !word.chars().all(is_cell)
}

fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let as_json = serde_json::from_str::<String>(&format!("\"{text}\""));
    as_json.unwrap_or_else(|_| text.replace("\\n", "\n").replace('\\', "")).into()
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let (mut key, mut found) = (None, None::<(Value<'a>, &'a str)>);
        loop {
            let onward = self.0.0.trim_start();
            let value = match self.0.next() {
                None => break,
                Some(Token::Comma) if found.is_some() => break,
                Some(Token::Comma) => return Some(Item { key, value: Value::Word(""), onward }),
                Some(Token::Assign(_)) => {
                    key = found
                        .take_if(|(value, _)| value.text().is_some())
                        .and_then(|(name, _)| name.into_text())
                        .or(key);
                    continue;
                }
                Some(Token::Close | Token::Unclosed(_)) => continue,
                Some(Token::Word(word)) => Value::Word(word),
                Some(Token::Quoted(text)) => Value::Text(unescape(text)),
                Some(Token::Open(_)) => {
                    let start = &onward[onward.len() - self.0.0.len() - 1..];
                    self.0.close_list();
                    Value::List(&start[..start.len() - self.0.0.len()])
                }
            };
            match (&mut found, value) {
                // Strings that are added together are the lines of one text.
                (Some((Value::Text(text), _)), Value::Text(more))
                    if text.len().max(more.len()) > 3 =>
                {
                    let gap = if text.ends_with('\n') { "" } else { "\n" };
                    text.to_mut().extend([gap, &more]);
                }
                (Some((Value::Word(word), _)), value) if is_name(word) => {
                    found = Some((value, onward))
                }
                (Some((Value::List("[]"), _)) | None, value) => found = Some((value, onward)),
                _ => {
                    self.0.0 = onward;
                    break;
                }
            }
        }
        found.map(|(value, onward)| Item { key, value, onward })
    }
}

impl<'a> Value<'a> {
    /// What a word or a string says.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Text(text) => Some(text),
            Self::List(_) => None,
        }
    }

    pub fn into_text(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Word(word) => Some(word.into()),
            Self::Text(text) => Some(text),
            Self::List(_) => None,
        }
    }

    /// The items of a list; none for anything else.
    pub fn items(&self) -> Items<'a> {
        Items(Tokens(if let Self::List(list) = self {
            list.get(1..).unwrap_or_default()
        } else {
            ""
        }))
    }

    pub fn is_object(&self) -> bool {
        let mut start = self.items().0;
        match (start.next(), start.next()) {
            (Some(Token::Close), _) => matches!(self, Self::List(list) if list.starts_with('{')),
            (_, second) => matches!(second, Some(Token::Assign(_))),
        }
    }

    /// The value as a tree, unless it has more parts than any one puzzle needs.
    pub fn to_json(&self) -> Result<Json, String> {
        const MOST_PARTS: usize = 100_000;
        // A tree goes over the text once for each level, which plain JSON does not need.
        if let Self::List(text) = self
            && text.len() <= 2 * MOST_PARTS
            && let Ok(json) = text.parse()
        {
            return Ok(json);
        }
        self.tree(0, &mut { MOST_PARTS }).ok_or_else(|| "the puzzle's data is too large".to_owned())
    }

    fn tree(&self, depth: usize, parts_left: &mut usize) -> Option<Json> {
        *parts_left = parts_left.checked_sub(1).filter(|_| depth <= MAX_DEPTH)?;
        let mut branch = |item: &Item<'_>| item.value.tree(depth + 1, parts_left);
        match self {
            Self::Text(text) => Some(text.as_ref().into()),
            Self::Word("" | "None" | "nil") => Some(Json::Null),
            Self::Word(word @ ("True" | "False")) => Some((*word == "True").into()),
            Self::Word(word) => Some(word.parse().unwrap_or_else(|_| (*word).into())),
            Self::List(_) if self.is_object() => {
                let field = |item: Item<'_>| {
                    Some((item.key.as_deref().unwrap_or_default().to_owned(), branch(&item)?))
                };
                self.items().map(field).collect::<Option<_>>().map(Json::Object)
            }
            Self::List(_) => {
                self.items().map(|item| branch(&item)).collect::<Option<_>>().map(Json::Array)
            }
        }
    }
}
