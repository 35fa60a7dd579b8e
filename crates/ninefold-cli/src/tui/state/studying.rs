//! Going through the course, and over a game.

use anyhow::Result;
use ninefold_game::{Achievement, Activity, NewGame};

use super::action::Action;
use super::app::App;
use super::menus::{Choice, Dialog, Page, moments};
use super::slideshow::Slideshow;
use crate::learning::Next;
use crate::making::fresh_seed;

impl App {
    pub fn begin(&mut self, Next { activity, is_in_course, .. }: Next) -> Result<()> {
        let new_game = match activity {
            Activity::Read(id) => {
                self.wait(self.jobs.set_out(id), "Setting out the page…");
                return Ok(());
            }
            Activity::Practise(technique, task) => NewGame::Practice(technique, task, fresh_seed()),
            Activity::Solve(technique) => NewGame::Needing(technique, fresh_seed()),
        };
        self.make(new_game, is_in_course)
    }

    /// Opens the review of a solved game, which is worked out once.
    pub fn review(&mut self) {
        let Some(playing) = self.playing.as_ref().filter(|it| it.game().is_solved()) else {
            return;
        };
        match playing.review {
            Some(_) => self.open(Page::Review { is_whole: false }),
            None => self.wait(self.jobs.review(playing.game().clone()), "Going over your game…"),
        }
    }

    pub fn show_moment(&mut self, place: usize, is_whole: bool) {
        let review = self.playing.as_ref().and_then(|playing| playing.review.as_ref());
        if let Some(show) =
            review.and_then(|it| Slideshow::of_moments(&moments(it, is_whole), place))
        {
            self.show(show);
        }
    }

    pub fn show(&mut self, mut show: Slideshow) {
        show.sequel = show.page.and_then(|id| self.after_page(id)).map(|next| next.label);
        self.dialogs.push(Dialog::of(show));
        self.zoom = 0;
    }

    pub fn act_in_slideshow(&mut self, action: Action) {
        let Some(Dialog { slideshow: Some(show), place: scroll, .. }) = self.dialogs.last_mut()
        else {
            return;
        };
        match action {
            Action::Step(lines, 0) | Action::Scroll(lines) => {
                return *scroll = scroll.saturating_add_signed(lines);
            }
            Action::Zoom => return self.zoom += 1,
            Action::Open(page @ (Page::Keys | Page::Main)) => return self.open(page),
            Action::Cancel => return self.leave_slideshow(None),
            Action::Confirm if show.is_at_end() => {
                let page = show.page;
                return self.leave_slideshow(page);
            }
            Action::Confirm => show.turn(1),
            Action::Backspace | Action::Erase => show.turn(-1),
            Action::Step(_, across) => show.turn(across),
            Action::Proof(way) => show.follow(way),
            _ => return,
        }
        *scroll = 0;
    }

    /// Goes on from a page that was `read` to its end.
    fn leave_slideshow(&mut self, read: Option<&'static str>) {
        self.close_dialog();
        self.zoom = 0;
        let Some(id) = read else { return };
        let next = self.after_page(id);
        self.store.record(Achievement::Read(id.to_owned()), (self.today)());
        for dialog in std::mem::take(&mut self.dialogs) {
            self.dialogs.push(dialog);
            self.refresh_dialog();
        }
        if let Some(next) = next {
            self.choose(Choice::Begin(next));
        }
    }

    fn after_page(&self, id: &str) -> Option<Next> {
        Next::after_page(id, self.store.progress(), (self.today)())
    }
}
