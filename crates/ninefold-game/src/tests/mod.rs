//! The rules of play, on the sample puzzle. Its r1c4 can be 5 or 8, and r1c1 is not 6.

mod constraints;
mod course;
mod exercises;
mod following;
mod joining;
mod keeping;
mod moves;
mod options;
mod reviewing;
mod session;
mod sizes;
mod statistics;

use ninefold::{Budget, Candidate, Cell, CellSet, Digit, DigitSet};

use crate::*;

fn game() -> Game {
    Game::new(SAMPLE_PUZZLE.parse().unwrap()).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

fn place(name: &str, value: usize) -> Move {
    Move::Place(Candidate::new(cell(name), digit(value)))
}

fn erase(name: &str) -> Move {
    Move::Erase(cell(name).into())
}

fn note(name: &str, digit: Digit, kind: NoteKind) -> Move {
    Move::Note(cell(name).into(), digit, kind)
}

fn truth(game: &Game, name: &str) -> Candidate {
    Candidate::new(cell(name), game.puzzle().solve().unwrap().digit(cell(name)).unwrap())
}

fn centre(game: &Game, name: &str) -> DigitSet {
    game.writing().notes(cell(name), NoteKind::Centre)
}

fn advice(game: &Game) -> Option<Advice> {
    Advice::new(&game.position(), &advice::Wish::Onwards(Vec::new()), Budget::default()).unwrap()
}

#[track_caller]
fn play(game: &mut Game, moves: impl IntoIterator<Item = Move>) {
    for action in moves {
        game.apply(action, false).unwrap();
    }
}

/// A save of the sample puzzle.
fn after(moves: &[Move]) -> Save {
    let mut save = Save::new(&game().position(), None).unwrap();
    play(&mut save.game, moves.iter().copied());
    save
}

/// Why a move is refused, having checked that it changed nothing.
#[track_caller]
fn refusal(game: &mut Game, action: Move) -> Refusal {
    let before = (game.writing().clone(), game.changes.clone(), game.done);
    let refusal = game.apply(action, false).unwrap_err();
    assert_eq!((game.writing().clone(), game.changes.clone(), game.done), before);
    refusal
}
