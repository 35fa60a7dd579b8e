use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const SAMPLE: &str =
    ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8";
/// The sample with a 6 in r1c1, which repeats nothing but is wrong.
pub const UNSOLVABLE: &str =
    "613.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8";
pub const REPEATED: &str =
    "313.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8";
pub const EMPTY: &str =
    ".................................................................................";
/// Its solution is 1234 3412 2143 4321.
pub const KILLER: &str = "1............... rules=killer \
    cage=r1c1r1c2:3,r1c3r1c4r2c4:9,r2c1r3c1:5,r2c2r3c2:5,r2c3r3c3:5,r3c4r4c4:4,r4c1r4c2:7,r4c3:2";
pub const SMALL: &str = "4....1....4.3..1";
pub const SMALL_SOLUTION: &str = "4312213412433421";

/// A 16×16, a 12×12, an 8×8, and a 10×10 with tall boxes.
pub fn sizes() -> Vec<&'static str> {
    include_str!("../data/sizes.txt").lines().collect()
}

/// Only a program that hangs takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn solution() -> String {
    SAMPLE.parse::<ninefold::Puzzle>().unwrap().solve().unwrap().to_string()
}

/// The sample's rows, a line each.
pub fn sample_grid() -> String {
    (0..9).map(|row| format!("{}\n", &SAMPLE[row * 9..][..9])).collect()
}

/// A folder of its own for the program to run in.
pub struct Home(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.args(arguments).current_dir(self.0.path());
        command.env("NINEFOLD_HOME", self.path("home")).env_remove("NINEFOLD_SIMD");
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).timeout(PATIENCE).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn spawn(&self, arguments: &[&str]) -> Child {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }
}

pub fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    Home::new().run(arguments, input)
}

impl Run {
    pub fn handled(out: impl Into<String>) -> Self {
        Self { code: 0, out: out.into(), err: String::new() }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A running program whose input stays open between lines.
pub struct Dialogue {
    pub child: Child,
    lines: Receiver<String>,
}

impl Dialogue {
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        let (mut child, (sender, lines)) = (home.spawn(arguments), channel());
        let out = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            out.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    pub fn say(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    pub fn hear(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("no answer came")
    }
}
