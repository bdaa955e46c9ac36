//! Flow-graph scripts as data: nodes, their constants, and the wires between them.

use super::Level;
pub use crate::content::{NodeKind, Port, PortType};
use crate::engine::grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptNode {
    pub name: String,
    pub kind: NodeKind,
    /// Constants for inputs, by port name. A wire into the port replaces the constant.
    pub values: BTreeMap<String, Value>,
    /// In the order of the node's outputs, then as written.
    pub wires: Vec<Wire>,
}

/// From one of a node's outputs to an input of the node named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wire {
    pub output: String,
    pub node: String,
    pub input: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Boolean(bool),
    Number(i32),
    Position(Pos),
    Text(String),
    /// A guard's name, or [`THIEF`].
    Entity(String),
    Path(Vec<Pos>),
}

/// The entity name that means the player.
pub const THIEF: &str = "thief";

impl ScriptNode {
    /// The constant of an input that takes a position.
    pub fn place(&self, port: &str) -> Option<Pos> {
        let Value::Position(at) = self.values.get(port)? else { return None };
        Some(*at)
    }

    /// The constant of an input that takes text or an entity.
    pub fn words(&self, port: &str) -> Option<&str> {
        let (Value::Text(words) | Value::Entity(words)) = self.values.get(port)? else {
            return None;
        };
        Some(words)
    }
}

impl Level {
    pub fn nodes(&self, kind: NodeKind) -> impl Iterator<Item = &ScriptNode> {
        self.script.iter().filter(move |node| node.kind == kind)
    }
}
