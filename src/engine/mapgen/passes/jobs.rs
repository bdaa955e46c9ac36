//! The thing or the person that each job is done to.

use crate::content::{Access, JobKind, JobMark, Thing};
use crate::engine::grid::Pos;
use crate::engine::level::{GuardSpec, Objective};
use crate::engine::mapgen::Preview;
use crate::engine::mapgen::draft::{Draft, PATROLLER, STEP};
use crate::engine::mapgen::room::Room;

/// The job's own room gets what it asks for.
pub fn place_main(draft: &mut Draft, job: &Preview, room: Room) -> Option<()> {
    let goal = place(draft, job.kind, room)?;
    draft.goal = Some(goal);
    if job.kind == JobKind::Steal {
        draft.level.prize_name = job.prize_name.clone();
    }
    if job.kind != JobKind::Steal || job.second.is_some() {
        let what = (job.kind != JobKind::Steal).then(|| job.prize_name.clone());
        draft.level.objectives.push(Objective { kind: job.kind, what, ..Objective::default() });
    }
    Some(())
}

/// In a rich room a middling walk from the first job. Gives the tile that it is done from.
pub fn place_second(draft: &mut Draft, second: &Objective) -> Option<Pos> {
    const WALK: u32 = 22 * STEP;
    let from_goal = draft.reach(&[draft.prize()?], u32::MAX, PATROLLER);
    let walk = |room: &Room| room.tiles().filter_map(|pos| from_goal.cost(pos)).min();
    let rooms = draft
        .rooms
        .iter()
        .copied()
        .filter(|room| room.row().access == Access::Private && room.row().wealth >= 2);
    let (_, room) = rooms
        .filter_map(|room| Some((walk(&room)?.abs_diff(WALK), room)))
        .min_by_key(|&(misfit, _)| misfit)?;
    draft.level.objectives.push(second.clone());
    place(draft, second.kind, room).map(|(stand, _)| stand)
}

/// Gives the tile that it is done from, and its own.
pub fn place(draft: &mut Draft, kind: JobKind, room: Room) -> Option<(Pos, Pos)> {
    let honoured = draft.places_of_honour.iter().copied().find(|&pos| room.area.contains(pos));
    let mut spots: Vec<Pos> =
        room.tiles().filter(|&pos| draft.is_free(pos) && draft.can_be_passed(pos)).collect();
    spots.retain(|spot| {
        spot.sides().iter().any(|&side| room.area.contains(side) && draft.is_bare(side))
    });
    spots.sort_by_key(|spot| spot.distance_squared(honoured.unwrap_or(room.area.centre())));
    let mark = match kind.row().mark {
        JobMark::Thing(thing) => draft.put_on_any(spots, thing)?,
        JobMark::Person(kind) if kind.row().captive => {
            let at = draft.put_on_any(spots, Thing::Bed)?;
            draft.level.guards.push(GuardSpec { kind, at, ..GuardSpec::default() });
            at
        }
        // The owner comes with the patrols, and his round takes in this tile.
        JobMark::Person(_) => *spots.first()?,
    };
    let stand = mark
        .sides()
        .into_iter()
        .filter(|&side| room.area.contains(side) && draft.is_bare(side))
        .min_by_key(|side| side.distance_squared(room.area.centre()))?;
    mark.sides().into_iter().chain([mark]).for_each(|pos| draft.keep_clear(pos));
    Some((stand, mark))
}
