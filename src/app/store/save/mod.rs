//! Saves, which are also replays: one self-contained file for a heist or a whole campaign.
//!
//! A [`Game`] records itself into a journal in memory and keeps a file level with it. A
//! [`Replay`] reads a journal back, from any turn, without simulating anything.

mod bounds;
mod disk;
mod error;
mod format;
mod game;
mod index;
mod journal;
mod listing;
mod marks;
mod player;
mod recorder;
mod replay;
mod tape;
mod terms;
mod verify;

pub use disk::Place;
pub use error::{Fault, SaveError};
pub use format::EXTENSION;
pub use game::Game;
pub use listing::{Listed, Summary, latest_unfinished, list};
pub use marks::{Mark, MarkKind, Message};
pub use player::Player;
pub use replay::{Frame, Replay};
pub use verify::verify;

#[cfg(test)]
pub mod tests;
