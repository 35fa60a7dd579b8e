//! The line-by-line game, for pipes and screen readers.

mod answers;
mod command;
mod help;
mod studying;
mod switching;
mod teaching;

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use ninefold::internal::{Numerals, Picture, Variant, captions, list};
use ninefold::{Candidate, Digit, Format, Layout};
use ninefold_game::{Move, NewGame, Refusal, Request, Review, SAMPLE_PUZZLE, Save, Session, Tone};

use self::command::Command;
use self::help::{CONSTRAINT_HELP, FIRST_HELP, HELP};
use self::studying::Shown;
use crate::exporting::Export;
use crate::making::{Grade, fresh_seed};
use crate::output::{Status, board, complain, game, numerals, print};
use crate::storage::{OpenGame, Store, today};

struct Plain {
    store: Store,
    open: OpenGame,
    numerals: Numerals,
    /// Whether the last try at saving failed.
    is_unsaved: bool,
    shown: Shown,
    /// The session as it was when the last hint was told, while nothing has changed since.
    told: Option<Session>,
    /// Whether the game is solved, and that has been said.
    is_over: bool,
    review: Option<Review>,
    /// Whether it must play as scripts expect: they count on their digits, and on their last line.
    is_scripted: bool,
    /// Whether the player has asked for something that comes after a solved game.
    stays: bool,
}

/// Plays a game, or the sample puzzle, or starts at the course.
pub fn play(
    store: Store,
    open: Option<OpenGame>,
    numerals: Numerals,
    is_course: bool,
) -> Result<()> {
    let is_chosen = open.is_some();
    let open = match open {
        Some(open) => open,
        None => store.adopt(Save::new(&SAMPLE_PUZZLE.parse()?, None)?, false),
    };
    let is_at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let is_scripted = !is_course && !is_at_terminal;
    let mut plain = Plain {
        store,
        open,
        numerals,
        is_unsaved: false,
        shown: Shown::Game,
        told: None,
        is_over: false,
        review: None,
        is_scripted,
        stays: is_course,
    };
    // The sample is not worth resuming before its first move.
    if is_chosen {
        plain.save();
    }
    let introduction = match is_course {
        true => plain.course(),
        false if plain.open.open_exercise().is_some() => plain.introduction(),
        false => plain.introduction() + FIRST_HELP,
    };
    let plain = Arc::new(Mutex::new(plain));
    let interrupted = plain.clone();
    // Without the handler, Ctrl-C still ends the game; only less tidily.
    let _ = ctrlc::set_handler(move || {
        let _ = print("\n");
        // A game that is busy with a search has saved every move, and must not be waited for.
        let mut idle = interrupted.try_lock();
        let _ = idle.as_mut().map(|plain| plain.leave());
        Status::Handled.exit();
    });
    print(introduction)?;
    let plain = || plain.lock().unwrap_or_else(PoisonError::into_inner);
    let converse = || -> Result<()> {
        while plain().prompt()? {
            let line = read_line().context("cannot read the next move")?;
            // A terminal has already shown the end of the line.
            if line.is_none() || !is_at_terminal {
                print("\n")?;
            }
            let Some(answer) = line.and_then(|line| plain().answer(&line)) else { break };
            print(answer)?;
        }
        Ok(())
    };
    converse().and(plain().leave())
}

impl Plain {
    /// Asks for a line, unless it is time to leave.
    fn prompt(&mut self) -> Result<bool> {
        self.open.set_in_view(self.shown == Shown::Game);
        self.store.take_reports().iter().for_each(complain);
        if self.open.session.game().is_solved() && !std::mem::replace(&mut self.is_over, true) {
            print("Solved!\n")?;
            if self.is_scripted {
                return Ok(false);
            } else if !self.stays && self.open.session.save().lesson().is_none() {
                return print(self.parting_review()).map(|()| false);
            }
            print(self.upcoming().map(|_| self.invitation()).unwrap_or_default())?;
            print("Type review to go over the game, new for another, or q to leave.\n")?;
        }
        print("> ").map(|()| true)
    }

