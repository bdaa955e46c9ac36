//! All that `store` and `ui` ask of the machine, apart from a terminal: storage, time and
//! background work. `native` and `web` give the same names.

pub mod clock;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(any(test, target_family = "wasm"))]
pub mod web;

#[cfg(not(target_family = "wasm"))]
pub use native::{OpenFile, Replacement, Worker, files};
pub use std::thread::panicking;
#[cfg(target_family = "wasm")]
pub use web::{OpenFile, Replacement, Worker, files};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Work that may take seconds. A page has no threads, so it sends the task to another copy of the game.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(self) -> Self::Output;
}
