//! The jobs on offer, and what they pay.

use serde::{Deserialize, Serialize};

use super::Campaign;
use super::Haul;
use crate::content::{CLIENTS, Clause, EXTRA_PRICE, LOOT_PRICE, PURSE_PRICE, Ware};
use crate::engine::mapgen::{self, Preview};
use crate::engine::rng::Rng;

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
    /// It is the last, and goes back to an earlier estate.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_return: bool,
}

/// What is known of a job before it is taken.
pub struct Prospect {
    pub name: String,
    /// Such as "take the black pearl".
    pub brief: String,
    /// A sentence on what sets it apart.
    pub catch: String,
    pub place: String,
}

impl Campaign {
    pub fn prospect(&self, job: &Job) -> Prospect {
        if let Some(visit) = self.visit.as_ref().filter(|_| job.is_return) {
            let first = visit.level.jobs().into_iter().next();
            return Prospect {
                name: visit.level.name.clone(),
                brief: first
                    .map_or(String::new(), |job| job.kind.row().brief.replace("{}", &job.what)),
                catch: "You have been here before, and they are expecting you.".into(),
                place: "as you left it, but for their precautions".into(),
            };
        }
        let preview = mapgen::preview(job.seed, self.level());
        let catch = match preview.kind.row().catch {
            "" => format!("{}.", preview.place.row().character),
            catch => catch.into(),
        };
        let floors = ["one floor", "two floors", "three floors"]
            .get(preview.floors - 1)
            .unwrap_or(&"many floors");
        let second = match &preview.second {
            Some(second) if second.optional => "; an optional second job",
            Some(_) => "; a second job as well",
            None => "",
        };
        Prospect {
            brief: preview.brief(),
            catch,
            place: format!("{}, {floors}, {} guards{second}", preview.place, preview.guards),
            name: preview.name,
        }
    }
}

impl Haul {
    pub fn keeps(&self, clause: Clause) -> bool {
        match clause {
            Clause::Bloodless => self.attacks == 0,
            Clause::NoChase => !self.hunted,
            Clause::Pickpocket => self.purses > 0,
            Clause::Unnoticed => self.noticed == 0,
            Clause::CleanSweep => self.loot >= self.loot_total,
            Clause::Swift => self.par.is_none_or(|par| self.turns <= par.saturating_mul(2)),
            Clause::BareHands => self.tools_used == 0 && self.attacks == 0,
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
    /// The job that every campaign opens with. The plan is supplied.
    pub(super) fn first(seed: u64) -> Job {
        let seed = place_seed(&mut Rng::stream(seed, "first job"));
        Job { seed, fee: 80, gift: Some(Ware::Plan), ..Job::default() }
    }

    pub(super) fn jailbreak(seed: u64) -> Job {
        Job { seed: place_seed(&mut Rng::stream(seed, "gaol")), ..Job::default() }
    }

    /// He knows the place already.
    pub(super) fn returning(seed: u64, level: u8) -> Job {
        Job {
            seed,
            fee: (CLIENTS[1].fee)(level.into()),
            gift: Some(Ware::Plan),
            is_return: true,
            ..Job::default()
        }
    }

    /// One from each client, of two kinds and in two kinds of place.
    pub(super) fn offers(seed: u64, level: u8) -> [Job; 2] {
        let mut rng = Rng::keyed(seed, "jobs", &[level.into()]);
        let (seeds, level) = (places(seed, level), u32::from(level));
        std::array::from_fn(|index| {
            let client = &CLIENTS[index];
            Job {
                seed: seeds[index],
                fee: (client.fee)(level),
                gift: rng.pick(client.gifts),
                ..Job::default()
            }
        })
    }

    pub fn pay(&self, haul: &Haul) -> Pay {
        if !haul.escaped {
            return Pay::default();
        }
        let [loot, purses] = [(haul.loot, LOOT_PRICE), (haul.purses, PURSE_PRICE)]
            .map(|(count, price)| count.saturating_mul(price));
        let bonus = if haul.keeps(self.clause) { self.bonus } else { 0 };
        Pay {
            fee: self.fee.saturating_add(haul.extras.saturating_mul(EXTRA_PRICE)),
            goods: loot.saturating_add(purses),
            bonus,
        }
    }
}

/// The seeds of a level's two places. No name or prize comes twice in a campaign, and no kind of
/// place twice running, whichever jobs were taken.
fn places(seed: u64, level: u8) -> [u64; 2] {
    const TRIES: usize = 200;
    let first = Job::first(seed).seed;
    let (mut offered, mut seeds) = (vec![(1, mapgen::preview(first, 1))], [first; 2]);
    for level in level.min(2)..=level {
        let mut rng = Rng::keyed(seed, "places", &[level.into()]);
        for chosen in &mut seeds {
            let is_fresh = |&seed: &u64| {
                let new = mapgen::preview(seed, level);
                offered.iter().all(|(when, old): &(u8, Preview)| {
                    let same_kind = old.place == new.place && when + 1 >= level;
                    let same_job = old.kind == new.kind && *when == level && level > 1;
                    !same_kind
                        && !same_job
                        && old.name != new.name
                        && old.prize_name != new.prize_name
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
