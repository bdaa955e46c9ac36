//! A file that is held open, to be locked and added to.

use super::{folder, lock};
use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

pub struct OpenFile {
    file: File,
    path: PathBuf,
    /// Opening it was itself the lock.
    is_sole_writer: bool,
}

impl OpenFile {
    pub fn open(path: &Path, writable: bool) -> io::Result<OpenFile> {
        if writable {
            return OpenFile::to_write(&mut File::options(), path);
        }
        Ok(OpenFile { file: File::open(path)?, path: path.into(), is_sole_writer: false })
    }

    fn to_write(options: &mut OpenOptions, path: &Path) -> io::Result<OpenFile> {
        survive_file_size_limit();
        let (file, is_sole_writer) = lock::open(options.read(true).write(true), path)?;
        Ok(OpenFile { file, path: path.into(), is_sole_writer })
    }

    /// Fails if the file exists.
    pub fn create(path: &Path) -> io::Result<OpenFile> {
        OpenFile::create_unsynced(path).inspect(|_| folder::sync_around(path))
    }

    fn create_unsynced(path: &Path) -> io::Result<OpenFile> {
        OpenFile::to_write(File::options().create_new(true), path)
    }

    /// Waits for a file that serves only as a lock. A file system without locks grants it.
    pub fn wait_for_lock(path: &Path) -> io::Result<OpenFile> {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.lock().ok();
        Ok(OpenFile { file, path: path.into(), is_sole_writer: false })
    }

    /// False only if someone else holds the lock.
    pub fn try_lock(&self) -> bool {
        self.is_sole_writer || lock::try_lock(&self.file, &self.path)
    }

    /// As [`files::read`](super::files::read).
    pub fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        (&self.file).rewind()?;
        super::files::read_from(&self.file, limit)
    }

    pub fn write_at(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        (&self.file).seek(SeekFrom::Start(offset as u64))?;
        (&self.file).write_all(bytes)
    }

    pub fn truncate(&self, length: usize) -> io::Result<()> {
        self.file.set_len(length as u64)
    }

    /// Waits until the contents would outlast a power cut.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_all()
    }

    /// Whether the path still names this file.
    #[cfg(unix)]
    pub fn is_at(&self, path: &Path) -> bool {
        use std::os::unix::fs::MetadataExt;
        match (self.file.metadata(), fs::metadata(path)) {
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
            file.file.set_permissions(old.permissions())?;
        }
        file.try_lock();
        fill(&file.file)?;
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
        self.file.unlock().ok();
    }
}
