//! Time, and numbers that nobody chose.

use crate::engine::campaign::Date;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::{Duration, Instant, UNIX_EPOCH};

/// The time since 1970.
pub fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn today() -> Date {
    Date::from_unix_seconds(now().as_secs())
}

/// For timing things, since it never goes back.
pub fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub fn random_number() -> u64 {
    RandomState::new().hash_one(now())
}

/// Short enough to pass on to a friend.
pub fn fresh_seed() -> u64 {
    random_number() % 10_000_000
}
