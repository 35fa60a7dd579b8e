//! A session on the screen: the cursor, the mode, and the last remark.

use std::time::{Duration, Instant};

use ninefold::internal::{Picture, Variant};
use ninefold::{Candidate, Cell, Digit};
use ninefold_game::{Game, Job, Move, NoteKind, Panel, Remark, Reply, Request, Session, Tone};

use super::action::{Action, Mode, command_key, step};
use super::jobs::{Jobs, Running};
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
    /// Whether there is a change to save.
    pub is_changed: bool,
    awaited: Option<(Job, Running)>,
    _rating: Option<Running>,
}

impl Playing {
    pub fn new(open: OpenGame, jobs: &Jobs) -> Option<Self> {
        let game = open.session.game();
        let (layout, variant) = (game.puzzle().layout(), Variant::of(game.puzzle().layout()));
        let greeting = match open.session.save().practised() {
            _ if open.remark.is_some() || game.undoable() > 0 => open.remark.map(str::to_owned),
            Some(technique) => {
                Some(format!("The next step: {}. Can you find it?", technique.name()))
            }
            None if open.session.save().facts.rule_text.is_some() => {
                Some("This puzzle comes with its setter's rules. ? shows them.".to_owned())
            }
            None => match &Picture::new(layout).signed_rules()[..] {
                [houses] => (variant != Variant::CLASSIC).then(|| houses.clone()),
                [_, only] if !variant.has_clues() => Some(only.clone()),
                _ => Some("? shows this puzzle's rules.".to_owned()),
            },
        };
        Some(Self {
            cursor: game.writing().empty_cells().first().or(layout.cells().first())?,
            mode: Mode::Digits,
            current: None,
            is_pinned: false,
            scroll: 0,
            is_widened: false,
            remark: greeting.map(|text| (Remark::new(Tone::Plain, text), Instant::now())),
            standing: None,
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

    /// Whether Esc has something here to close.
    pub fn can_cancel(&self) -> bool {
        let session = self.session();
        session.is_paused()
            || session.panel().is_some()
            || session.is_running() && self.mode != Mode::Digits
    }

    /// The cell that stood in the way of the last move, and for how long it has been shown.
    pub fn flash(&self) -> Option<(Cell, Duration)> {
        let (remark, since) = self.remark.as_ref()?;
        Some((remark.cell.filter(|&cell| cell != self.cursor)?, since.elapsed()))
    }

    /// The one digit whose candidates are shown.
    pub fn scanned(&self) -> Option<Digit> {
        self.current.filter(|_| self.mode == Mode::Scan && self.session().is_running())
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
            (Action::Select(cell), _) => self.select(cell),
            (Action::Digit(digit), _) => self.enter(digit, self.mode),
            (Action::Note(Candidate { cell, digit }), _) => {
                self.select(cell);
                self.enter(digit, Mode::Notes);
            }
            (Action::Erase, _) => self.ask(Request::Move(match (self.mode, self.scanned()) {
                (Mode::Colours, _) => Move::Colour(cursor.into(), 0),
                (_, Some(digit)) if is_empty => Move::Strike(cursor.into(), digit),
                _ => Move::Erase(cursor.into()),
            })),
            (Action::Toggle(mode), _) => {
                self.mode = if self.mode == mode { Mode::Digits } else { mode };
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
            (Action::Cancel, None) => self.mode = Mode::Digits,
            _ => {}
        }
    }

    pub fn ask(&mut self, request: Request) {
        let mut reply = self.open.ask(request).unwrap_or_else(Reply::from);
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
        self.scroll = 0;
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
        if !self.is_pinned && self.mode != Mode::Scan {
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
        self.remark = Some((Remark::new(Tone::Plain, text), Instant::now()));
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
        self.light(Some(digit).filter(|_| mode != Mode::Colours));
        let action = match mode {
            Mode::Scan => {
                if self.game().puzzle().layout().digits().contains(digit) {
                    self.current = Some(digit);
                }
                return;
            }
            Mode::Digits => Move::Place(Candidate::new(cell, digit)),
            Mode::Notes => Move::Note(cell.into(), digit, kind),
            Mode::Colours => Move::Colour(cell.into(), digit.get() as u8),
        };
        self.ask(Request::Move(action));
    }
}
