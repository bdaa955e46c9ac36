//! Why a save could not be opened or made.

use super::format::FORMAT;
use crate::app::store::map_file::shown;
use crate::engine::text::printable;
use std::fmt::Display;
use std::io;
use std::path::Path;

/// For the parts that do not know the file's name.
pub type SaveResult<T = ()> = Result<T, SaveFault>;

/// A fault, and the file that has it.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct SaveError {
    file: String,
    pub(crate) fault: SaveFault,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveFault {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("the file already exists; resume it, or choose another name")]
    Exists,
    #[error("another lampblack is playing this save")]
    InUse,
    #[error("this is a folder or a device, not a save")]
    NotAFile,
    #[error("the file is empty")]
    Empty,
    #[error("this is not a lampblack save")]
    NotASave,
    #[error(
        "this save has format {0}, and this lampblack reads up to format {FORMAT}; a newer release \
         is needed to open it"
    )]
    NewerFormat(u16),
    /// A name that a later release added, without a change of format.
    #[error("this save holds {0} that this lampblack does not know; a newer release is needed")]
    Unknown(String),
    #[error("the save is damaged before its first turn, so nothing can be recovered")]
    NothingLeft,
    #[error("{0} is larger than a save may hold")]
    TooLarge(&'static str),
    /// The checksums hold, so this is not damage: no release of the game wrote the file.
    #[error("the save is not valid: {0}")]
    Invalid(String),
}

impl SaveFault {
    pub fn invalid(cause: impl Display) -> SaveFault {
        SaveFault::Invalid(harmless(cause))
    }

    pub fn unknown(what: impl Display) -> SaveFault {
        SaveFault::Unknown(harmless(what))
    }

    pub fn limit(size: usize, most: usize, what: &'static str) -> SaveResult {
        if size > most { Err(SaveFault::TooLarge(what)) } else { Ok(()) }
    }

    pub fn of(self, file: &Path) -> SaveError {
        SaveError { file: shown(file), fault: self }
    }
}

/// A cause may quote the file, so it is cut short and made printable.
fn harmless(cause: impl Display) -> String {
    printable(&cause.to_string().chars().take(200).collect::<String>())
}
