//! A room or a yard on the plan.

use crate::content::{RoomKind, RoomRow};
use crate::engine::grid::{Dir, Pos, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The floor, without the walls.
    pub area: Rect,
    pub kind: RoomKind,
    /// The side whose corners are cut off, as in an apse or a bow.
    pub rounded: Option<Dir>,
}

impl Room {
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        self.area.tiles().filter(move |&pos| !self.is_cut_off(pos))
    }

    fn is_cut_off(self, pos: Pos) -> bool {
        let Some(rounded) = self.rounded else { return false };
        let to_edge = |side: Dir| match side {
            Dir::North => pos.y - self.area.min.y,
            Dir::South => self.area.max.y - pos.y,
            Dir::West => pos.x - self.area.min.x,
            _ => self.area.max.x - pos.x,
        };
        let [left, right] = [-2, 2].map(|eighths| to_edge(rounded.turned(eighths)));
        to_edge(rounded) + left.min(right) < ((left + right) / 2).min(2)
    }

    pub fn row(self) -> &'static RoomRow {
        self.kind.row()
    }
}
