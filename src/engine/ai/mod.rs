//! How a guard thinks.
//!
//! He is never given the thief. The simulation turns what he perceives into stimuli, and `notice`
//! files them as facts in his memory. Colleagues pass facts on (`talk`), and what his own hands find,
//! such as a jammed door, is filed as he acts. Nor is he given the house: he has a
//! `picture` of it as it should be, amended by what he has seen or been told, and only those
//! `colleagues` whom he can see or hear.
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

mod air;
mod alertness;
mod barks;
mod colleagues;
mod executor;
mod floor_plan;
mod goals;
pub mod learning;
mod means;
mod mesh;
mod notice;
mod picture;
mod places;
mod planning;
mod poses;
mod positions;
mod rounds;
mod route;
mod second_act;
mod squad;
mod talk;
mod tasks;
mod think;
pub mod timetable;
mod traffic;

pub use air::Air;
pub use barks::Bark;
pub use floor_plan::FloorPlan;
pub use notice::{Stimulus, fell, notice, wake};
pub use picture::Picture;
pub use places::reveals;
pub use rounds::enlist;
pub use second_act::locks_doors;
#[cfg(feature = "unstable-internals")]
pub use think::plan_afresh;
pub use think::{Decisions, introspect, think};

use crate::content::{KindRules, Rules, Tactics, Thing};
use crate::engine::grid::{Floors, Pos};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Beliefs, Guard, GuardId, Network};
use colleagues::Colleagues;
use positions::Positions;

/// All that guards know without having to find it out.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The place as it should be. Nothing that happens in the night changes it.
    pub layout: &'a Scene,
    pub floor_plan: &'a FloorPlan,
    pub rules: &'a Rules,
    pub tactics: &'a Tactics,
    /// What earlier heists have taught them all.
    pub briefed: &'a Network,
    pub seed: u64,
    pub turn: u32,
}

impl<'a> Surroundings<'a> {
    fn kind(&self, guard: &Guard) -> &'a KindRules {
        self.rules.kind(guard.kind)
    }

    fn floors(&self) -> &'a Floors {
        self.layout.floors()
    }

    /// How far he reckons it is, by the stairs if need be.
    fn steps(&self, from: Pos, to: Pos) -> i32 {
        self.floors().steps(from, to)
    }
}

/// All that one guard may reason from. It has no way to the place as it really stands.
#[derive(Clone, Copy, derive_more::Deref)]
struct Context<'a> {
    #[deref]
    around: Surroundings<'a>,
    id: GuardId,
    picture: Picture<'a>,
    network: &'a Network,
    colleagues: Colleagues<'a>,
}

impl<'a> Context<'a> {
    fn new(
        id: GuardId,
        beliefs: &'a Beliefs,
        colleagues: Colleagues<'a>,
        around: &Surroundings<'a>,
    ) -> Context<'a> {
        let network = beliefs.lore.as_deref().unwrap_or(around.briefed);
        Context {
            around: *around,
            id,
            picture: Picture::new(around.layout, beliefs),
            network,
            colleagues,
        }
    }

    fn thing(&self, pos: Pos) -> Thing {
        self.picture.thing(pos)
    }

    fn is_hiding_place(&self, pos: Pos) -> bool {
        self.thing(pos).is_hiding_place()
    }

    fn is_reserved(&self, at: Pos) -> bool {
        self.colleagues.is_reserved(at, self.tactics.word_reach)
    }
}
