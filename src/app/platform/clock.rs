//! Time, and numbers that nobody chose.

use crate::engine::campaign::Date;

#[cfg(not(target_family = "wasm"))]
pub use super::native::clock::{now, random_number, uptime};
#[cfg(target_family = "wasm")]
pub use super::web::clock::{now, random_number, uptime};

pub fn today() -> Date {
    Date::from_unix_seconds(now().as_secs())
}

/// Short enough to pass on to a friend.
pub fn fresh_seed() -> u64 {
    random_number() % 10_000_000
}
