//! What thrown and shot tools do where they land.

use super::thief_acts::ThiefActs;
use crate::content::{ActionKind, Rules, Thing, Tool, ToolEffect};
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::{Fov, Pos};
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::Sound;
use crate::engine::sim::changes;
use crate::engine::sim::wording::{Cause, Foil, Notice};
use crate::engine::world::{Deed, Event, FactKind, Guard, GuardId};

pub use changes::is_lit;

/// The sound a tool makes on landing.
pub fn landing(tool: Tool, at: Pos, rules: &Rules) -> Sound {
    let (kind, loudness) = tool.row().noise;
    Sound::new(kind, at, loudness(rules))
}

/// Why an arrow from a place would miss a guard, if it would.
pub fn foil(guard: &Guard, from: Pos, terrain: &impl Terrain) -> Option<Foil> {
    if guard.intent.deed == Some(Deed::Dodge) {
        return Some(Foil::Dodging);
    }
    let ducked = guard.plan.first().is_some_and(|step| step.action == ActionKind::TakeCover);
    let shield = terrain.tile(guard.at.line_to(from).next()?);
    (ducked && (!shield.is_walkable() || shield.thing.is_cover())).then_some(Foil::Covered)
}

/// The tiles that a smoke bomb fills.
pub fn cloud(at: Pos, terrain: &impl Terrain) -> Vec<Pos> {
    let radius = terrain.rules().smoke_radius;
    let open = |pos: Pos| !terrain.tile(pos).is_opaque();
    let reach = Fov::on(terrain.floors(), at, radius + 1, |pos| !open(pos));
    reach.tiles().filter(|&pos| open(pos) && pos.distance(at) <= radius).collect()
}

impl ThiefActs<'_> {
    pub fn use_tool(&mut self, tool: Tool, at: Pos) -> Option<Sound> {
        let rules = self.site.rules();
        let (kit, now) = (&mut self.world.thief.kit, self.world.turn);
        kit.set(tool, kit.count(tool) - 1);
        let is_fair_game = |guard: &Guard| !guard.is_down() && !guard.kind.row().captive;
        let target = self.world.guard_at(at).filter(|&id| is_fair_game(&self.world.guards[id]));
        match (tool.row().effect, target) {
            (ToolEffect::Rattle, _) => {
                // It sounds with the turn's other lasting noises.
                self.world.rattles.insert(at, now + 1 + rules.rattle_turns);
                return None;
            }
            (ToolEffect::Replace, _) => {
                let turns = rules.household.replica_turns;
                changes::set_thing(at, Thing::Replica, self.site, self.world, self.scene);
                let gaps = self
                    .world
                    .traces
                    .iter_mut()
                    .filter(|trace| (trace.kind, trace.at) == (FactKind::MissingPrize, at));
                gaps.for_each(|gap| gap.turn = now + turns);
                self.log.tell(Notice::LeftReplica(turns));
                return None;
            }
            (ToolEffect::Jam, _) => {
                self.set_thing(at, Thing::JammedDoor);
                return None;
            }
            (ToolEffect::Drug, Some(id)) if self.world.guards[id].alert().is_at_ease() => {
                return Some(self.knock_out(id));
            }
            (ToolEffect::Smoke, _) => {
                for pos in cloud(at, self.scene) {
                    self.world.smoke.insert(pos, now + 1 + rules.smoke_turns);
                    self.scene.set_smoke(pos, true);
                }
            }
            (ToolEffect::Douse, Some(id)) if self.world.guards[id].carries_light() => {
                let gear = &mut self.world.guards[id].gear;
                (gear.lantern, gear.brand) = (false, false);
                self.log.events.push(Event::LightOut { at });
            }
            (ToolEffect::Douse, _) if is_lit(at, self.site, self.world, self.scene) => {
                self.douse(at)
            }
            (ToolEffect::Stun, Some(id)) => {
                return self.shoot(id).or(Some(landing(tool, at, rules)));
            }
            _ => {}
        }
        Some(landing(tool, at, rules))
    }

    /// Gives the sound of his fall, if he falls.
    fn shoot(&mut self, id: GuardId) -> Option<Sound> {
        let (now, from) = (self.world.turn, self.world.thief.at);
        let (guard, rules) = (&mut self.world.guards[id], self.site.rules());
        ai::notice(guard, Stimulus::Shot { from }, now, rules);
        let kind = guard.kind;
        if let Some(foil) = foil(guard, from, self.scene) {
            self.log.tell(Notice::ArrowFoiled(kind, foil));
            return None;
        }
        guard.health = guard.health.saturating_sub(1);
        if guard.health == 0 {
            return Some(self.knock_out(id));
        }
        guard.halt();
        guard.idle_until = now + rules.stun_turns;
        self.world.tally.attacks += 1;
        self.log.detection(id, Cause::Stunned(kind), self.world);
        None
    }
}
