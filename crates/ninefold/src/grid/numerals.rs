use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Digit, parse_digit};

/// How the digits above 9 are shown to a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numerals {
    /// A to G.
    #[default]
    Letters,
    /// 10 to 16.
    Numbers,
}

impl Numerals {
    /// A digit as it is shown.
    pub fn spell(self, digit: Digit) -> String {
        match self {
            Self::Letters => digit.to_string(),
            Self::Numbers => digit.get().to_string(),
        }
    }

    /// One of our own texts about a step, a hint or a mistake, with its digits as they are shown.
    /// A region's letter, a constraint's label, the word "A" and whatever is quoted stay. Nothing
    /// tells a user's title or rule text from ours, so those must not be passed. Nor must a text be
    /// passed twice, since `(12)r1c1` is two digits before and one after.
    pub fn respell(self, text: &str) -> String {
        if self == Self::Letters {
            return text.to_owned();
        }
        let (mut respelled, mut rest) = (String::with_capacity(text.len()), text);
        while let Some(first) = rest.chars().next() {
            let before = &text[..text.len() - rest.len()];
            let length = match first {
                '"' => rest[1..].find('"').map_or(1, |end| end + 2),
                _ => rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len()),
            };
            let word;
            (word, rest) = rest.split_at(length.max(first.len_utf8()));
            let numbers = as_numbers(before, word, rest);
            if let Some(numbers) = &numbers {
                agree(&mut respelled, numbers);
            }
            respelled += &numbers.map_or(Cow::Borrowed(word), Cow::Owned);
        }
        respelled
    }
}

/// The numbers for a word that is a digit, its plural, or a set such as `27A`, given the text
/// `before` and `after` it.
fn as_numbers(before: &str, word: &str, after: &str) -> Option<String> {
    let (set, plural) = word.strip_suffix('s').map_or((word, ""), |set| (set, "s"));
    let value =
        |symbol: char| parse_digit(symbol).filter(|_| !symbol.is_lowercase()).map(Digit::get);
    let values: Vec<usize> = set.chars().map(value).collect::<Option<_>>()?;
    let is_set = values.is_sorted_by(|a, b| a < b);
    // In a chain's notation, `(12)r1c1` is two digits and must not pass for one.
    let in_term = after.trim_start_matches(|it: char| it.is_alphanumeric() || it == '=');
    let is_in_term = before.ends_with(['(', '=']) && in_term.starts_with(")r");
    let is_digit = is_set && (is_in_term || *values.last()? > 9 && !is_name(before, word, after));
    is_digit.then(|| Vec::from_iter(values.iter().map(usize::to_string)).join(",") + plural)
}

/// Whether capitals that could be digits are a word, or the name of something else.
fn is_name(before: &str, word: &str, after: &str) -> bool {
    /// All that follows a digit at the start of a sentence. None of it can follow an article.
    const AFTER_A_DIGIT: [&str; 9] =
        ["and", "can", "cannot", "in", "is", "must", "or", "was", "would"];
    let starts_sentence =
        before.trim_end_matches(' ').chars().next_back().is_none_or(|it| ".!?\n".contains(it));
    let next = after.strip_prefix(' ').and_then(|rest| rest.split([' ', ',']).next());
    let is_word = matches!(word, "A" | "As")
        && starts_sentence
        && next.is_some_and(|next| !AFTER_A_DIGIT.contains(&next));
    let is_label = before.ends_with('(') && after.starts_with(')') || after.starts_with(" at r");
    let is_key = before.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_lowercase));
    is_word || is_label || is_key || names_a_region(before)
}

/// Whether a text ends in "region ", or within a list such as "regions A, B and ".
fn names_a_region(text: &str) -> bool {
    let without_letter = |text: &'_ str| -> Option<usize> {
        text.strip_suffix(|it: char| it.is_ascii_uppercase()).map(str::len)
    };
    let mut list =
        text.strip_suffix(" and ").and_then(without_letter).map_or(text, |end| &text[..end]);
    while let Some(end) = list.strip_suffix(", ").and_then(without_letter) {
        list = &list[..end];
    }
    text.ends_with("egion ") || list.ends_with("egions ")
}

/// Makes an article at the end of `text` suit the `numbers` that follow.
fn agree(text: &mut String, numbers: &str) {
    if let Some(start) = text.strip_suffix(" a ").or(text.strip_suffix(" an ")) {
        *text = format!("{start} {} ", if numbers == "11" { "an" } else { "a" });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_become_numbers() {
        for (text, expected) in [
            ("So r12c10 is A.", "So r12c10 is 10."),
            ("Row 3 needs an A. Box 2 needs a B, and", "Row 3 needs a 10. Box 2 needs an 11, and"),
            ("r1c1 is 4. A would leave nothing", "r1c1 is 4. 10 would leave nothing"),
            ("A, B or G in r1c1", "10, 11 or 16 in r1c1"),
            ("Those two As are also the As of", "Those two 10s are also the 10s of"),
            ("In region A, B can go only in", "In region A, 11 can go only in"),
            ("In regions A, C and D, B can go", "In regions A, C and D, 11 can go"),
            ("Region B has A and C", "Region B has 10 and 12"),
            ("takes 1+A+G, or A-B", "takes 1+10+16, or 10-11"),
            (
                "(12=A)r1c1 - (A)r2c2 = (3CG)r2c3 => r5c5<>G",
                "(1,2=10)r1c1 - (10)r2c2 = (3,12,16)r2c3 => r5c5<>16",
            ),
            ("so r1c1=F (then r2c2 is E)", "so r1c1=15 (then r2c2 is 14)"),
        ] {
            assert_eq!(Numerals::Numbers.respell(text), expected);
            assert_eq!(Numerals::Letters.respell(text), text);
        }
    }

    #[test]
    fn other_capitals_stay() {
        for text in [
            "It is 5. A cell that sees all of those cannot be 12 − 3.",
            "A new best time! As before, Ctrl-C ends it.",
            "The regions start: A at r1c1, B at r1c5.",
            "Arrow (A): r1c1. Between line (B2): r2c2.",
            "AIC, BUG and X-wing",
            "the constraint \"Plan B\" is not supported, nor is \"",
        ] {
            assert_eq!(Numerals::Numbers.respell(text), text);
        }
    }

    #[test]
    fn no_rule_is_reworded() {
        for kind in crate::ConstraintKind::ALL {
            assert_eq!(Numerals::Numbers.respell(kind.sentence()), kind.sentence());
        }
    }
}
