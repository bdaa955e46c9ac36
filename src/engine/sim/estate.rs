//! What is worked out once from a level and never changes.

use super::Setup;
use super::script::Wiring;
use crate::content::Thing;
use crate::engine::ai::Atlas;
use crate::engine::grid::Pos;
use crate::engine::senses::Scene;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Debug)]
pub struct Estate {
    /// As it stands at the start.
    pub scene: Scene,
    pub atlas: Atlas,
    pub prizes: Vec<Pos>,
    /// Machines, fountains and clocks.
    pub noisy: Vec<Pos>,
    pub wiring: Wiring,
    pub layout_hash: u64,
}

impl Estate {
    pub fn new(setup: &Setup) -> Estate {
        use Thing::{Clock, Fountain, IdleMachine, Machine};
        let level = &*setup.level;
        let tiles = level.tiles.iter();
        let noisy = tiles
            .filter(|(_, tile)| matches!(tile.thing, Machine | IdleMachine | Fountain | Clock));
        let cells: Vec<u8> =
            level.tiles.iter().flat_map(|(_, t)| [t.ground as u8, t.thing as u8]).collect();
        let night = (level.tiles.width(), level.ambient, level.moon, level.storm);
        let layout = (night, &level.lights, &level.sounds);
        Estate {
            scene: Scene::new(level, &setup.rules),
            atlas: Atlas::new(level),
            prizes: level.find(Thing::Prize).collect(),
            noisy: noisy.map(|(pos, _)| pos).collect(),
            wiring: Wiring::new(level),
            layout_hash: digest(&layout, xxh3_64_with_seed(&cells, setup.seed)),
        }
    }
}

/// A hash that is the same on every platform.
pub fn digest(value: &impl Serialize, seed: u64) -> u64 {
    // Plain data always encodes.
    xxh3_64_with_seed(&rmp_serde::to_vec(value).unwrap_or_default(), seed)
}
