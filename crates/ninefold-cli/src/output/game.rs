//! What both games say of a save.

use ninefold::internal::{Picture, printable};
use ninefold_game::{Save, clock};

use super::paragraphs;

/// How far a game has come, for a list of them.
pub fn progress(save: &Save) -> String {
    let played = jiff::ZonedDateTime::new(save.facts.played, jiff::tz::TimeZone::system());
    let (share, time) = (save.game.progress(), clock(save.facts.seconds));
    format!("{share}% in {time}, {}", played.strftime("%-d %b"))
}

/// A game's whole name and rating, then its rules: those in force, and any in its setter's words.
pub fn rules(save: &Save) -> Vec<String> {
    let rating = save.facts.rating.map(|rating| format!(", rated {rating}"));
    let in_force = Picture::new(save.game.puzzle().layout()).signed_rules();
    let words =
        paragraphs(save.facts.rule_text.as_deref()).map(|line| printable(line).into_owned());
    [save.name() + &rating.unwrap_or_default()].into_iter().chain(in_force).chain(words).collect()
}
