//! What the careful bot tries when waiting has not opened the way.

use super::tile_costs::TileCosts;
use super::tracks::{Track, Tracks};
use crate::content::{Bump, Tool};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::solve::bot::known_map::{KnownMap, TURN};
use crate::engine::view::{Risk, View};
use crate::engine::world::GuardId;

/// A guard this near the way ahead is what blocks it.
const IN_THE_WAY: i32 = 6;
/// The dearest way to a sentry's back that is worth taking.
const AMBUSH: u32 = 45 * TURN;
/// A lure must land this far from the way ahead.
const LURE_CLEARANCE: i32 = 4;
/// The light on the way ahead that is worth an arrow.
const TOO_BRIGHT: i32 = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ploy {
    Ambush(GuardId),
    Use(Tool, Pos),
    CutRope(Pos),
}

/// The bot at a standstill.
pub struct Standstill<'a> {
    pub view: &'a View,
    pub map: &'a KnownMap,
    pub costs: &'a TileCosts,
    pub tracks: &'a Tracks,
    /// The next tiles of his way, from the one he is on.
    pub ahead: Vec<Pos>,
}

/// The tiles from which a guard can be felled without his seeing it coming.
pub fn behind(track: &Track) -> Vec<Pos> {
    let rear = Dir::CARDINAL.into_iter().filter(|&dir| track.facing.eighths_to(dir) >= 3);
    rear.map(|dir| track.at + dir).collect()
}

impl Standstill<'_> {
    pub fn ploy(&self) -> Option<Ploy> {
        self.ambush().or_else(|| self.darken()).or_else(|| self.lure())
    }

    fn clearance(&self, pos: Pos) -> i32 {
        self.ahead.iter().map(|tile| tile.distance(pos)).min().unwrap_or(0)
    }

    fn blockers(&self) -> impl Iterator<Item = &Track> {
        let blocks = |track: &&Track| {
            track.alert.is_at_ease() && !track.asleep && self.clearance(track.at) <= IN_THE_WAY
        };
        self.tracks.iter().filter(blocks)
    }

    fn ambush(&self) -> Option<Ploy> {
        let (thief, map) = (&self.view.thief, self.map);
        let open = |track: &&Track| {
            map.rules.has_blackjack && track.is_sentry() && !map.rules.kind(track.kind).helmet
        };
        self.blockers().filter(open).find_map(|track| {
            let ways =
                map.ways_to(&behind(track), thief.keys, |pos| self.costs.least_toll(pos, map));
            ways.cost(thief.at).filter(|&cost| cost <= AMBUSH).and(track.id).map(Ploy::Ambush)
        })
    }

    fn darken(&self) -> Option<Ploy> {
        self.blockers().next()?;
        let bright = |tile: &&Pos| self.costs.light(**tile) >= TOO_BRIGHT;
        let radius = self.map.rules.torch_radius;
        let lights = |torch: Pos| {
            self.ahead.iter().filter(bright).filter(|tile| tile.distance(torch) < radius).count()
        };
        let targets = self.view.targets(Tool::WaterArrow).into_iter();
        let torches = targets.filter(|&at| self.map.tile(at).thing.row().bump == Bump::Douse);
        let torch =
            torches.max_by_key(|&torch| lights(torch)).filter(|&torch| lights(torch) > 1)?;
        Some(Ploy::Use(Tool::WaterArrow, torch))
    }

    /// A noise that a guard in the way will hear, as far from the way as can be.
    fn lure(&self) -> Option<Ploy> {
        let (view, rules) = (self.view, &self.map.rules);
        let tool =
            [Tool::Stone, Tool::Rattle].into_iter().find(|&tool| view.thief.kit.count(tool) > 0)?;
        let blocker = self.blockers().min_by_key(|track| self.clearance(track.at))?;
        let fit = |&at: &Pos| {
            self.map.tile(at).is_walkable()
                && at.distance(view.thief.at) <= rules.throw_range
                && at.distance(blocker.at) < rules.thrown_noise - 1
                && self.clearance(at) >= LURE_CLEARANCE
        };
        let mut spots: Vec<Pos> = self.map.in_view(view).filter(fit).collect();
        spots.sort_by_key(|&at| -self.clearance(at));
        let heard = |&at: &Pos| {
            let hears =
                |&(id, risk): &(GuardId, Risk)| Some(id) == blocker.id && risk != Risk::Safe;
            view.aim(tool, at)
                .is_ok_and(|aim| blocker.in_sight.is_none() || aim.hearers.iter().any(hears))
        };
        spots.into_iter().take(8).find(heard).map(|at| Ploy::Use(tool, at))
    }
}
