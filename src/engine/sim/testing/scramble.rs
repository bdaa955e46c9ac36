//! Changes what the thief cannot perceive, to show that none of it reaches the screen.

use crate::content::{GuardKind, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{self, Ear};
use crate::engine::sim::systems::Log;
use crate::engine::sim::{Heist, changes};
use crate::engine::world::{Alert, Fact, FactKind, Intent, Source};
use strum::VariantArray;

/// What reaches his senses, now or as the turn begins, worked out without the view.
#[derive(PartialEq)]
struct Percepts {
    tiles: Vec<(Pos, Tile, i32)>,
    /// Where each guard in sight is, and the din he stands in, which shows in his manner.
    guards: Vec<(Pos, Option<i32>)>,
    din: Option<(sound::Sound, i32)>,
    /// Feet about to reach a tile within his reach.
    footfalls: Vec<Pos>,
}

fn percepts(heist: &Heist) -> [Percepts; 2] {
    let next = heist.one_move_on();
    let steps = heist.world().guards.iter().flat_map(|guard| guard.intent.steps.iter().copied());
    let footfalls: Vec<Pos> = steps.filter(|at| at.steps(heist.world().thief.at) <= 1).collect();
    [heist, &next].map(|moment| {
        let (scene, sounds) =
            (moment.scene(), moment.site().lasting_sounds(moment.world(), moment.scene()));
        let din = |ear: Ear| sound::strongest(&sounds, ear, scene);
        let watched = heist.guards_in_view().into_iter().map(|id| &moment.world().guards[id]);
        Percepts {
            tiles: heist.sight().tiles().map(|at| (at, scene.tile(at), scene.light(at))).collect(),
            guards: watched.map(|g| (g.at, din(g.ear()).map(|din| din.1))).collect(),
            din: din(Ear { at: heist.world().thief.at, hearing: 2 }),
            footfalls: footfalls.clone(),
        }
    })
}

/// The same heist to the thief, with other guards, doors, lights and loot wherever he cannot tell.
pub fn scramble_unperceived(heist: &Heist, rng: &mut Rng) -> Heist {
    let unseen: Vec<Pos> =
        heist.scene().bounds().tiles().filter(|&at| !heist.sight().contains(at)).collect();
    let perceived = percepts(heist);
    let mut scrambled = heist.clone();
    for _ in 0..24 {
        let mut trial = scrambled.clone();
        if rng.percent(50) {
            move_guard(&mut trial, &unseen, rng);
        } else {
            change_thing(&mut trial, &unseen, rng);
        }
        let trial = trial.altered(|_| {});
        if percepts(&trial) == perceived {
            scrambled = trial;
        }
    }
    let world = scrambled.world_mut();
    for guard in &mut world.guards {
        guard.alertness.suspicion = rng.below(100) as u8;
        guard.rested = rng.below(100) as u32;
        rng.shuffle(&mut guard.duty.stops);
        let at = rng.pick(&unseen).unwrap_or_default();
        guard.memory.learn(Fact::new(FactKind::OpenDoor, at, heist.world().turn, Source::Saw));
    }
    world.network.output[0] = rng.below(1000) as i16;
    scrambled
}

fn move_guard(heist: &mut Heist, unseen: &[Pos], rng: &mut Rng) {
    let id = rng.below(heist.world().guards.len());
    let free = |at: &Pos| heist.scene().tile(*at).is_walkable() && !heist.world().is_occupied(*at);
    let Some(to) = (0..20).filter_map(|_| rng.pick(unseen)).find(free) else { return };
    let mut log = Log::default();
    let turn = heist.turn(&mut log);
    let (Some(guard), sight) = (turn.world.guards.get_mut(id), &turn.sight.field) else { return };
    let handles_door = guard.intent.deed.and_then(crate::engine::world::Deed::door);
    if sight.contains(guard.at) || handles_door.is_some_and(|at| sight.contains(at)) {
        return;
    }
    (guard.at, guard.facing) = (to, rng.pick(&Dir::ALL).unwrap());
    guard.kind = rng.pick(GuardKind::VARIANTS).unwrap();
    guard.gear.lantern = rng.percent(30);
    guard.alertness.state = rng.pick(&[Alert::Calm, Alert::Searching, Alert::Down]).unwrap();
    guard.intent = Intent::stand(guard.facing);
}

fn change_thing(heist: &mut Heist, unseen: &[Pos], rng: &mut Rng) {
    let other = |at: Pos| {
        let thing = match heist.thing(at) {
            Thing::ClosedDoor | Thing::LockedDoor => Thing::OpenDoor,
            Thing::OpenDoor => Thing::ClosedDoor,
            Thing::Torch => Thing::DeadTorch,
            Thing::DeadTorch => Thing::Torch,
            Thing::Machine => Thing::IdleMachine,
            Thing::Loot | Thing::Key | Thing::Crate => Thing::Nothing,
            _ => return None,
        };
        Some((at, thing))
    };
    if let Some((at, thing)) = (0..200).filter_map(|_| rng.pick(unseen)).find_map(other) {
        let mut log = Log::default();
        let turn = heist.turn(&mut log);
        changes::set_thing(at, thing, turn.site, turn.world, turn.scene);
    }
}
