//! The screens round a heist: briefing and debrief, and in a campaign the jobs, fence and ending.
//!
//! Which one is due follows from the save alone, so a game resumes wherever it stopped.

mod account;
mod briefing;
mod debrief;
mod ending;
mod fence;
mod interlude;
mod jobs;
pub(super) mod page;
mod series;
pub(super) mod sketch;
mod standing;
mod start;
mod story;
#[cfg(test)]
mod tests;
mod thieves;
mod watches;

pub use briefing::Briefing;
pub use start::{ask_difficulty, new_campaign};

use crate::app::store::save::{Game, SavePlace};
use crate::app::ui::play::PlayScreen;
use crate::app::ui::{App, Screen};
use crate::engine::campaign::Subject;
use crate::engine::campaign::{Campaign, Commission, Contract, Stage};
use crate::engine::sim::Heist;
use crate::engine::world::Outcome;
use debrief::Debrief;
use interlude::Interlude;

/// The screen that a game is up to. Each screen replaces itself with the next.
fn carry_on(mut game: Game, app: &mut App) -> Box<dyn Screen> {
    game.keep_score(&app.home);
    if let Some(notice) = game.take_score_notice() {
        app.notify(notice);
    }
    let unbriefed = if game.is_at_briefing() { commission_of(&game) } else { None };
    if unbriefed.is_none() && game.heist().world().outcome == Outcome::Playing {
        return Box::new(PlayScreen::new(game, Some(carry_on)));
    }
    if let Some(trouble) = game.trouble() {
        app.notify(trouble);
    }
    if let Some(commission) = unbriefed {
        return Box::new(Briefing::of_saved(game, commission));
    }
    let settled = game.campaign().filter(|state| state.occasion() != game.contract().occasion);
    match settled.cloned() {
        None => Box::new(Debrief::new(game, app)),
        Some(state) if state.stage == Stage::Working => {
            Box::new(Briefing::new(Commission::job(state)).continuing(game))
        }
        Some(state) => Box::new(Interlude::new(game, state, app)),
    }
}

/// The order for the heist in hand, in a game of several.
fn commission_of(game: &Game) -> Option<Commission> {
    match game.campaign() {
        Some(campaign) => Some(Commission::job(campaign.clone())),
        None => Some(Commission::like(
            game.heist().setup(),
            Subject::of_series(game.contract().series.clone()?)?,
        )),
    }
}

/// Goes on with a game that has just been opened, and says so if part of it was lost.
pub fn launch(game: Game, app: &mut App) -> Box<dyn Screen> {
    let loss = game.damage().map(String::from);
    let screen = carry_on(game, app);
    if let Some(loss) = loss {
        app.notify(loss);
    }
    screen
}

/// The first screen of a game in a new save, or a notice of why there is none.
pub(super) fn begin(
    (heist, contract): (Heist, Contract),
    campaign: Option<Campaign>,
    app: &mut App,
) -> Option<Box<dyn Screen>> {
    let game = Game::create(heist, contract, campaign, &SavePlace::Folder(app.home.saves()));
    let mut game = app.or_notify(game)?;
    game.set_at_briefing(game.campaign().is_some());
    Some(carry_on(game, app))
}

/// Stores a campaign's new state, and gives the screen that it calls for.
fn advance(mut game: Game, campaign: Campaign, app: &mut App) -> Box<dyn Screen> {
    game.set_campaign(campaign);
    carry_on(game, app)
}
