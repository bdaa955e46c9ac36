//! Reads a script's nodes. Whether their wiring makes sense is for `wiring` to say.

use super::fields::{BadValue, Fields, Places, boolean, name, number, one_or_more, text, word};
use crate::engine::level::MAX_LOUDNESS;
use crate::engine::level::script::THIEF;
use crate::engine::level::script::{NodeKind, Port, PortType, ScriptNode, Value, Wire};
use std::collections::BTreeMap;

pub fn node(fields: &mut Fields, places: &Places) -> Option<ScriptNode> {
    let name = fields.optional("name", name).unwrap_or_default();
    let kind: NodeKind = fields.required("type", word("type of node"))?;
    let mut node = ScriptNode { name, kind, values: BTreeMap::new(), wires: Vec::new() };
    for port in kind.inputs() {
        if let Some(value) = fields.optional(port.name, |value| constant(port, value, places)) {
            node.values.insert(port.name.into(), value);
        }
    }
    for port in kind.outputs() {
        let wires = |value: &_| one_or_more(value).into_iter().map(|to| wire(port, to)).collect();
        node.wires.extend(fields.optional::<Vec<Wire>>(port.name, wires).unwrap_or_default());
    }
    if kind.outputs().iter().all(|port| port.name != "then") {
        fields.refuse("then", &format!("a `{kind}` node has no `then`"), &instead_of_then(kind));
    }
    Some(node)
}

fn instead_of_then(kind: NodeKind) -> String {
    let signals = kind.outputs().iter().filter(|port| port.holds == PortType::Boolean);
    let names: Vec<String> = signals.map(|port| format!("`{}`", port.name)).collect();
    format!("use {}", names.join(" or "))
}

fn constant(port: &Port, value: &toml_edit::Value, places: &Places) -> Result<Value, BadValue> {
    match port.holds {
        PortType::Boolean => boolean(value).map(Value::Boolean),
        PortType::Number if port.name == "loudness" => {
            number(0..=MAX_LOUDNESS)(value).map(Value::Number)
        }
        PortType::Number => number(0..=1_000_000)(value).map(Value::Number),
        PortType::Position if port.name == "to" && name(value).is_ok_and(|name| name == THIEF) => {
            let help = "to send him after the thief, use type = \"follow\" with leader = \"thief\" in place of `to`";
            places
                .position(value)
                .map(Value::Position)
                .map_err(|_| BadValue::new(value, "the thief is not a place", help))
        }
        PortType::Position => places.position(value).map(Value::Position),
        PortType::Text if port.name == "text" => text(value).map(Value::Text),
        PortType::Text => name(value).map(Value::Text),
        PortType::Entity => name(value).map(Value::Entity),
        PortType::Path => places.path(value).map(Value::Path),
        PortType::Any => {
            let message = format!("`{}` is a trigger and holds no value", port.name);
            let help = "wire it from the node that fires, as in then = \"name\"";
            Err(BadValue::new(value, message, help))
        }
    }
}

fn wire(output: &Port, target: &toml_edit::Value) -> Result<Wire, BadValue> {
    let target = name(target).map_err(|_| {
        let message = format!("`{}` is an output, and takes the name of a node", output.name);
        BadValue::new(target, message, "write \"node\" or \"node.input\", or a list of those")
    })?;
    let (node, input) = target.split_once('.').unwrap_or((&target, ""));
    Ok(Wire { output: output.name.into(), node: node.into(), input: input.into() })
}

/// Names the nodes that have no name, and sends wires that name no input to the first.
pub fn complete(script: &mut [ScriptNode]) {
    let kinds: BTreeMap<String, NodeKind> =
        script.iter().rev().map(|node| (node.name.clone(), node.kind)).collect();
    let mut serial = 0;
    for node in script {
        while node.name.is_empty() {
            serial += 1;
            let name = format!("{}_{serial}", node.kind);
            if !kinds.contains_key(&name) {
                node.name = name;
            }
        }
        for wire in node.wires.iter_mut().filter(|wire| wire.input.is_empty()) {
            let first = kinds.get(&wire.node).and_then(|kind| kind.inputs().first());
            wire.input = first.map_or("", |port| port.name).into();
        }
    }
}
