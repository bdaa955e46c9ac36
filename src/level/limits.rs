//! Where a level's zones let guards walk.

use super::{Level, Zone, ZoneKind};
use crate::grid::search::{Moves, Search};
use crate::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Access {
    #[default]
    Free,
    Barred,
    /// On the way between a navigation zone's waypoints.
    Lane,
    Entry,
}

/// Forbidden and navigation zones as a grid. A guard's own boundary is his own affair.
#[derive(Clone, Debug, Default)]
pub struct GuardLimits {
    /// Empty when the level has no such zones.
    access: Grid<Access>,
}

impl GuardLimits {
    pub fn new(level: &Level) -> GuardLimits {
        let of_kind = |kind| level.zones.iter().filter(move |zone: &&Zone| zone.kind == kind);
        let limiting = || of_kind(ZoneKind::Navigation).chain(of_kind(ZoneKind::Forbidden));
        if limiting().next().is_none() {
            return GuardLimits::default();
        }
        let mut access = level.tiles.map(|_| Access::Free);
        for zone in limiting() {
            for pos in zone.area.intersection(access.bounds()).tiles() {
                access.set(pos, Access::Barred);
            }
            if zone.kind == ZoneKind::Navigation {
                lay_lanes(level, zone, &mut access);
            }
        }
        GuardLimits { access }
    }

    pub fn is_empty(&self) -> bool {
        self.access.width() == 0
    }

    pub fn admits(&self, pos: Pos) -> bool {
        self.access.at(pos) != Access::Barred
    }

    /// Whether a guard may make this step. One who starts where he may not be can still walk out.
    pub fn allows(&self, from: Pos, to: Pos) -> bool {
        use Access::{Barred, Free, Lane};
        let step = (self.access.at(from), self.access.at(to));
        step.0 == Barred || !matches!(step, (_, Barred) | (Free, Lane) | (Lane, Free))
    }
}

/// Joins the waypoints in order, and each entry to its nearest waypoint.
fn lay_lanes(level: &Level, zone: &Zone, access: &mut Grid<Access>) {
    let nearest = |entry: Pos| {
        let others = if zone.waypoints.is_empty() { &zone.entries[..1] } else { &zone.waypoints };
        others.iter().copied().min_by_key(|point| point.steps(entry)).unwrap_or(entry)
    };
    let legs = zone.waypoints.windows(2).map(|pair| (pair[0], pair[1]));
    for (from, to) in legs.chain(zone.entries.iter().map(|&entry| (entry, nearest(entry)))) {
        let open = |_, pos| {
            let tile = level.tiles.at(pos);
            (tile.is_walkable() || tile.thing.is_door()).then_some(0)
        };
        let search = Search::new(zone.area.intersection(access.bounds()), Moves::FOUR, open);
        if let Some(path) = search.max_nodes(10_000).path(from, to) {
            path.steps.into_iter().chain([from]).for_each(|pos| access.set(pos, Access::Lane));
        }
    }
    zone.waypoints.iter().for_each(|&point| access.set(point, Access::Lane));
    zone.entries.iter().for_each(|&entry| access.set(entry, Access::Entry));
}
