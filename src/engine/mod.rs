//! The machinery. It has no terminal, clock or file, so the same commands always give the same game.

pub mod ai;
pub mod campaign;
pub mod grid;
pub mod level;
pub mod mapgen;
pub mod planner;
pub mod rng;
pub mod senses;
pub mod sim;
pub mod solve;
pub mod text;
pub mod view;
pub mod world;