    /// None if the player quits.
    fn answer(&mut self, line: &str) -> Option<String> {
        if line.trim().is_empty() {
            return Some(String::new());
        }
        match Command::parse(line, self.layout().size()) {
            Ok(Command::Quit) => None,
            Ok(command) => Some(self.respond(command)),
            Err(cause) => Some(format!("Invalid input: {cause}.\n")),
        }
    }

    /// Saves the time played, or says how to come back without a save.
    fn put_away(&mut self) {
        if self.open.session.game().undoable() > 0 {
            self.save();
        }
        if self.is_unsaved && !self.open.session.game().is_solved() {
            complain(self.open.rescue());
        }
    }

    fn leave(&mut self) -> Result<()> {
        self.put_away();
        let is_worth_naming = !self.is_unsaved && !self.open.session.game().is_untouched();
        self.store.whereabouts(&self.open).filter(|_| is_worth_naming).map_or(Ok(()), print)
    }

    fn layout(&self) -> &Layout {
        self.open.session.game().puzzle().layout()
    }

    fn numerals(&self) -> Numerals {
        numerals::in_force(self.numerals, self.layout().size())
    }

    fn respelled(&self, text: &str) -> String {
        self.numerals().respell(text)
    }

    /// How to type what has two figures, if anything has.
    fn advice_on_size(&self) -> String {
        let Some(last) = Digit::new(self.layout().size()).filter(|it| it.get() > 9) else {
            return String::new();
        };
        let (size, shown) = (last.get(), self.numerals.spell(last));
        format!(
            "Put spaces between numbers of two figures: 10 4 {shown} or r4c10={shown}. \
            {last} and {size} are the same digit.\n"
        )
    }

    fn respond(&mut self, command: Command) -> String {
        let mut told = self.told.take();
        self.stays |= matches!(
            command,
            Command::Course | Command::Learn(_) | Command::Next | Command::Review(_)
        );
        if command.is_play() {
            self.shown = Shown::Game;
        }
        match command {
            Command::Hint | Command::Why(..) | Command::Check | Command::Show if self.is_over => {
                "No change: the puzzle is solved.\n".to_owned()
            }
            Command::Strike(candidate) => self.strike(candidate),
            Command::Point(cells) => self.point(cells),
            Command::Proof => self.prove_feedback(),
            Command::Course => self.course(),
            Command::Learn(name) => self.learn(&name),
            Command::Next => self.go_on(),
            Command::Review(part) => self.review(part),
            Command::Put(cell, Some(digit)) => self.make(Move::Place(Candidate::new(cell, digit))),
            Command::Put(cell, None) => self.make(Move::Erase(cell.into())),
            Command::Undo => self.make(Move::Undo),
            Command::Redo => self.make(Move::Redo),
            Command::Hint | Command::Simpler | Command::Another => {
                let text = self.tell(|open| match command {
                    Command::Simpler => answers::other_hint(open, Request::SimplerHint, &mut told),
                    Command::Another => answers::other_hint(open, Request::AnotherHint, &mut told),
                    _ => answers::hint(open, &mut told),
                });
                self.told = told;
                text
            }
            Command::Why(cell, digit) => self.tell(|open| answers::why(open, cell, digit)),
            Command::Check => self.tell(|open| answers::check(open, false)),
            Command::Show => self.tell(|open| answers::check(open, true)),
            Command::Mend => self.make(Move::MendMistakes),
            Command::Back => self.make(Move::ReturnToBeforeMistake),
            Command::Board => {
                self.told = told;
                format!("\n{}\n{}", self.board(), self.question())
            }
            Command::Rules => self.rules(),
            Command::Read(cells) => {
                self.respelled(&answers::readings(&self.open.session, cells, self.numerals()))
            }
            Command::Export(format) => self.export(format),
            Command::New(grade) => {
                let variant = Variant::of(self.layout());
                self.start(Grade::fresh(grade, variant, fresh_seed()), false)
            }
            Command::Daily => self.start(NewGame::Daily(today()), false),
            Command::DailyKiller => self.start(NewGame::DailyKiller(today()), false),
            Command::Games => self.games(),
            Command::Resume(place) => match self.store.games().get(place.wrapping_sub(1)) {
                Some((id, _)) => self.resume(id),
                None => format!("Invalid input: there is no game {place}; games lists them.\n"),
            },
            Command::Help | Command::Quit => {
                self.rules()
                    + HELP
                    + &self.advice_on_size()
                    + if self.open.session.game().rules().len() > 1 { CONSTRAINT_HELP } else { "" }
            }
        }
    }

