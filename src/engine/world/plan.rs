//! What a guard has set himself to do, and how far he has got.

use crate::content::{ActionKind, GoalKind};
use crate::engine::grid::{Dir, Pos};
use serde::{Deserialize, Serialize};
use strum::Display;

/// A goal made particular: where it is to be met, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Task {
    pub goal: GoalKind,
    pub at: Pos,
    /// How many steps from `at` is near enough.
    pub reach: u8,
    pub facing: Option<Dir>,
    pub pause: u16,
    /// He has the thief in sight. Gaining or losing that calls for another plan.
    pub sighted: bool,
    /// `at` is ahead of the thief, not where he was.
    pub heading_off: bool,
}

/// One action of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub action: ActionKind,
    pub at: Pos,
    pub reach: u8,
}

/// The three states that carry out every action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum Executor {
    /// `way` is the directions still to go from `from`, the next one last.
    Goto {
        from: Pos,
        #[serde(with = "serde_bytes")]
        way: Vec<u8>,
    },
    /// `until` is 0 while the plan's first action has not begun.
    Animate { until: u32 },
    /// The object is reserved for as long as this state lasts.
    UseSmartObject { at: Pos, until: u32 },
}

impl Default for Executor {
    fn default() -> Executor {
        Executor::Animate { until: 0 }
    }
}

impl Executor {
    /// The tiles he means to walk, in order.
    pub fn path(&self) -> impl Iterator<Item = Pos> + '_ {
        let (from, way) = match self {
            Executor::Goto { from, way } => (*from, way.as_slice()),
            _ => (Pos::default(), [].as_slice()),
        };
        way.iter().rev().scan(from, |pos, &dir| {
            *pos = *pos + Dir::from(dir);
            Some(*pos)
        })
    }
}

/// What he has found to stand between him and a place, so that his next plan deals with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    pub at: Pos,
    /// The place that it keeps him from.
    pub beyond: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ObstacleKind {
    Lock,
    /// The nearest he can come to a thief in water or behind a window.
    Bank,
}
