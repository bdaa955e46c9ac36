//! Blocks of building, and where one more can stand. A block includes its walls, so neighbours
//! overlap by the wall that they share.

use crate::content::{Access, Part, PlaceRow, Recipe, RoomKind, WayKind};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::mapgen::room::{Room, Shape};
use crate::engine::rng::Rng;

/// The least length of shared wall that has room for a door, and the least gap between other blocks.
const SHARED_WALL: i32 = 4;
const GAP: i32 = 2;

#[derive(Clone, Copy)]
pub struct Block {
    pub walls: Rect,
    pub way: Option<WayKind>,
    pub shape: Shape,
    /// More can be built against it.
    pub is_solid: bool,
    pub is_roofed: bool,
}

impl Block {
    /// Whether they share enough wall for a door.
    pub fn adjoins(self, other: Rect) -> bool {
        self.walls.intersection(other).area() >= SHARED_WALL as usize
    }
}

pub struct Plot {
    pub place: &'static PlaceRow,
    pub recipe: Recipe,
    pub rng: Rng,
    pub blocks: Vec<Block>,
    pub rooms: Vec<Room>,
    pub waters: Vec<Rect>,
}

impl Plot {
    pub fn new(place: &'static PlaceRow, recipe: Recipe, rng: Rng) -> Plot {
        Plot { place, recipe, rng, blocks: Vec::new(), rooms: Vec::new(), waters: Vec::new() }
    }

    pub fn any_side(&mut self) -> Dir {
        self.rng.pick(&Dir::CARDINAL).unwrap_or_default()
    }

    /// A part's length and depth.
    pub fn measure(&mut self, part: Part) -> (i32, i32) {
        let row = part.row();
        (self.rng.between(row.length.0, row.length.1), self.rng.between(row.depth.0, row.depth.1))
    }

    /// Whether a block could stand there. `overhang` is how far past the level's span it may reach.
    pub fn has_room_for(&self, walls: Rect, overhang: i32) -> bool {
        let solid = self.blocks.iter().filter(|block| block.is_solid).map(|block| block.walls);
        let span = Rect::enclosing(solid.chain([walls]).flat_map(|area| [area.min, area.max]))
            .unwrap_or(walls);
        let is_clear_of = |other: &Block| {
            let overlap = walls.intersection(other.walls);
            match overlap.area() {
                0 => !other.is_solid || walls.grown(GAP).intersection(other.walls).area() == 0,
                _ => overlap.width() == 1 || overlap.height() == 1,
            }
        };
        span.width() <= self.recipe.width + overhang
            && span.height() <= self.recipe.height + overhang
            && self.blocks.iter().all(is_clear_of)
            && self.waters.iter().all(|water| water.intersection(walls).area() == 0)
    }

    /// A block against one side of another, lined up with its middle or one of its corners.
    pub fn against(&mut self, other: Rect, side: Dir, along: i32, out: i32) -> Rect {
        let spare = depth(other, side.turned(2)) - along;
        let stagger = (depth(other, side.turned(2)).min(along) - SHARED_WALL - 1).max(0);
        let offset = self.rng.pick(&[
            0,
            spare,
            spare / 2,
            0,
            spare,
            spare.min(0) - stagger,
            spare.max(0) + stagger,
        ]);
        beside(other, side, offset.unwrap_or(0), along, out)
    }

    /// Adds a block that is one room or yard.
    pub fn add_whole(
        &mut self,
        walls: Rect,
        kind: RoomKind,
        shape: Shape,
        way: Option<WayKind>,
    ) -> Rect {
        let row = kind.row();
        self.blocks.push(Block {
            walls,
            way,
            shape,
            is_solid: row.access != Access::Open,
            is_roofed: !row.is_roofless,
        });
        self.rooms.push(Room { shape, way, ..Room::new(walls.grown(-1), kind) });
        walls
    }
}

/// A block that shares one side of another. It starts `offset` tiles east or south along that side.
pub fn beside(other: Rect, side: Dir, offset: i32, along: i32, out: i32) -> Rect {
    let Rect { min, max } = other;
    match side {
        Dir::North => Rect::sized(Pos::new(min.x + offset, min.y - out), along + 1, out + 1),
        Dir::South => Rect::sized(Pos::new(min.x + offset, max.y), along + 1, out + 1),
        Dir::West => Rect::sized(Pos::new(min.x - out, min.y + offset), out + 1, along + 1),
        _ => Rect::sized(Pos::new(max.x, min.y + offset), out + 1, along + 1),
    }
}

/// The same, in the middle of that side.
pub fn centred(other: Rect, side: Dir, along: i32, out: i32) -> Rect {
    beside(other, side, (depth(other, side.turned(2)) - along) / 2, along, out)
}

/// From the wall on this side to the opposite wall.
pub fn depth(block: Rect, side: Dir) -> i32 {
    if matches!(side, Dir::North | Dir::South) { block.height() - 1 } else { block.width() - 1 }
}

/// Takes a slice off one side of a block. The two share a wall.
pub fn cut(block: &mut Rect, side: Dir, by: i32) -> Rect {
    let mut slice = *block;
    match side {
        Dir::North => (slice.max.y, block.min.y) = (block.min.y + by, block.min.y + by),
        Dir::South => (slice.min.y, block.max.y) = (block.max.y - by, block.max.y - by),
        Dir::West => (slice.max.x, block.min.x) = (block.min.x + by, block.min.x + by),
        _ => (slice.min.x, block.max.x) = (block.max.x - by, block.max.x - by),
    }
    slice
}
