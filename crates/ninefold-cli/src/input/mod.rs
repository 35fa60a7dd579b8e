//! Where puzzles come from: files, standard input, or the command line itself.

mod feed;
mod objects;
mod picture;
mod plain_lines;
mod source;

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Args;
pub use feed::{Entry, Feed, Item, Job};
use ninefold::internal::{Variant, list};
use ninefold::{ReadOptions, Rules, Symbols};
pub use objects::{Batch, ObjectFeed};
pub use plain_lines::PlainLines;

use crate::workbook::Selection;

/// The size and rules of the puzzles that are read or made.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct VariantFlags {
    #[arg(long, value_name = "RULES", help = rules_help(false), long_help = rules_help(true))]
    pub rules: Option<Rules>,
    /// The side of the grid, from 4 to 16; on input it is recognised by itself
    #[arg(long, value_parser = side)]
    pub size: Option<usize>,
}

fn side(text: &str) -> Result<usize, &'static str> {
    let sides = text.split_once(['x', '×']).filter(|(rows, cols)| rows == cols);
    let side = sides.map_or(text, |(side, _)| side).parse().ok();
    side.filter(|side| (4..=16).contains(side)).ok_or("the sides are 4 to 16")
}

fn rules_help(in_full: bool) -> String {
    let ids = list(Variant::all_rules().map(|(id, _)| id), "or");
    let sentences = Variant::all_rules()
        .filter(|_| in_full)
        .map(|(id, sentence)| format!("\n- {id}: {sentence}"));
    format!("classic, {ids}; a comma combines them{}", sentences.collect::<String>())
}

#[derive(Args, Clone, Debug, Default)]
pub struct Reading {
    #[command(flatten)]
    pub variant: VariantFlags,
    /// How a grid above 9×9 is written, where that is unclear: 1-G (0 is a blank), 0-F or A-P
    #[arg(long)]
    symbols: Option<Symbols>,
    #[command(flatten)]
    selection: Selection,
}

impl Reading {
    fn options(&self) -> ReadOptions {
        let options = ReadOptions::default().rules(self.variant.rules.unwrap_or_default());
        let options = self.symbols.map_or(options, |symbols| options.symbols(symbols));
        self.variant.size.map_or(options, |size| options.size(size))
    }

    /// One input, or standard input.
    pub fn of(&self, input: Option<OsString>) -> Inputs {
        Inputs { inputs: Vec::from_iter(input), reading: self.clone() }
    }

    /// The first record of an input. Its doubts are not yet told.
    pub fn first(&self, input: Option<OsString>) -> Result<Entry> {
        match self.of(input).feed().next_quietly() {
            Some(Item::Record(entry)) => Ok(entry),
            Some(Item::Failure(message)) => bail!(message),
            None => bail!("no puzzle found"),
        }
    }
}

#[derive(Args, Clone, Debug)]
pub struct Inputs {
    /// A file, a picture, `-`, a puzzle's own text, or a link [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    reading: Reading,
}

impl Inputs {
    pub fn feed(&self) -> Feed {
        Feed::new(self.inputs.clone(), &self.reading)
    }

    pub fn reads_standard_input(&self) -> bool {
        self.inputs.is_empty() || self.inputs.iter().any(|input| input == "-")
    }
}
