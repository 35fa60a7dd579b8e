//! Every puzzle in a literal, in order, however deep.

use std::collections::VecDeque;
use std::ops::Range;

use super::object::{Details, Subject};
use super::tokens::Tokens;
use super::value::{Item, Items, Value};
use super::{Literal, grid};
use crate::format::draft::Draft;
use crate::format::fields::{self, Field};
use crate::format::lines::LineCounter;
use crate::format::record::Found;
use crate::format::symbols::quote;

/// How likely the place of a value makes it to be a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Odds {
    /// It stands beside a puzzle, or is called an answer. Only another sound puzzle counts.
    Unlikely,
    /// Whatever comes close to a puzzle counts.
    Possible,
    /// Anything else is reported.
    Certain,
}

/// A list or an object that is being walked.
#[derive(Debug)]
struct Frame {
    rest: Range<usize>,
    details: Details,
    has_title: bool,
    /// The puzzle of this object, or of the nearest one around it.
    subject: Option<Subject>,
    /// The odds of its items without a key.
    odds: Odds,
    /// What to report, and on which line, if it holds no puzzle.
    if_empty: Option<(usize, &'static str)>,
    found_before: usize,
}

#[derive(Debug)]
pub(in crate::format) struct Walk {
    text: String,
    place: Place,
}

/// All that changes during a walk.
#[derive(Debug)]
struct Place {
    stands_alone: bool,
    lines: LineCounter,
    frames: Vec<Frame>,
    ready: VecDeque<Found>,
    found: usize,
}

impl Walk {
    pub fn new(literal: Literal) -> Self {
        let is_closed = literal.is_closed();
        let Literal { first_line, text, stands_alone, .. } = literal;
        let root = Frame {
            rest: 0..if is_closed || !stands_alone { text.len() } else { 0 },
            details: Details { id: None, shared: Ok(Draft::default()) },
            has_title: false,
            subject: None,
            odds: Odds::Possible,
            if_empty: None,
            found_before: 0,
        };
        let cut_short =
            Found::new(first_line, Err("the list or object is never closed".to_owned()));
        let ready = VecDeque::from_iter((!is_closed).then_some(cut_short));
        let lines = LineCounter::new(first_line);
        Self { text, place: Place { stands_alone, lines, frames: vec![root], ready, found: 0 } }
    }
}

impl Iterator for Walk {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let Self { text, place } = self;
        while place.ready.is_empty() {
            let mut frame = place.frames.pop()?;
            let mut items = Items(Tokens(&text[frame.rest.clone()]));
            if let Some(item) = items.next() {
                frame.rest.start = frame.rest.end - items.0.0.len();
                let inner = place.visit(text, &frame, item);
                place.frames.extend([Some(frame), inner].into_iter().flatten());
            } else if let Some((line, cause)) =
                frame.if_empty.filter(|_| place.found == frame.found_before)
            {
                let draft = frame.details.shared.clone().and(Err(cause.to_owned()));
                place.report(line, &frame.details, draft);
            }
        }
        place.ready.pop_front()
    }
}

impl Place {
    /// Reports the puzzles that an item is, or returns it as a frame if it may hold some.
    fn visit(&mut self, text: &str, frame: &Frame, item: Item<'_>) -> Option<Frame> {
        let line = self.lines.line_at(text, frame.rest.end - item.onward.len());
        let field = item.key.as_deref().map(Field::named);
        let subject = frame.subject.as_ref();
        let is_subject = subject.is_some_and(|subject| subject.place == item.onward.len());
        let is_root = self.frames.is_empty() && matches!(item.value, Value::List(_));
        let odds = match field {
            _ if is_subject => Odds::Possible,
            None if is_root && self.stands_alone => Odds::Certain,
            None => frame.odds,
            Some(Field::Regions | Field::Rules) => return None,
            Some(Field::Id | Field::Title(_)) if subject.is_some() => return None,
            Some(Field::Progress) if subject.is_some_and(|subject| subject.is_named) => {
                return None;
            }
            Some(Field::Progress) if subject.is_some() => Odds::Unlikely,
            Some(Field::Answer | Field::Id | Field::Title(_)) => Odds::Unlikely,
            Some(Field::Another) => Odds::Possible,
            Some(_) if subject.is_some_and(|subject| subject.is_named) => Odds::Unlikely,
            Some(Field::Puzzle(_)) if self.stands_alone && subject.is_none() => Odds::Certain,
            Some(_) => frame.odds.min(Odds::Possible),
        };

        let mut details = frame.details.clone();
        if let Some(key) = item.key.as_deref() {
            let is_plain = matches!(field, Some(Field::Puzzle(_) | Field::Wrapper | Field::Id));
            if !(is_plain || is_subject && frame.has_title) {
                details.set_title(key.chars().take(1000).collect());
            }
            details.amend(|draft| fields::read_name(key, draft));
        } else if !is_root {
            details.id = None;
        }
        let follows_a_record =
            field.is_none() && odds == Odds::Possible && self.found > frame.found_before;
        let is_next_in_list = follows_a_record && matches!(item.value, Value::Text(_));
        let drafts = grid::read(&item.value, odds == Odds::Certain || is_next_in_list);
        let is_leaf = !drafts.is_empty();
        let known = subject.filter(|_| !is_subject).and_then(|subject| subject.draft.as_ref());
        for draft in drafts.into_iter().filter(|draft| is_new(draft, odds, known)) {
            self.report(
                line,
                &details,
                draft.and_then(|draft| Ok(draft.with(details.shared.clone()?))),
            );
        }
        let list = match &item.value {
            _ if is_leaf => return None,
            Value::List(list) => list,
            // Under a puzzle's name, a short value is a count or a label.
            other => {
                let text = other
                    .text()
                    .filter(|text| odds == Odds::Certain && (field.is_none() || text.len() > 14))?;
                self.report(line, &details, Err(format!("{} is not a puzzle", quote(text))));
                return None;
            }
        };

        let is_object = item.value.is_object();
        let has_title = is_object && details.read(item.value.items());
        let own_subject = is_object.then(|| Subject::of(item.value.items())).flatten();
        let outer_subject = subject.map(|subject| Subject { place: usize::MAX, ..subject.clone() });
        let is_record = odds == Odds::Certain && (field.is_none() || is_object)
            || is_object && follows_a_record && self.stands_alone;
        let start = list.as_ptr().addr() - text.as_ptr().addr();
        Some(Frame {
            rest: start + 1..start + list.len(),
            details,
            has_title,
            subject: own_subject.filter(|_| odds > Odds::Unlikely).or(outer_subject),
            odds: if is_root || field.is_some() { odds } else { odds.min(Odds::Possible) },
            if_empty: match is_object {
                true => is_record.then_some((line, "the object has no \"puzzle\" field")),
                false => (is_record && !is_root).then_some((line, "the list holds no puzzle")),
            },
            found_before: self.found,
        })
    }

    fn report(&mut self, line: usize, details: &Details, draft: Result<Draft, String>) {
        self.found += 1;
        self.ready.push_back(Found { id: details.id.clone(), ..Found::new(line, draft) });
    }
}

/// Whether a grid is a puzzle of its own, given the one that is `known` to stand beside it.
fn is_new(draft: &Result<Draft, String>, odds: Odds, known: Option<&Draft>) -> bool {
    match (draft, odds) {
        (Ok(draft), Odds::Unlikely) => {
            known.map_or(draft.is_open_puzzle(), |known| draft.is_other_than(known))
        }
        (Ok(draft), _) => draft.is_open() || known.is_none_or(|known| !draft.extends(known)),
        (Err(_), _) => odds > Odds::Unlikely,
    }
}
