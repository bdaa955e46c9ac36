//! What time alone does: breath returns, scent fades, smoke clears and rattles run down.

use crate::content::Rules;
use crate::engine::senses::sound::Sound;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Thief, World};

/// `noise` is the thief's, and the first sound of the new turn.
pub fn begin_turn(noise: Option<Sound>, rules: &Rules, world: &mut World, scene: &mut Scene) {
    world.turn += 1;
    let now = world.turn;
    world.sounds.clear();
    world.sounds.extend(noise);
    world.sounds.append(&mut world.script.noises);
    world.rattles.retain(|_, until| now < *until);
    world.scent.retain(|_, left| now.saturating_sub(*left) < rules.scent_turns);
    for (&pos, _) in world.smoke.iter().filter(|(_, until)| now >= **until) {
        scene.set_smoke(pos, false);
    }
    world.smoke.retain(|_, until| now < *until);
}

pub fn breathe(thief: &mut Thief, free_stride: bool, now: u32, rules: &Rules) {
    let rested = (now + 1).saturating_sub(thief.breathed) >= rules.breath_turns;
    thief.mid_stride = free_stride;
    if free_stride {
        (thief.breath, thief.breathed) = (thief.breath - 1, now + 1);
    } else if rested && thief.breath < rules.breath {
        (thief.breath, thief.breathed) = (thief.breath + 1, now + 1);
    }
}

pub fn leave_scent(world: &mut World, scene: &Scene) {
    if scene.tile(world.thief.at).ground.row().holds_scent {
        world.scent.insert(world.thief.at, world.turn);
    }
}
