//! Every puzzle in a literal, in order, however deep.

use std::collections::VecDeque;
use std::ops::Range;

use super::object::{Context, Subject};
use super::tokens::Tokens;
use super::value::{Item, Items, Value};
use super::{Literal, grid};
use crate::format::characters::cells_in;
use crate::format::draft::{Draft, amend};
use crate::format::fields::{self, Field};
use crate::format::lines::LineCounter;
use crate::format::record::Found;
use crate::words::quote;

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
    context: Context,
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
    /// In code, the grid that came last.
    latest: Option<Draft>,
}

impl Walk {
    pub fn new(literal: Literal) -> Self {
        let is_closed = literal.is_closed();
        let Literal { first_line, text, stands_alone, .. } = literal;
        let root = Frame {
            rest: 0..if is_closed || !stands_alone { text.len() } else { 0 },
            context: Context { id: None, shared: Ok(Draft::default()), has_title: false },
            subject: None,
            odds: Odds::Possible,
            if_empty: None,
            found_before: 0,
        };
        let cut_short =
            Found::new(first_line, Err("the list or object is never closed".to_owned()));
        let ready = VecDeque::from_iter((!is_closed).then_some(cut_short));
        let lines = LineCounter::new(first_line);
        Self {
            text,
            place: Place { stands_alone, lines, frames: vec![root], ready, found: 0, latest: None },
        }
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
                let draft = frame.context.shared.clone().and(Err(cause.to_owned()));
                place.report(line, &frame.context, draft);
            }
        }
        place.ready.pop_front()
    }
}

impl Frame {
    fn is_subject(&self, item: &Item<'_>) -> bool {
        self.subject.as_ref().is_some_and(|subject| subject.place == item.onward.len())
    }

    /// The odds of the value under a key; none if it cannot be a puzzle.
    fn odds_under(&self, field: Field, stands_alone: bool) -> Option<Odds> {
        let is_named = self.subject.as_ref().map(|subject| subject.is_named);
        Some(match (field, is_named) {
            (Field::Regions | Field::Rules | Field::RuleText, _)
            | (Field::Id | Field::Title(_) | Field::Detail, Some(_))
            | (Field::Progress, Some(true)) => return None,
            (Field::Another, _) => Odds::Possible,
            (Field::Answer | Field::Id | Field::Title(_), _)
            | (Field::Progress, Some(_))
            | (_, Some(true)) => Odds::Unlikely,
            (Field::Puzzle(_), None) if stands_alone => Odds::Certain,
            _ => self.odds.min(Odds::Possible),
        })
    }

    /// What the puzzles in an item take from this frame, and from the item's key.
    fn context_for(&self, item: &Item<'_>, field: Option<Field>) -> Context {
        let mut context = Context { has_title: false, ..self.context.clone() };
        let Some(key) = item.key.as_deref() else {
            // A list's id is not that of its items.
            return Context { id: None, ..context };
        };
        let is_plain = matches!(field, Some(Field::Puzzle(_) | Field::Wrapper | Field::Id));
        if !(is_plain || self.context.has_title && self.is_subject(item)) {
            context.set_title(key);
        }
        if !is_plain {
            amend(&mut context.shared, |draft| fields::read_name(key, draft));
        }
        context
    }
}

