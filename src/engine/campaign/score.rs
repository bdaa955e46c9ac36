//! How a heist went, in the few numbers that pay and score follow from.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Bet, Contract};
use crate::content::Tool;
use crate::engine::sim::Heist;
use crate::engine::world::{Outcome, Rank, World};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Haul {
    pub name: String,
    pub escaped: bool,
    /// He lost by giving up, and not by dying.
    pub abandoned: bool,
    /// He lost by the map's own rule.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub failed: bool,
    pub rank: Rank,
    pub turns: u32,
    pub par: Option<u32>,
    pub loot: u32,
    pub loot_total: u32,
    /// Optional jobs.
    #[serde(skip_serializing_if = "is_none")]
    pub extras: u32,
    #[serde(skip_serializing_if = "is_none")]
    pub extras_total: u32,
    pub purses: u32,
    pub noticed: u32,
    pub attacks: u32,
    pub hunted: bool,
    pub tools_used: u32,
    /// Which way of scoring it was played under. The first release's is 0.
    #[serde(skip_serializing_if = "is_none")]
    pub scoring: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bet: Option<Bet>,
    /// He lost and went to gaol; he broke out of it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_arrest: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_jailbreak: bool,
}

fn is_none(count: &u32) -> bool {
    *count == 0
}

/// An optional job scores as so many pieces of loot.
const LOOT_PER_EXTRA: u32 = 4;

/// The parts of a heist's score, which come to [`Score::PERFECT`] at best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub prize: u32,
    pub loot: u32,
    pub stealth: u32,
    pub pace: u32,
}

impl Score {
    pub const PERFECT: u32 = 1000;

    pub fn total(self) -> u32 {
        self.prize + self.loot + self.stealth + self.pace
    }
}

/// The most for each part of a score.
struct Scoring {
    job: u32,
    loot: u32,
    /// What is left of the points for rank when he takes no loot, in percent.
    timid: u32,
}

/// A heist keeps the way that it was scored, so a row never changes. New heists use the last.
const SCORINGS: [Scoring; 2] =
    [Scoring { job: 250, loot: 300, timid: 100 }, Scoring { job: 150, loot: 400, timid: 30 }];
const PACE: u32 = 150;

/// `most`, scaled down by as much as `part` falls short of `whole`.
fn share(most: u32, part: u32, whole: u32) -> u32 {
    if part >= whole { most } else { (u64::from(most) * u64::from(part) / u64::from(whole)) as u32 }
}

impl Haul {
    pub fn of(level: &crate::engine::level::Level, world: &World, par: Option<u32>) -> Haul {
        let tally = &world.tally;
        let used = |&tool: &Tool| level.kit.count(tool).saturating_sub(world.thief.kit.count(tool));
        Haul {
            name: level.name.clone(),
            escaped: world.outcome == Outcome::Escaped,
            abandoned: world.outcome == Outcome::Abandoned,
            failed: world.outcome == Outcome::Failed,
            rank: tally.rank(),
            turns: world.turn,
            par,
            loot: tally.loot,
            loot_total: tally.loot_total,
            extras: 0,
            extras_total: 0,
            purses: tally.purses,
            noticed: tally.noticed,
            attacks: tally.attacks,
            hunted: tally.hunted,
            tools_used: Tool::VARIANTS.iter().map(used).map(u32::from).sum(),
            scoring: SCORINGS.len() as u32 - 1,
            bet: None,
            is_arrest: false,
            is_jailbreak: level.stash.is_some(),
        }
    }

    /// The same, with its optional jobs and its wager.
    pub fn under(contract: &Contract, heist: &Heist) -> Haul {
        let (site, world) = (heist.site(), heist.world());
        let extras = || (0..site.jobs.len()).filter(|&job| site.jobs[job].optional);
        let done = extras().filter(|&job| site.is_done(job, world));
        Haul {
            extras: done.count() as u32,
            extras_total: extras().count() as u32,
            bet: contract.wager.as_ref().and_then(|wager| wager.outcome(heist)),
            ..Haul::of(site.level(), world, contract.par)
        }
    }

    pub fn is_scored_the_old_way(&self) -> bool {
        (self.scoring as usize) < SCORINGS.len() - 1
    }

    /// The most that his rank can score, which takes all the loot as well.
    pub fn rank_points(&self) -> u32 {
        match self.rank {
            Rank::Ghost => 300,
            Rank::Shadow => 200,
            Rank::Burglar => 100,
            Rank::Thug => 0,
        }
    }

    pub fn score(&self) -> Score {
        if !self.escaped || self.is_jailbreak {
            return Score::default();
        }
        let scoring = &SCORINGS[(self.scoring as usize).min(SCORINGS.len() - 1)];
        let stealth = self.rank_points();
        // Par leaves the loot where it lies, so a thorough thief is allowed twice as long.
        let pace = |par: u32| share(PACE, par.saturating_mul(2), self.turns);
        let worth =
            |loot: u32, extras: u32| loot.saturating_add(extras.saturating_mul(LOOT_PER_EXTRA));
        let by_loot = |most| {
            share(most, worth(self.loot, self.extras), worth(self.loot_total, self.extras_total))
        };
        let sure = stealth * scoring.timid / 100;
        Score {
            prize: scoring.job,
            loot: by_loot(scoring.loot),
            stealth: sure + by_loot(stealth - sure),
            pace: self.par.map_or(PACE, pace),
        }
    }

    /// The rank of a thief who got away, or else how he lost.
    pub fn verdict(&self) -> String {
        if self.escaped {
            self.rank.to_string()
        } else if self.is_arrest {
            "Taken".into()
        } else if self.abandoned {
            "Gave up".into()
        } else if self.failed {
            "Failed".into()
        } else {
            "Killed".into()
        }
    }
}
