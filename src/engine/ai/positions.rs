//! Who stands where this turn, so that finding a guard's neighbours does not mean asking everyone.

use crate::engine::grid::Pos;
use crate::engine::world::{Guard, GuardId};

/// The rows of the map are grouped into bands this tall.
const BAND: i32 = 8;

/// Band, place and guard, sorted by band and then from west to east.
#[derive(Default)]
pub struct Positions(Vec<(i32, Pos, GuardId)>);

impl Positions {
    pub fn of(guards: &[Guard]) -> Positions {
        let entry = |(guard, id): (&Guard, GuardId)| (guard.at.y.div_euclid(BAND), guard.at, id);
        let mut entries: Vec<_> = guards.iter().zip(0..).map(entry).collect();
        entries.sort_unstable_by_key(|&(band, at, _)| (band, at.x, at.y));
        Positions(entries)
    }

    pub fn at(&self, at: Pos) -> Option<GuardId> {
        let key = (at.y.div_euclid(BAND), at.x, at.y);
        let found = self.0.binary_search_by_key(&key, |&(band, at, _)| (band, at.x, at.y));
        found.ok().map(|index| self.0[index].2)
    }

    /// The guards within so many steps of a tile.
    pub fn near(&self, at: Pos, reach: i32) -> impl Iterator<Item = GuardId> + '_ {
        let bands = (at.y - reach).div_euclid(BAND)..=(at.y + reach).div_euclid(BAND);
        let nearby = bands.flat_map(move |band| {
            let first = self.0.partition_point(|entry| (entry.0, entry.1.x) < (band, at.x - reach));
            let last = (band, at.x + reach);
            self.0[first..].iter().take_while(move |entry| (entry.0, entry.1.x) <= last)
        });
        nearby.filter(move |entry| entry.1.steps(at) <= reach).map(|entry| entry.2)
    }
}
