//! Keeps a file level with a journal, as its only writer, and never leaves it less than whole.

use super::format::record::{EXTENT, format_of};
use super::format::{EXTENSION, MAX_FILE_BYTES};
use super::{SaveError, SaveFault, SaveResult};
use crate::app::platform::{OpenFile, Replacement, files};
use std::io::{self, ErrorKind};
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

#[derive(Default)]
pub struct SaveFile {
    pub path: PathBuf,
    /// The name to number, if the name is ours to choose.
    numbered_from: Option<PathBuf>,
    /// Locked. `None` until the file could be made.
    open: Option<OpenFile>,
    read_only: bool,
    /// How much of the journal is in the file.
    written: usize,
    pub contents: Contents,
    /// The copy of a damaged file.
    pub kept_original: Option<PathBuf>,
}

/// How the file stands to the journal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Contents {
    /// The file is the start of the journal.
    #[default]
    Same,
    /// The file is sound, but has to be replaced before it can be added to.
    Outdated,
    /// The file has to be copied, and then replaced.
    Damaged,
}

impl SaveFile {
    /// Touches nothing until the first [`SaveFile::write`].
    pub fn for_new_game(place: &SavePlace, title: &str) -> Result<Option<SaveFile>, SaveError> {
        let mut file = SaveFile::default();
        match place {
            #[cfg(test)]
            SavePlace::Nowhere => return Ok(None),
            SavePlace::File(path) if files::exists(path) => return Err(SaveFault::Exists.of(path)),
            SavePlace::File(path) => file.path = path.clone(),
            SavePlace::Folder(folder) => {
                file.path = folder.join(file_name(title));
                file.numbered_from = Some(file.path.clone());
            }
        }
        Ok(Some(file))
    }

    /// Locks a save and reads it. One that cannot be written to still opens.
    pub fn open(path: &Path) -> SaveResult<(SaveFile, Vec<u8>)> {
        let mut file = SaveFile::default();
        let writable = open(path, true);
        file.read_only = writable.is_err();
        let open = locked(writable.or_else(|_| open(path, false))?)?;
        // The last writer may have put a new file there between our opening and locking this one.
        if !open.is_at(path) {
            return Err(SaveFault::InUse);
        }
        let bytes = read_bounded(&open)?;
        format_of(&bytes)?;
        (file.path, file.open, file.written) = (path.into(), Some(open), bytes.len());
        Ok((file, bytes))
    }

    /// Adds what the file lacks. After a failure the file is as it was, and the next call tries again.
    pub fn write(&mut self, journal: &[u8]) -> SaveResult {
        self.make_writable()?;
        let (Some(open), Contents::Same) = (&self.open, self.contents) else {
            return self.replace(Replacement::beside(&self.path, journal)?, journal.len(), journal);
        };
        append(open, journal, self.written)?;
        // The name is on the disk already, and a power cut must not leave it on an empty file.
        if self.written == 0 {
            open.sync().ok();
        }
        self.written = journal.len();
        Ok(())
    }

    /// Puts another journal in the file's place, all at once or not at all. `new` holds its first
    /// `written` bytes already.
    pub fn replace(&mut self, new: Replacement, written: usize, journal: &[u8]) -> SaveResult {
        self.make_writable()?;
        append(&new.file, journal, written)?;
        if let (Some(open), Contents::Damaged, None) =
            (&self.open, self.contents, &self.kept_original)
        {
            self.kept_original = Some(keep_copy(open, &self.path)?);
        }
        self.open = Some(new.put_at(&self.path)?);
        (self.written, self.contents) = (journal.len(), Contents::Same);
        Ok(())
    }

    /// Makes the file again if it was deleted or moved.
    fn make_writable(&mut self) -> SaveResult {
        self.open.take_if(|open| !open.is_at(&self.path));
        if self.open.is_none() {
            self.open = Some(locked(self.create()?)?);
        } else if self.read_only {
            let writable = open(&self.path, true)?;
            self.open = None;
            self.open = Some(locked(writable)?);
        }
        self.read_only = false;
        Ok(())
    }

