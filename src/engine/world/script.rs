//! How far a map's script has got.

use super::GuardId;
use crate::engine::grid::Pos;
use crate::engine::level::script::Value;
use crate::engine::senses::sound::Sound;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScriptState {
    /// By the node's place in the level's script; only for nodes that have been used.
    pub nodes: BTreeMap<usize, NodeState>,
    /// Nodes and the inputs to fire on them, left over when a turn's budget ran out.
    pub signals: VecDeque<(usize, usize)>,
    /// To be sounded next turn.
    pub noises: Vec<Sound>,
    /// The advice that still applies.
    pub hints: Vec<ShownHint>,
    pub objective: Option<String>,
    /// Where the thief must go before he leaves.
    pub destination: Option<Pos>,
    /// The levers and fixtures that he has used an odd number of times.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub switched: BTreeSet<Pos>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NodeState {
    /// What wires have brought, by the input's place among the node's inputs.
    pub values: BTreeMap<usize, Value>,
    /// A count, a flag or a set of inputs, as the kind of node needs.
    pub count: u32,
    /// The turns on which delayed signals go on.
    pub due: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownHint {
    pub node: usize,
    pub text: String,
    pub since: u32,
}

/// What a script has asked of a guard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errand {
    pub node: usize,
    pub kind: ErrandKind,
    /// Set once he has succeeded or failed, for the script to collect.
    pub succeeded: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrandKind {
    /// `visits` counts the points reached; 0 `loops` is for ever.
    Walk { path: Vec<Pos>, visits: u32, loops: u32 },
    /// No leader means the thief.
    Follow { leader: Option<GuardId>, until: u32 },
}
