//! The replay viewer, the browser of saves, and recordings for asciinema.

mod browser;
mod cast;
mod controls;
mod mark_list;
mod narration;
mod playback;
mod scene;
mod showcases;
#[cfg(test)]
mod tests;
mod timeline;
mod viewer;

pub use browser::SavesBrowser;
pub use cast::write_cast;
pub use viewer::ReplayScreen;

use crate::app::store::save::{Game, SaveError};
use crate::app::ui::{App, Screen, Transition};

/// Makes the screen that goes on with a game, once it has been resumed or taken over.
pub type Launch = fn(Game, &mut App) -> Box<dyn Screen>;

/// A save that cannot be read is reported, and the screen stays as it was.
fn or_stay(outcome: Result<Transition, SaveError>, app: &mut App) -> Transition {
    outcome.unwrap_or_else(|error| {
        app.notify(error.to_string());
        Transition::Stay
    })
}
