//! Whether an answer, ours or anyone's, proves what it says.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Start;
use super::claims::Claims;
use crate::budget::Budget;
use crate::format::Objects;
use crate::grid::Position;
use crate::proof::{Audit, Flaw, FlawKind, Step, Technique};
use crate::words::printable;

/// The hardest setters' puzzles have steps of a third of this.
const LONGEST_STEP: usize = 64 << 20;
/// Far more than a 16×16 has candidates.
const MOST_STEPS: usize = 100_000;
/// The first release checked no shapes, and gave these names to some steps that now bear others.
const LOOSELY_NAMED: &[Technique] = &[
    Technique::Skyscraper,
    Technique::TurbotFish,
    Technique::EmptyRectangle,
    Technique::XyzWing,
    Technique::GroupedAic,
];

/// The verdict on one answer.
#[derive(Clone, Debug, Serialize)]
pub struct VerifyReport {
    /// The answer's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
    /// `valid` or `flawed`.
    pub verdict: &'static str,
    /// How many steps a valid answer has.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<usize>,
    #[serde(flatten)]
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    fault: FaultKind,
    /// The index of the step that fails, if the fault lies in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum FaultKind {
    Unreadable,
    Unsound,
    TooCostly,
    /// The steps hold, but not all that the answer says beside them.
    Unproved,
    /// All holds, but a step is not what its technique says.
    Misnamed,
}

#[derive(Deserialize)]
struct Steps<'a> {
    #[serde(borrow)]
    steps: Option<Listed<'a>>,
    simpler: Option<&'a RawValue>,
    error: Option<&'a RawValue>,
    line: Option<IgnoredAny>,
    entered: Option<IgnoredAny>,
}

/// The texts of some steps. Each is parsed only in its turn, since it then takes far more room.
struct Listed<'a>(Vec<&'a RawValue>);

impl VerifyReport {
    /// The work that an answer is allowed: some ten seconds, and more for a long one.
    pub fn budget_for(json: &str) -> Budget {
        Budget::new(400_000_000 + 20 * json.len() as u64)
    }

    /// Checks the text of one JSON object.
    pub fn of(json: &str, budget: Budget) -> Self {
        #[derive(Deserialize)]
        struct Named {
            id: Option<Box<RawValue>>,
        }
        let id = serde_json::from_str(json).ok().and_then(|it: Named| it.id);
        // A list or an object could span lines.
        let id = id.filter(|id| !id.get().starts_with(['[', '{']));
        match verify(json, budget) {
            Ok(steps) => Self { id, verdict: "valid", steps: Some(steps), fault: None },
            Err(fault) => Self { id, verdict: "flawed", steps: None, fault: Some(fault) },
        }
    }
}

impl Fault {
    fn new(fault: FaultKind, reason: &str) -> Self {
        /// A reader's message may quote any amount of the input.
        const LONGEST: usize = 600;
        let reason = printable(&String::from_iter(reason.chars().take(LONGEST))).into_owned();
        Self { fault, step: None, reason }
    }

    fn unreadable(why: impl ToString) -> Self {
        Self::new(FaultKind::Unreadable, &why.to_string())
    }

    fn of(flaw: Flaw) -> Self {
        let kind = match flaw.kind() {
            FlawKind::Unsound => FaultKind::Unsound,
            FlawKind::TooCostly => FaultKind::TooCostly,
            FlawKind::Misnamed => FaultKind::Misnamed,
        };
        Self::new(kind, &flaw.to_string())
    }

    fn in_step(self, index: usize) -> Self {
        let reason = format!("step {} (index {index}): {}", index + 1, self.reason);
        Self { step: Some(index), reason, ..self }
    }
}

