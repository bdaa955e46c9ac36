//! What time alone does: scent is left and fades, smoke clears and rattles run down.

use crate::content::Rules;
use crate::engine::senses::sound::Sound;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::World;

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

pub fn leave_scent(world: &mut World, scene: &Scene) {
    if scene.tile(world.thief.at).ground.row().holds_scent {
        world.scent.insert(world.thief.at, world.turn);
    }
}