impl Place {
    /// Reports the puzzles that an item is, or returns it as a frame if it may hold some.
    fn visit(&mut self, text: &str, frame: &Frame, mut item: Item<'_>) -> Option<Frame> {
        // A table of answers has its puzzles for keys.
        let is_scalar = item.value.text().is_some();
        let puzzle = item.key.take_if(|key| is_scalar && key.len() == 81 && cells_in(key) == 81);
        item.value = puzzle.map_or(item.value, Value::Text);
        // Under any name, a short value is a count or a label.
        if item.key.is_some() && item.value.text().is_some_and(|text| text.len() <= 14) {
            return None;
        }
        let line = self.lines.line_at(text, frame.rest.end - item.onward.len());
        let field = item.key.as_deref().map(Field::named);
        let is_root = self.frames.is_empty() && matches!(item.value, Value::List(_));
        let odds = match field {
            _ if frame.is_subject(&item) => Odds::Possible,
            Some(field) => frame.odds_under(field, self.stands_alone)?,
            None if is_root && self.stands_alone => Odds::Certain,
            None => frame.odds,
        };
        let mut context = frame.context_for(&item, field);
        let follows_a_record =
            field.is_none() && odds == Odds::Possible && self.found > frame.found_before;
        let is_next_in_list = follows_a_record && matches!(item.value, Value::Text(_));
        let drafts = match &frame.subject {
            Some(subject) if frame.is_subject(&item) => subject.drafts.clone(),
            _ => grid::read(&item.value, odds == Odds::Certain || is_next_in_list),
        };
        if !drafts.is_empty() {
            let beside = frame.subject.as_ref().filter(|_| !frame.is_subject(&item));
            let known = beside.and_then(|subject| subject.drafts[0].as_ref().ok());
            for draft in drafts.into_iter().filter(|draft| is_new(draft, odds, known)) {
                let draft = draft.and_then(|draft| Ok(draft.with(context.shared.clone()?)));
                // Code has small squares of all kinds.
                let is_named = frame.is_subject(&item) || odds == Odds::Certain;
                if is_named || !draft.as_ref().is_ok_and(Draft::is_stray) {
                    self.report(line, &context, draft);
                }
            }
            return None;
        }
        let Value::List(list) = item.value else {
            let text = item.value.text()?;
            if odds == Odds::Certain {
                self.report(line, &context, Err(format!("{} is not a puzzle", quote(text))));
            }
            return None;
        };

        let is_object = item.value.is_object();
        let fields = if is_object { context.read(item.value.items()) } else { Vec::new() };
        let subject = (odds > Odds::Unlikely).then(|| Subject::among(fields)).flatten();
        let if_empty = if is_object {
            let is_record = odds == Odds::Certain || follows_a_record && self.stands_alone;
            is_record.then_some("the object has no \"puzzle\" field")
        } else {
            (odds == Odds::Certain && field.is_none() && !is_root)
                .then_some("the list holds no puzzle")
        };
        let start = list.as_ptr().addr() - text.as_ptr().addr();
        Some(Frame {
            rest: start + 1..start + list.len(),
            context,
            subject: subject.or_else(|| frame.subject.as_ref().map(Subject::inherited)),
            odds: if is_root || field.is_some() { odds } else { odds.min(Odds::Possible) },
            if_empty: if_empty.map(|cause| (line, cause)),
            found_before: self.found,
        })
    }

    fn report(&mut self, line: usize, context: &Context, draft: Result<Draft, String>) {
        // Code that tests a solver has the solution after each puzzle.
        if let Some(draft) = draft.as_ref().ok().filter(|_| !self.stands_alone) {
            let puzzle = self.latest.replace(draft.clone()).filter(Draft::is_open);
            if !draft.is_open() && puzzle.is_some_and(|puzzle| draft.extends(&puzzle)) {
                return;
            }
        }
        self.found += 1;
        self.ready.push_back(Found { id: context.id.clone(), ..Found::new(line, draft) });
    }
}

/// Whether a grid is a puzzle of its own, given the one that is `known` to stand beside it.
fn is_new(draft: &Result<Draft, String>, odds: Odds, known: Option<&Draft>) -> bool {
    match (draft, odds) {
        (Ok(draft), Odds::Unlikely) => {
            known.map_or(draft.is_open_puzzle(), |known| draft.is_other_than(known))
        }
        (Ok(draft), _) => known.is_none_or(|known| {
            let is_mask = draft
                .entries
                .iter()
                .all(|entry| entry.digit().is_none_or(|digit| digit.get() == 1));
            let is_alike = draft.entries.len() == known.entries.len() && !is_mask;
            if is_alike { draft.is_open() || !draft.extends(known) } else { draft.is_open_puzzle() }
        }),
        (Err(_), _) => odds > Odds::Unlikely,
    }
}
