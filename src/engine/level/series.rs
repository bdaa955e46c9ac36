//! A series: maps that are played one after another, with one kit.

use super::fault::Fault;
use super::{Level, MapErrors, MapFile, Table};
use crate::content::Kit;
use crate::engine::grid::MAX_SIDE;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

pub const MAX_SERIES_MAPS: usize = 16;

/// A save holds all of it, so that it can be played to its end without its files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    pub name: String,
    /// Read before the first heist, and after the last.
    pub briefing: String,
    pub ending: String,
    /// From the second on, a map's kit is only what it adds to the thief's.
    pub maps: Vec<Arc<Level>>,
}

/// What a series file says: a series with no maps yet, and their names.
#[derive(Clone, Debug, Default)]
pub struct SeriesList {
    pub series: Series,
    pub files: Vec<String>,
    pub(super) lines: Vec<Range<usize>>,
    pub(super) source: MapFile,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "the series is too large; its maps together may have 4 MiB of text and {MAX_SIDE} by {MAX_SIDE} tiles"
)]
pub struct SeriesTooLarge;

impl Series {
    pub fn add(&mut self, file: MapFile) -> Result<(), SeriesTooLarge> {
        let has_kit = file.outline.sections.iter().any(|section| section.table == Some(Table::Kit));
        let kit = if has_kit || self.maps.is_empty() { file.level.kit } else { Kit::EMPTY };
        self.maps.push(Arc::new(Level { kit, ..file.level }));
        let tiles: usize = self.maps.iter().map(|level| level.tiles.bounds().area()).sum();
        if tiles > MAX_SIDE.pow(2) as usize { Err(SeriesTooLarge) } else { Ok(()) }
    }
}

impl SeriesList {
    /// A fault in the line that names one of the maps.
    pub fn blame(&self, index: usize, message: String, help: &str) -> MapErrors {
        self.source.errors(
            &Fault { span: self.lines.get(index).cloned(), ..Fault::error(message, help) },
            &[],
        )
    }
}
