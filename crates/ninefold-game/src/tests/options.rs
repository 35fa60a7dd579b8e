//! What a player may choose to use: more colours, lone notes, and finishing by itself.

use ninefold::internal::{Role, svg};
use ninefold::{Explainer, Family, Technique};

use super::session::ask;
use super::*;

#[test]
fn a_cell_takes_several_colours_and_a_note_its_own() {
    let (cells, five) = (CellSet::from(cell("r1c4")), Candidate::new(cell("r1c4"), digit(5)));
    let colours = |save: &Save| Vec::from_iter(save.game.writing().colours(five.cell));
    assert_eq!(after(&[Move::MixColour(cells, 2)]).version(), 1);
    let moves = [
        Move::MixColour(cells, 2),
        Move::MixColour(cells, 5),
        Move::FillNotes,
        Move::ColourNote(cells, five.digit, 3),
    ];
    let mut save = Save::from_text(&after(&moves).to_text()).unwrap();
    assert_eq!(
        (colours(&save), save.game.writing().note_colour(five), save.version()),
        (vec![2, 5], Some(3), 4)
    );
    play(&mut save.game, [Move::MixColour(cells, 2), Move::MixColour(cells, 5)]);
    assert_eq!((colours(&save), save.game.writing().note_colour(five)), (vec![], Some(3)));
    play(&mut save.game, [Move::Colour(cells, 0)]);
    assert_eq!(save.game.writing().note_colour(five), None);
    refusal(&mut save.game, Move::ColourNote(cells, digit(1), 3));
}

#[test]
fn colours_and_pairs_are_drawn() {
    let pair = cell("r1c4");
    let session = Session::new(after(&[
        Move::MixColour(pair.into(), 5),
        Move::MixColour(pair.into(), 2),
        Move::FillNotes,
        Move::ColourNote(pair.into(), digit(8), 3),
    ]));
    let paints = [Role::Paint(2), Role::Paint(5)];
    assert_eq!(session.picture(&Selection::default()).tiles()[pair].grounds, paints);

    for notes in [NotePlaces::Fixed, NotePlaces::Centred] {
        let picture =
            session.picture(&Selection { lights_pairs: true, notes, ..Selection::default() });
        let tiles = picture.tiles();
        let painted = Role::Note { is_corner: false, is_lit: false, paint: Some(3) };
        assert_eq!(tiles[pair].notes, [(digit(5), Role::NOTE), (digit(8), painted)]);
        for cell in tiles.cells() {
            assert_eq!(tiles[cell].grounds.contains(&Role::Pair), tiles[cell].notes.len() == 2);
        }
        let markup = svg::markup(&picture);
        let count = |class| markup.matches(class).count();
        assert_eq!(["fill paint", "disc paint", "spot colour-3"].map(count), [2, 2 + 5, 1]);
    }
}

#[test]
fn only_a_lone_note_is_entered() {
    let mut session = Session::new(after(&[Move::FillNotes]));
    let enter = Request::PlaceLoneNote(cell("r1c4"));
    assert!(session.ask(enter).is_err());
    let reply = ask(&mut session, [Request::Move(note("r1c4", digit(5), NoteKind::Centre)), enter]);
    assert_eq!(
        (reply.filled, session.game().writing().digit(cell("r1c4"))),
        (Some(cell("r1c4")), Some(digit(8)))
    );
}

/// How many digits of the explained path the player enters, and how many it has.
fn entered_until_solved(technique: Technique, auto_finish: bool) -> (usize, usize) {
    let mut session =
        Session::new(NewGame::Needing(technique, 1).start(&Budget::default()).unwrap());
    session.begin(Preferences { auto_finish, ..Preferences::default() });
    let path = Explainer::new().explain(&session.game().position()).unwrap();
    let placed = Vec::from_iter(path.steps().iter().flat_map(|step| step.placements()));
    let entered = placed
        .iter()
        .take_while(|&&&it| session.ask(Request::Move(Move::Place(it))).is_ok())
        .count();
    let last_hard = path.steps().iter().rposition(|it| it.technique().family() != Family::Singles);
    let before_it =
        path.steps()[..last_hard.unwrap_or(0)].iter().flat_map(|step| step.placements());
    assert!(
        session.game().is_solved()
            && session.save().facts.hints == 0
            && entered > before_it.count()
    );
    (entered, placed.len())
}

#[test]
fn the_game_finishes_once_only_singles_are_left() {
    let (entered, all) = entered_until_solved(Technique::XWing, true);
    assert!(entered + 9 < all);
    let (entered, all) = entered_until_solved(Technique::HiddenSingle, true);
    assert_eq!(entered + 9, all);
    let (entered, all) = entered_until_solved(Technique::HiddenSingle, false);
    assert_eq!(entered, all);
}
