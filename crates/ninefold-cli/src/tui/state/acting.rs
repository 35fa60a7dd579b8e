//! Where an action goes: to the top dialog, the puzzle being typed, or the game.

use super::action::Action;
use super::app::App;
use super::menus::{Choice, Item, Page};

impl App {
    pub fn act(&mut self, action: Action) {
        if action == Action::Quit {
            self.is_leaving = true;
        } else if action == Action::Redraw {
            self.wants_redraw = true;
        } else if action == Action::Suspend {
            self.wants_suspending = true;
        } else if self.slideshow().is_some() {
            self.act_in_slideshow(action);
        } else if !self.dialogs.is_empty() {
            self.act_in_dialog(action);
        } else if action == Action::Zoom {
            self.zoom += 1;
        } else if let Some(typing) = &mut self.typing {
            match action {
                Action::Confirm => {
                    if let Some(mut save) = typing.finish() {
                        save.is_replaceable = false;
                        self.start(save);
                    }
                }
                Action::Cancel => {
                    self.typing = None;
                    self.open(Page::New);
                }
                _ => typing.act(&action),
            }
        } else if let Some(playing) = &mut self.playing {
            match action {
                Action::Open(page) => self.open(page),
                Action::Review => self.review(),
                Action::Confirm if playing.leads_on().is_some() => playing
                    .leads_on()
                    .cloned()
                    .into_iter()
                    .for_each(|it| self.choose(Choice::Begin(it))),
                Action::Cancel if !playing.can_cancel() => self.open(Page::Main),
                Action::Confirm if playing.game().is_solved() => self.open(Page::New),
                _ => playing.act(action),
            }
        }
    }

    fn act_in_dialog(&mut self, action: Action) {
        let Some(dialog) = self.dialogs.last_mut() else { return };
        if let Action::Pick(place) = action {
            dialog.place = place;
        }
        let (count, selected) = (dialog.items.len(), dialog.items.get(dialog.place).cloned());
        match (action, selected) {
            (Action::Step(down, 0), Some(_)) => {
                dialog.place = (dialog.place as isize + down).rem_euclid(count as isize) as usize;
            }
            (Action::Step(down, 0) | Action::Scroll(down), _) => {
                dialog.place = dialog.place.saturating_add_signed(down).min(count.wrapping_sub(1));
            }
            (Action::Step(_, 1), Some(Item { choice: Choice::Practice(technique), .. })) => {
                self.open(Page::Technique(technique))
            }
            (Action::Step(_, across), Some(item)) => {
                let is_new = dialog.page == Page::New;
                self.adjust(if is_new { &Choice::NextVariant } else { &item.choice }, across);
            }
            (Action::Confirm | Action::Pick(_), Some(item)) => self.choose(item.choice),
            (Action::Erase, Some(item)) => {
                if let Choice::Resume(id) = item.choice {
                    self.open(Page::Delete(id, format!("{}, {}", item.label, item.detail)));
                }
            }
            (Action::Confirm, None) if dialog.is_waiting() => {}
            (Action::Open(page), _) if page == dialog.page => self.close_dialog(),
            (Action::Cancel | Action::Confirm, _) => self.close_dialog(),
            (Action::Open(page @ (Page::Keys | Page::Main)), _) if self.making.is_none() => {
                self.open(page);
            }
            _ => {}
        }
    }
}
