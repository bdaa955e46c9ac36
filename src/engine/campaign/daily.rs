//! The daily heist, which is the same for everyone on one UTC date.

use super::{Date, Haul};
use crate::engine::rng::Rng;

pub fn seed(date: Date) -> u64 {
    date.number()
}

pub fn level(date: Date) -> u8 {
    Rng::stream(seed(date), "daily level").between(3, 5) as u8
}

/// A line that tells how it went and gives nothing away.
pub fn share_line(date: Date, haul: &Haul) -> String {
    let Haul { loot, loot_total, turns, .. } = haul;
    if !haul.escaped {
        let fate = haul.verdict().to_lowercase();
        return format!("Lampblack {date}: {fate} on turn {turns}, loot {loot}/{loot_total}");
    }
    let par = haul.par.map(|par| format!(" (par {par})")).unwrap_or_default();
    let (rank, score) = (haul.rank, haul.score().total());
    format!(
        "Lampblack {date}: {rank}, loot {loot}/{loot_total}, {turns} turns{par}, {score} points"
    )
}

/// The page's tests expect the same.
#[test]
fn a_day_has_one_seed_and_level_on_every_machine() {
    let date = Date::from_unix_seconds(1_804_635_000);
    assert_eq!((seed(date), level(date)), (20_270_309, 3));
}
