//! Storage, time and background work, from a page. Its storage is tested natively.

#![cfg_attr(test, allow(dead_code))]

#[cfg(target_family = "wasm")]
pub mod clock;
pub mod disk;
pub mod files;
#[cfg(target_family = "wasm")]
pub mod host;
mod open_file;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
pub mod worker;

pub use open_file::{OpenFile, Replacement};
#[cfg(target_family = "wasm")]
pub use worker::Worker;
