//! A session on the screen: the cursor, the mode, and the last remark.

use std::time::{Duration, Instant};

use ninefold::internal::{Picture, ProofCursor, Scene, Variant, with_article};
use ninefold::{Candidate, Cell, CellSet, Digit};
use ninefold_game::{
    AnswerBy, Exercise, Game, Job, Move, NoteKind, Panel, Remark, Reply, Request, Review, Session,
    Stage, Tone,
};

use super::action::{Action, Mode, command_key, step};
use super::jobs::{Jobs, Running};
use crate::learning::Next;
use crate::storage::OpenGame;

/// How long the cell in the way of a move blinks.
pub const FLASH: Duration = Duration::from_millis(900);

pub struct Playing {
    pub open: OpenGame,
    pub cursor: Cell,
    pub mode: Mode,
    /// The digit that is lit wherever it stands or is noted.
    pub current: Option<Digit>,
    is_pinned: bool,
    pub scroll: usize,
    /// Cells that were widened for their notes stay so, or the board would keep jumping.
    pub is_widened: bool,
    /// The answer to the last key, and when it was given.
    pub remark: Option<(Remark, Instant)>,
    /// Once it is solved and counted, how it compares with earlier games.
    pub standing: Option<Vec<String>>,
    pub review: Option<Review>,
    /// The cells that are to answer an exercise.
    pub marked: CellSet,
    /// Whether a move was made since the exercise ended.
    has_played_on: bool,
    /// What follows it, once it [is through](Self::is_through).
    pub next: Option<Next>,
    /// The place in the proof of the hint on show.
    pub proof: ProofCursor,
    pub mixes_colours: bool,
    /// Whether there is a change to save.
    pub is_changed: bool,
    awaited: Option<(Job, Running)>,
    _rating: Option<Running>,
}

impl Playing {
    pub fn new(open: OpenGame, jobs: &Jobs) -> Option<Self> {
        let game = open.session.game();
        Some(Self {
            cursor: game.writing().empty_cells().first().or(game
                .puzzle()
                .layout()
                .cells()
                .first())?,
            mode: usual_mode(&open),
            current: None,
            is_pinned: false,
            scroll: 0,
            is_widened: false,
            remark: greeting(&open).map(|text| (Remark::new(Tone::Plain, text), Instant::now())),
            standing: None,
            review: None,
            marked: CellSet::EMPTY,
            has_played_on: open.open_exercise().is_none(),
            next: None,
            proof: ProofCursor::default(),
            mixes_colours: false,
            is_changed: true,
            awaited: None,
            _rating: open.session.rating_job().map(|job| jobs.run(job)),
            open,
        })
    }

