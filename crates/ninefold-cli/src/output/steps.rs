//! Steps and can't-be lists in prose.

use ninefold::internal::{Scene, cant_be, cause_text, counted, list};
use ninefold::{Cell, Family, Layout, Position, Step, Why};

use super::{Style, board, legend};
use crate::input::Entry;

/// How much to show of each step.
#[derive(Clone, Copy, Debug)]
pub struct Teller {
    pub style: Style,
    /// Whether to unfold runs of singles and the outlines of long proofs.
    pub in_full: bool,
}

impl Teller {
    /// Names a puzzle that is one of several; nothing for one alone.
    pub fn heading(self, entry: &Entry) -> String {
        if !entry.is_one_of_many {
            return String::new();
        }
        let title = entry.record.title().map(|title| format!(": {title}")).unwrap_or_default();
        format!(
            "{}\n",
            self.style.bold(format_args!(
                "== {}, line {}{title}",
                entry.source,
                entry.record.line()
            ))
        )
    }

    /// A scene's title and words, after `lead`.
    pub fn scene(self, lead: &str, scene: &Scene) -> String {
        let (style, indent) = (self.style, " ".repeat(lead.len()));
        let mut text =
            style.paragraph(lead, &format!("{}: {}", style.bold(&scene.title), scene.text));
        if let Some(notation) = &scene.notation {
            text += &style.paragraph(&indent, notation);
        }
        if self.in_full {
            for detail in &scene.details {
                text += &style
                    .paragraph(&format!("{indent}{}", "  ".repeat(detail.depth)), &detail.text);
            }
        } else if !scene.details.is_empty() {
            text += &style.paragraph(
                &indent,
                &style.dim(format_args!(
                    "(--full shows all {})",
                    counted(scene.details.len(), "line")
                )),
            );
        }
        text
    }

    /// One step, drawn too if a person is reading.
    pub fn step(self, lead: &str, position: &Position, step: &Step, is_drawn: bool) -> String {
        let scene = Scene::of(step, position);
        let text = self.scene(lead, &scene);
        if is_drawn && self.style.is_terminal {
            format!("\n{text}{}\n", board::candidates(self.style, position, &scene))
        } else {
            text
        }
    }

    /// A key to the regions, if `text` names some and draws none.
    pub fn with_region_key(self, text: String, layout: &Layout) -> String {
        match legend::regions(layout).filter(|_| text.contains("egion") && !text.contains('─')) {
            Some(key) => text + &self.style.paragraph("", &key),
            None => text,
        }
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

    /// The steps that an answer needs, then each digit with its reason.
    pub fn why(self, why: &Why) -> String {
        let (style, cell, position) = (self.style, why.cell(), why.start());
        let told = why.walk().enumerate().map(|(index, (position, step))| {
            self.step(
                &format!("{:>3}. ", index + 1),
                &position,
                step,
                step.technique().family() != Family::Singles,
            )
        });
        let mut text: String = told.collect();
        if !text.is_empty() {
            text.push('\n');
        }
        for exclusion in why.exclusions() {
            let (digit, steps) = (exclusion.digit(), exclusion.steps());
            let earlier: Vec<usize> =
                steps.iter().rev().skip(1).rev().map(|index| index + 1).collect();
            let resting = match earlier.len() {
                0 => String::new(),
                count => format!(
                    ", which rests on step{} {}",
                    if count == 1 { "" } else { "s" },
                    list(earlier, "and")
                ),
            };
            let cause = cause_text(digit, exclusion.cause(), why.steps());
            text += &style.paragraph(
                &format!("{cell} can't be {}: ", style.bold(digit)),
                &format!("{cause}{resting}."),
            );
        }
        let left = list(why.remaining(), "or");
        let is_settled = why.exclusions().len() + 1 == position.layout().size();
        text + &match why.remaining().len() {
            0 => String::new(),
            _ if position.puzzle().given(cell).is_some() => format!("{cell} is given as {left}.\n"),
            1 if is_settled => format!("So {cell} is {}.\n", style.bold(left)),
            _ => format!("Nothing here rules {left} out of {cell}.\n"),
        }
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
