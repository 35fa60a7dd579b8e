//! What the plain game says to `hint`, `why` and `check`.

use ninefold::internal::{Numerals, Role, counted, list};
use ninefold::{Budget, Candidate, Cell, CellSet, Digit, DigitSet};
use ninefold_game::{Panel, Reading, Reply, Request, Selection, Session};

use crate::output::Style;
use crate::output::numerals::combination;
use crate::output::prose::Prose;
use crate::storage::OpenGame;

const PROSE: Prose = Prose { style: Style::PLAIN, in_full: true };

/// Asks, waits for any search, and gives the remark.
fn ask(open: &mut OpenGame, request: Request) -> String {
    let mut reply = open.ask(request).unwrap_or_else(Reply::from);
    if let Some(job) = open.session.awaited().cloned() {
        reply = open.session.receive(job.run(Budget::default()));
    }
    reply.remark.map(|remark| remark.text + "\n").unwrap_or_default()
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
    let (layout, writing) = (session.game().puzzle().layout(), session.game().writing());
    let clause = |(cell, open): (Cell, DigitSet)| {
        let seen: DigitSet = layout.peers(cell).iter().filter_map(|it| writing.digit(it)).collect();
        let gone = layout.digits() - seen - open;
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

/// The whole hint at once.
pub fn hint(open: &mut OpenGame) -> String {
    ask(open, Request::Close);
    let remark = ask(open, Request::Hint);
    let Some(Panel::Hint { advice, .. }) = open.session.panel().cloned() else { return remark };
    // Past where to look and which technique.
    ask(open, Request::Hint);
    ask(open, Request::Hint);
    let mut text = ruled_out(&open.session);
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
    // There are no notes here to strike out, so the game remembers for the player.
    if open.session.game().wrong_cells().is_empty() {
        ask(open, Request::Hint);
        text += "That is noted. Type hint again for the next step.\n";
    }
    text
}

pub fn why(open: &mut OpenGame, cell: Cell, digit: Option<Digit>) -> String {
    let position = open.session.game().position();
    if let Some(held) = position.digit(cell) {
        let how =
            if position.puzzle().given(cell).is_some() { "is given as" } else { "holds your" };
        return format!("{cell} {how} {held}.\n");
    }
    ask(open, if digit.is_some() { Request::Prove(cell, digit) } else { Request::Close });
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
