//! The replay viewer, the browser of saves, and recordings for asciinema.

mod browser;
mod cast;
mod controls;
mod mark_list;
mod narration;
mod playback;
mod scene;
mod showcases;
mod spoiler;
#[cfg(test)]
mod tests;
mod timeline;
mod viewer;

pub use browser::SavesBrowser;
pub use cast::write_cast;
pub use spoiler::ask_to_spoil;
pub use viewer::ReplayScreen;

use crate::app::ui::play::Launch;
