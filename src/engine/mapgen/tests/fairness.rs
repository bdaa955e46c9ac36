//! What `generate` promises, tested from outside it with the real simulation.

use crate::content::Difficulty;
use crate::engine::level::{self, Level};
use crate::engine::mapgen::{GenerateError, LEVELS, Proven, generate, preview};
use crate::engine::sim::testing::play_ghost;
use crate::engine::sim::{Command, Heist, Setup};
use std::sync::LazyLock;
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64;

struct Sample {
    seed: u64,
    number: u8,
    proven: Proven,
}

impl Sample {
    fn new(seed: u64, number: u8) -> Sample {
        let proven = generate(seed, number).unwrap_or_else(|why| panic!("level {number}: {why}"));
        Sample { seed, number, proven }
    }

    /// The hash after each command of the route, which must escape in par, unseen and unheard.
    fn ghost(&self, level: &Level, difficulty: Difficulty) -> Vec<u64> {
        let mut heist = Heist::new(Setup::new(level.clone(), self.seed, difficulty));
        let hashes = play_ghost(&mut heist, &self.proven.route);
        assert_eq!(heist.world().turn, self.proven.par, "seed {}, {difficulty}", self.seed);
        hashes
    }

    fn assert_fair(&self) {
        let level = &self.proven.level;
        assert_eq!(level::check(level), [], "seed {}, level {}", self.seed, self.number);
        let written = level::read(level::write(level).as_bytes(), "generated").unwrap();
        assert_eq!(self.ghost(level, Difficulty::Thief), self.ghost(&written, Difficulty::Thief));
        Difficulty::VARIANTS.iter().for_each(|&difficulty| drop(self.ghost(level, difficulty)));
    }

    fn percent_waiting(&self) -> u32 {
        let waits = self.proven.route.iter().filter(|&&command| command == Command::Wait).count();
        (100 * waits as u32).div_ceil(self.proven.par)
    }
}

static CATALOGUE: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let at_level = |number| [0, 1, u64::MAX].map(|seed| Sample::new(seed, number));
    (1..=LEVELS).flat_map(at_level).collect()
});

fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
fn every_level_is_fair_with_the_least_and_the_largest_seed() {
    CATALOGUE.iter().for_each(Sample::assert_fair);
    assert!(median(CATALOGUE.iter().map(Sample::percent_waiting)) <= 25);
}

#[test]
fn the_seed_catalogue_is_unchanged() {
    let row = |Sample { seed, number, proven }: &Sample| {
        let words: Vec<String> = proven.route.iter().map(Command::to_string).collect();
        let [map, route] =
            [level::write(&proven.level), words.join(" ")].map(|text| xxh3_64(text.as_bytes()));
        let (place, par, name) = (preview(*seed, *number).place, proven.par, &proven.level.name);
        format!(
            "{number} {seed:<20} map {map:016x} route {route:016x} par {par:<3} {place}: {name}"
        )
    };
    insta::assert_snapshot!("catalogue", CATALOGUE.iter().map(row).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_level_out_of_range_is_refused() {
    for number in [0, LEVELS + 1] {
        assert_eq!(generate(0, number), Err(GenerateError::NoSuchLevel(number)));
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_seeds_are_fair() {
    println!("level  heists  median par  median waits");
    for number in 1..=LEVELS {
        let seeds = (u64::from(number) - 1..1000).step_by(LEVELS.into());
        let samples: Vec<Sample> = seeds.map(|seed| Sample::new(seed, number)).collect();
        samples.iter().for_each(Sample::assert_fair);
        let par = median(samples.iter().map(|sample| sample.proven.par));
        let waits = median(samples.iter().map(Sample::percent_waiting));
        println!("{number:>5}  {:>6}  {par:>10}  {waits:>11}%", samples.len());
        assert!(waits <= 25);
    }
}
