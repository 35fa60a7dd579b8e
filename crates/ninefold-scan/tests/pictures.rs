//! Reading whole pictures.

#![allow(clippy::unwrap_used, clippy::panic)]

use std::io::Cursor;

use ninefold::{Digit, Position, Rules};
use ninefold_scan::{
    Content, Doubt, Image, Options, Reading, Scan, ScanError, Warning, is_picture, scan,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn scan_file(name: &str) -> Result<Scan, ScanError> {
    scan(&Image::decode(&file(name))?, &Options::default())
}

/// Each picture's name and labels.
fn labelled() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("data/puzzles.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split(' ').collect())
}

fn page_givens() -> &'static str {
    labelled().find(|words| words[0] == "page.png").unwrap()[1]
}

/// A character for each cell.
fn digits(scan: &Scan, digit: fn(Content) -> Option<Digit>) -> String {
    scan.cells
        .iter()
        .map(|cell| digit(cell.content).map_or(".".into(), |it| it.to_string()))
        .collect()
}

fn givens(scan: &Scan) -> String {
    digits(scan, |content| if let Content::Given(digit) = content { Some(digit) } else { None })
}

fn entries(scan: &Scan) -> String {
    digits(scan, |content| if let Content::Entered(digit) = content { Some(digit) } else { None })
}

fn notes(reading: &Reading) -> String {
    if let Content::Notes(notes) = reading.content { notes.to_string() } else { String::new() }
}

/// A grey picture to draw on.
#[derive(Clone)]
struct Page {
    width: usize,
    levels: Vec<u8>,
}

impl Page {
    fn printed() -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(file("page.png")));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut levels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut levels).unwrap().width as usize;
        Self { width, levels }
    }

    fn from_fn(width: usize, height: usize, level: impl Fn(usize, usize) -> u8) -> Self {
        Self { width, levels: (0..width * height).map(|n| level(n % width, n / width)).collect() }
    }

    fn height(&self) -> usize {
        self.levels.len() / self.width
    }

    fn at(&self, x: usize, y: usize) -> u8 {
        self.levels[y * self.width + x]
    }

    fn turned(&self) -> Self {
        Self::from_fn(self.height(), self.width, |x, y| self.at(y, self.height() - 1 - x))
    }

    /// The indices of the pixels inside each cell of its 9×9.
    fn cells(&self) -> Vec<Vec<usize>> {
        let [[left, top], _, [right, _], _] = self.scan().unwrap().corners();
        let pitch = (right - left) * self.width as f32 / 9.0;
        let (left, top) = (left * self.width as f32, top * self.height() as f32);
        let inside = |start: f32, index: usize| {
            let first = (start + pitch * (index as f32 + 0.12)).round() as usize;
            first..first + (pitch * 0.76) as usize
        };
        let pixels = |cell: usize| {
            let rows = inside(top, cell / 9);
            rows.flat_map(|y| inside(left, cell % 9).map(move |x| y * self.width + x)).collect()
        };
        (0..81).map(pixels).collect()
    }

    /// Mixes what one cell shows into another. A `share` of 1 replaces it.
    fn copy(&mut self, from: &[usize], to: &[usize], share: f32) {
        for (&from, &to) in from.iter().zip(to) {
            let [from, old] = [from, to].map(|index| f32::from(self.levels[index]));
            self.levels[to] = (old + (from - old) * share) as u8;
        }
    }

    fn scan_with(&self, options: &Options) -> Result<Scan, ScanError> {
        let pixels = Vec::from_iter(self.levels.iter().flat_map(|&it| [it, it, it, 255]));
        scan(&Image::from_rgba(self.width as u32, self.height() as u32, &pixels)?, options)
    }

    fn scan(&self) -> Result<Scan, ScanError> {
        self.scan_with(&Options::default())
    }
}

#[test]
fn photos_and_screenshots_are_read_as_labelled() {
    for words in labelled() {
        let scan = scan_file(words[0]).unwrap();
        assert_eq!([givens(&scan), entries(&scan)], words[1..3], "{}", words[0]);
        let labels = words.get(3).filter(|&&it| it != "-").into_iter().flat_map(|it| it.split(','));
        let cells = scan.cells.iter().zip(labels.chain(std::iter::repeat("")));
        // A note that touches a highlighted one may leave its cell unread, and in doubt.
        let unread = Vec::from_iter(cells.filter(|(cell, label)| notes(cell) != *label));
        let unclear = Reading { content: Content::Empty, doubt: Some(Doubt::Unclear) };
        assert!(unread.len() <= 2 && unread.iter().all(|it| *it.0 == unclear), "{unread:?}");
        assert_eq!(scan.warnings, [], "{}", words[0]);
    }
}

