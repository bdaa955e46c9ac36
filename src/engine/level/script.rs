//! Flow-graph scripts as data: nodes, their constants, and the wires between them.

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
