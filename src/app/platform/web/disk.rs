//! Every file, in memory, and which parts of them the page has yet to store.

use crate::app::platform::clock;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

/// Files are stored in blocks, so that a turn costs the same however long its save is.
/// What players have stored depends on this size.
pub const BLOCK: usize = 16 << 10;

#[derive(Default)]
pub struct MemoryFile {
    pub bytes: Vec<u8>,
    pub modified: Duration,
    pub is_locked: bool,
    /// The blocks to store, or `None` if the page has all of it.
    unstored: Option<BTreeSet<usize>>,
}

pub type SharedFile = Rc<RefCell<MemoryFile>>;

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<PathBuf, SharedFile>,
    removed: BTreeSet<PathBuf>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum DiskChange {
    Removed(PathBuf),
    Written { path: PathBuf, size: usize, modified: Duration, blocks: Vec<(usize, Vec<u8>)> },
}

thread_local! {
    static DISK: RefCell<Disk> = RefCell::default();
}

pub fn with<T>(work: impl FnOnce(&mut Disk) -> T) -> T {
    DISK.with_borrow_mut(work)
}

/// From the root, with no `.` or `..`.
pub fn normal(path: &Path) -> PathBuf {
    let mut normal = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => normal.push(name),
            Component::ParentDir => _ = normal.pop(),
            _ => {}
        }
    }
    normal
}

impl MemoryFile {
    pub fn holding(bytes: &[u8]) -> SharedFile {
        Rc::new(RefCell::new(MemoryFile { bytes: bytes.into(), ..MemoryFile::default() }))
    }

    pub fn note_change(&mut self, range: Range<usize>) {
        self.modified = clock::now();
        self.unstored
            .get_or_insert_default()
            .extend(range.start / BLOCK..range.end.div_ceil(BLOCK));
    }
}

impl Disk {
    pub fn get(&self, path: &Path) -> Option<SharedFile> {
        self.files.get(&normal(path)).cloned()
    }

    /// A file that the page has stored already.
    pub fn restore(&mut self, path: &Path, bytes: Vec<u8>, modified: Duration) {
        let file = MemoryFile { bytes, modified, ..MemoryFile::default() };
        self.files.insert(normal(path), Rc::new(RefCell::new(file)));
    }

    pub fn put(&mut self, path: &Path, file: SharedFile) {
        let size = file.borrow().bytes.len();
        file.borrow_mut().note_change(0..size);
        self.removed.remove(&normal(path));
        self.files.insert(normal(path), file);
    }

    pub fn remove(&mut self, path: &Path) -> Option<SharedFile> {
        let file = self.files.remove(&normal(path))?;
        self.removed.insert(normal(path));
        Some(file)
    }

    pub fn take_changes(&mut self) -> Vec<DiskChange> {
        let mut changes: Vec<DiskChange> =
            std::mem::take(&mut self.removed).into_iter().map(DiskChange::Removed).collect();
        for (path, file) in &self.files {
            let mut file = file.borrow_mut();
            let Some(unstored) = file.unstored.take() else { continue };
            let block = |index| Some((index, file.bytes.chunks(BLOCK).nth(index)?.to_vec()));
            changes.push(DiskChange::Written {
                path: path.clone(),
                size: file.bytes.len(),
                modified: file.modified,
                blocks: unstored.into_iter().filter_map(block).collect(),
            });
        }
        changes
    }
}
