//! The title menu, and the lists that open from it.

mod banner;
mod browser;
mod missions;
mod preview;
mod record;
mod scores;
#[cfg(test)]
mod tests;
mod title;

pub use title::TitleScreen;
