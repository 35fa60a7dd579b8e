//! The `ninefold` command.

mod arguments;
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

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = commands::Cli::parse_from(arguments::mended(std::env::args_os()));
    cli.run().unwrap_or_else(|error| output::Status::of_error(&error)).into()
}
