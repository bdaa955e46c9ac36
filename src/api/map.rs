use super::Error;
use crate::app::store::map_file::{self, LoadError};
use crate::engine::level::{self, Level};
use crate::engine::mapgen;
use std::fmt;
use std::path::Path;

/// A place to rob. It displays as the text of a map file.
#[derive(Clone, Debug)]
pub struct Map(pub(super) Level);

impl Map {
    /// Reads the contents of a map file. An error lists every fault, with its line and column.
    pub fn parse(contents: impl AsRef<[u8]>) -> Result<Map, Error> {
        level::read(contents.as_ref(), "map").map(Map).map_err(Error::new)
    }

    /// Reads a map file.
    pub fn load(path: impl AsRef<Path>) -> Result<Map, Error> {
        map_file::load(path.as_ref()).map(Map).map_err(|error| match error {
            LoadError::Faulty(faults) => Error::new(faults),
            unreadable => Error::new(unreadable),
        })
    }

    /// Generates a heist for a level from 1 to 8. It is proven fair when played with the same seed.
    pub fn generate(seed: u64, level: u8) -> Result<Map, Error> {
        mapgen::generate(seed, level).map(|proven| Map(proven.level)).map_err(Error::new)
    }

    /// Empty if the map gives none and was not read from a file.
    pub fn name(&self) -> &str {
        &self.0.name
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&level::write(&self.0))
    }
}
