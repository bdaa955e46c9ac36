//! What the game is made of, as tables. The engine reads the rows and names as few of them as it can.

#[macro_use]
mod table;

mod actions;
mod facts;
mod goals;
mod knacks;
mod lines;
mod objectives;
mod people;
mod rules;
mod sounds;
mod tactics;
mod thief;
mod tiles;
mod tools;

pub use actions::{ActionKind, Manner};
pub use facts::FactKind;
pub use goals::GoalKind;
pub use knacks::Knack;
pub use lines::Cue;
pub use objectives::Objective;
pub use people::{GuardKind, KindRules};
pub use rules::{Number, Rules};
pub use sounds::SoundKind;
pub use tactics::Tactics;
pub use thief::{Difficulty, Gait};
pub use tiles::{Abilities, Bump, Cover, Ground, Muffling, Sprite, Thing, Tile};
pub use tools::{Kit, Tool, ToolEffect};
