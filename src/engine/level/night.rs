//! A level's night: how long its watches are, and what changes with them.

use super::Level;
use crate::content::{Change, Thing, Watch};
use crate::engine::grid::Pos;
use crate::engine::level::GuardSpec;
use serde::{Deserialize, Serialize};

/// The most turns in a watch.
pub const MAX_WATCH: i32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Night {
    /// Turns in each watch.
    pub watch: u32,
    /// Lights that go out at the second watch.
    pub lamps: Vec<Pos>,
    /// Doors that are locked through the third.
    pub doors: Vec<Pos>,
    /// The round of a watchman who comes in at the third.
    pub patrol: Vec<Pos>,
    pub change_guard: bool,
    pub doze: bool,
}

impl Default for Night {
    fn default() -> Night {
        Night {
            watch: 150,
            lamps: Vec::new(),
            doors: Vec::new(),
            patrol: Vec::new(),
            change_guard: true,
            doze: true,
        }
    }
}

impl Level {
    /// Those of a watch's changes that have anything to act on here.
    pub fn changes_at(&self, watch: Watch) -> Vec<Change> {
        let Some(night) = &self.night else { return Vec::new() };
        let is_sentry = |guard: &GuardSpec| {
            let kind = (guard.kind.row().rules)();
            guard.holds_a_post() && kind.person && kind.fights && !kind.sleeps && !guard.lantern
        };
        let applies = |change: &Change| match change {
            Change::Handover => night.change_guard,
            Change::DimLamps => !night.lamps.is_empty(),
            Change::LightTorches => self.has(Thing::DeadTorch),
            Change::LockDoors | Change::UnlockDoors => !night.doors.is_empty(),
            Change::TurnOutPatrol => !night.patrol.is_empty(),
            Change::Doze => night.doze && self.guards.iter().any(is_sentry),
            Change::Daylight => true,
            Change::LanternsOut => {
                !night.patrol.is_empty() || self.guards.iter().any(|guard| guard.lantern)
            }
        };
        watch.row().changes.iter().copied().filter(applies).collect()
    }
}
