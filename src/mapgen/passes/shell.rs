//! Floors and walls, and the choice of the room that will hold the prize.

use crate::mapgen::draft::Draft;
use crate::mapgen::room::{Access, Purpose, Room};
use crate::rules::{Ground, Tile};

/// Yards go down first, so that a building may stand on the edge of one.
pub fn build(draft: &mut Draft, rooms: &[Room]) {
    let (yards, walled): (Vec<Room>, Vec<Room>) =
        rooms.iter().partition(|room| room.decor().access == Access::Open);
    yards.into_iter().for_each(|yard| lay_floor(draft, yard));
    for pos in walled.iter().flat_map(|room| room.tiles()).flat_map(|pos| pos.around()) {
        draft.level.tiles.set(pos, Tile::WALL);
    }
    walled.into_iter().for_each(|room| lay_floor(draft, room));
}

fn lay_floor(draft: &mut Draft, room: Room) {
    let is_afloat = matches!(room.purpose, Purpose::Deck | Purpose::Pier | Purpose::Wheelhouse);
    let floor = match room.decor().floor {
        Ground::Boards if draft.stage.maskers == 0 && !is_afloat => Ground::Stone,
        floor => floor,
    };
    room.tiles().for_each(|pos| draft.level.tiles.set(pos, Tile::bare(floor)));
    draft.add_room(room);
}

/// Makes a vault of a private room, preferring one with other rooms all round it.
pub fn choose_vault(draft: &mut Draft) -> Option<usize> {
    let mut rng = draft.rng("vault");
    let mut merit = |room: Room| {
        let beyond_walls = room.area.grown(2).tiles().filter_map(|pos| draft.indoors_at(pos));
        let mut neighbours: Vec<usize> = beyond_walls.collect();
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours.len().min(4) as i32 * 10 + room.area.area().min(24) as i32 + rng.between(0, 18)
    };
    let is_fit = |room: &Room| room.decor().access == Access::Private && room.area.area() >= 9;
    let fit = draft.rooms.iter().enumerate().filter(|(_, room)| is_fit(room));
    let (vault, _) = fit.max_by_key(|(_, room)| merit(**room))?;
    draft.rooms[vault].purpose = Purpose::Vault;
    Some(vault)
}
