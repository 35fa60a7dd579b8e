//! What the plain game says to `hint`, `why` and `check`.

use ninefold::internal::{Numerals, Role, counted, list};
use ninefold::{Budget, Candidate, Cell, CellSet, Digit, DigitSet};
use ninefold_game::{Panel, Reading, Reply, Request, Selection, Session, Stage};

use crate::output::Style;
use crate::output::numerals::combination;
use crate::output::prose::Prose;
use crate::storage::OpenGame;

pub const PROSE: Prose = Prose { style: Style::PLAIN, in_full: true };

/// Asks, waits for any search, and gives the remark.
fn ask(open: &mut OpenGame, request: Request) -> String {
    let reply = open.ask(request).unwrap_or_else(Reply::from);
    search(open).unwrap_or(reply).remark.map(|remark| remark.text + "\n").unwrap_or_default()
}

/// Runs the search that the session waits for, if there is one.
pub fn search(open: &mut OpenGame) -> Option<Reply> {
    let job = open.session.awaited()?.clone();
    Some(open.receive(job.run(Budget::default())))
}

/// What each empty cell can be, as the hint on show or else the game has it.
fn candidates(session: &Session) -> Vec<(Cell, DigitSet)> {
    let (position, tiles) =
        (session.game().position(), session.picture(&Selection::default()).tiles());
    let of = |cell: Cell| {
        let notes = tiles[cell].notes.iter();
        match session.shows_candidates() {
            true => notes.map(|note| note.0).collect(),
            false => {
                let crossed = notes.filter(|note| note.1 == Role::RuledOut).map(|note| note.0);
                position.candidates(cell) - crossed.collect::<DigitSet>()
            }
        }
    };
    position.empty_cells().iter().map(|cell| (cell, of(cell))).collect()
}

/// The line that stands for notes: what is ruled out that the board's digits do not show.
pub fn ruled_out(session: &Session) -> String {
    let clause = |(cell, open): (Cell, DigitSet)| {
        let gone = session.game().writing().unseen(cell) - open;
        (!gone.is_empty()).then(|| format!("{} from {cell}", list(gone, "and")))
    };
    let clauses: Vec<String> = candidates(session).into_iter().filter_map(clause).collect();
    if clauses.is_empty() { String::new() } else { format!("Ruled out: {}.\n", clauses.join("; ")) }
}

/// What the constraints say of some cells.
pub fn readings(session: &Session, cells: CellSet, numerals: Numerals) -> String {
    let mut readings = session.readings(cells);
    for set in readings.iter_mut().flat_map(|reading| reading.combinations.iter_mut().flatten()) {
        *set = combination(set, numerals);
    }
    let line = |reading: &Reading| match (cells.len(), &reading.combinations) {
        (2.., Some(_)) => format!("{}\n{}\n", reading.text(), reading.detail),
        _ => reading.text() + "\n",
    };
    match (&readings[..], cells.single()) {
        ([], Some(cell)) => format!("No cage, line or dot is on {cell}.\n"),
        ([], None) => "The cages do not fix the sum of those cells.\n".to_owned(),
        (readings, _) => readings.iter().map(line).collect(),
    }
}

/// The whole hint at once, but in an exercise its next stage. See [`whole_hint`] for `told`.
pub fn hint(open: &mut OpenGame, told: &mut Option<Session>) -> String {
    let is_exercise = open.open_exercise().is_some();
    match open.session.panel() {
        Some(Panel::Hint { stage: Stage::Which, .. }) => {
            return whole_hint(open, String::new(), told);
        }
        Some(Panel::Hint { .. }) if is_exercise => {}
        _ => drop(ask(open, Request::Close)),
    }
    let remark = ask(open, Request::Hint);
    match open.session.panel().filter(|_| is_exercise) {
        Some(Panel::Hint { advice, stage: Stage::Where }) => {
            format!("{} Type hint again for more.\n", advice.scene.clue)
        }
        Some(Panel::Hint { advice, .. }) => {
            let nudge = advice.nudge.as_ref().map_or(&advice.scene.title, |nudge| &nudge.1);
            format!("{nudge} Type hint again for the answer.\n")
        }
        _ => whole_hint(open, remark, told),
    }
}

