//! What the thief knows, and all that the screen and the bots are given.

mod shown;

pub use shown::*;
