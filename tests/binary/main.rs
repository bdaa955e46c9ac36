//! Tests that run the real binary. They share one crate, so they link once.

mod authoring;
mod commands;
mod editor;
mod harness;
#[cfg(unix)]
mod keys;
mod maps;
mod play;
mod saves;
mod scores;
mod series;
#[cfg(unix)]
mod showing;
mod terminal;
