//! Spells out in TOML what the drawing does not say.

use super::drawing::Drawing;
use crate::engine::grid::Pos;
use crate::engine::level::script::{ScriptNode, Value, Wire};
use crate::engine::level::{Item, Level, Setting, Table};
use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// One table, with each key and value as it is to be written.
pub struct Entry {
    pub item: Item,
    pub values: Vec<(String, String)>,
    /// Whether it says anything that the drawing and the defaults do not.
    pub needed: bool,
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.item.table.header())?;
        self.values.iter().try_for_each(|(key, value)| writeln!(f, "{key} = {value}"))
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

/// The shorter ways of saying things. The default knows none.
#[derive(Default)]
pub struct TableWriter<'a> {
    tags: BTreeMap<Pos, &'a str>,
    /// Each node's first input, which a wire need not name.
    first_inputs: BTreeMap<&'a str, &'a str>,
}

impl<'a> TableWriter<'a> {
    pub fn for_script(script: &'a [ScriptNode]) -> TableWriter<'a> {
        let first = |node: &'a ScriptNode| Some((&*node.name, node.kind.inputs().first()?.name));
        TableWriter {
            first_inputs: script.iter().rev().filter_map(first).collect(),
            ..TableWriter::default()
        }
    }

    pub fn entry(&self, item: Item, settings: impl IntoIterator<Item = Setting>) -> Entry {
        let spell = |setting: Setting| {
            let value = match setting.value? {
                Value::Position(at) if item.table == Table::Tag => at.to_string(),
                value => self.value(&value),
            };
            Some((setting.key.into(), value))
        };
        let values: Vec<_> = settings.into_iter().filter_map(spell).collect();
        Entry { item, needed: !values.is_empty(), values }
    }

    fn value(&self, value: &Value) -> String {
        let position = |pos: &Pos| self.tags.get(pos).map_or_else(|| pos.to_string(), string);
        match value {
            Value::Boolean(truth) => truth.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Position(pos) => position(pos),
            Value::Text(text) | Value::Entity(text) => string(text),
            Value::Path(points) => list(points.iter().map(position)),
        }
    }

    pub fn node(&self, level: &Level, index: usize) -> Entry {
        let (item, node) = (Table::Node.item(index), &level.script[index]);
        let target = |wire: &Wire| match self.first_inputs.get(&*wire.node) {
            first if wire.input.is_empty() || first == Some(&&*wire.input) => string(&wire.node),
            _ => string(format!("{}.{}", wire.node, wire.input)),
        };
        let mut entry = self.entry(item, level.settings(item));
        for port in node.kind.outputs() {
            let wires = node.wires.iter().filter(|wire| wire.output == port.name);
            if let Some(targets) = one_or_list(wires.map(target).collect()) {
                entry.values.push((port.name.into(), targets));
            }
        }
        entry
    }
}

pub fn entries(level: &Level, drawing: &Drawing) -> Vec<Entry> {
    let tags = level.tags.iter().rev().map(|tag| (tag.at, &*tag.name)).collect();
    let writer = TableWriter { tags, ..TableWriter::for_script(&level.script) };
    let entry = |item: Item| {
        // What the grid already says of a guard or a tag, whose table then needs a second key.
        let drawn = match item.table {
            Table::Legend => return legend(drawing),
            Table::Node => return writer.node(level, item.index),
            Table::Guard => (item.index < drawing.guards).then_some("kind"),
            Table::Tag => {
                let tag = &level.tags[item.index];
                let digit = drawing.digits.get(&tag.at);
                digit.is_some_and(|digit| digit.to_string() == tag.name).then_some("at")
            }
            _ => None,
        };
        let settings = level.settings(item).into_iter();
        let entry = writer.entry(item, settings.filter(|s| !s.assumed && Some(s.key) != drawn));
        Entry { needed: entry.values.len() > usize::from(drawn.is_some()), ..entry }
    };
    level.items().map(entry).collect()
}

fn legend(drawing: &Drawing) -> Entry {
    let glyphs = drawing.legend.0.iter().filter_map(|(&glyph, stack)| {
        let key = if glyph.is_ascii_alphanumeric() { glyph.into() } else { string(glyph) };
        Some((key, one_or_list(stack.names().into_iter().map(string).collect())?))
    });
    let needed = !drawing.legend.0.is_empty();
    Entry { item: Table::Legend.item(0), values: glyphs.collect(), needed }
}
