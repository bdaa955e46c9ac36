//! An editor's unsaved work. Each editor has a draft of its own, locked while the editor is open,
//! so none can take, replace or delete another's.
//!
//! A draft is named for its map, for the contents that it began from, and by a random number.

use super::home::Home;
use crate::app::platform::{OpenFile, clock, files};
use crate::engine::level::{Level, MAX_FILE_BYTES, MapFile};
use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_64;

pub struct MapDraft {
    folder: PathBuf,
    held: Option<(PathBuf, OpenFile)>,
}

/// What an editor that has gone left behind.
pub struct RecoveredWork {
    pub level: Level,
    /// The map was changed after the work began, and the work knows nothing of that.
    pub is_stale: bool,
    /// How many more drafts of the same map wait their turn.
    pub others: usize,
}

/// A map's path, and what was in its file when it was last read or written.
#[derive(Clone, Copy)]
pub struct DraftOrigin<'a> {
    pub path: Option<&'a Path>,
    pub bytes: Option<&'a [u8]>,
}

impl DraftOrigin<'_> {
    fn key(self) -> String {
        let Some(path) = self.path else { return "untitled".into() };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let folder = path.parent().and_then(|folder| files::canonicalize(folder).ok());
        let whole = folder.zip(path.file_name()).map(|(folder, name)| folder.join(name));
        format!("{:016x}", xxh3_64(whole.unwrap_or(path).as_os_str().as_encoded_bytes()))
    }

    fn prefix(self) -> String {
        format!("{}-{:016x}-", self.key(), self.bytes.map_or(0, xxh3_64))
    }

    fn has_changed_since(self, draft: &Path) -> bool {
        // The first release named a draft for its map alone.
        if name(draft) == format!("{}.map", self.key()) {
            return self.path.and_then(files::modified) > files::modified(draft);
        }
        !name(draft).starts_with(&self.prefix())
    }
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// Locks and reads a draft that no editor holds.
fn claim(path: PathBuf) -> Option<(PathBuf, OpenFile, Level)> {
    if files::is_special(&path) {
        return None;
    }
    let file = OpenFile::open(&path, true).ok()?;
    // Its editor may have put a newer file there since it was opened.
    if !file.try_lock() || !file.is_at(&path) {
        return None;
    }
    let level = MapFile::read_draft(&file.read(MAX_FILE_BYTES).ok()?, "").ok()?.level;
    Some((path, file, level))
}

impl MapDraft {
    pub fn new(home: &Home) -> MapDraft {
        MapDraft { folder: home.data("drafts"), held: None }
    }

    /// Takes over the newest draft of a map that was left behind and differs from `saved`.
    pub fn recover(&mut self, origin: DraftOrigin, saved: &Level) -> Option<RecoveredWork> {
        let (key, mut paths) = (origin.key(), files::list(&self.folder).ok()?);
        paths.retain(|path| name(path).starts_with(&key));
        paths.sort_by_cached_key(|path| Reverse(files::modified(path)));
        let mut left = paths.into_iter().filter_map(claim).filter(|(path, _, level)| {
            if level == saved {
                files::remove_file(path).ok();
            }
            level != saved
        });
        let (path, file, level) = left.next()?;
        let is_stale = origin.has_changed_since(&path);
        self.held = Some((path, file));
        Some(RecoveredWork { level, is_stale, others: left.count() })
    }

    pub fn write(&mut self, origin: DraftOrigin, text: &str) -> io::Result<()> {
        let path = match &self.held {
            Some((path, _)) => path.clone(),
            None => {
                self.folder.join(format!("{}{:x}.map", origin.prefix(), clock::random_number()))
            }
        };
        let file = files::write_and_hold(&path, text.as_bytes())?;
        self.held = Some((path, file));
        Ok(())
    }

    /// Leaves the draft for the next editor that opens the map.
    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn discard(&mut self) {
        if let Some((path, _locked)) = self.held.take() {
            // One that cannot be removed is only offered again, which loses nothing.
            files::remove_file(&path).ok();
        }
    }
}
