//! The jobs on offer, and what they pay.

use super::{Haul, Ware};
use crate::content::Tool;
use crate::engine::mapgen::{self, Preview};
use crate::engine::rng::Rng;
use serde::{Deserialize, Serialize};

/// What the fence pays for a piece of loot, and what a guard's purse holds.
const LOOT_PRICE: u32 = 12;
const PURSE_PRICE: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Job {
    /// With the campaign's level, this decides the place.
    pub seed: u64,
    pub fee: u32,
    pub clause: Clause,
    /// Paid on top of the fee when the clause is kept.
    pub bonus: u32,
    /// What the client supplies for the night.
    pub gift: Option<Ware>,
}

/// A client's wish. Breaking it loses only the bonus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clause {
    #[default]
    Bloodless,
    NoChase,
    Pickpocket,
    Unnoticed,
    CleanSweep,
    Swift,
    BareHands,
}

impl Clause {
    pub fn wish(self) -> &'static str {
        match self {
            Clause::Bloodless => "harm nobody",
            Clause::NoChase => "never be hunted",
            Clause::Pickpocket => "pick a guard's pocket",
            Clause::Unnoticed => "never be noticed",
            Clause::CleanSweep => "take all the loot",
            Clause::Swift => "be out within twice par",
            Clause::BareHands => "use no tool or weapon",
        }
    }

    pub fn is_kept(self, haul: &Haul) -> bool {
        match self {
            Clause::Bloodless => haul.attacks == 0,
            Clause::NoChase => !haul.hunted,
            Clause::Pickpocket => haul.purses > 0,
            Clause::Unnoticed => haul.noticed == 0,
            Clause::CleanSweep => haul.loot >= haul.loot_total,
            Clause::Swift => haul.par.is_none_or(|par| haul.turns <= par.saturating_mul(2)),
            Clause::BareHands => haul.tools_used == 0 && haul.attacks == 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pay {
    pub fee: u32,
    pub goods: u32,
    pub bonus: u32,
}

impl Pay {
    pub fn total(self) -> u32 {
        self.fee.saturating_add(self.goods).saturating_add(self.bonus)
    }
}

impl Job {
    /// The job that every campaign opens with: the plan is supplied, and the clause teaches stealth.
    pub(super) fn first(seed: u64) -> Job {
        let seed = place_seed(&mut Rng::stream(seed, "first job"));
        Job { seed, fee: 50, clause: Clause::NoChase, bonus: 30, gift: Some(Ware::Plan) }
    }

    /// A helpful client who pays little, and an exacting one who pays well, in two kinds of place.
    pub(super) fn offers(seed: u64, level: u8) -> [Job; 2] {
        let mut rng = Rng::keyed(seed, "jobs", &[level.into()]);
        let [calm, hard] = places(seed, level);
        let gifts = [Ware::Plan, Ware::Plan, Ware::Tool(Tool::SmokeBomb), Ware::Tool(Tool::Rattle)];
        let easy = [Clause::Bloodless, Clause::NoChase];
        let exacting = [
            Clause::Unnoticed,
            Clause::CleanSweep,
            Clause::Swift,
            Clause::BareHands,
            Clause::Pickpocket,
        ];
        let level = u32::from(level);
        [
            Job {
                seed: calm,
                fee: 40 + 10 * level,
                clause: rng.pick(&easy).unwrap_or_default(),
                bonus: 20 + 5 * level,
                gift: rng.pick(&gifts),
            },
            Job {
                seed: hard,
                fee: 55 + 15 * level,
                clause: rng.pick(&exacting).unwrap_or_default(),
                bonus: 50 + 10 * level,
                gift: None,
            },
        ]
    }

    pub fn pay(&self, haul: &Haul) -> Pay {
        if !haul.escaped {
            return Pay::default();
        }
        let [loot, purses] = [(haul.loot, LOOT_PRICE), (haul.purses, PURSE_PRICE)]
            .map(|(count, price)| count.saturating_mul(price));
        let bonus = if self.clause.is_kept(haul) { self.bonus } else { 0 };
        Pay { fee: self.fee, goods: loot.saturating_add(purses), bonus }
    }
}

/// The seeds of a level's two places. No name or prize comes twice in a campaign, and no kind of
/// place twice running, whichever jobs were taken.
fn places(seed: u64, level: u8) -> [u64; 2] {
    const TRIES: usize = 200;
    let first = Job::first(seed).seed;
    let (mut offered, mut seeds) = (vec![(1, mapgen::preview(first, 1))], [first; 2]);
    for level in 2..=level {
        let mut rng = Rng::keyed(seed, "places", &[level.into()]);
        for chosen in &mut seeds {
            let is_fresh = |&seed: &u64| {
                let new = mapgen::preview(seed, level);
                offered.iter().all(|(when, old): &(u8, Preview)| {
                    let same_kind = old.place == new.place && when + 1 >= level;
                    !same_kind && old.name != new.name && old.prize_name != new.prize_name
                })
            };
            let fresh = std::iter::repeat_with(|| place_seed(&mut rng)).take(TRIES).find(is_fresh);
            *chosen = fresh.unwrap_or_else(|| place_seed(&mut rng));
            offered.push((level, mapgen::preview(*chosen, level)));
        }
    }
    seeds
}

/// Short enough to type after `--seed`.
fn place_seed(rng: &mut Rng) -> u64 {
    rng.below(1_000_000_000) as u64
}
