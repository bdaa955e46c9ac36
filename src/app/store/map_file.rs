//! Map files on disk.

use crate::app::platform::files;
use crate::engine::level::{self, Level, MAX_FILE_BYTES, MapErrors};
use crate::engine::text::printable;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("cannot read {name}: {cause}")]
    Unreadable { name: String, cause: io::Error },
    #[error("{}", .0.summary())]
    Faulty(#[from] MapErrors),
    #[error("in {name}, {}", errors.summary())]
    InSeries { name: String, errors: MapErrors },
    #[error("cannot play {name} as a series: {cause}")]
    NoSeries { name: String, cause: String },
}

/// A path as a message may show it.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Takes a path as a shell would: without the quotes that dragging a file adds, and with `~`.
pub fn typed(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['\'', '"']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// Stops one byte past the size limit, which the reader then refuses, so a pipe or a device that
/// never ends is safe to name.
pub fn read(path: &Path) -> Result<Vec<u8>, LoadError> {
    files::read(path, MAX_FILE_BYTES)
        .map_err(|cause| LoadError::Unreadable { name: shown(path), cause })
}

/// For a screen, which must not wait on a pipe or a device.
pub fn read_plain_file(path: &Path) -> Result<Vec<u8>, LoadError> {
    if files::is_special(path) {
        let cause = io::Error::other("it is not a plain file");
        return Err(LoadError::Unreadable { name: shown(path), cause });
    }
    read(path)
}

/// A map that is ready to play.
pub fn load(path: &Path) -> Result<Level, LoadError> {
    Ok(named(level::read(&read(path)?, &shown(path))?, path))
}

/// A map that may be only walls and floor.
pub fn load_layout(path: &Path) -> Result<Level, LoadError> {
    Ok(named(level::read_layout(&read(path)?, &shown(path))?, path))
}

/// A map that gives no name goes by its file's.
pub fn named(mut level: Level, path: &Path) -> Level {
    if level.name.is_empty() {
        level.name = title(path);
    }
    level
}

pub fn title(path: &Path) -> String {
    shown(Path::new(path.file_stem().unwrap_or_default()))
}
