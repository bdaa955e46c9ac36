//! Who offers jobs, what they ask and what they pay.

use super::{Tool, Ware};
use Clause::{BareHands, Bloodless, CleanSweep, NoChase, Pickpocket, Swift, Unnoticed};

/// What the fence pays for a piece of loot, and what a guard's purse holds.
pub const LOOT_PRICE: u32 = 12;
pub const PURSE_PRICE: u32 = 10;
/// What a client adds for an optional job.
pub const EXTRA_PRICE: u32 = 50;

pub struct ClauseRow {
    pub wish: &'static str,
}

table! {
    /// A client's wish. Breaking it loses only the bonus. `Haul::keeps` is the judge.
    #[derive(Default)]
    pub enum Clause: ClauseRow {
        #[default]
        Bloodless { wish: "harm nobody" }
        NoChase { wish: "never be hunted" }
        Pickpocket { wish: "pick a guard's pocket" }
        Unnoticed { wish: "never be noticed" }
        CleanSweep { wish: "take all the loot" }
        Swift { wish: "be out within twice par" }
        BareHands { wish: "use no tool or weapon" }
    }
}

pub struct Client {
    /// At each level.
    pub fee: fn(u32) -> u32,
    pub bonus: fn(u32) -> u32,
    /// A job gets one of each.
    pub clauses: &'static [Clause],
    pub gifts: &'static [Ware],
}

/// A helpful client who pays little, and an exacting one who pays well.
pub const CLIENTS: [Client; 2] = [
    Client {
        fee: |level| 40 + 10 * level,
        bonus: |level| 20 + 5 * level,
        clauses: &[Bloodless, NoChase],
        gifts: &[Ware::Plan, Ware::Plan, Ware::Tool(Tool::SmokeBomb), Ware::Tool(Tool::Rattle)],
    },
    Client {
        fee: |level| 55 + 15 * level,
        bonus: |level| 50 + 10 * level,
        clauses: &[Unnoticed, CleanSweep, Swift, BareHands, Pickpocket],
        gifts: &[],
    },
];
