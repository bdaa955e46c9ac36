//! Ways over the tiles that the thief knows.

use super::{Cell, Risk, View};
use crate::content::{Bump, Thing};
use crate::engine::grid::search::{Moves, Search};
use crate::engine::grid::{Pos, Rect};

/// How far from an unknown tile a known one is looked for, and how many are tried.
const EDGE_RANGE: i32 = 20;
const EDGE_TRIES: usize = 8;
/// The longest walk to such a tile, in steps.
const EDGE_WALK: u32 = 200;

/// The tiles where travel has been warned. With any, it also keeps off every tile that is watched.
pub type Detour = Vec<Pos>;

impl View {
    /// A way that prefers shadow and quiet floor, without the tile he is on. For a tile that is not
    /// known, or not joined to what is, it leads to the nearest edge of the known, and for another floor first to the stairs.
    pub fn travel(&self, to: Pos, detour: &[Pos]) -> Option<Vec<Pos>> {
        let (floors, here) = (self.floors(), self.thief.at);
        // He cannot stand on stairs without taking them.
        let goal = if floors.same(here, to) { floors.landing(to) } else { to };
        let known_way = self.way_to(goal, detour);
        let is_open = self.cell(to).is_some_and(|cell| cell.tile.admits_thief())
            && !self.is_behind_crates(to);
        let is_beyond =
            is_open || self.is_unknown(to) || !floors.same(here, to) || self.is_cut_off(to);
        if known_way.is_some() || !is_beyond || to == here {
            return known_way;
        }
        self.way_to_edge(to, detour).or_else(|| {
            let stairs = floors.stair_towards(here, to).filter(|_| !floors.same(here, to))?;
            self.travel(stairs, detour)
        })
    }

    fn way_to(&self, to: Pos, detour: &[Pos]) -> Option<Vec<Pos>> {
        self.way(to, detour, false).filter(|way| !way.is_empty())
    }

    fn is_unknown(&self, at: Pos) -> bool {
        self.bounds.contains(at) && self.cell(at).is_none()
    }

    /// A place that he knows of only from a clue.
    fn is_cut_off(&self, at: Pos) -> bool {
        at.sides().into_iter().all(|side| self.is_unknown(side))
    }

    fn way_to_edge(&self, near: Pos, detour: &[Pos]) -> Option<Vec<Pos>> {
        let is_open = |&at: &Pos| {
            self.cell(at).is_some_and(|cell| cell.tile.admits_thief() && !cell.tile.thing.hides())
        };
        let area = Rect::around(near, EDGE_RANGE).intersection(self.floors().area_at(near));
        let mut edge: Vec<Pos> = area.tiles().filter(is_open).collect();
        edge.retain(|at| at.sides().into_iter().any(|side| self.is_unknown(side)));
        let is_passable =
            |_, at: Pos| self.cell(at).filter(|cell| cell.tile.admits_thief()).map(|_| 0);
        let reach = Search::walking(self.floors(), Moves::FOUR, is_passable)
            .max_cost(EDGE_WALK * Moves::FOUR.straight)
            .flood(&[self.thief.at]);
        edge.retain(|&at| reach.cost(at).is_some());
        edge.sort_by_key(|at| at.distance_squared(near));
        edge.into_iter().take(EDGE_TRIES).find_map(|at| self.way_to(at, detour))
    }

    /// Whether a tile could be reached but for crates, which travel does not move.
    pub fn is_behind_crates(&self, to: Pos) -> bool {
        self.way(to, &[], true).is_some()
    }

    fn way(&self, to: Pos, detour: &[Pos], through_crates: bool) -> Option<Vec<Pos>> {
        let rules = self.truth.rules();
        let extra = |_, pos: Pos| {
            let Cell { tile, light, .. } = self.cell(pos)?;
            let effort = match tile.thing.row().bump {
                Bump::Push if through_crates => 0,
                Bump::Work if pos == to => 0,
                _ if !tile.admits_thief() => return None,
                _ if pos == to => 0,
                // These cannot be undone, so any other way is better.
                Bump::Lift => 2000,
                _ if self.objective.exits.contains(&pos)
                    && (self.objective.done || tile.thing == Thing::Exit) =>
                {
                    2000
                }
                Bump::Unlock => 400,
                Bump::Hide => 100,
                Bump::Climb => 25,
                Bump::Open => 10,
                _ => 0,
            };
            let danger = match self.danger(pos) {
                _ if self.guard_at(pos).is_some_and(|guard| !guard.follows) => 400,
                Risk::Noticed => 200,
                Risk::Maybe => 40,
                Risk::Safe => 0,
            };
            if !detour.is_empty() && (danger > 0 || detour.contains(&pos)) && pos != to {
                return None;
            }
            Some((effort + danger + light / 3 + 2 * rules.floor_noise(tile.ground)) as u32)
        };
        self.cell(to)?;
        Search::walking(self.floors(), Moves::FOUR, extra)
            .path(self.thief.at, to)
            .map(|path| path.steps)
    }
}
