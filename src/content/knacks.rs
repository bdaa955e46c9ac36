//! Lasting skills, sold by the fence.

use super::Rules;

pub struct KnackRow {
    pub price: u32,
    /// What the fence says of it.
    pub pitch: &'static str,
    pub adjust: fn(&mut Rules),
}

table! {
    pub enum Knack: KnackRow {
        FeltSoles {
            price: 220, pitch: "Quieter steps on stone, gravel and boards, for good.",
            adjust: |rules| {
                rules.boards_noise -= 2;
                rules.gravel_noise -= 1;
                rules.stone_noise -= 1;
            },
        }
        DeepLungs {
            price: 150, pitch: "Run much further before you are winded, for good.",
            adjust: |rules| rules.breath += 3,
        }
        NimbleFingers {
            price: 130, pitch: "Pick locks and lift prizes faster, for good.",
            adjust: |rules| (rules.lock_turns, rules.prize_turns) = (2, 2),
        }
        KeenEars {
            price: 110, pitch: "Hear unseen guards from further off, for good.",
            adjust: |rules| rules.thief_hearing += 5,
        }
        PaddedCoat {
            price: 280, pitch: "Survive one more blow in every heist.",
            adjust: |rules| rules.health += 1,
        }
    }
}
