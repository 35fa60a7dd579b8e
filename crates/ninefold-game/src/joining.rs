//! What becomes of the stored games when another is opened.

use crate::game::Game;
use crate::save::Save;

/// The one game that a game being opened and a stored one amount to.
#[derive(Clone, Debug)]
pub struct Joined {
    /// What is to stand in the stored one's place.
    pub save: Save,
    /// What to say, if that is not the board that the player opened.
    pub remark: Option<&'static str>,
}

impl Save {
    /// Joins this game, which is being opened, with a stored one; none if both must be kept. It has
    /// the greater time and number of hints.
    pub fn join(&self, stored: &Self) -> Option<Joined> {
        let (new, old) = (&self.game, &stored.game);
        // A finished grid from elsewhere does not win the player's own game.
        let is_solution = new.is_solved() && (new.is_untouched() || old.is_untouched());
        if new.puzzle() != old.puzzle()
            || self.facts.practice != stored.facts.practice
            || is_solution
        {
            return None;
        }
        let (mut save, other) = match (covers(new, old), covers(old, new)) {
            _ if is_blank(old) => (self.clone(), stored),
            (true, true) if new.changes.len() <= old.changes.len() && new.done <= old.done => {
                (stored.clone(), self)
            }
            (true, _) => (self.clone(), stored),
            (false, true) if new.is_untouched() || new.done <= old.done => (stored.clone(), self),
            (false, _) => return None,
        };
        save.set_elapsed(save.elapsed().max(other.elapsed()));
        save.is_replaceable &= other.is_replaceable;
        save.is_answered |= other.is_answered;
        save.drawings = save.drawings.take().or_else(|| other.drawings.clone());
        let (facts, known) = (&mut save.facts, &other.facts);
        (facts.hints, facts.played) =
            (facts.hints.max(known.hints), facts.played.max(known.played));
        (facts.daily, facts.rating) = (facts.daily.or(known.daily), facts.rating.or(known.rating));
        facts.began = facts.began.or(known.began);
        facts.title = facts.title.take().or_else(|| known.title.clone());
        facts.lesson = facts.lesson.take().or_else(|| known.lesson.clone());
        // A setter may have corrected these since.
        facts.author = self.facts.author.clone().or_else(|| stored.facts.author.clone());
        facts.rule_text = self.facts.rule_text.clone().or_else(|| stored.facts.rule_text.clone());
        let shared = save.game.changes.iter().zip(&other.game.changes).take_while(|(a, b)| a == b);
        let shared = shared.count();
        let checkpoint = other.game.checkpoint.filter(|&checkpoint| checkpoint <= shared);
        save.game.checkpoint = save.game.checkpoint.or(checkpoint);

        let remark = "You have already started this puzzle. Here it is as you left it.";
        let is_other_board = !is_blank(&save.game) && save.game.writing() != new.writing();
        Some(Joined { save, remark: is_other_board.then_some(remark) })
    }

    /// Whether this stored game holds so little that it is dropped when `next` is opened: no
    /// progress or hint, or as practice at most one digit.
    pub fn gives_way_to(&self, next: &Self) -> bool {
        let game = &self.game;
        let entered = game.start().empty_cells() - game.writing().empty_cells();
        self.is_replaceable
            && match (&self.facts.practice, &next.facts.practice) {
                (Some(_), Some(_)) => entered.len() <= 1,
                (Some(_), None) => game.is_untouched(),
                (None, _) => is_blank(game) && self.facts.hints == 0,
            }
    }
}

/// Whether it holds nothing but its puzzle.
fn is_blank(game: &Game) -> bool {
    game.is_untouched() && !game.has_head_start()
}

/// Whether `game` has all the play that is in `other`.
fn covers(game: &Game, other: &Game) -> bool {
    let (history, in_force) = (&game.changes, &other.changes[..other.done]);
    let has_every_move = history.starts_with(&other.changes);
    // Playing on replaced the moves that were undone, as it would have in one place.
    let plays_on = other.done > 0 && game.done > other.done && history.starts_with(in_force);
    let is_same_board = game.writing() == other.writing() && history.len() >= other.changes.len();
    // A link holds a position, but not the moves that led there.
    let has_its_position =
        other.is_untouched() && (!other.has_head_start() || game.position() == other.position());
    has_every_move || plays_on || is_same_board || has_its_position
}
