//! The screens, driven by keys and clicks without a terminal.

mod editing;
mod learning;
mod options;
mod sizes;

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use insta::assert_snapshot;
use ninefold::internal::{Role, Variant};
use ninefold::{Budget, Cell, Digit, Level, Position, Technique};
use ninefold_game::{NewGame, NoteKind, SAMPLE_PUZZLE, Save, Selection, Stored};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use tempfile::TempDir;

use super::Tui;
use super::input::Event;
use super::input::background::Listener;
use super::state::Playing;
use super::view::Colours;
use crate::output::board::look;
use crate::storage::Store;

struct Player {
    tui: Tui,
    events: Receiver<Event>,
    size: (u16, u16),
    home: TempDir,
}

fn sample() -> Save {
    Save::new(&SAMPLE_PUZZLE.parse().unwrap(), None).unwrap()
}

impl Player {
    fn new(save: Option<Save>) -> Self {
        let (home, (sender, events)) = (TempDir::new().unwrap(), channel());
        let store = Store::at(home.path());
        // A clock would make the screens differ from run to run.
        store.change_settings(|settings| settings.timer = false).unwrap();
        let open = save.map(|save| store.adopt(save, true));
        let tui = Tui::new(store, open, Colours::None, sender, || jiff::civil::date(2026, 12, 25));
        Self { tui, events, size: (80, 24), home }
    }

    fn on_sample() -> Self {
        Self::new(Some(sample()))
    }

    fn starting(new_game: NewGame) -> Self {
        Self::new(Some(new_game.start(&Budget::default()).unwrap()))
    }

    fn playing(&self) -> &Playing {
        self.tui.app.playing.as_ref().unwrap()
    }

    fn digit(&self, cell: &str) -> Option<usize> {
        self.playing().game().writing().digit(cell.parse().unwrap()).map(|digit| digit.get())
    }

    /// Types keys, waiting for any work that they start.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '\x08' => KeyCode::Backspace,
                key => KeyCode::Char(key),
            };
            self.tui.handle(Event::Input(Input::Key(code.into())));
            let is_thinking = |playing: &Playing| playing.session().awaited().is_some();
            while self.tui.app.making.is_some()
                || self.tui.app.playing.as_ref().is_some_and(is_thinking)
            {
                self.tui.handle(self.events.recv_timeout(Duration::from_secs(120)).unwrap());
            }
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.tui.handle(Event::Input(Input::Paste(text.to_owned())));
        self
    }

    /// As a terminal without bracketed paste sends it.
    fn burst(&mut self, text: &str) -> &mut Self {
        let code = |symbol| match symbol {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            symbol => KeyCode::Char(symbol),
        };
        self.tui.handle(Event::Burst(text.chars().map(|symbol| code(symbol).into()).collect()));
        self
    }

    /// What each cell of a small window's board shows. It fails if a line between two is missing.
    fn cells(&mut self) -> Vec<(Cell, String)> {
        let (screen, (left, top)) = (self.screen(), self.find("┏"));
        let rows = screen.lines().skip(usize::from(top) + 1).step_by(2).take(9);
        let width = usize::from(self.find("┓").0 - left);
        let texts = rows.flat_map(|row| {
            let row: String = row.chars().skip(left.into()).take(width + 1).collect();
            let texts: Vec<String> =
                row.split(['┃', '┊', '║']).map(|it| it.trim().into()).collect();
            assert_eq!(texts.len(), 11, "{screen}");
            texts[1..10].to_vec()
        });
        self.playing().game().puzzle().layout().cells().iter().zip(texts).collect()
    }

    /// All that the panel says, a page at a time.
    fn pages(&mut self) -> String {
        let mut pages = self.screen();
        while self.screen().contains("] ↓") {
            pages += &self.press("]").screen();
        }
        pages
    }

    fn click(&mut self, button: MouseButton, column: u16, row: u16) {
        self.buffer();
        let (kind, modifiers) = (MouseEventKind::Down(button), KeyModifiers::NONE);
        self.tui.handle(Event::Input(Input::Mouse(MouseEvent { kind, column, row, modifiers })));
    }

    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place =
            |(row, line): (u16, &str)| Some((line.split_once(text)?.0.chars().count() as u16, row));
        (0..).zip(screen.lines()).find_map(place).unwrap_or_else(|| panic!("no {text}:\n{screen}"))
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.tui.draw(&mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.size.0.max(1).into());
        let text = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        rows.map(|row| text(row).trim_end().to_owned() + "\n").collect()
    }

    fn sized(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = (width, height);
        self
    }
}

