//! Blows, bites and arrows that the thief takes.

use super::Log;
use crate::content::Rules;
use crate::engine::sim::Site;
use crate::engine::sim::wording::{Blow, Notice};
use crate::engine::world::{Deed, Event, GuardId, World};

pub fn strike(id: GuardId, rules: &Rules, world: &mut World, log: &mut Log) {
    let (guard, thief) = (&mut world.guards[id], world.thief.at);
    let diagonal = rules.kind(guard.kind).diagonal;
    let distance = if diagonal { guard.at.king_steps(thief) } else { guard.at.steps(thief) };
    if distance <= 1 {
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
