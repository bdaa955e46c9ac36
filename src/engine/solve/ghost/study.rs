//! What an author wants to know of a map: who walks where, what is watched, and how it can be done.

use super::{Budget, Impasse, Solution, no_route, solve_or_explain};
use crate::content::{Gait, Watch};
use crate::engine::grid::{Bits, Grid, Pos};
use crate::engine::sim::Heist;
use crate::engine::world::GuardId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// The guards are followed through the whole night, or without one for this long,
const USUAL_TURNS: usize = 300;
/// unless that would be more than this many turns of one guard.
const GUARD_TURNS: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// No guard ever sees a thief who walks here.
    Unwatched,
    /// A creeping thief is seen here on every turn, or cannot get here without being.
    Barred,
}

#[derive(Serialize, Deserialize)]
pub struct Study {
    pub solution: Solution,
    pub impasse: Option<Impasse>,
    /// Each tile of the ghost route, in order.
    pub route: Vec<Pos>,
    /// Every step that a guard takes within one floor when nothing disturbs him.
    pub patrols: BTreeSet<(GuardId, Pos, Pos)>,
    pub verdicts: Grid<Option<Verdict>>,
    /// For how long the guards were followed.
    pub turns: usize,
}

/// On how many turns a tile is in sight, and the last of them.
#[derive(Clone, Copy, Default)]
struct Sightings {
    turns: usize,
    last: usize,
}

impl Study {
    pub fn of(heist: &Heist, budget: Budget) -> Study {
        let (level, floors) = (heist.site().level(), heist.site().floors());
        let (solution, impasse) = solve_or_explain(heist, budget);
        let night =
            level.night.as_ref().map_or(0, |night| night.watch as usize * Watch::VARIANTS.len());
        let turns = night.max(USUAL_TURNS).min(GUARD_TURNS / level.guards.len().max(4));
        let mut seen_walking = Bits::new(level.tiles.bounds());
        let mut seen_creeping = level.tiles.map(|_| Sightings::default());
        let mut places: BTreeMap<GuardId, Pos> =
            level.guards.iter().map(|guard| guard.at).enumerate().collect();
        let mut patrols = BTreeSet::new();
        for (turn, moment) in (1..=turns).zip(heist.undisturbed()) {
            moment.tiles_in_sight(Gait::Walk).for_each(|at| seen_walking.insert(at));
            for at in moment.tiles_in_sight(Gait::Creep) {
                seen_creeping.update(at, |seen| {
                    *seen =
                        Sightings { turns: seen.turns + usize::from(seen.last != turn), last: turn }
                });
            }
            for (id, to) in moment.places() {
                seen_walking.insert(to);
                let from = places.insert(id, to).unwrap_or(to);
                if from != to && floors.same(from, to) {
                    patrols.insert((id, from, to));
                }
            }
        }
        let route = tiles_of(&solution, heist);
        let mut always_seen = Bits::new(level.tiles.bounds());
        for (at, seen) in seen_creeping.iter() {
            // A route that puts out a torch crosses what was in sight until then.
            if seen.turns == turns && !level.tiles.at(at).thing.hides() && !route.contains(&at) {
                always_seen.insert(at);
            }
        }
        let reach = no_route::reach(heist, &always_seen);
        let verdicts = Grid::from_fn(level.tiles.width(), level.tiles.height(), |at| {
            if !level.tiles.at(at).admits_thief() {
                None
            } else if reach.cost(at).or(reach.cost(floors.landing(at))).is_none() {
                Some(Verdict::Barred)
            } else {
                (!seen_walking.contains(at)).then_some(Verdict::Unwatched)
            }
        });
        Study { solution, impasse, route, patrols, verdicts, turns }
    }
}

fn tiles_of(solution: &Solution, start: &Heist) -> Vec<Pos> {
    let Solution::Route { commands, .. } = solution else { return Vec::new() };
    let mut heist = start.clone();
    let mut tiles = vec![heist.world().thief.at];
    for &command in commands {
        if heist.step(command).is_ok() {
            tiles.push(heist.world().thief.at);
        }
    }
    tiles.dedup();
    tiles
}
