//! The campaign's few lines of story.

use crate::engine::campaign::{Campaign, HEISTS};
use crate::engine::world::Rank;

pub const FENCE: &str = "Mother Tallow";

pub const PROLOGUE: &str = "You tried to rob a blind old chandler, and she had you by the wrist before you touched the till. Mother Tallow did not call the watch. She wrote your name in a book, and set eight candles on her shelf.";

/// What the fence says before each heist.
const TALK: [&str; HEISTS as usize] = [
    "A job for each candle, dear. When the last is out, I burn your page.",
    "Anyone can hide from an eye. It's ears that hang people. I learned that on the roofs, when I had eyes.",
    "Why these houses? Their masters all sat on one jury. They're buying locks now.",
    "It was my boy in the dock, and my haul in his pocket. Find the bell before they do.",
    "They hanged him, and took my eyes to save a second rope. They keep dogs now, so mind wet feet.",
    "There's a captain asking after you. He's noted where you like to hide.",
    "Seven jurors, seven candles. Count from the flash, and move on the thunder.",
    "The eighth is for the foreman, who must learn that it can be done twice. Do come back.",
];
const IN_GAOL: &str = "I paid for the key, and for the surgeon. I cannot afford it twice.";
const OUT_OF_GAOL: &str =
    "That job has gone to another. Wear this padded coat, dear. It was my boy's.";

pub fn talk(campaign: &Campaign) -> String {
    let line = match campaign.hauls.last() {
        Some(haul) if haul.is_arrest => IN_GAOL,
        Some(haul) if haul.is_jailbreak => OUT_OF_GAOL,
        _ => TALK[usize::from(campaign.level() - 1)],
    };
    format!("“{line}”")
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
    let count = |rank| {
        campaign
            .hauls
            .iter()
            .filter(|haul| haul.escaped && !haul.is_jailbreak && haul.rank == rank)
            .count()
    };
    let fame = match (count(Rank::Ghost), count(Rank::Thug)) {
        (8.., _) if campaign.hauls.len() == 8 => {
            "The watch concludes that there never was a thief."
        }
        (4.., 0) => "The city tells of a shadow, and no two people describe it alike.",
        (_, 3..) => "Half the watch has a sore head, and your face is on every wall.",
        _ => "A few guards swear that they nearly had you, and drink on it for years.",
    };
    let fortune = match campaign.purse {
        ..250 => "You leave on the morning tide with little but your name.",
        250..700 => "You take a small house by the sea, and fit very good locks.",
        _ => "You buy a manor of your own, and lie awake listening.",
    };
    let wagers =
        campaign.hauls.iter().filter(|haul| haul.bet.is_some_and(|bet| bet.is_won)).count();
    let parting = if campaign.hauls.iter().any(|haul| haul.is_jailbreak) {
        "She got one of hers out of Blackwater, this time."
    } else if wagers >= 3 {
        "She says that she has never enjoyed losing money more."
    } else {
        campaign.thief.map_or("", |thief| thief.row().farewell)
    };
    let sentences =
        [&format!("{FENCE} holds your page to the eighth candle."), parting, fame, fortune];
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}
