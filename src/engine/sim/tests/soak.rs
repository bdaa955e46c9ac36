//! Long, noisy random play, after which every guard must settle.

use crate::content::Knack;
use crate::content::{ActionKind, GoalKind, Kit};
use crate::engine::grid::Pos;
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::sim::testing::with_knacks;
use crate::engine::sim::testing::{Story, estate, heist, random_command};
use crate::engine::sim::{Heist, Setup};
use crate::engine::world::{Guard, Outcome, World};
use std::collections::BTreeSet;
use strum::VariantArray;

const STUCK_TURNS: u32 = 20;
const SETTLING_TURNS: u32 = 100;

/// Whether he has spent all these turns on two tiles or fewer with nothing to show for it.
fn is_stuck(turns: &[&Guard]) -> bool {
    let tiles: BTreeSet<Pos> = turns.iter().map(|guard| guard.at).collect();
    let has_reason = |guard: &&Guard| {
        let action = guard.plan.first().map(|step| step.action);
        let on_watch = guard.duty.stops.iter().any(|stop| stop.at.king_steps(guard.at) <= 1)
            || guard.order.is_some()
            || guard.task.goal == GoalKind::GuardExit;
        let posted = on_watch && action == Some(ActionKind::KeepWatch);
        let fighting = guard.sees_thief && guard.task.goal == GoalKind::CatchThief;
        // A creeping step takes two turns, so the turn on which a check is made may not be recorded.
        let works = guard.intent.deed.is_some_and(|deed| deed.door().is_none())
            || action == Some(ActionKind::CheckHiding)
            || guard.hindrance.is_some();
        guard.is_down()
            || guard.kind.row().captive
            || posted
            || fighting
            || works
            || matches!(
                action,
                Some(
                    ActionKind::LieInWait
                        | ActionKind::TakeCover
                        | ActionKind::Sit
                        | ActionKind::Sleep
                )
            )
    };
    tiles.len() <= 2 && !turns.iter().any(has_reason)
}

fn is_on_duty(guard: &Guard) -> bool {
    guard.alert().is_at_ease() && matches!(guard.task.goal, GoalKind::Patrol | GoalKind::Rest)
}

fn record(story: &mut Story, seed: u64) {
    let world: &World = story.heist.world();
    let places: BTreeSet<Pos> = world.guards.iter().map(|g| g.at).chain([world.thief.at]).collect();
    assert_eq!(places.len(), world.guards.len() + 1, "seed {seed}: two actors share a tile");
    if story.turns.last().is_some_and(|(last, _)| last.turn == world.turn) {
        return;
    }
    story.turns.push((world.clone(), Vec::new()));
    let now = world.turn;
    story.turns.retain(|(world, _)| world.turn + STUCK_TURNS > now);
    for id in 0..story.turns[0].0.guards.len() {
        let turns: Vec<&Guard> = story.turns.iter().map(|(world, _)| &world.guards[id]).collect();
        // This thief never dies, so the queue behind the man who is striking him can last.
        let is_ahead =
            |other: &Guard| other.is_striking() && other.at.steps(world.guards[id].at) == 1;
        let queues = story.turns.iter().any(|(world, _)| world.guards.iter().any(is_ahead));
        assert!(
            now < STUCK_TURNS || queues || !is_stuck(&turns),
            "seed {seed}: guard {id} is stuck"
        );
    }
}

/// Keeps the game going, and now and then sets the thief down somewhere new with a full kit.
fn revive(heist: &mut Heist, rng: &mut Rng) {
    let world = heist.world_mut();
    (world.thief.health, world.outcome) = (2, Outcome::Playing);
    let bounds = heist.scene().bounds();
    let at = Pos::new(rng.between(0, bounds.max.x), rng.between(0, bounds.max.y));
    if rng.percent(4) && heist.scene().tile(at).is_walkable() && !heist.world().is_occupied(at) {
        let thief = &mut heist.world_mut().thief;
        (thief.at, thief.kit, thief.hidden, thief.dragging) = (at, Kit::default(), false, None);
        crate::engine::sim::testing::look_round(heist);
    }
}

fn soak(start: Heist, turns: u32) {
    let seed = start.setup().seed;
    let (mut story, mut rng) = (Story::of(start), Rng::stream(seed, "soak"));
    while story.world().turn < turns {
        revive(&mut story.heist, &mut rng);
        let _ = story.heist.step(random_command(&story.heist, &mut rng));
        record(&mut story, seed);
    }
    story.heist = story.heist.without_thief();
    // The last stimulus is the last thing that anyone noticed, his leavings and the rats included.
    let (mut quiet, mut back_on_duty) = (0, BTreeSet::new());
    // The night keeps bringing chores, so they need not all be back at once.
    while back_on_duty.len() < story.world().guards.len() {
        let mut log = crate::engine::sim::systems::Log::default();
        story.heist.turn(&mut log).guards_move(None);
        story.heist.turn(&mut log).guards_react(0);
        let events = log.events;
        use crate::engine::world::Event::{Evidence, Heard};
        let stirred = events.iter().any(|event| matches!(event, Evidence { .. } | Heard { .. }));
        quiet = if stirred { 0 } else { quiet + 1 };
        if stirred {
            back_on_duty.clear();
        }
        let guards = &story.world().guards;
        back_on_duty.extend((0..guards.len()).filter(|&id| is_on_duty(&guards[id])));
        record(&mut story, seed);
        assert!(quiet <= SETTLING_TURNS, "seed {seed}: someone is still off duty");
        assert!(story.world().turn < turns + 1000, "seed {seed}: they keep stirring each other up");
    }
}

#[test]
fn a_short_soak() {
    (0..8).for_each(|seed| soak(estate(seed), 500));
}

/// Each estate is kept as a map, so that a change to the generator does not undo the case.
fn soak_kept(map: &str, seed: u64, turns: u32) {
    soak(Heist::new(Setup { seed, ..heist(map).setup().clone() }), turns);
}

#[test]
fn the_head_of_a_file_is_not_hemmed_in_by_his_own_men() {
    soak_kept(include_str!("estates/hemmed-in.map"), 133, 600);
}

#[test]
fn two_hunters_do_not_keep_heading_the_thief_off_at_one_spot() {
    soak_kept(include_str!("estates/headed-off.map"), 189, 1000);
}

#[test]
fn a_guide_does_not_wait_behind_the_thief() {
    soak_kept(include_str!("estates/guide.map"), 198, 1000);
}

#[test]
fn one_who_flees_does_not_turn_back_after_a_step() {
    soak_kept(include_str!("estates/flight.map"), 85, 1000);
}

#[test]
fn a_colleague_in_the_passage_does_not_turn_back_one_who_cannot_get_to_a_noise() {
    soak_kept(include_str!("estates/out-of-reach.map"), 23, 400);
}

#[test]
fn nobody_goes_up_and_down_stairs_to_get_round_a_colleague() {
    soak_kept(include_str!("estates/landing.map"), 188, 800);
}

#[test]
fn a_short_soak_with_every_knack() {
    (0..8).for_each(|seed| soak(with_knacks(&estate(seed), Knack::VARIANTS), 400));
}

#[test]
#[ignore = "takes a minute"]
fn a_soak_of_200_heists() {
    let failed =
        (0..200).filter(|&seed| std::panic::catch_unwind(|| soak(estate(seed), 1000)).is_err());
    assert_eq!(failed.collect::<Vec<_>>(), [0; 0]);
}