/// Gives the number of steps.
fn verify(json: &str, budget: Budget) -> Result<usize, Fault> {
    if !json.trim_start().starts_with('{') {
        return Err(Fault::unreadable("it is no JSON object"));
    } else if json.len() > Objects::LONGEST {
        return Err(Fault::unreadable(Objects::too_long()));
    }
    let Steps { steps, simpler, error, line, entered } =
        serde_json::from_str(json).map_err(Fault::unreadable)?;
    let Listed(steps) = steps.ok_or_else(|| match error {
        Some(error) => Fault::unreadable(format!("it has no steps, but the error {error}")),
        None => Fault::unreadable("it has no steps"),
    })?;
    let claims: Claims = serde_json::from_str(json).map_err(Fault::unreadable)?;
    let start: Start = serde_json::from_str(json).map_err(Fault::unreadable)?;
    let start = start.position().map_err(Fault::unreadable)?;
    claims.check_rules(start.layout()).map_err(Fault::unreadable)?;

    let is_of_first_release = line.is_some() && entered.is_none();
    let loose = if is_of_first_release { LOOSELY_NAMED } else { &[] };
    let audit = Audit::new(start.puzzle(), budget);
    if let Some(text) = simpler {
        let checked = read(text).and_then(|step| audit.check(&step, &start).map_err(Fault::of));
        checked.map_err(|it| Fault { reason: format!("the simpler step: {}", it.reason), ..it })?;
    }
    let (end, misnamed) = match check_all(&audit, &start, &steps, loose, true) {
        // A hint's steps stand side by side, and one may spoil the next.
        in_turn if !claims.is_of_a_path() && !matches!(in_turn, Ok((_, None))) => {
            let progress = |outcome: &Outcome| match outcome {
                Ok((_, misnamed)) => (true, misnamed.is_none(), None),
                Err(fault) => (false, false, fault.step),
            };
            std::cmp::max_by_key(
                check_all(&audit, &start, &steps, loose, false),
                in_turn,
                progress,
            )?
        }
        in_turn => in_turn?,
    };
    claims.check(&start, &end).map_err(|why| Fault::new(FaultKind::Unproved, &why))?;
    misnamed.map_or(Ok(steps.len()), Err)
}

/// The position that sound steps reach, and the first of them that is misnamed.
type Outcome = Result<(Position, Option<Fault>), Fault>;

/// A removal may bear the name of a `loose` technique without its shape.
fn check_all(
    audit: &Audit<'_>,
    start: &Position,
    steps: &[&RawValue],
    loose: &[Technique],
    in_turn: bool,
) -> Outcome {
    let (mut position, mut misnamed) = (start.clone(), None);
    for (index, text) in steps.iter().enumerate() {
        let step = read(text).map_err(|fault| fault.in_step(index))?;
        match audit.check(&step, &position).map_err(|flaw| Fault::of(flaw).in_step(index)) {
            Err(fault) if fault.fault == FaultKind::Misnamed => {
                if !(loose.contains(&step.technique) && step.place.is_empty()) {
                    misnamed.get_or_insert(fault);
                }
            }
            checked => checked?,
        }
        if in_turn {
            position.apply(&step);
        }
    }
    Ok((position, misnamed))
}

fn read(text: &RawValue) -> Result<Step, Fault> {
    if text.get().starts_with('"') {
        return Err(Fault::unreadable("a brief step has no proof"));
    } else if text.get().len() > LONGEST_STEP {
        return Err(Fault::unreadable(format!("it is longer than {} MiB", LONGEST_STEP >> 20)));
    }
    // The place that the message ends with is one in the step alone.
    text.get().parse().map_err(|error: crate::ParseStepError| {
        let message = error.to_string();
        Fault::unreadable(message.rsplit_once(" at line ").map_or(&*message, |(why, _)| why))
    })
}

impl<'de: 'a, 'a> Deserialize<'de> for Listed<'a> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Bounded;
        impl<'de> serde::de::Visitor<'de> for Bounded {
            type Value = Vec<&'de RawValue>;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "a list of at most {MOST_STEPS} steps")
            }

            fn visit_seq<A: serde::de::SeqAccess<'de>>(
                self,
                mut all: A,
            ) -> Result<Self::Value, A::Error> {
                let texts = std::iter::from_fn(|| all.next_element().transpose());
                let texts: Self::Value = texts.take(MOST_STEPS + 1).collect::<Result<_, _>>()?;
                match texts.len() {
                    ..=MOST_STEPS => Ok(texts),
                    count => Err(serde::de::Error::invalid_length(count, &self)),
                }
            }
        }
        deserializer.deserialize_seq(Bounded).map(Self)
    }
}
