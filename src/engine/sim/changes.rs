//! Changes to the place. They go through here so that the world and the scene keep in step.

use super::Site;
use crate::content::{FactKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::World;

/// The thief goes on believing what he last saw there.
pub fn set_thing(pos: Pos, thing: Thing, site: &Site, world: &mut World, scene: &mut Scene) {
    if world.knowledge.explored.contains(pos) {
        world.knowledge.stale.entry(pos).or_insert(scene.tile(pos).thing);
    }
    if site.level().tiles.at(pos).thing == thing {
        world.changes.remove(&pos);
    } else {
        world.changes.insert(pos, thing);
    }
    scene.set_thing(pos, thing);
}

/// Whether a torch or one of the level's own lights burns at a place.
pub fn is_lit(at: Pos, site: &Site, world: &World, scene: &Scene) -> bool {
    scene.tile(at).thing == Thing::Torch
        || (site.level().lights.iter().any(|light| light.at == at) && !world.dark.contains(&at))
}

/// Tells whether there is any light there to switch.
pub fn switch_light(at: Pos, on: bool, site: &Site, world: &mut World, scene: &mut Scene) -> bool {
    let torch = matches!(scene.tile(at).thing, Thing::Torch | Thing::DeadTorch);
    if torch {
        set_thing(at, if on { Thing::Torch } else { Thing::DeadTorch }, site, world, scene);
    }
    let extra: Vec<_> = site.level().lights.iter().filter(|light| light.at == at).collect();
    if on {
        world.clear_trace(FactKind::DeadTorch, at);
        if world.dark.remove(&at) {
            extra.iter().for_each(|&&light| scene.add_lamp(light.into()));
        }
    } else if !extra.is_empty() && world.dark.insert(at) {
        extra.iter().for_each(|&&light| scene.remove_lamp(light.into()));
    }
    torch || !extra.is_empty()
}
