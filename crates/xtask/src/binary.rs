//! The real `ninefold` command.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Builds the command for release, and returns its path.
pub fn build() -> Result<PathBuf> {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--package", "ninefold-cli"])
        .status()?;
    ensure!(built.success(), "the build failed");
    Ok(std::env::current_exe()?.parent().context("no build folder")?.join("../release/ninefold"))
}
