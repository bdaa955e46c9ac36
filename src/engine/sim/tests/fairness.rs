//! Guards never cheat: moving a thief whom nobody perceives changes no guard's decision.

use crate::content::{Thing, Tile};
use crate::engine::grid::Pos;
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::sim::testing::{estate, random_command};
use crate::engine::sim::{Command, Heist};
use crate::engine::world::{Alert, Event, Fact, FactKind, Outcome};

/// Waits a turn, and tells whether anyone saw, touched or smelled the thief.
fn is_perceived_waiting(heist: &mut Heist) -> bool {
    let events = heist.step(Command::Wait).unwrap_or_default();
    let here = heist.world().thief.at;
    let scented = |fact: Fact| fact.at == here;
    events.is_empty() && heist.world().outcome != Outcome::Playing
        || events.iter().filter_map(Event::noticer).next().is_some()
        || heist.world().guards.iter().any(|guard| {
            let touching = guard.at.king_steps(here) <= 1 || guard.next() == here;
            touching
                || guard.sees_thief
                || guard.memory.latest(FactKind::Scent).is_some_and(scented)
        })
}

#[test]
fn moving_an_unperceived_thief_changes_no_decision() {
    let mut alerted_turns = 0;
    for seed in 0..24 {
        let (mut heist, mut rng) = (estate(seed), Rng::stream(seed, "fair"));
        let is_floor = |tile: Tile| tile.thing == Thing::Nothing && tile.is_walkable();
        let tiles = heist.scene().bounds().tiles();
        let floor: Vec<Pos> = tiles.filter(|&at| is_floor(heist.scene().tile(at))).collect();
        heist.world_mut().thief.health = 1000;
        for _ in 0..6 {
            let mut place = |heist: &mut Heist| {
                let free = std::iter::repeat_with(|| rng.pick(&floor).unwrap());
                heist.world_mut().thief.at =
                    free.take(99).find(|&at| !heist.world().is_occupied(at)).unwrap();
                (heist.world_mut().thief.hidden, heist.world_mut().thief.dragging) = (false, None);
            };
            let (mut one, mut other) = (heist.clone(), heist.clone());
            [&mut one, &mut other, &mut heist].into_iter().for_each(&mut place);
            for _ in 0..25 {
                if is_perceived_waiting(&mut one) | is_perceived_waiting(&mut other) {
                    break;
                }
                assert_eq!(one.world().guards, other.world().guards, "seed {seed}");
                assert_eq!(one.world().squads, other.world().squads, "seed {seed}");
                alerted_turns +=
                    usize::from(one.world().guards.iter().any(|g| g.alert() >= Alert::Searching));
            }
            (0..25).for_each(|_| _ = heist.step(random_command(&heist, &mut rng)));
        }
    }
    assert!(alerted_turns > 300, "only {alerted_turns} turns had a search on");
}
