//! What a review says of a whole game.

use ninefold::internal::{capital, counted, list, rank, with_article};
use ninefold::{Family, Technique};

use super::{Moment, MomentKind};

pub(super) fn summary(moments: &[Moment]) -> String {
    let of_kind = |kind| moments.iter().filter(move |moment| moment.kind == kind);
    let hardest =
        of_kind(MomentKind::Found).filter_map(|it| it.technique).max_by_key(|&it| rank(it));
    let found = counted(of_kind(MomentKind::Found).count(), "digit");
    let reasoning = match hardest {
        None => String::new(),
        Some(technique) if technique.family() == Family::Singles => {
            format!("You reasoned out {found}, by singles alone. ")
        }
        Some(technique) => {
            format!("You reasoned out {found}, and the hardest took {}. ", with_article(technique))
        }
    };
    let turns = [
        (MomentKind::Mistake, "mistake"),
        (MomentKind::Leap, "unexplained leap"),
        (MomentKind::Hint, "hint"),
    ];
    let turns =
        turns.iter().map(|&(kind, noun)| (of_kind(kind).count(), noun)).filter(|it| it.0 > 0);
    match Vec::from_iter(turns.map(|(count, noun)| counted(count, noun))) {
        _ if moments.is_empty() => {
            "You entered no digit, so there is nothing to go over.".to_owned()
        }
        turns if turns.is_empty() => reasoning + "There was no mistake, guess or hint.",
        turns => format!("{reasoning}The game turned on {}.", list(turns, "and")),
    }
}

pub(super) fn lesson(technique: Technique, missed: &[&Moment]) -> String {
    let name = capital(&with_article(technique));
    match missed {
        [moment] => format!("{name} would have helped at move {}.", moment.number),
        _ => format!("{name} would have helped at {} of the turning points.", missed.len()),
    }
}
