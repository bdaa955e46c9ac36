//! Where a search for a ghost route got stuck, and who or what is in the way.

use super::goals::{Goal, left_to_do};
use crate::engine::grid::Pos;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::senses::Terrain;
use crate::engine::sim::Heist;
use crate::engine::world::GuardId;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The steps ahead of him that are asked about, and for how many turns.
const STEPS_AHEAD: usize = 3;
const TURNS_WATCHED: usize = 100;
const MOST_BLAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Impasse {
    pub at: Pos,
    /// Such as "he got as far as [4, 2] on his way to [9, 2]; …".
    pub why: String,
}

/// A place where a plan or a move came to nothing.
pub struct Setback {
    heist: Heist,
    at: Pos,
    goal: Goal,
    /// Things still to do, doors opened and the cost to the goal. Less is further on.
    rank: (usize, Reverse<usize>, u32),
}

impl Setback {
    /// `stage` counts the goals that the plan had behind it, which the heist has not.
    pub fn new(heist: &Heist, at: Pos, goal: &Goal, stage: usize) -> Setback {
        let (level, world) = (heist.site().level(), heist.world());
        let opened =
            world.changes.keys().filter(|&&door| level.tiles.at(door).thing.is_fast_door()).count();
        let unlocking = opened + world.thief.named_keys.len() + world.script.switched.len();
        let rank = (
            left_to_do(heist).len().saturating_sub(stage),
            Reverse(unlocking),
            goal.distance.cost(at).unwrap_or(u32::MAX),
        );
        Setback { heist: heist.clone(), at, goal: goal.clone(), rank }
    }

    pub fn is_further_than(&self, other: &Setback) -> bool {
        self.rank < other.rank
    }

    pub fn explain(&self) -> Impasse {
        let way: Vec<Pos> = self.goal.distance.trail(self.at).collect();
        let Some(&goal) = way.last().or(self.goal.tiles.first()) else {
            return Impasse {
                at: self.at,
                why: "there is nowhere to stand beside what he came for".into(),
            };
        };
        let (at, cause) = if self.goal.distance.cost(self.at).is_none() {
            self.walled_off(goal)
        } else {
            (self.at, self.watchers(&way[..way.len().min(1 + STEPS_AHEAD)]))
        };
        Impasse { at, why: format!("he got as far as {at} on his way to {goal}; {cause}") }
    }

    fn walled_off(&self, goal: Pos) -> (Pos, String) {
        let (scene, floors) = (self.heist.scene(), self.heist.site().floors());
        let is_open = |_, pos| scene.tile(pos).admits_thief().then_some(0);
        let reach = Search::walking(floors, Moves::FOUR, is_open).flood(&[self.at]);
        let edges = reach.reached().iter().flat_map(|&from| from.sides().map(|side| (from, side)));
        let barriers = edges.filter(|&(_, side)| !scene.tile(side).admits_thief());
        let likeliest = barriers.min_by_key(|&(_, side)| {
            (!scene.tile(side).thing.is_fast_door(), floors.steps(side, goal))
        });
        let (from, barrier) = likeliest.unwrap_or((self.at, goal));
        (from, format!("he cannot get past the {} at {barrier}", scene.tile(barrier).thing.label()))
    }

    fn watchers(&self, tiles: &[Pos]) -> String {
        let mut turns: BTreeMap<GuardId, usize> = BTreeMap::new();
        for moment in self.heist.undisturbed().take(TURNS_WATCHED) {
            for id in tiles.iter().flat_map(|&at| moment.noticers(at)).collect::<BTreeSet<_>>() {
                *turns.entry(id).or_default() += 1;
            }
        }
        let mut blamed: Vec<(GuardId, usize)> = turns.into_iter().collect();
        blamed.sort_by_key(|&(_, turns)| Reverse(turns));
        let share = |&(id, turns): &(GuardId, usize)| {
            format!("{} on {turns} turns in {TURNS_WATCHED}", self.name(id))
        };
        let blamed: Vec<String> = blamed.iter().take(MOST_BLAMED).map(share).collect();
        if blamed.is_empty() {
            return "no guard's round covers the next steps, so look to the script, a hound, or a trace that he leaves".into();
        }
        format!(
            "in the next steps even a creeping thief is noticed by {}",
            blamed.join(", and by ")
        )
    }

    fn name(&self, id: GuardId) -> String {
        let Some(guard) = self.heist.site().level().guards.get(id) else {
            return "a guard who comes in later".into();
        };
        let name = guard.name.as_ref().map_or(String::new(), |name| format!(" `{name}`"));
        format!("the {}{name} from {}", guard.kind, guard.at)
    }
}
