//! The local score table: one versioned JSON file, replaced whole.

use super::home::Home;
use super::map_file::shown;
use crate::app::platform::OpenFile;
use crate::app::platform::files::{self, write_atomic};
use crate::content::Difficulty;
use crate::content::Feat;
use crate::engine::campaign::{Date, Haul, Occasion};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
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
    /// The name of the series that they make up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<String>,
}

/// Scores that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum ScoreTable {
    Campaigns,
    Dailies,
    Heists,
    Maps,
    Series,
}

impl ScoreEntry {
    pub fn table(&self) -> ScoreTable {
        match self.occasion {
            Occasion::Campaign { .. } => ScoreTable::Campaigns,
            Occasion::Daily { .. } => ScoreTable::Dailies,
            Occasion::Generated { .. } => ScoreTable::Heists,
            Occasion::Map | Occasion::Tutorial => ScoreTable::Maps,
            Occasion::Series { .. } => ScoreTable::Series,
        }
    }

    /// Such scores are ranked only against each other.
    pub fn is_scored_the_old_way(&self) -> bool {
        self.hauls.iter().any(Haul::is_scored_the_old_way)
    }

    /// Whether it is the same heist as `old`, with the par that was not known then.
    fn adds_par_to(&self, old: &ScoreEntry) -> bool {
        let (Some(new), Some(old)) = (self.hauls.last(), old.hauls.last()) else { return false };
        new.par.is_some() && Haul { par: None, ..new.clone() } == *old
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
    /// The first game that was begun at each daily heist, whatever has become of its save.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    first_tries: BTreeMap<Date, u64>,
    /// Games whose secrets were shown. The mark is kept here since a save can be copied, and
    /// cannot be written to while it is being played.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    spoiled: BTreeSet<u64>,
    /// By name, so that those of a later release are kept.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    feats: BTreeMap<String, FirstEarned>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FirstEarned {
    pub date: Date,
    pub game: u64,
    pub occasion: Occasion,
}

/// The scores as they stand after a change.
#[derive(Debug)]
pub struct ChangedScores {
    pub scores: Scores,
    /// Where a damaged file was moved to make way for a new one.
    set_aside: Option<PathBuf>,
}

impl ChangedScores {
    pub fn notice(&self) -> Option<String> {
        let kept = shown(self.set_aside.as_ref()?);
        Some(format!("The old scores were damaged. They are kept as {kept}."))
    }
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

    /// Reads, changes and writes the file, while any other game waits.
    pub fn change(
        home: &Home,
        change: impl FnOnce(&mut Scores),
    ) -> Result<ChangedScores, ScoreError> {
        let path = file(home);
        let failed = |error| ScoreError::Io(shown(&path), error);
        let _lock = lock(&path).map_err(failed)?;
        let (mut scores, set_aside) = match Scores::load(home) {
            Err(ScoreError::Damaged(..)) => {
                (Scores::default(), Some(set_aside(&path).map_err(failed)?))
            }
            loaded => (loaded?, None),
        };
        let before = scores.clone();
        change(&mut scores);
        if scores != before {
            scores.format = FORMAT;
            let bytes = serde_json::to_vec_pretty(&scores).map_err(io::Error::from);
            bytes.and_then(|bytes| write_atomic(&path, &bytes)).map_err(failed)?;
        }
        Ok(ChangedScores { scores, set_aside })
    }

    /// Adds a game, unless it is there already or does not count.
    pub fn add(&mut self, entry: ScoreEntry) {
        let counts = self.counts(entry.game, entry.occasion);
        match self.entries.iter_mut().find(|old| old.game == entry.game) {
            Some(old) if entry.adds_par_to(old) => *old = ScoreEntry { date: old.date, ..entry },
            None if counts => self.entries.push(entry),
            _ => {}
        }
    }

    pub fn add_feats(&mut self, feats: &[Feat], when: FirstEarned) {
        if self.counts(when.game, when.occasion) {
            for feat in feats {
                self.feats.entry(feat.to_string()).or_insert(when);
            }
        }
    }

    pub fn feat(&self, feat: Feat) -> Option<FirstEarned> {
        self.feats.get(&feat.to_string()).copied()
    }

    pub fn entries(&self) -> &[ScoreEntry] {
        &self.entries
    }

    /// Makes a game the day's first try, unless there has been one.
    pub fn begin_daily(&mut self, date: Date, game: u64) {
        self.first_tries.insert(date, self.first_try(date).unwrap_or(game));
    }

    pub fn first_try(&self, date: Date) -> Option<u64> {
        let ended = self.entries.iter().find(|entry| entry.occasion == Occasion::Daily { date });
        ended.map(|entry| entry.game).or(self.first_tries.get(&date).copied())
    }

    pub fn is_later_try(&self, game: u64, occasion: Occasion) -> bool {
        let Occasion::Daily { date } = occasion else { return false };
        self.first_try(date).is_some_and(|first| first != game)
    }

    /// Bars a game from the table for good, and every copy of it.
    pub fn spoil(&mut self, game: u64) {
        self.spoiled.insert(game);
    }

