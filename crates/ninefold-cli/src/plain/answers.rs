//! What the plain game says to `hint`, `why` and `check`.

use ninefold::internal::{Game, Move, Save, cant_be, cause_text, counted, list};
use ninefold::{Budget, Candidate, Cell, Digit, Explainer};

use crate::output::Style;
use crate::output::steps::Teller;

const TELLER: Teller = Teller { style: Style::PLAIN, in_full: true };

pub fn hint(save: &mut Save) -> String {
    let advice = match save.advice(Budget::default()) {
        Ok(Some(advice)) => advice,
        Ok(None) => return "The techniques run out here: no step can be proved.\n".to_owned(),
        Err(error) => return format!("No hint: {error}.\n"),
    };
    save.facts.hints = save.facts.hints.saturating_add(1);
    let game = &mut save.game;
    let mut text = TELLER.scene("", &advice.scene);
    if let Some(Candidate { cell, digit }) = advice.placement() {
        return text + &format!("To play it, type {}{}{digit}.\n", cell.col(), cell.row());
    }
    text.extend(advice.outlook.as_ref().map(|outlook| format!("{outlook}\n")));
    // There are no notes here to strike out, so the game remembers for the player.
    let has_wrong_digits = !game.wrong_cells().is_empty();
    if !has_wrong_digits && game.apply(Move::Follow(Box::new(advice))).is_ok() {
        text += "That is noted. Type hint again for the next step.\n";
    }
    text
}

pub fn why(game: &Game, cell: Cell, digit: Option<Digit>) -> String {
    let position = game.position();
    if let Some(held) = position.digit(cell) {
        let how = if game.puzzle().given(cell).is_some() { "is given as" } else { "holds your" };
        return format!("{cell} {how} {held}.\n");
    }
    if digit.is_some() {
        return match Explainer::new().why(&position, cell, digit) {
            Ok(why) => TELLER.why(&why),
            Err(error) => format!("That cannot be told yet: {error}.\n"),
        };
    }
    let line =
        |(digit, cause)| format!("{cell} can't be {digit}: {}.\n", cause_text(digit, cause, &[]));
    let left = position.candidates(cell);
    cant_be(&position, cell, &[]).into_iter().map(line).collect::<String>()
        + &match left.first() {
            None => "That leaves nothing, so an earlier move is wrong. Type hint to see which.\n"
                .to_owned(),
            Some(only) if left.len() == 1 => format!("That leaves only {only}.\n"),
            Some(first) => format!(
                "That leaves {}. To go deeper, add a digit: why {cell} {first}.\n",
                list(left, "or")
            ),
        }
}

pub fn check(game: &Game) -> String {
    match game.changes_since_mistake() {
        0 => "So far so good: the puzzle can still be finished.\n".to_owned(),
        moves => format!(
            "The puzzle cannot be finished from here. It went wrong {} ago.\n",
            counted(moves, "move")
        ),
    }
}
