//! What one guard knows of the others: those in his sight, and the squad that he is in touch with.

use super::air::Air;
use super::positions::Positions;
use crate::content::Manner;
use crate::engine::grid::Pos;
use crate::engine::world::{Executor, Guard, GuardId, Step};

#[derive(Clone, Copy)]
pub struct Colleagues<'a> {
    me: GuardId,
    at: Pos,
    sight: u8,
    /// His own entry may be a blank, since he is taken out while he thinks.
    guards: &'a [Guard],
    positions: &'a Positions,
    squad: &'a [GuardId],
    air: &'a Air<'a>,
}

/// Everybody, from which each guard's [`Colleagues`] are drawn.
#[derive(Clone, Copy)]
pub struct Crowd<'a> {
    pub positions: &'a Positions,
    pub air: &'a Air<'a>,
}

impl<'a> Crowd<'a> {
    pub fn known_to(
        self,
        id: GuardId,
        me: &Guard,
        guards: &'a [Guard],
        squad: &'a [GuardId],
    ) -> Colleagues<'a> {
        let Crowd { positions, air } = self;
        Colleagues { me: id, at: me.at, sight: me.traits.sight, guards, positions, squad, air }
    }
}

impl<'a> Colleagues<'a> {
    pub fn mates(self) -> impl Iterator<Item = &'a Guard> {
        let others = self.squad.iter().filter(move |&&mate| mate != self.me);
        others.filter_map(move |&mate| self.guards.get(mate))
    }

    pub fn has_mates(self) -> bool {
        self.squad.len() > 1
    }

    /// Those in his sight who are within so many steps of a place.
    pub fn near(self, at: Pos, reach: i32) -> impl Iterator<Item = &'a Guard> {
        self.positions
            .near(at, reach)
            .filter(move |&id| self.is_seen(id))
            .map(move |id| &self.guards[id])
    }

    pub fn on(self, at: Pos) -> Option<GuardId> {
        self.positions.at(at).filter(|&id| self.is_seen(id))
    }

    fn is_seen(self, id: GuardId) -> bool {
        id != self.me && self.air.shows(self.guards[id].at, self.at, self.sight)
    }

    /// A map's script may have him follow a colleague wherever he is, since the author means it.
    pub fn by_script(self, leader: GuardId) -> Option<Pos> {
        self.guards.get(leader).map(|guard| guard.at)
    }

    /// Whether one of them is using the object at a place.
    pub fn is_in_use(self, place: Pos) -> bool {
        let uses = |guard: &Guard| matches!(guard.executor, Executor::UseSmartObject { at, .. } if at == place);
        self.near(place, 2).any(uses)
    }

    /// Whether it is in use, or claimed by the plan of a mate or of someone near enough to have said so.
    pub fn is_reserved(self, at: Pos, word_reach: i32) -> bool {
        let reserves =
            |step: &Step| step.at == at && step.action.row().manner == Manner::WithObject;
        let claims = |guard: &Guard| guard.plan.iter().any(reserves);
        self.is_in_use(at) || self.mates().chain(self.near(self.at, word_reach)).any(claims)
    }
}
