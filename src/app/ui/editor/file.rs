//! The file behind the editor, and the draft that keeps unsaved work.

use crate::app::platform::files::{self, write_atomic};
use crate::app::store::home::Home;
use crate::app::store::map_file;
use crate::engine::level::{Level, MapFile};
use std::io;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_64;

pub struct File {
    /// `None` until the map is first saved.
    path: Option<PathBuf>,
    /// Whose comments and legend are kept.
    original: MapFile,
    /// The level that needs no saving.
    saved: Level,
    /// What was on disk when it was last read or written.
    bytes: Option<Vec<u8>>,
    drafts: PathBuf,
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
        Ok(File { path, original, saved, bytes, drafts: home.data("drafts") })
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
            _ => self.text(level)?.into_bytes(),
        };
        write_atomic(path, &bytes)?;
        self.drop_draft();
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

    fn draft_path(&self) -> PathBuf {
        let whole = |path: &Path| {
            let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
            let folder = path.parent().and_then(|folder| files::canonicalize(folder).ok());
            folder.zip(path.file_name()).map_or(path.clone(), |(folder, name)| folder.join(name))
        };
        let key = self.path().map(|path| xxh3_64(whole(path).as_os_str().as_encoded_bytes()));
        self.drafts.join(key.map_or("untitled.map".into(), |key| format!("{key:016x}.map")))
    }

    /// Keeps unsaved work, and says where. With nothing unsaved, it clears the draft away.
    pub fn keep_draft(&self, level: &Level) -> io::Result<Option<PathBuf>> {
        if *level == self.saved {
            self.drop_draft();
            return Ok(None);
        }
        let text = self.text(level)?;
        write_atomic(&self.draft_path(), text.as_bytes()).map(|()| Some(self.draft_path()))
    }

    /// For when the draft cannot be written: a new file beside the map, or in the temporary folder.
    pub fn rescue(&self, level: &Level) -> io::Result<PathBuf> {
        let text = self.original.rewrite(level);
        files::rescue(self.path().and_then(Path::parent), ".map", text.as_bytes())
    }

    /// Work on this file that was never saved.
    pub fn find_draft(&mut self) -> Option<Level> {
        let draft =
            MapFile::read_draft(&map_file::read_plain_file(&self.draft_path()).ok()?, "").ok()?;
        if draft.level == self.saved {
            return None;
        }
        // The draft knows nothing of changes made to the file since, so saving it must ask first.
        if self.path().and_then(files::modified) > files::modified(&self.draft_path()) {
            self.bytes = None;
        }
        Some(draft.level)
    }

    pub fn drop_draft(&self) {
        // One that cannot be removed is only offered again, which loses nothing.
        _ = files::remove_file(self.draft_path());
    }
}
