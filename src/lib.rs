//! Lampblack, a turn-based stealth roguelike for the terminal.

pub mod ai;
pub mod campaign;
pub mod cli;
pub mod goap;
pub mod grid;
pub mod level;
pub mod mapgen;
pub mod rng;
pub mod rules;
pub mod senses;
pub mod sim;
pub mod solve;
pub mod store;
pub mod text;
pub mod ui;
pub mod world;
