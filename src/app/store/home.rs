//! Where a player's files go, and how they are replaced safely.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The player's folders. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// `LAMPBLACK_HOME` when it is set, and otherwise the platform's data and config folders.
    pub fn find() -> Home {
        if let Some(folder) = env::var_os("LAMPBLACK_HOME").filter(|folder| !folder.is_empty()) {
            return Home::at(folder);
        }
        match directories::ProjectDirs::from("", "", "lampblack") {
            Some(dirs) => Home { data: dirs.data_dir().into(), config: dirs.config_dir().into() },
            None => Home::at(".lampblack"),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Home {
        let data = folder.into();
        Home { config: data.clone(), data }
    }

    /// A file or folder in the data folder.
    pub fn data(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    pub fn saves(&self) -> PathBuf {
        self.data("saves")
    }

    /// The folder for the player's own maps.
    pub fn maps(&self) -> PathBuf {
        self.data("maps")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}

/// Replaces a file whole or not at all, creating its folder if need be. A link is followed, and
/// the file keeps its permissions.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    if existing.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened by hand, since a temporary file would be private to its owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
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
