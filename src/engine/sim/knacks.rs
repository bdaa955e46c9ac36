//! Where the deed of each knack can be done. `systems/knacks.rs` does it.

use super::{Act, Command, Heist, Refusal};
use crate::content::{Bump, Ground, Knack, Thing};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;

/// A voice that is thrown a shorter way than this might as well be his own.
const LEAST_THROW: i32 = 3;

impl Heist {
    /// Each way of using each knack that he has, whether or not it can be done here.
    pub fn knack_commands(&self) -> Vec<Command> {
        let commands = |&knack: &Knack| {
            let dirs =
                if knack.row().is_aimed { Dir::CARDINAL.map(Some).to_vec() } else { vec![None] };
            dirs.into_iter().map(move |dir| Command::Knack(knack, dir))
        };
        self.rules().knacks.iter().flat_map(commands).collect()
    }

    pub(super) fn check_knack(&self, knack: Knack, dir: Option<Dir>) -> Result<Act, Refusal> {
        if !self.rules().knacks.contains(&knack) {
            return Err(Refusal::NoKnack);
        }
        let thief = &self.world().thief;
        let target = match dir {
            _ if thief.hidden || dir.is_some() != knack.row().is_aimed => None,
            Some(dir) if dir.is_diagonal() => None,
            Some(dir) => {
                self.target_of(knack, dir).filter(|&at| self.site().floors().same(thief.at, at))
            }
            None if knack == Knack::Diving => (self.scene().tile(thief.at).ground == Ground::Water
                && self.is_unburdened())
            .then_some(thief.at),
            None => Some(thief.at),
        };
        let at = target.ok_or(Refusal::NoUseHere)?;
        Ok(if knack == Knack::Tinderbox { Act::Relight(at) } else { Act::Knack(knack, at) })
    }

    fn is_unburdened(&self) -> bool {
        self.world().thief.dragging.is_none() && self.world().thief.leading.is_empty()
    }

    /// The tile that an aimed deed is done to, or that it takes him to.
    fn target_of(&self, knack: Knack, dir: Dir) -> Option<Pos> {
        let (scene, world, rules) = (self.scene(), self.world(), self.rules());
        let here = world.thief.at;
        let (next, beyond) = (here + dir, here + dir + dir);
        let line = |range| scene.open_line(here, (0..range).fold(here, |at, _| at + dir));
        let is_free = |at: Pos| {
            let tile = scene.tile(at);
            tile.is_walkable()
                && matches!(tile.thing.row().bump, Bump::Step | Bump::Take)
                && !world.is_occupied(at)
                && !scene.is_smoky(at)
        };
        let person = world.guard_at(next).map(|id| &world.guards[id]);
        match knack {
            Knack::LongArm => {
                (!scene.is_opaque(next) && self.thing(beyond) == Thing::Torch).then_some(beyond)
            }
            Knack::Eavesdropping => {
                (self.thing(next) == Thing::Wall || self.thing(next).is_shut_door()).then_some(next)
            }
            Knack::ThrownVoice => {
                line(rules.voice_range).last().filter(|at| at.steps(here) >= LEAST_THROW)
            }
            Knack::Tinderbox => (self.thing(next) == Thing::DeadTorch).then_some(next),
            Knack::Locksmith => (self.thing(next) == Thing::ClosedDoor).then_some(next),
            Knack::Tumbling => {
                let is_hurdle =
                    !scene.is_opaque(next) && (person.is_some() || !scene.tile(next).is_walkable());
                (is_hurdle && is_free(beyond) && self.is_unburdened() && world.thief.breath > 0)
                    .then_some(beyond)
            }
            Knack::Climbing => {
                let is_garden_wall = self.thing(next) == Thing::Wall
                    && [here, beyond].iter().all(|&at| {
                        scene.tile(at).is_outdoors() && world.knowledge.explored.contains(at)
                    });
                (is_garden_wall && is_free(beyond) && self.is_unburdened()).then_some(beyond)
            }
            Knack::Shoving => {
                let has_room = is_free(beyond)
                    && self.site().floors().same(here, beyond)
                    && !scene.is_smoky(next);
                (person.is_some_and(|guard| guard.is_watchful()) && has_room).then_some(next)
            }
            Knack::Trussing => person
                .is_some_and(|guard| {
                    guard.is_down() && guard.idle_until <= world.turn + rules.felled_turns
                })
                .then_some(next),
            Knack::Angling => {
                line(rules.hook_range).skip(1).find(|&at| self.thing(at).row().bump == Bump::Take)
            }
            _ => None,
        }
    }
}