    pub fn session(&self) -> &Session {
        &self.open.session
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    /// The exercise, until the player has left it behind.
    pub fn exercise(&self) -> Option<Exercise> {
        let is_in_view = |exercise: &Exercise| !(exercise.is_over && self.has_played_on);
        self.session().exercise().filter(|it| is_in_view(it) && self.session().is_running())
    }

    /// Whether an exercise waits for the cells of its pattern.
    pub fn is_marking(&self) -> bool {
        self.exercise().is_some_and(|it| !it.is_over && it.answer_by == AnswerBy::Cells)
    }

    /// Whether it is solved, or its exercise is over.
    pub fn is_through(&self) -> bool {
        self.game().is_solved() || self.session().exercise().is_some_and(|it| it.is_over)
    }

    /// What Enter goes on to, if it has nothing else to do.
    pub fn leads_on(&self) -> Option<&Next> {
        let is_free = match self.session().panel() {
            None => !self.session().is_paused() && self.scanned().is_none(),
            Some(Panel::Hint { stage: Stage::How, .. }) => !self.has_played_on,
            Some(_) => false,
        };
        self.next.as_ref().filter(|_| is_free && self.is_through())
    }

    /// The step of a hint that is given away in full.
    pub fn step(&self) -> Option<&Scene> {
        match self.session().panel()? {
            Panel::Hint { advice, stage: Stage::How } => Some(&advice.scene),
            _ => None,
        }
    }

    /// Whether Esc has something here to close.
    pub fn can_cancel(&self) -> bool {
        let session = self.session();
        session.is_paused()
            || session.panel().is_some()
            || session.is_running() && self.mode != usual_mode(&self.open)
    }

    /// The cell that stood in the way of the last move, and for how long it has been shown.
    pub fn flash(&self) -> Option<(Cell, Duration)> {
        let (remark, since) = self.remark.as_ref()?;
        Some((remark.cell.filter(|&cell| cell != self.cursor)?, since.elapsed()))
    }

    /// The one digit whose candidates are shown.
    pub fn scanned(&self) -> Option<Digit> {
        self.current.filter(|_| self.mode.scans() && self.session().is_running())
    }

    pub fn act(&mut self, action: Action) {
        if self.session().is_paused() {
            return self.ask(Request::Pause);
        } else if self.game().is_solved() {
            return;
        }
        self.remark = None;
        let (cursor, layout) = (self.cursor, self.game().puzzle().layout());
        let is_empty = self.game().writing().digit(cursor).is_none();
        match (action, self.session().panel()) {
            (Action::Step(down, across), _) => self.select(step(layout, cursor, down, across)),
            (Action::NextEmpty { backwards }, _) => self.next_empty(backwards),
            (Action::Select(cell), _) if self.is_marking() => self.mark(cell),
            (Action::Select(cell), _) => self.select(cell),
            (Action::Mark, _) => self.mark(cursor),
            (Action::Erase, _) if self.is_marking() && !self.mode.paints() => self.marked -= cursor,
            (Action::Confirm, panel)
                if self.is_marking()
                    && (panel.is_none()
                        || matches!(panel, Some(Panel::Hint { .. }))
                            && !self.marked.is_empty()) =>
            {
                match self.marked.is_empty() {
                    true => self.say("Mark the cells first, with Space or a click.".to_owned()),
                    false => self.ask(Request::Point(self.marked)),
                }
            }
            (Action::ProveFeedback, _) => {
                if let Some(cell) = self.exercise().and_then(|it| it.feedback?.proved_at) {
                    self.select(cell);
                    self.ask(Request::Prove(cell, None));
                }
            }
            (Action::Proof(way), Some(Panel::Hint { advice, stage: Stage::How })) => {
                let mut proof = self.proof.clone();
                way.make(&mut proof, &advice.scene);
                (self.proof, self.scroll) = (proof, 0);
            }
            (Action::LoneNote, _) => self.ask(Request::PlaceLoneNote(cursor)),
            (Action::Digit(digit), _) => self.enter(digit, self.mode),
            (Action::Note(Candidate { cell, digit }), _) => {
                self.select(cell);
                self.enter(digit, Mode::Notes);
            }
            (Action::Erase, _) => self.ask(Request::Move(match (self.mode, self.scanned()) {
                (Mode::Colours, _) => Move::Colour(cursor.into(), 0),
                (Mode::ScanColours, Some(digit)) => Move::ColourNote(cursor.into(), digit, 0),
                (_, Some(digit)) if is_empty => Move::Strike(cursor.into(), digit),
                _ => Move::Erase(cursor.into()),
            })),
            (Action::Toggle(mode), _) => {
                self.mode = match (self.mode, mode) {
                    (Mode::Scan, Mode::Colours) => Mode::ScanColours,
                    (Mode::ScanColours, Mode::Colours) => Mode::Scan,
                    (Mode::Notes, Mode::Notes) | (_, Mode::Digits) => Mode::Digits,
                    (now, _) if now == mode => usual_mode(&self.open),
                    _ => mode,
                };
                if self.mode == Mode::Scan {
                    self.current = self.current.or(Digit::new(1));
                }
            }
            (Action::Pin, _) => self.pin(),
            (Action::Ask(Request::Check), Some(Panel::Mistake { .. })) => {
                self.ask(Request::ShowMistakes)
            }
            // A slip of the finger must not cost a hint.
            (Action::Ask(Request::Move(Move::MendMistakes)), panel)
                if !matches!(panel, Some(Panel::Mistake { .. })) =>
            {
                self.ask(Request::Check)
            }
            (Action::Ask(request), _) => self.ask(request),
            (Action::Scroll(lines), _) => self.scroll = self.scroll.saturating_add_signed(lines),
            (Action::Confirm, Some(Panel::Mistake { .. })) => {
                self.ask(Request::Move(Move::ReturnToBeforeMistake))
            }
            (Action::Confirm, Some(Panel::Hint { .. })) => self.ask(Request::Hint),
            (Action::Confirm, Some(Panel::WhyNot { .. })) => self.ask(Request::Prove(cursor, None)),
            (Action::Confirm, None) => {
                self.scanned().into_iter().for_each(|digit| self.enter(digit, Mode::Digits))
            }
            (Action::Cancel, Some(_)) => self.ask(Request::Close),
            (Action::Cancel, None) => self.mode = usual_mode(&self.open),
            _ => {}
        }
    }

    pub fn ask(&mut self, request: Request) {
        let was_open = self.open.open_exercise().is_some();
        let mut reply = self.open.ask(request).unwrap_or_else(Reply::from);
        let is_move = reply.is_changed
            && matches!(request, Request::Move(_) | Request::PlaceLoneNote(_) | Request::Hint);
        self.has_played_on = !was_open && (self.has_played_on || is_move);
        if let Some(remark) = reply.remark.as_mut().filter(|remark| remark.tone == Tone::Good) {
            let back = format!(" {} comes back here.", self.key("b"));
            remark.text += match request {
                Request::Move(Move::SetCheckpoint) => &back,
                Request::Move(Move::ReturnToCheckpoint | Move::ReturnToBeforeMistake) => {
                    " r goes forward again."
                }
                _ => "",
            };
        }
        (self.scroll, self.proof) = (0, ProofCursor::default());
        self.hear(reply);
    }

    pub fn hear(&mut self, reply: Reply) {
        self.is_changed |= reply.is_changed;
        if let Some(cell) = reply.filled {
            self.select(cell);
        }
        if let Some(remark) = reply.remark.filter(|remark| remark.tone != Tone::Quiet) {
            self.remark = Some((remark, Instant::now()));
        }
    }

    /// Runs the search that the session waits for, and no other.
    pub fn keep_working(&mut self, jobs: &Jobs) {
        let wanted = self.open.session.awaited();
        if wanted != self.awaited.as_ref().map(|(job, _)| job) {
            self.awaited = wanted.map(|job| (job.clone(), jobs.run(job.clone())));
        }
    }

    fn key(&self, usual: &'static str) -> &'static str {
        command_key(usual, self.game().puzzle().layout().size())
    }

    fn select(&mut self, cell: Cell) {
        self.cursor = cell;
        if matches!(self.session().panel(), Some(Panel::WhyNot { proof: None, .. })) {
            self.scroll = 0;
        }
        self.light(self.game().writing().digit(cell));
    }

    fn light(&mut self, digit: Option<Digit>) {
        if !self.is_pinned && !self.mode.scans() {
            self.current = digit.or(self.current);
        }
    }

    fn pin(&mut self) {
        self.is_pinned = !self.is_pinned && self.current.is_some();
        let key = self.key("f");
        let text = match self.current.filter(|_| self.is_pinned) {
            Some(digit) => format!("The {digit} stays lit until you press {key} again."),
            None => format!("The digit under the cursor is lit. {key} keeps it lit."),
        };
        self.say(text);
    }

    fn say(&mut self, text: String) {
        self.remark = Some((Remark::new(Tone::Plain, text), Instant::now()));
    }

    fn mark(&mut self, cell: Cell) {
        self.select(cell);
        match self.game().writing().digit(cell) {
            Some(_) => self.say("Only empty cells are part of a pattern.".to_owned()),
            None => self.marked ^= CellSet::from(cell),
        }
    }

    fn next_empty(&mut self, backwards: bool) {
        let mut cells: Vec<Cell> = self.game().writing().empty_cells().iter().collect();
        if backwards {
            cells.reverse();
        }
        let is_ahead = |cell: &&Cell| **cell != self.cursor && (**cell < self.cursor) == backwards;
        self.cursor = *cells.iter().find(is_ahead).or(cells.first()).unwrap_or(&self.cursor);
    }

    fn enter(&mut self, digit: Digit, mode: Mode) {
        let cell = self.cursor;
        // Corner notes come from the browser, and share the places of the others here.
        let is_corner = !self.session().shows_candidates()
            && self.game().writing().notes(cell, NoteKind::Corner).contains(digit);
        let kind = if is_corner { NoteKind::Corner } else { NoteKind::Centre };
        let (cells, colour) = (cell.into(), digit.get() as u8);
        let is_open = self.game().position().candidates(cell).contains(digit);
        self.light(Some(digit).filter(|_| !mode.paints()));
        let action = match mode {
            // The digit is lit, which helps in the search.
            Mode::Digits | Mode::Notes if self.is_marking() => return,
            Mode::Notes if !is_open && usual_mode(&self.open) == Mode::Notes => {
                return self.say(format!("{digit} is not a candidate of {cell}."));
            }
            Mode::Scan => {
                if self.game().puzzle().layout().digits().contains(digit) {
                    self.current = Some(digit);
                }
                return;
            }
            Mode::Digits => Move::Place(Candidate::new(cell, digit)),
            Mode::Notes => Move::Note(cells, digit, kind),
            Mode::Colours if self.mixes_colours => Move::MixColour(cells, colour),
            Mode::Colours => Move::Colour(cells, colour),
            Mode::ScanColours => Move::ColourNote(cells, self.scanned().unwrap_or(digit), colour),
        };
        self.ask(Request::Move(action));
    }
}

/// What a player should know before the first move.
fn greeting(open: &OpenGame) -> Option<String> {
    let save = open.session.save();
    if open.remark.is_some() || save.game.undoable() > 0 || save.practised().is_some() {
        return open.remark.map(str::to_owned);
    } else if let Some(name) = save.lesson().map(with_article) {
        return Some(format!("Solve it all. Somewhere on the way, it takes {name}."));
    } else if save.facts.rule_text.is_some() {
        return Some("This puzzle comes with its setter's rules. ? shows them.".to_owned());
    }
    let layout = save.game.puzzle().layout();
    match (&Picture::new(layout).signed_rules()[..], Variant::of(layout)) {
        ([houses], variant) => (variant != Variant::CLASSIC).then(|| houses.clone()),
        ([_, only], variant) if !variant.has_clues() => Some(only.clone()),
        _ => Some("? shows this puzzle's rules.".to_owned()),
    }
}

/// The mode that a game opens in, and that the others go back to.
fn usual_mode(open: &OpenGame) -> Mode {
    match open.open_exercise().map(|exercise| exercise.answer_by) {
        Some(AnswerBy::Note) => Mode::Notes,
        _ => Mode::Digits,
    }
}
