//! Doors, arches and windows: first enough to join every room, then more to make loops.

use std::collections::BTreeMap;

use crate::content::{Access, Ground, PlaceRow, RoomKind, Storey, Thing, Tile, WayKind};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::mapgen::draft::{Draft, PATROLLER};
use crate::engine::rng::Rng;

/// The chance of a door between two rooms that need none, in percent.
const SPARE_DOOR: i32 = 40;
/// Stands for a room's number on the outer side of a wall.
const OUTSIDE: usize = usize::MAX;

/// A tile of wall that could be opened, and the way from it into the wall's first room.
#[derive(Clone, Copy)]
struct Gap {
    at: Pos,
    inward: Dir,
}

impl Gap {
    fn beyond(self) -> Pos {
        self.at + self.inward.opposite()
    }
}

/// All that lies between two rooms, or between a room and the outside.
struct Wall {
    rooms: [usize; 2],
    gaps: Vec<Gap>,
    door: Option<Gap>,
}

struct WallOpener<'a> {
    draft: &'a mut Draft,
    walls: Vec<Wall>,
    /// Rooms that are joined have the same number here. The last entry is the outside.
    groups: Vec<usize>,
    door_chance: i32,
    rng: Rng,
}

/// The rooms that get only the doors that they are given.
#[derive(Clone, Copy)]
pub struct InnerRooms {
    pub goal: usize,
    pub locks_goal: bool,
    pub strongroom: Option<usize>,
}

/// A way's outer door, and the tile outside it.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub way: WayKind,
    pub door: Pos,
    pub step: Pos,
}

/// `None` if a way cannot have its door, or the job's room two.
pub fn cut(
    draft: &mut Draft,
    inner: InnerRooms,
    ends: &[(WayKind, Rect)],
    place: &PlaceRow,
) -> Option<Vec<Entrance>> {
    let mut rng = draft.rng("openings");
    let mut walls = survey_walls(draft);
    rng.shuffle(&mut walls);
    let walls_of = |room: Option<usize>| -> Vec<usize> {
        (0..walls.len())
            .filter(|&wall| {
                room.is_some_and(|room| walls[wall].rooms.contains(&room))
                    && walls[wall].rooms[1] != OUTSIDE
            })
            .collect()
    };
    let (of_goal, of_strongroom) = (walls_of(Some(inner.goal)), walls_of(inner.strongroom));
    let is_ordinary = |&wall: &usize| {
        walls[wall].rooms.iter().all(|&room| room != inner.goal && Some(room) != inner.strongroom)
    };
    let (outer, between): (Vec<usize>, Vec<usize>) =
        (0..walls.len()).filter(is_ordinary).partition(|&wall| walls[wall].rooms[1] == OUTSIDE);
    let groups = (0..=draft.rooms.len()).collect();
    let mut opener = WallOpener { draft, walls, groups, door_chance: place.doors, rng };
    // A house is joined up within before it is from outside.
    opener.open_where(&between, WallOpener::is_customary);
    opener.open_where(&between, WallOpener::joins_anew);
    let entrances = ends
        .iter()
        .map(|&(way, end)| opener.open_entrance(way, end, ends, &outer))
        .collect::<Option<Vec<_>>>()?;
    opener.open_front_door(&outer);
    opener.open_where(&outer, WallOpener::joins_anew);
    opener.open_where(&between, WallOpener::ends_a_dead_end);
    let goal_doors: Vec<Pos> =
        of_goal.iter().filter_map(|&wall| opener.open(wall)).take(2).collect();
    if inner.strongroom.is_some() {
        let door = of_strongroom.iter().find_map(|&wall| opener.open(wall))?;
        opener.draft.set_thing(door, Thing::IronDoor);
    }
    opener.glaze();
    let locks = if inner.locks_goal { draft.recipe.locks.saturating_sub(1) } else { 0 };
    for (number, &door) in goal_doors.iter().enumerate() {
        draft.set_thing(door, if number < locks { Thing::LockedDoor } else { Thing::ClosedDoor });
    }
    (goal_doors.len() == 2).then_some(entrances)
}

/// Each tile of outer wall that a door could go in, with the way from it into the building.
pub fn outer_gaps(draft: &Draft) -> Vec<(Pos, Dir)> {
    let outer = survey_walls(draft).into_iter().filter(|wall| wall.rooms[1] == OUTSIDE);
    outer.flat_map(|wall| wall.gaps).map(|gap| (gap.at, gap.inward)).collect()
}

