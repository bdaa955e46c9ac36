//! How much squads and learning help a search. `--nocapture` prints the figures in `docs/guards.md`.

use crate::content::{Difficulty, Rules, Thing};
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::level::GuardSpec;
use crate::engine::rng::Rng;
use crate::engine::sim::{Command, Heist, Setup};
use crate::engine::world::{Event, Network};
use std::sync::Arc;

/// How far from where he was last seen the thief has gone to ground, in steps.
const BOLT: std::ops::RangeInclusive<u32> = 4..=12;
const SEEDS: u64 = 200;

struct Trial {
    setup: Setup,
    last_seen: Pos,
}

impl Trial {
    /// A generated estate with four watchmen at the place where they lost the thief, who is in one of `places`.
    fn new(seed: u64, places: &[Thing], rules: Rules) -> Trial {
        let mut rng = Rng::stream(seed, "trial");
        let mut layouts =
            (0..).filter_map(|attempt| crate::engine::mapgen::lay_out(seed, 6, attempt));
        let trial = layouts.find_map(|mut level| {
            let all: Vec<Pos> = places.iter().flat_map(|&thing| level.find(thing)).collect();
            let lair = rng.pick(&all)?;
            let tiles = level.tiles.clone();
            let walk = |from| {
                let open = |_, to| {
                    (tiles.at(to).is_walkable() || tiles.at(to).thing == Thing::ClosedDoor)
                        .then_some(0)
                };
                Search::new(tiles.bounds(), Moves::FOUR, open).max_cost(150).flood(&[from])
            };
            let bare = |at: &Pos| {
                tiles.at(*at).thing == Thing::Nothing
                    && tiles.at(*at).ground != crate::content::Ground::Water
            };
            let near = walk(lair);
            let bolts = near
                .reached()
                .iter()
                .copied()
                .filter(|&at| BOLT.contains(&(near.cost(at).unwrap() / 10)));
            let last_seen = rng.pick(&bolts.filter(bare).collect::<Vec<_>>())?;
            let posts: Vec<Pos> =
                walk(last_seen).reached().iter().copied().filter(bare).take(4).collect();
            level.guards = posts
                .iter()
                .map(|&at| GuardSpec { at, route: Some(Vec::new()), ..GuardSpec::default() })
                .collect();
            level.start = Some(lair);
            level
                .find(Thing::Bell)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|at| level.tiles.update(at, |tile| tile.thing = Thing::Nothing));
            Some((level, last_seen))
        });
        let (level, last_seen) = trial.unwrap();
        Trial {
            setup: Setup { rules: Arc::new(rules), ..Setup::new(level, seed, Difficulty::Thief) },
            last_seen,
        }
    }

    /// The turn on which they find him, if they do before giving up, and what they know afterwards.
    fn run(&self, network: Network, turns: u32) -> (Option<u32>, Network) {
        let mut heist = Heist::with_network(self.setup.clone(), network);
        heist.world_mut().thief.hidden = true;
        for guard in &mut heist.world_mut().guards {
            ai::notice(guard, Stimulus::Bell { about: self.last_seen }, 0, &self.setup.rules);
        }
        let found = (1..=turns).find(|_| {
            heist.step(Command::Wait).unwrap().iter().any(|e| matches!(e, Event::Found { .. }))
        });
        (found, heist.world().network)
    }
}

#[test]
fn a_squad_finds_a_hidden_thief_half_as_often_again_as_four_loners() {
    let finds = |squad_size| {
        let rules = Rules { squad_size, ..Rules::default() };
        let trial = |seed| Trial::new(seed, &[Thing::Wardrobe, Thing::Table], rules.clone());
        (0..SEEDS)
            .filter(|&seed| trial(seed).run(Network::default(), rules.search_turns).0.is_some())
            .count()
    };
    let (squad, loners) = (finds(4), finds(1));
    println!("found in {SEEDS} searches: squad {squad}, loners {loners}");
    assert!(2 * squad >= 3 * loners && loners > 0);
}

#[test]
fn guards_who_know_his_habit_find_him_sooner() {
    const LIMIT: u32 = 80;
    // The commoner a kind of place, the less there is to gain by trying it first.
    // Where there are bushes there is little else, so that figure is only printed.
    for (habit, percent_saved) in
        [(Thing::Wardrobe, Some(25)), (Thing::Table, Some(15)), (Thing::Bush, None)]
    {
        // They search until they find him, so that every trial has a length.
        let trial =
            |seed| Trial::new(seed, &[habit], Rules { search_turns: LIMIT, ..Rules::default() });
        let trained = (1000..1008)
            .fold(Network::default(), |network, seed| trial(seed).run(network, LIMIT).1);
        let trials: Vec<Trial> = (0..SEEDS).map(trial).collect();
        let turns = |network| {
            trials.iter().map(|trial| trial.run(network, LIMIT).0.unwrap_or(LIMIT)).sum::<u32>()
        };
        let (before, after) = (turns(Network::default()), turns(trained));
        println!("{habit}: {before} turns untrained, {after} after {} lessons", trained.lessons);
        assert_eq!(ai::learning::favourite(&trained), Some(habit));
        assert!(percent_saved.is_none_or(|percent| 100 * after <= (100 - percent) * before));
    }
}
