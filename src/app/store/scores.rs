//! The local score table: one versioned JSON file, replaced whole.

use super::home::Home;
use super::map_file::shown;
use crate::app::platform::OpenFile;
use crate::app::platform::files::{self, write_atomic};
use crate::content::Difficulty;
use crate::engine::campaign::{Date, Haul, Occasion};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;
/// Room for some hundred thousand games.
const MAX_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreEntry {
    /// The save's id, which keeps a game from being counted twice.
    pub game: u64,
    pub date: Date,
    pub occasion: Occasion,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub score: u32,
    /// One, or a campaign's.
    pub hauls: Vec<Haul>,
}

/// Scores that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum ScoreTable {
    Campaigns,
    Dailies,
    Heists,
    Maps,
}

impl ScoreEntry {
    pub fn table(&self) -> ScoreTable {
        match self.occasion {
            Occasion::Campaign { .. } => ScoreTable::Campaigns,
            Occasion::Daily { .. } => ScoreTable::Dailies,
            Occasion::Generated { .. } => ScoreTable::Heists,
            Occasion::Map | Occasion::Tutorial => ScoreTable::Maps,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ScoreError {
    #[error("The scores in {0} cannot be used: {1}.")]
    Io(String, io::Error),
    #[error("The scores in {0} are damaged: {1}.")]
    Damaged(String, serde_json::Error),
    #[error("The scores in {0} are in format {1}, from a newer Lampblack, and are left alone.")]
    Newer(String, u32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    format: u32,
    /// Oldest first.
    entries: Vec<ScoreEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recorded {
    /// From 1, and out of how many. `None` for a second try at a daily heist, which is not kept.
    pub place: Option<(usize, usize)>,
    /// Where a damaged file was moved to make way for a new one.
    pub set_aside: Option<PathBuf>,
}

fn file(home: &Home) -> PathBuf {
    home.data("scores.json")
}

impl Scores {
    pub fn load(home: &Home) -> Result<Scores, ScoreError> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        let path = file(home);
        let bytes = match files::read(&path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Scores::default()),
            read => read.map_err(|error| ScoreError::Io(shown(&path), error))?,
        };
        let damaged = |error| ScoreError::Damaged(shown(&path), error);
        match serde_json::from_slice(&bytes).map_err(damaged)? {
            Head { format } if format > FORMAT => Err(ScoreError::Newer(shown(&path), format)),
            _ => serde_json::from_slice(&bytes).map_err(damaged),
        }
    }

    /// Adds a game, unless it is there already.
    pub fn record(home: &Home, entry: ScoreEntry) -> Result<Recorded, ScoreError> {
        let path = file(home);
        let failed = |error| ScoreError::Io(shown(&path), error);
        let _lock = lock(&path).map_err(failed)?;
        let (mut scores, set_aside) = match Scores::load(home) {
            Err(ScoreError::Damaged(..)) => {
                (Scores::default(), Some(set_aside(&path).map_err(failed)?))
            }
            loaded => (loaded?, None),
        };
        let (game, table) = (entry.game, entry.table());
        let repeats = |old: &ScoreEntry| {
            old.game == game || (table == ScoreTable::Dailies && old.occasion == entry.occasion)
        };
        if !scores.entries.iter().any(repeats) {
            scores.format = FORMAT;
            scores.entries.push(entry);
            let bytes = serde_json::to_vec_pretty(&scores).map_err(io::Error::from);
            bytes.and_then(|bytes| write_atomic(&path, &bytes)).map_err(failed)?;
        }
        let ranked = scores.table(table);
        let place = ranked.iter().position(|entry| entry.game == game);
        Ok(Recorded { place: place.map(|index| (index + 1, ranked.len())), set_aside })
    }

    /// Best first, and the earlier of two that tie.
    pub fn table(&self, table: ScoreTable) -> Vec<&ScoreEntry> {
        let mut entries: Vec<_> = self.entries.iter().filter(|e| e.table() == table).collect();
        entries.sort_by_key(|entry| Reverse(entry.score));
        entries
    }

    pub fn daily(&self, date: Date) -> Option<&Haul> {
        let entry = self.entries.iter().find(|entry| entry.occasion == Occasion::Daily { date });
        entry?.hauls.first()
    }

    /// The difficulty that the player last chose.
    pub fn usual_difficulty(&self) -> Difficulty {
        let chosen =
            |e: &&ScoreEntry| !matches!(e.occasion, Occasion::Daily { .. } | Occasion::Tutorial);
        self.entries.iter().rfind(chosen).map(|entry| entry.difficulty).unwrap_or_default()
    }
}

/// Keeps two games that end together from losing one of their scores.
fn lock(path: &Path) -> io::Result<OpenFile> {
    path.parent().map_or(Ok(()), files::create_dir_all)?;
    OpenFile::wait_for_lock(&path.with_extension("lock"))
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| !files::exists(name)).ok_or(ErrorKind::AlreadyExists)?;
    files::rename(path, &free)?;
    Ok(free)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::world::Rank;
    use std::fs;

    /// As format 1 was first written. Never change it.
    const FORMAT_1: &str = r#"{"format": 1, "entries": [
        {"game": 18446744073709551615, "date": "2026-12-25",
         "occasion": {"daily": {"date": "2026-12-25"}}, "difficulty": "thief", "seed": 20261225,
         "score": 800, "hauls": [{"name": "Oakum Quay", "escaped": true, "rank": "shadow",
         "turns": 140, "par": 90, "loot": 4, "loot_total": 6, "purses": 1, "noticed": 2,
         "attacks": 0, "hunted": false, "tools_used": 3}]},
        {"game": 2, "date": "2026-12-26", "occasion": {"campaign": {"level": 1, "attempt": 1}},
         "difficulty": "master", "seed": 7, "score": 0, "hauls": []},
        {"game": 3, "date": "2026-12-26", "occasion": {"generated": {"level": 3}}, "score": 10},
        {"game": 4, "date": "2026-12-26", "occasion": "map", "score": 20},
        {"game": 5, "date": "2026-12-26", "occasion": "tutorial", "score": 30}]}"#;

