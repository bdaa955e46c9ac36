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

#[cfg(any(all(test, unix), target_family = "wasm"))]
pub use browser::MapBrowser;
pub use title::TitleScreen;
