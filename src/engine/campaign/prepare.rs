//! An order for a heist, and making the heist from it.

use super::SeriesRun;
use crate::engine::mapgen::{Furnished, Wishes};
use crate::engine::text::capitalised;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use strum::VariantArray;

use super::Wager;
use super::{Campaign, Contract, Date, Occasion, Ware, daily};
use crate::content::Kit;
use crate::content::{Difficulty, Knack, Rules, Tool};
use crate::engine::level::Level;
use crate::engine::mapgen::{self, FurnishError, GenerateError, Picks, Preview, Proven};
use crate::engine::sim::{Heist, Setup};
use crate::engine::solve::ghost::{self, Budget, Solution};
use crate::engine::solve::last_safe::escapes_unnoticed;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Commission {
    pub subject: Subject,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// Whether the clock runs. `None` leaves it to the difficulty.
    pub timed: Option<bool>,
    /// For a generated heist.
    pub picks: Picks,
    /// Outside a campaign, which has its own.
    pub knacks: Vec<Knack>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Subject {
    Map(Arc<Level>),
    /// Still to be furnished, at this level.
    Layout(Arc<Level>, u8),
    /// The heist in hand, and its series.
    Series(Arc<Level>, SeriesRun),
    Tutorial(Arc<Level>),
    /// At this level.
    Generated(u8),
    Daily(Date),
    Campaign(Box<Campaign>),
}

#[derive(Debug, thiserror::Error)]
pub enum PrepareError {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error("cannot furnish {name}: {cause}")]
    Furnish { name: String, cause: FurnishError },
}

