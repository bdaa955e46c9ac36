//! The part of a layout that the heist is set in: its stairs, its floor and its rooms.

use super::FurnishError;
use crate::content::{Abilities, RoomKind, Thing};
use crate::engine::grid::{Bits, Pos, Rect};
use crate::engine::level::Areas;
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::room::Room;
use std::collections::BTreeMap;

/// The most tiles along one side of what counts as a room.
const LARGEST_ROOM: i32 = 16;
/// With fewer tiles than this, a space is a cupboard if the layout has a far larger one.
const CUPBOARD: usize = 12;
const FAR_LARGER: usize = 3;

/// Every tile that the thief can get to. There is at least one.
pub struct Floor {
    pub tiles: Vec<Pos>,
    set: Bits,
}

impl Floor {
    pub fn holds(&self, pos: Pos) -> bool {
        self.set.contains(pos)
    }

    /// Whether he can get onto a tile or next to it.
    pub fn touches(&self, pos: Pos) -> bool {
        self.holds(pos) || pos.sides().into_iter().any(|side| self.holds(side))
    }
}

pub fn prepare(draft: &mut Draft) -> Result<Floor, FurnishError> {
    keep_marked_places_clear(draft);
    for upper in 0..draft.floors.count() - 1 {
        add_stairs(draft, upper);
    }
    let tiles = draft.reach(&[choose(draft)?], u32::MAX, Abilities::THIEF).reached().to_vec();
    let mut set = Bits::new(draft.bounds());
    tiles.iter().for_each(|&pos| set.insert(pos));
    find_rooms(draft, &tiles);
    Ok(Floor { tiles, set })
}

/// Doorways, and every place that the author has put someone or named.
fn keep_marked_places_clear(draft: &mut Draft) {
    let level = &draft.level;
    let mut marked: Vec<Pos> =
        level.guards.iter().map(|guard| guard.at).chain(level.start).collect();
    marked.extend(level.guards.iter().flat_map(|guard| guard.route.iter().flatten()));
    marked.extend(level.tags.iter().map(|tag| tag.at));
    marked.extend(level.anchors.iter().map(|anchor| anchor.at));
    marked.extend(level.zones.iter().flat_map(|zone| zone.waypoints.iter().chain(&zone.entries)));
    let things =
        level.tiles.iter().filter(|(_, tile)| tile.thing != Thing::Nothing && !tile.is_solid());
    marked.extend(things.flat_map(|(pos, _)| pos.sides()));
    marked.into_iter().for_each(|pos| draft.keep_clear(pos));
}

/// The joined parts of the layout, and the size of each by its number.
fn spaces(draft: &Draft) -> (Areas, BTreeMap<u32, usize>) {
    let enters = |pos| draft.tile(pos).admits_thief();
    let areas = Areas::new(draft.bounds(), None, enters, |from, dir| draft.floors.step(from, dir));
    let mut sizes = BTreeMap::from([(0, 0)]);
    for pos in draft.bounds().tiles().filter(|&pos| enters(pos)) {
        *sizes.entry(areas.number(pos)).or_default() += 1;
    }
    (areas, sizes)
}

/// Joins a floor to the one below, if no stairs do: two flights far apart, between their largest spaces.
fn add_stairs(draft: &mut Draft, upper: usize) {
    let area = draft.floors.area(upper);
    if area.tiles().any(|pos| draft.tile(pos).thing == Thing::StairsDown) {
        return;
    }
    let (areas, sizes) = spaces(draft);
    let mut first: Option<Pos> = None;
    for _ in 0..2 {
        let is_nook = |pos: Pos| draft.is_free(pos) && draft.can_be_passed(pos);
        let flights = area.tiles().filter_map(|head| Some((head, draft.floors.below(head)?)));
        let merit = |&(head, foot): &(Pos, Pos)| {
            let joined = sizes[&areas.number(head)].min(sizes[&areas.number(foot)]);
            (
                joined,
                draft.is_by_wall(head) && draft.is_by_wall(foot),
                first.map(|first| first.steps(head)),
            )
        };
        let Some((head, foot)) =
            flights.filter(|&(head, foot)| is_nook(head) && is_nook(foot)).max_by_key(merit)
        else {
            return;
        };
        for (at, stairs) in [(head, Thing::StairsDown), (foot, Thing::StairsUp)] {
            draft.set_thing(at, stairs);
            at.around().into_iter().for_each(|near| draft.keep_clear(near));
        }
        draft.floors.join(head, foot);
        first = Some(head);
    }
}

/// A tile of the space that holds the author's thief, or else his job, or else of the largest.
fn choose(draft: &Draft) -> Result<Pos, FurnishError> {
    let ((areas, sizes), level) = (spaces(draft), &draft.level);
    let size = |pos: Pos| sizes[&areas.number(pos)];
    let open =
        draft.bounds().tiles().filter(|&pos| size(pos) > 0 && !draft.tile(pos).thing.is_stairs());
    let largest =
        open.min_by_key(|&pos| std::cmp::Reverse(size(pos))).ok_or(FurnishError::NoFloor)?;
    let target = level.targets().first().copied();
    let is_outdone = |pos: Pos| size(pos) * FAR_LARGER < size(largest);
    if let Some(start) = level.start {
        let has_job = target.is_some_and(|target| areas.join(start, target));
        return if size(start) < CUPBOARD && is_outdone(start) && !has_job {
            Err(FurnishError::ShutIn(start))
        } else {
            Ok(start)
        };
    }
    let stands = target.into_iter().flat_map(|target| {
        let sides = target.sides().into_iter().filter(move |_| size(target) == 0);
        sides.chain([target])
    });
    let is_fit =
        |&stand: &Pos| size(stand) > 0 && (!level.objectives.is_empty() || !is_outdone(stand));
    Ok(stands.max_by_key(|&stand| size(stand)).filter(is_fit).unwrap_or(largest))
}

/// Covers the floor with rectangles, each grown from its top left corner as far as it will go.
fn find_rooms(draft: &mut Draft, floor: &[Pos]) {
    let mut unclaimed = draft.level.tiles.map(|_| false);
    let is_between_walls = |pos: Pos| {
        let [north, east, south, west] = pos.sides().map(|side| draft.tile(side).is_solid());
        (north && south) || (east && west)
    };
    floor.iter().for_each(|&pos| unclaimed.set(pos, !is_between_walls(pos)));
    for corner in draft.bounds().tiles() {
        if !unclaimed.at(corner) {
            continue;
        }
        let mut area = Rect::around(corner, 0);
        for _ in 1..LARGEST_ROOM {
            let Rect { min, max } = area;
            if (min.y..=max.y).all(|y| unclaimed.at(Pos::new(max.x + 1, y))) {
                area.max.x += 1;
            }
            if (min.x..=area.max.x).all(|x| unclaimed.at(Pos::new(x, max.y + 1))) {
                area.max.y += 1;
            }
        }
        area.tiles().for_each(|pos| unclaimed.set(pos, false));
        if area.area() >= 4 {
            draft.add_room(Room::new(area, RoomKind::Unknown));
        }
    }
}
