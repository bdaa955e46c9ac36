//! What guards do to doors: open, shut, lock, force and wedge them.

use super::guard_acts::GuardActs;
use crate::content::{ActionKind, Cue, Thing};
use crate::engine::ai;
use crate::engine::ai::Bark;
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::world::{Alert, Fact, FactKind, GuardId, Hindrance};

impl GuardActs<'_> {
    pub(super) fn try_door(&mut self, id: GuardId, door: Pos) {
        let has_key = self.world.guards[id].gear.key || self.world.bolted.contains(&door);
        let locked_out = self.scene.tile(door).thing == Thing::LockedDoor && !has_key;
        if locked_out || self.scene.is_barred(door) {
            self.remember(id, FactKind::Jammed, door);
            let guard = &mut self.world.guards[id];
            guard.alertness.wary = true;
            guard.rethink();
        } else if !self.fumbles_latch(id, door) {
            self.swing_open(id, door);
        }
    }

    /// A latch holds a hunter up the first time. The second time he makes a plan for it.
    fn fumbles_latch(&mut self, id: GuardId, door: Pos) -> bool {
        let (now, turns) = (self.world.turn, self.site.rules().household.latch_turns);
        let guard = &mut self.world.guards[id];
        if guard.alert() != Alert::Hunting
            || guard.is_furious(now, self.site.rules())
            || !self.world.latched.remove(&door)
        {
            return false;
        }
        if guard.memory.knows(FactKind::Slammed, door) {
            guard.memory.note(FactKind::Contested, door, now);
            guard.rethink();
        } else {
            guard.memory.note(FactKind::Slammed, door, now);
            guard.hinder(Hindrance::Latch, now + turns.saturating_sub(1));
            self.log.barks.push(Bark::new(id, Cue::Latched));
        }
        true
    }

    fn swing_open(&mut self, id: GuardId, door: Pos) {
        if self.scene.tile(door).thing.is_shut_door() {
            self.set_thing(door, Thing::OpenDoor);
        }
        self.world.latched.remove(&door);
        let tried = |fact: &Fact| {
            fact.at == door && matches!(fact.kind, FactKind::Jammed | FactKind::Kicked)
        };
        self.world.guards[id].memory.forget(tried);
    }

    /// A kick or a shoulder opens anything that no crate holds.
    pub(super) fn kick_door(&mut self, id: GuardId, door: Pos) {
        self.bang(id);
        self.remember(id, FactKind::Kicked, door);
        if !self.scene.is_barred(door) {
            return self.swing_open(id, door);
        }
        let plan = &self.world.guards[id].plan;
        if plan.first().is_some_and(|step| step.action != ActionKind::BatterDoor) {
            self.remember(id, FactKind::Jammed, door);
            self.world.guards[id].obstacle = None;
            self.world.guards[id].rethink();
        }
    }

    pub(super) fn break_door(&mut self, id: GuardId, door: Pos) {
        self.bang(id);
        for at in door.sides() {
            if self.scene.tile(at).thing == Thing::Crate {
                self.set_thing(at, Thing::Nothing);
            }
        }
        self.swing_open(id, door);
    }

    pub(super) fn wedge_door(&mut self, door: Pos) {
        if self.scene.tile(door).thing == Thing::OpenDoor {
            self.set_thing(door, Thing::WedgedDoor);
            self.world.clear_trace(FactKind::OpenDoor, door);
        }
    }

    pub(super) fn close_door(&mut self, id: GuardId, door: Pos) {
        if self.scene.tile(door).thing != Thing::OpenDoor || self.world.is_occupied(door) {
            return;
        }
        let guard = &self.world.guards[id];
        let has_lock = self.site.level().tiles.at(door).thing == Thing::LockedDoor;
        if !has_lock
            && ai::locks_doors(guard, &self.site.floor_plan)
            && self.world.bolted.insert(door)
        {
            self.log.barks.push(Bark::new(id, Cue::Locks));
        }
        let locks = (has_lock && guard.gear.key) || self.world.bolted.contains(&door);
        self.set_thing(door, if locks { Thing::LockedDoor } else { Thing::ClosedDoor });
        self.world.clear_trace(FactKind::OpenDoor, door);
    }
}
