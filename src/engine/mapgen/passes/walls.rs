//! Floors and walls, and the choice of the room that will hold the prize.

use crate::content::{Access, Ground, PlaceRow, RoomKind, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::room::Room;
use std::collections::BTreeSet;

/// The chance that the prize is on a ship, where there is one, in percent.
const PRIZE_ABOARD: i32 = 35;

/// Yards go down first, so that a building may stand on the edge of one.
pub fn build(draft: &mut Draft, rooms: &[Room]) {
    let (yards, walled): (Vec<Room>, Vec<Room>) =
        rooms.iter().partition(|room| room.row().access == Access::Open);
    yards.into_iter().for_each(|yard| lay_floor(draft, yard));
    for pos in walled.iter().flat_map(|room| room.tiles()).flat_map(|pos| pos.around()) {
        draft.level.tiles.set(pos, Tile::WALL);
    }
    walled.into_iter().for_each(|room| lay_floor(draft, room));
}

fn lay_floor(draft: &mut Draft, room: Room) {
    let is_afloat = matches!(room.kind, RoomKind::Deck | RoomKind::Pier | RoomKind::Wheelhouse);
    let floor = match room.row().floor {
        Ground::Boards if draft.recipe.maskers == 0 && !is_afloat => Ground::Stone,
        floor => floor,
    };
    room.tiles().for_each(|pos| draft.level.tiles.set(pos, Tile::bare(floor)));
    draft.add_room(room);
}

/// Makes a vault of a private room with others round it, best of all beside a great hall, so that
/// the heist goes through what the place is known for. Gives the room and what it is called.
pub fn choose_vault(draft: &mut Draft, place: &PlaceRow) -> Option<(usize, &'static str)> {
    let mut rng = draft.rng("vault");
    let is_aboard = rng.percent(PRIZE_ABOARD);
    let mut merit = |number: usize| {
        let room = draft.rooms[number];
        let neighbours = neighbours(draft, number);
        let is_hall = |&other: &usize| draft.rooms[other].row().access == Access::Public;
        let position = match room.kind {
            RoomKind::Cabin if is_aboard => 100,
            RoomKind::Cabin => return None,
            _ if neighbours.len() < 2 => 0,
            _ => {
                10 + 10 * neighbours.len().min(3) + 12 * usize::from(neighbours.iter().any(is_hall))
            }
        };
        let is_fit = room.row().access == Access::Private && room.area.area() >= 9;
        is_fit.then(|| (position + room.area.area().min(24) / 2) as i32 + rng.between(0, 18))
    };
    let (_, vault) = (0..draft.rooms.len()).filter_map(|room| Some((merit(room)?, room))).max()?;
    let was = std::mem::replace(&mut draft.rooms[vault].kind, RoomKind::Vault);
    Some((vault, if was == RoomKind::Cabin { "captain's cabin" } else { place.vault }))
}

/// The rooms that share a wall with one.
fn neighbours(draft: &Draft, room: usize) -> BTreeSet<usize> {
    let through_walls = |pos: Pos| Dir::CARDINAL.map(|dir| pos + dir + dir);
    let beyond = draft.rooms[room].tiles().flat_map(through_walls);
    beyond.filter_map(|pos| draft.indoors_at(pos)).filter(|&other| other != room).collect()
}
