//! What comes from outside the game: today's date, and seeds that nobody chose.

use crate::engine::campaign::Date;
use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};

pub fn today() -> Date {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Date::from_unix_seconds(elapsed.as_secs())
}

/// Short enough to pass on to a friend.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) % 10_000_000
}
