//! Saves, which are also replays: one self-contained file for a heist or a whole campaign.
//!
//! A [`Game`] records itself into a journal in memory and keeps a file level with it. A
//! [`Replay`] reads a journal back, from any turn, without simulating anything.

mod bounds;
mod chapter_reader;
mod error;
mod file;
mod format;
mod game;
mod index;
mod journal;
mod listing;
mod marks;
mod metadata;
mod packing;
mod recorder;
mod replay;
mod scoring;
mod secrets;
mod verify;

pub use error::{SaveError, SaveFault, SaveResult};
pub use file::SavePlace;
pub use format::EXTENSION;
#[cfg(target_family = "wasm")]
pub use format::MAX_FILE_BYTES;
pub use game::Game;
pub use listing::{ListedSave, Summary, latest_unfinished, list};
pub use marks::{Message, StepMark, StepMarkKind};
pub use replay::{Frame, Replay};
pub use verify::verify;

#[cfg(test)]
pub mod tests;
