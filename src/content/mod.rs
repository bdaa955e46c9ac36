//! What the game is made of, as tables. The engine reads the rows and names as few of them as it can.

#[macro_use]
mod table;

mod actions;
mod clues;
mod facts;
mod feats;
mod goals;
mod household;
mod jobs;
mod knacks;
mod levels;
mod lines;
mod objectives;
mod parts;
mod people;
mod places;
mod rooms;
mod rules;
mod script_nodes;
mod sounds;
mod tactics;
mod thief;
mod thieves;
mod tiles;
mod tools;
mod wagers;
mod wares;
mod watches;
mod ways;

pub use actions::{ActionKind, Manner};
pub use clues::{COMPANY, ClueKind};
pub use facts::FactKind;
pub use feats::{Exploits, Feat};
pub use goals::GoalKind;
pub use household::Household;
pub use jobs::{
    CLIENTS, Clause, EXTRA_PRICE, GAOLBIRDS_GIFT, KNACK_MARKUP, LOOT_PRICE, PURSE_PRICE,
};
pub use knacks::Knack;
pub use levels::{LEVELS, Recipe, SECOND_ACT_LEVEL};
pub use lines::Cue;
pub use objectives::{JobKind, JobMark};
pub use parts::{Division, Part};
pub use people::{GuardKind, KindRules};
pub use places::{PlaceKind, PlaceRow, Storey};
pub use rooms::{Access, ROOM_TEMPLATES, RoomKind, RoomRow};
pub use rules::{Number, Rules};
pub use script_nodes::{NodeKind, Port, PortType};
pub use sounds::SoundKind;
pub use tactics::Tactics;
pub use thief::{Difficulty, Gait};
pub use thieves::ThiefKind;
pub use tiles::{Abilities, Bump, Cover, Ground, Muffling, Sprite, Thing, Tile};
pub use tools::{Kit, Tool, ToolEffect};
pub use wagers::{STAKE, WagerKind};
pub use wares::Ware;
pub use watches::{Change, Watch};
pub use ways::WayKind;
