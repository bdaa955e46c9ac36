//! The lights that come and go: lanterns, lightning and the dawn.

use crate::engine::senses::Scene;
use crate::engine::senses::light::Lamp;
use crate::engine::sim::Site;
use crate::engine::world::World;

pub fn update(site: &Site, world: &World, scene: &mut Scene) {
    let bearers = world.guards.iter().filter(|guard| guard.carries_light());
    scene.carry(bearers.map(|guard| Lamp::lantern(guard.at, site.rules())));
    scene.set_dawn(site.dawn_light(world.turn));
    scene.set_flash(if site.lightning_at(world.turn) { site.rules().lightning_light } else { 0 });
}
