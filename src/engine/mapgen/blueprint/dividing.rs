//! Divides a block into rooms.

use super::blocks::{Block, Plot, cut, depth};
use crate::content::{RoomKind, Storey};
use crate::engine::grid::{Dir, Rect};
use crate::engine::mapgen::room::{Room, Shape};

/// From wall to wall across a passage, and across the smallest room.
const PASSAGE: i32 = 3;
const SMALLEST_ROOM: i32 = 4;

/// A row of rooms along its length, served by a passage if it is deep enough.
pub fn into_rooms(plot: &mut Plot, block: Block, storey: Storey) {
    let room = |walls: Rect, kind| Room {
        storey,
        way: block.way,
        shape: block.shape,
        ..Room::new(walls.grown(-1), kind)
    };
    let mut rest = block.walls;
    let long_sides = if rest.width() >= rest.height() {
        [Dir::North, Dir::South]
    } else {
        [Dir::East, Dir::West]
    };
    let front = plot.rng.pick(&long_sides).unwrap_or_default();
    if block.shape != Shape::Square {
        let kind = least_used(plot, storey);
        return plot.rooms.push(room(rest, kind));
    }
    if depth(rest, front) <= SMALLEST_ROOM {
        return plot.rooms.push(room(rest, RoomKind::Passage));
    }
    if depth(rest, front) >= PASSAGE + SMALLEST_ROOM {
        plot.rooms.push(room(cut(&mut rest, front, PASSAGE), RoomKind::Passage));
    }
    let from = front.turned(2);
    let count = ((depth(rest, from) + 2) / plot.rng.between(5, 7)).max(1);
    for left in (1..=count).rev() {
        let whole = depth(rest, from);
        let share = (whole / left + plot.rng.between(-1, 1)).max(SMALLEST_ROOM);
        let is_last = left == 1 || whole - share < SMALLEST_ROOM;
        let kind = least_used(plot, storey);
        plot.rooms.push(room(cut(&mut rest, from, if is_last { whole } else { share }), kind));
        if is_last {
            break;
        }
    }
}

fn least_used(plot: &mut Plot, storey: Storey) -> RoomKind {
    let mut kinds = plot.place.floors[storey as usize].1.to_vec();
    plot.rng.shuffle(&mut kinds);
    let uses = |kind: &RoomKind| plot.rooms.iter().filter(|room| room.kind == *kind).count();
    kinds.into_iter().min_by_key(uses).unwrap_or(RoomKind::Store)
}
