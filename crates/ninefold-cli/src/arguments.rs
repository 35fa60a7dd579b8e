//! Parses the arguments, having mended what a shell makes of a pasted puzzle.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser};
use ninefold::internal::printable;

use crate::commands::Cli;
use crate::output::{Status, note};

/// Ends the process if they are wrong, or ask for help.
pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Cli {
    let arguments = mended(arguments);
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        let is_safe = |argument: &OsString| {
            printable(&argument.to_string_lossy()) == argument.to_string_lossy()
        };
        if arguments.iter().all(is_safe) || !error.use_stderr() {
            error.exit();
        }
        // The message quotes an argument that could steer the terminal.
        error.to_string().split_terminator('\n').for_each(|line| note(printable(line)));
        Status::Failed.exit()
    })
}

fn mended(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut mended: Vec<OsString> = Vec::new();
    for argument in arguments {
        match mended.last_mut() {
            Some(puzzle) if continues(puzzle, &argument) => puzzle.extend([" ".into(), argument]),
            _ => mended.push(protect_puzzle(argument)),
        }
    }
    if mended.get(1).is_some_and(is_for_play) {
        mended.insert(1, "play".into());
    }
    mended
}

/// How many cells a text starts with. Letters count in a run as long as a 10×10.
fn cells(text: &str) -> usize {
    let run = |is_cell: fn(&u8) -> bool| text.trim_start().bytes().take_while(is_cell).count();
    match run(|byte| matches!(byte.to_ascii_uppercase(), b'A'..=b'P') || is_small_cell(byte)) {
        large @ 100.. => large,
        _ => run(is_small_cell),
    }
}

fn is_small_cell(byte: &u8) -> bool {
    b".0123456789_*-".contains(byte)
}

/// Keeps a puzzle whose first blank is a `-` from being taken for a flag.
fn protect_puzzle(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| {
        text.starts_with('-')
            && text.len() >= 16
            && (cells(text) >= 16 || text.chars().take(16).all(|symbol| !symbol.is_alphabetic()))
    };
    argument.to_str().filter(is_puzzle).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

/// Whether `next` is the regions or rules of an unquoted variant's line.
fn continues(puzzle: &OsString, next: &OsString) -> bool {
    let (count, text) = (cells(&puzzle.to_string_lossy()), next.to_string_lossy());
    let is_regions = text.len() == count && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_setting = ["rules=", "size=", "symbols="].iter().any(|key| text.starts_with(key));
    count >= 16 && (is_regions || is_setting) && !Path::new(next).exists()
}

/// Whether a first argument is a flag or an input, and no command, not even a mistyped one.
fn is_for_play(first: &OsString) -> bool {
    let text = first.to_string_lossy();
    let is_flag = text.starts_with("--") && !["--help", "--version"].contains(&&*text);
    let is_input = cells(&text) >= 16 || text.contains('.') || Path::new(first).is_file();
    is_flag || is_input && text != "help" && Cli::command().find_subcommand(first).is_none()
}