    fn create(&mut self) -> SaveResult<OpenFile> {
        (self.written, self.contents) = (0, Contents::Same);
        let Some(plain) = &self.numbered_from else {
            return match OpenFile::create(&self.path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(SaveFault::Exists),
                made => Ok(made?),
            };
        };
        plain.parent().map_or(Ok(()), files::create_dir_all)?;
        let (open, path) = create_numbered(plain, EXTENSION)?;
        self.path = path;
        Ok(open)
    }
}

impl Drop for SaveFile {
    /// Nobody is left to tell of a failure.
    fn drop(&mut self) {
        let Some(open) = &self.open else { return };
        // The file was made, but the disk never had room for its first record.
        if self.written == 0 && open.is_at(&self.path) {
            files::remove_file(&self.path).ok();
        } else {
            open.sync().ok();
        }
    }
}

fn append(file: &OpenFile, journal: &[u8], written: usize) -> io::Result<()> {
    // The records go first, so the extent never claims more than the file holds.
    file.write_at(written, &journal[written..])
        .and_then(|()| file.write_at(EXTENT.start, &journal[EXTENT]))
        .inspect_err(|_| drop(file.truncate(written)))
}

fn keep_copy(original: &OpenFile, path: &Path) -> io::Result<PathBuf> {
    let bytes = original.read(MAX_FILE_BYTES)?;
    let (copy, kept) = create_numbered(path, "damaged")?;
    match copy.write_at(0, &bytes).and_then(|()| copy.sync()) {
        Ok(()) => Ok(kept),
        Err(error) => files::remove_file(&kept).and(Err(error)),
    }
}

/// Makes the first of `name.EXT`, `name-2.EXT` and so on that is free.
fn create_numbered(like: &Path, extension: &str) -> io::Result<(OpenFile, PathBuf)> {
    let mut path = like.with_extension(extension);
    for number in 2u32.. {
        match OpenFile::create(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => return Ok((made?, path)),
        }
        let mut name = like.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.{extension}"));
        path.set_file_name(name);
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// The title's letters and digits, with hyphens between its words.
fn file_name(title: &str) -> String {
    let title: String = title.chars().take(40).flat_map(char::to_lowercase).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-");
    if stem.is_empty() {
        format!("heist.{EXTENSION}")
    } else if is_a_device(&stem) {
        format!("{stem}-heist.{EXTENSION}")
    } else {
        format!("{stem}.{EXTENSION}")
    }
}

/// Windows takes these names for devices, whatever their extension.
fn is_a_device(stem: &str) -> bool {
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&stem)
        || port.is_some_and(|number| {
            number.chars().count() == 1 && number.starts_with(char::is_numeric)
        })
}

fn open(path: &Path, writable: bool) -> SaveResult<OpenFile> {
    if files::is_special(path) {
        return Err(SaveFault::NotAFile);
    }
    Ok(OpenFile::open(path, writable)?)
}

fn locked(file: OpenFile) -> SaveResult<OpenFile> {
    if file.try_lock() { Ok(file) } else { Err(SaveFault::InUse) }
}

/// Reads a save without locking it.
pub fn read(path: &Path) -> SaveResult<Vec<u8>> {
    read_bounded(&open(path, false)?)
}

pub fn delete(path: &Path) -> SaveResult {
    let _unplayed = locked(open(path, false)?)?;
    Ok(files::remove_file(path)?)
}

fn read_bounded(file: &OpenFile) -> SaveResult<Vec<u8>> {
    let bytes = file.read(MAX_FILE_BYTES)?;
    if bytes.len() > MAX_FILE_BYTES {
        // A later format may allow more, and deserves to be refused by name.
        return super::format::upgrade(bytes).and(Err(SaveFault::TooLarge("the file")));
    }
    Ok(bytes)
}

#[test]
fn no_save_is_named_like_a_windows_device() {
    let names = ["Con", "COM1", "The Con", "Comb", "?"]
        .map(file_name)
        .map(|name| name.replace(".lampblack", ""));
    assert_eq!(names, ["con-heist", "com1-heist", "the-con", "comb", "heist"]);
}
