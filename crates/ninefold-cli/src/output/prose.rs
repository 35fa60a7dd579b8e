//! Steps and can't-be lists in prose.

use ninefold::internal::{
    Picture, ProofLine, RuledOut, Scene, Slide, WhyReport, cant_be, cause_text, counted, keys, list,
};
use ninefold::{Cell, Family, Layout, Position, Step};

use super::{Style, board, paragraphs};
use crate::input::Entry;

/// How much to show of each step.
#[derive(Clone, Copy, Debug)]
pub struct Prose {
    pub style: Style,
    /// Whether to unfold runs of singles and the outlines of long proofs.
    pub in_full: bool,
}

impl Prose {
    /// Names a puzzle that is one of several; nothing for one alone.
    pub fn heading(self, entry: &Entry) -> String {
        if !entry.is_one_of_many {
            return String::new();
        }
        let title = entry.record.title().map(|title| format!(": {title}")).unwrap_or_default();
        let line = entry.line().map(|line| format!(", line {line}")).unwrap_or_default();
        self.style.bold(format_args!("== {}{line}{title}", entry.source)) + "\n"
    }

    /// The rules in the setter's words, if the puzzle came with any.
    pub fn rule_text(self, entry: &Entry) -> String {
        let leads = std::iter::once("Rules: ").chain(std::iter::repeat("       "));
        let led = leads.zip(paragraphs(entry.record.rule_text()));
        led.map(|(lead, text)| self.style.paragraph(lead, text)).collect()
    }

    /// A scene's title and words, after `lead`.
    pub fn scene(self, lead: &str, scene: &Scene) -> String {
        let (style, indent) = (self.style, " ".repeat(lead.len()));
        let mut text =
            style.paragraph(lead, &format!("{}: {}", style.bold(&scene.title), scene.text));
        if let Some(notation) = &scene.notation {
            text += &style.paragraph(&indent, notation);
        }
        if self.in_full || !scene.is_long() {
            for ProofLine { number, depth, text: line, .. } in &scene.lines {
                text +=
                    &style.paragraph(&format!("{indent}{}{number}. ", "  ".repeat(*depth)), line);
            }
        } else {
            let all = counted(scene.lines.len(), "line");
            text += &style.paragraph(&indent, &style.dim(format_args!("(--full shows all {all})")));
        }
        text
    }

    /// One step, drawn too if a person is reading.
    pub fn step(self, lead: &str, position: &Position, step: &Step, is_drawn: bool) -> String {
        self.drawn(lead, is_drawn.then_some(position), &Scene::of(step, position))
    }

    fn drawn(self, lead: &str, on: Option<&Position>, scene: &Scene) -> String {
        let text = self.scene(lead, scene);
        match on.filter(|_| self.style.is_terminal) {
            Some(position) => format!(
                "\n{text}{}\n",
                board::draw(self.style, &Picture::of_scene(position, scene))
            ),
            None => text,
        }
    }

    /// `text`, with a key to any labels that it uses and does not draw.
    pub fn with_keys(self, text: String, layout: &Layout) -> String {
        let needed = keys(layout)
            .filter(|key| text.to_lowercase().contains(key.term) && !text.contains('─'));
        let keys: String = needed.map(|key| self.style.paragraph("", &key.text)).collect();
        text + &keys
    }

    /// Steps numbered from `first`. On a terminal, a long run of singles is told in brief.
    pub fn steps(self, first: usize, steps: &[(Position, &Step)]) -> String {
        /// Singles that are told in full before the rest of their run is folded.
        const TOLD: usize = 3;
        let is_single =
            |(_, step): &(Position, &Step)| step.technique().family() == Family::Singles;
        let (mut text, mut number) = (String::new(), first);
        for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)) {
            let is_folded = self.style.is_terminal && !self.in_full && run.len() > TOLD + 2;
            let (told, folded) = run.split_at(if is_folded { TOLD } else { run.len() });
            for pair @ (position, step) in told {
                text += &self.step(&format!("{number:>3}. "), position, step, !is_single(pair));
                number += 1;
            }
            if !folded.is_empty() {
                let placed: Vec<String> = folded
                    .iter()
                    .flat_map(|(_, step)| step.placements())
                    .map(ToString::to_string)
                    .collect();
                let title = self.style.bold(format_args!("{} more singles", folded.len()));
                let hint = self.style.dim("(--full tells each)");
                text += &self.style.paragraph(
                    &format!("{number:>3}. "),
                    &format!("{title}: {} {hint}", placed.join(", ")),
                );
                number += folded.len();
            }
        }
        text
    }

    /// The answer, each digit's reason, the steps that those need, and what they come to.
    pub fn why(self, cell: Cell, why: &WhyReport<Slide>) -> String {
        let mut text = self.style.paragraph("", &self.style.bold(&why.answer));
        if why.ruled_out.len() + why.remaining.len() > 1 {
            text += &self.ruled_out(cell, &why.ruled_out);
        }
        let Some(conclusion) = &why.conclusion else { return text };
        let told = (1..).zip(&why.steps).map(|(number, Slide { position, scene }): (usize, _)| {
            let position = scene.needs_candidates().then(|| position.position().ok()).flatten();
            self.drawn(&format!("{number:>3}. "), position.as_ref(), scene)
        });
        let steps: String = told.collect();
        let conclusion = self.style.paragraph("", &self.style.bold(conclusion));
        format!("{text}\n{}\n\n{conclusion}", steps.trim_matches('\n'))
    }

    /// A line for each digit, with its reason.
    pub fn ruled_out(self, cell: Cell, digits: &[RuledOut]) -> String {
        let line = |RuledOut { digit, text, steps, .. }: &RuledOut| {
            let runs = steps.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
                [first, _, .., last] => vec![format!("{} to {}", first + 1, last + 1)],
                _ => run.iter().map(|index| (index + 1).to_string()).collect(),
            });
            let which = match steps.len() {
                ..=1 => String::new(),
                _ => format!(" See steps {}.", list(runs, "and")),
            };
            let lead = format!("{cell} can't be {}: ", self.style.bold(digit));
            self.style.paragraph(&lead, &format!("{text}.{which}"))
        };
        digits.iter().map(line).collect()
    }

    /// One cell's can't-be list in a position that `steps` led to.
    pub fn cant_be(self, lead: &str, position: &Position, cell: Cell, steps: &[Step]) -> String {
        let reasons = cant_be(position, cell, steps).into_iter();
        let reasons: Vec<String> = reasons
            .map(|(digit, cause)| format!("{digit} ({})", cause_text(digit, cause, steps)))
            .collect();
        let cannot = if reasons.is_empty() {
            "has nothing ruled out".to_owned()
        } else {
            format!("can't be {}", reasons.join(", "))
        };
        let left = list(position.candidates(cell), "or");
        self.style
            .paragraph(lead, &format!("{} {cannot}. That leaves {left}.", self.style.bold(cell)))
    }

    /// The can't-be list of every empty cell.
    pub fn cant_be_lists(self, position: &Position, steps: &[Step]) -> String {
        let lists: String = position
            .empty_cells()
            .iter()
            .map(|cell| self.cant_be("  ", position, cell, steps))
            .collect();
        if lists.is_empty() { lists } else { format!("Can't-be lists:\n{lists}\n") }
    }
}
