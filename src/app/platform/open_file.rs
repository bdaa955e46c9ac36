//! A file that is held open, to be locked and added to.

use super::folder;
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use tempfile::TempPath;

pub struct OpenFile(File);

impl OpenFile {
    pub fn open(path: &Path, writable: bool) -> io::Result<OpenFile> {
        survive_file_size_limit();
        File::options().read(true).write(writable).open(path).map(OpenFile)
    }

    /// Fails if the file exists.
    pub fn create(path: &Path) -> io::Result<OpenFile> {
        OpenFile::create_unsynced(path).inspect(|_| folder::sync_around(path))
    }

    fn create_unsynced(path: &Path) -> io::Result<OpenFile> {
        survive_file_size_limit();
        File::create_new(path).map(OpenFile)
    }

    /// Waits for a file that serves only as a lock. A file system without locks grants it.
    pub fn wait_for_lock(path: &Path) -> io::Result<OpenFile> {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.lock().ok();
        Ok(OpenFile(file))
    }

    /// False only if someone else holds the lock.
    pub fn try_lock(&self) -> bool {
        !matches!(self.0.try_lock(), Err(TryLockError::WouldBlock))
    }

    /// As [`files::read`](super::files::read).
    pub fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        (&self.0).rewind()?;
        super::files::read_from(&self.0, limit)
    }

    pub fn write_at(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        (&self.0).seek(SeekFrom::Start(offset as u64))?;
        (&self.0).write_all(bytes)
    }

    pub fn truncate(&self, length: usize) -> io::Result<()> {
        self.0.set_len(length as u64)
    }

    /// Waits until the contents would outlast a power cut.
    pub fn sync(&self) -> io::Result<()> {
        self.0.sync_all()
    }

    /// Whether the path still names this file.
    #[cfg(unix)]
    pub fn is_at(&self, path: &Path) -> bool {
        use std::os::unix::fs::MetadataExt;
        match (self.0.metadata(), fs::metadata(path)) {
            (Ok(open), Ok(named)) => (open.dev(), open.ino()) == (named.dev(), named.ino()),
            (_, Err(error)) => error.kind() != io::ErrorKind::NotFound,
            (Err(_), _) => true,
        }
    }

    #[cfg(not(unix))]
    pub fn is_at(&self, path: &Path) -> bool {
        path.exists()
    }
}

/// A locked file that is ready to take another's place, with its permissions. Through a link, the
/// file itself is replaced and not the link. One that is dropped leaves nothing behind.
pub struct Replacement {
    pub file: OpenFile,
    name: TempPath,
}

impl Replacement {
    /// This is the slow part, since it waits for the disk.
    pub fn beside(path: &Path, bytes: &[u8]) -> io::Result<Replacement> {
        Replacement::filled(path, |mut file| file.write_all(bytes))
    }

    pub(super) fn filled(
        path: &Path,
        fill: impl FnOnce(&File) -> io::Result<()>,
    ) -> io::Result<Replacement> {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        // Opened by hand, since a temporary file would be private to its owner.
        let made =
            tempfile::Builder::new().make_in(path.with_file_name(""), OpenFile::create_unsynced);
        let (file, name) = made?.into_parts();
        if let Ok(old) = path.metadata() {
            file.0.set_permissions(old.permissions())?;
        }
        file.try_lock();
        fill(&file.0)?;
        file.sync()?;
        Ok(Replacement { file, name })
    }

    pub fn put_at(self, path: &Path) -> io::Result<OpenFile> {
        // Unlike `persist`, this also replaces a file that is open on Windows.
        folder::rename(&self.name, fs::canonicalize(path).as_deref().unwrap_or(path))?;
        Ok(self.file)
    }
}

/// Past `ulimit -f` a write kills the process, unless the signal is caught; then it only fails.
fn survive_file_size_limit() {
    #[cfg(unix)]
    {
        use signal_hook::{consts::SIGXFSZ, flag};
        use std::sync::{Arc, Once, atomic::AtomicBool};
        static CAUGHT: Once = Once::new();
        CAUGHT.call_once(|| _ = flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false))));
    }
}

impl Drop for OpenFile {
    /// Closing is not enough: a child process that is just starting holds a copy of the handle.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
