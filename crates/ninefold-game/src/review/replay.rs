//! Goes through a game's changes, and finds what each rested on.

use ninefold::internal::{
    Failure, Part, Prover, Scene, Slide, Snapshot, counted, effort, hardest, outline, rank,
};
use ninefold::{Budget, Candidate, CellSet, Family, Move as Deduction, Position, Step, Technique};

use super::{Moment, MomentKind};
use crate::aside::{AsideKind, first_mistake};
use crate::change::Change;
use crate::game::Game;
use crate::singles::is_single;
use crate::writing::Writing;

/// How many digits a player is taken to see at once: the one entered, and two that lead to it.
const FORESIGHT: usize = 3;
/// A player need not take the easiest way. This much effort beyond twice its own is still reasoning.
const DETOUR: usize = 12;

pub(super) fn moments(game: &Game, budget: Budget) -> Result<Vec<Moment>, Failure> {
    let mut replay = Replay {
        game,
        prover: Prover::new(game.puzzle(), budget)?,
        index: 0,
        writing: Writing::after(game.puzzle(), &[]),
        known: Vec::new(),
        shown: Vec::new(),
        tried: CellSet::EMPTY,
        moments: Vec::new(),
    };
    for change in &game.changes[..game.done] {
        replay.take(change)?;
        replay.writing.apply(change);
        replay.index += 1;
    }
    Ok(replay.moments)
}

struct Replay<'a> {
    game: &'a Game,
    prover: Prover,
    /// That of the change in hand.
    index: usize,
    /// The board before it.
    writing: Writing,
    /// What hints and the reasoning for earlier digits have ruled out, struck or not.
    known: Vec<Candidate>,
    /// The digits that hints have shown.
    shown: Vec<Candidate>,
    /// The cells that have held a wrong digit.
    tried: CellSet,
    moments: Vec<Moment>,
}

