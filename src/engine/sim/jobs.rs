//! How far the thief has got with each of the level's jobs.

use super::Site;
use crate::content::{Cue, JobKind};
use crate::engine::grid::Pos;
use crate::engine::level::Assignment;
use crate::engine::world::{GuardId, World};

impl Site {
    /// The number of the job that is done to the thing on a tile.
    pub fn job_at(&self, at: Pos) -> Option<usize> {
        self.jobs.iter().position(|job| job.person.is_none() && job.places.contains(&at))
    }

    /// The number of the job that is done to a person.
    pub fn job_on(&self, id: GuardId) -> Option<usize> {
        self.jobs.iter().position(|job| job.person == Some(id))
    }

    /// Whether someone still has on him what the thief came to lift.
    pub fn carries_the_mark(&self, id: GuardId, world: &World) -> bool {
        self.job_on(id).is_some_and(|job| {
            self.jobs[job].kind == JobKind::Lift && !self.is_deed_done(job, world)
        })
    }

    pub fn has_tinderbox(&self) -> bool {
        self.jobs.iter().any(|job| job.kind.row().tinderbox)
    }

    pub fn minds_signs(&self) -> bool {
        self.jobs.iter().any(|job| job.kind == JobKind::Plant)
    }

    /// Commands that a job at a thing still needs.
    pub fn work_left(&self, job: usize, world: &World) -> u8 {
        self.jobs[job].kind.row().work.saturating_sub(world.work.get(&job).copied().unwrap_or(0))
    }

    /// Whether the thing itself is done, whatever signs he has left.
    pub fn is_deed_done(&self, job: usize, world: &World) -> bool {
        let Assignment { kind, places, person, is_all_loot, .. } = &self.jobs[job];
        match kind {
            JobKind::Steal if *is_all_loot => world.tally.loot as usize >= places.len(),
            JobKind::Steal => places.iter().all(|at| world.changes.contains_key(at)),
            JobKind::Lift => world.work.contains_key(&job),
            JobKind::Plant | JobKind::Copy | JobKind::Sabotage => self.work_left(job, world) == 0,
            JobKind::Free => person.is_some_and(|id| world.thief.leading.contains(&id)),
        }
    }

    pub fn is_done(&self, job: usize, world: &World) -> bool {
        let is_tidy = self.jobs[job].kind != JobKind::Plant || world.knowledge.signs.is_empty();
        self.is_deed_done(job, world) && is_tidy
    }

    /// The jobs that he must still do before he may leave.
    pub fn jobs_left<'a>(&'a self, world: &'a World) -> impl Iterator<Item = usize> + 'a {
        (0..self.jobs.len()).filter(|&job| !self.jobs[job].optional && !self.is_done(job, world))
    }

    /// Whether only leaving remains.
    pub fn is_objective_met(&self, world: &World) -> bool {
        self.jobs_left(world).next().is_none() && world.script.destination.is_none()
    }

    /// What the household cries on finding a gap at a place.
    pub fn cry_for(&self, gap: Pos) -> Option<Cue> {
        self.jobs.iter().find(|job| job.places.contains(&gap))?.kind.row().cry
    }
}
