//! Spells out in TOML what the drawing does not say.

use super::drawing::Drawing;
use crate::grid::Pos;
use crate::level::fault::Table;
use crate::level::script::{Node, Value, Wire};
use crate::level::{GuardSpec, Level, ZoneKind};
use crate::rules::{GuardKind, Kit, Tool};
use std::collections::BTreeMap;
use std::fmt::Display;
use strum::VariantArray;

/// One table, with each key and value as it is to be written.
pub struct Entry {
    pub table: Table,
    pub values: Vec<(String, String)>,
}

impl Entry {
    fn new(table: Table) -> Entry {
        Entry { table, values: Vec::new() }
    }

    fn with(mut self, key: &str, value: Option<impl Display>) -> Entry {
        self.values.extend(value.map(|value| (key.into(), value.to_string())));
        self
    }

    fn with_text(self, key: &str, text: Option<impl Display>) -> Entry {
        self.with(key, text.map(string))
    }
}

fn string(text: impl Display) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        // The reader makes every unusual space a plain one, unless it is escaped.
        c if c.is_control() || (c.is_whitespace() && c != ' ') => {
            format!("\\u{:04X}", u32::from(c))
        }
        c => c.into(),
    };
    format!("\"{}\"", text.to_string().chars().map(escape).collect::<String>())
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

fn one_or_list(mut items: Vec<String>) -> Option<String> {
    if items.len() < 2 { items.pop() } else { Some(list(items)) }
}

fn unless<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

/// Writes a position as the name of the tag on it, if there is one.
struct Places<'a>(BTreeMap<Pos, &'a str>);

impl Places<'_> {
    fn position(&self, pos: Pos) -> String {
        self.0.get(&pos).map_or_else(|| pos.to_string(), string)
    }

    fn path(&self, points: &[Pos]) -> String {
        list(points.iter().map(|&point| self.position(point)))
    }
}

pub fn entries(level: &Level, drawing: &Drawing) -> Vec<Entry> {
    let places = Places(level.tags.iter().rev().map(|tag| (tag.at, &*tag.name)).collect());
    let mut entries = vec![settings(level), kit(level.kit), legend(drawing)];
    for tag in &level.tags {
        let drawn = drawing.digits.get(&tag.at).is_some_and(|digit| digit.to_string() == tag.name);
        let entry = Entry::new(Table::Tag)
            .with_text("name", Some(&tag.name))
            .with("at", (!drawn).then_some(tag.at))
            .with("pause", tag.pause)
            .with_text("facing", tag.facing);
        entries.extend((entry.values.len() > 1).then_some(entry));
    }
    for (index, spec) in level.guards.iter().enumerate() {
        let drawn = index < drawing.guards;
        let entry = guard(spec, drawn, &places);
        entries.extend((!drawn || entry.values.len() > 1).then_some(entry));
    }
    entries.extend(level.lights.iter().map(|light| {
        Entry::new(Table::Light)
            .with("at", Some(places.position(light.at)))
            .with("brightness", Some(light.brightness))
            .with("radius", Some(light.radius))
    }));
    entries.extend(level.sounds.iter().map(|sound| {
        Entry::new(Table::Sound)
            .with("at", Some(places.position(sound.at)))
            .with("loudness", Some(sound.loudness))
            .with("every", unless(sound.every, 1))
            .with("suspicious", unless(sound.suspicious, false))
    }));
    let path = |points: &[Pos]| (!points.is_empty()).then(|| places.path(points));
    entries.extend(level.zones.iter().map(|zone| {
        Entry::new(Table::Zone)
            .with_text("name", unless(&*zone.name, ""))
            .with_text("kind", unless(zone.kind, ZoneKind::default()))
            .with("from", Some(zone.area.min))
            .with("to", Some(zone.area.max))
            .with("waypoints", path(&zone.waypoints))
            .with("entries", path(&zone.entries))
    }));
    entries.extend(level.anchors.iter().map(|anchor| {
        Entry::new(Table::Anchor)
            .with_text("kind", Some(anchor.kind))
            .with("at", Some(places.position(anchor.at)))
            .with_text("facing", anchor.facing)
    }));
    entries.extend(nodes(&level.script, &places));
    entries.retain(|entry| !entry.values.is_empty());
    entries
}

fn settings(level: &Level) -> Entry {
    let usual = Level::default();
    Entry::new(Table::Map)
        .with_text("name", unless(&level.name, &usual.name))
        .with_text("briefing", unless(&level.briefing, &usual.briefing))
        .with_text("prize", unless(&level.prize_name, &usual.prize_name))
        .with("ambient", unless(level.ambient, usual.ambient))
        .with("moon", unless(level.moon, usual.moon))
        .with("storm", unless(level.storm, usual.storm))
        .with("plan", unless(level.plan, usual.plan))
}

fn kit(kit: Kit) -> Entry {
    let tools = Tool::VARIANTS.iter().filter(|_| kit != Kit::default());
    tools
        .fold(Entry::new(Table::Kit), |entry, &tool| entry.with(tool.into(), Some(kit.count(tool))))
}

fn legend(drawing: &Drawing) -> Entry {
    drawing.legend.0.iter().fold(Entry::new(Table::Legend), |entry, (&glyph, stack)| {
        let key = if glyph.is_ascii_alphanumeric() { glyph.into() } else { string(glyph) };
        entry.with(&key, one_or_list(stack.names().into_iter().map(string).collect()))
    })
}

fn guard(guard: &GuardSpec, drawn: bool, places: &Places) -> Entry {
    Entry::new(Table::Guard)
        .with_text("name", guard.name.as_ref())
        .with_text("kind", unless(guard.kind, GuardKind::default()).filter(|_| !drawn))
        .with("at", Some(places.position(guard.at)))
        .with_text("facing", guard.facing)
        .with("route", guard.route.as_deref().map(|route| places.path(route)))
        .with("sight", guard.sight)
        .with("hearing", guard.hearing)
        .with("accuracy", guard.accuracy)
        .with("arrows", guard.arrows)
        .with("swims", guard.swims)
        .with("lantern", unless(guard.lantern, false))
        .with("key", unless(guard.key, false))
        .with_text("squad", guard.squad.as_ref())
        .with_text("boundary", guard.boundary.as_ref())
}

fn nodes(script: &[Node], places: &Places) -> Vec<Entry> {
    let first_input = |node: &Node| node.kind.inputs().first().map_or("", |port| port.name);
    let firsts: BTreeMap<&str, &str> =
        script.iter().rev().map(|n| (&*n.name, first_input(n))).collect();
    let target = |wire: &Wire| match wire.input.is_empty()
        || firsts.get(&*wire.node) == Some(&&*wire.input)
    {
        true => string(&wire.node),
        false => string(format!("{}.{}", wire.node, wire.input)),
    };
    let constant = |value: &Value| match value {
        Value::Boolean(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Position(pos) => places.position(*pos),
        Value::Text(text) | Value::Entity(text) => string(text),
        Value::Path(points) => places.path(points),
    };
    let entry = |node: &Node| {
        let mut entry = Entry::new(Table::Node)
            .with_text("name", Some(&node.name))
            .with_text("type", Some(node.kind));
        for port in node.kind.inputs() {
            entry = entry.with(port.name, node.values.get(port.name).map(constant));
        }
        for port in node.kind.outputs() {
            let wires = node.wires.iter().filter(|wire| wire.output == port.name);
            entry = entry.with(port.name, one_or_list(wires.map(target).collect()));
        }
        entry
    };
    script.iter().map(entry).collect()
}
