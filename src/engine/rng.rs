//! Named random streams. Each purpose has its own, so a new feature does not reshuffle the rest.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A portable generator. Ranges are cut from its raw output, because rand's sampling changes between releases.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn stream(seed: u64, name: &str) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(name.as_bytes(), seed)))
    }

    /// A stream for one occasion, such as a turn and a guard. It needs no state in a save.
    pub fn keyed(seed: u64, name: &str, keys: &[u64]) -> Rng {
        let mix = |seed: u64, key: &u64| xxh3_64_with_seed(&key.to_le_bytes(), seed);
        Rng::stream(keys.iter().fold(seed, mix), name)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `count`; 0 if `count` is.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.next_u64()) * count as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included; `low` if `high` is less.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(0) as usize) as i32
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(0, 99) < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
