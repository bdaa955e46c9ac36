//! What the thief comes for, and where he comes and goes, in a layout that is not ours.

use crate::content::{Abilities, Thing};
use crate::engine::grid::Pos;
use crate::engine::grid::search::Flood;
use crate::engine::mapgen::draft::{Draft, STEP};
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
