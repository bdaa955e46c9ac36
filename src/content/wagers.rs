//! What the fence may bet that the thief cannot do. Every wager also asks that he is never hunted.

use super::{Ground, Thing, Tile};

/// The stake at each level.
pub const STAKE: fn(u32) -> u32 = |level| 10 + 10 * level;

pub struct WagerRow {
    pub terms: &'static str,
    /// Tiles that he must never stand on.
    pub shuns: Option<fn(Tile) -> bool>,
    pub loot: u32,
    /// He must be out within the length of one watch.
    pub is_swift: bool,
    /// What he wins, in stakes.
    pub odds: u32,
}

const PLAIN: WagerRow = WagerRow { terms: "", shuns: None, loot: 0, is_swift: false, odds: 2 };

table! {
    #[derive(Default)]
    pub enum WagerKind: WagerRow {
        /// The ghost route itself proves this one.
        #[default]
        Swift { terms: "be out before the second watch", is_swift: true, ..PLAIN }
        Greedy { terms: "take three pieces of loot", loot: 3, odds: 3, ..PLAIN }
        NoBoards { terms: "never tread on boards", shuns: Some(|tile| tile.ground == Ground::Boards), odds: 3, ..PLAIN }
        NoLocks { terms: "pass no locked door", shuns: Some(|tile| tile.thing == Thing::LockedDoor), ..PLAIN }
        NoWindows { terms: "climb no window", shuns: Some(|tile| tile.thing == Thing::Window), ..PLAIN }
        NoHiding { terms: "use no wardrobe or table", shuns: Some(|tile| tile.thing.hides()), ..PLAIN }
    }
}
