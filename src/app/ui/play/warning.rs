//! Asks before an order that would get the thief noticed, and takes only a deliberate answer.

use super::orders::PlayOrder;
use super::travel::Journey;
use super::{Mode, PlayScreen};
use crate::app::platform::clock;
use crate::app::ui::{Action, App, Key, Transition};
use crate::engine::grid::Pos;
use crate::engine::sim::Command;
use crate::engine::view::{Forecast, Risk, View};
use crate::engine::world::Alert;
use std::time::Duration;

/// A click that comes sooner than this is the second of a double click.
const READING_TIME: Duration = Duration::from_secs(1);

pub struct Warning {
    pub order: PlayOrder,
    /// Safe for a step that travel asks about because it cannot be undone.
    pub forecast: Forecast,
    /// The travel that it has stopped.
    pub journey: Option<Journey>,
    since: Duration,
}

impl Warning {
    pub fn new(order: PlayOrder, forecast: Forecast, journey: Option<Journey>) -> Warning {
        Warning { order, forecast, journey, since: clock::uptime() }
    }

    pub fn offers_another_way(&self) -> bool {
        self.journey.is_some() && self.forecast.risk > Risk::Safe
    }
}

/// The forecast, if it is bad enough to ask about.
fn worth_asking(view: &View, command: Command) -> Option<Forecast> {
    let forecast = view.forecast(command);
    let guard = view.guards.iter().find(|guard| Some(guard.id) == forecast.guard);
    let doubt_matters = guard.is_some_and(|guard| guard.alert != Alert::Hunting);
    let asks = forecast.risk == Risk::Noticed || (forecast.risk == Risk::Maybe && doubt_matters);
    asks.then_some(forecast)
}

pub(super) fn is_in_a_hunters_sight(view: &View) -> bool {
    view.guards.iter().any(|guard| guard.alert >= Alert::Searching && guard.sees_thief)
}

impl PlayScreen {
    /// What to say before a command that would lose the wager.
    pub(super) fn wager_at_stake(&self, command: Command) -> Option<String> {
        let wager = self.game.contract().taken_wager()?;
        let why = format!("That would lose your wager to {}.", wager.kind.row().terms);
        wager.is_lost_by(command, self.game.heist()).then_some(why)
    }

    /// Everything that speaks against a command, if it is enough to ask about.
    pub(super) fn objection(&self, command: Command) -> Option<Forecast> {
        let view = self.view();
        // In the sight of someone who is looking for him there is nothing left to give away.
        if is_in_a_hunters_sight(view) {
            return None;
        }
        let forecast = worth_asking(view, command);
        match self.wager_at_stake(command) {
            Some(why) => Some(forecast.unwrap_or_default().after(&why)),
            None => forecast,
        }
    }

    pub(super) fn answer(&mut self, warning: Warning, key: Key, app: &mut App) -> Transition {
        let action = app.keymap.action(key);
        let says_yes = key == Key::Enter || (key == Key::Char('y') && action.is_none());
        // Enter also ends the habit of asking for travel, so it cannot be the answer to travel's warning.
        let by_habit = key == Key::Enter
            && warning.journey.is_some()
            && app.keymap.action(Key::Char('y')).is_none();
        if says_yes && !by_habit && !self.held.may_repeat {
            self.accept(warning, app);
            return Transition::Stay;
        }
        let repeats = action.and_then(|action| self.order_for(action)) == Some(warning.order);
        match action {
            Some(Action::Wait | Action::Rest) if warning.offers_another_way() => {
                self.wait_for_way(warning, app)
            }
            Some(Action::Travel) if warning.offers_another_way() => self.go_round(warning, app),
            _ if says_yes || repeats => self.scene.mode = Mode::Warned(warning),
            Some(action) => return self.act(action, app),
            None => {}
        }
        Transition::Stay
    }

    /// A click on the marked tile accepts, and one anywhere else is a new order.
    pub(super) fn click_answer(&mut self, warning: Warning, tile: Pos, app: &App) {
        if tile != warning.order.target(self.view()) {
            self.travel(tile, app);
        } else if clock::uptime().saturating_sub(warning.since) >= READING_TIME {
            self.accept(warning, app);
        } else {
            self.scene.mode = Mode::Warned(warning);
        }
    }

    fn accept(&mut self, warning: Warning, app: &App) {
        match warning.journey {
            Some(journey) if warning.forecast.risk == Risk::Safe => {
                self.resume_with(warning.order.command, journey, app)
            }
            _ => self.carry_out(warning.order, app),
        }
    }
}
