//! A guard's next move.

use crate::engine::grid::{Dir, Pos};
use crate::engine::world::GuardId;
use serde::{Deserialize, Serialize};

/// The move he has chosen for next turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Intent {
    /// At most two tiles.
    pub steps: Vec<Pos>,
    pub facing: Dir,
    pub deed: Option<Deed>,
}

impl Intent {
    pub fn stand(facing: Dir) -> Intent {
        Intent { steps: Vec::new(), facing, deed: None }
    }
}

/// What a guard does to the world, beyond walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Open(Pos),
    Close(Pos),
    Kick(Pos),
    /// The last of many blows, which breaks the door open and whatever blocks it.
    Break(Pos),
    /// A crate that is in his way.
    Smash(Pos),
    Relight(Pos),
    FetchLight(Pos),
    Restart(Pos),
    Check(Pos),
    Wake(GuardId),
    /// A blow, with a lunge if the thief steps back.
    Strike,
    Aim,
    Shoot,
    Reload,
    Restock(Pos),
    /// Calls out where the thief is.
    Shout(Pos),
    Ring(Pos),
    Dodge,
    Chat,
    /// A flame or a key, from this colleague.
    BorrowFlame(GuardId),
    BorrowKey(GuardId),
    TakeKey(Pos),
    Rouse,
    PointOut(Pos),
    /// Whistles for those who could get at a thief there.
    Summon(Pos),
    /// Tells a mate to find another way than this door.
    SendRound(Pos),
    Shoulder(Pos),
    Wedge(Pos),
    StopMachine(Pos),
    Listen,
    Snore,
    LookIn(Pos),
}

impl Deed {
    /// The door or crate that it moves, or tries to.
    pub fn door(self) -> Option<Pos> {
        match self {
            Deed::Open(at) | Deed::Close(at) | Deed::Kick(at) | Deed::Break(at) => Some(at),
            Deed::Smash(at) | Deed::Shoulder(at) | Deed::Wedge(at) => Some(at),
            _ => None,
        }
    }
}
