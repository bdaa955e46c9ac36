//! What each guard is thinking, for the mind view.

use crate::content::GoalKind;
use crate::engine::ai;
use crate::engine::grid::{Pos, Rect};
use crate::engine::sim::Heist;
use crate::engine::world::{Fact, Guard, GuardId};

#[derive(Clone, Debug, PartialEq, Eq, derive_more::Deref)]
pub struct Mind {
    pub id: GuardId,
    #[deref]
    guard: Guard,
    /// Graded feelings by name, 0 to 100.
    pub feelings: Vec<(&'static str, i32)>,
    /// Every goal he has, the strongest first, 0 to 100.
    pub desires: Vec<(GoalKind, i32)>,

    /// His squad, the leader first; empty if he has none.
    pub squad: Vec<GuardId>,
    /// The newest first.
    pub facts: Vec<Fact>,
    pub path: Vec<Pos>,
}

impl Heist {
    pub fn minds(&self) -> Vec<Mind> {
        let world = self.world();
        let (air, around) = (self.air(), self.surroundings());
        let mind = |(id, guard): (GuardId, &Guard)| {
            let (feelings, desires) = ai::introspect(id, &world.guards, &air, &around);
            let mut facts = guard.memory.facts().to_vec();
            facts.sort_by_key(|fact| fact.age(world.turn));
            let squad = world.squads.iter().find(|squad| squad.members.contains(&id));
            let squad = squad.map(|squad| squad.members.clone()).unwrap_or_default();
            let path = guard.executor.path().collect();
            Mind { id, guard: guard.clone(), feelings, desires, squad, facts, path }
        };
        world.guards.iter().enumerate().map(mind).collect()
    }

    /// The convex regions of the navigation mesh, and the pairs of tiles that join them.
    pub fn mesh(&self) -> (Vec<Rect>, Vec<(Pos, Pos)>) {
        let regions = self.site().floor_plan.mesh.regions();
        let portals = regions.iter().flat_map(|region| &region.portals);
        let once = portals.map(|portal| (portal.from, portal.to)).filter(|(from, to)| from < to);
        (regions.iter().map(|region| region.area).collect(), once.collect())
    }
}
