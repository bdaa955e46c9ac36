//! Each table of a level as a list of keys and values: what the writer spells out and the editor
//! offers for tuning.

use super::NamedKey;
use super::script::{PortType, ScriptNode, Value};
use super::{Clue, GuardSpec, Level, Night, Objective, Zone, ZoneKind};
use crate::content::{GuardKind, Kit, Tool};
use crate::engine::grid::Pos;
use std::fmt::Display;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The TOML tables of a map file.
#[derive(strum::Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Map,
    Kit,
    Night,
    Legend,
    Tag,
    Guard,
    Objective,
    Note,
    Conversation,
    Key,
    Light,
    Sound,
    Zone,
    Anchor,
    Node,
}

/// One of a level's guards, lights, nodes and so on, or its `[map]` or `[kit]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item {
    pub table: Table,
    /// The place in the level's list.
    pub index: usize,
}

impl Table {
    pub fn item(self, index: usize) -> Item {
        Item { table: self, index }
    }

    pub(super) fn repeats(self) -> bool {
        !matches!(self, Table::Map | Table::Kit | Table::Night | Table::Legend)
    }

    pub(super) fn header(self) -> String {
        if self.repeats() { format!("[[{self}]]") } else { format!("[{self}]") }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub holds: PortType,
    /// `None` leaves the matter to the game.
    pub value: Option<Value>,
    /// Whether a reader would assume this value if the key were left out.
    pub assumed: bool,
}

impl Setting {
    pub fn new(key: &'static str, holds: PortType, value: Option<Value>) -> Setting {
        Setting { key, holds, value, assumed: false }
    }

    fn assumed_if(self, assumed: bool) -> Setting {
        Setting { assumed, ..self }
    }
}

fn text(key: &'static str, text: Option<impl Display>) -> Setting {
    Setting::new(key, PortType::Text, text.map(|text| Value::Text(text.to_string())))
}

fn number(key: &'static str, number: Option<impl TryInto<i32>>) -> Setting {
    Setting::new(key, PortType::Number, number.and_then(|n| n.try_into().ok()).map(Value::Number))
}

fn switch(key: &'static str, on: bool) -> Setting {
    Setting::new(key, PortType::Boolean, Some(Value::Boolean(on))).assumed_if(!on)
}

fn place(key: &'static str, at: Pos) -> Setting {
    Setting::new(key, PortType::Position, Some(Value::Position(at)))
}

fn path(key: &'static str, points: Option<&Vec<Pos>>) -> Setting {
    Setting::new(key, PortType::Path, points.cloned().map(Value::Path))
}

/// A list that is left out when it is empty.
fn places(key: &'static str, points: &Vec<Pos>) -> Setting {
    path(key, Some(points).filter(|points| !points.is_empty()))
}

impl Level {
    /// Every item, in the order of a file.
    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        Table::VARIANTS.iter().flat_map(|&table| (0..self.count(table)).map(move |i| table.item(i)))
    }

    pub fn count(&self, table: Table) -> usize {
        match table {
            Table::Map | Table::Kit | Table::Legend => 1,
            Table::Night => self.night.iter().count(),
            Table::Tag => self.tags.len(),
            Table::Guard => self.guards.len(),
            Table::Objective => self.objectives.len(),
            Table::Note => self.notes.len(),
            Table::Conversation => self.conversations.len(),
            Table::Key => self.keys.len(),
            Table::Light => self.lights.len(),
            Table::Sound => self.sounds.len(),
            Table::Zone => self.zones.len(),
            Table::Anchor => self.anchors.len(),
            Table::Node => self.script.len(),
        }
    }

