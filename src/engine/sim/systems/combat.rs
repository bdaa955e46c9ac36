//! Blows, bites and arrows that the thief takes.

use super::Log;
use crate::content::GuardKind;
use crate::engine::grid::Pos;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::sim::wording::{Blow, Notice};
use crate::engine::world::{Deed, Event, GuardId, World};

/// Whether a blow from one tile lands on another.
pub fn reaches(kind: GuardKind, from: Pos, to: Pos, terrain: &impl Terrain) -> bool {
    let diagonal = terrain.rules().kind(kind).diagonal;
    let is_cornerwise = diagonal && from.king_steps(to) == 1 && !terrain.is_joint(from, to);
    (from.steps(to) <= 1 || is_cornerwise) && terrain.floors().same(from, to)
}

pub fn strike(id: GuardId, world: &mut World, scene: &Scene, log: &mut Log) {
    let guard = &mut world.guards[id];
    let diagonal = scene.rules().kind(guard.kind).diagonal;
    if reaches(guard.kind, guard.at, world.thief.at, scene) {
        // He needs a moment to recover, which is the thief's chance.
        guard.idle_until = world.turn + 1;
        hurt(id, if diagonal { Blow::Bite } else { Blow::Strike }, world, log);
    }
}

/// An arrow lands if the thief is still in the archer's sight after his move, and the aim is true.
pub fn loose_arrows(site: &Site, world: &mut World, log: &mut Log) {
    for id in 0..world.guards.len() {
        let guard = &mut world.guards[id];
        if guard.intent.deed != Some(Deed::Shoot) {
            continue;
        }
        guard.gear.loaded = false;
        guard.gear.arrows = guard.gear.arrows.saturating_sub(1);
        let true_aim = site.dice("arrow", world.turn, id).percent(guard.traits.accuracy.into());
        if guard.sees_thief && true_aim {
            hurt(id, Blow::Arrow, world, log);
        } else {
            log.tell(Notice::ArrowWhistles);
        }
    }
}

fn hurt(id: GuardId, blow: Blow, world: &mut World, log: &mut Log) {
    if world.thief.health <= 0 {
        return;
    }
    world.thief.health -= 1;
    let health = world.thief.health;
    log.events.push(Event::Hurt { guard: id, health });
    log.tell(Notice::Hurt { by: world.guards[id].kind, blow, health });
}