#[test]
fn a_clean_page_is_read_without_doubt_any_way_up_and_in_negative() {
    let mut page = Page::printed();
    for turn in 0..8 {
        let scan = page.scan().unwrap();
        assert_eq!(givens(&scan), page_givens(), "turn {turn}");
        assert_eq!(scan.remarks().next(), None, "turn {turn}");
        page = page.turned();
        if turn == 3 {
            page.levels.iter_mut().for_each(|level| *level = 255 - *level);
        }
    }
}

#[test]
fn a_mirrored_page_is_read_the_right_way_round() {
    let page = Page::printed();
    let mirrored = Page::from_fn(page.width, page.height(), |x, y| page.at(page.width - 1 - x, y));
    assert_eq!(givens(&mirrored.scan().unwrap()), page_givens());
}

#[test]
fn cells_that_are_cut_off_or_covered_are_named_and_not_made_up() {
    let page = Page::printed();
    let cells = page.cells();
    let last_column = cells[8][0] % page.width - 2;
    let cut = Page::from_fn(last_column, page.height(), |x, y| page.at(x, y));
    let third_row = cells[18][0] / page.width - 2;
    let covered = Page::from_fn(page.width, page.height(), |x, y| {
        if x > cells[6][0] % page.width && y < third_row { 150 } else { page.at(x, y) }
    });
    for picture in [cut, covered] {
        let scan = picture.scan().unwrap();
        assert!(scan.warnings.contains(&Warning::Hidden), "{:?}", scan.warnings);
        let remarks = Vec::from_iter(scan.remarks());
        assert!(remarks.contains(&"r1c9 is unclear, and was read as empty".into()), "{remarks:?}");
        let mut pairs = givens(&scan).into_bytes().into_iter().zip(page_givens().bytes());
        assert!(pairs.all(|(read, label)| read == label || read == b'.'));
    }
}

#[test]
fn the_position_keeps_entries_and_notes() {
    let scan = scan_file("browser-notes.webp").unwrap();
    let position: Position = scan.to_json().parse().unwrap();
    for (cell, reading) in position.layout().cells().iter().zip(&scan.cells) {
        let read = match (position.puzzle().given(cell), position.digit(cell)) {
            (Some(given), _) => Content::Given(given),
            (None, Some(entered)) => Content::Entered(entered),
            (None, None) if reading.doubt.is_some() => continue,
            (None, None) => Content::Notes(position.candidates(cell)),
        };
        assert_eq!(read, reading.content, "{cell}");
    }
}

#[test]
fn the_rules_settle_a_digit_that_could_be_two_and_say_so() {
    let (mut page, puzzle) = (Page::printed(), page_givens());
    let cells = page.cells();
    let (first, second) =
        (puzzle.find(|it| it != '.').unwrap(), puzzle[..9].rfind(|it| it != '.').unwrap());
    let mut doubts = Vec::new();
    // The first given of a row turns little by little into its last.
    for _ in 0..25 {
        page.copy(&cells[second], &cells[first], 0.05);
        let scan = page.scan().unwrap();
        if !scan.warnings.contains(&Warning::Unsound) {
            let is_gone = scan.cells[first].content == Content::Empty;
            assert!(givens(&scan) == puzzle || is_gone && scan.cells[first].doubt.is_some());
            doubts.extend(scan.cells[first].doubt);
        }
    }
    let seen = Content::Given(Digit::new(puzzle[second..=second].parse().unwrap()).unwrap());
    assert!(doubts.contains(&Doubt::Corrected { seen }), "{doubts:?}");
}

#[test]
fn a_misprint_that_is_plain_to_see_is_kept_with_a_warning() {
    let (mut page, puzzle) = (Page::printed(), page_givens());
    let cells = page.cells();
    let (given, empty) = (puzzle.find(|it| it != '.').unwrap(), puzzle.find('.').unwrap());
    page.copy(&cells[given], &cells[empty], 1.0);
    let scan = page.scan().unwrap();
    assert_eq!(givens(&scan), puzzle.replacen('.', &puzzle[given..=given], 1));
    assert_eq!(scan.warnings, [Warning::Unsound]);
}

#[test]
fn other_puzzles_do_not_pass_for_classic() {
    let warned = [
        ("killer.png", Warning::Marks),
        ("thermo.png", Warning::Marks),
        ("kropki.png", Warning::Marks),
        ("jigsaw.png", Warning::Regions),
    ];
    for (name, warning) in warned {
        let scan = scan_file(name).unwrap();
        assert!(scan.warnings.contains(&warning), "{name}: {:?}", scan.warnings);
        assert!(scan.cells.iter().all(|cell| notes(cell).is_empty()), "{name}: a sum is no note");
    }
    assert!(matches!(scan_file("12x12.png"), Err(ScanError::OtherSize)));
}