#[test]
fn the_screens_look_as_they_did() {
    let mut player = Player::new(None);
    assert_snapshot!("new_game", player.screen());
    assert_snapshot!("keys", player.press("?").screen());

    let mut player = Player::on_sample();
    assert_snapshot!("small", player.press("alll5jn").screen());
    assert_snapshot!("large", player.sized(120, 45).screen());
    assert_snapshot!("narrow", player.sized(50, 42).screen());
    assert_snapshot!("too_small", player.sized(40, 10).screen());
    assert_snapshot!("why_not", player.sized(80, 24).press("w").screen());
    assert_snapshot!("paused", player.press("p").screen());

    let mut player =
        Player::starting(NewGame::Practice(Technique::XWing, ninefold_game::Task::Apply, 3));
    assert_snapshot!("hint", player.press("iii").screen());

    let variant = Variant { size: 9, rules: ninefold::Rules::WINDOKU };
    let mut player = Player::starting(NewGame::Fresh(variant, Some(Level::Easy), 1));
    assert_snapshot!("windoku", player.screen());

    let variant = Variant { size: 9, rules: "x,jigsaw".parse().unwrap() };
    assert_snapshot!(
        "x_jigsaw",
        Player::starting(NewGame::Fresh(variant, Some(Level::Easy), 1)).screen()
    );
}

#[test]
fn no_window_is_too_odd_to_draw_in() {
    let sizes = [0, 1, 5, 20, 23, 24, 31, 36, 41, 45, 70, 80, 100, 300];
    for &variant in &Variant::OFFERED[..7] {
        let mut player = Player::starting(NewGame::Fresh(variant, Some(Level::Easy), 1));
        for keys in ["a", "w", "iii", "]]]", "gp", "\x1b\x1b?", "\x1bms", "\x1b\x1bgt"] {
            player.press(keys);
            for (width, height) in sizes
                .iter()
                .flat_map(|&width| sizes[..10].iter().map(move |&height| (width, height)))
            {
                let screen = player.sized(width, height).screen();
                assert!(width < 80 || height < 24 || !screen.contains("more room"), "{screen}");
            }
        }
    }
}

#[test]
fn without_colour_nothing_is_coloured() {
    let mut player = Player::on_sample();
    for keys in ["ao1ol", "7", "iii", "m"] {
        let buffer = player.press(keys).buffer();
        assert!(buffer.content.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]));
    }
}

#[test]
fn a_repeat_is_refused_unless_the_setting_allows_it() {
    let mut player = Player::on_sample();
    player.press("7").find("Column 1 already has 7 in r5c1.");
    player.find("7!");
    assert_eq!(player.digit("r1c1"), None);
    player.press("ms\n\x1b\x1b7");
    assert_eq!(player.screen().matches("7!").count(), 2);
    assert!(Store::at(player.home.path()).settings().allow_repeats);
}

#[test]
fn check_shows_or_mends_a_mistake_or_goes_back_to_before_it() {
    let mut player = Player::on_sample();
    player.press("c").find("So far so good");
    player.press("6ac").find("2 moves ago");
    player.press("c").find("The 6 in r1c1 is wrong.");
    assert_eq!(player.press("M").digit("r1c1"), None);
    assert_eq!(player.playing().game().undoable(), 3);
    assert_eq!(player.press("uM").digit("r1c1"), Some(6));
    assert_eq!(player.press("\n").playing().game().undoable(), 0);
    assert_eq!(player.press("msj\n\x1b\x1br").screen().matches("6 !").count(), 1);
}

