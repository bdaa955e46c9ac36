//! The state of a heist, as plain data. Saves store these types, so new fields need defaults.
//!
//! Times are absolute turns rather than countdowns, so that little changes from turn to turn.

mod beliefs;
mod duty;
mod event;
mod guard;
mod intent;
mod memory;
mod network;
mod plan;
mod rank;
mod script;
mod squad;
mod tally;
mod thief;

pub use crate::content::FactKind;
pub use beliefs::{Beliefs, Note};
pub use duty::{Duty, Pastime, Stop};
pub use event::{Event, Progress, Tone};
pub use guard::*;
pub use intent::{Deed, Intent};
pub use memory::{Fact, Memory, Source};
pub use network::Network;
pub use plan::{Executor, Obstacle, ObstacleKind, Step, Task};
pub use rank::Rank;
pub use script::{Errand, ErrandKind, NodeState, ScriptState, ShownHint};
pub use squad::{Behaviour, Manoeuvre, Order, Role, Squad};
pub use tally::{Detection, Tally};
pub use thief::{Knowledge, Overheard, Sighting, Thief, Weapon, Work};

use crate::content::Thing;
use crate::engine::grid::Pos;
use crate::engine::senses::sound::Sound;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::Display;

/// A guard's place in [`World::guards`].
pub type GuardId = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct World {
    pub turn: u32,
    pub outcome: Outcome,
    pub thief: Thief,
    pub guards: Vec<Guard>,
    pub squads: Vec<Squad>,
    /// Things that differ from the level.
    pub changes: BTreeMap<Pos, Thing>,
    /// The level's extra lights that are switched off.
    pub dark: BTreeSet<Pos>,
    pub traces: Vec<Trace>,
    /// Doors that the thief has shut, which hold a hunter up.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub latched: BTreeSet<Pos>,
    /// Doors that the household has locked tonight. Any of them can open one.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub bolted: BTreeSet<Pos>,
    /// The night's extra patrol is due, and waits for room at the exit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub patrol_due: bool,
    /// Smoky tiles, and the turn each clears.
    pub smoke: BTreeMap<Pos, u32>,
    /// Running rattles, and the turn each stops.
    pub rattles: BTreeMap<Pos, u32>,
    /// Where the thief has been, and when he was last there.
    pub scent: BTreeMap<Pos, u32>,
    /// This turn's sounds, apart from the level's own, which follow from the turn number.
    pub sounds: Vec<Sound>,
    pub alarm: Option<Alarm>,
    /// The last turn on which a guard spoke.
    pub spoke: u32,
    pub reply: Option<Reply>,
    pub script: ScriptState,
    /// The work put into each of the level's jobs, by its number. A theft shows in `changes`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub work: BTreeMap<usize, u8>,
    /// Those whose pockets a job has emptied, and when each will find it out.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub emptied: BTreeMap<GuardId, u32>,
    /// What the household will know by morning, when all have compared notes.
    pub network: Network,
    /// What it knew at dusk, once that differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub network_at_dusk: Option<Network>,
    pub knowledge: Knowledge,
    pub tally: Tally,
}

/// How a heist stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// It is not over yet.
    #[default]
    Playing,
    /// The thief left with what he came for.
    Escaped,
    /// The thief was killed.
    Dead,
    /// The thief gave up, which loses the heist.
    Abandoned,
    /// The map's script has declared it lost.
    Failed,
}

/// Something the thief left for a guard to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub kind: FactKind,
    pub at: Pos,
    pub turn: u32,
}

/// A bell has been rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alarm {
    /// Where the ringer thought the thief was.
    pub about: Pos,
    /// When the next reinforcement comes, and how many are still to.
    pub due: u32,
    pub coming: u32,
}

/// The second half of an exchange, to be said next turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub guard: GuardId,
    pub text: String,
}

impl World {
    pub fn guard_at(&self, pos: Pos) -> Option<GuardId> {
        self.guards.iter().position(|guard| guard.at == pos)
    }

    pub fn is_occupied(&self, pos: Pos) -> bool {
        self.thief.at == pos || self.guard_at(pos).is_some()
    }

    pub fn leave_trace(&mut self, kind: FactKind, at: Pos) {
        self.clear_trace(kind, at);
        self.traces.push(Trace { kind, at, turn: self.turn });
    }

    /// Removes a trace, and tells whether it was there.
    pub fn clear_trace(&mut self, kind: FactKind, at: Pos) -> bool {
        let before = self.traces.len();
        self.traces.retain(|trace| (trace.kind, trace.at) != (kind, at));
        self.traces.len() < before
    }
}
