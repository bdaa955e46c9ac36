//! Who offers jobs, what they ask and what they pay.

use super::Knack;
use super::Ware;

/// What the fence pays for a piece of loot, and what a guard's purse holds.
pub const LOOT_PRICE: u32 = 12;
pub const PURSE_PRICE: u32 = 10;
/// What a client adds for an optional job.
pub const EXTRA_PRICE: u32 = 50;

pub struct ClauseRow {
    pub wish: &'static str,
}

table! {
    /// A client's wish, which only a job from an earlier release has. Breaking it loses only the bonus.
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

/// What each knack that he has adds to the price of the next.
pub const KNACK_MARKUP: u32 = 75;
/// What the fence gives a thief who has been in gaol.
pub const GAOLBIRDS_GIFT: Knack = Knack::PaddedCoat;

pub struct Client {
    /// At each level.
    pub fee: fn(u32) -> u32,
    /// A job gets one of these: what the client knows of the place.
    pub gifts: &'static [Ware],
}

/// One who knows the house and pays little, and one who knows nothing and pays well.
pub const CLIENTS: [Client; 2] = [
    Client { fee: |level| 70 + 12 * level, gifts: &[Ware::Plan, Ware::Gossip] },
    Client { fee: |level| 100 + 20 * level, gifts: &[] },
];
