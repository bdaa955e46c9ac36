//! Keeps a file level with a journal, as its only writer, and never leaves it less than whole.

use super::format::record::{EXTENT, format_of};
use super::format::{EXTENSION, MAX_FILE_BYTES};
use super::{SaveError, SaveFault};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// Where a new game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavePlace {
    /// Only in memory.
    #[cfg(test)]
    Nowhere,
    /// In this file, which must not exist yet.
    File(PathBuf),
    /// In this folder, under a free name.
    Folder(PathBuf),
}

pub struct SaveFile {
    path: PathBuf,
    /// The name to number, if the name is ours to choose.
    numbered_from: Option<PathBuf>,
    /// Locked. `None` until the file could be made.
    file: Option<File>,
    read_only: bool,
    /// How much of the journal is in the file.
    written: usize,
    contents: Contents,
    kept_original: Option<PathBuf>,
}

/// How the file stands to the journal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    /// The file is the start of the journal.
    Same,
    /// The file is sound, but has to be replaced before it can be added to.
    Outdated,
    /// The file has to be copied, and then replaced.
    Damaged,
}

impl SaveFile {
    /// Touches nothing until the first [`SaveFile::write`].
    pub fn for_new_game(place: &SavePlace, title: &str) -> Result<Option<SaveFile>, SaveError> {
        match place {
            #[cfg(test)]
            SavePlace::Nowhere => Ok(None),
            SavePlace::File(path) if path.symlink_metadata().is_ok() => {
                Err(SaveFault::Exists.of(path))
            }
            SavePlace::File(path) => Ok(Some(SaveFile::at(path.clone()))),
            SavePlace::Folder(folder) => {
                let mut file = SaveFile::at(folder.join(file_name(title)));
                file.numbered_from = Some(file.path.clone());
                Ok(Some(file))
            }
        }
    }

    /// Locks a save and reads it. One that cannot be written to still opens.
    pub fn open(path: &Path) -> Result<(SaveFile, Vec<u8>), SaveFault> {
        must_be_a_file(path)?;
        let mut file = SaveFile::at(path.into());
        let writable = open_to_write(path);
        file.read_only = writable.is_err();
        let open = locked(writable.or_else(|_| File::open(path))?)?;
        // The last writer may have put a new file there between our opening and locking this one.
        if !is_at(&open, path) {
            return Err(SaveFault::InUse);
        }
        let bytes = read_bounded(&open)?;
        format_of(&bytes)?;
        (file.file, file.written) = (Some(open), bytes.len());
        Ok((file, bytes))
    }

