//! Starting a campaign, which is saved before its first briefing is shown.

use super::begin;
use super::thieves::ThiefChoice;
use crate::app::ui::widgets::Dialog;
use crate::app::ui::{App, Screen};
use crate::content::Difficulty;
use crate::engine::campaign::{Campaign, Commission};

/// Easiest first, with the usual one chosen.
pub fn ask_difficulty() -> Dialog<Difficulty> {
    Dialog::new("New campaign", "Eight heists. How hard should they be?")
        .answer('a', "Apprentice   the fourth blow kills; you may retry", Difficulty::Apprentice)
        .answer(
            't',
            "Thief        the second blow fells; once, you wake in gaol",
            Difficulty::Thief,
        )
        .answer('m', "Master       the first blow kills, and ends it", Difficulty::Master)
        .starting_at(Difficulty::default() as usize)
}

pub fn new_campaign(difficulty: Difficulty) -> Box<dyn Screen> {
    Box::new(ThiefChoice::new(difficulty))
}

/// A save needs a heist. The first is small enough to be made without a wait.
pub(super) fn start(campaign: Campaign, app: &mut App) -> Option<Box<dyn Screen>> {
    let prepared = app.or_notify(Commission::job(campaign.clone()).prepare())?;
    begin(prepared, Some(campaign), app)
}