impl Replay<'_> {
    fn take(&mut self, change: &Change) -> Result<(), Failure> {
        let (game, index) = (self.game, self.index);
        for aside in game.asides.iter().filter(|aside| aside.at == index) {
            match aside.kind {
                AsideKind::Undone => self.mistake(&aside.change, "You undid it.")?,
                _ if aside.change == *change && change.hinted_technique().is_some() => {}
                kind => self.hint(&aside.change, kind == AsideKind::Shown)?,
            }
        }
        match change {
            Change::Place(candidate) => {
                // A digit that it replaces is no ground for it.
                self.writing.apply(&Change::Erase { cells: candidate.cell.into() });
                self.digit(*candidate)?;
            }
            Change::Import { remove, .. } => self.known.extend(remove),
            _ if change.hinted_technique().is_some() => self.hint(change, true)?,
            _ => {
                let changes = std::slice::from_ref(change);
                if let Some(strike) = first_mistake(self.writing.clone(), changes, &game.solution) {
                    self.mistake(&strike, &self.how_long(&strike))?;
                }
            }
        }
        Ok(())
    }

    /// The position without its mistakes, and with or without what the player struck.
    fn position(&self, with_strikes: bool) -> Position {
        let mut position = self.writing.sound_position(&self.game.solution, with_strikes);
        let known = self.known.iter().filter(|&&it| !self.is_true(it));
        known.for_each(|&candidate| position.eliminate(candidate));
        position
    }

    fn is_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.game.solution.digit(cell) == Some(digit)
    }

    fn digit(&mut self, candidate: Candidate) -> Result<(), Failure> {
        let (bare, goal) = (self.position(false), Deduction::Place(candidate));
        let is_again =
            |it: &Moment| it.candidate == Some(candidate) && it.kind != MomentKind::Mistake;
        let is_news = !self.shown.contains(&candidate) && !self.moments.iter().any(is_again);
        if !is_news || !bare.layout().cells().contains(candidate.cell) {
            return Ok(());
        }
        if is_single(&self.writing.position(), candidate)
            && !is_single(&self.position(true), candidate)
        {
            let worth =
                if self.is_true(candidate) { "It happens to be right." } else { "It is wrong." };
            let text =
                format!("This looked like a single only because of an earlier mistake. {worth}");
            let title = format!("{candidate}: after a mistake");
            self.add(MomentKind::Misled, Some(goal), title, text, (&bare, &[]));
            return Ok(());
        }
        if !self.is_true(candidate) {
            let made = Change::Place(candidate);
            return self.mistake(&made, &self.how_long(&made));
        }
        // Striking candidates is reasoning too, which the bare position shows.
        let struck = self.position(true);
        let by_bare = self.prover.briefly(&bare, goal, FORESIGHT)?;
        let by_struck = if struck == bare {
            by_bare.clone()
        } else {
            self.prover.briefly(&struck, goal, FORESIGHT)?
        };
        let needed = by_struck.as_deref().or(by_bare.as_deref());
        let rests_on_strikes = by_bare.as_deref().map(effort) != by_struck.as_deref().map(effort);
        let offered = |position, is_asked| {
            if is_asked { self.prover.onwards(position) } else { Ok(Vec::new()) }
        };
        let unstruck = offered(&bare, rests_on_strikes)?;
        let (doubt, start, on_offer) = if rests_on_strikes
            && is_beyond(by_bare.as_deref(), &unstruck)
        {
            (Some("it rests on candidates that you struck before any short reasoning ruled them out".to_owned()), &bare, unstruck)
        } else {
            let on_offer = offered(&struck, needed.is_none_or(|it| effort(it) > 1))?;
            (self.doubt(candidate, needed, &on_offer), &struck, on_offer)
        };
        if let Some(doubt) = doubt {
            let text = format!("It is right, but {doubt}. {}", offer(&on_offer));
            let title = format!("{candidate}: a leap, probably a guess");
            self.add(MomentKind::Leap, Some(goal), title, text, (start, &on_offer));
            return Ok(());
        }
        let (position, steps) =
            by_bare.map_or((&struck, by_struck.unwrap_or_default()), |it| (&bare, it));
        let name = outline(&steps);
        let text = format!("The easiest reasoning for it was {name}.");
        self.add(
            MomentKind::Found,
            Some(goal),
            format!("{candidate}: {name}"),
            text,
            (position, &steps),
        );
        self.known.extend(steps.iter().flat_map(Step::removals));
        Ok(())
    }

    /// Why a right digit does not look reasoned out, if it does not.
    fn doubt(
        &self,
        candidate: Candidate,
        needed: Option<&[Step]>,
        on_offer: &[Step],
    ) -> Option<String> {
        let Some(needed) = needed else {
            return Some("no short reasoning led to it yet".to_owned());
        };
        let takes = outline(needed);
        match effort(needed) {
            ..=1 => None,
            _ if self.tried.contains(candidate.cell) => {
                Some(format!("it took {takes}, and you had tried another digit there"))
            }
            _ if has_chain(needed) && !self.writing.has_notes() => {
                Some(format!("it took {takes}, and you had no notes"))
            }
            effort_needed
                if !on_offer.is_empty() && effort_needed > 2 * effort(on_offer) + DETOUR =>
            {
                Some(format!("it took {takes}"))
            }
            _ => None,
        }
    }

    /// `fate` says what became of it.
    fn mistake(&mut self, change: &Change, fate: &str) -> Result<(), Failure> {
        let is_mistaken = |&made: &Deduction| {
            self.game.puzzle().layout().cells().contains(made.candidate().cell)
                && made != self.prover.truth(made.candidate())
        };
        let Some(made) = deduction(change).filter(is_mistaken) else { return Ok(()) };
        let (position, candidate @ Candidate { cell, digit }) =
            (self.position(true), made.candidate());
        let refutation = self.prover.briefly(&position, self.prover.truth(candidate), FORESIGHT)?;
        let on_offer = self.prover.onwards(&position)?;
        let is_in_reach = |steps: &Vec<Step>| effort(steps) <= 2 * effort(&on_offer) + DETOUR;
        let (steps, sight) = match refutation.filter(is_in_reach) {
            Some(steps) if steps.is_empty() => {
                (steps, "The board already ruled that out.".to_owned())
            }
            Some(steps) => (steps.clone(), format!("Seeing that took {}.", outline(&steps))),
            None => {
                (on_offer.clone(), format!("Nothing easy settled it yet. {}", offer(&on_offer)))
            }
        };
        let (title, what) = match made {
            Deduction::Place(_) => {
                (format!("{made}: a wrong digit"), format!("{cell} cannot be {digit}."))
            }
            _ => (format!("{made}: a true candidate struck"), format!("{cell} is {digit}.")),
        };
        let text = format!("{what} {sight} {fate}");
        self.add(MomentKind::Mistake, Some(made), title, text, (&position, &steps));
        if let Deduction::Place(_) = made {
            self.tried |= cell;
        }
        Ok(())
    }

    /// How long a mistake stayed on the board.
    fn how_long(&self, change: &Change) -> String {
        let Some(made) = deduction(change) else { return String::new() };
        let (mut writing, Candidate { cell, digit }) = (self.writing.clone(), made.candidate());
        let is_mended = |change| {
            writing.apply(change);
            match made {
                Deduction::Place(_) => writing.digit(cell) != Some(digit),
                _ => !writing.spoilt_cells(&self.game.solution).contains(cell),
            }
        };
        match self.game.changes[self.index..self.game.done].iter().position(is_mended) {
            None => "It is still on the board.".to_owned(),
            Some(..=1) => "You mended it at once.".to_owned(),
            Some(moves) => format!("It stood for {}.", counted(moves, "move")),
        }
    }

    /// A hint that was only glanced at settles nothing for the digits that follow.
    fn hint(&mut self, change: &Change, is_shown: bool) -> Result<(), Failure> {
        let Change::Hint { place, remove, .. } = change else { return Ok(()) };
        let (position, technique) =
            (self.writing.sound_position(&self.game.solution, true), change.hinted_technique());
        let steps = match technique {
            Some(technique) => self.prover.step_doing(&position, technique, place, remove)?,
            None => Vec::new(),
        };
        let effect = match (place.first(), remove.first()) {
            (Some(Candidate { cell, digit }), _) => format!("{cell} is {digit}"),
            (_, Some(Candidate { cell, digit })) => format!("{cell} cannot be {digit}"),
            _ => return Ok(()),
        };
        let text = match is_shown {
            true => format!("You were shown why {effect}."),
            false => format!("You looked at part of a hint, which would have shown why {effect}."),
        };
        let title = format!("Hint: {}", technique.map_or("why not", Technique::name));
        self.add(MomentKind::Hint, None, title, text, (&position, &steps));
        self.moments.last_mut().into_iter().for_each(|moment| moment.technique = technique);
        if is_shown {
            self.known.extend(remove);
            self.shown.extend(place);
        }
        Ok(())
    }

    fn add(
        &mut self,
        kind: MomentKind,
        made: Option<Deduction>,
        title: String,
        text: String,
        (start, steps): (&Position, &[Step]),
    ) {
        let mut slides = Vec::new();
        if steps.is_empty() || made.is_some() && kind != MomentKind::Found {
            slides.push(self.slide_of(made, &title, &text));
        }
        let mut position = start.clone();
        for step in steps {
            slides.push(Slide::from((position.clone(), step)));
            position.apply(step);
        }
        self.moments.push(Moment {
            kind,
            is_turning_point: !matches!(kind, MomentKind::Found | MomentKind::Misled),
            number: self.index + 1,
            candidate: made.map(Deduction::candidate),
            title,
            text: text.trim_end().to_owned(),
            slides,
            technique: hardest(steps),
        });
    }

    /// The board as the player had it, with their move marked.
    fn slide_of(&self, made: Option<Deduction>, title: &str, text: &str) -> Slide {
        let mut position = self.writing.position();
        let mut scene =
            Scene { title: title.to_owned(), text: text.trim_end().to_owned(), ..Scene::default() };
        if let Some(made) = made {
            let (candidate, is_placed) = (made.candidate(), matches!(made, Deduction::Place(_)));
            let is_right = is_placed && self.is_true(candidate);
            if is_placed {
                let mut writing = self.writing.clone();
                writing.apply(&if is_right {
                    Change::Erase { cells: candidate.cell.into() }
                } else {
                    Change::Place(candidate)
                });
                position = writing.position();
            }
            scene.marks.push((candidate, if is_right { Part::Placed } else { Part::Removed }));
            scene.cells = candidate.cell.into();
        }
        Slide { position: Snapshot::of(&position), scene }
    }
}

