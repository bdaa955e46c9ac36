//! The campaign's few lines of story.

use crate::engine::campaign::{Campaign, HEISTS};
use crate::engine::world::Rank;

pub const FENCE: &str = "Mother Tallow";

/// What the fence says before each heist.
const TALK: [&str; HEISTS as usize] = [
    "Your name is in my book, with a sum beside it. Eight jobs, and I burn the page.",
    "One down. Anyone can hide from an eye, dear. It's ears that hang people.",
    "They're buying locks and lanterns all over town. You should be flattered.",
    "The watch has hired bowmen. Find the bell before they do.",
    "Halfway. They've got dogs now, so I hope you don't mind wet feet.",
    "There's a captain asking after you. He's noted where you like to hide.",
    "My knee says storm. Count from the flash, and move on the thunder.",
    "The last one. Every blade in the city is out tonight. Do come back.",
];

pub fn talk(campaign: &Campaign) -> String {
    format!("“{}”", TALK[usize::from(campaign.level() - 1)])
}

pub fn epilogue(campaign: &Campaign) -> String {
    if campaign.is_abandoned() {
        return format!(
            "{FENCE} looks at your empty hands, and turns back to your page. It stays in her book."
        );
    }
    if !campaign.is_won() {
        let loss = match campaign.heists_won() {
            0 => "She never did learn your face.",
            1..=3 => "She had begun to have hopes of you.",
            4..=6 => "She shuts the shop for a day, which she has never done before.",
            _ => "One job short. She burns the page anyway.",
        };
        return format!("{FENCE} waits up until the candle is out. {loss}");
    }
    let count = |rank| campaign.hauls.iter().filter(|haul| haul.rank == rank).count();
    let fame = match (count(Rank::Ghost), count(Rank::Thug)) {
        (8.., _) => "The watch concludes that there never was a thief.",
        (4.., 0) => "The city tells of a shadow, and no two people describe it alike.",
        (_, 3..) => "Half the watch has a sore head, and your face is on every wall.",
        _ => "A few guards swear that they nearly had you, and drink on it for years.",
    };
    let fortune = match campaign.purse {
        ..250 => "You leave on the morning tide with little but your name.",
        250..700 => "You take a small house by the sea, and fit very good locks.",
        _ => "You buy a manor of your own, and lie awake listening.",
    };
    format!("{FENCE} holds your page to the candle. {fame} {fortune}")
}
