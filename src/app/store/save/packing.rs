//! Compresses a save while play goes on. Turns are added to the old file until the new one has
//! caught up and taken its place, so the save is whole at every moment.

use super::SaveResult;
use super::file::SaveFile;
use super::journal::Journal;
use crate::app::platform::Replacement;
use std::path::PathBuf;

pub struct PackedSave {
    journal: Journal,
    /// How many bytes of the unpacked journal it stands for.
    covers: usize,
    replacement: Option<Replacement>,
}

impl PackedSave {
    /// The slow part. The next step to be recorded must start a chapter.
    pub fn of(unpacked: &Journal, path: Option<PathBuf>) -> SaveResult<PackedSave> {
        let journal = unpacked.packed()?;
        let replacement =
            path.map(|path| Replacement::beside(&path, journal.bytes())).transpose()?;
        Ok(PackedSave { journal, covers: unpacked.bytes().len(), replacement })
    }

    /// Adds what `live` has gained since, and replaces the file. Gives the journal that it now holds.
    pub fn install(mut self, live: &Journal, file: Option<&mut SaveFile>) -> SaveResult<Journal> {
        let written = self.journal.bytes().len();
        self.journal.append_from(live, self.covers)?;
        if let Some((file, replacement)) = file.zip(self.replacement) {
            file.replace(replacement, written, self.journal.bytes())?;
        }
        Ok(self.journal)
    }
}
