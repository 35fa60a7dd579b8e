//! Whether an answer, ours or anyone's, proves what it says.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Start;
use crate::budget::Budget;
use crate::grid::{Candidate, Cell, Digit, Position};
use crate::logic::{Move, MoveVerdict, objection};
use crate::proof::{Audit, PathFlaw, Step};
use crate::words::printable;

/// The verdict on one answer.
#[derive(Clone, Debug, Serialize)]
pub struct VerifyReport {
    /// The answer's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
    /// `valid` or `flawed`.
    pub verdict: &'static str,
    #[serde(flatten)]
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    /// The index of the step that fails, if the fault lies in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    pub reason: String,
}

/// What an answer says beside its position.
#[derive(Deserialize)]
struct Answer<'a> {
    #[serde(borrow)]
    steps: Option<Vec<&'a RawValue>>,
    simpler: Option<&'a RawValue>,
    error: Option<String>,
    solved: Option<bool>,
    #[serde(default)]
    cant_be: Vec<Candidate>,
    row: Option<usize>,
    col: Option<usize>,
    ruled_out: Option<Vec<RuledOut>>,
    #[serde(rename = "move")]
    judged: Option<String>,
    verdict: Option<MoveVerdict>,
    proved: Option<bool>,
}

#[derive(Deserialize)]
struct RuledOut {
    digit: Digit,
}

impl VerifyReport {
    /// The work that one answer is allowed: some ten seconds.
    pub const WORK: u64 = 400_000_000;

    /// Checks the text of one JSON object.
    pub fn of(json: &str, budget: Budget) -> Self {
        #[derive(Deserialize)]
        struct Named {
            id: Option<Box<RawValue>>,
        }
        let id = serde_json::from_str(json).ok().and_then(|it: Named| it.id);
        // A list or an object could span lines.
        let id = id.filter(|id| !id.get().starts_with(['[', '{']));
        let fault = verify(json, budget).err();
        Self { id, verdict: if fault.is_none() { "valid" } else { "flawed" }, fault }
    }
}

impl<T: AsRef<str>> From<T> for Fault {
    fn from(reason: T) -> Self {
        /// A reader's message may quote any amount of the input.
        const LONGEST: usize = 600;
        Self { step: None, reason: printable(reason.as_ref()).chars().take(LONGEST).collect() }
    }
}

impl Fault {
    fn in_path(flaw: PathFlaw) -> Self {
        Self { step: Some(flaw.index()), reason: flaw.to_string() }
    }
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(otherwise().into()) }
}

fn verify(json: &str, budget: Budget) -> Result<(), Fault> {
    require(json.trim_start().starts_with('{'), || "it is no JSON object".to_owned())?;
    let unreadable = |error: serde_json::Error| format!("it cannot be read: {error}");
    let answer: Answer<'_> = serde_json::from_str(json).map_err(unreadable)?;
    let texts = answer.steps.as_ref().ok_or_else(|| match &answer.error {
        Some(error) => format!("it has no steps, but the error {error:?}"),
        None => "it has no steps".to_owned(),
    })?;
    let start = serde_json::from_str::<Start>(json).map_err(unreadable)?.position()?;
    let step = |(index, text): (usize, &&RawValue)| {
        let reason = |why| format!("step {} (index {index}) cannot be read: {why}", index + 1);
        read_step(text).map_err(|why| Fault { step: Some(index), ..reason(why).into() })
    };
    let steps = texts.iter().enumerate().map(step).collect::<Result<Vec<Step>, Fault>>()?;

    let audit = Audit::new(start.puzzle(), budget);
    if let Some(text) = answer.simpler {
        let checked =
            read_step(text).and_then(|it| audit.check(&it, &start).map_err(|it| it.to_string()));
        checked.map_err(|why| format!("the simpler step: {why}"))?;
    }
    let is_path = answer.solved.is_some() || answer.ruled_out.is_some() || answer.judged.is_some();
    let end = match audit.follow(&start, &steps) {
        // A hint's steps stand side by side, and one may spoil the next.
        Err(in_turn) if !is_path => {
            let further = |other: PathFlaw| std::cmp::max_by_key(in_turn, other, PathFlaw::index);
            audit.check_each(&start, &steps).map_err(further).map_err(Fault::in_path)?;
            start.clone()
        }
        end => end.map_err(Fault::in_path)?,
    };
    answer.check_solved(&end)?;
    answer.check_lists(&start, &end)?;
    answer.check_verdict(&start, &end)
}

fn read_step(text: &RawValue) -> Result<Step, String> {
    if text.get().starts_with('"') {
        return Err("a brief step has no proof".to_owned());
    }
    // The place that serde names is one in the step alone.
    serde_json::from_str(text.get()).map_err(|error| {
        let (message, place) =
            (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        message.strip_suffix(&place).unwrap_or(&message).to_owned()
    })
}

impl Answer<'_> {
    fn check_solved(&self, end: &Position) -> Result<(), Fault> {
        if self.solved != Some(true) {
            return Ok(());
        }
        if let Some(cell) = end.empty_cells().first() {
            return Err(format!("it says solved, but leaves {cell} empty").into());
        }
        let is_met = end.layout().is_met_by(&end.board.solution());
        require(is_met, || "it says solved, but the full grid breaks a constraint".to_owned())
    }

    fn check_lists(&self, start: &Position, end: &Position) -> Result<(), Fault> {
        let is_gone = |position: &Position, candidate: Candidate| {
            require(Move::Remove(candidate).is_made_on(&position.board), || {
                format!("it does not rule {} out of {}", candidate.digit, candidate.cell)
            })
        };
        self.cant_be.iter().try_for_each(|&candidate| is_gone(start, candidate))?;
        let Some(ruled_out) = &self.ruled_out else { return Ok(()) };
        let cell = self.row.zip(self.col).and_then(|(row, col)| Cell::new(row, col));
        let cell = cell.ok_or("it rules digits out of no cell")?;
        ruled_out.iter().try_for_each(|it| is_gone(end, Candidate::new(cell, it.digit)))
    }

    fn check_verdict(&self, start: &Position, end: &Position) -> Result<(), Fault> {
        let (Some(judged), Some(verdict)) = (&self.judged, self.verdict) else { return Ok(()) };
        let judged = judged.parse::<Move>().map_err(|error| error.to_string())?;
        let is_shown = match (verdict, objection(start, judged)) {
            (verdict, Some(_)) => verdict == MoveVerdict::Illegal,
            (MoveVerdict::Illegal, None) => false,
            _ if self.proved == Some(false) => true,
            (MoveVerdict::Right, None) => judged.is_made_on(&end.board),
            (MoveVerdict::Wrong, None) => judged.opposite().is_made_on(&end.board),
        };
        require(is_shown, || format!("it does not show that {judged} is {verdict}"))
    }
}
