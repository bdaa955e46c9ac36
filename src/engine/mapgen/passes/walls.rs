//! Floors and walls, and the choice of the inner rooms.

use std::collections::BTreeSet;

use crate::content::{Access, Ground, RoomKind, Storey, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::mapgen::PlaceKind;
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::room::{Room, Shape};

/// Yards go down first, so that a building may stand on the edge of one.
pub fn build(draft: &mut Draft, rooms: &[Room], place: PlaceKind) {
    let (yards, walled): (Vec<Room>, Vec<Room>) =
        rooms.iter().partition(|room| room.row().access == Access::Open);
    yards.into_iter().for_each(|yard| lay_floor(draft, yard, place));
    for pos in walled.iter().flat_map(|room| room.tiles()).flat_map(|pos| pos.around()) {
        draft.level.tiles.set(pos, Tile::WALL);
    }
    walled.into_iter().for_each(|room| lay_floor(draft, room, place));
}

fn lay_floor(draft: &mut Draft, room: Room, place: PlaceKind) {
    let is_afloat = matches!(room.kind, RoomKind::Deck | RoomKind::Pier | RoomKind::Wheelhouse);
    let floor = match (room.row().floor, room.way.map(|way| way.row().is_loud)) {
        (floor, _) if is_afloat || room.row().is_roofless => floor,
        (Ground::Boards, _) if draft.recipe.maskers == 0 => place.row().quiet_floor,
        (_, Some(true)) if draft.recipe.maskers > 0 && room.storey != Storey::Cellar => {
            Ground::Boards
        }
        (Ground::Boards, _) if room.storey == Storey::Cellar => Ground::Stone,
        (Ground::Boards, Some(false)) => place.row().quiet_floor,
        (floor, _) => floor,
    };
    room.tiles().for_each(|pos| draft.level.tiles.set(pos, Tile::bare(floor)));
    draft.add_room(room);
}

/// Makes the job's room of a private one that has others round it, and gives its number.
pub fn choose_goal_room(draft: &mut Draft, storey: Storey, kind: RoomKind) -> Option<usize> {
    let mut rng = draft.rng("goal room");
    let mut merit = |number: usize| {
        let (room, neighbours) = (draft.rooms[number], neighbours(draft, number).len());
        let is_fit = room.row().access == Access::Private
            && room.storey == storey
            && neighbours >= 2
            && can_be_spared(draft, number);
        let merit = 10 * neighbours.min(3)
            + room.area.area().min(24)
            + 10 * usize::from(room.way.is_none());
        is_fit.then(|| merit as i32 + rng.between(0, 18))
    };
    let (_, goal) = (0..draft.rooms.len()).filter_map(|room| Some((merit(room)?, room))).max()?;
    convert(draft, goal, kind);
    Some(goal)
}

/// The smallest room that no way needs.
pub fn choose_strongroom(draft: &mut Draft, goal: usize) -> Option<usize> {
    if !draft.rng("strongroom").percent(draft.recipe.strongroom) {
        return None;
    }
    let beside_goal = neighbours(draft, goal);
    let is_fit = |number: &usize| {
        let room = draft.rooms[*number];
        room.row().access == Access::Private
            && room.shape == Shape::Square
            && !beside_goal.contains(number)
            && can_be_spared(draft, *number)
    };
    let loss = |&room: &usize| (neighbours(draft, room).len(), draft.rooms[room].area.area());
    let strongroom = (0..draft.rooms.len()).filter(is_fit).min_by_key(loss)?;
    convert(draft, strongroom, RoomKind::Strongroom);
    Some(strongroom)
}

fn convert(draft: &mut Draft, room: usize, kind: RoomKind) {
    (draft.rooms[room].kind, draft.rooms[room].way) = (kind, None);
    draft.rooms[room].tiles().for_each(|pos| draft.set_ground(pos, kind.row().floor));
}

/// Whether its neighbours can be joined without going through it, or any inner room.
fn can_be_spared(draft: &Draft, room: usize) -> bool {
    let is_open =
        |&other: &usize| other != room && draft.rooms[other].row().access != Access::Inner;
    let beside: Vec<usize> = neighbours(draft, room).into_iter().filter(is_open).collect();
    let mut to_visit = Vec::from_iter(beside.first().copied());
    let mut joined = BTreeSet::from_iter(to_visit.clone());
    while let Some(next) = to_visit.pop() {
        to_visit.extend(
            neighbours(draft, next)
                .into_iter()
                .filter(|other| is_open(other) && joined.insert(*other)),
        );
    }
    beside.iter().all(|other| joined.contains(other))
}

/// The rooms that share a wall with one.
fn neighbours(draft: &Draft, room: usize) -> BTreeSet<usize> {
    let through_walls = |pos: Pos| Dir::CARDINAL.map(|dir| pos + dir + dir);
    let beyond = draft.rooms[room].tiles().flat_map(through_walls);
    beyond.filter_map(|pos| draft.indoors_at(pos)).filter(|&other| other != room).collect()
}
