//! Tiles, tools, kinds of guard and every tuning number, as data.

mod kinds;
mod table;
mod thief;
mod tile;

pub use kinds::{ActionKind, GoalKind, GuardKind, KindRules};
pub use table::Rules;
pub use thief::{Difficulty, Gait, Kit, Knack, Tool};
pub use tile::{Ground, Thing, Tile};
