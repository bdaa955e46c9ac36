//! The third layer: the cheapest chain of actions that meets a goal, and whether it still holds.

pub mod fact;
mod operators;
mod situation;
mod spoiling;
mod venues;

pub use spoiling::revise;

use crate::engine::ai::{Context, tasks};
use crate::engine::planner::{self, Facts};
use crate::engine::world::{Guard, Step};
use operators::{CATALOGUE, Catalogue};
use situation::Situation;

/// The cheapest plan for his task.
pub fn plan(me: &Guard, context: &Context) -> Option<Vec<Step>> {
    let wanted = tasks::wanted(me, context);
    let situation = Situation::new(me, wanted, context);
    let Catalogue { actions, operators } = &*CATALOGUE;
    let price = |index: usize| {
        let (action, place) = actions[index];
        situation.price(action, place, operators[index].needs)
    };
    let limit = context.rules.plan_nodes;
    let found = planner::plan(situation.state(), Facts::on(wanted), operators, price, limit)?;
    let step = |index: usize| {
        let (action, place) = actions[index];
        situation.locate(place).map(|(at, reach)| Step { action, at, reach })
    };
    found.into_iter().map(step).collect()
}
