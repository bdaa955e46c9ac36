//! Finds a ghost route: one that does the heist with no tools, never seen or heard.
//!
//! A route is planned over tile and turn against a recording of the undisturbed guards, and then
//! played in the real simulation. Only what the simulation has confirmed is ever returned.

mod goals;
mod impasse;
mod moves;
mod no_route;
mod openers;
mod playthrough;
mod search;
mod study;
#[cfg(test)]
mod tests;
mod timeline;

use crate::content::WagerKind;
use crate::engine::sim::{Command, Heist};
use serde::{Deserialize, Serialize};

pub use impasse::Impasse;
pub use study::{Study, Verdict};

/// A flood does so many tiles for the cost of a node of the search.
const TILES_PER_NODE: usize = 16;
const NODES_PER_GUARD: usize = 3;
/// Copies of a map with no more tiles than this cost nothing to speak of.
const SMALL_MAP: usize = 128 * 128;

/// How much work the solver may do, in nodes, so that its answer is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub nodes: usize,
}

impl Budget {
    /// For a generated layout, where trying another is cheaper than trying harder.
    pub const QUICK: Budget = Budget { nodes: 70_000 };
    /// For a map that someone has made, and is willing to wait a few seconds for.
    pub const THOROUGH: Budget = Budget { nodes: 2_000_000 };

    fn spend(&mut self, nodes: usize) -> Result<(), Spent> {
        self.nodes = self.nodes.checked_sub(nodes).ok_or(Spent)?;
        Ok(())
    }

    fn spend_on_flood(&mut self, tiles: usize) -> Result<(), Spent> {
        self.spend(1 + tiles / TILES_PER_NODE)
    }
}

/// The cost in nodes of playing one turn.
fn cost_of_turn(heist: &Heist) -> usize {
    NODES_PER_GUARD * (1 + heist.world().guards.len())
}

/// The cost in nodes of keeping a copy of the map, which is what bounds memory on a huge one.
fn cost_of_copy(heist: &Heist) -> usize {
    heist.setup().level.tiles.bounds().area().saturating_sub(SMALL_MAP) / TILES_PER_NODE
}

/// The budget has run out.
#[derive(Clone, Copy, Debug)]
struct Spent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solution {
    Route {
        commands: Vec<Command>,
        turns: u32,
    },
    /// It is certain that there is none: walls, or sentries who cannot be lured, bar every way.
    NoRoute,
    /// There may be a route, but the solver ran out of nodes or of things to try.
    GaveUp,
}

/// A route from wherever the heist now stands.
pub fn solve(heist: &Heist, mut budget: Budget) -> Solution {
    if let Ok(true) = no_route::is_certain(heist, &mut budget) {
        return Solution::NoRoute;
    }
    playthrough::Playthrough::new(heist, None, budget).run().unwrap_or(Solution::GaveUp)
}

/// The same, with where he was stopped if there is no route.
pub fn solve_or_explain(heist: &Heist, mut budget: Budget) -> (Solution, Option<Impasse>) {
    let is_certain = matches!(no_route::is_certain(heist, &mut budget), Ok(true));
    let mut attempt =
        playthrough::Playthrough::new(heist, None, if is_certain { Budget::QUICK } else { budget });
    let solution = match attempt.run() {
        Ok(route @ Solution::Route { .. }) => return (route, None),
        _ if is_certain => Solution::NoRoute,
        _ => Solution::GaveUp,
    };
    (solution, attempt.setback.map(|setback| setback.explain()))
}

/// A route that tries to keep to a wager's terms. Whether it does is for the wager to judge.
pub fn solve_for(wager: WagerKind, heist: &Heist, budget: Budget) -> Solution {
    playthrough::Playthrough::new(heist, Some(wager), budget).run().unwrap_or(Solution::GaveUp)
}
