//! What a replay must not give away: the truth about a place that can still be robbed for a score.

use super::{Replay, metadata};
use crate::app::store::home::Home;
use crate::app::store::scores::{ChangedScores, ScoreError, Scores};
use crate::engine::campaign::{Occasion, Stage};
use crate::engine::world::Outcome;

impl Replay {
    pub fn occasion(&self) -> Occasion {
        self.header.contract.occasion
    }

    /// Takes note if the score table has barred the game, which its save may not know.
    pub fn check_score(&mut self, home: &Home) {
        let scores = Scores::load(home).unwrap_or_default();
        self.label.scored &= scores.counts(self.label.id, self.occasion());
    }

    /// Whether the chosen heist's truth would help with a score that is still to be made.
    pub fn is_secret(&self) -> bool {
        if !self.label.scored || self.label.closed {
            return false;
        }
        let campaign = metadata::read_campaign(&self.journal).ok().flatten();
        match (self.outcome(), campaign, self.occasion()) {
            (Outcome::Playing, ..) => true,
            (Outcome::Escaped, ..) => false,
            // An apprentice tries the same place until he has won it.
            (_, Some(campaign), Occasion::Campaign { level, .. }) => {
                campaign.may_retry() && campaign.stage != Stage::Over && campaign.level() == level
            }
            _ => false,
        }
    }

    /// Gives up the game's score for good, so that all of it may be shown. The save is not touched.
    pub fn spoil(&mut self, home: &Home) -> Result<ChangedScores, ScoreError> {
        let changed = Scores::change(home, |scores| scores.spoil(self.label.id))?;
        self.label.scored = false;
        Ok(changed)
    }
}
