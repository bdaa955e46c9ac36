//! How guards think. Nothing here is ever given the thief: only stimuli, memory and the place.

mod actions;
mod alertness;
mod atlas;
pub mod barks;
mod crowd;
mod duty;
mod executor;
mod goals;
pub mod learning;
mod mesh;
mod notice;
mod places;
mod route;
mod squad;
mod talk;
mod tasks;
mod think;
mod traffic;

pub use atlas::Atlas;
pub use duty::enlist;
pub use notice::{Stimulus, fell, notice, wake};
pub use places::reveals;
#[cfg(feature = "unstable-internals")]
pub use think::plan_afresh;
pub use think::{Decisions, introspect, think};

use crate::content::{ActionKind, KindRules, Rules, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Executor, Guard, GuardId, Network};
use crowd::Crowd;

/// All that guards know without having to find it out.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub scene: &'a Scene,
    pub atlas: &'a Atlas,
    pub rules: &'a Rules,
    pub network: &'a Network,
    pub seed: u64,
    pub turn: u32,
}

impl<'a> Surroundings<'a> {
    fn thing(&self, pos: Pos) -> Thing {
        self.scene.tile(pos).thing
    }

    fn is_hiding_place(&self, pos: Pos) -> bool {
        atlas::advertised(self.thing(pos)) == Some(ActionKind::CheckHiding)
    }

    fn kind(&self, guard: &Guard) -> &'a KindRules {
        self.rules.kind(guard.kind)
    }
}

/// The surroundings of one guard, his colleagues included.
#[derive(Clone, Copy)]
struct Context<'a> {
    around: Surroundings<'a>,
    id: GuardId,
    /// His own entry may be a blank, since he is taken out while he thinks.
    guards: &'a [Guard],
    crowd: &'a Crowd,
    squad: &'a [GuardId],
}

impl<'a> std::ops::Deref for Context<'a> {
    type Target = Surroundings<'a>;

    fn deref(&self) -> &Surroundings<'a> {
        &self.around
    }
}

impl<'a> Context<'a> {
    fn colleague_at(&self, at: Pos) -> Option<GuardId> {
        self.crowd.near(at, 0).find(|&other| other != self.id)
    }

    fn mates(&self) -> impl Iterator<Item = &'a Guard> + use<'a> {
        let (id, guards) = (self.id, self.guards);
        self.squad.iter().filter(move |&&mate| mate != id).filter_map(move |&mate| guards.get(mate))
    }

    fn neighbours(&self, at: Pos, reach: i32) -> impl Iterator<Item = &'a Guard> + use<'a> {
        let (id, guards) = (self.id, self.guards);
        self.crowd
            .near(at, reach)
            .filter(move |&other| other != id)
            .map(move |other| &guards[other])
    }

    /// Whether a colleague is using the object at a place.
    fn is_in_use(&self, place: Pos) -> bool {
        let uses = |guard: &Guard| matches!(guard.executor, Executor::UseSmartObject { at, .. } if at == place);
        self.neighbours(place, 2).any(uses)
    }

    /// Whether it is in use, or claimed by the plan of a mate or of someone near enough to have said so.
    fn is_reserved(&self, at: Pos, me: &Guard) -> bool {
        let claims = |guard: &Guard| {
            guard.plan.iter().any(|step| step.at == at && actions::uses_object(step.action))
        };
        self.is_in_use(at)
            || self.mates().chain(self.neighbours(me.at, talk::WORD_REACH)).any(claims)
    }
}
