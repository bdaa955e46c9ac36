//! A quick estimate of what a guard would see and hear, for turns that the screen does not forecast.

use super::tile_costs::TileCosts;
use super::tracks::Track;
use crate::content::{Muffling, Rules, Thing};
use crate::engine::grid::search::Moves;
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::{Eyes, Figure};
use crate::engine::senses::sound::masks;
use crate::engine::solve::bot::known_map::KnownMap;
use crate::engine::world::Alert;

/// The light lost for each tile from a doorway.
const FADING: i32 = 12;

/// A guard as he may stand on some turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub eyes: Eyes,
    pub alert: Alert,
    hearing: i32,
    lantern: bool,
    /// The loudness of his own step this turn.
    pub tread: i32,
    /// A door that he has opened.
    pub door: Option<Pos>,
}

impl Pose {
    pub fn new(track: &Track, at: Pos, facing: Dir, rules: &Rules) -> Pose {
        let kind = rules.kind(track.kind);
        let eyes = Eyes { at, facing, sight: kind.sight.into(), least: 0, shut: track.asleep };
        let (hearing, lantern) = (kind.hearing.into(), track.lantern);
        let mut pose = Pose {
            eyes,
            alert: track.alert,
            hearing,
            lantern,
            tread: if track.asleep { rules.household.snore_noise } else { 0 },
            door: None,
        };
        pose.rouse(track.alert, rules);
        pose
    }

    /// Whether he could perceive anything there at all.
    pub fn is_near(&self, pos: Pos, loudness: i32) -> bool {
        let range = self.eyes.sight.max(loudness + self.hearing);
        self.eyes.at.distance_squared(pos) <= range * range
    }

    pub fn rouse(&mut self, alert: Alert, rules: &Rules) {
        self.alert = alert;
        self.eyes.least = match alert {
            Alert::Hunting => rules.hunter_visibility,
            Alert::Searching => rules.searcher_visibility,
            _ => 0,
        };
    }
}

/// What the thief means to have changed by some turn.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub opened: Option<Pos>,
    pub closed: Option<Pos>,
    /// The middle of a cloud of smoke.
    pub smoke: Option<Pos>,
}

#[derive(Clone, Copy)]
pub struct Estimator<'a> {
    pub map: &'a KnownMap,
    pub costs: &'a TileCosts,
    pub changes: Changes,
}

impl<'a> Estimator<'a> {
    pub fn new(map: &'a KnownMap, costs: &'a TileCosts) -> Estimator<'a> {
        Estimator { map, costs, changes: Changes::default() }
    }

    pub fn thing(&self, pos: Pos) -> Thing {
        match Some(pos) {
            door if door == self.changes.closed => Thing::ClosedDoor,
            door if door == self.changes.opened => Thing::OpenDoor,
            _ => self.map.tile(pos).thing,
        }
    }

    pub fn is_smoky(&self, pos: Pos) -> bool {
        let radius = self.map.rules.smoke_radius;
        self.changes.smoke.is_some_and(|middle| middle.distance(pos) <= radius)
    }

    fn is_clear(&self, from: Pos, to: Pos, blocks: impl Fn(Pos) -> bool) -> bool {
        let line = |from: Pos, to: Pos| from.line_to(to).all(|pos| pos == to || !blocks(pos));
        line(from, to) || line(to, from)
    }

    /// The light that may fall on a tile once a door is open.
    fn spill(&self, door: Pos, pos: Pos) -> i32 {
        let off_line = (door.x - pos.x).abs().min((door.y - pos.y).abs());
        self.costs.light(door) - FADING * (door.steps(pos) + 2 * off_line)
    }

    pub fn sees(&self, pose: &Pose, figure: Figure) -> bool {
        let (eyes, rules) = (pose.eyes, &*self.map.rules);
        let (way, ahead) = (figure.at - eyes.at, eyes.facing.offset());
        if way.x * ahead.x + way.y * ahead.y < 0 {
            return false;
        }
        let distance = eyes.at.distance_squared(figure.at);
        let reach = rules.lantern_radius * rules.lantern_radius;
        let lantern = i32::from(pose.lantern) * rules.lantern_brightness;
        let carried = lantern * (reach - distance).max(0) / reach;
        let doorway =
            pose.door.or(Some(eyes.at).filter(|&at| self.map.tile(at).thing.is_shut_door()));
        let spills =
            doorway.into_iter().chain(self.changes.opened).map(|door| self.spill(door, figure.at));
        let own = spills.fold(self.costs.light(figure.at), i32::max) + carried;
        let light = |pos| if pos == figure.at { own } else { self.costs.light(pos) };
        // Most figures are out of range even with the brightest of outlines.
        let range =
            eyes.sight * (light(figure.at).max(rules.silhouette) + figure.bonus).max(eyes.least);
        if distance * 10_000 > range * range {
            return false;
        }
        let opaque = |pos| {
            (self.thing(pos).is_shut_door() && pose.door != Some(pos))
                || self.map.tile(pos).is_solid()
                || self.is_smoky(pos)
        };
        let clear = || {
            let smoked = self.is_smoky(eyes.at) || self.is_smoky(figure.at);
            !smoked && self.is_clear(eyes.at, figure.at, opaque)
        };
        eyes.look(figure, self.map, light).is_some_and(|look| look.underfoot || clear())
    }

    /// Whatever is in the way is taken to cost as much as a door.
    pub fn hears(&self, pose: &Pose, at: Pos, loudness: i32) -> bool {
        if loudness == 0 {
            return false;
        }
        let floors = self.map.floors();
        let ceiling = if floors.same(at, pose.eyes.at) { 0 } else { self.map.rules.door_loss * 10 };
        let distance = Moves::EIGHT.estimate_through(floors, at, pose.eyes.at) as i32 + ceiling;
        let open = (loudness + pose.hearing) * 10 - distance;
        let own = if pose.tread > 0 { (pose.tread + pose.hearing) * 10 } else { 0 };
        let audible = |strength: i32| strength > 0 && !masks(own, strength);
        let muffles =
            |pos| matches!(self.thing(pos).row().muffling, Muffling::Door | Muffling::Wall);
        audible(open)
            && (audible(open - self.map.rules.door_loss * 10)
                || self.is_clear(at, pose.eyes.at, muffles))
    }
}
