//! Whatever a format writes reads back.

use ninefold::{
    Candidate, Cell, Digit, DigitSet, Format, Layout, Position, Puzzle, Reader, Rules, Verdict,
    WriteError, Writer,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{A, seeded};

const TITLES: &[&str] = &[
    "Monday",
    "12345",
    "2026-12-25",
    "a, \"b\"; c",
    "<game data='1'/> & </opensudoku>",
    "rules=x",
    "=SUM(A1)",
    "'=1",
    "-1",
    "[Puzzle]",
    "x = [1,",
    "{\"puzzle\": 1}",
    "https://example.org/?puzzle=1",
    "puzzle,title",
    "D#x",
    "I001",
    "数独 １２３ … \\",
    "4....1....4.3..1",
    A,
];

/// A full grid for each kind of layout.
fn full_grids() -> Vec<Puzzle> {
    let plain = [(4, Rules::CLASSIC), (4, Rules::X), (6, Rules::CLASSIC), (6, Rules::X)]
        .into_iter()
        .chain([Rules::X, Rules::WINDOKU, Rules::X.and(Rules::WINDOKU)].map(|rules| (9, rules)))
        .chain([(9, Rules::CLASSIC); 8])
        .map(|(size, rules)| Layout::new(size, rules));
    let nine = "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";
    let jigsaws = ["AAABABBBCCDDCCDD", "AAAABBAABBBBCCCDDDCCCDDDEEEFFFEEEFFF", nine]
        .map(|regions| Layout::jigsaw(regions, Rules::CLASSIC));
    let fill = |layout: Layout| {
        let verdict = Puzzle::new(layout.clone(), []).unwrap().check().unwrap();
        let Verdict::Multiple { solutions: [solution, _], .. } = verdict else { panic!() };
        let given = |cell| Candidate::new(cell, solution.digit(cell).unwrap());
        Puzzle::new(layout.clone(), layout.cells().iter().map(given)).unwrap()
    };
    plain.chain(jigsaws).map(|layout| fill(layout.unwrap())).collect()
}

/// A full grid of every side, with each shape of box and as a jigsaw, some with further rules.
fn grids_of_every_size() -> Vec<Puzzle> {
    let mut grids = Vec::new();
    let mut add = |layout: Layout, value: &dyn Fn(usize, usize) -> usize| {
        let given = |cell: Cell| {
            let value = value(cell.row() - 1, cell.col() - 1) % layout.size() + 1;
            Candidate::new(cell, Digit::new(value).unwrap())
        };
        grids.push(Puzzle::new(layout.clone(), layout.cells().iter().map(given)).unwrap());
    };
    for size in 4..=16_usize {
        // Each region is a row, but two cells with the same digit change places.
        let mut regions: Vec<u8> = (0..size * size).map(|at| b'A' + (at / size) as u8).collect();
        regions.swap(size - 1, 2 * size - 2);
        let jigsaw = Layout::jigsaw(str::from_utf8(&regions).unwrap(), Rules::CLASSIC);
        add(jigsaw.unwrap(), &|row, col| row + col);
        let Some(short) = (2..=size.isqrt()).rfind(|side| size % side == 0) else { continue };
        let shifted = |row: usize, col| row % short * (size / short) + row / short + col;
        let wide = Layout::new(size, Rules::CLASSIC).unwrap();
        let caged = format!("cage=r{size}c{}r{size}c{size}", size - 1).parse().unwrap();
        let line = format!("renban=r{size}c1-r{size}c{size}").parse().unwrap();
        add(wide.with([caged, line]).unwrap(), &shifted);
        add(wide, &shifted);
        add(Layout::new(size, Rules::TALL_BOXES).unwrap(), &|row, col| shifted(col, row));
    }
    grids
}

fn listed(position: &Position, cell: Cell) -> DigitSet {
    position.digit(cell).map_or(position.candidates(cell), Into::into)
}

/// Any share of a full grid, from none to all, with progress, and perhaps restated as a sukaku.
fn position() -> impl Strategy<Value = Position> {
    let share = prop_oneof![Just(0), Just(100), 0..100_u8, 20..50_u8, 1..4_u8];
    let moves = prop_oneof![Just(Vec::new()), vec((any::<Index>(), 0..24_usize), 1..30)];
    let grids = prop_oneof![select(full_grids()), select(grids_of_every_size())];
    (grids, share, vec(0..100_u8, 256), moves, 0..5).prop_map(|(full, share, lots, moves, kind)| {
        let truth = |cell| Candidate::new(cell, full.given(cell).unwrap());
        let cells = Vec::from_iter(full.layout().cells());
        let kept = cells.iter().zip(lots).filter(|(_, lot)| *lot < share);
        let puzzle = Puzzle::new(full.layout().clone(), kept.map(|(cell, _)| truth(*cell)));
        let mut position = Position::from(puzzle.unwrap());
        for (cell, digit) in moves {
            let truth = truth(*cell.get(&cells));
            let digit = Digit::new(digit).filter(|&digit| full.layout().digits().contains(digit));
            match digit.filter(|digit| *digit != truth.digit) {
                Some(digit) => position.eliminate(Candidate::new(truth.cell, digit)),
                None => _ = position.place(truth),
            }
        }
        let sukaku = Writer::new(Format::Sukaku).write(&position, None).unwrap();
        if kind == 0 { sukaku.parse().unwrap() } else { position }
    })
}

fn is_stated_in_marks(position: &Position) -> bool {
    let cells = position.puzzle().to_string().split(' ').next().unwrap().len();
    cells > position.layout().cells().len()
}

fn assert_same(format: Format, read: &Position, written: &Position, text: &str) {
    use Format::*;
    let is_candidates_only = matches!(format, Marks | Sukaku)
        || matches!(format, FPuzzles | FPuzzlesLink) && is_stated_in_marks(written);
    if is_candidates_only {
        assert_eq!(read.layout(), written.layout(), "{text}");
        for cell in written.layout().cells() {
            assert_eq!(listed(read, cell), listed(written, cell), "{cell} in\n{text}");
        }
    } else if matches!(format, Sdk | SimpleSudoku | Hodoku | Json) {
        assert_eq!(read, written, "{text}");
    } else {
        assert_eq!(read.puzzle(), written.puzzle(), "{text}");
    }
}

fn holds_titles(format: Format) -> bool {
    use Format::*;
    !matches!(format, Line | Sukaku | Sdm | SimpleSudoku | Hodoku)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn documents_read_back(
        puzzles in vec((position(), proptest::option::of(select(TITLES))), 1..5),
        zeros: bool,
    ) {
        for &format in Format::ALL {
            let mut writer = if zeros { Writer::new(format).zeros() } else { Writer::new(format) };
            let (mut text, mut written) = (String::new(), Vec::new());
            for (position, title) in &puzzles {
                match writer.write(position, *title) {
                    Ok(part) => {
                        text += &part;
                        written.push((position, *title));
                    }
                    Err(WriteError::Rules(_)) => assert!(!position.layout().is_classic()),
                    Err(_) => assert!(is_stated_in_marks(position)),
                }
            }
            text += &writer.finish();
            let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
            assert_eq!(records.len(), written.len(), "{text}");
            for (record, (position, title)) in records.iter().zip(written) {
                let read = record.position().unwrap_or_else(|error| panic!("{error} in\n{text}"));
                assert_same(format, &read, position, &text);
                assert_eq!(record.title(), title.filter(|_| holds_titles(format)), "{text}");
            }
        }
    }

    #[test]
    fn any_title_leaves_the_puzzle_alone(title in vec(any::<char>(), 0..30)) {
        let (position, title): (Position, _) = (A.parse().unwrap(), String::from_iter(title));
        for &format in Format::ALL {
            let mut writer = Writer::new(format);
            let text = writer.write(&position, Some(&title)).unwrap() + &writer.finish();
            assert_eq!(text.parse::<Position>().ok().as_ref(), Some(&position), "{text}");
        }
    }

    #[test]
    fn snapshots_read_back(position in position()) {
        let snapshot = ninefold::internal::Snapshot::of(&position);
        assert_eq!(snapshot.position().unwrap(), position, "{snapshot:?}");
    }

    #[test]
    fn links_keep_a_setters_words(words in r"(scl|fpuzzles|\{|4\.{15})?[!-~é]{1,30} [a-z]{9}") {
        let (position, mut details) = (A.parse().unwrap(), ninefold::Details::default());
        [details.title, details.author, details.rule_text] = [(); 3].map(|()| Some(words.clone()));
        let query = ninefold::internal::titled_link_query(&position, &details);
        let link = format!("https://example.org/{query}");
        let record = ninefold::Reader::new(link.as_bytes()).next().unwrap().unwrap();
        assert_eq!((record.position().unwrap(), record.details()), (position, &details), "{link}");
    }

    #[test]
    fn links_read_back(position in position()) {
        let link = format!("https://example.org/{}", ninefold::internal::link_query(&position));
        assert_eq!(link.parse::<Position>().unwrap(), position, "{link}");
    }
}