enum Origin<'a> {
    Drawn(&'a Level),
    Layout(&'a Level, u8),
    Generator(u8),
}

impl Subject {
    /// The next heist of a series, if it has one.
    pub fn of_series(run: SeriesRun) -> Option<Subject> {
        Some(Subject::Series(Arc::new(run.outfit(run.map()?.clone())), run))
    }
}

impl Commission {
    pub fn new(subject: Subject, seed: u64, difficulty: Difficulty) -> Commission {
        Commission {
            subject,
            seed,
            difficulty,
            timed: None,
            picks: Picks::default(),
            knacks: Vec::new(),
        }
    }

    pub fn daily(date: Date) -> Commission {
        let (subject, difficulty) = (Subject::Daily(date), Difficulty::Thief);
        Commission::new(subject, daily::seed(date), difficulty)
    }

    /// The campaign's job in hand.
    pub fn job(campaign: Campaign) -> Commission {
        let (seed, difficulty) = (campaign.job.seed, campaign.difficulty);
        Commission::new(Subject::Campaign(Box::new(campaign)), seed, difficulty)
    }

    /// Another heist, on the terms of one that has been played.
    pub fn like(setup: &Setup, subject: Subject) -> Commission {
        Commission {
            timed: Some(setup.rules.timed),
            ..Commission::new(subject, setup.seed, setup.difficulty)
        }
    }

    pub fn occasion(&self) -> Occasion {
        match &self.subject {
            Subject::Map(_) | Subject::Layout(..) => Occasion::Map,
            Subject::Series(_, run) => run.occasion(),
            Subject::Tutorial(_) => Occasion::Tutorial,
            &Subject::Generated(level) => Occasion::Generated { level },
            &Subject::Daily(date) => Occasion::Daily { date },
            Subject::Campaign(campaign) => campaign.occasion(),
        }
    }

    /// Known before the heist is made.
    pub fn name(&self) -> String {
        if let Some(campaign) = self.campaign() {
            return if campaign.is_in_gaol() {
                mapgen::GAOL.into()
            } else {
                campaign.prospect(&campaign.job).name
            };
        }
        match self.source() {
            Origin::Drawn(level) | Origin::Layout(level, _) => level.name.clone(),
            Origin::Generator(level) => Preview::new(self.seed, level, self.picks).name,
        }
    }

    fn source(&self) -> Origin<'_> {
        match &self.subject {
            Subject::Map(level) | Subject::Tutorial(level) | Subject::Series(level, _) => {
                Origin::Drawn(level)
            }
            Subject::Layout(layout, level) => Origin::Layout(layout, *level),
            &Subject::Generated(level) => Origin::Generator(level),
            &Subject::Daily(date) => Origin::Generator(daily::level(date)),
            Subject::Campaign(campaign) => Origin::Generator(campaign.level()),
        }
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        if let Subject::Campaign(campaign) = &self.subject { Some(campaign) } else { None }
    }

    /// Proving a generated heist, or furnishing a large layout, can take a noticeable time.
    pub fn prepare(&self) -> Result<(Heist, Contract), PrepareError> {
        let occasion = self.occasion();
        if let Subject::Series(level, run) = &self.subject {
            let heist = Heist::with_network(self.setup((**level).clone()), run.network);
            return Ok((
                heist,
                Contract { occasion, series: Some(run.clone()), ..Contract::default() },
            ));
        }
        let unproven =
            |level| (Heist::new(self.setup(level)), Contract { occasion, ..Contract::default() });
        let level = match self.source() {
            Origin::Drawn(level) => return Ok(unproven(level.clone())),
            Origin::Layout(layout, level) => {
                let Furnished { mut level, summary, warnings } = self.furnish(layout, level)?;
                if level.briefing.is_empty() {
                    let warnings: String = warnings
                        .iter()
                        .map(|warning| format!(" {}.", capitalised(warning)))
                        .collect();
                    level.briefing = summary + &warnings;
                }
                return Ok(unproven(level));
            }
            Origin::Generator(level) => level,
        };
        let Proven { level, route, par } = match self.campaign() {
            Some(campaign) if campaign.is_in_gaol() => mapgen::jailbreak(self.seed)?,
            Some(Campaign { visit: Some(visit), job, .. }) if job.is_return => visit.again()?,
            _ => Preview::new(self.seed, level, self.picks).generate()?,
        };
        let mut contract =
            Contract { occasion, par: Some(par), ghost: route, ..Contract::default() };
        let Some(campaign) = self.campaign() else {
            return Ok((Heist::new(self.setup(level)), contract));
        };
        let heist = Heist::with_network(self.outfitted(level, campaign), campaign.network);
        // Quicker fingers put the thief out of step with the route that was proved without them.
        let turns = escapes_unnoticed(heist.clone(), &contract.ghost).map(|end| end.world().turn);
        contract.par = turns.or(contract.par);
        if turns.is_none() {
            contract.ghost.clear();
            contract.solve(&heist, Budget::THOROUGH);
        }
        if campaign.heists_won() > 0 && !campaign.is_in_gaol() {
            let offer = Wager::offer(&heist, campaign.level(), &contract.ghost);
            contract.wager = offer.map(|wager| Wager { is_taken: campaign.is_wagering, ..wager });
        }
        Ok((heist, contract))
    }

    pub fn furnish(&self, layout: &Level, level: u8) -> Result<Furnished, PrepareError> {
        let furnished =
            mapgen::furnish(layout, Wishes { seed: self.seed, level, job: self.picks.job });
        furnished.map_err(|cause| PrepareError::Furnish { name: layout.name.clone(), cause })
    }

    fn setup(&self, level: Level) -> Setup {
        Setup { rules: self.rules(&self.knacks), ..Setup::new(level, self.seed, self.difficulty) }
    }

    pub fn rules(&self, knacks: &[Knack]) -> Arc<Rules> {
        let mut rules = Rules::new(self.difficulty, knacks);
        if let Some(thief) = self.campaign().and_then(|campaign| campaign.thief) {
            (thief.row().adjust)(&mut rules);
        }
        // The tutorial teaches the clock, even to an apprentice.
        let usual = rules.timed || matches!(self.subject, Subject::Tutorial(_));
        Arc::new(Rules { timed: self.timed.unwrap_or(usual), ..rules })
    }

    fn outfitted(&self, mut level: Level, campaign: &Campaign) -> Setup {
        for &tool in Tool::VARIANTS {
            level.kit.set(tool, campaign.owned(Ware::Tool(tool)));
        }
        level.plan = campaign.owned(Ware::Plan) > 0;
        level.informed = campaign.owned(Ware::Gossip) > 0;
        if campaign.is_in_gaol() {
            level.stash = Some(std::mem::replace(&mut level.kit, Kit::EMPTY));
        }
        let mut knacks = Knack::VARIANTS.to_vec();
        knacks.retain(|knack| campaign.knacks.contains(knack));
        Setup { rules: self.rules(&knacks), ..self.setup(level) }
    }
}

impl Contract {
    /// Takes its route and par from the solver, if that finds a way through a heist not yet begun.
    pub fn solve(&mut self, heist: &Heist, budget: Budget) {
        if let Solution::Route { commands, turns } = ghost::solve(heist, budget) {
            (self.ghost, self.par) = (commands, Some(turns));
        }
    }
}
