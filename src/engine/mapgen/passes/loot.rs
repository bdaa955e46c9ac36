//! Loot and keys, where someone would keep them.

use crate::content::{Abilities, Thing};
use crate::engine::grid::Pos;
use crate::engine::grid::search::Flood;
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::room::Room;
use crate::engine::rng::Rng;

/// The pieces of loot in a strongroom.
const HOARD: usize = 3;

/// One piece to a room, in rich rooms first and torchlit ones above all, so that it is a risk.
pub fn scatter(draft: &mut Draft, reachable: &Flood) {
    let mut rng = draft.rng("loot");
    let mut rooms = draft.rooms.clone();
    rooms.retain(|room| room.row().wealth > 0);
    rooms.sort_by_cached_key(|room| {
        let is_lit = room.tiles().any(|pos| draft.tile(pos).thing == Thing::Torch);
        -(room.row().wealth * 10 + i32::from(is_lit) * 10 + rng.between(0, 25))
    });
    let mut left = draft.recipe.loot;
    for room in rooms {
        if left == 0 {
            break;
        }
        let mut spots = keeping_places(draft, room, &mut rng);
        spots.retain(|&pos| reachable.cost(pos).is_some());
        left -= usize::from(draft.put_on_any(spots, Thing::Loot).is_some());
    }
}

/// A room's free tiles: those that its template marks first, and then those beside a table.
pub fn keeping_places(draft: &Draft, room: Room, rng: &mut Rng) -> Vec<Pos> {
    let mut spots = draft.spots_in(room, rng);
    let is_by_table =
        |pos: &Pos| pos.sides().iter().any(|&side| draft.tile(side).thing == Thing::Table);
    spots.sort_by_key(|pos| (!draft.keeping_places.contains(pos), !is_by_table(pos)));
    spots
}

pub fn fill_strongroom(draft: &mut Draft, room: Room) {
    for pos in keeping_places(draft, room, &mut draft.rng("hoard")).into_iter().take(HOARD) {
        draft.put(pos, Thing::Loot);
    }
}

/// One key for every two locks, indoors and on this side of all of them.
pub fn hide_keys(draft: &mut Draft) -> Option<()> {
    let mut rng = draft.rng("keys");
    let open = draft.reach(&[draft.level.start?], u32::MAX, Abilities::THIEF - Abilities::UNLOCK);
    let mut spots = open.reached().to_vec();
    let is_fit = |room: usize| draft.rooms[room].row().wealth >= 2;
    spots.retain(|&pos| draft.indoors_at(pos).is_some_and(is_fit) && draft.is_by_wall(pos));
    rng.shuffle(&mut spots);
    let mut spots = spots.into_iter();
    (0..draft.recipe.locks.div_ceil(2))
        .try_for_each(|_| draft.put_on_any(spots.by_ref(), Thing::Key).map(drop))
}
