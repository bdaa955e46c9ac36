//! Where the household sleeps: the guards who are off duty, and later the servants and the owner.

use crate::content::{Abilities, Access, GuardKind, RoomKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::grid::search::{Flood, Moves, Search};
use crate::engine::level::GuardSpec;
use crate::engine::mapgen::draft::{Draft, PATROLLER, STEP};
use crate::engine::mapgen::room::Room;
use crate::engine::rng::Rng;

/// No bed is nearer to the start than this, in tiles.
const QUIET_START: i32 = 8;
/// The walk from the prize to the sleepers that leaves the thief time to do something about it.
const WAKING_RUN: u32 = 18;

/// `None` if the sleepers have no room.
pub fn make_beds(draft: &mut Draft, prize: Pos) -> Option<()> {
    let mut rng = draft.rng("quarters");
    let start = draft.level.start?;
    let from_prize = draft.reach(&[prize], u32::MAX, PATROLLER);
    let mut rooms = draft.rooms.clone();
    rooms.retain(|room| {
        matches!(room.row().access, Access::Private | Access::Trade)
            && room.area.nearest(start).distance(start) >= QUIET_START
    });
    let misfit = |room: &Room| {
        let run = room
            .tiles()
            .filter_map(|pos| from_prize.cost(pos))
            .min()
            .map_or(u32::MAX, |cost| cost / STEP);
        let is_made_for_it = matches!(room.kind, RoomKind::Guardroom | RoomKind::Dormitory);
        (!is_made_for_it, run.abs_diff(WAKING_RUN))
    };
    rooms.sort_by_key(misfit);
    let sleepers = draft.recipe.sleepers;
    if sleepers > 0 {
        let has_space = |&room: &Room| {
            room.tiles().filter(|&pos| is_nook(draft, pos) || is_spare_bed(draft, pos)).count()
                >= sleepers
        };
        let guardroom = rooms.remove(rooms.iter().position(has_space)?);
        for _ in 0..sleepers {
            let at = make_bed(draft, guardroom, &from_prize, &mut rng)?;
            draft.level.guards.push(GuardSpec {
                kind: GuardKind::Sleeper,
                at,
                ..GuardSpec::default()
            });
        }
    }
    for id in 0..draft.level.guards.len() {
        let GuardSpec { kind, at, .. } = draft.level.guards[id];
        if !(kind.row().rules)().is_civilian() {
            continue;
        }
        let near = walk_past_posts(draft, at);
        let walk = |room: &Room| room.tiles().filter_map(|pos| near.cost(pos)).min();
        rooms.sort_by_key(|room| {
            (!matches!(room.kind, RoomKind::Bedroom | RoomKind::Dormitory), walk(room))
        });
        let bed = rooms
            .iter()
            .filter(|room| walk(room).is_some())
            .find_map(|&room| make_bed(draft, room, &near, &mut rng));
        // Servants go to bed first and are up at dawn. The owner sits up, and lies in.
        draft.level.guards[id].timetable = match (bed, kind) {
            (None, _) => Vec::new(),
            (Some(bed), GuardKind::Owner) => vec![at, at, bed],
            (Some(bed), _) => vec![at, bed, bed, at],
        };
    }
    draft.level.guards.sort_by_key(|guard| guard.at);
    Some(())
}

/// Somewhere that a sleeper is in nobody's way.
fn is_nook(draft: &Draft, pos: Pos) -> bool {
    let is_by_bed = pos.around().iter().any(|&near| draft.tile(near).thing == Thing::Bed);
    draft.is_free(pos) && draft.is_by_wall(pos) && draft.can_be_passed(pos) && !is_by_bed
}

fn is_spare_bed(draft: &Draft, pos: Pos) -> bool {
    let is_taken =
        draft.level.guards.iter().any(|guard| guard.at == pos || guard.timetable.contains(&pos));
    let can_get_in = pos.sides().into_iter().any(|side| draft.is_bare(side));
    draft.tile(pos).thing == Thing::Bed && !is_taken && can_get_in && draft.can_be_passed(pos)
}

/// Where someone with no key can go without shoving a sentry or a sleeper aside.
fn walk_past_posts(draft: &Draft, from: Pos) -> Flood {
    let stays = |guard: &&GuardSpec| guard.route.as_ref().is_none_or(|route| route.len() <= 1);
    let posts: Vec<Pos> = draft.level.guards.iter().filter(stays).map(|guard| guard.at).collect();
    let toll =
        |_, to| (draft.tile(to).admits(Abilities::OPEN) && !posts.contains(&to)).then_some(0);
    Search::walking(&draft.floors, Moves::FOUR, toll).flood(&[from])
}

fn make_bed(draft: &mut Draft, room: Room, reach: &Flood, rng: &mut Rng) -> Option<Pos> {
    let is_reached = |pos: &Pos| reach.cost(*pos).is_some();
    let mut spots = draft.spots_in(room, rng);
    spots.retain(|pos| is_nook(draft, *pos) && is_reached(pos));
    let spare = room.tiles().filter(is_reached).find(|&pos| is_spare_bed(draft, pos));
    spare.or_else(|| draft.put_on_any(spots, Thing::Bed))
}
