//! Goes through a game's changes, and finds what each rested on.

use ninefold::internal::{
    Failure, Part, Prover, Scene, Slide, Snapshot, counted, effort, hardest, outline, rank,
};
use ninefold::{Budget, Candidate, CellSet, Move as Deduction, Position, Step, Technique};

use super::{Moment, MomentKind};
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
    /// The cells that have held a wrong digit.
    tried: CellSet,
    moments: Vec<Moment>,
}

impl Replay<'_> {
    fn take(&mut self, change: &Change) -> Result<(), Failure> {
        let is_hint = change.hinted_technique().is_some();
        if self.game.peeks.contains(&self.index) && !is_hint {
            let position = self.position(true);
            let steps = self.prover.onwards(&position)?;
            self.hint(&position, &steps, hardest(&steps));
        }
        match change {
            Change::Place(candidate) => self.digit(*candidate)?,
            Change::Hint { place, remove, .. } if is_hint => {
                let goal = place.first().or(remove.first()).map(|&it| self.prover.truth(it));
                let position = self.position(true);
                let steps = goal.map(|goal| self.prover.briefly(&position, goal, 1)).transpose()?;
                self.hint(
                    &position,
                    &steps.flatten().unwrap_or_default(),
                    change.hinted_technique(),
                );
                self.known.extend(remove);
            }
            Change::Import { remove, .. } => self.known.extend(remove),
            _ => {
                let (mut after, solution) = (self.writing.clone(), &self.game.solution);
                after.apply(change);
                let spoilt = after.lost_cells(solution) - self.writing.lost_cells(solution);
                if let Some((cell, digit)) =
                    spoilt.first().and_then(|it| Some((it, solution.digit(it)?)))
                {
                    self.mistake(Deduction::Remove(Candidate::new(cell, digit)))?;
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
        if !bare.layout().cells().contains(candidate.cell) || self.moments.iter().any(is_again) {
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
            return self.mistake(goal);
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
        let on_offer = if needed.is_some_and(|it| effort(it) <= 1) {
            Vec::new()
        } else {
            self.prover.onwards(&struck)?
        };
        if let Some(doubt) = self.doubt(candidate, needed, &on_offer) {
            let text = format!(
                "It is right, but {doubt}, so it was probably a guess. {}",
                offer(&on_offer)
            );
            let title = format!("{candidate}: probably a guess");
            self.add(MomentKind::Leap, Some(goal), title, text, (&struck, &on_offer));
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
        let is_chain = hardest(needed).is_some_and(|it| rank(it) >= rank(Technique::XChain));
        match effort(needed) {
            ..=1 => None,
            _ if self.tried.contains(candidate.cell) => {
                Some(format!("it took {takes}, and you had tried another digit there"))
            }
            _ if is_chain && !self.writing.has_notes() => {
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

    fn mistake(&mut self, made: Deduction) -> Result<(), Failure> {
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
        let text = format!("{what} {sight} {}", self.how_long(made));
        self.add(MomentKind::Mistake, Some(made), title, text, (&position, &steps));
        self.tried |= cell;
        Ok(())
    }

    /// How long a mistake stayed on the board.
    fn how_long(&self, made: Deduction) -> String {
        let (mut writing, Candidate { cell, digit }) = (self.writing.clone(), made.candidate());
        let is_mended = |change| {
            writing.apply(change);
            match made {
                Deduction::Place(_) => writing.digit(cell) != Some(digit),
                _ => !writing.mistakes(&self.game.solution).1.contains(cell),
            }
        };
        match self.game.changes[self.index..self.game.done].iter().position(is_mended) {
            None => "It is still on the board.".to_owned(),
            Some(..=1) => "You mended it at once.".to_owned(),
            Some(moves) => format!("It stood for {}.", counted(moves, "move")),
        }
    }

    fn hint(&mut self, position: &Position, steps: &[Step], technique: Option<Technique>) {
        let title = format!("Hint: {}", technique.map_or("the next step", Technique::name));
        let text = format!("You took a hint here. {}", offer(steps));
        self.add(MomentKind::Hint, None, title, text, (position, steps));
        self.known.extend(steps.iter().flat_map(Step::removals));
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
