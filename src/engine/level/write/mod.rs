//! Writes a level as a map file that reads back as the same level.

mod comments;
mod drawing;
pub(super) mod tables;

use super::{Level, MapFile};
use comments::Comments;
use drawing::Drawing;
use tables::TableWriter;

pub fn write(level: &Level) -> String {
    MapFile::default().rewrite(level)
}

/// Only the `[[node]]` tables, to be added to another map.
pub fn write_script(level: &Level) -> String {
    let writer = TableWriter::for_script(&level.script);
    let nodes = (0..level.script.len()).map(|index| writer.node(level, index).to_string());
    nodes.collect::<Vec<_>>().join("\n")
}

impl MapFile {
    /// Writes a changed level with this file's title, comments and legend.
    pub fn rewrite(&self, level: &Level) -> String {
        let drawing = Drawing::new(level, &self.legend);
        let entries = tables::entries(level, &drawing);
        Comments::of(self).weave(&drawing, &entries)
    }
}
