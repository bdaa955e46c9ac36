//! Playing a heist: commands go in and events come out. The same setup and commands give the same game.

mod act;
pub mod cause;
mod command;
mod deeds;
mod estate;
mod minds;
pub mod missile;
mod noise;
mod perceive;
mod perform;
pub mod probe;
mod report;
mod script;
pub mod sensing;
mod speech;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turn;
mod validate;

pub use act::Act;
pub use command::{Command, Refusal, Verb};
pub use minds::Mind;

use crate::content::{Difficulty, Rules, Thing};
use crate::engine::ai::barks::Cue;
use crate::engine::ai::{self, Surroundings};
use crate::engine::grid::{Bits, Fov, Pos};
use crate::engine::level::Level;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Event, GuardId, Knowledge, Network, Tally, Thief, Tone, World};
use estate::Estate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Everything that is settled before the first turn.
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

#[derive(Clone, Debug)]
pub struct Heist {
    pub(super) setup: Setup,
    pub(super) estate: Arc<Estate>,
    pub(super) world: World,
    /// The rest follows from those three.
    pub(super) scene: Scene,
    /// What the thief sees.
    pub(super) sight: Fov,
    opening: Arc<[Event]>,
    /// Gathered during a command.
    events: Vec<Event>,
    cues: Vec<(GuardId, Cue)>,
}

impl Heist {
    pub fn new(setup: Setup) -> Heist {
        Heist::with_network(setup, Network::default())
    }

    /// A heist against guards who have learned from earlier ones.
    pub fn with_network(setup: Setup, network: Network) -> Heist {
        let (level, rules) = (setup.level.clone(), setup.rules.clone());
        let estate = Arc::new(Estate::new(&setup));
        let none = Bits::new(level.tiles.bounds());
        let mut explored = estate.scene.grounds();
        level.tiles.bounds().tiles().filter(|_| level.plan).for_each(|pos| explored.insert(pos));
        let world = World {
            thief: Thief {
                at: level.start.unwrap_or_default(),
                health: rules.health,
                breath: rules.breath,
                kit: level.kit,
                ..Thief::default()
            },
            knowledge: Knowledge { explored, routes: none.clone(), ..Knowledge::default() },
            tally: Tally {
                loot_total: level.find(Thing::Loot).count() as u32,
                prizes_total: estate.prizes.len() as u32,
                route: none,
                ..Tally::default()
            },
            network,
            ..World::default()
        };
        let mut heist = Heist::assemble(setup, estate, world);
        let around = heist.surroundings();
        let specs = level.guards.iter().enumerate();
        heist.world.guards =
            specs.map(|(id, spec)| ai::enlist(id, spec, &level, &around)).collect();
        heist.open();
        heist.opening = std::mem::take(&mut heist.events).into();
        heist
    }

    /// A heist as a save holds it. The error says what makes the save impossible.
    pub fn restore(setup: Setup, world: World) -> Result<Heist, String> {
        validate::setup(&setup)?;
        validate::world(&world, &setup)?;
        let estate = Arc::new(Estate::new(&setup));
        Ok(Heist::assemble(setup, estate, world))
    }

    /// The same heist at another turn, without baking the level again.
    pub fn with_world(&self, world: World) -> Result<Heist, String> {
        validate::world(&world, &self.setup)?;
        Ok(Heist::assemble(self.setup.clone(), self.estate.clone(), world))
    }

    fn assemble(setup: Setup, estate: Arc<Estate>, world: World) -> Heist {
        let mut scene = estate.scene.clone();
        scene.rearrange(&world.changes, &world.smoke);
        let dark = setup.level.lights.iter().filter(|light| world.dark.contains(&light.at));
        dark.for_each(|&light| scene.remove_lamp(light.into()));
        let sight = perceive::field_of_view(&world.thief, &scene, &setup.rules);
        let (opening, events, cues) = Default::default();
        let mut heist = Heist { setup, estate, world, scene, sight, opening, events, cues };
        heist.update_light();
        heist
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// What happened before the first command. A restored heist has none.
    pub fn opening_events(&self) -> Vec<Event> {
        self.opening.to_vec()
    }

    /// Covers the state and the layout, but no name or spelling.
    pub fn hash(&self) -> u64 {
        // Plain data always encodes.
        self.hash_of(&rmp_serde::to_vec_named(&self.world).unwrap_or_default())
    }

    /// The hash of a state as a save holds it, which fields added since do not change.
    pub fn hash_of(&self, encoded_world: &[u8]) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(encoded_world, self.estate.layout_hash)
    }

    pub fn surroundings(&self) -> Surroundings<'_> {
        Surroundings {
            scene: &self.scene,
            atlas: &self.estate.atlas,
            rules: &self.setup.rules,
            network: &self.world.network,
            seed: self.setup.seed,
            turn: self.world.turn,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn thing(&self, pos: Pos) -> Thing {
        self.scene.tile(pos).thing
    }

    /// Changes a tile. The thief goes on believing what he last saw there.
    fn set_thing(&mut self, pos: Pos, thing: Thing) {
        let old = self.thing(pos);
        if self.world.knowledge.explored.contains(pos) {
            self.world.knowledge.stale.entry(pos).or_insert(old);
        }
        if self.setup.level.tiles.at(pos).thing == thing {
            self.world.changes.remove(&pos);
        } else {
            self.world.changes.insert(pos, thing);
        }
        self.scene.set_thing(pos, thing);
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.events.push(Event::message(tone, text));
    }

    pub fn is_hostile(&self, id: GuardId) -> bool {
        self.rules().kind(self.world.guards[id].kind).hostile
    }
}