    fn home_with(text: Option<&str>) -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().join("new"));
        if let Some(text) = text {
            write_atomic(&file(&home), text.as_bytes()).unwrap();
        }
        (folder, home)
    }

    fn place(home: &Home, game: u64, score: u32, occasion: Occasion) -> Option<(usize, usize)> {
        Scores::record(home, ScoreEntry { game, score, occasion, ..ScoreEntry::default() })
            .unwrap()
            .place
    }

    #[test]
    fn the_first_format_opens() {
        let (_folder, home) = home_with(Some(FORMAT_1));
        let scores = Scores::load(&home).unwrap();
        let haul = scores.daily(Date::from_unix_seconds(1_798_156_800)).unwrap();
        assert_eq!((haul.rank, haul.par, haul.score().total()), (Rank::Shadow, Some(90), 800));
        assert_eq!(scores.table(ScoreTable::Campaigns)[0].difficulty, Difficulty::Master);
        assert_eq!(
            scores.table(ScoreTable::Maps).iter().map(|e| e.game).collect::<Vec<_>>(),
            [5, 4]
        );
    }

    #[test]
    fn a_game_counts_once_and_only_the_first_try_at_a_daily() {
        let (_folder, home) = home_with(None);
        assert_eq!(place(&home, 1, 500, Occasion::Map), Some((1, 1)));
        assert_eq!(place(&home, 2, 400, Occasion::Map), Some((2, 2)));
        assert_eq!(place(&home, 2, 900, Occasion::Map), Some((2, 2)));
        let daily = |day: u64| Occasion::Daily { date: Date::from_unix_seconds(day * 86_400) };
        assert_eq!(place(&home, 3, 0, daily(1)), Some((1, 1)));
        assert_eq!(place(&home, 4, 900, daily(1)), None);
        assert_eq!(place(&home, 5, 900, daily(2)), Some((1, 2)));
    }

    #[test]
    fn games_that_end_together_are_all_kept() {
        let (_folder, home) = home_with(None);
        std::thread::scope(|scope| {
            for game in 0..8 {
                let home = &home;
                scope.spawn(move || place(home, game, 1, Occasion::Map));
            }
        });
        assert_eq!(Scores::load(&home).unwrap().entries.len(), 8);
    }

    #[test]
    fn a_damaged_file_is_reported_and_kept() {
        let cut = &FORMAT_1[..200];
        let (_folder, home) = home_with(Some(cut));
        assert!(Scores::load(&home).unwrap_err().to_string().contains("damaged"));
        let recorded = Scores::record(&home, ScoreEntry::default()).unwrap();
        assert_eq!(fs::read_to_string(recorded.set_aside.unwrap()).unwrap(), cut);
        assert_eq!(Scores::load(&home).unwrap().entries.len(), 1);
    }

    #[test]
    fn a_newer_format_is_refused_and_left_alone() {
        let newer = r#"{"format": 2, "games": {}}"#;
        let (_folder, home) = home_with(Some(newer));
        assert!(matches!(
            Scores::record(&home, ScoreEntry::default()),
            Err(ScoreError::Newer(_, 2))
        ));
        assert_eq!(fs::read_to_string(file(&home)).unwrap(), newer);
    }
}
