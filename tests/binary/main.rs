//! Tests that run the real binary. They share one crate, so they link once.

mod commands;
mod editor;
mod harness;
mod maps;
mod play;
mod saves;
mod scores;
mod terminal;
