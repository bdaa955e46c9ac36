//! Lampblack, a turn-based stealth roguelike for the terminal.
//!
//! The library lets a program load or generate a [`Map`], play a [`Heist`] on it one command at a
//! time, see what the thief sees, and save.
//!
//! ```
//! use lampblack::{Difficulty, Heist, Map, Outcome, Risk};
//!
//! let map = Map::parse("#@,&,>#")?;
//! let mut heist = Heist::new(&map, 0, Difficulty::Thief);
//! assert!(heist.step("w").is_err_and(|error| error.is_refusal()));
//! while heist.outcome() == Outcome::Playing {
//!     assert_eq!(heist.view().risk("e")?, Risk::Safe);
//!     heist.step("e")?;
//! }
//! assert_eq!((heist.outcome(), heist.turn()), (Outcome::Escaped, 6));
//! # Ok::<(), lampblack::Error>(())
//! ```

// The page has no use for what only the command line needs.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod api;
mod app;
mod content;
mod engine;

pub use api::{Difficulty, Error, Guard, Heist, Map, Outcome, Risk, Tile, View};
// For the binary alone.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use app::cli::main as run_command_line;

/// The inner modules, for the benchmarks. **Unstable:** any release may change any of it.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::app::store;
    pub use crate::engine::*;
    pub mod content {
        pub use crate::content::*;
    }
}