/// Outer walls count once for each way they face, so that a hall can have a back door too.
fn survey_walls(draft: &Draft) -> Vec<Wall> {
    let mut walls: BTreeMap<_, Vec<Gap>> = BTreeMap::new();
    let is_wall = |pos| draft.tile(pos).thing == Thing::Wall;
    for at in draft.bounds().grown(-1).tiles().filter(|&pos| is_wall(pos)) {
        for inward in Dir::CARDINAL {
            let gap = Gap { at, inward };
            let Some(room) = draft.indoors_at(at + inward) else { continue };
            let other = draft.indoors_at(gap.beyond()).unwrap_or(OUTSIDE);
            let is_straight = [2, 6].into_iter().all(|turn| is_wall(at + inward.turned(turn)));
            if room < other && is_straight && !is_wall(gap.beyond()) {
                let side = (other == OUTSIDE).then_some(inward);
                walls.entry(([room, other], side)).or_default().push(gap);
            }
        }
    }
    walls.into_iter().map(|((rooms, _), gaps)| Wall { rooms, gaps, door: None }).collect()
}

impl WallOpener<'_> {
    fn access(&self, room: usize) -> Access {
        self.draft.rooms.get(room).map_or(Access::Open, |room| room.row().access)
    }

    fn group(&self, room: usize) -> usize {
        self.groups[room.min(self.groups.len() - 1)]
    }

    fn doors_of(&self, room: usize) -> impl Iterator<Item = &Wall> {
        self.walls.iter().filter(move |wall| wall.door.is_some() && wall.rooms.contains(&room))
    }

    fn open_where(&mut self, walls: &[usize], is_wanted: fn(&mut Self, [usize; 2]) -> bool) {
        for &wall in walls {
            if self.walls[wall].door.is_none() && is_wanted(self, self.walls[wall].rooms) {
                self.open(wall);
            }
        }
    }

    fn is_customary(&mut self, rooms: [usize; 2]) -> bool {
        rooms.iter().any(|&room| matches!(self.access(room), Access::Through | Access::Public))
    }

    /// In the way's outermost part, on the side towards the other ways, so that one approach serves two.
    fn open_entrance(
        &mut self,
        way: WayKind,
        end: Rect,
        ends: &[(WayKind, Rect)],
        outer: &[usize],
    ) -> Option<Entrance> {
        let middle = |wall: usize| self.walls[wall].gaps[self.walls[wall].gaps.len() / 2];
        let mut walls: Vec<usize> = outer
            .iter()
            .copied()
            .filter(|&wall| end.contains(middle(wall).at + middle(wall).inward))
            .collect();
        // A nook that the buildings shut in is no way in.
        walls.retain(|&wall| {
            let ray = std::iter::successors(Some(middle(wall).beyond()), |&pos| {
                Some(pos + middle(wall).inward.opposite())
            });
            let mut ray =
                ray.take(12).take_while(|&pos| self.draft.tile(pos).ground != Ground::Void);
            ray.all(|pos| self.draft.indoors_at(pos).is_none())
        });
        let others = || ends.iter().filter(|other| other.0 != way).map(|other| other.1);
        walls.sort_by_key(|&wall| {
            others().map(|other| other.nearest(middle(wall).at).steps(middle(wall).at)).min()
        });
        let gap = walls.into_iter().find_map(|wall| self.open(wall).and(self.walls[wall].door))?;
        if way.row().is_locked {
            self.draft.set_thing(gap.at, Thing::LockedDoor);
        }
        Some(Entrance { way, door: gap.at, step: gap.beyond() })
    }

    /// The heart of the building opens onto its forecourt or its quay.
    fn open_front_door(&mut self, outer: &[usize]) {
        let is_front = |&wall: &usize| {
            let Wall { rooms, gaps, .. } = &self.walls[wall];
            let (room, yard) =
                (self.draft.rooms[rooms[0]], self.draft.room_at(gaps[gaps.len() / 2].beyond()));
            let faces_front = yard.is_some_and(|yard| {
                matches!(self.draft.rooms[yard].kind, RoomKind::Forecourt | RoomKind::Quay)
            });
            faces_front
                && room.way.is_none()
                && matches!(room.kind, RoomKind::Hall | RoomKind::Warehouse)
        };
        if let Some(wall) = outer.iter().copied().find(is_front) {
            self.open(wall);
        }
    }

    fn joins_anew(&mut self, [room, other]: [usize; 2]) -> bool {
        self.group(room) != self.group(other)
    }

    /// A window is way enough out of a room on an outer wall.
    fn ends_a_dead_end(&mut self, rooms: [usize; 2]) -> bool {
        rooms.into_iter().any(|room| self.doors_of(room).count() < 2)
            || self.rng.percent(SPARE_DOOR)
    }

    /// Public rooms meet in wide arches in the middle of the wall; other doors fall anywhere.
    fn open(&mut self, wall: usize) -> Option<Pos> {
        let rooms = self.walls[wall].rooms;
        let mut gaps = self.walls[wall].gaps.clone();
        gaps.retain(|gap| self.draft.tile(gap.beyond()).admits(PATROLLER));
        let is_shared = |room| matches!(self.access(room), Access::Through | Access::Public);
        let is_arch = rooms.into_iter().all(is_shared);
        let is_centred = is_arch || (is_shared(rooms[0]) && rooms[1] == OUTSIDE);
        let middle = gaps.len() / 2;
        let gap = if is_centred { gaps.get(middle).copied() } else { self.rng.pick(&gaps) }?;
        if is_arch {
            let reach = usize::from(gaps.len() >= 5 || gaps.len() == 2);
            for &gap in gaps.iter().take(middle + reach + 1).skip(middle - reach) {
                self.pierce(gap, Thing::Nothing);
            }
        } else if rooms[1] == OUTSIDE || self.rng.percent(self.door_chance) {
            self.pierce(gap, Thing::ClosedDoor);
        } else {
            self.pierce(gap, Thing::OpenDoor);
        }
        self.walls[wall].door = Some(gap);
        let [kept, merged] = rooms.map(|room| self.group(room));
        self.groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        Some(gap.at)
    }

    fn pierce(&mut self, gap: Gap, thing: Thing) {
        let floors = [gap.at + gap.inward, gap.beyond()].map(|pos| self.draft.tile(pos).ground);
        let floor = if floors[0].row().outdoors && floors[1] != Ground::Void {
            floors[1]
        } else {
            floors[0]
        };
        self.draft.level.tiles.set(gap.at, Tile::new(floor, thing));
        for pos in [gap.at + gap.inward, gap.at, gap.beyond()] {
            self.draft.keep_clear(pos);
        }
    }

    /// Evenly spaced windows in every wall that faces the open air.
    fn glaze(&mut self) {
        for wall in 0..self.walls.len() {
            let rooms = self.walls[wall].rooms.map(|room| self.draft.rooms.get(room).copied());
            let mut roofed = rooms
                .into_iter()
                .flatten()
                .filter(|room| !room.row().is_roofless || room.kind == RoomKind::Deck);
            let (Some(room), None) = (roofed.next(), roofed.next()) else { continue };
            let (gaps, spacing) = (self.walls[wall].gaps.clone(), room.row().windows);
            let is_blind = room.storey == Storey::Cellar
                || (room.storey == Storey::Ground
                    && room.way.is_some_and(|way| way.row().is_locked));
            if spacing == 0 || gaps.len() < 2 || is_blind {
                continue;
            }
            let count = (gaps.len() / spacing).max(1);
            let first = (gaps.len() - (count - 1) * spacing) / 2;
            for &gap in gaps.iter().skip(first).step_by(spacing).take(count) {
                let along = [gap.at, gap.at + gap.inward.turned(2), gap.at + gap.inward.turned(6)];
                // An upper window is worth having only with ground to drop to.
                let landing =
                    self.draft.floors.below(gap.beyond()).filter(|_| room.storey == Storey::Upper);
                let has_outlook = landing.is_none_or(|at| {
                    self.draft.tile(at).is_outdoors() && self.draft.tile(at).is_walkable()
                });
                if has_outlook
                    && along.into_iter().all(|pos| self.draft.tile(pos).thing == Thing::Wall)
                {
                    self.pierce(gap, Thing::Window);
                    landing.into_iter().for_each(|at| self.draft.keep_clear(at));
                }
            }
        }
    }
}