#[test]
fn of_two_grids_one_is_read_and_corners_choose_the_other() {
    let page = Page::printed();
    let mut changed = page.clone();
    let (cells, puzzle) = (page.cells(), page_givens());
    let given = puzzle.find(|it| it != '.').unwrap();
    changed.copy(&cells[puzzle.find('.').unwrap()], &cells[given], 1.0);
    let both = Page::from_fn(2 * page.width, page.height(), |x, y| {
        if x < page.width { &page } else { &changed }.at(x % page.width, y)
    });
    assert!(both.scan().unwrap().warnings.contains(&Warning::OtherGrids));

    let corners = page.scan().unwrap().corners();
    for half in [0.0, 0.5] {
        // Roughly, and the wrong way round.
        let corners =
            [0, 3, 2, 1].map(|n| [corners[n][0] / 2.0 + half + 0.004, corners[n][1] - 0.01]);
        let scan =
            both.scan_with(&Options { corners: Some(corners), ..Options::default() }).unwrap();
        assert_eq!(scan.cells[given].content == Content::Empty, half > 0.0);
    }
}

#[test]
fn what_the_user_says_of_size_and_rules_holds() {
    let with = |size, rules| Page::printed().scan_with(&Options { size, rules, corners: None });
    assert_eq!(with(None, Rules::X).unwrap().rules, Rules::X);
    assert!(matches!(with(Some(6), Rules::CLASSIC), Err(ScanError::NoGridOfSize(6))));
    assert!(matches!(with(None, Rules::JIGSAW), Err(ScanError::Regions)));
    assert!(matches!(with(Some(16), Rules::CLASSIC), Err(ScanError::OtherSize)));
}

#[test]
fn a_picture_without_a_puzzle_has_no_grid() {
    let grain = |x: usize, y: usize| ((x * 7919 + y * 104_729).pow(2) % 251) as u8;
    let pages = [
        Page::from_fn(1, 1, |_, _| 0),
        Page::from_fn(3000, 1, grain),
        Page::from_fn(300, 200, |_, _| 255),
        Page::from_fn(300, 200, grain),
        Page::from_fn(320, 320, |x, y| if (x / 40 + y / 40) % 2 == 0 { 30 } else { 230 }),
    ];
    for (index, page) in pages.iter().enumerate() {
        assert!(matches!(page.scan(), Err(ScanError::NoGrid)), "{index}");
    }
}

#[test]
fn damaged_huge_and_foreign_files_are_refused_by_name() {
    let message = |bytes: &[u8]| Image::decode(bytes).unwrap_err().to_string();
    for name in ["page.png", "photo-curved.jpg", "browser-notes.webp"] {
        let bytes = file(name);
        for length in [14, bytes.len() / 2] {
            assert!(message(&bytes[..length]).starts_with("the picture is damaged"), "{name}");
        }
    }
    let mut huge = file("photo-curved.jpg");
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].fill(0xf0);
    assert_eq!(message(&huge), "the picture has 61680×61680 pixels, past the limit of 120 million");
    assert!(message(b"\0\0\0\x18ftypheic").starts_with("HEIC files are not read"));
    assert!(!is_picture(b"RIFF is a title") && !is_picture(b""));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_corners_give_a_whole_grid_or_an_error(
        corners in any::<[[Option<f32>; 2]; 4]>(),
        nudges in prop::array::uniform4(prop::array::uniform2(-0.7_f32..0.7)),
    ) {
        let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        let near = [0, 1, 2, 3].map(|n| [0, 1].map(|axis| square[n][axis] + nudges[n][axis]));
        for corners in [near, corners.map(|corner| corner.map(|it| it.unwrap_or(f32::NAN)))] {
            let options = Options { corners: Some(corners), ..Options::default() };
            if let Ok(scan) = Page::printed().scan_with(&options) {
                prop_assert_eq!(scan.cells.len(), scan.size * scan.size);
            }
        }
    }

    #[test]
    fn a_blotted_page_is_never_misread_in_silence(
        blots in prop::collection::vec((0_usize..81, 1_usize..5, any::<u8>()), 1..4),
    ) {
        let mut page = Page::printed();
        let cells = page.cells();
        for (cell, thickness, level) in blots {
            // A stripe across the middle of the cell.
            let pixels = &cells[cell];
            let stripe = pixels.len() * (9 - thickness) / 18..pixels.len() * (9 + thickness) / 18;
            pixels[stripe].iter().for_each(|&index| page.levels[index] = level / 2);
        }
        let scan = page.scan().unwrap();
        prop_assert!(givens(&scan) == page_givens() || scan.remarks().next().is_some());
    }
}
