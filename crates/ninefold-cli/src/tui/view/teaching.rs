//! What the panel says of an exercise and of a hint.

use ninefold::CellSet;
use ninefold::internal::{Tiles, list};
use ninefold_game::{Advice, Mark, Panel, Request, Stage};

use super::cells::MARK;
use super::step::{self, marks};
use super::text::{Offer, Text};
use crate::tui::state::{Action, Playing};

/// What is asked, and what was said to the last answer.
pub fn exercise(text: &mut Text<'_>, playing: &Playing) -> Vec<Offer<'static>> {
    let Some(exercise) = playing.exercise() else { return Vec::new() };
    let (session, palette) = (playing.session(), text.palette);
    let is_proving = matches!(session.panel(), Some(Panel::WhyNot { .. }));
    let mut offers = Vec::new();
    if !exercise.is_over {
        text.say(&exercise.prompt, palette.strong);
    }
    if playing.is_marking() && !playing.marked.is_empty() {
        text.item(&format!("{MARK} "), &list(playing.marked, "and"));
    }
    match &exercise.feedback {
        // The proof has taken its place.
        Some(_) if is_proving => {}
        Some(feedback) => {
            let (sign, style) = match feedback.mark {
                Mark::Right => ('✓', palette.good),
                Mark::Otherwise => ('≈', palette.clue),
                Mark::Wrong => ('✗', palette.bad),
            };
            if !exercise.is_over {
                text.gap();
            }
            text.say(&format!("{sign} {}", feedback.text), style);
            offers.extend(feedback.proved_at.map(|_| ("W", "show why", Action::ProveFeedback)));
        }
        None if session.awaited().is_some() && session.panel().is_none() => {
            text.say("Looking at your answer…", palette.faint)
        }
        None => {}
    }
    offers
}

/// What follows an exercise that is over, or a lesson's puzzle.
pub fn onwards(playing: &Playing) -> Option<Offer<'_>> {
    playing.leads_on().map(|next| ("Enter", next.label.as_str(), Action::Confirm))
}

/// Tells as much as the stage allows.
pub fn hint(
    text: &mut Text<'_>,
    playing: &Playing,
    tiles: &Tiles,
    cut: CellSet,
    advice: &Advice,
    stage: Stage,
) -> Vec<Offer<'static>> {
    let (scene, palette) = (&advice.scene, text.palette);
    text.say(if stage == Stage::Where { "Hint" } else { &scene.title }, palette.accent);
    let mut offers = Vec::new();
    if stage == Stage::How {
        offers = step::tell(text, scene, &playing.proof, |text| {
            if let Some(outlook) =
                advice.outlook.as_ref().filter(|_| playing.proof.current().is_none())
            {
                text.say(outlook, palette.good);
            }
            marks(text, tiles, cut, Some(playing.cursor));
        });
    } else {
        let nudge = advice.nudge.as_ref().filter(|_| stage == Stage::Which);
        text.plain(nudge.map_or(&scene.clue, |nudge| &nudge.1));
        marks(text, tiles, cut, None);
    }
    let is_answer = playing.exercise().is_some_and(|exercise| exercise.is_over);
    let next = match stage {
        Stage::Where if advice.is_correction() || advice.nudge.is_some() => "tell me more",
        Stage::Where => "which technique?",
        Stage::Which if playing.open.open_exercise().is_some() => "show the answer",
        Stage::Which => "show me",
        Stage::How if advice.is_correction() => "put it right",
        Stage::How if is_answer => "apply it, and play on",
        Stage::How => "apply it",
    };
    offers.push(("i", next, Action::Ask(Request::Hint)));
    if advice.has_simpler {
        offers.push(("t", "something simpler", Action::Ask(Request::SimplerHint)));
    }
    if advice.has_others() && !is_answer {
        offers.push(("I", "another hint", Action::Ask(Request::AnotherHint)));
    }
    offers
}
