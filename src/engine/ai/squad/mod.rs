//! Squads: who is in one, which behaviour it runs, and when that has ended or failed.

mod cover;
mod form;
mod sweep;

use super::barks::{self, Bark};
use super::{Context, Decisions, Surroundings, talk};
use crate::content::{ActionKind, GoalKind};
use crate::engine::ai::air::Air;
use crate::engine::ai::colleagues::Crowd;
use crate::engine::grid::{Dir, Pos};
use crate::engine::world::{
    Alert, Behaviour, Event, FactKind, Guard, GuardId, Manoeuvre, Order, Progress, Role, Squad,
};

pub fn coordinate(
    guards: &mut [Guard],
    crowd: Crowd,
    squads: &mut Vec<Squad>,
    around: &Surroundings,
    decisions: &mut Decisions,
) {
    form::reform(guards, crowd, squads, around, decisions);
    for squad in squads.iter_mut().filter(|squad| squad.members.len() > 1) {
        confer(&squad.members, guards, crowd.air, around);
        let leader = squad.members[0];
        // Neighbours in the list search as a pair, so the order holds while they do.
        if squad.manoeuvre.is_none_or(|manoeuvre| manoeuvre.behaviour != Behaviour::Search) {
            squad.members.sort_by_key(|&mate| guards[mate].at.steps(guards[leader].at));
        }
        let members = squad.members.clone();
        Coordinator { guards, crowd, members: &members, around, decisions }.direct(squad);
    }
}

/// News goes from mouth to ear, up to the leader and back. A man whom the din cuts off is left out.
fn confer(members: &[GuardId], guards: &mut [Guard], air: &Air, around: &Surroundings) {
    let hears =
        |a: GuardId, b: GuardId| air.carries(around.rules.speech_noise, guards[a].at, &guards[b]);
    let links = form::links(members, |a, b| hears(a, b) && hears(b, a));
    for &(nearer, further) in links.iter().rev() {
        talk::tell(guards, further, nearer, true, around);
    }
    for &(nearer, further) in &links {
        talk::tell(guards, nearer, further, true, around);
    }
}

struct Coordinator<'a> {
    guards: &'a mut [Guard],
    crowd: Crowd<'a>,
    members: &'a [GuardId],
    around: &'a Surroundings<'a>,
    decisions: &'a mut Decisions,
}

impl Coordinator<'_> {
    fn direct(&mut self, squad: &mut Squad) {
        let now = self.around.turn;
        if let Some(manoeuvre) = &mut squad.manoeuvre {
            let end =
                if self.is_refused() { Some(Progress::Failed) } else { self.advance(manoeuvre) };
            let Some(progress) = end else { return };
            squad.last = Some((manoeuvre.behaviour, now));
            self.report(manoeuvre.behaviour, progress);
            squad.manoeuvre = None;
            self.members.iter().for_each(|&mate| self.guards[mate].order = None);
        }
        let cool_off = self.around.tactics.cool_off_turns;
        let resting = squad.last.filter(|&(_, ended)| now.saturating_sub(ended) < cool_off);
        for (behaviour, focus) in self.options() {
            let mut manoeuvre = Manoeuvre { behaviour, focus, since: now, tries: 0 };
            if resting.is_none_or(|(last, _)| last != behaviour)
                && self.advance(&mut manoeuvre).is_none()
            {
                squad.manoeuvre = Some(manoeuvre);
                return self.report(behaviour, Progress::Started);
            }
            self.members.iter().for_each(|&mate| self.guards[mate].order = None);
        }
    }

    /// The behaviours that suit what the squad knows, the best first.
    fn options(&self) -> Vec<(Behaviour, Pos)> {
        let believed = |kind| self.guards[self.members[0]].memory.latest(kind).map(|fact| fact.at);
        let rushing = self.all().all(|guard| guard.memory.latest(FactKind::Sheltered).is_some());
        let (fact, behaviours) = if !self.is_chasing() {
            (FactKind::SearchOrigin, [Behaviour::OrderlyAdvance, Behaviour::Search])
        } else if !rushing {
            (FactKind::Threat, [Behaviour::GetToCover, Behaviour::AdvanceCover])
        } else {
            return Vec::new();
        };
        let Some(focus) = believed(fact) else { return Vec::new() };
        behaviours.map(|behaviour| (behaviour, focus)).into()
    }

    /// Gives this turn's orders, or tells how the behaviour has ended.
    fn advance(&mut self, manoeuvre: &mut Manoeuvre) -> Option<Progress> {
        match manoeuvre.behaviour {
            Behaviour::GetToCover => self.get_to_cover(manoeuvre),
            Behaviour::AdvanceCover => self.advance_cover(manoeuvre),
            Behaviour::OrderlyAdvance => self.orderly_advance(manoeuvre),
            Behaviour::Search => self.search(manoeuvre),
        }
    }

    fn all(&self) -> impl Iterator<Item = &Guard> {
        self.members.iter().map(|&mate| &self.guards[mate])
    }

    fn is_chasing(&self) -> bool {
        self.all().any(|guard| {
            let on_his_heels = guard.memory.pending(FactKind::Thief).is_some();
            guard.sees_thief || (guard.alert() == Alert::Hunting && on_his_heels)
        })
    }

    /// Whether someone has put a goal of his own first. A dodge or a shout is over too soon to count.
    fn is_refused(&self) -> bool {
        self.all().any(|guard| {
            let shouting = guard.plan.first().is_some_and(|s| s.action == ActionKind::CallForHelp);
            guard.order.is_some()
                && guard.idle_until < self.around.turn
                && !shouting
                && !matches!(guard.task.goal, GoalKind::FollowOrder | GoalKind::Dodge)
        })
    }

    fn context(&self, id: GuardId) -> Context<'_> {
        let me = &self.guards[id];
        Context::new(
            id,
            &me.beliefs,
            self.crowd.known_to(id, me, self.guards, self.members),
            self.around,
        )
    }

    /// The places that orders have already given out.
    fn taken(&self) -> Vec<Pos> {
        self.all().filter_map(|guard| guard.order).map(|order| order.at).collect()
    }

    fn order(
        &mut self,
        id: GuardId,
        behaviour: Behaviour,
        role: Role,
        at: Pos,
        facing: Option<Dir>,
    ) {
        let guard = &mut self.guards[id];
        if guard.order.is_none_or(|order| order.role != role) {
            guard.rethink();
        }
        guard.order = Some(Order { behaviour, role, at, facing, succeeded: None });
    }

    fn report(&mut self, behaviour: Behaviour, progress: Progress) {
        let leader = self.members[0];
        self.decisions.events.push(Event::Squad { leader, behaviour, progress });
        if let Some(cue) = barks::for_squad(behaviour, progress) {
            self.decisions.barks.push(Bark::new(leader, cue));
        }
    }
}
