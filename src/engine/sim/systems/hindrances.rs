//! What holds a pursuer up and buys the thief a lead. The latch is with the doors.

use super::Log;
use crate::content::{Cue, Thing};
use crate::engine::ai::Bark;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Alert, FactKind, Guard, Hindrance, World};

/// He has just stepped onto his tile.
pub fn climb(guard: &mut Guard, now: u32, scene: &Scene) {
    let rules = scene.rules();
    let is_slowed = !rules.kind(guard.kind).nimble && !guard.is_furious(now, rules);
    if scene.tile(guard.at).thing == Thing::Window && is_slowed && rules.household.window_turns > 0
    {
        guard.hinder(Hindrance::Window, now + rules.household.window_turns);
    }
}

/// A cloud chokes each hunter once.
pub fn choke(world: &mut World, scene: &Scene, log: &mut Log) {
    let (now, turns) = (world.turn, scene.rules().household.choke_turns);
    for (id, guard) in world.guards.iter_mut().enumerate() {
        let breathes_it = guard.alert() == Alert::Hunting && scene.is_smoky(guard.at);
        if breathes_it && turns > 0 && guard.memory.latest(FactKind::Choked).is_none() {
            guard.memory.note(FactKind::Choked, guard.at, now);
            guard.hinder(Hindrance::Smoke, now + turns);
            log.barks.push(Bark::new(id, Cue::Chokes));
        }
    }
}
