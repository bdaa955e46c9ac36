//! A room or a yard on the plan.

use crate::content::{RoomKind, RoomRow, Storey, WayKind};
use crate::engine::grid::{Dir, Pos, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The floor, without the walls.
    pub area: Rect,
    pub kind: RoomKind,
    pub shape: Shape,
    pub storey: Storey,
    /// The way whose price it shares.
    pub way: Option<WayKind>,
}

/// Which of a room's corners are cut off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    /// Those on one side, as in an apse or a ship's bow.
    Rounded(Dir),
    Round,
}

impl Room {
    pub fn new(area: Rect, kind: RoomKind) -> Room {
        Room { area, kind, shape: Shape::Square, storey: Storey::Ground, way: None }
    }

    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        self.area.tiles().filter(move |&pos| match self.shape {
            Shape::Square => true,
            Shape::Rounded(side) => !self.is_cut_off(pos, side),
            Shape::Round => !self.is_cut_off(pos, Dir::North) && !self.is_cut_off(pos, Dir::South),
        })
    }

    fn is_cut_off(self, pos: Pos, rounded: Dir) -> bool {
        let to_edge = |side: Dir| match side {
            Dir::North => pos.y - self.area.min.y,
            Dir::South => self.area.max.y - pos.y,
            Dir::West => pos.x - self.area.min.x,
            _ => self.area.max.x - pos.x,
        };
        let [left, right] = [-2, 2].map(|eighths| to_edge(rounded.turned(eighths)));
        let cut = if self.shape == Shape::Round { 1 } else { 2 };
        to_edge(rounded) + left.min(right) < ((left + right) / 2).min(cut)
    }

    pub fn row(self) -> &'static RoomRow {
        self.kind.row()
    }
}
