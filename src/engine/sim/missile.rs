//! What thrown and shot tools do where they land.

use super::Heist;
use crate::content::{ActionKind, Rules, Tool};
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::world::{Deed, Event, GuardId, Tone};

/// The sound a tool makes on landing.
pub fn landing(tool: Tool, at: Pos, rules: &Rules) -> Sound {
    match tool {
        Tool::Stone => Sound::new(SoundKind::Clatter, at, rules.thrown_noise),
        Tool::Rattle => Sound::new(SoundKind::Rattle, at, rules.rattle_noise),
        _ => Sound::new(SoundKind::Clatter, at, rules.missile_noise),
    }
}

/// The tiles that a smoke bomb fills.
pub fn cloud(at: Pos, terrain: &impl Terrain, rules: &Rules) -> Vec<Pos> {
    let open = |pos: Pos| !terrain.tile(pos).is_opaque();
    let reach = crate::engine::grid::Fov::new(at, rules.smoke_radius + 1, |pos| !open(pos));
    reach.tiles().filter(|&pos| open(pos) && pos.distance(at) <= rules.smoke_radius).collect()
}

impl Heist {
    pub fn use_tool(&mut self, tool: Tool, at: Pos) -> Option<Sound> {
        let rules = self.setup.rules.clone();
        let (kit, now) = (&mut self.world.thief.kit, self.world.turn);
        kit.set(tool, kit.count(tool) - 1);
        let target = self.world.guard_at(at).filter(|&id| !self.world.guards[id].is_down());
        match (tool, target) {
            (Tool::Rattle, _) => {
                // It sounds with the turn's other lasting noises.
                self.world.rattles.insert(at, now + 1 + rules.rattle_turns);
                return None;
            }
            (Tool::SmokeBomb, _) => {
                for pos in cloud(at, &self.scene, &rules) {
                    self.world.smoke.insert(pos, now + 1 + rules.smoke_turns);
                    self.scene.set_smoke(pos, true);
                }
            }
            (Tool::WaterArrow, Some(id)) if self.world.guards[id].carries_light() => {
                let gear = &mut self.world.guards[id].gear;
                (gear.lantern, gear.brand) = (false, false);
                self.events.push(Event::LightOut { at });
            }
            (Tool::WaterArrow, _) if self.is_lit(at) => self.douse(at),
            (Tool::BluntArrow, Some(id)) => {
                return self.shoot(id).or(Some(landing(tool, at, &rules)));
            }
            _ => {}
        }
        Some(landing(tool, at, &rules))
    }

    /// Why a blunt arrow would miss a guard, if it would.
    pub fn foils_arrow(&self, id: GuardId) -> Option<&'static str> {
        let guard = &self.world.guards[id];
        let ducked = guard.plan.first().is_some_and(|step| step.action == ActionKind::TakeCover);
        let shield = guard.at.line_to(self.world.thief.at).next().map(|pos| self.scene.tile(pos));
        let covered =
            ducked && shield.is_some_and(|tile| !tile.is_walkable() || tile.thing.is_cover());
        let dodging = guard.intent.deed == Some(Deed::Dodge);
        dodging.then_some("is dodging").or(covered.then_some("is behind cover"))
    }

    /// Gives the sound of his fall, if he falls.
    fn shoot(&mut self, id: GuardId) -> Option<Sound> {
        let (now, from, foiled) = (self.world.turn, self.world.thief.at, self.foils_arrow(id));
        let (guard, rules) = (&mut self.world.guards[id], &self.setup.rules);
        ai::notice(guard, Stimulus::Shot { from }, now, rules);
        let kind = guard.kind;
        if let Some(why) = foiled {
            self.say(Tone::Warning, format!("Your arrow misses: the {kind} {why}."));
            return None;
        }
        guard.health = guard.health.saturating_sub(1);
        if guard.health == 0 {
            return Some(self.knock_out(id));
        }
        guard.halt();
        guard.idle_until = now + rules.stun_turns;
        self.world.tally.attacks += 1;
        self.detect(id, format!("Your arrow stuns the {kind}, and tells him where you are."));
        None
    }
}
