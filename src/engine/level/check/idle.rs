//! Parts of a map that load, and can never do anything.

use crate::content::{COMPANY, Thing, Watch};
use crate::engine::grid::Pos;
use crate::engine::level::fault::{Fault, Faults, quoted};
use crate::engine::level::script::{NodeKind, PortType, ScriptNode, Value};
use crate::engine::level::{GuardSpec, Level, Table, validate};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

const ADD_NIGHT: &str = "add a [night] table";

pub fn find(level: &Level, warnings: &mut Faults) {
    fixtures(level, warnings);
    levers(level, warnings);
    people(level, warnings);
    keys(level, warnings);
    let jobs = level.jobs().len();
    for (index, node) in level.script.iter().enumerate() {
        if let Some((key, fault)) = hopeless(node, level, jobs) {
            warnings.add(|| fault.in_field(Table::Node, index, key));
        }
    }
    unfired_nodes(&level.script, warnings);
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

fn levers(level: &Level, warnings: &mut Faults) {
    let wired: BTreeSet<_> =
        level.nodes(NodeKind::Used).filter_map(|node| node.place("at")).collect();
    for at in level.find(Thing::Lever).filter(|at| !wired.contains(at)) {
        let help = format!("add a [[node]] with type = \"used\" and at = {at}");
        warnings.add(|| Fault::error("this lever does nothing", help).on_tile(at));
    }
}

fn people(level: &Level, warnings: &mut Faults) {
    for (index, guard) in level.guards.iter().enumerate() {
        if guard.timetable.len() > 1 && level.night.is_none() {
            let fault =
                Fault::error("the map has no night, so this timetable never moves on", ADD_NIGHT);
            warnings.add(|| fault.in_field(Table::Guard, index, "timetable"));
        }
    }
    for (index, talk) in level.conversations.iter().enumerate() {
        if is_always_alone(talk.at, level) {
            let fault = Fault::error(
                "the speaker has nobody to talk to",
                "draw someone within five steps of him or his route",
            );
            warnings.add(|| fault.on_tile(talk.at).in_field(Table::Conversation, index, "at"));
        }
    }
}

/// Whether the person on that tile could meet nobody, unless he were disturbed.
fn is_always_alone(speaker: Pos, level: &Level) -> bool {
    let more_come = level.nodes(NodeKind::Spawn).next().is_some()
        || level.night.iter().any(|night| !night.patrol.is_empty());
    let persons = || level.guards.iter().filter(|guard| (guard.kind.row().rules)().person);
    let anyone_moves = level.night.is_some()
        || !level.script.is_empty()
        || persons().any(|guard| !guard.holds_a_post());
    let could_meet = |other: &GuardSpec| {
        other.at != speaker && (anyone_moves || other.at.steps(speaker) <= COMPANY)
    };
    !more_come && !persons().any(could_meet)
}

fn keys(level: &Level, warnings: &mut Faults) {
    for (index, key) in level.keys.iter().enumerate() {
        let mut blame = |field, what: &str, help| {
            warnings.add(|| {
                Fault::error(format!("the {} {what}", key.label()), help).in_field(
                    Table::Key,
                    index,
                    field,
                )
            });
        };
        if key.at.is_none()
            && level.nodes(NodeKind::GiveKey).all(|node| node.words("key") != Some(&key.name))
        {
            blame("name", "is nowhere", "give it an `at`, or give it out with a `give_key` node");
        } else if key.opens.is_empty() {
            blame("opens", "opens nothing", "list its doors in `opens`");
        }
    }
}

/// A constant with which a node can never fire or never succeed, and its key.
fn hopeless(node: &ScriptNode, level: &Level, jobs: usize) -> Option<(&'static str, Fault)> {
    let is_outside = |port: &str, most: usize| matches!(node.values.get(port), Some(&Value::Number(number)) if number < 1 || number as usize > most);
    let (key, message, help) = match node.kind {
        NodeKind::Watch if is_outside("number", Watch::VARIANTS.len()) => {
            ("number", "there is no such watch", "give a number from 1 to 4".into())
        }
        NodeKind::Watch if level.night.is_none() && is_outside("number", 1) => {
            ("number", "the map has no night, so this watch never comes", ADD_NIGHT.into())
        }
        NodeKind::JobDone if is_outside("number", jobs) => {
            ("number", "there is no such objective", format!("give a number from 1 to {jobs}"))
        }
        NodeKind::Counter if is_outside("target", usize::MAX) => {
            ("target", "a counter never comes to 0", "give 1 or more".into())
        }
        NodeKind::Follow
            if node.words("who").is_some() && node.words("who") == node.words("leader") =>
        {
            ("leader", "he cannot follow himself", "name another guard, or \"thief\"".into())
        }
        _ => return None,
    };
    Some((key, Fault::error(message, help)))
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
