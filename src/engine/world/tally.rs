//! What the debrief reports.

use crate::engine::grid::{Bits, Pos};
use serde::{Deserialize, Serialize};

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

impl Tally {
    pub const KEPT: usize = 30;
}
