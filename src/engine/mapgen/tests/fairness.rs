//! What `generate` promises, tested from outside it with the real simulation.

use crate::content::ClueKind;
use crate::content::Difficulty;
use crate::content::{JobKind, PlaceKind};
use crate::engine::level::{self, Level};
use crate::engine::mapgen::rehearsal::{Rehearsal, percent_outdoors};
use crate::engine::mapgen::{GenerateError, LEVELS, Proven, generate, preview};
use crate::engine::mapgen::{Picks, Preview};
use crate::engine::sim::testing::play_ghost;
use crate::engine::sim::{Command, Heist, Setup};
use crate::engine::world::Event;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64;

/// The generator is tuned on seeds below this.
pub(super) const UNSEEN: u64 = 500_000;

pub(super) struct Sample {
    pub seed: u64,
    pub number: u8,
    pub proven: Proven,
}

impl Sample {
    pub fn new(seed: u64, number: u8) -> Sample {
        Sample::picked(seed, number, Picks::default())
    }

    pub fn picked(seed: u64, number: u8, picks: Picks) -> Sample {
        let proven = Preview::new(seed, number, picks)
            .generate()
            .unwrap_or_else(|why| panic!("level {number}: {why}"));
        Sample { seed, number, proven }
    }

    pub fn heist(&self) -> Heist {
        Heist::new(Setup::new(self.proven.level.clone(), self.seed, Difficulty::Thief))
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

    fn percent_outdoors(&self) -> u32 {
        percent_outdoors(&Rehearsal::of(self.heist(), &self.proven.route).tiles, &self.proven.level)
            as u32
    }

    /// Whether a guard would have heard some step of the route, but for a louder sound.
    fn is_helped_by_masking(&self) -> bool {
        let mut heist = self.heist();
        let mut events = self.proven.route.iter().flat_map(|&command| heist.step(command).unwrap());
        events
            .any(|event| matches!(event, Event::Masked { sound, .. } if sound.row().betrays_thief))
    }

    fn percent_waiting(&self) -> u32 {
        let waits = self.proven.route.iter().filter(|&&command| command == Command::Wait).count();
        (100 * waits as u32).div_ceil(self.proven.par)
    }
}

pub(super) static CATALOGUE: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let at_level = |number| [0, 1, u64::MAX].map(|seed| Sample::new(seed, number));
    (1..=LEVELS).flat_map(at_level).collect()
});

pub(super) fn median(values: impl Iterator<Item = u32>) -> u32 {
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
fn ghost_routes_keep_indoors_and_most_are_helped_by_masking() {
    assert!(median(CATALOGUE.iter().map(Sample::percent_outdoors)) <= 30);
    assert!(
        2 * CATALOGUE.iter().filter(|sample| sample.is_helped_by_masking()).count()
            > CATALOGUE.len()
    );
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

/// Every place with every job.
fn pairs() -> impl Iterator<Item = Picks> + Clone {
    let with_jobs = |&place| {
        JobKind::VARIANTS.iter().map(move |&job| Picks { place: Some(place), job: Some(job) })
    };
    PlaceKind::VARIANTS.iter().flat_map(with_jobs)
}

#[test]
fn any_job_can_be_had_in_any_place_from_the_third_level() {
    for (seed, picks) in (0..).zip(pairs()) {
        let sample = Sample::picked(seed, 3, picks);
        sample.assert_fair();
        assert_eq!(Some(sample.proven.level.jobs()[0].kind), picks.job);
    }
}

#[test]
fn a_level_out_of_range_is_refused() {
    for number in [0, LEVELS + 1] {
        assert_eq!(generate(0, number), Err(GenerateError::NoSuchLevel(number)));
    }
}

/// From the third level the seeds go through every place and job in turn.
#[test]
#[ignore = "takes minutes"]
fn a_thousand_seeds_are_fair() {
    let (mut kinds_of_clue, mut untrue) = (BTreeSet::new(), Vec::new());
    println!("level  heists  median par  median waits  median outdoors  masked  clues");
    for number in 1..=LEVELS {
        let seeds = (UNSEEN + u64::from(number) - 1..UNSEEN + 1000).step_by(LEVELS.into());
        let picks = pairs().cycle().map(|picks| if number < 3 { Picks::default() } else { picks });
        let samples: Vec<Sample> =
            seeds.zip(picks).map(|(seed, picks)| Sample::picked(seed, number, picks)).collect();
        samples.iter().for_each(Sample::assert_fair);
        let mut clues: Vec<ClueKind> = Vec::new();
        for sample in &samples {
            match std::panic::catch_unwind(|| super::clues::assert_true(sample)) {
                Ok(kinds) => clues.extend(kinds),
                Err(_) => untrue.push(sample.seed),
            }
        }
        kinds_of_clue.extend(clues.clone());
        let clues = clues.len();
        let par = median(samples.iter().map(|sample| sample.proven.par));
        let waits = median(samples.iter().map(Sample::percent_waiting));
        let outdoors = median(samples.iter().map(Sample::percent_outdoors));
        let masked = samples.iter().filter(|sample| sample.is_helped_by_masking()).count();
        println!(
            "{number:>5}  {:>6}  {par:>10}  {waits:>11}%  {outdoors:>14}%  {masked:>6}  {clues:>5}",
            samples.len()
        );
        assert!(waits <= 25 && outdoors <= 30);
    }
    assert_eq!(untrue, [0; 0]);
    assert_eq!(kinds_of_clue.len(), ClueKind::VARIANTS.len());
}
