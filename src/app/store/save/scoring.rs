//! Enters a game in the score table on the step that decides it, before anything is drawn.

use super::Game;
use crate::app::platform::{Worker, clock};
use crate::app::store::home::Home;
use crate::app::store::scores::FirstEarned;
use crate::app::store::scores::{ScoreEntry, Scores};
use crate::app::tasks::FindPar;
use crate::engine::campaign::{Contract, Haul, Occasion, Stage};
use crate::engine::campaign::{HEISTS, feats};
use crate::engine::world::Outcome;
use std::time::Duration;

pub(super) struct Scorekeeper {
    home: Home,
    /// A map comes without a proof, so its par is found when the heist ends.
    solving: Worker<Contract>,
    /// The score is due, and could not be written.
    owed: bool,
    notice: Option<String>,
}

impl Game {
    /// From now on the game keeps its own score. A daily heist's try counts from here.
    pub fn keep_score(&mut self, home: &Home) {
        if self.keeper.is_some() {
            return;
        }
        let (home, id, occasion) = (home.clone(), self.id(), self.contract.occasion);
        let scores = Scores::load(&home).unwrap_or_default();
        self.keeper = Some(Scorekeeper { home, solving: Worker::NONE, owed: false, notice: None });
        if let Occasion::Daily { date } = occasion {
            self.change_scores(|scores| scores.begin_daily(date, id));
        }
        if !scores.counts(id, occasion) {
            self.unscore();
        }
        self.settle_if_over();
    }

    pub(super) fn settle_if_over(&mut self) {
        if self.heist().world().outcome == Outcome::Playing {
            return;
        }
        self.enter_score();
        self.enter_feats();
        let (contract, setup) = (self.contract.clone(), self.heist().setup().clone());
        if let (Some(keeper), None) = (&mut self.keeper, contract.par) {
            keeper.solving = Worker::run(FindPar(setup, contract));
        }
    }

    pub fn haul(&self) -> Haul {
        let haul = Haul::under(&self.contract, self.heist());
        let is_spared = self.campaign().is_some_and(|state| {
            state.has_second_chance() || (state.is_in_gaol() && !haul.is_jailbreak)
        });
        Haul {
            is_arrest: is_spared
                && !haul.escaped
                && self.heist().world().outcome != Outcome::Playing,
            ..haul
        }
    }

    /// Doing it again adds nothing.
    fn enter_feats(&mut self) {
        let (haul, occasion) = (self.haul(), self.contract.occasion);
        let Some(level) = occasion.level().filter(|_| self.scored()) else { return };
        let wins_campaign = self.campaign().is_some() && level == HEISTS && !haul.is_jailbreak;
        let (feats, game) = (feats::earned(self.heist(), &haul, level, wins_campaign), self.id());
        if !feats.is_empty() {
            self.change_scores(|scores| {
                scores.add_feats(&feats, FirstEarned { date: clock::today(), game, occasion })
            });
        }
    }

    /// The heist was lost in a campaign that may try the same place again.
    pub fn may_retry(&self) -> bool {
        let is_open =
            self.campaign().is_some_and(|state| state.may_retry() && state.stage != Stage::Over);
        is_open && !matches!(self.heist().world().outcome, Outcome::Playing | Outcome::Escaped)
    }

    /// `None` while anything can still change the result.
    fn score_entry(&self) -> Option<ScoreEntry> {
        let (haul, setup, occasion) = (self.haul(), self.heist().setup(), self.contract.occasion);
        if self.heist().world().outcome == Outcome::Playing || self.may_retry() {
            return None;
        }
        let (seed, score, hauls) = match self.campaign().cloned() {
            None => match self
                .contract
                .series
                .as_ref()
                .map(|run| run.after(haul.clone(), self.heist().world()))
            {
                None => (setup.seed, haul.score().total(), vec![haul]),
                Some(run) if run.map().is_some() => return None,
                Some(run) => (setup.seed, run.score(), run.hauls),
            },
            Some(mut campaign) => {
                if campaign.occasion() == occasion {
                    campaign.settle(haul, self.heist().world());
                }
                if campaign.stage != Stage::Over {
                    return None;
                }
                (campaign.seed, campaign.score(), campaign.hauls)
            }
        };
        let (game, date, difficulty) = (self.id(), clock::today(), setup.difficulty);
        let series = self.contract.series.as_ref().map(|run| run.series.name.clone());
        Some(ScoreEntry { game, date, occasion, difficulty, seed, score, hauls, series })
    }

    /// Doing it again for the same game adds nothing.
    pub(super) fn enter_score(&mut self) {
        let Some(entry) = self.score_entry().filter(|_| self.scored()) else { return };
        let scores = self.change_scores(|scores| scores.add(entry));
        if let Some(keeper) = &mut self.keeper {
            keeper.owed = scores.is_none();
        }
        if scores.is_some_and(|scores| scores.place(self.id()).is_none()) {
            self.unscore();
        }
    }

    fn change_scores(&mut self, change: impl FnOnce(&mut Scores)) -> Option<Scores> {
        let keeper = self.keeper.as_mut()?;
        let changed = Scores::change(&keeper.home, change);
        let notice =
            changed.as_ref().map_or_else(|error| Some(error.to_string()), |done| done.notice());
        keeper.notice = notice.or(keeper.notice.take());
        Some(changed.ok()?.scores)
    }

    /// Whether the score could not be written. It is tried again when the game is resumed.
    pub fn owes_score(&self) -> bool {
        self.keeper.as_ref().is_some_and(|keeper| keeper.owed)
    }

    /// What the player has yet to be told about the file of scores.
    pub fn take_score_notice(&mut self) -> Option<String> {
        self.keeper.as_mut()?.notice.take()
    }

    /// How soon to call [`Game::poll_par`], while par is being worked out.
    pub fn par_timer(&self) -> Option<Duration> {
        self.keeper.as_ref()?.solving.timer()
    }

    /// True when the search has just ended, and the score has been put right.
    pub fn poll_par(&mut self) -> bool {
        let is_ready = self.keeper.as_ref().is_some_and(|keeper| keeper.solving.is_ready());
        if is_ready {
            self.await_par();
        }
        is_ready
    }

    fn await_par(&mut self) {
        if let Some(contract) = self.keeper.as_mut().and_then(|keeper| keeper.solving.wait()) {
            self.contract = contract;
            self.enter_score();
        }
    }

    /// Before the heist is left behind: a score that depends on par waits for it.
    pub(super) fn finish_scoring(&mut self) {
        if self.scored() && self.heist().world().outcome == Outcome::Escaped {
            self.await_par();
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.solving = Worker::NONE;
        }
    }
}