    pub fn counts(&self, game: u64, occasion: Occasion) -> bool {
        !self.spoiled.contains(&game) && !self.is_later_try(game, occasion)
    }

    /// A game's entry, its place from 1, and out of how many.
    pub fn place(&self, game: u64) -> Option<(&ScoreEntry, usize, usize)> {
        let entry = self.entries.iter().find(|entry| entry.game == game)?;
        let mut ranked = self.table(entry.table());
        ranked.retain(|other| other.is_scored_the_old_way() == entry.is_scored_the_old_way());
        Some((entry, 1 + ranked.iter().position(|other| other.game == game)?, ranked.len()))
    }

    /// Best first, and the earlier of two that tie. Those scored the old way come after the rest.
    pub fn table(&self, table: ScoreTable) -> Vec<&ScoreEntry> {
        let mut entries: Vec<_> = self.entries.iter().filter(|e| e.table() == table).collect();
        entries.sort_by_key(|entry| (entry.is_scored_the_old_way(), Reverse(entry.score)));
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

    /// The fields that came with rules version 2. Never change it.
    const RULES_2: &str = r#"{"format": 1, "entries": [
        {"game": 6, "date": "2026-12-31", "occasion": {"series": {"part": 3, "parts": 3}},
         "difficulty": "thief", "seed": 1, "score": 700, "series": "The Salt Tax", "hauls": [
         {"name": "Oakum Quay", "escaped": false, "abandoned": false, "failed": true,
          "rank": "ghost", "turns": 140, "par": 90, "loot": 4, "loot_total": 6, "extras": 1,
          "extras_total": 1, "purses": 1, "noticed": 0, "attacks": 0, "hunted": false,
          "tools_used": 3, "scoring": 1, "bet": {"kind": "no_boards", "stake": 30, "is_won": true},
          "is_arrest": true, "is_jailbreak": true}]}],
        "first_tries": {"2026-12-31": 7}, "spoiled": [8],
        "feats": {"gaolbird": {"date": "2026-12-31", "game": 6, "occasion": "map"}}}"#;

    fn home_with(text: Option<&str>) -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().join("new"));
        if let Some(text) = text {
            write_atomic(&file(&home), text.as_bytes()).unwrap();
        }
        (folder, home)
    }

    fn place(home: &Home, game: u64, score: u32, occasion: Occasion) -> Option<(usize, usize)> {
        let entry = ScoreEntry { game, score, occasion, ..ScoreEntry::default() };
        let scores = Scores::change(home, |scores| scores.add(entry)).unwrap().scores;
        scores.place(game).map(|(_, place, count)| (place, count))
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
    fn every_later_field_is_read_and_written_back() {
        let (_folder, home) = home_with(Some(RULES_2));
        let stored: serde_json::Value = serde_json::from_str(RULES_2).unwrap();
        assert_eq!(serde_json::to_value(Scores::load(&home).unwrap()).unwrap(), stored);
    }

    #[test]
    fn a_new_score_is_not_ranked_against_old_ones_which_are_kept() {
        let (_folder, home) = home_with(Some(FORMAT_1));
        let hauls = vec![Haul::of(&Default::default(), &Default::default(), None)];
        let occasion = Occasion::Daily { date: Date::default() };
        let entry = ScoreEntry { game: 9, score: 1, occasion, hauls, ..ScoreEntry::default() };
        let scores = Scores::change(&home, |scores| scores.add(entry)).unwrap().scores;
        assert_eq!(scores.place(9).map(|(_, place, count)| (place, count)), Some((1, 1)));
        assert_eq!(
            scores.table(ScoreTable::Dailies).iter().map(|entry| entry.score).collect::<Vec<_>>(),
            [1, 800]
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
    fn a_try_that_was_only_begun_and_a_spoiled_game_are_remembered() {
        let marks =
            r#"{"format": 1, "entries": [], "first_tries": {"1970-01-01": 1}, "spoiled": [3]}"#;
        let (_folder, home) = home_with(Some(marks));
        let daily = Occasion::Daily { date: Date::default() };
        assert_eq!(place(&home, 4, 0, Occasion::Map), Some((1, 1)));
        assert_eq!(place(&home, 3, 900, Occasion::Map), None);
        assert_eq!(place(&home, 2, 900, daily), None);
        assert_eq!(place(&home, 1, 0, daily), Some((1, 1)));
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
        let recorded = Scores::change(&home, |scores| scores.add(ScoreEntry::default())).unwrap();
        assert_eq!(fs::read_to_string(recorded.set_aside.unwrap()).unwrap(), cut);
        assert_eq!(Scores::load(&home).unwrap().entries.len(), 1);
    }

    #[test]
    fn a_newer_format_is_refused_and_left_alone() {
        let newer = r#"{"format": 2, "games": {}}"#;
        let (_folder, home) = home_with(Some(newer));
        assert!(matches!(
            Scores::change(&home, |scores| scores.add(ScoreEntry::default())),
            Err(ScoreError::Newer(_, 2))
        ));
        assert_eq!(fs::read_to_string(file(&home)).unwrap(), newer);
    }
}
