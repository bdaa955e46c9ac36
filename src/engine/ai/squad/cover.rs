//! The behaviours for a ranged threat: `get_to_cover` and `advance_cover`.

use super::Coordinator;
use crate::content::Cue;
use crate::engine::ai::{Bark, places};
use crate::engine::grid::Pos;
use crate::engine::world::{FactKind, GuardId, Manoeuvre, Order, Progress, Role};

impl Coordinator<'_> {
    /// All who are exposed take cover, while the best shot keeps the thief pinned.
    pub(super) fn get_to_cover(&mut self, manoeuvre: &mut Manoeuvre) -> Option<Progress> {
        if manoeuvre.tries == 0 {
            manoeuvre.tries = 1;
            let rank =
                |&&id: &&GuardId| (self.guards[id].gear.arrows > 0, self.guards[id].sees_thief);
            let pinner = self.members.iter().max_by_key(rank).copied();
            for &id in self.members {
                let exposed =
                    !places::is_sheltered(self.guards[id].at, manoeuvre.focus, &self.context(id));
                if Some(id) == pinner || !exposed || !self.send_to_cover(id, manoeuvre, false) {
                    self.hold(id, manoeuvre);
                }
            }
        }
        if self.is_spoiled(manoeuvre) {
            return Some(Progress::Failed);
        }
        if self.is_anyone_moving() { None } else { Some(Progress::Finished) }
    }

    /// One at a time, the rearmost first, they move up to nearer cover while the rest hold. Then they rush him.
    pub(super) fn advance_cover(&mut self, manoeuvre: &mut Manoeuvre) -> Option<Progress> {
        if self.is_spoiled(manoeuvre) {
            return Some(Progress::Failed);
        }
        if self.is_anyone_moving() {
            return None;
        }
        let mut queue = self.members.to_vec();
        queue.sort_by_key(|&id| -self.guards[id].at.steps(manoeuvre.focus));
        queue.iter().for_each(|&id| self.hold(id, manoeuvre));
        let spent = usize::from(manoeuvre.tries) >= 2 * queue.len();
        manoeuvre.tries = manoeuvre.tries.saturating_add(1);
        let moving = !spent && queue.into_iter().any(|id| self.send_to_cover(id, manoeuvre, true));
        if moving {
            return None;
        }
        // There is no nearer cover, and a bow must not hold them off for ever.
        for &id in self.members {
            let guard = &mut self.guards[id];
            guard.memory.note(FactKind::Sheltered, guard.at, self.around.turn);
        }
        self.decisions.barks.push(Bark::new(self.members[0], Cue::Rush));
        Some(Progress::Finished)
    }

    fn send_to_cover(&mut self, id: GuardId, manoeuvre: &Manoeuvre, advancing: bool) -> bool {
        let threat = manoeuvre.focus;
        let cover =
            places::cover(&self.guards[id], threat, &self.taken(), advancing, &self.context(id));
        let Some(at) = cover else { return false };
        self.order(id, manoeuvre.behaviour, Role::TakeCover, at, at.dir_to(threat));
        true
    }

    fn hold(&mut self, id: GuardId, manoeuvre: &Manoeuvre) {
        let at = self.guards[id].at;
        self.order(id, manoeuvre.behaviour, Role::Pin, at, at.dir_to(manoeuvre.focus));
    }

    fn cover_orders(&self) -> impl Iterator<Item = Order> {
        self.all().filter_map(|guard| guard.order).filter(|order| order.role == Role::TakeCover)
    }

    fn is_anyone_moving(&self) -> bool {
        self.cover_orders().any(|order| order.succeeded.is_none())
    }

    fn is_spoiled(&self, manoeuvre: &Manoeuvre) -> bool {
        let allowed = self.around.tactics.cover_move_turns * u32::from(manoeuvre.tries.max(1));
        let is_smoky = |at: Pos| self.all().any(|guard| guard.beliefs.smoke.contains(&at));
        let bad = |order: Order| order.succeeded == Some(false) || is_smoky(order.at);
        let threatened = self.all().any(|guard| guard.memory.latest(FactKind::Threat).is_some());
        self.around.turn.saturating_sub(manoeuvre.since) > allowed
            || !threatened
            || self.cover_orders().any(bad)
    }
}
