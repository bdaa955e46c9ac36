//! A level as plain data, and reading, writing and checking map files.

mod areas;
pub mod bundled;
mod check;
mod clues;
mod fault;
mod floors;
mod ground;
mod keys;
mod legend;
mod model;
mod night;
mod objectives;
mod packed_tiles;
mod read;
pub mod script;
mod series;
mod settings;
mod source;
#[cfg(test)]
mod tests;
mod validate;
mod wiring;
mod write;
mod zones;

pub use areas::Areas;
pub use check::check;
pub use clues::{Clue, MAX_CLUES, MAX_MARKS};
pub use fault::Fault;
pub use floors::{Floor, MAX_FLOORS};
pub use ground::settle_things;
pub use keys::{MAX_KEYS, NamedKey};
pub use legend::{Actor, STANDARD_GLYPHS, Stack};
pub use model::*;
pub use night::{MAX_WATCH, Night};
pub use objectives::{Assignment, MAX_OBJECTIVES, Objective};
pub use read::{MapErrors, MapFile, read, read_layout, read_script, read_series};
pub use series::{MAX_SERIES_MAPS, Series, SeriesList, SeriesTooLarge};
pub use settings::{Item, Setting, Table};
pub use validate::validate;
pub use write::{write, write_script};
pub use zones::GuardLimits;
