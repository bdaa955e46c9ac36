//! Where a guard is meant to be when nothing is amiss.

use crate::engine::grid::{Dir, Pos};
use serde::{Deserialize, Serialize};

/// A round of stops. A single stop is a post.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Duty {
    pub stops: Vec<Stop>,
    pub next: usize,
}

impl Duty {
    pub fn post(&self) -> Option<Stop> {
        match self.stops[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub at: Pos,
    pub pause: u16,
    pub facing: Option<Dir>,
    #[serde(default, skip_serializing_if = "Pastime::is_watching")]
    pub pastime: Pastime,
}

/// What he does at a stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pastime {
    #[default]
    Watch,
    Sleep,
    /// He makes sure that the prize is there.
    LookIn,
}

impl Pastime {
    fn is_watching(&self) -> bool {
        *self == Pastime::Watch
    }
}
