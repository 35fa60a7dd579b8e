//! Fields that place constraints in our own notation, such as `cage=r1c1r1c2:3`. One that is only
//! meant to is refused or noted, since a puzzle that has lost a constraint may still look sound.

use super::draft::Draft;
use super::fields::{Field, plain};
use crate::constraint::{ConstraintKind, notation};
use crate::grid::Rules;
use crate::words::quote;

/// The kind that has this keyword, in any case.
pub(super) fn kind(name: &str) -> Option<ConstraintKind> {
    listed().find(|kind| kind.0.id.eq_ignore_ascii_case(name))
}

fn listed() -> impl Iterator<Item = ConstraintKind> {
    ConstraintKind::ALL.iter().copied().filter(|kind| kind.is_listed())
}

/// The kind that a misspelt keyword is most likely meant for.
fn kind_like(name: &str) -> Option<ConstraintKind> {
    let name = plain(name);
    listed().find(|kind| {
        let names = [kind.0.id, kind.0.rule, kind.0.fpuzzles];
        names.iter().any(|known| is_within_a_slip(plain(known).as_bytes(), name.as_bytes()))
    })
}

fn is_within_a_slip(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) | ([a @ .., x], [b @ .., y]) if x == y => is_within_a_slip(a, b),
        ([first, second], _) => b == [*second, *first],
        _ => a.len().max(b.len()) <= 1,
    }
}

pub(super) fn starts_with_cell(text: &str) -> bool {
    matches!(text.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..])
}

/// Whether a text starts with a cell's row and its column too.
pub(super) fn names_a_cell(text: &str) -> bool {
    let after_row = match text.as_bytes() {
        [b'r' | b'R', b'1', b'0'..=b'9', rest @ ..] | [b'r' | b'R', b'0'..=b'9', rest @ ..] => rest,
        _ => return false,
    };
    matches!(after_row, [b'c' | b'C', b'0'..=b'9', ..])
}

/// Whether a text starts with more than one cell, as a list or a range.
pub(super) fn names_cells(text: &str) -> bool {
    first_item(text).is_some_and(|item| item.matches(['c', 'C']).count() > 1)
}

/// The first constraint of a list, if the text starts like one.
fn first_item(text: &str) -> Option<&str> {
    let is_sign = |byte: &u8| byte.is_ascii_digit() || b"rRcC:/-".contains(byte);
    let (item, rest) = text.split_at(text.bytes().take(1000).take_while(is_sign).count());
    (names_a_cell(item) && !rest.starts_with('=')).then_some(item)
}

/// Whether a text starts with cells that are written as only our notation writes them.
pub(super) fn is_unmistakable(text: &str) -> bool {
    names_cells(text)
        && first_item(text).is_some_and(|item| !item.contains('-') || item.contains(':'))
}

/// Whether a field, whose value starts `text`, is meant to place constraints.
pub(super) fn is_meant(name: &str, text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(6)];
    let has_cell = start.windows(3).any(|it| matches!(it, [b'0'..=b'9', b'c', b'0'..=b'9']));
    (has_cell || starts_with_cell(text)) && kind(name).is_some()
        || is_unmistakable(text) && matches!(Field::named(name), Field::Other | Field::Rule)
        || first_item(text).is_some() && kind_like(name).is_some()
}

/// Whether a field that lists cells may as well be a remark, such as a hint.
pub(super) fn may_be_a_remark(name: &str, text: &str) -> bool {
    kind(name).is_none() && Field::named(name) != Field::Rule && is_meant(name, text)
}

/// Whether the constraints of any of these rules must be listed.
pub(super) fn are_expected(rules: Rules) -> bool {
    listed().any(|kind| rules.and(Rules::of(kind)) == rules)
}

pub(super) fn unknown(name: &str) -> String {
    let advice = kind_like(name).map(|kind| format!("; did you mean {kind}?"));
    format!("no kind of constraint is called {}{}", quote(name), advice.unwrap_or_default())
}

pub(super) fn read(name: &str, text: &str, draft: &mut Draft) -> Result<(), String> {
    if may_be_a_remark(name, text) {
        draft.unknown_keyword.get_or_insert_with(|| name.to_owned());
        return Ok(());
    }
    let kind = kind(name).ok_or_else(|| unknown(name))?;
    draft.constraints.extend(notation::read(kind, text).map_err(|fault| fault.to_string())?);
    Ok(())
}
