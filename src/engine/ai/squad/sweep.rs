//! The behaviours for a thief out of sight: `orderly_advance` and `search`.

use super::Coordinator;
use crate::content::Cue;
use crate::engine::ai::{Bark, alertness, places};
use crate::engine::grid::Pos;
use crate::engine::level::AnchorKind;
use crate::engine::senses::Terrain;
use crate::engine::world::{Behaviour, FactKind, GuardId, Manoeuvre, Progress, Role};

impl Coordinator<'_> {
    /// Follows the search's centre, and tells whether there is still something to do out of sight.
    fn refocus(&mut self, manoeuvre: &mut Manoeuvre) -> bool {
        let origin = self.guards[self.members[0]].memory.latest(FactKind::SearchOrigin);
        if let Some(origin) = origin.filter(|origin| origin.at != manoeuvre.focus) {
            manoeuvre.focus = origin.at;
            self.members.iter().for_each(|&id| self.guards[id].order = None);
        }
        !self.is_chasing()
    }

    /// In file behind the nearest: he looks ahead, the next ones to each side, the last behind.
    pub(super) fn orderly_advance(&mut self, manoeuvre: &mut Manoeuvre) -> Option<Progress> {
        let stuck = self.all().any(|guard| guard.order.is_some_and(|o| o.succeeded == Some(false)));
        if !self.refocus(manoeuvre) || stuck {
            return Some(Progress::Failed);
        }
        let (to, tactics) = (manoeuvre.focus, self.around.tactics);
        let mut file = self.members.to_vec();
        // The head keeps his place even when the way leads away from the goal for a while.
        let is_head = |id: GuardId| self.guards[id].order.is_some_and(|order| order.at == to);
        file.sort_by_key(|&id| !is_head(id));
        let head = if is_head(file[0]) {
            Some(&file[0])
        } else {
            file.iter().min_by_key(|&&id| self.around.steps(self.guards[id].at, to))
        };
        let head = *head?;
        // In a tight place his own men can keep getting in the head's way, and the file must break up.
        manoeuvre.tries = manoeuvre.tries.saturating_add(u8::from(self.guards[head].held_up == 1));
        if manoeuvre.tries >= tactics.march_hold_ups {
            return Some(Progress::Failed);
        }
        let (front, heading) = (self.guards[head].at, self.guards[head].facing);
        let under_way = manoeuvre.since != self.around.turn;
        if self.around.steps(front, to)
            <= if under_way { tactics.march_until } else { tactics.march_from }
        {
            // The march is not taken out of the time for the search.
            if under_way {
                for &id in self.members {
                    self.guards[id].alertness.stimulus = self.around.turn;
                }
            }
            return Some(Progress::Finished);
        }
        file.sort_by_key(|&id| self.around.steps(self.guards[id].at, front));
        for (place, &id) in file.iter().enumerate() {
            let side = if place % 2 == 0 { 2 } else { -2 };
            let eighths = if place + 1 == file.len() { 4 } else { side };
            let (at, facing) = match place {
                0 => (to, None),
                _ => (self.guards[file[place - 1]].next(), Some(heading.turned(eighths))),
            };
            self.order(id, Behaviour::OrderlyAdvance, Role::March, at, facing);
        }
        None
    }

    /// Pairs leapfrog from place to place. Whoever is left over holds an exit.
    pub(super) fn search(&mut self, manoeuvre: &mut Manoeuvre) -> Option<Progress> {
        if !self.refocus(manoeuvre) {
            return Some(Progress::Failed);
        }
        let (now, rules) = (self.around.turn, self.around.rules);
        for &id in self.members {
            let guard = &mut self.guards[id];
            if self.around.steps(guard.at, manoeuvre.focus) <= rules.tactics.march_from
                && guard.memory.pending(FactKind::Disturbance).is_some()
            {
                guard.memory.settle(|fact| fact.kind == FactKind::Disturbance);
                alertness::arrive(&mut guard.alertness, now, rules);
            }
        }
        let paired = self.members.len().min(rules.tactics.searchers) / 2 * 2;
        let mut busy = false;
        for pair in self.members[..paired].chunks_exact(2) {
            busy |= self.leapfrog(pair[0], pair[1]);
        }
        if busy {
            self.members[paired..].iter().for_each(|&id| self.hold_exit(id, manoeuvre.focus));
            return None;
        }
        if manoeuvre.since < self.around.turn {
            for &id in self.members {
                alertness::stand_down(&mut self.guards[id].alertness, now, rules);
            }
            self.decisions.barks.push(Bark::new(self.members[0], Cue::GivesUp));
        }
        Some(Progress::Finished)
    }

    /// The place a guard has been given and that is still to be checked.
    fn place_of(&self, id: GuardId) -> Option<Pos> {
        let guard = &self.guards[id];
        let order = guard.order.filter(|order| matches!(order.role, Role::Check | Role::Watch))?;
        let over =
            order.succeeded == Some(false) || guard.memory.knows(FactKind::Checked, order.at);
        (!over).then_some(order.at)
    }

    /// Each makes for a place of his own, but only one checks at a time while the other covers him.
    fn leapfrog(&mut self, a: GuardId, b: GuardId) -> bool {
        for (id, mate) in [(a, b), (b, a)] {
            if self.place_of(id).is_none() {
                self.guards[id].order = None;
                let (near, taken) = (self.place_of(mate), self.taken());
                if let Some(at) =
                    places::to_search(&self.guards[id], &taken, near, &self.context(id))
                {
                    self.order(id, Behaviour::Search, Role::Watch, at, None);
                }
            }
        }
        let distance = |id: GuardId| {
            self.place_of(id).map(|at| (self.around.steps(self.guards[id].at, at), id, at))
        };
        let checking =
            |id: GuardId| self.guards[id].order.is_some_and(|order| order.role == Role::Check);
        let ready = [a, b].into_iter().filter_map(distance);
        let Some((_, checker, at)) = ready.min_by_key(|&(steps, id, _)| (steps, !checking(id)))
        else {
            return false;
        };
        if !checking(checker) {
            self.order(checker, Behaviour::Search, Role::Check, at, None);
        }
        let watcher = a + b - checker;
        let post = self.place_of(watcher).unwrap_or(self.guards[watcher].at);
        if self.guards[watcher].order.is_some() {
            self.order(watcher, Behaviour::Search, Role::Watch, post, post.dir_to(at));
        }
        true
    }

    /// Posts a guard on a lookout, or on a doorway at the edge of the search that leads towards an exit.
    fn hold_exit(&mut self, id: GuardId, focus: Pos) {
        if self.guards[id].order.is_some_and(|order| order.role == Role::HoldExit) {
            return;
        }
        let (floor_plan, taken) = (self.around.floor_plan, self.taken());
        let reach = self.around.tactics.exit_reach;
        let entries = floor_plan.mesh.rooms_near(focus, reach).into_iter().map(|(_, entry)| entry);
        let doorways = entries.filter(|&entry| self.around.layout.tile(entry).thing.is_door());
        let lookouts = floor_plan.anchors(AnchorKind::Lookout).map(|anchor| anchor.at);
        let near = lookouts
            .chain(floor_plan.exits.iter().copied())
            .filter(|&at| self.around.steps(focus, at) <= reach);
        let to_exit = |at: &Pos| floor_plan.exits.iter().map(|exit| exit.steps(*at)).min();
        let post = doorways.chain(near).filter(|at| !taken.contains(at)).min_by_key(to_exit);
        let post = post.unwrap_or(self.guards[id].at);
        self.order(id, Behaviour::Search, Role::HoldExit, post, post.dir_to(focus));
        self.decisions.barks.push(Bark::new(id, Cue::HoldsExit));
    }
}
