//! The jobs that are more than picking something up, and the news that one is met.

use super::Log;
use super::thief_acts::ThiefActs;
use crate::content::{Bump, JobKind, Thing};
use crate::engine::grid::{Fov, Pos};
use crate::engine::level::Assignment;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::sim::wording::Notice;
use crate::engine::world::{Event, FactKind, GuardId, World};

impl ThiefActs<'_> {
    pub(super) fn work_at(&mut self, at: Pos) {
        let Some(job) = self.site.job_at(at) else { return };
        *self.world.work.entry(job).or_default() += 1;
        let (kind, left) = (self.site.jobs[job].kind, self.site.work_left(job, self.world));
        if left > 0 {
            return self.log.tell(Notice::Working { kind, left });
        }
        if kind == JobKind::Sabotage {
            self.stop_the_works(at);
        }
        self.tell_of(job);
    }

    /// Another wheel has its own drive, and goes on.
    fn stop_the_works(&mut self, wheel: Pos) {
        let is_driven =
            |&at: &Pos| at == wheel || self.scene.tile(at).thing.row().bump == Bump::Switch;
        let driven: Vec<Pos> = self.site.noisy.iter().copied().filter(is_driven).collect();
        for at in driven {
            self.set_thing(at, Thing::Wreck);
            self.world.knowledge.stale.remove(&at);
        }
        self.world.leave_trace(FactKind::MissingPrize, wheel);
    }

    pub(super) fn lift_the_mark(&mut self, id: GuardId) {
        let Some(job) = self.site.job_on(id) else { return };
        let turns = self.site.rules().household.pocket_turns;
        self.world.work.insert(job, 1);
        self.world.emptied.insert(id, self.world.turn + turns);
        self.tell_of(job);
        self.log.tell(Notice::WillMissIt(turns));
    }

    pub(super) fn tell_of(&mut self, job: usize) {
        let Assignment { kind, ref what, optional, .. } = self.site.jobs[job];
        let done = !optional && self.site.is_objective_met(self.world);
        self.log.tell(Notice::DidJob { kind, what, done });
        if !self.site.is_done(job, self.world) {
            self.log.tell(Notice::SignsLeft(self.world.knowledge.signs.len()));
        }
    }

    /// A trace that a job may ask him to undo.
    pub(super) fn leave_sign(&mut self, kind: FactKind, at: Pos) {
        self.world.leave_trace(kind, at);
        if self.site.minds_signs() {
            self.world.knowledge.signs.insert(at);
        }
    }
}

/// A sign that someone else has put right counts once the thief has seen so.
pub fn see_signs_mended(world: &mut World, scene: &Scene, sight: &Fov) {
    let is_mended = |at: Pos| {
        sight.contains(at) && !matches!(scene.tile(at).thing, Thing::OpenDoor | Thing::DeadTorch)
    };
    world.knowledge.signs.retain(|&at| !is_mended(at));
}

pub fn which_are_done(site: &Site, world: &World) -> Vec<bool> {
    (0..site.jobs.len()).map(|job| site.is_done(job, world)).collect()
}

/// Reports those that were not done before, and brings the list up to date.
pub fn report_met(done: &mut [bool], site: &Site, world: &World, log: &mut Log) {
    for (number, (job, done)) in site.jobs.iter().zip(done).enumerate() {
        let was_done = std::mem::replace(done, site.is_done(number, world));
        if *done && !was_done {
            log.events.push(Event::Objective { kind: job.kind, optional: job.optional });
        }
    }
}
