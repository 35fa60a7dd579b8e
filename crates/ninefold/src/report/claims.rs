//! What an answer says beside its steps, and whether they bear it out.

use serde::Deserialize;

use crate::grid::{Candidate, Cell, Digit, Layout, Position, Rules, parse_digit};
use crate::logic::{Move, MoveVerdict, objection};

#[derive(Deserialize)]
pub(super) struct Claims {
    rules: Option<String>,
    solved: Option<bool>,
    solution: Option<String>,
    #[serde(default)]
    cant_be: Vec<Candidate>,
    row: Option<usize>,
    col: Option<usize>,
    ruled_out: Option<Vec<RuledOut>>,
    #[serde(default)]
    remaining: Vec<Digit>,
    #[serde(rename = "move")]
    judged: Option<String>,
    verdict: Option<MoveVerdict>,
}

#[derive(Deserialize)]
struct RuledOut {
    digit: Digit,
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn is_gone(position: &Position, candidate: Candidate) -> bool {
    Move::Remove(candidate).is_made_on(&position.board)
}

fn is_solved(position: &Position) -> bool {
    position.empty_cells().is_empty() && position.layout().is_met_by(&position.board.solution())
}

impl Claims {
    /// Whether they are about where the steps lead, one after another.
    pub fn is_of_a_path(&self) -> bool {
        self.solved.is_some() || self.ruled_out.is_some() || self.judged.is_some()
    }

    /// Rules beside the puzzle, which its own line lacks, would otherwise go unheeded.
    pub fn check_rules(&self, layout: &Layout) -> Result<(), String> {
        let named = self.rules.as_deref().and_then(|names| names.parse::<Rules>().ok());
        let named = named.unwrap_or_default().on_side(layout.size());
        require(layout.rules().contains(named), || {
            format!("the rules {named} belong in the puzzle's own line, after rules=")
        })
    }

    pub fn check(&self, start: &Position, end: &Position) -> Result<(), String> {
        self.check_solution(end)?;
        self.check_lists(start, end)?;
        self.check_verdict(start, end)
    }

    fn check_solution(&self, end: &Position) -> Result<(), String> {
        require(self.solved != Some(true) || is_solved(end), || match end.empty_cells().first() {
            Some(cell) => format!("it says solved, but leaves {cell} empty"),
            None => "it says solved, but the full grid breaks a constraint".to_owned(),
        })?;
        let Some(solution) = &self.solution else { return Ok(()) };
        let (cells, mut full) = (end.layout().cells(), end.clone());
        let mut agrees = |(cell, symbol)| {
            let candidate = parse_digit(symbol).map(|digit| Candidate::new(cell, digit));
            candidate.filter(|&it| !is_gone(&full, it)).inspect(|&it| _ = full.place(it)).is_some()
        };
        let fits =
            solution.len() == cells.len() && cells.iter().zip(solution.chars()).all(&mut agrees);
        require(fits && is_solved(&full), || "its solution is none".to_owned())
    }

    fn check_lists(&self, start: &Position, end: &Position) -> Result<(), String> {
        let rules_out = |position, it: Candidate| {
            require(is_gone(position, it), || {
                format!("it does not rule {} out of {}", it.digit, it.cell)
            })
        };
        self.cant_be.iter().try_for_each(|&candidate| rules_out(start, candidate))?;
        let Some(ruled_out) = &self.ruled_out else { return Ok(()) };
        let cell = self.row.zip(self.col).and_then(|(row, col)| Cell::new(row, col));
        let cell = cell.ok_or("it rules digits out of no cell")?;
        ruled_out.iter().try_for_each(|it| rules_out(end, Candidate::new(cell, it.digit)))?;
        self.remaining.iter().try_for_each(|&digit| {
            require(!is_gone(end, Candidate::new(cell, digit)), || {
                format!("{digit} does not remain in {cell}")
            })
        })
    }

    fn check_verdict(&self, start: &Position, end: &Position) -> Result<(), String> {
        let (Some(judged), Some(verdict)) = (&self.judged, self.verdict) else { return Ok(()) };
        let judged = judged.parse::<Move>().map_err(|error| error.to_string())?;
        let is_shown = match (verdict, objection(start, judged)) {
            (verdict, Some(_)) => verdict == MoveVerdict::Illegal,
            (MoveVerdict::Illegal, None) => false,
            (MoveVerdict::Right, None) => judged.is_made_on(&end.board),
            (MoveVerdict::Wrong, None) => judged.opposite().is_made_on(&end.board),
        };
        require(is_shown, || format!("it does not show that {judged} is {verdict}"))
    }
}
