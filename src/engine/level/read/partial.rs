//! Reads tables that stand alone, against a level that is already there.

use super::outline::Outline;
use super::tables::Tables;
use super::{MapErrors, MapFile, decode};
use crate::engine::level::fault::{Fault, Faults, Table};
use crate::engine::level::script::{ScriptNode, Value};
use crate::engine::level::write::tables::TableWriter;
use crate::engine::level::{Item, Level};

/// Reads the nodes of a script file, or of a whole map, for use in `level`.
pub fn read_script(
    bytes: &[u8],
    file_name: &str,
    level: &Level,
) -> Result<Vec<ScriptNode>, MapErrors> {
    let (text, unreadable) = decode::decode(bytes);
    let mut faults = Faults(unreadable.into_iter().collect());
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
    Tables { text: &text, sections: &sections }.fill(&mut read, &mut faults);
    let mut file = MapFile::default();
    (file.source.name, file.source.text) = (file_name.into(), text);
    file.unless(&faults.0).map(|_| read.script)
}

impl Level {
    /// Changes one key of one item, by the rules for a file. `None` leaves the key out.
    pub fn tune(&mut self, item: Item, key: &str, value: Option<Value>) -> Result<(), String> {
        let mut settings = self.settings(item);
        let setting = settings.iter_mut().find(|setting| setting.key == key);
        setting.ok_or("there is no such setting")?.value = value;
        let text = TableWriter::default().entry(item, settings).to_string();
        let mut read = Level { tiles: self.tiles.clone(), ..Level::default() };
        let mut faults = Faults::default();
        Tables { text: &text, sections: &Outline::new(&text).sections }
            .fill(&mut read, &mut faults);
        if let Some(fault) = faults.0.first() {
            return Err(fault.message.clone());
        }
        fn replace<T>(list: &mut Vec<T>, index: usize, new: Vec<T>) {
            list.splice(index..=index, new);
        }
        match item.table {
            Table::Map => {
                let Level { name, briefing, prize_name, ambient, moon, storm, plan, .. } = read;
                *self = Level {
                    name,
                    briefing,
                    prize_name,
                    ambient,
                    moon,
                    storm,
                    plan,
                    ..std::mem::take(self)
                };
            }
            Table::Kit => self.kit = read.kit,
            Table::Legend => {}
            Table::Tag => replace(&mut self.tags, item.index, read.tags),
            Table::Guard => replace(&mut self.guards, item.index, read.guards),
            Table::Light => replace(&mut self.lights, item.index, read.lights),
            Table::Sound => replace(&mut self.sounds, item.index, read.sounds),
            Table::Zone => replace(&mut self.zones, item.index, read.zones),
            Table::Anchor => replace(&mut self.anchors, item.index, read.anchors),
            Table::Node => {
                let wires = std::mem::take(&mut self.script[item.index].wires);
                replace(&mut self.script, item.index, read.script);
                self.script[item.index].wires = wires;
            }
        }
        Ok(())
    }
}
