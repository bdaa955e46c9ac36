//! The file behind the editor, and the draft that keeps unsaved work.

use crate::app::platform::files::{self, write_atomic};
use crate::app::store::draft::{DraftOrigin, MapDraft, RecoveredWork};
use crate::app::store::home::Home;
use crate::app::store::{line_endings, map_file};
use crate::engine::level::{Level, MapFile};
use std::io;
use std::path::{Path, PathBuf};

pub struct File {
    /// `None` until the map is first saved.
    path: Option<PathBuf>,
    /// Whose comments and legend are kept.
    original: MapFile,
    /// The level that needs no saving.
    saved: Level,
    /// What was on disk when it was last read or written.
    bytes: Option<Vec<u8>>,
    pub draft: MapDraft,
}

impl File {
    /// A path with nothing at it starts as `blank`.
    pub fn open(path: Option<PathBuf>, blank: MapFile, home: &Home) -> Result<File, String> {
        let (mut original, mut bytes) = (blank, None);
        if let Some(path) = &path
            && files::exists(path)
        {
            let read = map_file::read_plain_file(path).map_err(|error| error.to_string())?;
            let name = path.display().to_string();
            original = MapFile::read_draft(&read, &name).map_err(|errors| errors.to_string())?;
            bytes = Some(read);
        }
        let saved = original.level.clone();
        Ok(File { path, original, saved, bytes, draft: MapDraft::new(home) })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn name(&self) -> String {
        let name = self.path().and_then(Path::file_name);
        name.map_or("untitled".into(), |name| name.to_string_lossy().into())
    }

    pub fn saved(&self) -> &Level {
        &self.saved
    }

    /// Whether saving there would destroy something that the editor has not read.
    pub fn would_overwrite(&self, path: &Path) -> bool {
        files::exists(path)
            && (self.path() != Some(path) || map_file::read_plain_file(path).ok() != self.bytes)
    }

    pub fn save(&mut self, level: &Level, path: &Path) -> io::Result<()> {
        // With nothing changed, the author's own spelling is kept to the byte.
        let bytes = match &self.bytes {
            Some(bytes) if *level == self.saved => bytes.clone(),
            old => {
                line_endings::like(old.as_deref().unwrap_or_default(), &self.text(level)?).into()
            }
        };
        write_atomic(path, &bytes)?;
        self.draft.discard();
        if let Ok(written) = MapFile::read_draft(&bytes, "") {
            self.original = written;
        }
        (self.path, self.saved, self.bytes) = (Some(path.into()), level.clone(), Some(bytes));
        Ok(())
    }

    /// Fails rather than give a text that could not be opened again, such as one past the limits.
    fn text(&self, level: &Level) -> io::Result<String> {
        let text = self.original.rewrite(level);
        let reread = MapFile::read_draft(text.as_bytes(), "");
        reread.map(|_| text).map_err(|errors| io::Error::other(errors.summary()))
    }

    /// Keeps unsaved work, and says whether there is any. With none, it clears the draft away.
    pub fn keep_draft(&mut self, level: &Level) -> io::Result<bool> {
        if *level == self.saved {
            self.draft.discard();
            return Ok(false);
        }
        let text = self.text(level)?;
        let origin = DraftOrigin { path: self.path.as_deref(), bytes: self.bytes.as_deref() };
        self.draft.write(origin, &text).map(|()| true)
    }

    /// For when the draft cannot be written: a new file beside the map, or in the temporary folder.
    pub fn rescue(&self, level: &Level) -> io::Result<PathBuf> {
        let text = self.original.rewrite(level);
        files::rescue(self.path().and_then(Path::parent), ".map", text.as_bytes())
    }

    /// Work on this file that was never saved.
    pub fn find_draft(&mut self) -> Option<RecoveredWork> {
        let origin = DraftOrigin { path: self.path.as_deref(), bytes: self.bytes.as_deref() };
        let work = self.draft.recover(origin, &self.saved)?;
        // Saving it would undo what was done to the file since, so that must be asked first.
        if work.is_stale {
            self.bytes = None;
        }
        Some(work)
    }
}
