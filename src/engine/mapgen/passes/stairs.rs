//! Stairs from the ground floor to each other floor: far from the job, from each other, and on different ways.

use crate::content::{Access, Storey, Thing};
use crate::engine::grid::Pos;
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::room::Room;

/// A floor with more rooms than this gets a third flight.
const MANY_ROOMS: usize = 6;

/// `None` if a floor cannot have two flights.
pub fn build(draft: &mut Draft, goal: usize) -> Option<()> {
    let mut rng = draft.rng("stairs");
    for storey in [Storey::Upper, Storey::Cellar] {
        let rooms: Vec<Room> =
            draft.rooms.iter().copied().filter(|room| room.storey == storey).collect();
        let flights = if rooms.len() > MANY_ROOMS { 3 } else { 2 * usize::from(!rooms.is_empty()) };
        let goal = draft.floors.local(draft.rooms[goal].area.centre());
        let mut built: Vec<(Pos, Pos)> = Vec::new();
        for _ in 0..flights {
            let with_foot = |end: Pos| {
                let foot = if storey == Storey::Upper {
                    draft.floors.below(end)
                } else {
                    draft.floors.above(end)
                }?;
                (is_nook(draft, end) && is_nook(draft, foot)).then_some((end, foot))
            };
            let merit = |&(end, foot): &(Pos, Pos)| {
                let apart = built.iter().map(|&(other, _)| other.steps(end)).min().unwrap_or(0);
                let is_new_way =
                    built.iter().all(|&(_, other)| draft.way_at(other) != draft.way_at(foot));
                let is_short =
                    is_new_way && draft.way_at(foot).is_some_and(|way| way.row().is_locked);
                let corners = [end, foot]
                    .iter()
                    .flat_map(|at| at.sides())
                    .filter(|&side| draft.tile(side).is_solid())
                    .count();
                let from_goal = draft.floors.local(end).steps(goal).min(14);
                2 * from_goal
                    + apart.min(20)
                    + 8 * i32::from(is_new_way)
                    + 16 * i32::from(is_short)
                    + 3 * corners as i32
                    + rng.between(0, 6)
            };
            let (end, foot) = rooms
                .iter()
                .flat_map(|room| room.tiles())
                .filter_map(with_foot)
                .max_by_key(merit)?;
            let (upper, lower) = (end.min(foot), end.max(foot));
            for (at, stairs) in [(upper, Thing::StairsDown), (lower, Thing::StairsUp)] {
                draft.set_thing(at, stairs);
                at.around().into_iter().for_each(|near| draft.keep_clear(near));
            }
            draft.floors.join(upper, lower);
            built.push((end, foot));
        }
    }
    Some(())
}

/// Nobody can walk across stairs, so they stand where nobody needs to.
fn is_nook(draft: &Draft, pos: Pos) -> bool {
    let is_fit = |room: usize| {
        draft.rooms[room].row().access != Access::Inner && !draft.tile(pos).is_outdoors()
    };
    draft.indoors_at(pos).is_some_and(is_fit)
        && draft.is_free(pos)
        && draft.is_by_wall(pos)
        && draft.can_be_passed(pos)
}
