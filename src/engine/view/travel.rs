//! Ways over the tiles that the thief knows.

use super::{Cell, Risk, View};
use crate::content::{Bump, Thing};
use crate::engine::grid::search::{Moves, Search};
use crate::engine::grid::{Pos, Rect};

/// How far from an unknown tile a known one is looked for, and how many are tried.
const EDGE_RANGE: i32 = 20;
const EDGE_TRIES: usize = 8;

/// The tiles where travel has been warned. With any, it also keeps off every tile that is watched.
pub type Detour = Vec<Pos>;

impl View {
    /// A way that prefers shadow and quiet floor, without the tile he is on. For a tile that is not
    /// known, it leads to the nearest edge of the known.
    pub fn travel(&self, to: Pos, detour: &[Pos]) -> Option<Vec<Pos>> {
        let way_to = |at| self.way(at, detour, false).filter(|way| !way.is_empty());
        let unknown = |at: Pos| self.bounds.contains(at) && self.cell(at).is_none();
        if !unknown(to) {
            return way_to(to);
        }
        let open = |&at: &Pos| {
            self.cell(at).is_some_and(|cell| cell.tile.admits_thief() && !cell.tile.thing.hides())
        };
        let mut edge: Vec<Pos> = Rect::around(to, EDGE_RANGE).tiles().filter(open).collect();
        edge.retain(|at| at.sides().into_iter().any(unknown));
        edge.sort_by_key(|at| at.distance_squared(to));
        edge.into_iter().take(EDGE_TRIES).find_map(way_to)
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
                _ if self.guard_at(pos).is_some() => 400,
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
        Search::new(self.bounds, Moves::FOUR, extra).path(self.thief.at, to).map(|path| path.steps)
    }
}
