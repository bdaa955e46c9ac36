//! The screens round a heist: briefing and debrief, and in a campaign the jobs, fence and ending.
//!
//! Which one is due follows from the save alone, so a game resumes wherever it stopped.

mod briefing;
mod debrief;
mod ending;
mod fence;
mod interlude;
mod jobs;
pub(super) mod page;
mod pending;
mod scoring;
pub(super) mod sketch;
mod story;
#[cfg(test)]
mod tests;

pub use briefing::Briefing;

use crate::app::store::save::{Game, Place, SaveError};
use crate::app::ui::play::PlayScreen;
use crate::app::ui::{Context, Screen, Transition};
use crate::engine::campaign::{Campaign, Commission, Contract, Stage};
use crate::engine::sim::Heist;
use crate::engine::world::Outcome;
use debrief::Debrief;
use interlude::Interlude;
use std::path::Path;

/// The screen that a game is up to. Each screen replaces itself with the next.
fn carry_on(game: Game, context: &mut Context) -> Box<dyn Screen> {
    if game.heist().world().outcome == Outcome::Playing {
        let on_end = |game, context: &mut Context| Transition::Replace(carry_on(game, context));
        return Box::new(PlayScreen::new(game, on_end));
    }
    game.trouble().inspect(|&trouble| context.notify(trouble));
    let settled = game.campaign().filter(|state| state.occasion() != game.contract().occasion);
    match settled.cloned() {
        None => Box::new(Debrief::new(game, context)),
        Some(state) if state.stage == Stage::Working => {
            Box::new(Briefing::new(Commission::job(state)).continuing(game))
        }
        Some(state) => Box::new(Interlude::new(game, state, context)),
    }
}

pub fn resume(path: &Path, context: &mut Context) -> Result<Box<dyn Screen>, SaveError> {
    Ok(launch(Game::resume(path)?, context))
}

/// Goes on with a game that has just been opened, and says so if part of it was lost.
pub fn launch(game: Game, context: &mut Context) -> Box<dyn Screen> {
    let loss = game.damage().map(String::from);
    let screen = carry_on(game, context);
    loss.into_iter().for_each(|loss| context.notify(loss));
    screen
}

/// The first screen of a game in a new save, or a notice of why there is none.
pub(super) fn begin(
    (heist, contract): (Heist, Contract),
    campaign: Option<Campaign>,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    let game = Game::create(heist, contract, campaign, &Place::Folder(context.home.saves()));
    let game = context.or_notify(game)?;
    Some(carry_on(game, context))
}

/// Stores a campaign's new state, and goes to the screen that it calls for.
fn advance(mut game: Game, campaign: Campaign, context: &mut Context) -> Transition {
    game.set_campaign(campaign);
    Transition::Replace(carry_on(game, context))
}

impl Context {
    pub(super) fn or_notify<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.notify(error.to_string())).ok()
    }
}
