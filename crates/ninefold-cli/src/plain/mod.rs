//! The line-by-line game, for pipes and screen readers.

mod answers;
mod board;
mod command;

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result};
use ninefold::internal::{Game, Move, Order, Refusal, SAMPLE_PUZZLE, Save, Variant};
use ninefold::{Budget, Candidate, Generator};

use self::command::Command;
use crate::making::{Grade, fresh_seed};
use crate::output::{Status, complain, print, tallies};
use crate::storage::{Kept, Store, today};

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
  daily       play today's puzzle
  games       list the unfinished games; resume 2 goes back to the second
  help        show this
  q           quit; the game is saved
";

struct Plain<'a> {
    store: &'a Store,
    kept: Kept,
    /// Whether the player knows that saving fails.
    is_warned: bool,
}

/// Plays a game, or the sample puzzle.
pub fn play(store: &Store, kept: Option<Kept>) -> Result<()> {
    // Without the handler, Ctrl-C still ends the game; only less tidily.
    let _ = ctrlc::set_handler(|| {
        let _ = print("\n");
        Status::Handled.exit();
    });
    let is_chosen = kept.is_some();
    let kept = match kept {
        Some(kept) => kept,
        None => store.adopt(Save::new(&SAMPLE_PUZZLE.parse()?, None)?),
    };
    let mut plain = Plain { store, kept, is_warned: false };
    // The sample is not worth resuming before its first move.
    if is_chosen {
        plain.save();
    }
    print(plain.introduction())?;
    print(
        "Type column, row and digit: 346 puts a 6 in column 3, row 4. Also: hint, undo, help, q.\n",
    )?;
    let outcome = plain.converse();
    if plain.kept.save.game.undoable() > 0 {
        plain.save();
    }
    outcome
}

impl Plain<'_> {
    fn converse(&mut self) -> Result<()> {
        while !self.kept.save.game.is_solved() {
            self.kept.set_timing(true);
            self.store.take_reports().iter().for_each(complain);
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
            match Command::parse(&line, self.kept.save.game.puzzle().layout().size()) {
                Ok(Command::Quit) => return Ok(()),
                Ok(command) => print(self.respond(command))?,
                Err(cause) => print(format!("Invalid input: {cause}.\n"))?,
            }
        }
        print("Solved!\n")
    }

    fn respond(&mut self, command: Command) -> String {
        let game = &self.kept.save.game;
        match command {
            Command::Put(cell, Some(digit)) => self.make(Move::Place(Candidate::new(cell, digit))),
            Command::Put(cell, None) => self.make(Move::Erase(cell.into())),
            Command::Undo => self.make(Move::Undo),
            Command::Redo => self.make(Move::Redo),
            Command::Hint => {
                let hint = answers::hint(&mut self.kept.save);
                self.save();
                hint
            }
            Command::Why(cell, digit) => answers::why(game, cell, digit),
            Command::Check => answers::check(game),
            Command::Board => format!("\n{}\n", board::draw(game)),
            Command::New(grade) => {
                let variant = Variant::of(game.puzzle().layout());
                self.switch_to(self.start(Grade::order(grade, variant, fresh_seed())))
            }
            Command::Daily => match self.store.daily(today()) {
                Some(id) => self.resume(&id),
                None => self.switch_to(self.start(Order::Daily(today()))),
            },
            Command::Games => self.games(),
            Command::Resume(place) => match self.store.games().get(place.wrapping_sub(1)) {
                Some((id, _)) => self.resume(id),
                None => format!("Invalid input: there is no game {place}; games lists them.\n"),
            },
            Command::Help | Command::Quit => HELP.to_owned() + &board::special_houses(game),
        }
    }

    fn make(&mut self, action: Move) -> String {
        match self.kept.save.game.apply(action) {
            Ok(()) => self.save(),
            Err(Refusal::Nothing(cause)) => return format!("No change: {cause}.\n"),
            Err(refusal) => return format!("Invalid move: {refusal}.\n"),
        }
        let game: &Game = &self.kept.save.game;
        let is_stuck = game.sheet().empty_cells().is_empty() && !game.is_solved();
        let remark = "The board is full, but not right. Type hint to see where.\n";
        format!("\n{}\n{}", board::draw(game), if is_stuck { remark } else { "" })
    }

    fn save(&mut self) {
        let saved = self.store.save(&mut self.kept);
        if let (Err(error), false) = (&saved, self.is_warned) {
            complain(format_args!("the game is not saved, but goes on: {error:#}"));
        }
        self.is_warned = saved.is_err();
    }

    fn introduction(&self) -> String {
        let game = &self.kept.save.game;
        format!("{}\n{}", board::draw(game), board::special_houses(game))
    }

    fn start(&self, order: Order) -> Result<Kept> {
        Ok(self.store.adopt(order.start(&Budget::new(Generator::DEFAULT_WORK))?))
    }

    fn resume(&mut self, id: &str) -> String {
        if id == self.kept.id() {
            return format!("\n{}", self.introduction());
        }
        self.switch_to(self.store.resume(id))
    }

    fn switch_to(&mut self, kept: Result<Kept>) -> String {
        match kept {
            Ok(kept) => {
                self.kept = kept;
                self.save();
                format!("\n{}", self.introduction())
            }
            Err(error) => format!("Invalid input: {error}.\n"),
        }
    }

    fn games(&self) -> String {
        let games = self.store.games();
        let line = |(place, (id, save)): (usize, &(String, Save))| {
            let open = if id == self.kept.id() { " (this one)" } else { "" };
            format!("Game {place}: {}, {}{open}\n", save.name(), tallies::progress(save))
        };
        if games.is_empty() {
            return "No game is saved yet.\n".to_owned();
        }
        (1..).zip(&games).map(line).collect::<String>() + "Type resume and a number to open one.\n"
    }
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
