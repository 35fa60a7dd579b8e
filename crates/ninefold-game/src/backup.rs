//! All of a player's games, results, progress and settings in one file, and how that merges with a store.

use ninefold::internal::{counted, list};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::course::Progress;
use crate::save::Save;
use crate::statistics::Outcome;
use crate::stored::Stored;

/// Each game and result is held as it is stored, with its own version.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    games: Vec<Box<RawValue>>,
    results: Vec<Box<RawValue>>,
    /// An object. Settings that all games share have the terminal's names.
    settings: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    progress: Option<Box<RawValue>>,
}

impl Stored for Backup {
    const FORMAT: &str = "ninefold-backup";
}

/// What restoring a backup does to a store. Stored games are named by their index.
#[derive(Debug, Default)]
pub struct Merge {
    pub new_games: Vec<Save>,
    /// The stored games that the backup takes further.
    pub continued: Vec<(usize, Save)>,
    /// The stored games that have since been finished elsewhere.
    pub finished: Vec<usize>,
    pub new_results: Vec<Outcome>,
    /// The progress to store, if the backup adds to it.
    pub progress: Option<Progress>,
    /// How many items are damaged, or from a newer release.
    pub unreadable: usize,
}

impl Backup {
    /// From stored texts. One that is not even JSON is left out.
    pub fn new(
        games: &[String],
        results: &[String],
        settings: &str,
        progress: Option<&str>,
    ) -> Self {
        let raw = |text: &str| RawValue::from_string(text.trim().to_owned());
        let all = |texts: &[String]| texts.iter().flat_map(|text| raw(text)).collect();
        Self {
            games: all(games),
            results: all(results),
            settings: raw(settings).unwrap_or_default(),
            progress: progress.and_then(|text| raw(text).ok()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.results.is_empty() && self.progress.is_none()
    }

    /// The settings, as JSON.
    pub fn settings(&self) -> &str {
        self.settings.get()
    }

    /// What it adds to the unfinished `games`, the `results` and the `progress` of a store.
    /// Restoring it again adds nothing.
    pub fn merge(&self, games: &[Save], results: &[Outcome], progress: &Progress) -> Merge {
        let mut merge = Merge::default();
        for theirs in readable::<Progress>(self.progress.as_slice(), &mut merge.unreadable) {
            let mut both = progress.clone();
            both.merge(&theirs);
            merge.progress = (both != *progress).then_some(both);
        }
        let mut all_results = results.to_vec();
        for result in readable::<Outcome>(&self.results, &mut merge.unreadable) {
            if !all_results
                .iter()
                .any(|it| *it == result || it.is_of(&result.puzzle, &result.facts))
            {
                all_results.push(result);
            }
        }
        let is_finished = |save: &Save, results: &[Outcome]| {
            let puzzle = save.game.puzzle().to_string();
            results.iter().any(|result| result.is_of(&puzzle, &save.facts))
        };

        let mut all_games = games.to_vec();
        for save in readable::<Save>(&self.games, &mut merge.unreadable) {
            if save.game.is_solved() || is_finished(&save, &all_results) {
                continue;
            }
            let twins = all_games.iter_mut().filter_map(|old| Some((save.join(old)?.save, old)));
            match twins.max_by_key(|(_, old)| old.game.changes.len()) {
                Some((joined, old)) => *old = joined,
                None => all_games.push(save),
            }
        }

        merge.new_results = all_results.split_off(results.len());
        merge.new_games = all_games.split_off(games.len());
        for (index, (now, before)) in all_games.into_iter().zip(games).enumerate() {
            if is_finished(&now, &merge.new_results) {
                merge.finished.push(index);
            } else if now.to_text() != before.to_text() {
                merge.continued.push((index, now));
            }
        }
        merge
    }
}

fn readable<T: Stored>(items: &[Box<RawValue>], unreadable: &mut usize) -> Vec<T> {
    let read: Vec<T> = items.iter().flat_map(|item| T::from_text(item.get())).collect();
    *unreadable += items.len() - read.len();
    read
}

impl Merge {
    /// What to tell the player once it is done.
    pub fn summary(&self) -> String {
        let parts = [
            (self.new_games.len() + self.continued.len(), "unfinished game"),
            (self.new_results.len(), "result"),
        ];
        let parts = parts.iter().filter(|part| part.0 > 0).map(|&(count, it)| counted(count, it));
        let progress = self.progress.as_ref().map(|_| "your progress in the course".to_owned());
        let mut text = match Vec::from_iter(parts.chain(progress)) {
            parts if parts.is_empty() => {
                "The backup has no game or result that is not here.".to_owned()
            }
            parts => format!("Restored {}.", list(&parts, "and")),
        };
        if !self.finished.is_empty() {
            text += &format!(" That finishes {} here.", counted(self.finished.len(), "game"));
        }
        if self.unreadable > 0 {
            let items = counted(self.unreadable, "item");
            text += &format!(" {items} cannot be opened by this release, so keep the file.");
        }
        text
    }
}
