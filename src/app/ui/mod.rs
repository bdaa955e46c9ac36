//! Screens, widgets and the terminal.

mod app;
pub mod board;
pub mod campaign;
mod capabilities;
#[cfg(any(unix, target_family = "wasm"))]
mod decoder;
#[cfg(test)]
pub mod driver;
pub mod editor;
pub mod help;
mod input;
pub mod menu;
pub mod minds;
pub mod options;
pub mod paint;
pub mod play;
pub mod replay;
mod scene;
mod shell;
pub mod status;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(test)]
mod tests;
#[cfg(any(all(test, unix), target_family = "wasm"))]
mod web;
pub mod widgets;

pub use crate::app::store::settings::{Action, Key, Keymap};
pub use app::{App, Overrides};
pub use input::{Input, Mouse, MouseKind};
pub use paint::{Canvas, Depth, Rgb, Style, Theme, width_of};
pub use shell::{Screen, Transition};
#[cfg(not(target_family = "wasm"))]
pub use terminal::{TerminalError, require_terminal, run};
