//! The coming turns as they would go without the thief, recorded only as far as is asked.

use super::moves::Exposure;
use super::{cost_of_copy, cost_of_turn};
use crate::content::{Gait, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::Heist;
use crate::engine::sim::undisturbed::Moment;
use crate::engine::world::GuardId;
use rustc_hash::FxHashMap;

pub struct Timeline<'a> {
    heist: &'a Heist,
    future: Box<dyn Iterator<Item = Moment>>,
    /// From the heist's own turn.
    moments: Vec<Moment>,
    /// The cost in nodes of recording, since it was last asked for.
    unpaid: usize,
    looks: FxHashMap<(Pos, u32), bool>,
}

impl Timeline<'_> {
    pub fn new(heist: &Heist) -> Timeline<'_> {
        let future = Box::new(heist.undisturbed());
        Timeline {
            heist,
            future,
            moments: vec![Moment::of(heist)],
            unpaid: 0,
            looks: FxHashMap::default(),
        }
    }

    pub fn take_cost(&mut self) -> usize {
        std::mem::take(&mut self.unpaid)
    }

    fn moment(&mut self, turn: u32) -> Option<&Moment> {
        let index = turn.checked_sub(self.heist.world().turn)? as usize;
        while self.moments.len() <= index {
            let moment = self.future.next()?;
            self.unpaid += cost_of_turn(self.heist)
                + usize::from(moment.has_changed) * cost_of_copy(self.heist);
            self.moments.push(moment);
        }
        self.moments.get(index)
    }

    /// A tile as that turn leaves it.
    pub fn tile(&mut self, pos: Pos, turn: u32) -> Tile {
        self.moment(turn).map_or(Tile::VOID, |moment| moment.tile(pos))
    }

    /// The commands that a job at this tile still needs.
    pub fn work_left(&self, at: Pos) -> u32 {
        let site = self.heist.site();
        site.job_at(at).map_or(0, |job| site.work_left(job, self.heist.world()).into())
    }

    pub fn light(&mut self, pos: Pos, turn: u32) -> i32 {
        self.moment(turn).map_or(0, |moment| moment.light(pos))
    }

    /// Whether a gap there would be seen.
    pub fn is_looked_at(&mut self, pos: Pos, turn: u32) -> bool {
        if let Some(&known) = self.looks.get(&(pos, turn)) {
            return known;
        }
        let is_seen =
            self.moment(turn).is_some_and(|moment| moment.sees(pos, Some(Gait::Run), false));
        self.looks.insert((pos, turn), is_seen);
        is_seen
    }

    pub fn can_touch(&mut self, person: GuardId, from: Pos, dir: Dir, turn: u32) -> bool {
        self.moment(turn).is_some_and(|moment| moment.can_touch(person, from, dir))
    }

    pub fn is_taken(&mut self, pos: Pos, turn: u32) -> bool {
        let world = self.heist.world();
        if turn == world.turn {
            return world.guard_at(pos).is_some_and(|id| !world.thief.leading.contains(&id));
        }
        self.moment(turn).is_some_and(|moment| moment.is_taken(pos))
    }

    pub fn is_safe(&mut self, exposure: Exposure, turn: u32) -> bool {
        self.moment(turn).is_some_and(|moment| {
            let is_noticed_through = |door| {
                moment.sees_through(door, exposure.at, exposure.motion)
                    || exposure
                        .noise
                        .is_some_and(|noise| door != noise.at && moment.hears_through(door, noise))
            };
            let is_noticed = moment.is_taken(exposure.at)
                || moment.hears_breath(exposure.at)
                || (!exposure.is_hidden
                    && moment.sees(exposure.at, exposure.motion, exposure.is_crouched))
                || exposure.follower.is_some_and(|at| {
                    moment.is_taken(at) || moment.sees(at, exposure.motion, exposure.is_crouched)
                })
                || exposure.open_door.is_some_and(is_noticed_through)
                || exposure.noise.is_some_and(|noise| moment.hears(noise));
            !is_noticed
        })
    }

    /// Whether a hound will come by before a scent left there on that turn has faded.
    pub fn will_be_smelled(&mut self, pos: Pos, mut turn: u32) -> bool {
        let fades = turn + self.heist.setup().rules.scent_turns;
        while turn < fades {
            match self.moment(turn).and_then(|moment| moment.steps_from_hound(pos)) {
                None => return false,
                Some(..=1) => return true,
                // At two tiles a turn he can be there no sooner.
                Some(steps) => turn += steps as u32 / 2,
            }
        }
        false
    }
}
