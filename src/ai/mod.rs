//! How guards think. Nothing here is ever given the thief: only stimuli, memory and the place.

mod actions;
mod alertness;
mod atlas;
pub mod barks;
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
pub use think::{Decisions, introspect, plan_afresh, think};

use crate::grid::Pos;
use crate::rules::{KindRules, Rules, Thing};
use crate::senses::{Scene, Terrain};
use crate::world::{Guard, GuardId, Network};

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
    squad: &'a [GuardId],
}

impl<'a> std::ops::Deref for Context<'a> {
    type Target = Surroundings<'a>;

    fn deref(&self) -> &Surroundings<'a> {
        &self.around
    }
}

impl<'a> Context<'a> {
    fn colleagues(&self) -> impl Iterator<Item = (GuardId, &'a Guard)> + use<'a> {
        let id = self.id;
        self.guards.iter().enumerate().filter(move |&(other, _)| other != id)
    }

    fn mates(&self) -> impl Iterator<Item = &'a Guard> + use<'a> {
        let (id, guards) = (self.id, self.guards);
        self.squad.iter().filter(move |&&mate| mate != id).filter_map(move |&mate| guards.get(mate))
    }

    /// Whether a colleague's plan has claimed the object at a place.
    fn is_reserved(&self, at: Pos) -> bool {
        let claims = |guard: &Guard| {
            guard.plan.iter().any(|step| step.at == at && actions::uses_object(step.action))
        };
        self.colleagues().any(|(_, guard)| claims(guard))
    }
}
