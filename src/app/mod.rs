//! The application: screens, stored files and commands.

pub mod cli;
pub mod platform;
pub mod store;
pub mod ui;
mod wording;
