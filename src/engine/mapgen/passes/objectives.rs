//! What the thief comes for, and where he comes and goes.

use crate::content::{Abilities, Thing, Tile};
use crate::engine::grid::Pos;
use crate::engine::grid::search::Flood;
use crate::engine::mapgen::draft::{Draft, PATROLLER, STEP};
use crate::engine::mapgen::room::Room;

/// Beyond this many steps a leg of the heist is long enough, however large the map.
pub const LONG_ENOUGH: u32 = 120;

/// In the middle of the room, or as near as can be.
pub fn place_prize(draft: &mut Draft, room: Room) -> Option<Pos> {
    let mut spots: Vec<Pos> = room.tiles().collect();
    spots.sort_by_key(|spot| spot.distance_squared(room.area.centre()));
    let prize = draft.put_on_any(spots, Thing::Prize)?;
    prize.sides().into_iter().for_each(|side| draft.keep_clear(side));
    Some(prize)
}

/// The tiles at the edge of the grounds from which one can walk to the prize.
pub fn outskirts(draft: &Draft, prize: Pos) -> Vec<Pos> {
    let mut tiles = draft.reach(&[prize], u32::MAX, PATROLLER).reached().to_vec();
    tiles.retain(|&pos| {
        !draft.bounds().grown(-2).contains(pos)
            && draft.is_free(pos)
            && draft.indoors_at(pos).is_none()
    });
    tiles
}

fn steps_from(draft: &Draft, pos: Pos) -> impl Fn(Pos) -> Option<i32> + use<> {
    let flood: Flood = draft.reach(&[pos], 2 * LONG_ENOUGH, Abilities::THIEF);
    move |pos| Some((flood.cost(pos)? / STEP) as i32)
}

/// A long way from the prize.
pub fn place_start(draft: &mut Draft, prize: Pos, spots: &[Pos]) -> Option<()> {
    let (mut rng, from_prize) = (draft.rng("start"), steps_from(draft, prize));
    let remoteness = |pos: &Pos| {
        from_prize(*pos).map(|steps| rng.between(0, 8) - (steps - LONG_ENOUGH as i32).abs())
    };
    let start = spots.iter().copied().max_by_key(remoteness)?;
    draft.level.start = Some(start);
    draft.keep_clear(start);
    Some(())
}

/// Far from both the prize and the start, so that the way out crosses new ground.
pub fn place_exit(draft: &mut Draft, prize: Pos, spots: &[Pos]) -> Option<()> {
    let (from_prize, from_start) =
        (steps_from(draft, prize), steps_from(draft, draft.level.start?));
    let mut rng = draft.rng("exit");
    let remoteness = |pos: &Pos| {
        let (out, back) = (from_prize(*pos)?, from_start(*pos)?);
        let too_far = (out - LONG_ENOUGH as i32).max(0);
        Some(out.min(back + 8) + pos.distance(prize) / 2 - 2 * too_far + rng.between(0, 4))
    };
    let exit = spots.iter().copied().filter(|&pos| draft.is_free(pos)).max_by_key(remoteness)?;
    draft.put(exit, Thing::Exit).then_some(())
}

/// Moves an exit that stands by the boundary wall into it, as a gate.
pub fn move_exit_into_wall(draft: &mut Draft) {
    let inner = draft.bounds().grown(-1);
    for exit in draft.level.find(Thing::Exit).collect::<Vec<_>>() {
        let is_boundary = |&pos: &Pos| !inner.contains(pos) && draft.tile(pos) == Tile::WALL;
        if let Some(gate) = exit.sides().into_iter().find(is_boundary) {
            draft.level.tiles.set(gate, draft.tile(exit));
            draft.set_thing(exit, Thing::Nothing);
            draft.keep_clear(exit);
        }
    }
}

/// Bushes to start among.
pub fn screen_start(draft: &mut Draft) {
    for pos in draft.level.start.into_iter().flat_map(Pos::around) {
        if draft.room_at(pos).is_none() {
            draft.put(pos, Thing::Bush);
        }
    }
}

/// One piece to a room, in rich rooms first and torchlit ones above all, so that it is a risk.
pub fn scatter_loot(draft: &mut Draft, reachable: &Flood) {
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
        let mut spots = draft.spots_in(room, &mut rng);
        spots.retain(|&pos| reachable.cost(pos).is_some());
        spots.sort_by_key(|pos| {
            !pos.sides().iter().any(|&side| draft.tile(side).thing == Thing::Table)
        });
        left -= usize::from(draft.put_on_any(spots, Thing::Loot).is_some());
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

/// Whether the heist can be done a second way that shares no door or window with the first.
pub fn has_two_ways(draft: &Draft) -> bool {
    let Some(way) = draft.thiefs_way(|_| Some(0)) else { return false };
    let prize = draft.prize();
    let way_in = way.into_iter().take_while(|&pos| Some(pos) != prize);
    let used: Vec<_> = way_in.filter(|&pos| draft.tile(pos).thing.is_opening()).collect();
    draft.thiefs_way(|pos| (!used.contains(&pos)).then_some(0)).is_some()
}