    fn at(path: PathBuf) -> SaveFile {
        survive_file_size_limit();
        SaveFile {
            path,
            numbered_from: None,
            file: None,
            read_only: false,
            written: 0,
            contents: Contents::Same,
            kept_original: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The copy of a damaged file.
    pub fn kept_original(&self) -> Option<&Path> {
        self.kept_original.as_deref()
    }

    pub fn set_contents(&mut self, contents: Contents) {
        self.contents = contents;
    }

    /// Adds what the file lacks. After a failure the file is as it was, and the next call tries again.
    pub fn write(&mut self, journal: &[u8]) -> Result<(), SaveFault> {
        let mut file = self.take_file()?;
        let outcome = match self.contents {
            Contents::Same => append(&mut file, journal, self.written),
            _ => self.swap_in(&mut file, journal),
        };
        self.file = Some(file);
        outcome?;
        self.written = journal.len();
        Ok(())
    }

    /// Puts another journal in the file's place, all at once or not at all.
    pub fn replace(&mut self, journal: &[u8]) -> Result<(), SaveFault> {
        let before = self.contents;
        if before == Contents::Same {
            self.contents = Contents::Outdated;
        }
        self.write(journal).inspect_err(|_| self.contents = before)
    }

    /// The file, open for writing, made again if it was deleted or moved.
    fn take_file(&mut self) -> Result<File, SaveFault> {
        self.file.take_if(|file| !is_at(file, &self.path));
        if self.read_only && self.file.is_some() {
            let writable = open_to_write(&self.path)?;
            self.file = None;
            self.file = Some(locked(writable)?);
        }
        self.read_only = false;
        self.file.take().map_or_else(|| self.create(), Ok)
    }

    fn create(&mut self) -> Result<File, SaveFault> {
        (self.written, self.contents) = (0, Contents::Same);
        let Some(plain) = &self.numbered_from else {
            return match File::create_new(&self.path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(SaveFault::Exists),
                made => locked(made?),
            };
        };
        fs::create_dir_all(folder_of(plain))?;
        let (file, path) = create_numbered(plain, EXTENSION)?;
        self.path = path;
        locked(file)
    }

    fn swap_in(&mut self, file: &mut File, journal: &[u8]) -> io::Result<()> {
        if self.contents == Contents::Damaged && self.kept_original.is_none() {
            self.kept_original = Some(keep_copy(file, &self.path)?);
        }
        // Through a link, the file itself is replaced and not the link.
        let path = self.path.canonicalize()?;
        let mut new = tempfile::NamedTempFile::new_in(folder_of(&path))?;
        new.as_file_mut().write_all(journal)?;
        new.as_file().set_permissions(file.metadata()?.permissions())?;
        new.as_file().sync_all()?;
        // Nobody else knows of it yet, so this fails only where there are no locks.
        new.as_file().try_lock().ok();
        // Unlike `persist`, this also replaces a file that is open on Windows.
        let (new, temporary) = new.keep()?;
        fs::rename(&temporary, &path).inspect_err(|_| _ = fs::remove_file(&temporary))?;
        *file = new;
        self.contents = Contents::Same;
        Ok(())
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        // Nobody is left to tell of a failure.
        match self.file.take() {
            // The file was made, but the disk never had room for its first record.
            Some(file) if self.written == 0 && is_at(&file, &self.path) => {
                fs::remove_file(&self.path).ok()
            }
            Some(file) => file.sync_data().ok(),
            None => None,
        };
    }
}

fn append(file: &mut File, journal: &[u8], written: usize) -> io::Result<()> {
    let mut write_at = |offset: usize, bytes: &[u8]| {
        file.seek(SeekFrom::Start(offset as u64))?;
        file.write_all(bytes)
    };
    // The records go first, so the extent never claims more than the file holds.
    let outcome = write_at(written, &journal[written..])
        .and_then(|()| write_at(EXTENT.start, &journal[EXTENT]));
    outcome.inspect_err(|_| drop(file.set_len(written as u64)))
}

fn keep_copy(original: &mut File, path: &Path) -> io::Result<PathBuf> {
    let (mut copy, kept) = create_numbered(path, "damaged")?;
    original.rewind()?;
    match io::copy(original, &mut copy).and_then(|_| copy.sync_all()) {
        Ok(()) => Ok(kept),
        Err(error) => fs::remove_file(kept).and(Err(error)),
    }
}

/// Makes the first of `name.EXT`, `name-2.EXT` and so on that is free.
fn create_numbered(like: &Path, extension: &str) -> io::Result<(File, PathBuf)> {
    let mut number = 1u32;
    loop {
        let mut name = like.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 {
            format!(".{extension}")
        } else {
            format!("-{number}.{extension}")
        });
        let path = like.with_file_name(name);
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => return Ok((made?, path)),
        }
    }
}

/// The title's letters and digits, with hyphens between its words.
fn file_name(title: &str) -> String {
    let title: String = title.chars().take(40).flat_map(char::to_lowercase).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-");
    format!("{}.{EXTENSION}", if stem.is_empty() { "heist" } else { &stem })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}

/// A file system without locks still gets its saves.
fn locked(file: File) -> Result<File, SaveFault> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(SaveFault::InUse),
        _ => Ok(file),
    }
}

/// Reads a save without locking it.
pub fn read(path: &Path) -> Result<Vec<u8>, SaveFault> {
    must_be_a_file(path)?;
    read_bounded(&File::open(path)?)
}

pub fn delete(path: &Path) -> Result<(), SaveFault> {
    must_be_a_file(path)?;
    let _unplayed = locked(File::open(path)?)?;
    Ok(fs::remove_file(path)?)
}

/// Opening a pipe could wait for ever.
fn must_be_a_file(path: &Path) -> Result<(), SaveFault> {
    fs::metadata(path)?.is_file().then_some(()).ok_or(SaveFault::NotAFile)
}

fn read_bounded(file: &File) -> Result<Vec<u8>, SaveFault> {
    let limit = MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
    file.take(limit).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        // A later format may allow more, and deserves to be refused by name.
        return super::format::upgrade(bytes).and(Err(SaveFault::TooLarge("the file")));
    }
    Ok(bytes)
}

/// Whether the path still names this open file.
#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    match (file.metadata(), fs::metadata(path)) {
        (Ok(open), Ok(named)) => (open.dev(), open.ino()) == (named.dev(), named.ino()),
        (_, Err(error)) => error.kind() != ErrorKind::NotFound,
        (Err(_), _) => true,
    }
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}

/// Past `ulimit -f` a write kills the process, unless the signal is caught; then it only fails.
fn survive_file_size_limit() {
    #[cfg(unix)]
    {
        use std::sync::{Arc, Once, atomic::AtomicBool};
        static CAUGHT: Once = Once::new();
        CAUGHT.call_once(|| {
            let unread = Arc::new(AtomicBool::new(false));
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, unread).ok();
        });
    }
}
