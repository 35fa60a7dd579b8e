//! Games with constraints, on a small killer whose solution is 1234 3412 2143 4321.

use super::*;

const KILLER: &str = "1............... \
    cage=r1c1r1c2:3,r1c3r1c4r2c4:9,r2c1r3c1:5,r2c3r3c3r3c4:8,r4c1r4c2:7 thermo=r1c3r1c4,r4c4-r4c1";

fn killer() -> Session {
    Session::new(Save::new(&KILLER.parse().unwrap(), None).unwrap())
}

fn make(session: &mut Session, action: Move) -> Result<Reply, Refusal> {
    session.ask(Request::Move(action))
}

fn cells(names: &str) -> CellSet {
    names.split(' ').map(cell).collect()
}

#[test]
fn a_move_that_breaks_a_constraint_is_refused_by_name() {
    let mut session = killer();
    let refusal = make(&mut session, place("r1c2", 3)).unwrap_err();
    assert_eq!(refusal.to_string(), "the cage at r1c1 adds to 3, not 4");
    assert_eq!(refusal.cell(), Some(cell("r1c1")));

    // The two cells share a cage, but no house.
    make(&mut session, place("r2c3", 1)).unwrap();
    let refusal = make(&mut session, place("r3c4", 1)).unwrap_err().to_string();
    assert!(refusal.starts_with("1 in r2c3 and 1 in r3c4 break the cage at r2c3"), "{refusal}");
}

#[test]
fn where_repeats_are_allowed_a_breach_is_shown_and_is_no_hint() {
    let mut session = killer();
    session.begin(Preferences {
        allow_repeats: true,
        flag_mistakes: true,
        ..Preferences::default()
    });
    let remark = make(&mut session, place("r1c2", 4)).unwrap().remark.unwrap();
    assert_eq!(remark, Remark::new(Tone::Bad, "The cage at r1c1 adds to 3, not 5."));
    assert_eq!((session.faults(), session.save().facts.hints), (cells("r1c1 r1c2"), 0));
    make(&mut session, Move::Undo).unwrap();
    assert_eq!(session.faults(), CellSet::EMPTY);
}

#[test]
fn the_selection_is_read_out() {
    let mut session = killer();
    let read = |session: &Session, names| {
        Vec::from_iter(session.readings(cells(names)).iter().map(Reading::text))
    };
    assert_eq!(session.game().rules().len(), 3);
    assert_eq!(read(&session, "r2c1"), ["Cage 5, 2 cells: 23"]);
    assert_eq!(read(&session, "r1c3 r1c4"), ["2 cells add to 7: 34"]);
    assert_eq!(
        read(&session, "r4c3"),
        ["Thermometer from r4c4, cell 2 of 4. Digits rise along a thermometer from its bulb."]
    );
    session.ask(Request::Pause).unwrap();
    assert!(read(&session, "r2c1").is_empty());
}

#[test]
fn filled_notes_keep_to_the_combinations_whatever_is_entered() {
    let mut session = killer();
    make(&mut session, place("r3c2", 2)).unwrap();
    make(&mut session, Move::FillNotes).unwrap();
    make(&mut session, erase("r3c2")).unwrap();
    let game = Save::from_text(&session.save().to_text()).unwrap().game;
    let notes = ["r1c2", "r3c1", "r4c2"].map(|name| centre(&game, name).to_string());
    assert_eq!(notes, ["2", "23", "34"]);
    assert_eq!((game.spoilt_cells(), game.undoable()), (CellSet::EMPTY, 3));
}

#[test]
fn a_stored_solution_is_checked_and_is_no_progress() {
    let text = killer().save().to_text();
    let position: ninefold::Position = text.parse().unwrap();
    assert_eq!(position, KILLER.parse().unwrap());
    // The first keeps to the houses and the given, but not to the thermometer.
    for damaged in ["1243342121344312", "1234", "123434122143432é"] {
        let changed = text.replace("1234341221434321", damaged);
        assert_ne!(changed, text);
        assert_eq!(Save::from_text(&changed).unwrap().to_text(), text);
    }
}

#[test]
fn its_save_and_result_are_whole_and_closed_to_older_releases() {
    let mut session = killer();
    for cell in session.game().writing().empty_cells() {
        let text = session.save().to_text();
        assert!(text.starts_with(r#"{"format":"ninefold-game","version":3,"#));
        session = Session::new(Save::from_text(&text).unwrap());
        let next = Move::Place(truth(session.game(), &cell.to_string()));
        make(&mut session, next).unwrap();
    }
    assert_eq!(session.game().puzzle(), &KILLER.parse().unwrap());

    let text = Outcome::of(session.save()).unwrap().to_text();
    assert!(text.starts_with(r#"{"format":"ninefold-result","version":3,"#));
    let statistics = Statistics::new(&[Outcome::from_text(&text).unwrap()], jiff::civil::Date::MIN);
    let played = statistics.levels.iter().find(|totals| totals.solved > 0).unwrap();
    assert_eq!(played.variant, "4×4 killer thermo");

    let later = Outcome::from_text(&text.replace("thermo", "unheard-of")).unwrap();
    let statistics = Statistics::new(&[later], jiff::civil::Date::MIN);
    assert!(statistics.levels.iter().all(|totals| totals.solved == 0));
}
