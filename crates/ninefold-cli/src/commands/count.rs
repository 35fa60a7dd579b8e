use std::num::NonZero;

use anyhow::Result;
use clap::Args;

use super::bulk::{Bulk, Question};
use crate::input::Inputs;
use crate::output::Status;
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Count {
    #[command(flatten)]
    inputs: Inputs,
    /// Stop counting at N, and print N+
    #[arg(long, value_name = "N", default_value = "1000000")]
    limit: NonZero<u64>,
    /// Put the input record and a tab before each result
    #[arg(long)]
    echo: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Count {
    pub fn run(self) -> Result<Status> {
        Bulk { question: Question::Count(self.limit.get()), echo: self.echo }
            .run(&self.inputs, self.threads)
    }
}
