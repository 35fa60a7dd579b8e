//! What the items of the menus do.

use anyhow::Result;
use ninefold::Format;
use ninefold::internal::{Numerals, Variant, capital};
use ninefold_game::{Backup, Move, NewGame, Request, Stored, Task};

use super::app::App;
use super::menus::{Choice, Page};
use super::setting::Setting;
use super::typing::Typing;
use crate::exporting::Export;
use crate::learning::Next;
use crate::making::fresh_seed;
use crate::output::statistics;
use crate::storage::{Settings, Theme};

/// The one before or after `current`, round the ends.
fn cycle<T: Copy + PartialEq>(all: &[T], current: T, by: isize) -> T {
    let at = all.iter().position(|one| *one == current).unwrap_or(0);
    all[(at as isize + by).rem_euclid(all.len() as isize) as usize]
}

impl App {
    pub fn choose(&mut self, choice: Choice) {
        if let Err(error) = self.try_to(choice) {
            self.tell("That did not work", format!("{}.", capital(&format!("{error:#}"))));
        }
    }

    /// Steps through the values of the item, if it has some.
    pub fn adjust(&mut self, choice: &Choice, by: isize) {
        match *choice {
            Choice::NextVariant => {
                let name = cycle(Variant::OFFERED, self.settings.variant(), by).to_string();
                self.change_settings(|settings| settings.variant.clone_from(&name));
            }
            Choice::Change(Setting::Numerals) => {
                let both = [Numerals::Letters, Numerals::Numbers];
                let numerals = cycle(&both, self.settings.numerals, by);
                self.change_settings(|settings| settings.numerals = numerals);
            }
            Choice::Change(setting) => {
                let themes = [Theme::Auto, Theme::Dark, Theme::Light, Theme::Terminal];
                let theme = cycle(&themes, self.settings.theme, by);
                let is_on = setting.switch(&mut self.settings).is_some_and(|is_on| *is_on);
                self.change_settings(|settings| match setting.switch(settings) {
                    Some(switch) => *switch = !is_on,
                    None => settings.theme = theme,
                });
            }
            _ => return,
        }
        self.refresh_dialog();
    }

    pub(super) fn try_to(&mut self, choice: Choice) -> Result<()> {
        let is_open =
            |id: &str| self.playing.as_ref().is_some_and(|playing| playing.open.id() == id);
        match choice {
            Choice::Back => self.close_dialog(),
            Choice::Open(page) => self.open(page),
            Choice::NextVariant | Choice::Change(_) => self.adjust(&choice, 1),
            Choice::Variant(variant) => {
                self.change_settings(|settings| settings.variant = variant.to_string());
                self.close_dialog();
                self.refresh_dialog();
            }
            Choice::Fresh(level) => {
                self.change_settings(|settings| settings.level = level);
                self.make(
                    NewGame::Fresh(self.settings.variant(), Some(level), fresh_seed()),
                    false,
                )?;
            }
            Choice::Daily => self.make(NewGame::Daily((self.today)()), false)?,
            Choice::DailyKiller => self.make(NewGame::DailyKiller((self.today)()), false)?,
            Choice::Practice(technique) => self.begin(Next::practice(technique, Task::Apply))?,
            Choice::Begin(next) => self.begin(next)?,
            Choice::Moment { place, is_whole } => self.show_moment(place, is_whole),
            Choice::Type(variant) => match Typing::new(variant) {
                Some(typing) => (self.typing, self.dialogs) = (Some(typing), Vec::new()),
                None => self.open(Page::PasteOnly(variant)),
            },
            Choice::Resume(id) if is_open(&id) => self.dialogs.clear(),
            Choice::Resume(id) => self.play(self.store.resume(&id)?),
            Choice::Delete(id) => {
                if is_open(&id) {
                    self.playing = None;
                }
                self.dialogs.clear();
                let deleted = self.store.delete(&id);
                [Page::Main, Page::Games].into_iter().for_each(|page| self.open(page));
                deleted?;
            }
            Choice::Restart => {
                self.dialogs.clear();
                if let Some(playing) = &mut self.playing {
                    playing.ask(Request::Move(Move::Restart));
                }
            }
            Choice::Export(format) => self.export(format)?,
            Choice::BackUp => {
                let path = self.store.keep(&self.store.backup()?, "backup")?;
                self.refresh_dialog();
                self.tell("Backed up", format!("Keep a copy of {}", path.display()));
            }
            Choice::OpenFile(name) => self.paste(&name),
            Choice::Restore(text) => self.restore(&Backup::from_text(&text)?)?,
            Choice::ResetStatistics => {
                let kept = self.store.reset_statistics()?;
                self.close_dialog();
                self.refresh_dialog();
                self.tell("Statistics", statistics::reset(kept.as_deref()));
            }
            Choice::Quit => self.is_leaving = true,
        }
        Ok(())
    }

    fn restore(&mut self, backup: &Backup) -> Result<()> {
        // The backup may take the open game further.
        let id = self.playing.as_ref().map(|playing| playing.open.id().to_owned());
        self.put_away();
        let summary = self.store.restore(backup);
        self.settings = self.store.settings();
        match id.and_then(|id| self.store.resume(&id).ok()) {
            Some(open) => self.play(open),
            None => self.dialogs.clear(),
        }
        self.tell("Restored", summary?);
        Ok(())
    }

    /// Makes a new game, or goes back to it if it is begun.
    pub(super) fn make(&mut self, new_game: NewGame, is_in_course: bool) -> Result<()> {
        match self.store.begun(new_game) {
            Some(id) => return self.try_to(Choice::Resume(id)),
            None => self.wait(self.jobs.make(new_game, is_in_course), "Making a puzzle…"),
        }
        Ok(())
    }

    fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(error) = self.store.change_settings(change) {
            self.trouble = Some(format!("The settings are not saved: {error:#}"));
        }
    }

    fn export(&mut self, format: Option<Format>) -> Result<()> {
        let Some(playing) = &mut self.playing else { return Ok(()) };
        let export = Export::new(playing.open.save(), format)?;
        let (mut lines, text) = (export.write(&self.store), export.text);
        lines.push("It is also on the clipboard, if the terminal allows that.".to_owned());
        if format.is_some() {
            lines.push(String::new());
            lines.extend(text.lines().map(str::to_owned));
        }
        self.to_copy = Some(text);
        self.dialogs.clear();
        self.open(Page::Notice("Exported", lines));
        Ok(())
    }
}