    /// Every key that an item may have, but for a node's wires. Empty if there is no such item.
    pub fn settings(&self, Item { table, index }: Item) -> Vec<Setting> {
        match table {
            _ if index >= self.count(table) => Vec::new(),
            Table::Legend => Vec::new(),
            Table::Map => self.own_settings(),
            Table::Night => self.night.as_ref().map(night).unwrap_or_default(),
            Table::Kit => {
                let count = |&tool: &Tool| number(tool.into(), Some(self.kit.count(tool)));
                let usual = self.kit == Kit::default();
                Tool::VARIANTS.iter().map(|tool| count(tool).assumed_if(usual)).collect()
            }
            Table::Tag => {
                let tag = &self.tags[index];
                let (pause, facing) = (number("pause", tag.pause), text("facing", tag.facing));
                vec![text("name", Some(&tag.name)), place("at", tag.at), pause, facing]
            }
            Table::Guard => guard(&self.guards[index]),
            Table::Objective => objective(&self.objectives[index]),
            Table::Note => clue(&self.notes[index]),
            Table::Conversation => clue(&self.conversations[index]),
            Table::Key => key(&self.keys[index]),
            Table::Light => {
                let light = self.lights[index];
                let brightness = number("brightness", Some(light.brightness));
                vec![place("at", light.at), brightness, number("radius", Some(light.radius))]
            }
            Table::Sound => {
                let sound = self.sounds[index];
                vec![
                    place("at", sound.at),
                    number("loudness", Some(sound.loudness)),
                    number("every", Some(sound.every)).assumed_if(sound.every == 1),
                    switch("suspicious", sound.suspicious),
                ]
            }
            Table::Zone => zone(&self.zones[index]),
            Table::Anchor => {
                let anchor = self.anchors[index];
                let facing = text("facing", anchor.facing);
                vec![text("kind", Some(anchor.kind)), place("at", anchor.at), facing]
            }
            Table::Node => node(&self.script[index]),
        }
    }

    fn own_settings(&self) -> Vec<Setting> {
        let usual = Level::default();
        vec![
            text("name", Some(&self.name)).assumed_if(self.name == usual.name),
            text("briefing", Some(&self.briefing)).assumed_if(self.briefing == usual.briefing),
            text("prize", Some(&self.prize_name)).assumed_if(self.prize_name == usual.prize_name),
            number("ambient", Some(self.ambient)).assumed_if(self.ambient == usual.ambient),
            number("moon", Some(self.moon)).assumed_if(self.moon == usual.moon),
            number("storm", Some(self.storm)).assumed_if(self.storm == usual.storm),
            switch("plan", self.plan),
            switch("informed", self.informed),
            switch("second_act", self.second_act),
        ]
    }
}

fn night(night: &Night) -> Vec<Setting> {
    vec![
        number("watch", Some(night.watch)),
        places("lamps", &night.lamps),
        places("doors", &night.doors),
        places("patrol", &night.patrol),
        switch("change_guard", night.change_guard).assumed_if(night.change_guard),
        switch("doze", night.doze).assumed_if(night.doze),
    ]
}

fn guard(guard: &GuardSpec) -> Vec<Setting> {
    vec![
        text("name", guard.name.as_ref()),
        text("kind", Some(guard.kind)).assumed_if(guard.kind == GuardKind::default()),
        place("at", guard.at),
        text("facing", guard.facing),
        path("route", guard.route.as_ref()),
        number("sight", guard.sight),
        number("hearing", guard.hearing),
        number("accuracy", guard.accuracy),
        number("arrows", guard.arrows),
        Setting::new("swims", PortType::Boolean, guard.swims.map(Value::Boolean)),
        switch("lantern", guard.lantern),
        switch("key", guard.key),
        text("squad", guard.squad.as_ref()),
        text("boundary", guard.boundary.as_ref()),
        places("timetable", &guard.timetable),
        switch("asleep", guard.asleep),
    ]
}

fn objective(objective: &Objective) -> Vec<Setting> {
    vec![
        text("kind", Some(objective.kind)),
        Setting::new("at", PortType::Position, objective.at.map(Value::Position)),
        text("what", objective.what.as_ref()),
        switch("optional", objective.optional),
    ]
}

fn clue(clue: &Clue) -> Vec<Setting> {
    vec![
        place("at", clue.at),
        text("text", Some(&clue.text)),
        places("marks", &clue.marks),
        Setting::new("key", PortType::Position, clue.key.map(Value::Position)),
    ]
}

fn key(key: &NamedKey) -> Vec<Setting> {
    vec![
        text("name", Some(&key.name)),
        Setting::new("at", PortType::Position, key.at.map(Value::Position)),
        path("opens", Some(&key.opens)),
    ]
}

fn zone(zone: &Zone) -> Vec<Setting> {
    vec![
        text("name", Some(&zone.name)).assumed_if(zone.name.is_empty()),
        text("kind", Some(zone.kind)).assumed_if(zone.kind == ZoneKind::default()),
        place("from", zone.area.min),
        place("to", zone.area.max),
        places("waypoints", &zone.waypoints),
        places("entries", &zone.entries),
    ]
}

fn node(node: &ScriptNode) -> Vec<Setting> {
    let mut settings = vec![text("name", Some(&node.name)), text("type", Some(node.kind))];
    for port in node.kind.inputs().iter().filter(|port| port.holds != PortType::Any) {
        settings.push(Setting::new(port.name, port.holds, node.values.get(port.name).cloned()));
    }
    settings
}
