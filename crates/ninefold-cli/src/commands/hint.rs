use std::num::NonZeroUsize;

use clap::Args;
use ninefold::TechniqueSet;
use ninefold::internal::{
    BriefStep, Failure, FailureKind, HintReport, StepReport, has_marks, hint_outlook, hurried,
    with_article,
};

use super::{Reasoning, Unfinished, technique_list};
use crate::input::{Entry, Inputs};
use crate::output::prose::Prose;
use crate::output::{Reply, Status};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Hint {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    reasoning: Reasoning,
    #[command(flatten)]
    unfinished: Unfinished,
    /// List every distinct step that the position offers
    #[arg(long)]
    all: bool,
    /// Give the easiest steps that the position offers, wherever they lead
    #[arg(long, value_name = "N", conflicts_with = "all")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    easiest: Option<NonZeroUsize>,
    /// Keep to singles and these techniques or families, where they lead to a placement
    #[arg(long, value_name = "ID,...", value_parser = technique_list)]
    #[arg(conflicts_with_all = ["all", "easiest"])]
    prefer: Vec<TechniqueSet>,
    #[command(flatten)]
    threads: Threads,
}

impl Hint {
    pub fn run(self) -> Status {
        let prose = self.reasoning.prose();
        let answer = |entry: &Entry, reply: &mut Reply| self.answer(prose, entry, reply);
        self.reasoning.answer_each(&self.inputs, self.threads, answer)
    }

    fn answer(&self, prose: Prose, entry: &Entry, reply: &mut Reply) -> Result<(), Failure> {
        if !self.reasoning.json {
            reply.say(prose.heading(entry));
        }
        let position = entry.record.position()?;
        let explainer = self.unfinished.explainer(&self.reasoning);
        let found = if self.all {
            hurried(&explainer, &position).all_steps(&position).map(|steps| (steps, None))
        } else if let Some(most) = self.easiest {
            explainer.easiest_steps(&position, most.get()).map(|steps| (steps, None))
        } else {
            explainer
                .prefer(TechniqueSet::from_iter(self.prefer.iter().copied()))
                .hint(&position)
                .map(|hint| (Vec::from_iter(hint.as_ref().map(|hint| hint.step().clone())), hint))
        };
        let is_players = |failure: &Failure| {
            failure.error == FailureKind::Mistake
                || failure.error == FailureKind::Unsolvable && has_marks(position.puzzle())
        };
        let (steps, hint) = match found.map_err(Failure::from) {
            // Here the mistake is the hint, be it in the progress or in the puzzle's own marks.
            Err(failure) if !self.reasoning.json && is_players(&failure) => {
                let failure = failure.diagnosed(&entry.record).about(&entry.record);
                reply.say(
                    prose.style.paragraph("", &format!("{}: {}.", failure.error, failure.message)),
                );
                reply.complain(entry.located(&failure));
                return Ok(());
            }
            found => found?,
        };

        if self.reasoning.brief {
            reply.report(entry, HintReport::<BriefStep>::new(&position, &steps, hint.as_ref()));
        } else if self.reasoning.json {
            reply.report(entry, HintReport::<StepReport>::new(&position, &steps, hint.as_ref()));
        } else if position.empty_cells().is_empty() {
            reply.say("The puzzle is already solved.\n");
        } else if steps.is_empty() && self.unfinished.is_allowed {
            reply.say("Nothing more follows by the techniques allowed.\n");
        } else if steps.is_empty() {
            reply.say("The techniques allowed give no step in this position.\n");
        } else if let Some(hint) = hint {
            let step = prose.step("", &position, hint.step(), true);
            let outlook = hint_outlook(&hint).map(|outlook| outlook + "\n").unwrap_or_default();
            let simpler = hint.simpler().map(|step| {
                let name = with_article(step.technique());
                format!("There is also something simpler, {name}, which --easiest shows.\n")
            });
            let text =
                format!("{}\n{outlook}{}", step.trim_matches('\n'), simpler.unwrap_or_default());
            reply.say(prose.with_keys(text, position.layout()));
        } else {
            let tell =
                |(number, step)| prose.step(&format!("{number:>3}. "), &position, step, !self.all);
            let text = (1_usize..).zip(&steps).map(tell).collect();
            reply.say(prose.with_keys(text, position.layout()));
        }
        Ok(())
    }
}
