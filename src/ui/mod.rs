//! Screens, widgets and the terminal.

pub mod campaign;
pub mod editor;
pub mod menu;
pub mod replay;
