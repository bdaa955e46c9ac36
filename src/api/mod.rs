//! The public interface. Everything here is promised for good, so it is small and hands out no inner type.

mod heist;
mod map;
mod view;

pub use heist::{Difficulty, Heist, Outcome};
pub use map::Map;
pub use view::{Guard, Risk, Tile, View};

/// Why something could not be done. Its text names the cause, and is fit to show to a player.
#[derive(Debug, thiserror::Error)]
#[error("{text}")]
pub struct Error {
    text: String,
    refusal: bool,
}

impl Error {
    fn new(cause: impl std::fmt::Display) -> Error {
        Error { text: cause.to_string(), refusal: false }
    }

    /// Whether a well-formed command was turned down by the rules, as a step into a wall is.
    pub fn is_refusal(&self) -> bool {
        self.refusal
    }
}
