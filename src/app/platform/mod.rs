//! All that `store` and `ui` ask of the machine, apart from a terminal: storage, time and
//! background work. A build for another platform, such as a browser, replaces this folder.

pub mod clock;
pub mod files;
mod folder;
mod open_file;
mod worker;

pub use open_file::{OpenFile, Replacement};
pub use std::thread::panicking;
pub use worker::Worker;
