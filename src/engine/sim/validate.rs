//! Refuses a saved state that play could never reach and that the simulation could not safely run.

use std::collections::BTreeSet;

use super::Setup;
use crate::engine::level::{MAX_ACTORS, MAX_OBJECTIVES};
use crate::engine::world::{ErrandKind, Executor, Squad, Tally, World};

/// Leaves room to add any duration to a turn, or one to a count.
const MAX_COUNT: u32 = 1 << 30;

fn need(sound: bool, what: &str) -> Result<(), String> {
    if sound { Ok(()) } else { Err(format!("{what} could not come from play")) }
}

pub fn world(world: &World, setup: &Setup) -> Result<(), String> {
    let (thief, guards) = (&world.thief, &world.guards);
    let bounds = setup.level.tiles.bounds();
    let is_guard = |id: usize| id < guards.len();
    let Tally { loot, prizes, purses, noticed, attacks, lights_out, .. } = world.tally;
    let counts = [world.turn, thief.keys, loot, prizes, purses, noticed, attacks, lights_out];
    need(counts.iter().all(|&count| count < MAX_COUNT), "a count")?;
    need(bounds.contains(thief.at) && thief.dragging.is_none_or(is_guard), "the thief's place")?;
    let mut led = BTreeSet::new();
    need(thief.leading.iter().all(|&id| is_guard(id) && led.insert(id)), "those who follow him")?;
    let is_sound = |(&job, &work): (&usize, &u8)| job < MAX_OBJECTIVES && work < u8::MAX;
    need(
        world.work.iter().all(is_sound) && world.emptied.keys().all(|&id| is_guard(id)),
        "his work",
    )?;
    let vigour = [thief.health, thief.breath];
    need(vigour.iter().all(|level| (0..=100).contains(level)), "the thief's health")?;
    need(guards.len() <= MAX_ACTORS, "the number of guards")?;
    let mut places = BTreeSet::from([thief.at]);
    for guard in guards {
        need(bounds.contains(guard.at) && places.insert(guard.at), "a guard's place")?;
        let long_way = matches!(&guard.executor, Executor::Goto { way, .. } if way.len() > 20_000);
        let sane = guard.intent.steps.len() <= 2
            && guard.intent.steps.iter().all(|&at| bounds.contains(at));
        need(sane && !long_way && guard.plan.len() <= 32, "a guard's plan")?;
        let noted = guard.beliefs.notes().iter().map(|note| note.at);
        need(
            noted.clone().is_sorted()
                && noted.chain(guard.beliefs.smoke.iter().copied()).all(|at| bounds.contains(at)),
            "what a guard believes",
        )?;
        let on_round = guard.duty.next <= guard.duty.stops.len();
        need(on_round && guard.alertness.since < MAX_COUNT, "a guard's state")?;
        let errand = guard.errand.as_ref().is_none_or(|errand| {
            let leader =
                matches!(errand.kind, ErrandKind::Follow { leader: Some(id), .. } if !is_guard(id));
            errand.node < setup.level.script.len() && !leader
        });
        need(errand, "a guard's errand")?;
    }
    let mut members = BTreeSet::new();
    let enlisted = |squad: &Squad| {
        squad.members.len() <= 16
            && squad.members.iter().all(|&id| is_guard(id) && members.insert(id))
    };
    need(world.squads.iter().all(enlisted), "a squad")?;
    need(world.reply.as_ref().is_none_or(|reply| is_guard(reply.guard)), "a speaker")?;
    need(world.sounds.len() + world.script.noises.len() <= 4 * MAX_ACTORS, "the number of sounds")
}
