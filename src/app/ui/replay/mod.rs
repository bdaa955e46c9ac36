//! The replay viewer, the browser of saves, and recordings for asciinema.

mod browser;
mod cast;
mod controls;
mod moments;
mod narration;
mod reel;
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
use crate::app::ui::{Context, Screen, Transition};

/// Makes the screen that goes on with a game, once it has been resumed or taken over.
pub type Launch = fn(Game, &mut Context) -> Box<dyn Screen>;

/// A save that cannot be read is reported, and the screen stays as it was.
fn or_stay(outcome: Result<Transition, SaveError>, context: &mut Context) -> Transition {
    outcome.unwrap_or_else(|error| {
        context.notify(error.to_string());
        Transition::Stay
    })
}
