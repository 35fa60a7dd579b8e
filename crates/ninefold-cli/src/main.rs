//! The `ninefold` command.

mod commands;
mod input;
mod making;
mod opening;
mod output;
mod paper;
mod pipeline;
mod plain;
mod storage;
mod tui;
mod workbook;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = commands::Cli::parse_from(std::env::args_os().map(protect_puzzle));
    cli.run().unwrap_or_else(|error| output::Status::of_error(&error)).into()
}

/// Keeps a puzzle whose first blank is a `-` from being taken for a flag.
fn protect_puzzle(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| {
        text.starts_with('-')
            && text.len() >= 16
            && text.chars().take(16).all(|symbol| !symbol.is_alphabetic())
    };
    argument.to_str().filter(is_puzzle).map(|text| format!(" {text}").into()).unwrap_or(argument)
}
