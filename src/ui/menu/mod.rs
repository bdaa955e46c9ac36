//! The title menu, and the lists that open from it.

mod banner;
mod browser;
mod missions;
mod preview;
mod scores;
mod title;

pub use title::TitleScreen;
