//! What release 0.1.0 wrote and stored. Its expectations never change: see docs/compatibility.md.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod folder;
mod pattern;
mod transcript;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;

use tempfile::TempDir;

/// Only a program that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release").join(name)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

/// A folder with the input files, and the stored games under `home`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        copy(&fixture("files"), desk.0.path());
        copy(&fixture("home"), &desk.home());
        desk
    }

    fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }

    fn run(&self, arguments: &str, input: &str) -> Output {
        assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold"))
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("NINEFOLD_HOME", self.home())
            .env("NO_COLOR", "1")
            .write_stdin(input)
            .timeout(PATIENCE)
            .output()
            .unwrap()
    }
}
