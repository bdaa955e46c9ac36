//! A campaign's state, and the steps from one heist to the next. Saves store these types, so new
//! fields need defaults.

use super::Bet;
use super::{Haul, Job, Occasion, Ware};
use crate::content::GAOLBIRDS_GIFT;
use crate::content::ThiefKind;
use crate::content::{Difficulty, Kit, Knack, Tool};
use crate::engine::mapgen::Visit;
use crate::engine::sim::Heist;
use crate::engine::world::{Network, World};
use serde::{Deserialize, Serialize};

pub const HEISTS: u8 = crate::engine::mapgen::LEVELS;
/// The first level whose estate is fit for the last job.
const FIRST_REVISITED: u8 = 6;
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
    /// Every heist that has been settled, a jailbreak included.
    pub hauls: Vec<Haul>,
    pub retries: u32,
    /// A campaign from the first release has none, and no jailbreak or return.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thief: Option<ThiefKind>,
    /// The estate that the last job goes back to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visit: Option<Visit>,
    /// He has said yes to the wager on the job in hand.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_wagering: bool,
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

    /// The same campaign, begun with a thief's own gift and kit.
    pub fn played_as(self, thief: ThiefKind) -> Campaign {
        let mut kit = Kit::EMPTY;
        thief.row().kit.iter().for_each(|&(tool, count)| kit.set(tool, count));
        Campaign { thief: Some(thief), kit, knacks: vec![thief.row().gift], ..self }
    }

    pub fn is_in_gaol(&self) -> bool {
        self.hauls.last().is_some_and(|haul| haul.is_arrest)
    }

    /// Whether a defeat would put him in gaol, and not end the campaign.
    pub fn has_second_chance(&self) -> bool {
        self.thief.is_some()
            && self.difficulty == Difficulty::Thief
            && self.hauls.iter().all(|haul| haul.escaped)
    }

    pub fn heists_won(&self) -> u8 {
        self.hauls
            .iter()
            .filter(|haul| haul.escaped && !haul.is_jailbreak)
            .count()
            .min(HEISTS.into()) as u8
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

    /// Settles a heist, and keeps its estate for the last job if that has more to go on than the one kept.
    pub fn conclude(&mut self, haul: Haul, heist: &Heist) {
        let is_worth_returning_to =
            haul.escaped && !haul.is_jailbreak && (FIRST_REVISITED..HEISTS).contains(&self.level());
        if self.thief.is_some() && is_worth_returning_to {
            let visit = Visit::of(heist);
            if self.visit.as_ref().is_none_or(|kept| visit.findings() >= kept.findings()) {
                self.visit = Some(visit);
            }
        }
        self.settle(haul, heist.world());
    }

    /// Takes the pay and what is left of the kit. A lost heist leads to gaol, or ends the campaign.
    pub fn settle(&mut self, haul: Haul, world: &World) {
        let crowns = i64::from(self.job.pay(&haul).total()) + haul.bet.map_or(0, Bet::crowns);
        self.purse = (i64::from(self.purse) + crowns).clamp(0, u32::MAX.into()) as u32;
        (self.kit, self.network) = (world.thief.kit, world.network);
        self.job.gift = None;
        self.basket.clear();
        self.is_wagering = false;
        let (won, is_arrest) = (haul.escaped, !haul.escaped && self.has_second_chance());
        if won && haul.is_jailbreak && !self.knacks.contains(&GAOLBIRDS_GIFT) {
            self.knacks.push(GAOLBIRDS_GIFT);
        }
        self.hauls.push(Haul { is_arrest, ..haul });
        self.stage = if won && !self.is_won() { Stage::Choosing } else { Stage::Over };
        if is_arrest {
            // The debrief has shown him all of it, so it will not do for another return.
            self.visit.take_if(|_| self.job.is_return);
            (self.job, self.stage) = (Job::jailbreak(self.seed), Stage::Working);
        }
    }

    /// Starts the job again with the kit he first brought. The guards keep what they learned.
    pub fn retry(&mut self, world: &World) {
        self.retries = self.retries.saturating_add(1);
        self.network = world.network;
        self.is_wagering = false;
    }

    pub fn offers(&self) -> Vec<Job> {
        match &self.visit {
            Some(visit) if self.level() == HEISTS => vec![Job::returning(visit.seed, HEISTS)],
            // The jobs that he was taken on have gone to others.
            _ if self.hauls.last().is_some_and(|haul| haul.is_jailbreak) => {
                Job::offers(!self.seed, self.level()).into()
            }
            _ => Job::offers(self.seed, self.level()).into(),
        }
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
