//! The saves in a folder, and what each one holds.

use super::marks::StepMarkKind;
use super::{EXTENSION, Replay, SaveError, file};
use crate::app::platform::{clock, files};
use crate::content::Difficulty;
use crate::engine::text::printable;
use crate::engine::world::Outcome;
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A file that is named like a save. It is read only when its summary is first wanted.
#[derive(Debug)]
pub struct ListedSave {
    pub path: PathBuf,
    /// As the time since 1970.
    pub modified: Duration,
    summary: OnceCell<Result<Summary, SaveError>>,
}

/// A save as it stands at the end of its last heist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub title: String,
    /// What kind of game it is, in words.
    pub occasion: String,
    pub difficulty: Difficulty,
    pub heists: usize,
    pub turn: u32,
    pub outcome: Outcome,
    pub detections: usize,
    pub scored: bool,
    /// There is nothing to continue.
    pub finished: bool,
    pub damage: Option<String>,
}

impl ListedSave {
    pub fn summary(&self) -> Result<&Summary, &SaveError> {
        self.summary.get_or_init(|| Ok(Replay::open(&self.path)?.summary())).as_ref()
    }

    pub fn age(&self) -> Duration {
        clock::now().saturating_sub(self.modified)
    }

    /// Refuses while the save is being played.
    pub fn delete(&self) -> Result<(), SaveError> {
        file::delete(&self.path).map_err(|fault| fault.of(&self.path))
    }
}

impl Replay {
    /// How the chosen heist stands at its last step, without unpacking a turn of it.
    pub(super) fn outcome(&self) -> Outcome {
        self.peak(self.last_step()..self.last_step() + 1)
            .0
            .map_or(Outcome::Playing, StepMarkKind::outcome)
    }

    /// Describes the chosen heist in the same way.
    pub fn summary(&self) -> Summary {
        let count = |kind| self.marks().filter(|mark| mark.kind == kind).count();
        Summary {
            title: printable(&self.header.setup.level.name),
            occasion: printable(&self.header.contract.label()),
            difficulty: self.header.setup.difficulty,
            heists: self.heists(),
            turn: self.last_turn(),
            outcome: self.outcome(),
            detections: count(StepMarkKind::Detection),
            scored: self.label.scored,
            finished: self.label.closed,
            damage: self.damage().map(String::from),
        }
    }
}

/// Newest first. A folder that is missing has no saves.
pub fn list(folder: &Path) -> Vec<ListedSave> {
    let paths = files::list(folder).unwrap_or_default().into_iter();
    let listed = |path: PathBuf| {
        let modified = files::modified(&path).unwrap_or_default();
        ListedSave { path, modified, summary: OnceCell::new() }
    };
    let is_save = |path: &PathBuf| path.extension().is_some_and(|found| found == EXTENSION);
    let mut saves: Vec<ListedSave> = paths.filter(is_save).map(listed).collect();
    saves.sort_by_cached_key(|save| Reverse((save.modified, save.path.clone())));
    saves
}

/// The game to continue. A save that cannot be read counts, so that the player is told why.
pub fn latest_unfinished(folder: &Path) -> Option<ListedSave> {
    list(folder).into_iter().find(|save| !save.summary().is_ok_and(|summary| summary.finished))
}
