//! `rules=…` and `regions=…`, however they are spaced.

use std::ops::Range;

use crate::format::draft::Draft;
use crate::format::fields::{self, Field, rule_named};
use crate::grid::{LayoutError, Rules};

/// Whether `text` starts with a directive.
pub fn is_directive(text: &str) -> bool {
    let lowercase = text.to_ascii_lowercase();
    ["rules", "regions"].iter().any(|key| lowercase.strip_prefix(key).and_then(value_of).is_some())
        || switches(text).next().is_some_and(|(place, _)| place.start == 0)
}

/// The words that name a rule in another way, as `variant=killer` and `diagonal=true` do.
fn switches(text: &str) -> impl Iterator<Item = (Range<usize>, Result<Rules, String>)> {
    text.split([' ', '\t', ',', ';']).filter_map(move |word| {
        let (key, value) = word.split_once('=').filter(|(key, _)| key.len() > 3)?;
        let mut draft = Draft::default();
        matches!(Field::named(key), Field::Rule | Field::Kind).then_some(())?;
        let rules = fields::read(key, &value.into(), &mut draft).map(|()| draft.rules);
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (rules != Ok(Rules::CLASSIC)).then_some((start..start + word.len(), rules))
    })
}

/// Applies every directive in `text`, and tells where they stand.
pub fn read_directives(text: &str, draft: &mut Draft) -> Result<Vec<Range<usize>>, String> {
    let mut places = Vec::new();
    if !text.contains(['=', ':']) {
        return Ok(places);
    }
    let lowercase = text.to_ascii_lowercase();
    for (start, key) in lowercase.match_indices("rules").chain(lowercase.match_indices("regions")) {
        let after = start + key.len();
        let Some(place) = value_of(&lowercase[after..]) else { continue };
        let value = &text[after..][place.clone()];
        if key == "regions" {
            draft.regions = Some(value.to_owned());
        } else {
            let rules: Rules = value.parse().map_err(|error: LayoutError| error.to_string())?;
            draft.rules = draft.rules.and(rules);
        }
        places.push(start..after + place.end);
    }
    for (place, rules) in switches(text) {
        draft.rules = draft.rules.and(rules?);
        places.push(place);
    }
    Ok(places)
}

/// Where the value lies in what follows a key, which is in lower case.
fn value_of(rest: &str) -> Option<Range<usize>> {
    let signed = rest.trim_start_matches(' ');
    let value = signed.strip_prefix(['=', ':'])?.trim_start_matches(' ');
    let start = rest.len() - value.len();
    if signed.starts_with(':') {
        // "Rules: …" also begins prose, so it counts only if the rules end the line.
        let is_name = |name: &str| name.split_whitespace().count() <= 2 && is_rule(name);
        return value.split([',', '+']).all(is_name).then_some(start..rest.len());
    }
    let word = |text: &str| {
        let ends = |symbol: char| !(symbol.is_alphanumeric() || "-_+,".contains(symbol));
        text.split(ends).next().unwrap_or_default().trim_end_matches(',').len()
    };
    let mut end = word(value);
    while let Some(next) = value[end..].strip_prefix(", ").map(|next| &next[..word(next)])
        && is_rule(next)
    {
        end += ", ".len() + next.len();
    }
    Some(start..start + end)
}

fn is_rule(name: &str) -> bool {
    name.parse::<Rules>().is_ok() || rule_named(name).is_some()
}
