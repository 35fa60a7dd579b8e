//! The line-by-line game, for pipes and screen readers.

mod board;
mod command;

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result};
use ninefold::internal::{Advice, Game, Move, Refusal, cant_be, cause_text, counted, list};
use ninefold::{Budget, Candidate, Cell, Digit, Explainer, TechniqueSet};

use self::command::Command;
use crate::input::Variant;
use crate::making::{Grade, fresh_seed, generator};
use crate::output::steps::Teller;
use crate::output::{Status, Style, print};

const HELP: &str = "\
Fill the grid so that every row, column and box holds each digit once.
  346         put a 6 in column 3, row 4; 3 4 6 and r4c3=6 do the same
  340         erase column 3, row 4
  hint        tell the next step
  why r4c3    what row 4, column 3 can't be so far, and why
  why r4c3 5  the steps that rule 5 out of that cell
  check       tell whether the puzzle can still be finished
  undo, redo  take back a move, or make it again
  board       draw the board again
  new hard    start a fresh puzzle: beginner, easy, medium, hard, expert or extreme
  help        show this
  q           quit
";

const TELLER: Teller = Teller { style: Style::PLAIN, in_full: true };

pub fn play(mut game: Game) -> Result<()> {
    // Without the handler, Ctrl-C still ends the game; only less tidily.
    let _ = ctrlc::set_handler(|| {
        let _ = print("\n");
        Status::Handled.exit();
    });
    print(format!("{}\n{}", board::draw(&game), board::special_houses(&game)))?;
    print(
        "Type column, row and digit: 346 puts a 6 in column 3, row 4. Also: hint, undo, help, q.\n",
    )?;
    while !game.is_solved() {
        print("> ")?;
        let line = read_line().context("cannot read the next move")?;
        // A terminal has already shown the end of the line.
        if line.is_none() || !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            print("\n")?;
        }
        let Some(line) = line else { return Ok(()) };
        if line.trim().is_empty() {
            continue;
        }
        match Command::parse(&line, game.puzzle().layout().size()) {
            Ok(Command::Quit) => return Ok(()),
            Ok(command) => print(respond(&mut game, command))?,
            Err(cause) => print(format!("Invalid input: {cause}.\n"))?,
        }
    }
    print("Solved!\n")
}

/// The next line, cut short if it is absurdly long; none at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    const LONGEST: u64 = 1000;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(LONGEST).read_until(b'\n', &mut line)? as u64 == LONGEST
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
        line.push(b'?');
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).replace('\u{feff}', "")))
}

fn respond(game: &mut Game, command: Command) -> String {
    let action = match command {
        Command::Put(cell, Some(digit)) => Move::Place(Candidate::new(cell, digit)),
        Command::Put(cell, None) => Move::Erase(cell.into()),
        Command::Undo => Move::Undo,
        Command::Redo => Move::Redo,
        Command::Hint => return hint(game),
        Command::Why(cell, digit) => return why(game, cell, digit),
        Command::New(grade) => return start_afresh(game, grade),
        Command::Check => return check(game),
        Command::Board => return format!("\n{}\n", board::draw(game)),
        Command::Help | Command::Quit => return HELP.to_owned() + &board::special_houses(game),
    };
    match game.apply(action) {
        Ok(()) if game.sheet().empty_cells().is_empty() && !game.is_solved() => {
            format!(
                "\n{}\nThe board is full, but not right. Type hint to see where.\n",
                board::draw(game)
            )
        }
        Ok(()) => format!("\n{}\n", board::draw(game)),
        Err(Refusal::Nothing(cause)) => format!("No change: {cause}.\n"),
        Err(refusal) => format!("Invalid move: {refusal}.\n"),
    }
}

/// A new puzzle of the same size and rules.
fn start_afresh(game: &mut Game, grade: Option<Grade>) -> String {
    let layout = game.puzzle().layout();
    let variant = Variant { rules: Some(layout.rules()), size: Some(layout.size()) };
    let generator =
        generator(fresh_seed(), variant, grade.unwrap_or_else(|| Grade::default_for(variant)));
    match generator.puzzle(0).map_err(anyhow::Error::from).and_then(|puzzle| Ok(Game::new(puzzle)?))
    {
        Ok(fresh) => {
            *game = fresh;
            format!("\n{}\n{}", board::draw(game), board::special_houses(game))
        }
        Err(error) => format!("Invalid input: {error}.\n"),
    }
}

fn hint(game: &mut Game) -> String {
    let advice = match Advice::new(&game.position(), TechniqueSet::ALL, Budget::default()) {
        Ok(Some(advice)) => advice,
        Ok(None) => return "The techniques run out here: no step can be proved.\n".to_owned(),
        Err(error) => return format!("No hint: {error}.\n"),
    };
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

fn why(game: &Game, cell: Cell, digit: Option<Digit>) -> String {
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

fn check(game: &Game) -> String {
    match game.changes_since_mistake() {
        0 => "So far so good: the puzzle can still be finished.\n".to_owned(),
        moves => format!(
            "The puzzle cannot be finished from here. It went wrong {} ago.\n",
            counted(moves, "move")
        ),
    }
}
