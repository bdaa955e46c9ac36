//! Changes one setting of a level by writing its table and reading it back, as a file would be.

use super::outline::Outline;
use super::tables::Tables;
use crate::engine::level::fault::Faults;
use crate::engine::level::script::Value;
use crate::engine::level::write::tables::TableWriter;
use crate::engine::level::{Item, Level, Table};

impl Level {
    /// `None` leaves the key out.
    pub fn tune(&mut self, item: Item, key: &str, value: Option<Value>) -> Result<(), String> {
        let mut settings = self.settings(item);
        let setting = settings.iter_mut().find(|setting| setting.key == key);
        setting.ok_or("there is no such setting")?.value = value;
        let text = TableWriter::default().entry(item, settings).to_string();
        let mut read = Level { tiles: self.tiles.clone(), ..Level::default() };
        let (sections, mut faults) = (Outline::new(&text).sections, Faults::default());
        Tables { text: &text, sections: &sections }.fill(&mut read, &mut faults);
        if let Some(fault) = faults.list.first() {
            return Err(fault.message.clone());
        }
        fn replace<T>(list: &mut Vec<T>, index: usize, new: Vec<T>) {
            list.splice(index..=index, new);
        }
        match item.table {
            Table::Map => {
                (self.name, self.briefing) = (read.name, read.briefing);
                (self.prize_name, self.plan, self.second_act) =
                    (read.prize_name, read.plan, read.second_act);
                (self.ambient, self.moon, self.storm) = (read.ambient, read.moon, read.storm);
                self.informed = read.informed;
            }
            Table::Kit => self.kit = read.kit,
            Table::Night => self.night = read.night,
            Table::Legend => {}
            Table::Tag => replace(&mut self.tags, item.index, read.tags),
            Table::Guard => replace(&mut self.guards, item.index, read.guards),
            Table::Objective => replace(&mut self.objectives, item.index, read.objectives),
            Table::Note => replace(&mut self.notes, item.index, read.notes),
            Table::Conversation => replace(&mut self.conversations, item.index, read.conversations),
            Table::Key => replace(&mut self.keys, item.index, read.keys),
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
