//! What the careful bot makes of each tile: how bright, how loud and how often watched.

use super::estimate::{Estimator, Pose};
use super::tracks::Tracks;
use crate::content::{Bump, Gait};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::senses::light::{Glow, Lamp};
use crate::engine::senses::sight::Figure;
use crate::engine::solve::bot::known_map::{KnownMap, TURN};
use crate::engine::view::{Risk, View};
use crate::engine::world::Alert;

/// Turns between readings of the whole map, which also let the memory of watched tiles fade.
const REVIEW_TURNS: u32 = 12;
/// The cost of a fully lit tile.
const GLARE: u32 = 24;
/// The cost of a step of loudness 10. It falls with the square, as does the area that hears it.
const CLATTER: u32 = 40;
const UNKNOWN: u32 = 14;
/// What each showing in the danger overlay adds to a tile's cost, and the most it can come to.
const WATCHED: u32 = 3;
const MOST_WATCHED: u32 = 24;
/// The cost of a tile in plain view of a sentry.
const GUARDED: u32 = 150;
/// How far to keep from a guard who is roused, and the cost of each tile nearer.
const BERTH: i32 = 7;
const CROWDED: u32 = 11;

#[derive(Default)]
pub struct TileCosts {
    /// What he adds for a step under a roof.
    pub indoors: u32,
    /// Without the lanterns that were in sight.
    light: Grid<u8>,
    watched: Grid<u32>,
    /// What sentries and roused guards add.
    menace: Grid<u32>,
    last_seen: Grid<Option<u32>>,
    next_review: u32,
}

impl TileCosts {
    pub fn new(view: &View) -> TileCosts {
        let light = Grid::filled(view.bounds.width(), view.bounds.height(), 0);
        let (watched, menace, last_seen) =
            (light.map(|_| 0), light.map(|_| 0), light.map(|_| None));
        TileCosts { indoors: 0, light, watched, menace, last_seen, next_review: 0 }
    }

    pub fn update(&mut self, view: &View, map: &KnownMap) {
        map.in_view(view).for_each(|pos| self.last_seen.set(pos, Some(view.turn)));
        if view.flash {
            return;
        }
        if view.turn >= self.next_review {
            self.next_review = view.turn + REVIEW_TURNS;
            self.watched = self.watched.map(|watched| watched * 7 / 8);
            self.read_light(view.bounds.tiles(), view, map);
        } else {
            self.read_light(map.in_view(view), view, map);
        }
        let near = Rect::around(view.focus, map.rules.thief_sight);
        if view.guards.iter().any(|guard| guard.alert.is_at_ease()) {
            for pos in near.tiles().filter(|&pos| view.danger(pos) == Risk::Noticed) {
                self.watched.update(pos, |cost| *cost = (*cost + WATCHED).min(MOST_WATCHED));
            }
        }
    }

    fn read_light(&mut self, tiles: impl Iterator<Item = Pos>, view: &View, map: &KnownMap) {
        let bearers = view.guards.iter().filter(|guard| guard.lantern);
        let lanterns: Vec<Glow> =
            bearers.map(|guard| Glow::cast(Lamp::lantern(guard.at, &map.rules), map)).collect();
        for (pos, cell) in tiles.filter_map(|pos| Some((pos, view.cell(pos)?))) {
            let carried: i32 = lanterns.iter().map(|glow| glow.at(pos)).sum();
            let fixed = cell.light - if cell.in_view { carried } else { 0 };
            self.light.set(pos, fixed.max(0) as u8);
        }
    }

    /// Marks what the sentries can see, and the ground near guards who are roused.
    pub fn mark_menace(&mut self, tracks: &Tracks, map: &KnownMap) {
        let mut menace = self.menace.map(|_| 0);
        let around = Estimator::new(map, self);
        for track in tracks.iter() {
            if track.alert >= Alert::Searching {
                for pos in Rect::around(track.at, BERTH).tiles() {
                    let nearness = (BERTH - pos.steps(track.at)).max(0) as u32;
                    menace.update(pos, |cost| *cost += nearness * CROWDED);
                }
            } else if track.is_sentry() {
                let pose = Pose::new(track, track.at, track.facing, &map.rules);
                let bonus = map.rules.creep_visibility;
                let seen = |&at: &Pos| {
                    at == track.at || around.sees(&pose, Figure { at, bonus, crouched: true })
                };
                for pos in Rect::around(track.at, pose.eyes.sight).tiles().filter(seen) {
                    menace.update(pos, |cost| *cost += GUARDED);
                }
            }
        }
        self.menace = menace;
    }

    pub fn light(&self, pos: Pos) -> i32 {
        self.light.at(pos).into()
    }

    pub fn is_seen_since(&self, pos: Pos, turn: u32) -> bool {
        self.last_seen.at(pos).is_some_and(|seen| seen >= turn)
    }

    /// The cost of standing on a tile, for the sake of guards he does not know of or cannot foresee.
    pub fn exposure(&self, pos: Pos) -> u32 {
        u32::from(self.light.at(pos)) * GLARE / 100 + self.watched.at(pos) + self.menace.at(pos)
    }

    /// The cost of a step onto a tile, beyond one turn.
    pub fn toll(&self, pos: Pos, gait: Gait, map: &KnownMap) -> u32 {
        if !map.is_known(pos) {
            // He knows the grounds, so what he does not know is indoors.
            return UNKNOWN + self.indoors + self.menace.at(pos);
        }
        let tile = map.tile(pos);
        let noise = map.rules.step_noise(gait, tile.ground) as u32;
        let slowness = if gait == Gait::Creep { TURN } else { 0 };
        // A hiding place that has been used tells a searcher so.
        let trace =
            if matches!(tile.thing.row().bump, Bump::Hide | Bump::Climb) { TURN / 2 } else { 0 };
        let roof = if tile.is_outdoors() { 0 } else { self.indoors };
        self.exposure(pos) + noise * noise * CLATTER / 100 + slowness + trace + roof
    }

    /// The toll in the gait that suits the tile.
    pub fn least_toll(&self, pos: Pos, map: &KnownMap) -> u32 {
        self.toll(pos, Gait::Walk, map).min(self.toll(pos, Gait::Creep, map))
    }
}