#[test]
fn a_hint_comes_in_stages_and_hints_alone_finish_the_puzzle() {
    let mut player = Player::on_sample();
    assert!(!player.press("i").screen().contains("single"));
    player.press("i").find("Hidden single");
    player.press("i").find("apply it");
    player.press("\x1bi\x1b6");
    assert_eq!(player.playing().session().save().facts.hints, 1);
    for _ in 0..100 {
        player.press("iiii");
    }
    player.find("Solved!");
    player.press("mt").find("Statistics");
    let statistics = player.tui.app.store.statistics((player.tui.app.today)());
    assert_eq!(
        statistics.levels.iter().map(|tally| (tally.solved, tally.unaided)).max(),
        Some((1, 0))
    );
    assert!(player.tui.app.store.games().is_empty());
}

#[test]
fn why_not_proves_the_rest_on_request() {
    let mut player = Player::on_sample();
    player.sized(120, 45).press("lllw").find("That leaves 5 or 8.");
    player.press("\n").find("r1c4 is 5.");
    player.press("hhh5llll\n").find("That cannot be told yet");
    player.press("l").find("r1c6 can't be");
}

#[test]
fn the_mouse_selects_enters_and_notes() {
    let mut player = Player::on_sample();
    let (x, y) = player.sized(120, 45).find("┏");
    player.click(MouseButton::Left, x + 26, y + 2);
    let (pad_x, pad_y) = player.find("5  6  7");
    player.click(MouseButton::Left, pad_x, pad_y);
    assert_eq!(player.digit("r1c4"), Some(5));
    player.click(MouseButton::Right, x + 6, y + 3);
    let notes = player.playing().game().writing().notes("r1c1".parse().unwrap(), NoteKind::Centre);
    assert_eq!(notes.to_string(), "9");
    let (x, y) = player.find("undo");
    player.click(MouseButton::Left, x, y);
    assert_eq!(player.playing().game().undoable(), 1);
}

#[test]
fn starting_again_asks_first() {
    let mut player = Player::on_sample();
    assert_eq!(player.press("lll5mr\n").digit("r1c4"), Some(5));
    assert_eq!(player.press("ry").digit("r1c4"), None);
}

#[test]
fn a_pause_or_a_menu_stops_the_clock() {
    let mut player = Player::on_sample();
    for (keys, is_timing) in [("", true), ("p", false), ("5", true), ("m", false), ("\x1b", true)] {
        assert_eq!(player.press(keys).playing().open.is_timing(), is_timing, "{keys}");
    }
    assert_eq!(player.digit("r1c1"), None);
}

#[test]
fn an_exported_game_opens_again() {
    let mut player = Player::on_sample();
    let position = player.press("alll5e7").playing().game().position();
    let text = player.tui.app.to_copy.take().unwrap();
    let mut other = Player::new(None);
    assert_eq!(other.paste(&text).playing().game().position(), position);
    assert_eq!(other.playing().game().undoable(), 2);
}

#[test]
fn new_games_keep_unfinished_ones_and_the_daily_is_begun_once() {
    let mut player = Player::on_sample();
    player.press("lll5gd").find("Daily 2026-12-25 · Hard");
    player.press("o1g3").find("Medium");
    player.press("o1gd").find("Daily");
    assert_eq!(player.tui.app.store.games().len(), 3);
    assert_eq!(player.press("guk\n").digit("r1c4"), Some(5));
    player.press("guxy");
    assert!(player.tui.app.playing.is_none() && player.tui.app.store.games().len() == 2);
}

