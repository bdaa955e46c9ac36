//! Edits to a script's graph.

use super::items::free_name;
use crate::engine::level::Level;
use crate::engine::level::script::{NodeKind, Port, ScriptNode, Wire};
use std::collections::{BTreeMap, BTreeSet};

/// Gives the new node's place.
pub fn add(level: &mut Level, kind: NodeKind) -> usize {
    let name = free_name(kind.into(), |name| level.script.iter().any(|node| node.name == name));
    level.script.push(ScriptNode { name, kind, values: BTreeMap::new(), wires: Vec::new() });
    level.script.len() - 1
}

/// Every wire from this output that the types allow, and that is not there yet.
pub fn possible_wires(level: &Level, from: &ScriptNode, output: &Port) -> Vec<Wire> {
    let wires = level.script.iter().flat_map(|node| {
        let inputs = node.kind.inputs().iter().filter(|input| output.holds.feeds(input.holds));
        inputs.map(|input| Wire {
            output: output.name.into(),
            node: node.name.clone(),
            input: input.name.into(),
        })
    });
    wires.filter(|wire| !from.wires.contains(wire)).collect()
}

pub fn connect(level: &mut Level, from: usize, wire: Wire) {
    let Some(node) = level.script.get_mut(from) else { return };
    let outputs = node.kind.outputs();
    node.wires.push(wire);
    node.wires.sort_by_key(|wire| outputs.iter().position(|port| port.name == wire.output));
}

pub fn disconnect(level: &mut Level, from: usize, wire: &Wire) {
    if let Some(node) = level.script.get_mut(from) {
        node.wires.retain(|other| other != wire);
    }
}

/// Adds nodes from elsewhere. Those whose names are taken get new ones, and their wires follow.
pub fn import(level: &mut Level, mut nodes: Vec<ScriptNode>) {
    let own: BTreeSet<String> = level.script.iter().map(|node| node.name.clone()).collect();
    let mut taken: BTreeSet<String> =
        nodes.iter().map(|node| node.name.clone()).chain(own.clone()).collect();
    let mut renamed = BTreeMap::new();
    for node in nodes.iter_mut().filter(|node| own.contains(&node.name)) {
        let name = free_name(&node.name, |name| taken.contains(name));
        taken.insert(name.clone());
        renamed.insert(std::mem::replace(&mut node.name, name.clone()), name);
    }
    for wire in nodes.iter_mut().flat_map(|node| &mut node.wires) {
        if let Some(name) = renamed.get(&wire.node) {
            wire.node.clone_from(name);
        }
    }
    level.script.extend(nodes);
}
