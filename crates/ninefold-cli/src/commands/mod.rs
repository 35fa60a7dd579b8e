//! One file for each command.

mod backup;
mod bulk;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod judge;
mod minimize;
mod play;
mod print;
mod rate;
mod restore;
mod solve;
mod stats;
mod techniques;
mod verify;
mod why;

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand};
use ninefold::internal::Failure;
use ninefold::{Explainer, TechniqueSet};

pub use self::techniques::technique;
use self::techniques::technique_list;

use crate::input::{Entry, Inputs};
use crate::output::prose::Prose;
use crate::output::{Progress, Reply, Status, Style, each_entry, print};
use crate::pipeline::Threads;

/// Sudoku: play it, solve it, and have every deduction explained and proved.
#[derive(Debug, Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Without a command, ninefold plays. Cells are written r4c3: row 4, column 3."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play a game
    Play(play::Play),
    /// Print each puzzle's solution, having proved that there is no other
    Solve(solve::Solve),
    /// Count each puzzle's solutions
    Count(count::Count),
    /// For setters: whether there is one solution, and which givens and constraints are redundant
    Check(check::Check),
    /// For setters: remove redundant givens until none is left
    Minimize(minimize::Minimize),
    /// Solve by logic, telling every step
    Explain(explain::Explain),
    /// Tell the next step from a position
    Hint(hint::Hint),
    /// Tell what rules each digit out of a cell
    Why(why::Why),
    /// Tell whether a move is illegal, wrong or right, and prove it
    Judge(judge::Judge),
    /// Check the steps that explain, hint, why or judge wrote as JSON, or that any other program did
    Verify(verify::Verify),
    /// Rate each puzzle on Sudoku Explainer's scale
    Rate(rate::Rate),
    /// Make puzzles with exactly one solution
    Generate(generate::Generate),
    /// Write puzzles in another format
    Convert(convert::Convert),
    /// Make pages, worksheets or a book of puzzles as a PDF, or pictures of them as SVG
    Print(print::Print),
    /// List the techniques, or teach one
    Techniques(techniques::Techniques),
    /// Show your finished games by level
    Stats(stats::Stats),
    /// Write all your games, results, progress and settings to one file
    Backup(backup::Backup),
    /// Add the games, results and progress of a backup to yours, and take its settings
    Restore(restore::Restore),
    /// Print a shell's completion script
    Completions {
        /// The shell to write for
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command.unwrap_or_else(|| Command::Play(play::Play::default())) {
            Command::Play(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Check(command) => Ok(command.run()),
            Command::Minimize(command) => Ok(command.run()),
            Command::Explain(command) => command.run(),
            Command::Hint(command) => Ok(command.run()),
            Command::Why(command) => Ok(command.run()),
            Command::Judge(command) => Ok(command.run()),
            Command::Verify(command) => Ok(command.run()),
            Command::Rate(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Techniques(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Print(command) => command.run(),
            Command::Stats(command) => command.run(),
            Command::Backup(command) => command.run(),
            Command::Restore(command) => command.run(),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "ninefold", &mut script);
                print(script).map(|()| Status::Handled)
            }
        }
    }
}

/// The options of the commands that reason.
#[derive(Args, Clone, Debug)]
struct Reasoning {
    /// Write one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Give each step as one string, without its proof and sentences
    #[arg(long, requires = "json")]
    brief: bool,
    /// Use only these techniques or families; `ninefold techniques` lists them
    #[arg(long, value_name = "ID,...", value_parser = technique_list)]
    only: Vec<TechniqueSet>,
    /// Leave out these techniques or families
    #[arg(long, value_name = "ID,...", value_parser = technique_list)]
    without: Vec<TechniqueSet>,
    /// Tell every single, and long proofs line by line
    #[arg(long)]
    full: bool,
}

/// The option of the commands that can do without a unique solution.
#[derive(Args, Clone, Copy, Debug)]
struct Unfinished {
    /// Allow several solutions, and give only what holds in all of them
    #[arg(long = "unfinished")]
    is_allowed: bool,
}

impl Unfinished {
    fn explainer(self, reasoning: &Reasoning) -> Explainer {
        if self.is_allowed { reasoning.explainer().unfinished() } else { reasoning.explainer() }
    }
}

impl Reasoning {
    /// Answers each record. One that has no solution is refused with its likeliest slip.
    fn answer_each(
        &self,
        inputs: &Inputs,
        threads: Threads,
        answer: impl Fn(&Entry, &mut Reply) -> Result<(), Failure> + Sync,
    ) -> Status {
        each_entry(inputs, threads, self.json, |entry, reply| {
            answer(entry, reply).map_err(|failure| failure.diagnosed(&entry.record))
        })
    }

    fn explainer(&self) -> Explainer {
        let allowed = if self.only.is_empty() {
            TechniqueSet::ALL
        } else {
            self.only.iter().copied().collect()
        };
        Explainer::new()
            .budget(Progress::budget())
            .techniques(self.without.iter().copied().fold(allowed, TechniqueSet::without))
    }

    fn prose(&self) -> Prose {
        Prose { style: Style::detect(), in_full: self.full }
    }
}
