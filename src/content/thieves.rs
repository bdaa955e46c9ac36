//! Who a campaign can be played as.

use super::{Knack, Rules, Tool};

pub struct ThiefRow {
    pub name: &'static str,
    pub lives_by: &'static str,
    pub gift: Knack,
    pub flaw: &'static str,
    /// What the flaw does.
    pub adjust: fn(&mut Rules),
    pub kit: &'static [(Tool, u8)],
    /// A line of the ending.
    pub farewell: &'static str,
}

table! {
    pub enum ThiefKind: ThiefRow {
        Wren {
            name: "Wren", lives_by: "sound", gift: Knack::Eavesdropping,
            flaw: "Short of sight: you see 11 tiles, not 16.",
            adjust: |rules| rules.thief_sight = 11,
            kit: &[(Tool::Stone, 4), (Tool::Rattle, 1), (Tool::SmokeBomb, 1)],
            farewell: "You can hear her smiling from the street.",
        }
        Soot {
            name: "Soot", lives_by: "dark", gift: Knack::LongArm,
            flaw: "A sweep's lungs: 4 turns of running, not 5.",
            adjust: |rules| rules.breath -= 1,
            kit: &[(Tool::Stone, 2), (Tool::WaterArrow, 2), (Tool::SmokeBomb, 1)],
            farewell: "She lets you pinch out the last wick yourself.",
        }
        Magpie {
            name: "Magpie", lives_by: "people", gift: Knack::Mimicry,
            flaw: "Will not carry a blackjack.",
            adjust: |rules| rules.has_blackjack = false,
            kit: &[(Tool::Stone, 2), (Tool::Wedge, 2), (Tool::SmokeBomb, 1)],
            farewell: "You bid her goodnight in her own voice.",
        }
    }
}
