//! What the fence may bet that the thief cannot do. Every wager also asks that he is never hunted.

use super::{Ground, Thing, Tile};

/// The stake at each level.
pub const STAKE: fn(u32) -> u32 = |level| 10 + 10 * level;

pub struct WagerRow {
    /// `{}` is the turn on which the second watch is due.
    pub terms: &'static str,
    /// For the debrief, when he has not kept to them.
    pub lapse: &'static str,
    /// Tiles that he must never stand on.
    pub shuns: Option<fn(Tile) -> bool>,
    pub loot: u32,
    /// He must be out within the length of one watch.
    pub is_swift: bool,
    /// What he wins, in stakes.
    pub odds: u32,
}

const PLAIN: WagerRow =
    WagerRow { terms: "", lapse: "", shuns: None, loot: 0, is_swift: false, odds: 2 };

table! {
    #[derive(Default)]
    pub enum WagerKind: WagerRow {
        /// The ghost route itself proves this one.
        #[default]
        Swift { terms: "be out before the second watch (turn {})", lapse: "too late", is_swift: true, ..PLAIN }
        Greedy { terms: "take three pieces of loot", lapse: "little loot", loot: 3, odds: 3, ..PLAIN }
        NoBoards { terms: "never tread on boards", lapse: "on boards", shuns: Some(|tile| tile.ground == Ground::Boards), odds: 3, ..PLAIN }
        NoLocks { terms: "pass no locked door", lapse: "a lock", shuns: Some(|tile| tile.thing == Thing::LockedDoor), ..PLAIN }
        NoWindows { terms: "climb no window", lapse: "a window", shuns: Some(|tile| tile.thing == Thing::Window), ..PLAIN }
        NoHiding { terms: "use no wardrobe or table", lapse: "you hid", shuns: Some(|tile| tile.thing.hides()), ..PLAIN }
    }
}
