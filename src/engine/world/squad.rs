//! Squads and their orders.

use super::GuardId;
use crate::engine::grid::{Dir, Pos};
use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Squad {
    /// The leader comes first.
    pub members: Vec<GuardId>,
    pub manoeuvre: Option<Manoeuvre>,
    /// The last behaviour to end, and when; it is not chosen again at once.
    pub last: Option<(Behaviour, u32)>,
    /// When the leader lost touch with the last of his men.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alone_since: Option<u32>,
}

/// A behaviour under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manoeuvre {
    pub behaviour: Behaviour,
    /// The threat, the destination or the centre of the search.
    pub focus: Pos,
    pub since: u32,
    /// Counts what wears the behaviour out: moves from cover to cover, or hold-ups of a file.
    #[serde(rename = "moves")]
    pub tries: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[derive(strum::VariantArray)]
pub enum Behaviour {
    GetToCover,
    AdvanceCover,
    OrderlyAdvance,
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub behaviour: Behaviour,
    pub role: Role,
    pub at: Pos,
    pub facing: Option<Dir>,
    /// Set once he has carried it out, or found that he cannot.
    pub succeeded: Option<bool>,
}

/// A slot in a behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    TakeCover,
    /// Keeps the thief pinned while the others move.
    Pin,
    March,
    Check,
    /// Covers a mate who is checking.
    Watch,
    HoldExit,
}
