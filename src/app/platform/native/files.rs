//! Whole files and folders.

use super::{OpenFile, Replacement, folder};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

pub use super::folder::{create_dir_all, remove_file, rename};
// On Windows the standard one gives paths that begin `\\?\`, which nobody would type.
pub use dunce::canonicalize;

/// A link counts, even if it leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether something is there that is no ordinary file. Reading a pipe could wait for ever.
pub fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file())
}

/// When it was last written, as the time since 1970.
pub fn modified(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
}

/// Stops one byte past the limit, which shows that the file is too long or never ends.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_from(&File::open(path)?, limit)
}

pub(super) fn read_from(file: &File, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For output that may be long. A file is replaced whole or not at all.
pub fn write_output(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let buffered = |file: &File| {
        let mut out = io::BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    // Somebody may hold a pipe or an empty file open to read from, as with `/dev/stdout`.
    if path.metadata().is_ok_and(|found| !found.is_file() || found.len() == 0) {
        return buffered(&File::create(path)?);
    }
    refuse_read_only(path)?;
    Replacement::filled(path, buffered)?.put_at(path).map(drop)
}

/// Replaces a file whole or not at all, creating its folder if need be.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_and_hold(path, bytes).map(drop)
}

/// The same, and the file is locked from before it has its name.
pub fn write_and_hold(path: &Path, bytes: &[u8]) -> io::Result<OpenFile> {
    if is_special(path) {
        return Err(io::Error::new(ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    refuse_read_only(path)?;
    path.parent().map_or(Ok(()), create_dir_all)?;
    Replacement::beside(path, bytes)?.put_at(path)
}

/// A rename would pay no heed to it.
fn refuse_read_only(path: &Path) -> io::Result<()> {
    if path.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

/// Writes a new file in the folder, or failing that in the temporary one, and gives its path.
pub fn rescue(folder: Option<&Path>, suffix: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("lampblack-unsaved-").suffix(suffix);
    let made = folder.and_then(|folder| builder.tempfile_in(folder).ok());
    let (mut file, path) = made.map_or_else(|| builder.tempfile(), Ok)?.keep()?;
    file.write_all(bytes)?;
    file.sync_all()?;
    folder::sync_around(&path);
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_creates_the_folder_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        write_atomic(&path, b"one").unwrap();
        write_atomic(&path, b"two").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"two");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "kept").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write_atomic(&path, b"lost").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"kept");
    }

    #[test]
    fn output_that_fails_half_way_leaves_the_old_file_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "kept").unwrap();
        let half = |out: &mut dyn Write| out.write_all(b"half").and(Err(ErrorKind::Other.into()));
        assert!(write_output(&path, half).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"kept");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write_atomic(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
    }
}
