//! Light, sight and sound, as pure functions. Guards, the thief and every overlay share them.

pub mod light;
mod scene;
pub mod sight;
pub mod sound;

pub use scene::{Scene, Terrain};
