//! The rough plan of a place: rooms, yards and waters as rectangles, before any tile is laid.
//!
//! A building's rectangles include their walls, so neighbours overlap by the wall they share.

mod abbey;
mod docks;
mod manor;
mod mill;

use super::PlaceKind;
use super::room::Room;
use crate::content::RoomKind;
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::rng::Rng;

/// From wall to wall across a passage, and across the smallest room.
const PASSAGE: i32 = 3;
const SMALLEST_ROOM: i32 = 4;

pub struct Blueprint {
    pub rooms: Vec<Room>,
    /// Always under water, apart from what is built there.
    pub waters: Vec<Rect>,
    bounds: Rect,
    rng: Rng,
}

impl Blueprint {
    pub fn draw(place: PlaceKind, bounds: Rect, rng: Rng) -> Blueprint {
        let mut plan = Blueprint { rooms: Vec::new(), waters: Vec::new(), bounds, rng };
        let lot = bounds.grown(if bounds.height() < 30 { -3 } else { -4 });
        match place {
            PlaceKind::Manor => manor::draw(&mut plan, lot),
            PlaceKind::Mill => mill::draw(&mut plan, lot),
            PlaceKind::Abbey => abbey::draw(&mut plan, lot),
            PlaceKind::Docks => docks::draw(&mut plan, lot),
        }
        for axis in [Dir::East, Dir::South] {
            if plan.rng.percent(50) {
                plan.mirror(axis);
            }
        }
        plan
    }

    /// Swaps this side of the plan with the opposite one.
    fn mirror(&mut self, side: Dir) {
        let far = self.bounds.max;
        let flip = |pos: Pos| match side {
            Dir::East => Pos::new(far.x - pos.x, pos.y),
            _ => Pos::new(pos.x, far.y - pos.y),
        };
        let areas = self.rooms.iter_mut().map(|room| &mut room.area).chain(&mut self.waters);
        areas.for_each(|area| *area = Rect::spanning(flip(area.min), flip(area.max)));
        for rounded in self.rooms.iter_mut().filter_map(|room| room.rounded.as_mut()) {
            if *rounded == side || *rounded == side.opposite() {
                *rounded = rounded.opposite();
            }
        }
    }

    fn room(&mut self, walls: Rect, kind: RoomKind) {
        self.yard(walls.grown(-1), kind);
    }

    fn rounded_room(&mut self, walls: Rect, kind: RoomKind, rounded: Dir) {
        self.rooms.push(Room { area: walls.grown(-1), kind, rounded: Some(rounded) });
    }

    fn yard(&mut self, area: Rect, kind: RoomKind) {
        if area.area() > 0 {
            self.rooms.push(Room { area, kind, rounded: None });
        }
    }

    /// Fills a block with rooms that face `front`, served by a passage if it is deep enough.
    fn range(&mut self, block: Rect, front: Dir, kinds: &[RoomKind]) {
        let deep = depth(block, front);
        let mut rest = block;
        if deep > PASSAGE + 2 * SMALLEST_ROOM {
            let row = cut(&mut rest, front, (deep - PASSAGE) / 2);
            self.row(row, front.turned(2), kinds);
        }
        if deep > PASSAGE + SMALLEST_ROOM {
            let passage = cut(&mut rest, front, PASSAGE);
            self.room(passage, RoomKind::Passage);
        }
        self.row(rest, front.turned(2), kinds);
    }

    /// Cuts a block into rooms one after another, giving each the kind least used so far.
    fn row(&mut self, mut block: Rect, from: Dir, kinds: &[RoomKind]) {
        let length = self.rng.between(6, 8) - if depth(block, from.turned(2)) > 6 { 1 } else { 0 };
        let count = ((depth(block, from) + 3) / length).max(1);
        for left in (1..=count).rev() {
            let whole = depth(block, from);
            let share = (whole / left + self.rng.between(-1, 1)).max(SMALLEST_ROOM);
            let is_last = left == 1 || whole - share < SMALLEST_ROOM;
            let walls = cut(&mut block, from, if is_last { whole } else { share });
            let mut choices = kinds.to_vec();
            self.rng.shuffle(&mut choices);
            let uses = |kind: &RoomKind| self.rooms.iter().filter(|r| r.kind == *kind).count();
            let kind = choices.into_iter().min_by_key(uses).unwrap_or(RoomKind::Store);
            self.room(walls, kind);
            if is_last {
                break;
            }
        }
    }

    /// The block with up to `most` tiles taken off each of these sides.
    fn trimmed(&mut self, mut block: Rect, sides: &[Dir], most: i32) -> Rect {
        for &side in sides {
            cut(&mut block, side, self.rng.between(0, most));
        }
        block
    }
}

/// From the wall on this side to the opposite wall.
fn depth(block: Rect, side: Dir) -> i32 {
    if matches!(side, Dir::North | Dir::South) { block.height() - 1 } else { block.width() - 1 }
}

/// Takes a slice off one side of a block. The two share a wall.
fn cut(block: &mut Rect, side: Dir, by: i32) -> Rect {
    let mut slice = *block;
    match side {
        Dir::North => (slice.max.y, block.min.y) = (block.min.y + by, block.min.y + by),
        Dir::South => (slice.min.y, block.max.y) = (block.max.y - by, block.max.y - by),
        Dir::West => (slice.max.x, block.min.x) = (block.min.x + by, block.min.x + by),
        _ => (slice.min.x, block.max.x) = (block.max.x - by, block.max.x - by),
    }
    slice
}

/// The rectangle between two columns and two rows; empty if either pair is the wrong way round.
fn between(left: i32, right: i32, top: i32, bottom: i32) -> Rect {
    Rect { min: Pos::new(left, top), max: Pos::new(right, bottom) }
}
