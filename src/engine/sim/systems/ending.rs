//! How a heist ends: in death, by giving up, or at an exit with the objective met and no hunter watching.

use super::Log;
use crate::content::Thing;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::sim::wording::Notice;
use crate::engine::world::{Alert, Event, Outcome, World};

pub fn conclude(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    if let Some(why) = log.failure.take().filter(|_| world.thief.health > 0) {
        log.tell(Notice::Failed(&why));
        return end(Outcome::Failed, world, log);
    }
    if world.thief.health <= 0 {
        return end(Outcome::Dead, world, log);
    }
    let (at, tally) = (world.thief.at, &world.tally);
    // With nothing to take and no exit drawn, standing at the start is not an escape.
    let purpose = scene.tile(at).thing == Thing::Exit
        || tally.prizes + tally.loot > 0
        || !site.level().objectives.is_empty();
    if !purpose || !site.floor_plan.exits.contains(&at) || !site.is_objective_met(world) {
        return;
    }
    if world.guards.iter().any(|guard| guard.alert() == Alert::Hunting && guard.sees_thief) {
        return log.tell(Notice::CannotLeave);
    }
    log.tell(Notice::Escaped);
    end(Outcome::Escaped, world, log);
}

pub fn give_up(world: &mut World, log: &mut Log) {
    log.tell(Notice::GaveUp);
    end(Outcome::Abandoned, world, log);
}

fn end(outcome: Outcome, world: &mut World, log: &mut Log) {
    world.outcome = outcome;
    log.events.push(Event::Ended { outcome });
}
