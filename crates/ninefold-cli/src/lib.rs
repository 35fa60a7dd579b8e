//! All of the `ninefold` command. It is no API: it is a library so that Cargo compiles it side by
//! side with the engine, where a binary would wait for that to be done.

mod arguments;
mod commands;
mod exporting;
mod input;
mod learning;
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

#[doc(hidden)]
pub fn run() -> ExitCode {
    // Windows shells leave it to the program to expand `*.sdk`.
    let cli = arguments::parse(wild::args_os());
    cli.run().unwrap_or_else(|error| output::Status::of_error(&error)).into()
}
