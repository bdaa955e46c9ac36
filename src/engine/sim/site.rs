//! What is settled before the first turn, and what is worked out from it once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::systems::script::Wiring;
use crate::content::{Bump, Change, Difficulty, Ground, Rules, Thing, Watch};
use crate::engine::ai::{Air, FloorPlan, Surroundings};
use crate::engine::grid::{Floors, Pos};
use crate::engine::level::{Assignment, Level};
use crate::engine::rng::Rng;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{GuardId, World};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Arc<Level>,
    pub rules: Arc<Rules>,
    pub seed: u64,
    pub difficulty: Difficulty,
}

impl Setup {
    pub fn new(level: Level, seed: u64, difficulty: Difficulty) -> Setup {
        let rules = Arc::new(Rules::new(difficulty, &[]));
        Setup { level: Arc::new(level), rules, seed, difficulty }
    }
}

/// All of a heist that never changes.
#[derive(Debug)]
pub struct Site {
    pub setup: Setup,
    /// As it stands at the start.
    pub scene: Scene,
    pub floor_plan: FloorPlan,
    pub jobs: Vec<Assignment>,
    /// Things that hum, or would if they were started.
    pub noisy: Vec<Pos>,
    pub wiring: Wiring,
    /// What each watch brings.
    pub changes: Vec<Vec<Change>>,
    pub layout_hash: u64,
}

impl Site {
    pub fn new(setup: Setup) -> Site {
        let level = &*setup.level;
        let can_hum = |thing: Thing| thing.row().hum.is_some() || thing.row().bump == Bump::Switch;
        let noisy = level.tiles.iter().filter(|(_, tile)| can_hum(tile.thing));
        Site {
            scene: Scene::new(level, &setup.rules),
            floor_plan: FloorPlan::new(level, &setup.rules),
            jobs: level.jobs(),
            noisy: noisy.map(|(pos, _)| pos).collect(),
            wiring: Wiring::new(level),
            changes: Watch::VARIANTS.iter().map(|&watch| level.changes_at(watch)).collect(),
            layout_hash: layout_hash(level, setup.seed),
            setup,
        }
    }

    pub fn level(&self) -> &Level {
        &self.setup.level
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Whether the script has given the thing on a tile a use. A job there comes first.
    pub fn is_usable(&self, at: Pos) -> bool {
        self.wiring.fixtures.contains(&at) && self.job_at(at).is_none()
    }

    pub fn floors(&self) -> &Floors {
        self.scene.floors()
    }

    pub fn surroundings<'a>(&'a self, world: &'a World) -> Surroundings<'a> {
        Surroundings {
            layout: &self.scene,
            floor_plan: &self.floor_plan,
            rules: self.rules(),
            tactics: &self.rules().tactics,
            briefed: world.network_at_dusk.as_ref().unwrap_or(&world.network),
            seed: self.setup.seed,
            turn: world.turn,
        }
    }

    pub fn air<'a>(&self, world: &World, scene: &'a Scene) -> Air<'a> {
        Air::new(scene, self.sounds(world, scene))
    }

    /// One guard's luck in one matter on one turn.
    pub fn dice(&self, purpose: &str, turn: u32, id: GuardId) -> Rng {
        Rng::keyed(self.setup.seed, purpose, &[turn.into(), id as u64])
    }
}

/// The first release hashed these by their place in a list. Never change the lists.
const FIRST_GROUNDS: &str = "void stone carpet boards gravel grass water";
const FIRST_THINGS: &str = "nothing wall tree bush closed_door open_door locked_door window table \
    crate wardrobe torch dead_torch machine idle_machine bell cut_bell loot prize key exit rack seat \
    fountain clock";

/// A byte for each row of a table, which follows from its name alone.
fn codes<T: VariantArray + Copy + Into<&'static str>>(first: &str) -> Vec<u8> {
    let code = |name: &str| match first.split(' ').position(|known| known == name) {
        Some(place) => place as u8,
        None => xxh3_64(name.as_bytes()) as u8 | 0x80,
    };
    T::VARIANTS.iter().map(|&row| code(row.into())).collect()
}

fn layout_hash(level: &Level, seed: u64) -> u64 {
    let (grounds, things) = (codes::<Ground>(FIRST_GROUNDS), codes::<Thing>(FIRST_THINGS));
    let tiles = level.tiles.iter().map(|(_, tile)| tile);
    let cells: Vec<u8> = tiles
        .flat_map(|tile| [grounds[tile.ground as usize], things[tile.thing as usize]])
        .collect();
    let night = (level.tiles.width(), level.ambient, level.moon, level.storm);
    // Plain data always encodes.
    let mut rest = rmp_serde::to_vec(&(night, &level.lights, &level.sounds)).unwrap_or_default();
    rest.extend(level.floors.iter().skip(1).flat_map(|floor| floor.top.to_le_bytes()));
    xxh3_64_with_seed(&rest, xxh3_64_with_seed(&cells, seed))
}
