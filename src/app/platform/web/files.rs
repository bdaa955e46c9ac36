//! Whole files and folders. A folder exists for as long as it holds a file.

use super::disk::{self, MemoryFile, normal};
use super::{OpenFile, Replacement};
use crate::app::platform::clock;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// These exist even when they are empty.
const FOLDERS: [&str; 3] = ["/", "/maps", "/saves"];

pub fn exists(path: &Path) -> bool {
    disk::with(|disk| disk.get(path).is_some()) || is_folder(path)
}

pub fn is_folder(path: &Path) -> bool {
    let path = normal(path);
    let is_inside = |file: &PathBuf| file.starts_with(&path) && *file != path;
    FOLDERS.map(Path::new).contains(&&*path) || disk::with(|disk| disk.files.keys().any(is_inside))
}

pub fn is_special(path: &Path) -> bool {
    is_folder(path)
}

pub fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    if exists(path) { Ok(normal(path)) } else { Err(not_found()) }
}

pub(super) fn not_found() -> io::Error {
    io::Error::new(ErrorKind::NotFound, "this page holds no such file")
}

pub fn modified(path: &Path) -> Option<Duration> {
    Some(disk::with(|disk| disk.get(path))?.borrow().modified)
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let inside = canonicalize(folder)?;
    let mut paths: Vec<PathBuf> = disk::with(|disk| disk.files.keys().cloned().collect());
    paths.extend(FOLDERS.map(PathBuf::from));
    let child = |path: &PathBuf| Some(folder.join(path.strip_prefix(&inside).ok()?.iter().next()?));
    Ok(paths.iter().filter_map(child).collect::<BTreeSet<_>>().into_iter().collect())
}

pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    OpenFile::open(path, false)?.read(limit)
}

pub fn write_output(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    write_atomic(path, &bytes)
}

pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_and_hold(path, bytes).map(drop)
}

pub fn write_and_hold(path: &Path, bytes: &[u8]) -> io::Result<OpenFile> {
    Replacement::beside(path, bytes)?.put_at(path)
}

pub fn rescue(folder: Option<&Path>, suffix: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = format!("unsaved-{:x}{suffix}", clock::random_number());
    let path = folder.unwrap_or(Path::new("/maps")).join(name);
    disk::with(|disk| disk.put(&path, MemoryFile::holding(bytes)));
    Ok(path)
}

pub fn create_dir_all(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    disk::with(|disk| disk.remove(from).map(|file| disk.put(to, file))).ok_or_else(not_found)
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    disk::with(|disk| disk.remove(path)).map(drop).ok_or_else(not_found)
}
