//! Reads a script on its own, against a level that is already there.

use super::outline::Outline;
use super::tables::Tables;
use super::{MapErrors, MapFile, decode};
use crate::engine::level::fault::{Fault, Faults};
use crate::engine::level::script::ScriptNode;
use crate::engine::level::{Level, Table};

/// Reads the nodes of a script file, or of a whole map, for use in `level`.
pub fn read_script(
    bytes: &[u8],
    file_name: &str,
    level: &Level,
) -> Result<Vec<ScriptNode>, MapErrors> {
    let (text, unreadable) = decode::decode(bytes);
    let mut faults = Faults { list: unreadable.into_iter().collect(), ..Faults::default() };
    let mut read =
        Level { tiles: level.tiles.clone(), tags: level.tags.clone(), ..Level::default() };
    let mut sections = Outline::new(&text).sections;
    // A whole map has tags of its own, which its nodes may name.
    if let Ok(other) = MapFile::read_draft(bytes, file_name) {
        read.tags = other.level.tags;
    }
    sections.retain(|section| matches!(section.table, Some(Table::Node) | None));
    if sections.is_empty() {
        faults.add(|| Fault::error("the file has no [[node]] tables", "export a script first"));
    }
    let tables = Tables { text: &text, sections: &sections };
    tables.report_unknown(&mut faults);
    tables.fill(&mut read, &mut faults);
    let mut file = MapFile::default();
    (file.source.name, file.source.text) = (file_name.into(), text);
    file.unless(&faults.list).map(|_| read.script)
}
