//! Guards who come during the night.

use super::Log;
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::level::{GuardSpec, MAX_ACTORS};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::world::{Alarm, Event, GuardId, World};

/// How many tiles round the exits are tried for each arrival.
const MAX_GATES: usize = 64;

/// After the bell, the watch comes in by the exits, one a turn.
pub fn arrive(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    let Some(alarm) = world.alarm else { return };
    if alarm.coming == 0 || world.turn < alarm.due {
        return;
    }
    for at in gates(site) {
        let spec = GuardSpec { at, lantern: true, ..GuardSpec::default() };
        if let Some(id) = spawn(&spec, site, world, scene, log) {
            world.alarm = Some(Alarm { coming: alarm.coming - 1, ..alarm });
            for news in [
                Stimulus::Bell { about: alarm.about, steps: site.floors().steps(at, alarm.about) },
                Stimulus::Shown { place: alarm.about },
            ] {
                ai::notice(&mut world.guards[id], news, world.turn, site.rules());
            }
            return;
        }
    }
}

/// The night's extra patrol comes in by an exit too.
pub fn turn_out_patrol(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    let Some(night) = site.level().night.as_ref().filter(|_| world.patrol_due) else { return };
    let spec = |at| GuardSpec {
        at,
        lantern: true,
        route: Some(night.patrol.clone()),
        ..GuardSpec::default()
    };
    world.patrol_due = !gates(site).any(|at| spawn(&spec(at), site, world, scene, log).is_some());
}

fn gates(site: &Site) -> impl Iterator<Item = Pos> {
    let exits = site.floor_plan.exits.iter();
    exits.flat_map(|&exit| std::iter::once(exit).chain(exit.sides())).take(MAX_GATES)
}

pub fn spawn(
    spec: &GuardSpec,
    site: &Site,
    world: &mut World,
    scene: &Scene,
    log: &mut Log,
) -> Option<GuardId> {
    let id = world.guards.len();
    if id + 1 >= MAX_ACTORS || !scene.tile(spec.at).is_walkable() || world.is_occupied(spec.at) {
        return None;
    }
    let guard = ai::enlist(id, spec, site.level(), &site.surroundings(world));
    world.guards.push(guard);
    log.events.push(Event::Arrived { guard: id });
    Some(id)
}
