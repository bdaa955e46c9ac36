//! How a guard thinks.
//!
//! He is never given the thief. The simulation turns what he perceives into stimuli, and `notice`
//! files them as facts in his memory. Colleagues pass facts on (`talk`), and what his own hands find,
//! such as a jammed door, is filed as he acts. The rest he reads from the house as it stands.
//!
//! Then, once a turn, `think` runs four layers, each slower to change than the next:
//!
//! 1. `alertness`: stimuli raise his suspicion and time lowers it, which moves him between calm,
//!    suspicious, searching and hunting. This is what the player sees over his head.
//! 2. `goals`: his alertness, facts and feelings give each of his goals a desire. He pursues the
//!    strongest that `tasks` can find a place for (`places`). A `squad` does not move its members:
//!    its order is one more goal, which fear or a chance to strike can outbid.
//! 3. `planning`: the cheapest chain of his kind's actions that meets the goal. Kinds differ only in
//!    their goals and actions, so a hound stops at the door that a watchman kicks in.
//! 4. `executor`: walks (`route`) or performs the first action, which gives his next move.
//!
//! A failure becomes a fact, so the next plan differs. `traffic` settles who steps where, and the
//! move is made only next turn, so that the screen can show it first. `barks` says plans aloud.

mod alertness;
mod barks;
mod executor;
mod floor_plan;
mod goals;
pub mod learning;
mod mesh;
mod notice;
mod places;
mod planning;
mod positions;
mod rounds;
mod route;
mod squad;
mod talk;
mod tasks;
mod think;
mod traffic;

pub use barks::Bark;
pub use floor_plan::FloorPlan;
pub use notice::{Stimulus, fell, notice, wake};
pub use places::reveals;
pub use rounds::enlist;
#[cfg(feature = "unstable-internals")]
pub use think::plan_afresh;
pub use think::{Decisions, introspect, think};

use crate::content::{ActionKind, KindRules, Manner, Rules, Tactics, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Executor, Guard, GuardId, Network, Step};
use positions::Positions;

/// All that guards know without having to find it out.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub scene: &'a Scene,
    pub floor_plan: &'a FloorPlan,
    pub rules: &'a Rules,
    pub tactics: &'a Tactics,
    pub network: &'a Network,
    pub seed: u64,
    pub turn: u32,
}

impl<'a> Surroundings<'a> {
    fn thing(&self, pos: Pos) -> Thing {
        self.scene.tile(pos).thing
    }

    fn is_hiding_place(&self, pos: Pos) -> bool {
        self.thing(pos).row().offers == Some(ActionKind::CheckHiding)
    }

    fn kind(&self, guard: &Guard) -> &'a KindRules {
        self.rules.kind(guard.kind)
    }
}

/// The surroundings of one guard, his colleagues included.
#[derive(Clone, Copy, derive_more::Deref)]
struct Context<'a> {
    #[deref]
    around: Surroundings<'a>,
    id: GuardId,
    /// His own entry may be a blank, since he is taken out while he thinks.
    guards: &'a [Guard],
    positions: &'a Positions,
    squad: &'a [GuardId],
}

impl<'a> Context<'a> {
    fn colleague_at(&self, at: Pos) -> Option<GuardId> {
        self.positions.at(at).filter(|&other| other != self.id)
    }

    fn mates(&self) -> impl Iterator<Item = &'a Guard> + use<'a> {
        let (id, guards) = (self.id, self.guards);
        self.squad.iter().filter(move |&&mate| mate != id).filter_map(move |&mate| guards.get(mate))
    }

    fn neighbours(&self, at: Pos, reach: i32) -> impl Iterator<Item = &'a Guard> + use<'a> {
        let (id, guards) = (self.id, self.guards);
        let near = self.positions.near(at, reach);
        near.filter(move |&other| other != id).map(move |other| &guards[other])
    }

    /// Whether a colleague is using the object at a place.
    fn is_in_use(&self, place: Pos) -> bool {
        let uses = |guard: &Guard| matches!(guard.executor, Executor::UseSmartObject { at, .. } if at == place);
        self.neighbours(place, 2).any(uses)
    }

    /// Whether it is in use, or claimed by the plan of a mate or of someone near enough to have said so.
    fn is_reserved(&self, at: Pos, me: &Guard) -> bool {
        let reserves =
            |step: &Step| step.at == at && step.action.row().manner == Manner::WithObject;
        let claims = |guard: &Guard| guard.plan.iter().any(reserves);
        self.is_in_use(at)
            || self.mates().chain(self.neighbours(me.at, self.tactics.word_reach)).any(claims)
    }
}