#[test]
fn a_failure_to_save_is_shown_until_it_is_over() {
    let mut player = Player::on_sample();
    let games = player.home.path().join("games");
    std::fs::remove_dir_all(&games).unwrap();
    std::fs::write(&games, "in the way").unwrap();
    player.press("lll5").find("The game is not saved");
    player.press("g1").find("The game is not saved");
    std::fs::remove_file(&games).unwrap();
    // Some systems also report that the folder could not be listed.
    player.tui.app.dialogs.clear();
    let screen = player.press("a").screen();
    assert!(!screen.contains("not saved"), "{screen}");
    let moves = player.tui.app.store.games().into_iter().map(|(_, save)| save.game.undoable());
    assert_eq!(moves.collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn the_terminals_answer_is_not_taken_for_keys() {
    let key = |symbol, modifiers| Input::Key(KeyEvent::new(KeyCode::Char(symbol), modifiers));
    let typed =
        |text: &'static str| text.chars().map(move |symbol| key(symbol, KeyModifiers::NONE));
    let mut listener = Listener::default();
    let input = [key(']', KeyModifiers::ALT)].into_iter().chain(typed("11;rgb:ffff/ffff/dddd"));
    let input = input
        .chain([key('g', KeyModifiers::CONTROL), key(']', KeyModifiers::ALT)])
        .chain(typed("5"));
    let heard: Vec<Event> = input.filter_map(|input| listener.hear(input)).collect();
    assert!(matches!(heard[..], [Event::Background(true), Event::Input(_)]), "{heard:?}");
}

fn shows(text: &str, digit: usize) -> bool {
    ["123456789", "¹²³⁴⁵⁶⁷⁸⁹"]
        .iter()
        .flat_map(|all| all.chars().nth(digit - 1))
        .any(|it| text.contains(it))
}

#[test]
fn a_small_window_hides_no_mark_and_owns_up_to_hidden_notes() {
    let signed = |&(digit, role): &(Digit, Role)| match role {
        Role::RuledOut => Some((digit, '×')),
        role => Some((digit, look(role.part()?).1)),
    };
    let (mut cut_cells, mut listed_marks) = (0, 0);
    let scattered = format!("n{}n", "27\t4\t159\t".repeat(20));
    let mut crosses = 0;
    for (seed, width, notes) in
        [(2, 80, "a"), (7, 80, ""), (2, 72, "a"), (7, 80, &scattered), (3, 72, &scattered)]
    {
        let game = NewGame::Fresh(Variant::CLASSIC, Some(Level::Extreme), seed);
        let mut player = Player::starting(game);
        player.sized(width, 24 + u16::from(width < 80)).press(notes);
        for _ in 0..40 {
            let (cells, pages) = (player.press("iii").cells(), player.pages());
            let tiles = player.playing().session().picture(&Selection::default()).tiles();
            for (cell, text) in cells {
                let is_whole = tiles[cell].notes.iter().all(|(digit, _)| shows(&text, digit.get()));
                assert_eq!(text.ends_with('…'), !is_whole, "{cell}\n{pages}");
                cut_cells += usize::from(!is_whole);
                for (digit, sign) in tiles[cell].notes.iter().filter_map(signed) {
                    crosses += usize::from(sign == '×');
                    if !text
                        .split_once(sign)
                        .is_some_and(|(_, rest)| rest.contains(&digit.to_string()))
                    {
                        let (_, list) = pages.split_once(&format!("{cell}: ")).expect(&pages);
                        let list = list.split(['r', '\n']).next().unwrap();
                        assert!(list.contains(&format!("{sign}{digit}")), "{cell}\n{pages}");
                        listed_marks += 1;
                    }
                }
            }
            player.press("i");
        }
    }
    assert!(cut_cells > 0 && listed_marks > 0 && crosses > 0);
}

#[test]
fn four_notes_widen_the_cells_for_good() {
    let mut player = Player::on_sample();
    player.press("llllln456").find("┊⁴⁵⁶┃");
    player.press("8").find("┊⁴⁵⁶⁸┃");
    player.press("uu").find("┊⁴⁵  ┃");
}

#[test]
fn a_scan_shows_every_place_for_one_digit_and_nothing_else() {
    for notes in ["", "a"] {
        let mut player = Player::on_sample();
        let position = player.press(notes).press("v").playing().game().position();
        for digit in position.layout().digits() {
            let cells = player.press(&digit.to_string()).cells().into_iter();
            for (cell, text) in cells.filter(|(cell, _)| position.digit(*cell).is_none()) {
                let is_open = position.candidates(cell).contains(digit);
                assert_eq!(shows(&text, digit.get()), is_open, "{cell}");
                assert!(text.chars().count() <= 1);
            }
        }
        assert_eq!(player.playing().game().position(), position);
    }
    let mut player = Player::on_sample();
    assert_eq!(player.press("av5lll\n").digit("r1c4"), Some(5));
    assert!(!shows(&player.press("6hhhx").cells()[0].1, 6));
}

#[test]
fn a_long_panel_says_how_much_is_out_of_view() {
    let mut player =
        Player::starting(NewGame::Practice(Technique::Aic, ninefold_game::Task::Apply, 1));
    let first = player.press("iii").screen();
    assert!(first.contains("] ↓") && !first.contains("[ ↑") && !first.contains("<>"), "{first}");
    assert!(player.pages().contains("<>"));
    player.find("[ ↑");
}

#[test]
fn the_rules_and_the_level_show_whatever_the_title() {
    let title = "A title that goes on and on, 長い長い. ".repeat(4);
    let mut player = Player::new(None);
    let line =
        NewGame::Fresh(Variant { size: 9, rules: ninefold::Rules::WINDOKU }, Some(Level::Easy), 1);
    let puzzle = line.start(&Budget::default()).unwrap().game.puzzle().to_string();
    player.paste(&format!("{puzzle} {title}")).find("… · Easy windoku");
    player.press("a?").find("marked window holds each digit");
    player.find("rated 1.");
    player.press("\x1bmu").find("… · Easy windoku");
}

#[test]
fn an_export_keeps_the_players_digits_apart_or_says_that_it_cannot() {
    let mut player = Player::on_sample();
    assert!(!player.press("e2").screen().contains("This format"));
    let position = player.press("\x1blll5e\n").playing().game().position();
    assert_eq!(player.tui.app.to_copy.take().unwrap().parse::<Position>().unwrap(), position);
    player.press("\x1bej").find("does not tell your digits from the givens");
    player.press("\n").find("does not tell your digits from the givens");
    player.press("\x1be4").find("leaves out your digits");
}

#[test]
fn a_candidate_is_struck_from_a_proof_by_hand() {
    let mut player =
        Player::starting(NewGame::Practice(Technique::XWing, ninefold_game::Task::Apply, 3));
    assert!(player.press("iiil").cells()[1].1.starts_with("-3"));
    assert!(!shows(&player.press("3").cells()[1].1, 3));
    player.find("apply it");
}

#[test]
fn erasing_a_colour_leaves_the_digit() {
    let mut player = Player::on_sample();
    assert_eq!(player.press("lll5o2xx").digit("r1c4"), Some(5));
    assert_eq!(player.playing().game().writing().colour("r1c4".parse().unwrap()), None);
}

#[test]
fn the_setters_rules_are_shown_and_exported() {
    let mut player = Player::on_sample();
    let puzzle = r#"{"puzzle":"4....1....4.3..1","rule_text":"Normal rules apply here."}"#;
    player.paste(puzzle).press("?").find("Normal rules apply here.");
    assert!(player.press("\x1be\n").tui.app.to_copy.take().unwrap().contains("Normal rules"));
}

#[test]
fn the_setters_drawings_are_saved_and_exported() {
    let save = Save::from_text(include_str!("../../tests/stored-v3/game.json")).unwrap();
    let (drawings, mut there) = (save.drawings.clone(), Player::new(None));
    let link = Player::new(Some(save)).press("e6").tui.app.to_copy.take().unwrap();
    assert_eq!(there.paste(&link).playing().session().save().drawings, drawings);
}

#[test]
fn a_backup_is_restored_into_the_open_game_and_a_reset_can_be_undone() {
    let mut player = Player::on_sample();
    player.press("lll5l4ms\n\x1bbb").find("Backed up");
    let file = player.tui.app.store.backups().remove(0);
    let mut other = Player::on_sample();
    other.press("lll5").paste(file.to_str().unwrap()).press("y").find("Restored 1 unfinished game");
    assert_eq!((other.digit("r1c5"), other.tui.app.store.games().len()), (Some(4), 1));
    assert!(other.tui.app.settings.allow_repeats);

    other.press("\x1b").paste("?puzzle=0312213412433421").press("4mbry").find("are reset");
    assert!(other.tui.app.store.outcomes().is_empty());
    other.press("\x1bj\ny").find("Restored 1 result");
    assert_eq!(other.tui.app.store.outcomes().len(), 1);
}

#[test]
fn a_solved_save_finishes_the_stored_game_that_it_continues() {
    let [mut here, mut there] = [(); 2].map(|()| Player::new(None));
    here.paste("?puzzle=0012213412433421").press("4");
    let solved =
        there.paste("?puzzle=0012213412433421").press("4l3").playing().session().save().to_text();
    here.paste(&solved).find("Solved!");
    here.paste(&solved).find("Nothing to play");
    assert_eq!((here.tui.app.store.games().len(), here.tui.app.store.outcomes().len()), (0, 1));
}

/// The sample puzzle, with constraints that its solution meets.
fn with_constraints() -> Save {
    let solution = SAMPLE_PUZZLE.parse::<ninefold::Puzzle>().unwrap().solve().unwrap();
    let digit = |cell: &str| solution.digit(cell.parse().unwrap()).unwrap().get();
    let sum = |cells: &str| {
        let total: usize = cells.split(' ').map(digit).sum();
        format!("{}:{total}", cells.replace(' ', ""))
    };
    let cages = ["r1c1 r1c2 r2c1", "r1c3 r1c4", "r3c1 r3c2 r3c3", "r5c5 r5c7"].map(sum).join(",");
    let [above, beside] = ["r1c8 r2c9", "r8c1 r9c2"].map(sum);
    let line = format!(
        "{SAMPLE_PUZZLE} cage={cages} little-killer={above},{beside} thermo=r3c8r2c7r2c8 \
        black-dot=r2c7r2c8 renban=r8c5r7c4"
    );
    Save::new(&line.parse().unwrap(), None).unwrap()
}

#[test]
fn constraints_are_drawn_on_the_lines_at_every_size() {
    let mut player = Player::new(Some(with_constraints()));
    assert_snapshot!("constraints", player.screen());
    assert!(player.press("?").screen().contains("Marked T: Digits rise"));
    assert!(player.screen().contains("(a): r5c5, r5c7."));
    player.press("\x1ba");
    for size in [(120, 45), (100, 36), (50, 42), (80, 24)] {
        let screen = player.sized(size.0, size.1).screen();
        assert!(['╏', '●', '↘'].iter().all(|&sign| screen.contains(sign)), "{screen}");
    }
}

#[test]
fn a_broken_cage_is_named_and_cells_of_one_colour_are_summed() {
    let mut player = Player::new(Some(with_constraints()));
    assert!(player.press("8").screen().contains("cage at r1c1"));
    assert_eq!(player.digit("r1c1"), None);
    let screen = player.press("ojj1l1l1").screen();
    assert!(screen.contains("This colour's 3 cells add to 18"), "{screen}");
    assert!(!player.press("j1").screen().contains("This colour's"));
}

#[test]
fn a_small_window_letters_the_cages_and_adds_them_up_beside_the_board() {
    let mut player = Player::starting(NewGame::Fresh(Variant::KILLER, Some(Level::Medium), 3));
    let tiles = player.playing().session().picture(&Selection::default());
    let (signs, screen) = (tiles.signs(), player.press("2").screen());
    for (cells, sum) in &signs.cages {
        let letter = signs[cells.first().unwrap()].letter.unwrap();
        assert!(screen.contains(&format!("{}{letter}", sum.unwrap())), "{screen}");
    }
    assert!(screen.contains("column 1, cage a") && screen.contains("a 2/"), "{screen}");
    assert!(!player.sized(120, 45).screen().contains("cage a"));
}

#[test]
fn the_menu_starts_a_killer_and_the_daily_one() {
    let mut player = Player::new(None);
    let place = Variant::OFFERED.iter().position(|&it| it == Variant::KILLER).unwrap();
    player.press("a").press(&"j".repeat(place)).press("\n");
    assert!(player.screen().contains("‹ killer ›"));
    assert!(player.press("3").screen().contains("Medium killer"));
    let save = player.press("gc").playing().session().save().clone();
    assert!(matches!(NewGame::daily_of(&save), Some(NewGame::DailyKiller(_))));
}
