//! What the plain game says to `hint`, `why` and `check`.

use ninefold::internal::list;
use ninefold::{Budget, Candidate, Cell, Digit};
use ninefold_game::{Panel, Reply, Request};

use crate::output::Style;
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

/// The whole hint at once.
pub fn hint(open: &mut OpenGame) -> String {
    ask(open, Request::Close);
    let remark = ask(open, Request::Hint);
    let Some(Panel::Hint { advice, .. }) = open.session.panel().cloned() else { return remark };
    let mut text = PROSE.scene("", &advice.scene);
    if let Some(Candidate { cell, digit }) = advice.placement() {
        return text + &format!("To play it, type {}{}{digit}.\n", cell.col(), cell.row());
    }
    text.extend(advice.outlook.map(|outlook| outlook + "\n"));
    // There are no notes here to strike out, so the game remembers for the player.
    if open.session.game().wrong_cells().is_empty() {
        while open.session.panel().is_some() {
            ask(open, Request::Hint);
        }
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
        Some(Panel::WhyNot { proof: Some(Ok(why)), .. }) => return PROSE.why(&position, cell, why),
        Some(Panel::WhyNot { proof: Some(Err(cause)), .. }) => {
            return format!("That cannot be told yet: {cause}.\n");
        }
        _ => open.session.cant_be(cell),
    };
    if digit.is_some_and(|digit| !why.remaining.contains(&digit)) {
        why.ruled_out.retain(|ruled_out| Some(ruled_out.digit) == digit);
        return PROSE.ruled_out(cell, &why.ruled_out);
    }
    PROSE.ruled_out(cell, &why.ruled_out)
        + &match why.remaining[..] {
            [] => "That leaves nothing, so an earlier move is wrong. Type hint to see which.\n"
                .to_owned(),
            [only] => format!("That leaves only {only}.\n"),
            [first, ..] => format!(
                "That leaves {}. To go deeper, add a digit: why {cell} {first}.\n",
                list(&why.remaining, "or")
            ),
        }
}

pub fn check(open: &mut OpenGame) -> String {
    let remark = ask(open, Request::Check);
    let Some(&Panel::Mistake { moves, .. }) = open.session.panel() else { return remark };
    let ago = ninefold::internal::counted(moves, "move");
    format!("The puzzle cannot be finished from here. It went wrong {ago} ago.\n")
}
