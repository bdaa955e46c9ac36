//! The thief, and what he has learned of the place.

use super::{Alert, GuardId};
use crate::content::{ActionKind, Gait, GuardKind, Kit, Rules, Thing};
use crate::engine::grid::{Bits, Dir, Pos};
use crate::engine::senses::sight::Figure;
use crate::engine::senses::sound::SoundKind;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::Display;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thief {
    pub at: Pos,
    pub health: i32,
    /// The gait he has chosen.
    pub gait: Gait,
    /// The gait he has just moved in; `None` when still.
    pub motion: Option<Gait>,
    /// Turns of running left in him.
    pub breath: i32,
    /// When he last ran or got a breath back.
    pub breathed: u32,
    /// He has taken the first of this turn's two running steps.
    pub mid_stride: bool,
    pub weapon: Option<Weapon>,
    pub kit: Kit,
    pub keys: u32,
    /// Settled in a wardrobe or under a table.
    pub hidden: bool,
    pub dragging: Option<GuardId>,
    /// The door whose keyhole he is at.
    pub peeking: Option<Pos>,
    pub work: Option<Work>,
}

impl Thief {
    /// The gait his next step would really have.
    pub fn next_gait(&self) -> Gait {
        let able = self.dragging.is_none() && (self.breath > 0 || self.mid_stride);
        if self.gait == Gait::Run && !able { Gait::Walk } else { self.gait }
    }

    pub fn figure(&self, rules: &Rules) -> Figure {
        let gait = self.motion.map_or(0, |gait| rules.gait_visibility(gait));
        let weapon = if self.weapon.is_some() { rules.weapon_visibility } else { 0 };
        Figure { at: self.at, bonus: gait + weapon, crouched: self.gait == Gait::Creep }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Weapon {
    Blackjack,
    Bow,
}

/// A lock partly picked, or a prize partly lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub at: Pos,
    pub turns: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Knowledge {
    pub explored: Bits,
    /// What he last saw in places that have changed since.
    pub stale: BTreeMap<Pos, Thing>,
    pub sightings: BTreeMap<GuardId, Sighting>,
    /// Tiles where he has watched a patrol pass.
    pub routes: Bits,
    /// What he hears this turn from out of sight.
    pub overheard: Vec<Overheard>,
    /// What he last heard each guard say that he would do.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub plans: BTreeMap<GuardId, ActionKind>,
}

/// A guard as the thief last saw him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub kind: GuardKind,
    pub at: Pos,
    pub facing: Dir,
    pub alert: Alert,
    /// When he went out of sight; `None` while he is in it.
    pub lost: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overheard {
    /// Where it seemed to come from.
    pub at: Pos,
    pub sound: SoundKind,
}
