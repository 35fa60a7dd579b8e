//! The folder `home`, which the release wrote in play, opens whole.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::pattern::fit;
use crate::{Desk, fixture};

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn games(home: &Path) -> Vec<Value> {
    fs::read_dir(home.join("games")).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Whatever was lost in opening a game would be missing when it is saved again.
#[test]
fn every_game_is_resumed_and_saved_whole() {
    let desk = Desk::new();
    for entry in fs::read_dir(fixture("home/games")).unwrap().map(Result::unwrap) {
        // Alone in the folder, it is the one that is resumed.
        let folder = desk.home().join("games");
        fs::remove_dir_all(&folder).unwrap();
        fs::create_dir(&folder).unwrap();
        fs::copy(entry.path(), folder.join(entry.file_name())).unwrap();
        let output = desk.run("play --plain", "undo\nredo\n");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");

        let (mut before, saved) = (read(&entry.path()), games(&desk.home()));
        let [after] = &saved[..] else { panic!("{saved:?}") };
        assert_ne!(after["played"], before["played"], "it was not saved again");
        assert!(after["seconds"].as_u64() >= before["seconds"].as_u64());
        for field in ["version", "played", "seconds"] {
            before.as_object_mut().unwrap().remove(field);
        }
        assert_eq!(fit(after, &before), Ok(()), "{:?}", entry.file_name());
    }
}

#[test]
fn the_daily_game_is_the_puzzle_of_its_date() {
    let desk = Desk::new();
    fs::remove_dir_all(desk.home()).unwrap();
    desk.run("play --daily", "");
    let game = games(&desk.home()).remove(0);
    let date: jiff::civil::Date = game["daily"].as_str().unwrap().parse().unwrap();
    let week = ["easy", "easy", "medium", "medium", "hard", "hard", "expert"];
    let level = week[date.weekday().to_monday_zero_offset() as usize];
    let made =
        desk.run(&format!("generate --seed {} --level {level}", date.strftime("%Y%m%d")), "");
    assert_eq!(game["puzzle"], String::from_utf8(made.stdout).unwrap().trim_end());
}

/// Plays full-screen: presses each group of keys, and waits for a line with both words.
#[cfg(unix)]
fn play(desk: &Desk, script: &[(&str, [&str; 2])]) {
    use std::io::{Read, Write};
    use std::time::Instant;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_ninefold"));
    command.env("NINEFOLD_HOME", desk.home());
    command.env("TERM", "xterm-256color");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut keys) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let (sender, output) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            let _ = sender.send(buffer[..count].to_vec());
        }
    });
    // The game draws at every tick, so silence cannot be the sign of a hang.
    let (mut parser, start) = (vt100::Parser::new(24, 80, 0), Instant::now());
    let missed = script.iter().find(|(pressed, words)| {
        keys.write_all(pressed.as_bytes()).unwrap();
        let has_words = |line: &str| words.iter().all(|word| line.contains(word));
        while !parser.screen().contents().to_lowercase().lines().any(has_words) {
            match output.recv_timeout(crate::PATIENCE.saturating_sub(start.elapsed())) {
                Ok(bytes) => parser.process(&bytes),
                Err(_) => return true,
            }
        }
        false
    });
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(missed.is_none(), "no {missed:?} in:\n{}", parser.screen().contents());
}

/// Only the full-screen game reads the settings, and changing one writes them all again.
#[cfg(unix)]
#[test]
fn the_settings_are_read_and_saved_whole() {
    let (desk, start) = (Desk::new(), ("", ["row 1", "column 1"]));
    play(&desk, &[start, ("g", ["grid", "jigsaw"]), ("", ["grid", "6×6"])]);
    play(&desk, &[start, ("ms", ["repeated", " on"]), ("\r", ["repeated", " off"])]);

    let mut before = read(&fixture("home/settings.json"));
    before["allow_repeats"] = false.into();
    before["version"] = "<number>".into();
    // Its name may be reworded; the menu showed that it is understood.
    before["variant"] = "<string>".into();
    assert_eq!(fit(&read(&desk.home().join("settings.json")), &before), Ok(()));
}
