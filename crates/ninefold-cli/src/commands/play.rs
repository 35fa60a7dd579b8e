use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use clap::Args;
use ninefold::internal::Numerals;
use ninefold::{Budget, Generator, Technique};
use ninefold_game::{NewGame, Task};

use crate::input::Reading;
use crate::making::{Grade, fresh_seed, rules_help};
use crate::opening::{self, Opened};
use crate::output::{Status, complain, note, numerals};
use crate::storage::{Store, today};
use crate::{plain, tui};

#[derive(Args, Debug, Default)]
#[command(mut_arg("rules", |rules| rules.help(rules_help()).long_help(None)))]
pub struct Play {
    /// A file, a picture, a saved game, a puzzle's own text, or a link [default: the last unfinished game]
    input: Option<OsString>,
    /// Play line by line, as without a terminal; suits screen readers
    #[arg(long)]
    plain: bool,
    /// Start a fresh puzzle of this level
    #[arg(long, value_parser = Grade::parser(), ignore_case = true, conflicts_with = "input")]
    level: Option<Grade>,
    /// Start the fresh puzzle that `generate` makes first with this seed
    #[arg(long, value_name = "N", conflicts_with = "input")]
    seed: Option<u64>,
    /// Play today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with_all = ["input", "level", "seed", "rules", "size"])]
    daily: bool,
    /// Play today's killer, which is the same for everyone
    #[arg(long, conflicts_with_all = ["input", "level", "seed", "rules", "size", "daily"])]
    daily_killer: bool,
    /// Start an exercise in which this technique is the next step
    #[arg(long, value_name = "ID", value_parser = super::technique)]
    #[arg(conflicts_with_all = ["input", "level", "daily", "daily_killer", "rules", "size"])]
    practice: Option<Technique>,
    /// Open the course, which teaches from the rules to chains
    #[arg(long, conflicts_with_all = ["input", "level", "seed", "rules", "size"])]
    #[arg(conflicts_with_all = ["daily", "daily_killer", "practice"])]
    course: bool,
    /// How to show the digits above 9 [default: the game's setting]
    #[arg(long, value_parser = numerals::parser(), ignore_case = true)]
    numerals: Option<Numerals>,
    #[command(flatten)]
    reading: Reading,
}

impl Play {
    pub fn run(self) -> Result<Status> {
        let store = Store::usual();
        let is_plain = self.plain
            || !(io::stdin().is_terminal() && io::stdout().is_terminal())
            || std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let mut doubts = Vec::new();
        let given = match &self.input {
            Some(input) if input == "-" => {
                bail!("standard input carries the moves, so give the puzzle as a file or as text")
            }
            Some(input) => match Opened::read(&self.reading, input)? {
                Opened::Save(save) => Some(*save),
                Opened::Backup(_) => {
                    bail!("that is a backup of many games; ninefold restore takes it")
                }
                Opened::Puzzle(entry) => {
                    entry.tell_doubts();
                    doubts = entry.doubts().to_vec();
                    match opening::start(&entry) {
                        Ok(save) => Some(save),
                        Err(failure) => {
                            let failure = failure.diagnosed(&entry.record).about(&entry.record);
                            complain(entry.located(failure));
                            return Ok(Status::Unhandled);
                        }
                    }
                }
            },
            None => None,
        };
        let new_game = self.new_game();
        let begun = new_game.and_then(|new_game| store.begun(new_game));
        let open = match (given, begun, new_game) {
            (Some(save), ..) => Some(store.adopt(save, !is_plain)),
            (None, Some(id), _) => Some(store.resume(&id)?),
            (None, None, Some(new_game)) => {
                let save = new_game.start(&Budget::new(Generator::DEFAULT_WORK))?;
                if let (NewGame::Fresh(.., seed), None) = (new_game, self.seed) {
                    note(format_args!("seed: {seed}"));
                }
                Some(store.adopt(save, !is_plain))
            }
            (None, None, None) if self.course => None,
            (None, None, None) => store.resume_last(),
        };
        let numerals = self.numerals.unwrap_or_else(|| store.settings().numerals);
        if is_plain {
            plain::play(store, open, numerals, self.course)
        } else {
            tui::play(store, open, numerals, self.course, &doubts)
        }?;
        Ok(Status::Handled)
    }

    /// The new game that the flags ask for.
    fn new_game(&self) -> Option<NewGame> {
        let (variant, seed) = (self.reading.variant, self.seed.unwrap_or_else(fresh_seed));
        let is_fresh = self.level.is_some()
            || self.seed.is_some()
            || variant.size.is_some()
            || variant.rules.is_some();
        match self.practice {
            Some(technique) => Some(NewGame::Practice(technique, Task::Apply, seed)),
            None if self.daily => Some(NewGame::Daily(today())),
            None if self.daily_killer => Some(NewGame::DailyKiller(today())),
            None => is_fresh.then(|| Grade::fresh(self.level, variant.chosen(), seed)),
        }
    }
}