    fn make(&mut self, action: Move) -> String {
        let remark = match self.open.ask(Request::Move(action)) {
            Ok(reply) => reply.remark.filter(|remark| remark.tone != Tone::Quiet),
            Err(Refusal::Nothing(cause)) => {
                return self.respelled(&format!("No change: {cause}.\n"));
            }
            Err(refusal @ Refusal::Repeated { cell, .. }) => {
                let (col, row) = (cell.col(), cell.row());
                return self
                    .respelled(&format!("Invalid move: {refusal} (column {col}, row {row}).\n"));
            }
            Err(refusal) => return self.respelled(&format!("Invalid move: {refusal}.\n")),
        };
        if let Some(feedback) = self.marked() {
            return match action {
                Move::Place(digit) if self.enter_answer(digit) => {
                    format!("\n{}\n{feedback}", self.board())
                }
                _ => feedback,
            };
        }
        self.save();
        format!(
            "\n{}\n{}",
            self.board(),
            remark.map(|remark| self.respelled(&remark.text) + "\n").unwrap_or_default()
        )
    }

    /// Gives an answer, and saves if it counted as a hint or was noted.
    fn tell(&mut self, answer: impl FnOnce(&mut OpenGame) -> String) -> String {
        let state = |open: &OpenGame| {
            let game = open.session.game();
            (open.session.save().facts.hints, game.undoable(), game.position())
        };
        let was_asking = self.open.open_exercise().is_some();
        let (before, text) = (state(&self.open), answer(&mut self.open));
        if state(&self.open) != before || self.open.has_achievements() {
            self.save();
        }
        match was_asking && self.open.open_exercise().is_none() {
            true => self.respelled(&text) + "You can play on here. " + &self.invitation(),
            false => self.respelled(&text),
        }
    }

    fn save(&mut self) {
        if self.open.has_achievements() {
            self.store.learn_from(&mut self.open, today());
        }
        let saved = self.store.save(&mut self.open);
        if let (Err(error), false) = (&saved, self.is_unsaved) {
            complain(format_args!("the game is not saved, but goes on: {error:#}"));
        }
        self.is_unsaved = saved.is_err();
    }

    fn export(&mut self, format: Option<Format>) -> String {
        match Export::new(self.open.save(), format) {
            Ok(export) => format!("{}{}\n", export.text, export.write(&self.store).join("\n")),
            Err(error) => format!("Invalid input: {error}.\n"),
        }
    }

    fn rules(&self) -> String {
        game::rules(self.open.session.save()).join("\n") + "\n" + &self.captions()
    }

    fn board(&self) -> String {
        let mut digits = Picture::of_digits(&self.open.session.game().position());
        // The rules are told once, and not with every move.
        digits.undrawn.clear();
        let board = board::draw_spaced(&digits.spelled(self.numerals()));
        // An exercise lists all the candidates instead.
        match self.open.open_exercise() {
            Some(_) => board,
            None => board + &self.respelled(&answers::ruled_out(&self.open.session)),
        }
    }

    fn question(&self) -> String {
        teaching::question(&self.open).unwrap_or_default()
    }

    /// What the board cannot draw, in words.
    fn captions(&self) -> String {
        let houses = captions(self.layout())
            .map(|caption| format!("{}: {}.\n", caption.sentence, list(caption.cells, "and")));
        let listing = Picture::new(self.layout()).signs().listing;
        houses.chain(listing.into_iter().map(|listed| listed.text + "\n")).collect()
    }

    /// Shows a game that has just been opened. There is no pause here.
    fn introduction(&mut self) -> String {
        if self.open.session.is_paused() {
            let _ = self.open.ask(Request::Pause);
        }
        self.shown = Shown::Game;
        self.store.learn_from(&mut self.open, today());
        let session = &self.open.session;
        let has_words =
            session.save().facts.rule_text.is_some() || session.game().rules().len() > 1;
        let words = if has_words { self.rules() } else { self.captions() };
        format!("{}\n{words}{}{}", self.board(), self.advice_on_size(), self.question())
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
