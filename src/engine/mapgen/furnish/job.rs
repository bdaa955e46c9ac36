//! The job in a layout: the author's own, or one that is placed as far off as can be.

use super::space::Floor;
use crate::content::{Abilities, GuardKind, JobKind, JobMark, RoomKind, Thing};
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::Objective;
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::passes::objectives::LONG_ENOUGH;
use crate::engine::mapgen::passes::{jobs, objectives};
use crate::engine::mapgen::room::Room;

/// Gives the tile that the job is done from. The error holds the author's objective, if that is what is wrong.
pub fn settle(draft: &mut Draft, floor: &Floor, wish: Option<JobKind>) -> Result<Pos, Option<Pos>> {
    let (targets, kind) = (draft.level.targets(), wish.unwrap_or_default());
    if !draft.level.objectives.is_empty() {
        if let Some(&cut_off) = targets.iter().find(|&&target| !floor.touches(target)) {
            return Err(Some(cut_off));
        }
        return targets.first().and_then(|&mark| aim_at(draft, floor, mark)).ok_or(None);
    }
    if kind == JobKind::Steal
        && targets.iter().all(|&target| floor.holds(target))
        && let Some(&first) = targets.first()
    {
        return Ok(first);
    }
    let (stand, at) = match drawn_mark(draft, floor, kind) {
        Some(mark) => (aim_at(draft, floor, mark).ok_or(None)?, Some(mark)),
        None => place(draft, floor, kind).ok_or(None)?,
    };
    if kind != JobKind::Steal || draft.level.find(Thing::Prize).count() > 1 {
        draft.level.objectives.push(Objective { kind, at, ..Objective::default() });
    }
    Ok(stand)
}

/// A thing or a person that the author has drawn, and that the job could be done to.
fn drawn_mark(draft: &Draft, floor: &Floor, kind: JobKind) -> Option<Pos> {
    match kind.row().mark {
        JobMark::Thing(Thing::Prize) => draft.level.find(Thing::Prize).find(|&at| floor.holds(at)),
        JobMark::Thing(thing) => draft.level.find(thing).find(|&at| floor.touches(at)),
        JobMark::Person(kind) => draft
            .level
            .guards
            .iter()
            .find(|guard| guard.kind == kind && floor.holds(guard.at))
            .map(|guard| guard.at),
    }
}

fn aim_at(draft: &mut Draft, floor: &Floor, mark: Pos) -> Option<Pos> {
    if draft.tile(mark).thing == Thing::Prize {
        return Some(mark);
    }
    let stand = mark
        .sides()
        .into_iter()
        .filter(|&side| floor.holds(side))
        .max_by_key(|&side| draft.is_bare(side))?;
    draft.goal = Some((stand, mark));
    Some(stand)
}

/// Gives the tile that it is done from, and its own. An owner has none until he is given a round.
fn place(draft: &mut Draft, floor: &Floor, kind: JobKind) -> Option<(Pos, Option<Pos>)> {
    let from = draft.level.start.or_else(|| draft.rng("corner").pick(&floor.tiles))?;
    let near = draft.reach(&[from], LONG_ENOUGH, Abilities::THIEF);
    for &spot in near.reached().iter().rev() {
        if !draft.is_free(spot) {
            continue;
        }
        let room = draft.room_at(spot);
        let area = match room {
            Some(room) => draft.rooms[room].area,
            None => Rect::around(spot, i32::from(kind != JobKind::Steal)),
        };
        if area.tiles().any(|pos| draft.is_free(pos) && !floor.holds(pos)) {
            continue;
        }
        let vault = Room::new(area, RoomKind::Vault);
        let placed = match kind {
            JobKind::Steal => objectives::place_prize(draft, vault).map(|prize| (prize, prize)),
            _ => jobs::place(draft, kind, vault),
        };
        let Some((stand, mark)) = placed else { continue };
        if let Some(room) = room {
            draft.rooms[room].kind = RoomKind::Vault;
        }
        draft.goal = (kind != JobKind::Steal).then_some((stand, mark));
        return Some((
            stand,
            (kind.row().mark != JobMark::Person(GuardKind::Owner)).then_some(mark),
        ));
    }
    None
}
