//! A level as plain data, and reading, writing and checking map files.

pub mod bundled;
mod check;
mod fault;
mod ground;
mod legend;
mod limits;
mod model;
mod packed_tiles;
mod read;
pub mod script;
mod source;
mod validate;
mod wiring;
mod write;

pub use check::check;
pub use fault::{Fault, Severity, Table};
pub use limits::GuardLimits;
pub use model::*;
pub use read::{MapErrors, MapFile, read, read_layout};
pub use validate::validate;
pub use write::write;
