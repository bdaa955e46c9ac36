//! A file that is held open. One tab has the storage at a time, so a lock is only between screens.

use super::disk::{self, MemoryFile, SharedFile};
use super::files;
use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;

pub struct OpenFile {
    file: SharedFile,
    has_lock: Cell<bool>,
}

impl OpenFile {
    fn of(file: SharedFile) -> OpenFile {
        OpenFile { file, has_lock: Cell::new(false) }
    }

    pub fn open(path: &Path, _writable: bool) -> io::Result<OpenFile> {
        disk::with(|disk| disk.get(path)).map(OpenFile::of).ok_or_else(files::not_found)
    }

    pub fn create(path: &Path) -> io::Result<OpenFile> {
        if files::exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        files::write_and_hold(path, &[])
    }

    pub fn wait_for_lock(_: &Path) -> io::Result<OpenFile> {
        Ok(OpenFile::of(MemoryFile::holding(&[])))
    }

    pub fn try_lock(&self) -> bool {
        if !std::mem::replace(&mut self.file.borrow_mut().is_locked, true) {
            self.has_lock.set(true);
        }
        self.has_lock.get()
    }

    pub fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        Ok(self.file.borrow().bytes.iter().take(limit + 1).copied().collect())
    }

    pub fn write_at(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        let (mut file, end) = (self.file.borrow_mut(), offset + bytes.len());
        let size = file.bytes.len();
        file.bytes.resize(size.max(end), 0);
        file.bytes[offset..end].copy_from_slice(bytes);
        file.note_change(offset.min(size)..end);
        Ok(())
    }

    pub fn truncate(&self, length: usize) -> io::Result<()> {
        let mut file = self.file.borrow_mut();
        file.bytes.truncate(length);
        file.note_change(length..length);
        Ok(())
    }

    /// The page stores every change before it draws.
    pub fn sync(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn is_at(&self, path: &Path) -> bool {
        disk::with(|disk| disk.get(path)).is_some_and(|named| Rc::ptr_eq(&named, &self.file))
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        if self.has_lock.get() {
            self.file.borrow_mut().is_locked = false;
        }
    }
}

/// A locked file that has no name yet.
pub struct Replacement {
    pub file: OpenFile,
}

impl Replacement {
    pub fn beside(_: &Path, bytes: &[u8]) -> io::Result<Replacement> {
        let file = OpenFile::of(MemoryFile::holding(bytes));
        file.try_lock();
        Ok(Replacement { file })
    }

    pub fn put_at(self, path: &Path) -> io::Result<OpenFile> {
        let is_file = |path: &Path| disk::with(|disk| disk.get(path).is_some());
        if files::is_folder(path) {
            return Err(ErrorKind::IsADirectory.into());
        } else if disk::normal(path).ancestors().skip(1).any(is_file) {
            return Err(ErrorKind::NotADirectory.into());
        }
        disk::with(|disk| disk.put(path, self.file.file.clone()));
        Ok(self.file)
    }
}
