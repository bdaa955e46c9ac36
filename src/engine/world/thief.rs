//! The thief, and what he has learned of the place.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Alert, GuardId};
use crate::content::{ActionKind, Gait, GuardKind, Kit, Rules, Thing};
use crate::engine::grid::{Bits, Dir, Floors, Pos};
use crate::engine::senses::sight::Figure;
use crate::engine::senses::sound::SoundKind;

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
    /// The prisoners who follow him, the nearest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leading: Vec<GuardId>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_strongroom_key: bool,
    /// By their numbers in the level.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub named_keys: BTreeSet<usize>,
    /// The door whose keyhole he is at, or the stairs that he looks along.
    pub peeking: Option<Pos>,
    pub work: Option<Work>,
}

impl Thief {
    /// The gait his next step would really have.
    pub fn next_gait(&self) -> Gait {
        let able = self.dragging.is_none() && (self.breath > 0 || self.mid_stride);
        if self.gait == Gait::Run && !able { Gait::Walk } else { self.gait }
    }

    /// Where he looks from: the far end of any stairs that he is peeking along.
    pub fn viewpoint(&self, floors: &Floors) -> Pos {
        let far_end = self.peeking.map(|at| floors.landing(at));
        far_end.filter(|&at| !floors.same(at, self.at)).unwrap_or(self.at)
    }

    /// One who follows him moves as he does, but carries no weapon.
    pub fn followers_figure(&self, at: Pos, rules: &Rules) -> Figure {
        let bonus = self.motion.map_or(0, |gait| rules.gait_visibility(gait));
        Figure { at, bonus, crouched: self.gait == Gait::Creep }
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
    /// The level's clues that he has learned, in that order, and the notes that wait for a light.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<usize>,
    /// On a job that must leave none: the doors and torches that he has not put back as they were.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub signs: BTreeSet<Pos>,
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
