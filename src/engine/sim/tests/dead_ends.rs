//! A heist can always be ended, and a push can be undone.

use crate::content::Thing;
use crate::engine::grid::Dir;
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::sim::testing::{Story, estate, look_round, random_command};
use crate::engine::sim::{Act, Command, Refusal, Verb};
use crate::engine::world::{Event, Outcome};

const WALLED_IN: &str = "#########\n#&..#...#\n#.O@#..>#\n#+###...#\n#.......#\n#########";

#[test]
fn a_crate_that_shuts_him_in_can_be_pulled_away() {
    let mut story = Story::new(WALLED_IN);
    story.play("w n w e s");
    assert_eq!(story.play("pull:w").thing(2, 2), Thing::Crate);
    assert_eq!(story.heist.check("pull:w".parse().unwrap()), Err(Refusal::NoRoomToPull));
    story.play("n w w s s s s e*4 n n e e");
    assert_eq!(story.world().outcome, Outcome::Escaped);
}

#[test]
fn giving_up_ends_the_heist_from_every_state_of_random_play() {
    let mut states = 0;
    for seed in 0..24 {
        let (mut heist, mut rng) = (estate(seed), Rng::stream(seed, "dead ends"));
        while heist.world().outcome == Outcome::Playing && heist.world().turn < 300 {
            let mut given_up = heist.clone();
            let events = given_up.step("give_up".parse().unwrap()).unwrap();
            assert!(events.contains(&Event::Ended { outcome: Outcome::Abandoned }));
            assert_eq!(given_up.check(Command::Wait), Err(Refusal::Over));
            states += 1;
            let _ = heist.step(random_command(&heist, &mut rng));
        }
    }
    assert!(states > 3000, "{states}");
}

#[test]
fn a_push_from_bare_floor_is_undone_by_a_pull() {
    let mut undone = 0;
    for seed in 0..16 {
        let start = estate(seed).altered(|world| world.guards.clear());
        for at in start.setup().level.find(Thing::Crate) {
            for dir in Dir::CARDINAL {
                let (mut heist, from) = (start.clone(), at + dir.opposite());
                heist.world_mut().thief.at = from;
                look_round(&mut heist);
                let bare =
                    heist.scene().tile(from).is_walkable() && heist.thing(from) == Thing::Nothing;
                if bare && matches!(heist.check(Command::Go(dir)), Ok(Act::Push(..))) {
                    heist.step(Command::Go(dir)).unwrap();
                    heist.step(Command::Do(Verb::Pull, dir)).unwrap();
                    assert!(heist.world().changes.is_empty() && heist.world().thief.at == from);
                    undone += 1;
                }
            }
        }
    }
    assert!(undone > 50, "{undone}");
}
