//! Prisoners who tread in the thief's steps.

use super::Log;
use super::thief_acts::ThiefActs;
use crate::content::{JobKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::Figure;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::sim::wording::Notice;
use crate::engine::world::{FactKind, GuardId, World};

/// Where each follower stands, the nearest first.
pub fn file(world: &World) -> Vec<Pos> {
    world.thief.leading.iter().map(|&id| world.guards[id].at).collect()
}

/// The followers as guards could see them. One in a hiding place is out of sight.
pub fn figures(world: &World, terrain: &impl Terrain) -> Vec<Figure> {
    let exposed = file(world).into_iter().filter(|&at| !terrain.tile(at).thing.hides());
    exposed.map(|at| world.thief.followers_figure(at, terrain.rules())).collect()
}

/// He and all behind him stay where they are, until the thief comes back for them.
pub fn part_from(id: GuardId, world: &mut World, log: &mut Log) {
    if let Some(place) = world.thief.leading.iter().position(|&follower| follower == id) {
        world.thief.leading.truncate(place);
        log.tell(Notice::Parted);
    }
}

impl ThiefActs<'_> {
    pub(super) fn take_by_the_sleeve(&mut self, id: GuardId) {
        self.world.thief.leading.insert(0, id);
        match self.site.job_on(id) {
            Some(job) => self.tell_of(job),
            None => self.log.tell(Notice::DidJob {
                kind: JobKind::Free,
                what: JobKind::Free.row().unnamed,
                done: false,
            }),
        }
    }

    /// Moves each up a place, now that the thief has left `vacated`, and gives their steps.
    /// `file` is where they stood before he moved.
    pub(super) fn bring_followers(&mut self, mut vacated: Pos, file: &[Pos]) -> Vec<Sound> {
        let (mut steps, gait) = (Vec::new(), self.world.thief.motion.unwrap_or_default());
        for (id, &from) in self.world.thief.leading.clone().into_iter().zip(file) {
            // The thief has changed places with him, or with a body that is now in the way.
            if self.world.is_occupied(vacated) {
                break;
            }
            let follower = &mut self.world.guards[id];
            follower.facing =
                self.site.floors().dir_of_step(from, vacated).unwrap_or(follower.facing);
            follower.at = vacated;
            follower.halt();
            let loudness = self.site.rules().step_noise(gait, self.scene.tile(vacated).ground);
            steps.extend(Sound::audible(SoundKind::Step, vacated, loudness));
            vacated = from;
        }
        for (&id, &from) in self.world.thief.leading.clone().iter().zip(file) {
            if self.site.level().guards.get(id).is_some_and(|spec| spec.at == from)
                && self.world.guards[id].at != from
            {
                self.world.leave_trace(FactKind::MissingPrize, from);
            }
        }
        self.shut_behind(vacated);
        steps
    }

    /// The last of the file shuts a door that belongs shut, since the thief cannot reach it.
    fn shut_behind(&mut self, door: Pos) {
        let is_ajar = self.scene.tile(door).thing == Thing::OpenDoor
            && self.site.floor_plan.shut_doors.contains(door);
        if is_ajar && !self.world.thief.leading.is_empty() && !self.world.is_occupied(door) {
            self.close_door(door);
        }
    }
}
