//! What earns each rank.

use super::Tally;
use serde::{Deserialize, Serialize};
use strum::Display;

/// From best to worst.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display,
)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// Never seen or heard, and harmed nobody.
    #[default]
    Ghost,
    /// Never hunted, and at most one attack.
    Shadow,
    /// At most two attacks.
    Burglar,
    Thug,
}

impl Tally {
    pub fn rank(&self) -> Rank {
        match self.attacks {
            0 if self.noticed == 0 => Rank::Ghost,
            0 | 1 if !self.hunted => Rank::Shadow,
            0..=2 => Rank::Burglar,
            _ => Rank::Thug,
        }
    }
}
