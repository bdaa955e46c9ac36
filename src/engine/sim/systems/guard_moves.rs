//! Guards take the steps they chose last turn, as far as the thief's move still allows.

use super::hindrances;
use super::{Log, following};
use crate::content::Abilities;
use crate::engine::grid::Pos;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::world::{Alert, Guard, GuardId, World};

/// A door that has been shut since he chose his step stops him.
const MID_STEP: Abilities = Abilities::THIEF.difference(Abilities::OPEN.union(Abilities::UNLOCK));

/// Gives the guards who walked into the thief.
pub fn walk(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) -> Vec<GuardId> {
    let (thief, mut bumped) = (world.thief.at, Vec::new());
    let mut ends = Vec::with_capacity(world.guards.len());
    for (id, guard) in world.guards.iter().enumerate() {
        let floors = scene.floors();
        let meets_thief = |pos: Pos| {
            pos == thief || (!floors.same(guard.at, pos) && floors.landing(pos) == thief)
        };
        let open = |&&pos: &&Pos| !meets_thief(pos) && scene.tile(pos).admits(MID_STEP);
        let walked = guard.intent.steps.iter().take_while(open).count();
        if guard.intent.steps.get(walked).is_some_and(|&pos| meets_thief(pos)) {
            bumped.push(id);
        }
        ends.push(guard.intent.steps[..walked].last().copied().unwrap_or(guard.at));
        give_way(&mut ends, &world.guards);
    }
    for (id, end) in ends.into_iter().enumerate() {
        let guard = &mut world.guards[id];
        guard.facing = guard.intent.facing;
        if guard.at != end {
            guard.at = end;
            hindrances::climb(guard, world.turn, scene);
            tread(id, site, world);
            following::part_from(id, world, log);
        }
    }
    bumped
}

/// Settles a clash over the last of `ends`. One who is stopped stops whoever counted on his tile,
/// and so on down the file.
fn give_way(ends: &mut [Pos], guards: &[Guard]) {
    let mut id = ends.len() - 1;
    while let Some(other) = (0..ends.len()).find(|&other| ends[other] == ends[id] && other != id) {
        let moves = |&id: &GuardId| ends[id] != guards[id].at;
        let Some(mover) = [id, other].into_iter().find(moves) else { return };
        ends[mover] = guards[mover].at;
        id = mover;
    }
}

fn tread(id: GuardId, site: &Site, world: &mut World) {
    let (guard, rules) = (&world.guards[id], site.rules());
    let (at, kind) = (guard.at, rules.kind(guard.kind));
    let mut loudness = i32::from(kind.footsteps);
    if guard.alert() == Alert::Searching {
        loudness = loudness.min(rules.searcher_noise);
    }
    world.sounds.extend(Sound::audible(SoundKind::Footsteps, at, loudness));
    if kind.squeaks && site.dice("squeak", world.turn, id).below(rules.squeak_odds) == 0 {
        world.sounds.extend(Sound::audible(SoundKind::Squeak, at, rules.squeak_noise));
    }
}
