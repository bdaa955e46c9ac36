//! Storage, time and threads, from the operating system.

pub mod clock;
pub mod files;
mod folder;
mod lock;
mod open_file;
mod worker;

pub use open_file::{OpenFile, Replacement};
pub use worker::Worker;
