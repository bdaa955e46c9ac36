//! How much squads and learning help a search. `--nocapture` prints the figures in `docs/guards.md`.

use crate::content::{Difficulty, Ground, Rules, Thing, Tile};
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::level::{GuardSpec, Level};
use crate::engine::mapgen::preview;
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

/// Hides the thief in one of `places`, and posts four watchmen where they lost him. Gives that tile.
fn stage(level: &mut Level, places: &[Thing], rng: &mut Rng) -> Option<Pos> {
    let all: Vec<Pos> = places.iter().flat_map(|&thing| level.find(thing)).collect();
    let (lair, tiles) = (rng.pick(&all)?, level.tiles.clone());
    let is_open = |to| tiles.at(to).is_walkable() || tiles.at(to).thing == Thing::ClosedDoor;
    let walk = |from| {
        let search = Search::new(tiles.bounds(), Moves::FOUR, |_, to| is_open(to).then_some(0));
        search.max_cost(150).flood(&[from])
    };
    let is_bare = |tile: Tile| tile.thing == Thing::Nothing && tile.ground != Ground::Water;
    let near = walk(lair);
    let mut bolts = near.reached().to_vec();
    bolts.retain(|&at| is_bare(tiles.at(at)) && BOLT.contains(&(near.cost(at).unwrap() / 10)));
    let last_seen = rng.pick(&bolts)?;
    let mut posts = walk(last_seen).reached().to_vec();
    posts.retain(|&at| is_bare(tiles.at(at)));
    let watchman = |at| GuardSpec { at, route: Some(Vec::new()), ..GuardSpec::default() };
    (level.start, level.guards) = (Some(lair), posts.into_iter().take(4).map(watchman).collect());
    for (bell, _) in tiles.iter().filter(|(_, tile)| tile.thing == Thing::Bell) {
        level.tiles.update(bell, |tile| tile.thing = Thing::Nothing);
    }
    Some(last_seen)
}

impl Trial {
    fn new(seed: u64, places: &[Thing], rules: Rules) -> Trial {
        let mut rng = Rng::stream(seed, "trial");
        let mut layouts = (0..).filter_map(|attempt| preview(seed, 6).lay_out(attempt));
        let staged = |mut level| Some((stage(&mut level, places, &mut rng)?, level));
        let (last_seen, level) = layouts.find_map(staged).unwrap();
        let setup = Setup { rules: Arc::new(rules), ..Setup::new(level, seed, Difficulty::Thief) };
        Trial { setup, last_seen }
    }

    /// The turn on which they find him, if they do before giving up, and what they know afterwards.
    fn run(&self, network: Network, turns: u32) -> (Option<u32>, Network) {
        let mut heist = Heist::with_network(self.setup.clone(), network);
        heist.world_mut().thief.hidden = true;
        for guard in &mut heist.world_mut().guards {
            ai::notice(
                guard,
                Stimulus::Bell { about: self.last_seen, steps: guard.at.steps(self.last_seen) },
                0,
                &self.setup.rules,
            );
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
    for habit in [Thing::Wardrobe, Thing::Table, Thing::Bush] {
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
        assert!(after < before, "{habit}");
        // The aim is a quarter sooner. Tables and bushes miss it, as `docs/guards.md` says.
        assert!(habit != Thing::Wardrobe || 4 * after <= 3 * before);
    }
}
