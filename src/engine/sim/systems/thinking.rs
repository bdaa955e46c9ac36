//! Lets the guards think (see `ai`), and records what came of it.

use super::Log;
use crate::engine::ai;
use crate::engine::senses::Scene;
use crate::engine::sim::Site;
use crate::engine::world::{Alert, Event, FactKind, World};

pub fn think(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    let mut guards = std::mem::take(&mut world.guards);
    let mut squads = std::mem::take(&mut world.squads);
    let decisions =
        ai::think(&mut guards, &mut squads, &site.air(world, scene), &site.surroundings(world));
    // A guard who has come round is no longer missed, or dragged.
    for post in guards.iter().filter(|guard| !guard.is_down()).filter_map(|g| g.duty.post()) {
        world.clear_trace(FactKind::EmptyPost, post.at);
    }
    world.thief.dragging.take_if(|&mut body| !guards[body].is_down());
    (world.guards, world.squads) = (guards, squads);
    log.events.extend(decisions.events);
    log.barks.extend(decisions.barks);
}

pub fn report_alerts(before: &[Alert], world: &mut World, log: &mut Log) {
    for (id, (guard, &was)) in world.guards.iter().zip(before).enumerate() {
        if guard.alert() != was {
            log.events.push(Event::Alert { guard: id, alert: guard.alert() });
            world.tally.hunted |= guard.alert() == Alert::Hunting;
        }
    }
}
