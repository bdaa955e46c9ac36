//! A heist: its state, and the commands that change it. Other modules can only read it.

use super::systems::thief_senses::Sight;
use super::systems::{Log, lighting};
use super::turn::Turn;
use super::{Act, Command, Refusal, Setup, Site, foreknowledge, validate};
use crate::content::{Gait, Rules, Thing};
use crate::engine::ai::{self, Air, Surroundings};
use crate::engine::grid::{Bits, Fov, Pos};
use crate::engine::senses::sound::Sound;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Event, GuardId, Knowledge, Network, Outcome, Tally, Thief, World};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

/// Copies are cheap: they share everything until one of them takes a turn.
#[derive(Clone, Debug)]
pub struct Heist {
    site: Arc<Site>,
    world: Arc<World>,
    /// The rest follows from those two.
    scene: Scene,
    sight: Sight,
    opening: Arc<[Event]>,
}

/// For sending to another copy of the game. A save holds the setup and the world apart.
impl Serialize for Heist {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.setup(), self.world(), &self.opening).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Heist {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Heist, D::Error> {
        let (setup, world, opening) = Deserialize::deserialize(input)?;
        Ok(Heist { opening, ..Heist::restore(setup, world).map_err(serde::de::Error::custom)? })
    }
}

impl Heist {
    pub fn new(setup: Setup) -> Heist {
        Heist::with_network(setup, Network::default())
    }

    /// A heist against guards who have learned from earlier ones.
    pub fn with_network(setup: Setup, network: Network) -> Heist {
        let site = Arc::new(Site::new(setup));
        let (level, rules) = (site.level(), site.rules());
        let none = Bits::new(level.tiles.bounds());

        let mut world = World {
            thief: Thief {
                at: level.start.unwrap_or_default(),
                health: rules.health,
                breath: rules.breath,
                kit: level.kit,
                ..Thief::default()
            },
            knowledge: Knowledge { routes: none.clone(), ..foreknowledge::of(level) },
            tally: Tally {
                loot_total: level.find(Thing::Loot).count() as u32,
                prizes_total: level.find(Thing::Prize).count() as u32,
                route: none,
                ..Tally::default()
            },
            network,
            ..World::default()
        };
        let (around, specs) = (site.surroundings(&world), level.guards.iter().enumerate());
        world.guards = specs.map(|(id, spec)| ai::enlist(id, spec, level, &around)).collect();
        let (mut heist, mut log) = (Heist::assemble(site, world), Log::default());
        heist.turn(&mut log).open();
        heist.opening = log.events.into();
        heist
    }

    /// A heist as a save holds it, whose setup is within bounds. The error says what makes it impossible.
    pub fn restore(setup: Setup, world: World) -> Result<Heist, String> {
        validate::world(&world, &setup)?;
        Ok(Heist::assemble(Arc::new(Site::new(setup)), world))
    }

    /// The same heist at another turn, without baking the level again.
    pub fn with_world(&self, world: World) -> Result<Heist, String> {
        validate::world(&world, self.setup())?;
        Ok(Heist::assemble(self.site.clone(), world))
    }

    fn assemble(site: Arc<Site>, world: World) -> Heist {
        let mut scene = site.scene.clone();
        scene.rearrange(&world.changes, &world.smoke);
        for &light in site.level().lights.iter().filter(|light| world.dark.contains(&light.at)) {
            scene.remove_lamp(light.into());
        }
        lighting::update(&site, &world, &mut scene);
        let sight = Sight::new(&world.thief, &scene);
        Heist { site, world: Arc::new(world), scene, sight, opening: Arc::default() }
    }

    /// A refused command changes nothing.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let (act, mut log) = (self.check(command)?, Log::default());
        if act.takes_time() {
            let watched = self.guards_in_view();
            self.turn(&mut log).play(act);
            self.finish(act, &watched, &mut log);
        } else {
            self.turn(&mut log).thief_acts(act);
        }
        Ok(log.events)
    }

    /// Spends the further turns of a creeping step, a lock or a lift, unless danger interrupts.
    fn finish(&mut self, act: Act, watched: &[GuardId], log: &mut Log) {
        let mut creeping = self.world.thief.motion == Some(Gait::Creep);
        while self.world.outcome == Outcome::Playing {
            let working = self.world.thief.work.is_some();
            let next = match act {
                Act::Lift(_) if working => act,
                Act::Pick(at) if working && self.thing(at) == Thing::LockedDoor => act,
                _ if creeping => Act::Wait,
                _ => return,
            };
            creeping = false;
            if self.is_startled(watched, log) || !self.play_unless_noticed(next, watched, log) {
                return log.events.push(Event::Interrupted);
            }
        }
    }

    fn is_startled(&self, watched: &[GuardId], log: &Log) -> bool {
        let is_new = |id: &GuardId| self.world.guards[*id].is_watchful() && !watched.contains(id);
        log.events.iter().any(|event| event.noticer().is_some())
            || self.guards_in_view().iter().any(is_new)
    }

    /// Takes the turn back if a guard he is watching notices him in it, since he could see that coming.
    fn play_unless_noticed(&mut self, act: Act, watched: &[GuardId], log: &mut Log) -> bool {
        if watched.is_empty() {
            self.turn(log).play(act);
            return true;
        }
        let (before, logged) = (self.clone(), log.events.len());
        self.turn(log).play(act);
        if log.events.iter().filter_map(Event::noticer).any(|id| watched.contains(&id)) {
            *self = before;
            log.events.truncate(logged);
            return false;
        }
        true
    }

    pub(super) fn turn<'a>(&'a mut self, log: &'a mut Log) -> Turn<'a> {
        let Heist { site, world, scene, sight, .. } = self;
        Turn { site, world: Arc::make_mut(world), scene, sight, log }
    }

    #[cfg(test)]
    pub fn world_mut(&mut self) -> &mut World {
        Arc::make_mut(&mut self.world)
    }

    /// A copy with the world changed by hand, and lit accordingly. It is for asking "what if".
    pub fn altered(&self, change: impl FnOnce(&mut World)) -> Heist {
        let mut heist = self.clone();
        change(Arc::make_mut(&mut heist.world));
        lighting::update(&heist.site, &heist.world, &mut heist.scene);
        heist
    }

    /// A copy in which the thief has acted and nobody else has, and the noise he made.
    pub fn after(&self, act: Act) -> (Heist, Option<Sound>) {
        let mut heist = self.clone();
        let noise = heist.turn(&mut Log::default()).thief_acts(act);
        (heist, noise)
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub fn setup(&self) -> &Setup {
        &self.site.setup
    }

    pub fn rules(&self) -> &Rules {
        self.site.rules()
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// What the thief sees.
    pub fn sight(&self) -> &Fov {
        &self.sight.field
    }

    pub fn thing(&self, pos: Pos) -> Thing {
        self.scene.tile(pos).thing
    }

    pub fn guards_in_view(&self) -> Vec<GuardId> {
        let guards = &self.world.guards;
        (0..guards.len()).filter(|&id| self.sight().contains(guards[id].at)).collect()
    }

    pub fn surroundings(&self) -> Surroundings<'_> {
        self.site.surroundings(&self.world)
    }

    pub fn air(&self) -> Air<'_> {
        self.site.air(&self.world, &self.scene)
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
        xxhash_rust::xxh3::xxh3_64_with_seed(encoded_world, self.site.layout_hash)
    }
}
