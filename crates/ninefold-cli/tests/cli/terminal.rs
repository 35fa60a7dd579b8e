//! The real full-screen game, in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::common::{Home, PATIENCE, SAMPLE, SMALL, solution};

const NINEFOLD: &str = env!("CARGO_BIN_EXE_ninefold");

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn spawn(
    pair: &PtyPair,
    program: &str,
    home: &Home,
    arguments: &[&str],
) -> Box<dyn Child + Send + Sync> {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env("NINEFOLD_HOME", home.path("home"));
    command.env("TERM", "xterm-256color");
    pair.slave.spawn_command(command).unwrap()
}

impl Terminal {
    fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::running(NINEFOLD, home, arguments)
    }

    fn running(program: &str, home: &Home, arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let child = spawn(&pair, program, home, arguments);
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let (keys, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        Self { child, master: pair.master, keys, output, parser, modes_before }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        // The game draws at every tick, so silence cannot be the sign of a hang.
        let start = std::time::Instant::now();
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE.saturating_sub(start.elapsed()))
            else {
                panic!("no {text:?} in:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    fn signal(&mut self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
    }

    #[track_caller]
    fn expect_clean_exit(&mut self) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        assert!(self.child.wait().unwrap().success());
        self.expect_given_back();
    }

    #[track_caller]
    fn expect_given_back(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_before);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn a_whole_game_ends_in_the_statistics() {
    let (home, solution) = (Home::new(), solution());
    let mut game = Terminal::start(&home, &["play", SAMPLE]);
    let blanks = SAMPLE.match_indices('.').map(|(at, _)| format!("{}\t", &solution[at..=at]));
    game.expect("Row 1, column 1").press(&blanks.collect::<String>());
    game.expect("Solved!").expect("Your first at this level").press("q").expect_clean_exit();
    let stats = &home.run(&["stats", "--json"], "").json()[0];
    let solved = stats["levels"].as_array().unwrap().iter().filter(|tally| tally["unaided"] == 1);
    assert_eq!((solved.count(), &stats["unfinished"]), (1, &0.into()));
    Terminal::start(&home, &[]).expect("New game");
}

#[test]
fn a_killed_game_resumes_with_its_digits_notes_and_undo() {
    let home = Home::new();
    let mut game = Terminal::start(&home, &["play", SAMPLE]);
    game.expect("Row 1").press("\x1b[C\x1b[C\x1b[C5hhhn69").expect("Notes    6 9");
    game.signal(Signal::KILL);
    game.child.wait().unwrap();

    let mut game = Terminal::start(&home, &[]);
    game.expect("Notes    6 9")
        .press("lll")
        .expect("Yours    5")
        .press("uuu")
        .expect("Notes    none");
}

#[test]
fn the_terminal_is_given_back_after_ctrl_c_and_signals() {
    let home = Home::new();
    Terminal::start(&home, &[]).expect("New game").press("\x03").expect_clean_exit();
    for signal in [Signal::TERM, Signal::QUIT] {
        let mut game = Terminal::start(&home, &["play", SAMPLE]);
        game.expect("Row 1").press("a").expect("6 8 9").signal(signal);
        game.expect("The game is saved in").expect_clean_exit();
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_fg() {
    let home = Home::new();
    let script = "set -m; \"$0\" play \"$1\"; echo in the shell; read line; fg";
    let mut game = Terminal::running("bash", &home, &["-c", script, NINEFOLD, SAMPLE]);
    game.expect("Row 1").press("\x1a").expect("in the shell").expect_given_back();
    game.press("\n").expect("Row 1").press("lll5").expect("Yours    5");
    game.press("q").expect_clean_exit();

    // Nothing could wake a game that has no shell.
    Terminal::start(&home, &[]).expect("Row 1").press("\x1aj").expect("Row 2");
}

#[test]
fn closing_the_terminal_saves_and_is_no_failure() {
    let (home, pair) = (Home::new(), native_pty_system().openpty(size(80, 24)).unwrap());
    home.run(&["play", SAMPLE], "415\n");
    let games = std::fs::read_dir(home.path("home/games"));
    let path = games.unwrap().next().unwrap().unwrap().path();
    let mut child = spawn(&pair, NINEFOLD, &home, &[]);
    let (mut reader, mut parser) =
        (pair.master.try_clone_reader().unwrap(), vt100::Parser::default());
    while !parser.screen().contents().contains("Row 1") {
        let mut buffer = [0; 4096];
        let count = reader.read(&mut buffer).unwrap();
        parser.process(&buffer[..count]);
    }
    std::fs::remove_file(&path).unwrap();
    drop((reader, pair));
    assert!(child.wait().unwrap().success() && path.exists());
}

#[test]
fn a_paste_without_brackets_is_not_played_as_moves() {
    let home = Home::new();
    let json = home.run(&["convert", "--to", "fpuzzles", &format!("{SAMPLE} Pasted")], "").out;
    // Longer than one read of the terminal.
    let json = format!("{:#}", serde_json::from_str::<serde_json::Value>(&json).unwrap());
    assert!(json.len() > 2000);
    let mut game = Terminal::start(&home, &["play", SMALL]);
    game.expect("Row 1").press(&json).expect("Pasted · Easy");
}

#[test]
fn the_screen_follows_a_resize() {
    let home = Home::new();
    let mut game = Terminal::start(&home, &["play", SAMPLE]);
    game.expect("Row 1").master.resize(size(60, 20)).unwrap();
    game.expect("more room").master.resize(size(80, 24)).unwrap();
    game.expect("Row 1");
}

#[test]
fn a_long_count_shows_its_guesses_until_it_is_interrupted() {
    let endless = format!("{} rules=anti-king", ".".repeat(81));
    let home = Home::new();
    let mut count = Terminal::start(&home, &["count", "--limit", "9999999999999", &endless]);
    count.expect(" guesses, ").press("\x03");
    assert!(!count.child.wait().unwrap().success());
}

#[test]
fn the_plain_game_ends_with_a_review_at_a_terminal_or_stays_for_one() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["play", "--plain", "431221341243342."]);
    terminal.expect(">").press("441\n").expect("Solved!").expect("You reasoned out 1 digit");
    terminal.expect_clean_exit();

    let mut terminal = Terminal::start(&home, &["play", "--plain", "431221341243342."]);
    terminal.expect(">").press("review\n").expect("stay open").press("441\n").expect("Solved!");
    terminal.press("review\n").expect("You reasoned out 1 digit");
    terminal.press("q\n").expect_clean_exit();
}