/// A simpler hint or another, in place of the one that was `told`.
pub fn other_hint(open: &mut OpenGame, request: Request, told: &mut Option<Session>) -> String {
    let Some(mut session) = told.clone() else {
        return "No change: that replaces a hint, so type hint first.\n".to_owned();
    };
    if let Err(refusal) = session.ask(request) {
        return format!("No change: {refusal}.\n");
    }
    session.catch_up_clock(open.session.elapsed());
    open.session = session;
    let remark = search(open).and_then(|reply| reply.remark);
    whole_hint(open, remark.map(|remark| remark.text + "\n").unwrap_or_default(), told)
}

/// Tells the hint on show, and notes it. `told` keeps the session from before it was noted.
fn whole_hint(open: &mut OpenGame, remark: String, told: &mut Option<Session>) -> String {
    let Some(Panel::Hint { advice, .. }) = open.session.panel().cloned() else { return remark };
    while matches!(
        open.session.panel(),
        Some(Panel::Hint { stage: Stage::Where | Stage::Which, .. })
    ) {
        ask(open, Request::Hint);
    }
    *told = Some(open.session.clone());
    let mut text = remark + &ruled_out(&open.session);
    if open.session.shows_candidates() {
        let cells: CellSet = advice.scene.marks.iter().map(|(mark, _)| mark.cell).collect();
        let candidates = candidates(&open.session).into_iter().filter(|it| cells.contains(it.0));
        let lists =
            candidates.map(|(cell, digits)| format!("{cell} can be {}", list(digits, "or")));
        text += &format!("So far, {}.\n", Vec::from_iter(lists).join("; "));
    }
    text += &PROSE.scene("", &advice.scene);
    if let Some(Candidate { cell, digit }) = advice.placement() {
        let gap = if open.session.game().puzzle().layout().size() > 9 { " " } else { "" };
        return text
            + &format!("To play it, type {}{gap}{}{gap}{digit}.\n", cell.col(), cell.row());
    }
    text.extend(advice.outlook.map(|outlook| outlook + "\n"));
    if advice.has_simpler {
        text += "An easier technique has a step here too: type simpler for that instead.\n";
    }
    // There are no notes here to strike out, so the game remembers for the player.
    if open.session.game().wrong_cells().is_empty() {
        ask(open, Request::Hint);
        text += "That is noted. Type hint again for the next step.\n";
    }
    text
}

pub fn why(open: &mut OpenGame, cell: Cell, digit: Option<Digit>) -> String {
    let request = if digit.is_some() { Request::Prove(cell, digit) } else { Request::Close };
    reasons(open, cell, digit, request)
}

/// The steps that settle a cell.
pub fn prove(open: &mut OpenGame, cell: Cell) -> String {
    reasons(open, cell, None, Request::Prove(cell, None))
}

fn reasons(open: &mut OpenGame, cell: Cell, digit: Option<Digit>, request: Request) -> String {
    let position = open.session.game().position();
    if let Some(held) = position.digit(cell) {
        let how =
            if position.puzzle().given(cell).is_some() { "is given as" } else { "holds your" };
        return format!("{cell} {how} {held}.\n");
    }
    ask(open, request);
    let mut why = match open.session.panel() {
        Some(Panel::WhyNot { proof: Some(Ok(why)), .. }) => return PROSE.why(cell, why),
        Some(Panel::WhyNot { proof: Some(Err(cause)), .. }) => {
            return format!("That cannot be told yet: {cause}.\n");
        }
        _ => open.session.cant_be(cell),
    };
    if digit.is_some_and(|digit| !why.remaining.contains(&digit)) {
        why.ruled_out.retain(|ruled_out| Some(ruled_out.digit) == digit);
        return PROSE.ruled_out(cell, &why.ruled_out);
    }
    PROSE.why(cell, &why)
        + &match why.remaining[..] {
            [] => "Type hint to see which move is wrong.\n".to_owned(),
            [_] => String::new(),
            [first, ..] => format!("To go deeper, add a digit: why {cell} {first}.\n"),
        }
}

pub fn check(open: &mut OpenGame, shows_where: bool) -> String {
    let remark = ask(open, Request::Check);
    if shows_where {
        ask(open, Request::ShowMistakes);
    }
    let Some(Panel::Mistake { moves, text, .. }) = open.session.panel() else { return remark };
    let show = if shows_where { "" } else { "show to see where, " };
    let moves = counted(*moves, "move");
    format!("{text}\nType {show}mend to put it right, or back to undo {moves}.\n")
}
