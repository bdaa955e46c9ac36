//! The application: screens, stored files and commands.

#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod platform;
pub mod store;
mod tasks;
pub mod ui;
mod wording;
