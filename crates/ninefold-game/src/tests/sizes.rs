//! Games on grids other than those of the first release.

use ninefold::internal::{Form, Numerals, Role, Variant, combinations};
use ninefold::{Layout, Level, Position, Puzzle, Rules};

use super::*;

/// A full grid but for its first cell and its last. Each row is the one above, moved by a box.
fn nearly_full(size: usize, rules: Rules, box_width: usize) -> Session {
    let layout = Layout::new(size, rules).unwrap();
    let given = |cell: Cell| {
        let (row, col) = (cell.row() - 1, cell.col() - 1);
        Candidate::new(cell, digit(size - (row * box_width + row * box_width / size + col) % size))
    };
    let givens = layout.cells().iter().skip(1).take(size * size - 2).map(given);
    let puzzle = Puzzle::new(layout.clone(), givens).unwrap();
    Session::new(Save::new(&puzzle.into(), None).unwrap())
}

#[test]
fn new_shapes_are_stored_as_version_3_and_come_back_whole() {
    let (wide, tall) = (Rules::CLASSIC, Rules::TALL_BOXES);
    for (size, rules, width) in [(6, tall, 2), (8, wide, 4), (12, tall, 3), (16, wide, 4)] {
        let mut session = nearly_full(size, rules, width);
        let last = format!("r{size}c{size}");
        for action in [Move::FillNotes, place("r1c1", size)] {
            session.ask(Request::Move(action)).unwrap();
        }
        let text = session.save().to_text();
        assert!(text.contains(r#""version":3"#), "{text}");
        let save = Save::from_text(&text).unwrap();
        assert_eq!((save.game.writing(), save.to_text()), (session.game().writing(), text));

        session.ask(Request::Move(Move::Place(truth(session.game(), &last)))).unwrap();
        let outcome = Outcome::of(session.save()).unwrap();
        assert!(outcome.to_text().contains(r#""version":3"#));
        let statistics = Statistics::new(&[outcome], jiff::civil::date(2026, 1, 1));
        let totals = statistics.levels.last().unwrap();
        assert_eq!((&totals.variant, totals.solved), (&Variant { size, rules }.to_string(), 1));
    }
    assert!(nearly_full(6, wide, 3).save().to_text().contains(r#""version":1"#));
}

#[test]
fn every_note_on_a_large_grid_has_a_place_of_its_own() {
    let puzzle = nearly_full(16, Rules::CLASSIC, 4).game().puzzle().clone();
    let mut session = nearly_full(16, Rules::CLASSIC, 4);
    // Only digits that a cell does not see are shown, so it must see none.
    let seen = puzzle.layout().peers(cell("r1c1"));
    let kept =
        (puzzle.givens() - seen).iter().map(|it| Candidate::new(it, puzzle.given(it).unwrap()));
    let open = Puzzle::new(puzzle.layout().clone(), kept).unwrap();
    let mut save = session.save().clone();
    save.game = Game::with_solution(open, &puzzle.solve().unwrap().to_string()).unwrap();
    session.catch_up(save);

    let selection = Selection { notes: NotePlaces::Centred, ..Selection::default() };
    for count in 1..=16 {
        let kind = if count % 5 < 2 { NoteKind::Corner } else { NoteKind::Centre };
        session.ask(Request::Move(note("r1c1", digit(count), kind))).unwrap();
        let picture = session.picture(&selection).spelled(Numerals::Numbers);
        let places =
            Vec::from_iter(picture.shapes().iter().filter_map(|it| match (&it.form, it.role) {
                (&Form::Digit(_, at, _), Role::Note { .. }) => Some(at),
                _ => None,
            }));
        assert_eq!(places.len(), count);
        for (nth, a) in places.iter().enumerate() {
            let is_apart = |b: &(f32, f32)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) > 0.2;
            assert!(places[..nth].iter().all(is_apart), "{places:?}");
        }
    }
}

#[test]
fn a_whole_large_house_has_a_combination_only_while_its_digits_can_be_dealt() {
    let layout = Layout::new(16, Rules::CLASSIC).unwrap();
    let row: CellSet = layout.cells().iter().take(16).collect();
    let mut position = Position::from(Puzzle::new(layout.clone(), []).unwrap());
    assert_eq!(combinations(&position, row, 136), [layout.digits()]);
    // Three cells are left with two digits between them.
    for cell in row.iter().skip(13) {
        for value in 1..=14 {
            position.eliminate(Candidate::new(cell, digit(value)));
        }
    }
    assert_eq!(combinations(&position, row, 136), []);
}

#[test]
fn menus_offer_each_shape_that_a_grid_can_have() {
    for kind in kinds().filter(|kind| !kind.has_clues() && !kind.has_map()) {
        let all = (4..=16).flat_map(|size| {
            [kind.rules, kind.rules.and(Rules::TALL_BOXES)].map(|rules| Variant { size, rules })
        });
        let exists = |it: &Variant| it.boxed_layout().is_ok_and(|grid| Variant::of(&grid) == *it);
        assert_eq!(Vec::from_iter(shapes(kind)), Vec::from_iter(all.filter(exists)));
    }
    let jigsaws = shapes(Variant { size: 9, rules: Rules::JIGSAW });
    assert_eq!(Vec::from_iter(jigsaws.map(|it| it.size)), Vec::from_iter(4..=16));
}

#[test]
fn the_smallest_jigsaws_come_at_their_hardest_levels() {
    for rules in [Rules::JIGSAW, Rules::JIGSAW.and(Rules::X)] {
        let variant = Variant { size: 4, rules };
        for level in [Level::Hard, Level::Expert] {
            let save = NewGame::Fresh(variant, Some(level), 1).start(&Budget::new(100_000_000));
            assert_eq!(save.unwrap().facts.level, level, "{variant}");
        }
    }
}
