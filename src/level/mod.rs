//! A level as plain data, and reading, writing and checking map files.

mod limits;
mod model;
mod packed_tiles;
pub mod script;

pub use limits::GuardLimits;
pub use model::*;
