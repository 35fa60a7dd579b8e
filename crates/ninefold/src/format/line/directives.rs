//! `rules=…` and `regions=…`, however they are spaced.

use std::ops::Range;

use crate::format::draft::Draft;
use crate::grid::{LayoutError, Rules};

/// After a comma and a space a title may begin, but not with one of these.
const UNSUPPORTED: [&str; 10] = [
    "killer",
    "thermo",
    "arrow",
    "sandwich",
    "kropki",
    "anti",
    "renban",
    "whisper",
    "nonconsec",
    "disjoint",
];

/// Whether `text` starts with a directive.
pub fn is_directive(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["rules", "regions"].iter().any(|key| text.strip_prefix(key).and_then(value_of).is_some())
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
    Ok(places)
}

/// Where the value lies in what follows a key, which is in lower case.
fn value_of(rest: &str) -> Option<Range<usize>> {
    let signed = rest.trim_start_matches(' ');
    let value = signed.strip_prefix(['=', ':'])?.trim_start_matches(' ');
    let start = rest.len() - value.len();
    if signed.starts_with(':') {
        // "Rules: …" also begins prose, so it counts only if the rules end the line.
        return value.parse::<Rules>().is_ok().then_some(start..rest.len());
    }
    let word = |text: &str| {
        let ends = |symbol: char| !(symbol.is_alphanumeric() || "-_+,".contains(symbol));
        text.split(ends).next().unwrap_or_default().trim_end_matches(',').len()
    };
    let mut end = word(value);
    while let Some(next) = value[end..].strip_prefix(", ").map(|next| &next[..word(next)])
        && (next.parse::<Rules>().is_ok() || UNSUPPORTED.iter().any(|name| next.starts_with(name)))
    {
        end += ", ".len() + next.len();
    }
    Some(start..start + end)
}
