//! Where a level's zones let guards walk.

use super::{Level, MAX_WAYPOINTS, Zone, ZoneKind};
use crate::content::Abilities;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::grid::{Grid, Pos, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum ZoneAccess {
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
    access: Grid<ZoneAccess>,
}

impl GuardLimits {
    pub fn new(level: &Level) -> GuardLimits {
        let of_kind = |kind| level.zones.iter().filter(move |zone: &&Zone| zone.kind == kind);
        if of_kind(ZoneKind::Navigation).chain(of_kind(ZoneKind::Forbidden)).next().is_none() {
            return GuardLimits::default();
        }
        let mut access = level.tiles.map(|_| ZoneAccess::Free);
        bar(of_kind(ZoneKind::Navigation), &mut access);
        // A level with more cannot be played, but may be open in the editor.
        if level.waypoint_count() <= MAX_WAYPOINTS {
            of_kind(ZoneKind::Navigation).for_each(|zone| lay_lanes(level, zone, &mut access));
        }
        bar(of_kind(ZoneKind::Forbidden), &mut access);
        GuardLimits { access }
    }

    pub fn is_empty(&self) -> bool {
        self.access.width() == 0
    }

    pub fn admits(&self, pos: Pos) -> bool {
        self.access.at(pos) != ZoneAccess::Barred
    }

    /// Whether a guard may make this step. One who starts where he may not be can still walk out.
    pub fn allows(&self, from: Pos, to: Pos) -> bool {
        use ZoneAccess::{Barred, Free, Lane};
        let step = (self.access.at(from), self.access.at(to));
        step.0 == Barred || !matches!(step, (_, Barred) | (Free, Lane) | (Lane, Free))
    }
}

/// Marks only corners and then sums them, so that many large zones cost no more than one.
fn bar<'a>(zones: impl Iterator<Item = &'a Zone>, access: &mut Grid<ZoneAccess>) {
    let mut depth = access.map(|_| 0_i32);
    let areas = zones.map(|zone| zone.area.intersection(access.bounds()));
    for Rect { min, max } in areas.filter(|area| area.area() > 0) {
        let (right, below) = (max.x + 1, max.y + 1);
        for (x, y, change) in
            [(min.x, min.y, 1), (right, min.y, -1), (min.x, below, -1), (right, below, 1)]
        {
            depth.update(Pos::new(x, y), |depth| *depth += change);
        }
    }
    for pos in access.bounds().tiles() {
        let before = |x, y| depth.at(pos - Pos::new(x, y));
        let sum = depth.at(pos) + before(1, 0) + before(0, 1) - before(1, 1);
        depth.set(pos, sum);
        if sum > 0 {
            access.set(pos, ZoneAccess::Barred);
        }
    }
}

/// Joins the waypoints in order, and each entry to its nearest waypoint.
fn lay_lanes(level: &Level, zone: &Zone, access: &mut Grid<ZoneAccess>) {
    let nearest = |entry: Pos| {
        let others = if zone.waypoints.is_empty() { &zone.entries[..1] } else { &zone.waypoints };
        others.iter().copied().min_by_key(|point| point.steps(entry)).unwrap_or(entry)
    };
    let legs = zone.waypoints.windows(2).map(|pair| (pair[0], pair[1]));
    for (from, to) in legs.chain(zone.entries.iter().map(|&entry| (entry, nearest(entry)))) {
        let walker = Abilities::WADE | Abilities::OPEN | Abilities::UNLOCK;
        let open = |_, pos| level.tiles.at(pos).admits(walker).then_some(0);
        let search = Search::new(zone.area.intersection(access.bounds()), Moves::FOUR, open);
        if let Some(path) = search.max_nodes(10_000).path(from, to) {
            path.steps.into_iter().chain([from]).for_each(|pos| access.set(pos, ZoneAccess::Lane));
        }
    }
    zone.waypoints.iter().for_each(|&point| access.set(point, ZoneAccess::Lane));
    zone.entries.iter().for_each(|&entry| access.set(entry, ZoneAccess::Entry));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn a_tile_is_barred_exactly_when_some_forbidden_zone_holds_it() {
        for seed in 0..50 {
            let mut rng = Rng::stream(seed, "zones");
            let mut corner = || Pos::new(rng.between(-2, 13), rng.between(-2, 9));
            let mut level =
                Level { tiles: Grid::filled(12, 8, Default::default()), ..Level::default() };
            level.zones.resize_with(3, || Zone {
                kind: ZoneKind::Forbidden,
                area: Rect::spanning(corner(), corner()),
                ..Zone::default()
            });
            let limits = GuardLimits::new(&level);
            for pos in level.tiles.bounds().tiles() {
                assert_eq!(
                    limits.admits(pos),
                    level.zones.iter().all(|zone| !zone.area.contains(pos))
                );
            }
        }
    }
}
