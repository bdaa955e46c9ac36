//! What the debrief reports.

use crate::content::Thing;
use crate::engine::grid::{Bits, Pos};
use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub loot: u32,
    pub loot_total: u32,
    pub prizes: u32,
    pub prizes_total: u32,
    /// Purses picked from pockets.
    pub purses: u32,
    /// Times noticed. `detections` keeps the first [`Tally::KEPT`].
    pub noticed: u32,
    pub detections: Vec<Detection>,
    pub hunted: bool,
    /// Guards felled or shot.
    pub attacks: u32,
    pub lights_out: u32,
    /// Every tile the thief has stood on.
    pub route: Bits,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detection {
    pub turn: u32,
    /// Where the thief was.
    pub at: Pos,
    /// A whole sentence.
    pub cause: String,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// Never seen or heard, and harmed nobody.
    Ghost,
    /// Never hunted, and at most one attack.
    Shadow,
    /// At most two attacks.
    Burglar,
    Thug,
}

impl Tally {
    pub const KEPT: usize = 30;

    pub fn taken(&self, thing: Thing) -> u32 {
        if thing == Thing::Prize { self.prizes } else { self.loot }
    }

    pub fn rank(&self) -> Rank {
        match self.attacks {
            0 if self.noticed == 0 => Rank::Ghost,
            0 | 1 if !self.hunted => Rank::Shadow,
            0..=2 => Rank::Burglar,
            _ => Rank::Thug,
        }
    }
}
