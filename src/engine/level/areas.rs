//! Which parts of a map are joined to which.

use crate::engine::grid::{Dir, Grid, Pos, Rect};

/// Numbers the parts of the map, from 1, within which someone can get about. 0 is out of bounds.
pub struct Areas(Grid<u32>);

impl Areas {
    /// Where steps go one way only, the part that holds `first` is all that can be reached from it.
    /// `step` gives where a step ends, if it can be taken.
    pub fn new(
        area: Rect,
        first: Option<Pos>,
        enters: impl Fn(Pos) -> bool,
        step: impl Fn(Pos, Dir) -> Option<Pos>,
    ) -> Areas {
        let mut parts = Grid::filled(area.max.x + 1, area.max.y + 1, 0);
        let mut open = Vec::new();
        for (seed, part) in first.into_iter().chain(area.tiles()).zip(1..) {
            if parts.at(seed) == 0 && enters(seed) {
                parts.set(seed, part);
                open.push(seed);
            }
            while let Some(from) = open.pop() {
                for to in Dir::CARDINAL.into_iter().filter_map(|dir| step(from, dir)) {
                    if area.contains(to) && parts.at(to) == 0 && enters(to) {
                        parts.set(to, part);
                        open.push(to);
                    }
                }
            }
        }
        Areas(parts)
    }

    pub fn number(&self, pos: Pos) -> u32 {
        self.0.at(pos)
    }

    pub fn join(&self, from: Pos, to: Pos) -> bool {
        // Whoever starts where he could not have walked can still walk out.
        let part = self.0.at(to);
        let steps_out =
            || self.0.at(from) == 0 && from.sides().iter().any(|&s| self.0.at(s) == part);
        from == to || (part != 0 && (self.0.at(from) == part || steps_out()))
    }
}