/// The digit that a change enters, or the first candidate that it strikes.
fn deduction(change: &Change) -> Option<Deduction> {
    match change {
        Change::Place(candidate) => Some(Deduction::Place(*candidate)),
        Change::Hint { remove, .. } => remove.first().copied().map(Deduction::Remove),
        _ => None,
    }
}

fn has_chain(steps: &[Step]) -> bool {
    hardest(steps).is_some_and(|it| rank(it) >= rank(Technique::XChain))
}

/// Whether a proof is of a harder sort than the position calls for. Strikes are made one by one and
/// in any order, so its length does not count.
fn is_beyond(proof: Option<&[Step]>, on_offer: &[Step]) -> bool {
    let is_forcing =
        |steps| hardest(steps).is_none_or(|it: Technique| it.family() == Family::Forcing);
    match proof.filter(|&proof| !is_forcing(proof)) {
        Some(proof) => has_chain(proof) && !has_chain(on_offer) && !on_offer.is_empty(),
        None => !is_forcing(on_offer),
    }
}

/// What was there to find, as a sentence.
fn offer(steps: &[Step]) -> String {
    match steps.last().map(|step| step.placements().first()) {
        None => String::new(),
        Some(None) => format!("There was {} to find.", outline(steps)),
        Some(Some(Candidate { cell, digit })) => {
            format!("The {digit} in {cell} was there to find, by {}.", outline(steps))
        }
    }
}
