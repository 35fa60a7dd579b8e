//! Where an action goes: to the top dialog, the puzzle being typed, or the game.

use super::action::Action;
use super::app::App;
use super::menus::{Choice, Item, Page};

impl App {
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.is_leaving = true,
            Action::Redraw => self.wants_redraw = true,
            Action::Suspend => self.wants_suspending = true,
            _ if self.slideshow().is_some() => self.act_in_slideshow(action),
            _ if !self.dialogs.is_empty() => self.act_in_dialog(action),
            Action::Zoom => self.zoom += 1,
            _ if self.typing.is_some() => self.act_in_editor(action),
            _ => self.act_in_game(action),
        }
    }

    fn act_in_editor(&mut self, action: Action) {
        let Some(typing) = &mut self.typing else { return };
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
    }

    fn act_in_game(&mut self, action: Action) {
        let Some(playing) = &mut self.playing else { return };
        match (action, playing.leads_on().cloned()) {
            (Action::Open(page), _) => self.open(page),
            (Action::Review, _) => self.review(),
            (Action::Cancel, _) if !playing.can_cancel() => self.open(Page::Main),
            (Action::Confirm, Some(next)) => self.choose(Choice::Begin(next)),
            (Action::Confirm, None) if playing.game().is_solved() => self.open(Page::New),
            (action, _) => playing.act(action),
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
