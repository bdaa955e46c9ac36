//! What the thief can do about a door that no lock pick opens: use a key, fetch one, or pull a lever.

use super::goals::{Aim, GoalEnd, beside, within_reach_of};
use crate::content::Thing;
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::sim::Heist;

/// Pockets come last, being hardest. Each follows from the state alone, so it drops out of the list once it is done.
pub fn nearest_first(heist: &Heist) -> Vec<Aim> {
    let mut aims = [doors(heist), named_keys(heist), hidden_key(heist), fixtures(heist)].concat();
    let walk = |&tile: &Pos| heist.site().floors().steps(heist.world().thief.at, tile);
    aims.sort_by_cached_key(|(tiles, end)| {
        (matches!(end, GoalEnd::Touch(_)), tiles.iter().map(walk).min())
    });
    aims
}

fn doors(heist: &Heist) -> Vec<Aim> {
    let mut aims = Vec::new();
    for door in heist.scene().bounds().tiles() {
        match heist.thing(door) {
            Thing::IronDoor if heist.site().can_open_iron_door(door, heist.world()) => {
                aims.push(beside(door, 0, heist))
            }
            Thing::BoltedDoor => {
                let (mut sides, end) = beside(door, 0, heist);
                sides.retain(|&side| !heist.scene().tile(side).is_outdoors());
                aims.push((sides, end));
            }
            _ => {}
        }
    }
    aims
}

fn named_keys(heist: &Heist) -> Vec<Aim> {
    let (site, world) = (heist.site(), heist.world());
    let lying = site
        .level()
        .keys
        .iter()
        .filter_map(|key| key.at)
        .filter(|&at| heist.thing(at) == Thing::Key);
    let carriers = (0..world.guards.len()).filter(|&id| site.key_carried_by(id, world).is_some());
    lying
        .map(|at| (vec![at], GoalEnd::Arrive))
        .chain(carriers.map(|id| within_reach_of(id, heist)))
        .collect()
}

/// He must take the note, read it in the light, and go where it says.
fn hidden_key(heist: &Heist) -> Vec<Aim> {
    let (scene, known) = (heist.scene(), &heist.world().knowledge);
    let mut aims = Vec::new();
    for (number, clue) in heist.site().level().clues().enumerate() {
        let Some(key) = clue.key.filter(|_| !heist.world().thief.has_strongroom_key) else {
            continue;
        };
        if known.clues.contains(&number) {
            aims.push((vec![key], GoalEnd::Arrive));
        } else if known.unread.contains(&number) {
            let can_read = |&at: &Pos| {
                scene.tile(at).is_walkable() && scene.light(at) >= heist.rules().reading_light
            };
            aims.push((scene.bounds().tiles().filter(can_read).collect(), GoalEnd::Arrive));
        } else if heist.thing(clue.at) == Thing::Note {
            aims.push((vec![clue.at], GoalEnd::Arrive));
        }
    }
    aims
}

fn fixtures(heist: &Heist) -> Vec<Aim> {
    let unused = heist.site().wiring.fixtures.difference(&heist.world().script.switched);
    unused.filter(|&&at| heist.site().is_usable(at)).map(|&at| beside(at, 0, heist)).collect()
}
