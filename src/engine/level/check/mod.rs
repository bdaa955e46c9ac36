//! Finds faults of design: what loads and plays, but cannot be what the author meant.

mod guards;
mod thief;

use super::fault::{Fault, Faults, Severity, quoted};
use super::script::{NodeKind, PortType, ScriptNode};
use super::{Level, Table, validate};
use std::collections::{BTreeMap, BTreeSet};

/// Every fault that shows without playing, errors first. See also [`Fault::starts_in_sight`].
pub fn check(level: &Level) -> Vec<Fault> {
    let mut faults = Faults::default();
    validate::playable(level, &mut faults);
    // Warnings are gathered apart, so that a hundred of them cannot crowd out an error.
    let mut warnings = Faults::default();
    if let Some(start) = level.start {
        thief::reach(level, start, &mut faults, &mut warnings);
    }
    guards::routes(level, &mut faults);
    fixtures(level, &mut warnings);
    unfired_nodes(&level.script, &mut warnings);
    for fault in warnings.0 {
        faults.add(|| Fault { severity: Severity::Warning, ..fault });
    }
    faults.0
}

/// Anchors that no guard can stand on, and lights that are walled in.
fn fixtures(level: &Level, warnings: &mut Faults) {
    let mut blame = |table: Table, index, at| {
        let message = format!("the {table} is in {}", validate::describe(level.tiles.at(at)));
        let fault = || Fault::error(message, "move it onto open floor").on_tile(at);
        warnings.add(|| fault().in_field(table, index, "at"));
    };
    for (index, anchor) in level.anchors.iter().enumerate() {
        if !level.tiles.at(anchor.at).is_walkable() {
            blame(Table::Anchor, index, anchor.at);
        }
    }
    for (index, light) in level.lights.iter().enumerate() {
        if light.at.around().iter().all(|&near| level.tiles.at(near).is_solid()) {
            blame(Table::Light, index, light.at);
        }
    }
}

/// Follows the triggers from every source, and reports the nodes that no signal comes to.
fn unfired_nodes(script: &[ScriptNode], warnings: &mut Faults) {
    let by_name: BTreeMap<&str, &ScriptNode> =
        script.iter().map(|node| (&*node.name, node)).collect();
    let mut awaited: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for wire in script.iter().flat_map(|node| &node.wires) {
        awaited.entry(&wire.node).or_default().insert(&wire.input);
    }
    let mut open: Vec<&ScriptNode> = script.iter().filter(|node| node.kind.is_source()).collect();
    let mut fired: BTreeSet<&str> = open.iter().map(|node| &*node.name).collect();
    while let Some(node) = open.pop() {
        for wire in &node.wires {
            let Some(&target) = by_name.get(&*wire.node) else { continue };
            let waiting = awaited.entry(&wire.node).or_default();
            waiting.remove(&*wire.input);
            let first = target.kind.inputs().first();
            let fires = match target.kind {
                NodeKind::All => waiting.is_empty(),
                _ => {
                    first.is_some_and(|port| port.name == wire.input && port.holds == PortType::Any)
                }
            };
            if fires && fired.insert(&target.name) {
                open.push(target);
            }
        }
    }
    for (index, node) in script.iter().enumerate().filter(|(_, node)| !fired.contains(&*node.name))
    {
        warnings.add(|| {
            let name = quoted(&node.name);
            let help = format!("wire a source such as `start` or `timer` to {name}, or remove it");
            let fault = Fault::error(format!("nothing fires node {name}"), help);
            fault.in_field(Table::Node, index, "name")
        });
    }
}
