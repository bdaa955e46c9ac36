//! Checks a script: that wires join ports of the same type, and that what nodes name exists.

use super::fault::{Fault, Faults, names, quoted, suggest};
use super::script::{NodeKind, PortType, ScriptNode, THIEF, Value, Wire};
use super::{Level, Table, validate};
use crate::content::{GuardKind, Thing};
use crate::engine::grid::Pos;
use std::collections::{BTreeMap, BTreeSet};

/// What a script may refer to.
struct Names<'a> {
    level: &'a Level,
    nodes: BTreeMap<&'a str, &'a ScriptNode>,
    /// The level's guards and those that the script spawns.
    guards: BTreeSet<&'a str>,
    zones: BTreeSet<&'a str>,
    lights: BTreeSet<Pos>,
}

pub(super) fn check(level: &Level, faults: &mut Faults) {
    let known = Names::new(level);
    let wires = level.script.iter().flat_map(|node| &node.wires);
    let wired: BTreeSet<(&str, &str)> = wires.map(|wire| (&*wire.node, &*wire.input)).collect();
    for (index, node) in level.script.iter().enumerate() {
        if faults.is_full() {
            return;
        }
        let mut blame =
            |key: &str, fault: Fault| faults.add(|| fault.in_field(Table::Node, index, key));
        let name = quoted(&node.name);
        if node.name.contains('.') {
            let help = "in a wire, a dot starts the input's name";
            blame("name", Fault::error(format!("{name} has a dot in it"), help));
        } else if !known.nodes.get(&*node.name).is_some_and(|&first| std::ptr::eq(first, node)) {
            let message = format!("a second node is named {name}");
            blame("name", Fault::error(message, "choose another name"));
        }
        for port in node.kind.inputs() {
            let key = port.name;
            if let Some(value) = node.values.get(key) {
                if let Some(fault) = known.constant(node.kind, key, value) {
                    blame(key, fault);
                }
            } else if port.required && !wired.contains(&(&*node.name, key)) {
                let help = format!("give `{key}` a {}, or wire one into it", port.holds);
                blame(key, Fault::error(format!("node {name} needs `{key}`"), help));
            }
        }
        let miswired = node.wires.iter().filter_map(|wire| Some((wire, known.wire(node, wire)?)));
        for (wire, fault) in miswired.take(8) {
            blame(&wire.output, fault);
        }
    }
}

impl<'a> Names<'a> {
    fn new(level: &'a Level) -> Names<'a> {
        let spawned = level.script.iter().filter_map(|node| match node.values.get("called") {
            Some(Value::Text(name)) => Some(name.as_str()),
            _ => None,
        });
        let posted = level.guards.iter().filter_map(|guard| guard.name.as_deref());
        Names {
            level,
            nodes: level.script.iter().rev().map(|node| (&*node.name, node)).collect(),
            guards: posted.chain(spawned).collect(),
            zones: level.zones.iter().map(|zone| &*zone.name).collect(),
            lights: level.lights.iter().map(|light| light.at).collect(),
        }
    }

    fn wire(&self, from: &ScriptNode, wire: &Wire) -> Option<Fault> {
        let name = quoted(&wire.node);
        let Some(target) = self.nodes.get(&*wire.node) else {
            let help = suggest(&wire.node, self.nodes.keys().copied());
            return Some(Fault::error(format!("there is no node {name}"), help));
        };
        let inputs = target.kind.inputs();
        if inputs.is_empty() {
            let help = "it fires by itself; wire to what it fires";
            return Some(Fault::error(format!("node {name} has no inputs"), help));
        }
        let Some(input) = inputs.iter().find(|port| port.name == wire.input) else {
            let message = format!("node {name} has no input {}", quoted(&wire.input));
            let help = suggest(&wire.input, inputs.iter().map(|port| port.name));
            return Some(Fault::error(message, help));
        };
        let output = from.kind.outputs().iter().find(|port| port.name == wire.output)?;
        if output.holds.feeds(input.holds) {
            return None;
        }
        let message = format!(
            "`{}` gives a {}, but `{}` of node {name} takes a {}",
            output.name, output.holds, input.name, input.holds
        );
        let fitting = inputs.iter().filter(|port| output.holds.feeds(port.holds));
        let Some(port) = fitting.min_by_key(|port| port.holds == PortType::Any) else {
            return Some(Fault::error(message, "wire it to another node"));
        };
        let meant = quoted(&format!("{}.{}", wire.node, port.name));
        Some(Fault::error(message, format!("did you mean {meant}?")))
    }

    fn constant(&self, kind: NodeKind, port: &str, value: &Value) -> Option<Fault> {
        match (port, value) {
            ("who", Value::Entity(name)) if name == THIEF && kind != NodeKind::Say => {
                if kind.is_source() {
                    Some(Fault::error(
                        "`who` is a guard, not the thief",
                        "name a guard, or remove it to mean anyone",
                    ))
                } else {
                    Some(Fault::error("a script cannot move the thief", "name a guard"))
                }
            }
            (_, Value::Entity(name)) if name != THIEF && !self.guards.contains(&**name) => {
                let help = if self.guards.is_empty() {
                    "give a [[guard]] that `name`".into()
                } else {
                    suggest(name, self.guards.iter().copied())
                };
                Some(Fault::error(format!("no guard is named {}", quoted(name)), help))
            }
            ("zone", Value::Text(name)) if !self.zones.contains(&**name) => {
                let help = validate::suggest_zone(self.level, name);
                Some(Fault::error(format!("there is no zone {}", quoted(name)), help))
            }
            ("key", Value::Text(name)) if self.level.key_named(name).is_none() => {
                let help = suggest(name, self.level.keys.iter().map(|key| key.name.as_str()));
                Some(Fault::error(format!("no [[key]] is named {}", quoted(name)), help))
            }
            ("kind", Value::Text(name)) if name.parse::<GuardKind>().is_err() => {
                let message = format!("unknown kind of guard {}", quoted(name));
                Some(Fault::error(message, suggest(name, names::<GuardKind>())))
            }
            (_, Value::Path(points)) if points.is_empty() => {
                Some(Fault::error("the path is empty", "list at least one position"))
            }
            (_, &Value::Position(at)) => self.missing_at(kind, at).map(|wanted| {
                let help = format!("that tile is {}", validate::describe(self.level.tiles.at(at)));
                Fault::error(format!("there is no {wanted} at {at}"), help).on_tile(at)
            }),
            _ => None,
        }
    }

    /// What this kind of node needs at its position, if that is not there.
    fn missing_at(&self, kind: NodeKind, at: Pos) -> Option<&'static str> {
        let tile = self.level.tiles.at(at);
        let is_light =
            matches!(tile.thing, Thing::Torch | Thing::DeadTorch) || self.lights.contains(&at);
        let is_treasure = matches!(tile.thing, Thing::Loot | Thing::Prize);
        match kind {
            NodeKind::Door if !tile.thing.is_door() => Some("door"),
            NodeKind::LootTaken if !is_treasure => Some("loot or prize"),
            NodeKind::SwitchLight | NodeKind::LightOut if !is_light => Some("torch or light"),
            NodeKind::Used if !tile.is_fixture() => {
                Some("lever, or other fixture with no use of its own,")
            }
            NodeKind::ClueLearned | NodeKind::GiveClue if self.level.clue_at(at).is_none() => {
                Some("note or speaker")
            }
            NodeKind::Spawn if !tile.is_walkable() => Some("room for a guard"),
            _ => None,
        }
    }
}
