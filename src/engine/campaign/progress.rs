//! A campaign's state, and the steps from one heist to the next. Saves store these types, so new
//! fields need defaults.

use super::{Haul, Job, Occasion, Ware};
use crate::content::{Difficulty, Kit, Knack, Tool};
use crate::engine::world::{Network, World};
use serde::{Deserialize, Serialize};

pub const HEISTS: u8 = crate::engine::mapgen::LEVELS;
/// What each of an apprentice's retries takes off the score.
pub const RETRY_PENALTY: u32 = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub stage: Stage,
    pub purse: u32,
    pub kit: Kit,
    pub knacks: Vec<Knack>,
    /// What the guards have learned of the thief's hiding places.
    pub network: Network,
    /// The job in hand, or the last one while the next is being chosen.
    pub job: Job,
    /// What was bought for the job in hand.
    pub basket: Vec<Ware>,
    /// The heists that were won, and then the lost one if there is one.
    pub hauls: Vec<Haul>,
    pub retries: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Choosing,
    Shopping,
    /// From the briefing until the heist is settled.
    #[default]
    Working,
    Over,
}

impl Campaign {
    pub fn new(seed: u64, difficulty: Difficulty) -> Campaign {
        let mut kit = Kit::EMPTY;
        kit.set(Tool::Stone, 3);
        kit.set(Tool::WaterArrow, 1);
        kit.set(Tool::SmokeBomb, 1);
        Campaign { seed, difficulty, kit, job: Job::first(seed), ..Campaign::default() }
    }

    pub fn heists_won(&self) -> u8 {
        self.hauls.iter().filter(|haul| haul.escaped).count().min(HEISTS.into()) as u8
    }

    pub fn is_won(&self) -> bool {
        self.heists_won() == HEISTS
    }

    pub fn is_abandoned(&self) -> bool {
        self.hauls.last().is_some_and(|haul| haul.abandoned)
    }

    /// The level of the heist in hand or next to come.
    pub fn level(&self) -> u8 {
        (self.heists_won() + 1).min(HEISTS)
    }

    /// Names the heist in hand. A heist with another name has been settled already.
    pub fn occasion(&self) -> Occasion {
        let attempt = self.retries.saturating_add(self.hauls.len() as u32);
        Occasion::Campaign { level: self.level(), attempt }
    }

    pub fn may_retry(&self) -> bool {
        self.difficulty == Difficulty::Apprentice
    }

    /// Takes the pay and what is left of the kit. A lost heist ends the campaign.
    pub fn settle(&mut self, haul: Haul, world: &World) {
        self.purse = self.purse.saturating_add(self.job.pay(&haul).total());
        (self.kit, self.network) = (world.thief.kit, world.network);
        self.job.gift = None;
        self.basket.clear();
        let won = haul.escaped;
        self.hauls.push(haul);
        self.stage = if won && !self.is_won() { Stage::Choosing } else { Stage::Over };
    }

    /// Starts the job again with the kit he first brought. The guards keep what they learned.
    pub fn retry(&mut self, world: &World) {
        self.retries = self.retries.saturating_add(1);
        self.network = world.network;
    }

    pub fn offers(&self) -> [Job; 2] {
        Job::offers(self.seed, self.level())
    }

    pub fn accept(&mut self, job: Job) {
        (self.job, self.stage) = (job, Stage::Shopping);
    }

    /// Goes back to the choice of jobs, with his money returned.
    pub fn reconsider(&mut self) {
        while self.basket.last().copied().is_some_and(|ware| self.give_back(ware).is_ok()) {}
        self.job.gift = None;
        self.stage = Stage::Choosing;
    }

    /// The heists' scores, and for a thief who lives to spend it, his purse.
    pub fn score(&self) -> u32 {
        let heists = self.hauls.iter().map(|haul| haul.score().total());
        let savings = if self.is_won() { self.purse } else { 0 };
        let earned = heists.fold(savings, u32::saturating_add);
        earned.saturating_sub(self.retries.saturating_mul(RETRY_PENALTY))
    }
}
