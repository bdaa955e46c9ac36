//! The coming turns as they would go without the thief, recorded only as far as is asked.

use super::moves::Exposure;
use super::{cost_of_copy, cost_of_turn};
use crate::content::{Gait, Tile};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::sim::Heist;
use crate::engine::sim::undisturbed::Moment;

pub struct Timeline<'a> {
    heist: &'a Heist,
    future: Box<dyn Iterator<Item = Moment>>,
    /// From the turn after the heist's own.
    moments: Vec<Moment>,
    /// The cost in nodes of recording, since it was last asked for.
    unpaid: usize,
}

impl Timeline<'_> {
    pub fn new(heist: &Heist) -> Timeline<'_> {
        let future = Box::new(heist.undisturbed());
        Timeline { heist, future, moments: Vec::new(), unpaid: 0 }
    }

    pub fn take_cost(&mut self) -> usize {
        std::mem::take(&mut self.unpaid)
    }

    /// `None` for the heist's own turn, which is not a recording.
    fn moment(&mut self, turn: u32) -> Option<&Moment> {
        let index = turn.checked_sub(self.heist.world().turn + 1)? as usize;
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
        let now = self.heist.scene();
        self.moment(turn).map_or_else(|| now.tile(pos), |moment| moment.tile(pos))
    }

    pub fn is_taken(&mut self, pos: Pos, turn: u32) -> bool {
        let world = self.heist.world();
        self.moment(turn)
            .map_or_else(|| world.guard_at(pos).is_some(), |moment| moment.is_taken(pos))
    }

    pub fn is_safe(&mut self, exposure: Exposure, turn: u32) -> bool {
        self.moment(turn).is_some_and(|moment| {
            // The recording has that door shut. Whoever could see him in it may see him through it.
            let is_seen_through = |door| moment.sees(door, Some(Gait::Creep), false);
            let is_noticed = moment.is_taken(exposure.at)
                || moment.hears_breath(exposure.at)
                || (!exposure.is_hidden
                    && moment.sees(exposure.at, exposure.motion, exposure.is_crouched))
                || exposure.open_door.is_some_and(is_seen_through)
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
