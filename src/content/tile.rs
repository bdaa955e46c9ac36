//! What a tile is made of, and what that lets through.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// What is underfoot.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Ground {
    /// Outside the map: solid, and drawn as nothing.
    #[default]
    Void,
    Stone,
    Carpet,
    Boards,
    Gravel,
    Grass,
    Water,
}

/// What stands on the ground.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Thing {
    #[default]
    Nothing,
    Wall,
    Tree,
    Bush,
    ClosedDoor,
    OpenDoor,
    LockedDoor,
    Window,
    Table,
    Crate,
    Wardrobe,
    Torch,
    DeadTorch,
    Machine,
    IdleMachine,
    Bell,
    CutBell,
    Loot,
    Prize,
    Key,
    Exit,
    /// Arrows for archers.
    Rack,
    Seat,
    Fountain,
    Clock,
}

impl Thing {
    pub fn is_door(self) -> bool {
        self == Thing::OpenDoor || self.is_shut_door()
    }

    pub fn is_shut_door(self) -> bool {
        matches!(self, Thing::ClosedDoor | Thing::LockedDoor)
    }

    /// Whether the thief is out of sight once he has settled in or under it.
    pub fn hides(self) -> bool {
        matches!(self, Thing::Wardrobe | Thing::Table)
    }

    /// Whether it is low enough to see over and high enough to crouch behind.
    pub fn is_cover(self) -> bool {
        matches!(self, Thing::Table | Thing::Crate | Thing::Bush)
    }

    /// What a cut bell was.
    pub fn uncut(self) -> Option<Thing> {
        (self == Thing::CutBell).then_some(Thing::Bell)
    }

    /// Its name in a sentence.
    pub fn label(self) -> String {
        self.to_string().replace('_', " ")
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Tile {
    pub ground: Ground,
    pub thing: Thing,
}

impl Tile {
    pub const VOID: Tile = Tile::bare(Ground::Void);
    pub const WALL: Tile = Tile::new(Ground::Stone, Thing::Wall);
    pub const TREE: Tile = Tile::new(Ground::Grass, Thing::Tree);
    pub const BUSH: Tile = Tile::new(Ground::Grass, Thing::Bush);

    pub const fn new(ground: Ground, thing: Thing) -> Tile {
        Tile { ground, thing }
    }

    pub const fn bare(ground: Ground) -> Tile {
        Tile::new(ground, Thing::Nothing)
    }

    /// A wall, a tree or nothing at all: nobody ever passes.
    pub fn is_solid(self) -> bool {
        self.ground == Ground::Void || matches!(self.thing, Thing::Wall | Thing::Tree)
    }

    /// Whether it stops sight and light.
    pub fn is_opaque(self) -> bool {
        self.is_solid() || self.thing.is_shut_door()
    }

    /// Whether plain walking enters it. Guards also need to swim to enter water.
    pub fn is_walkable(self) -> bool {
        use Thing::{Bush, Exit, Key, Loot, Nothing, OpenDoor, Prize, Seat};
        self.ground != Ground::Void
            && matches!(self.thing, Nothing | Bush | OpenDoor | Loot | Prize | Key | Exit | Seat)
    }

    /// Whether the thief can get onto it, by opening, picking, climbing or crawling if need be.
    pub fn admits_thief(self) -> bool {
        self.is_walkable()
            || self.thing.is_door()
            || self.thing.hides()
            || self.thing == Thing::Window
    }

    /// Whether it lies under the moon.
    pub fn is_outdoors(self) -> bool {
        matches!(self.ground, Ground::Gravel | Ground::Grass | Ground::Water)
    }
}
