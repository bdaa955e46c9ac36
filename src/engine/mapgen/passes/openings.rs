//! Doors, arches and windows: first enough to join every room, then more to make loops.

use crate::content::{Access, PlaceRow, RoomKind, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::mapgen::draft::{Draft, PATROLLER};
use crate::engine::rng::Rng;
use std::collections::BTreeMap;

/// The chance of a door between two rooms that need none, in percent.
const SPARE_DOOR: i32 = 25;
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

/// Gives the tile outside each outer door, or `None` if the vault cannot have two doors.
pub fn cut(draft: &mut Draft, vault: usize, place: &PlaceRow) -> Option<Vec<Pos>> {
    let mut rng = draft.rng("openings");
    let mut walls = survey_walls(draft);
    rng.shuffle(&mut walls);
    // Inner walls come first, so that a house is joined up within before it is from outside.
    walls.sort_by_key(|wall| wall.rooms[1] == OUTSIDE);
    let (of_vault, others): (Vec<usize>, Vec<usize>) =
        (0..walls.len()).partition(|&wall| walls[wall].rooms.contains(&vault));
    let groups = (0..=draft.rooms.len()).collect();
    let mut opener = WallOpener { draft, walls, groups, door_chance: place.doors, rng };

    opener.open_where(&others, WallOpener::is_customary);
    opener.open_where(&others, WallOpener::joins_anew);
    opener.open_where(&others, WallOpener::ends_a_dead_end);
    let vault_doors: Vec<Pos> =
        of_vault.iter().filter_map(|&wall| opener.open(wall)).take(2).collect();
    opener.glaze();
    opener.lock(&vault_doors);
    let doorsteps = opener.doors_of(OUTSIDE).filter_map(|wall| Some(wall.door?.beyond()));
    (vault_doors.len() == 2).then(|| doorsteps.collect())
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
        let outer_doors = self.doors_of(rooms[0]).filter(|wall| wall.rooms[1] == OUTSIDE).count();
        match rooms.map(|room| self.access(room)) {
            [Access::Public, Access::Open] => outer_doors < 2,
            [Access::Trade, Access::Open] => outer_doors < 1,
            [_, Access::Open] => false,
            both => both.contains(&Access::Through) || both.contains(&Access::Public),
        }
    }

    fn joins_anew(&mut self, [room, other]: [usize; 2]) -> bool {
        self.group(room) != self.group(other)
    }

    /// A window is way enough out of a room on an outer wall.
    fn ends_a_dead_end(&mut self, rooms: [usize; 2]) -> bool {
        let is_dead_end = |room| room != OUTSIDE && self.doors_of(room).count() < 2;
        let is_needed = rooms.into_iter().any(is_dead_end);
        match rooms {
            [room, OUTSIDE] => is_needed && self.draft.rooms[room].row().windows == 0,
            _ => is_needed || self.rng.percent(SPARE_DOOR),
        }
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
        let floor = self.draft.tile(gap.at + gap.inward).ground;
        self.draft.level.tiles.set(gap.at, Tile::new(floor, thing));
        for pos in [gap.at + gap.inward, gap.at, gap.beyond()] {
            self.draft.keep_clear(pos);
        }
    }

    /// Evenly spaced windows in every wall that faces the open air.
    fn glaze(&mut self) {
        for wall in 0..self.walls.len() {
            let rooms = self.walls[wall].rooms.map(|room| self.draft.rooms.get(room).copied());
            let mut roofed =
                rooms.into_iter().flatten().filter(|room| room.kind != RoomKind::Courtyard);
            let (Some(room), None) = (roofed.next(), roofed.next()) else { continue };
            let (gaps, spacing) = (self.walls[wall].gaps.clone(), room.row().windows);
            if spacing == 0 || gaps.len() < 2 {
                continue;
            }
            let count = (gaps.len() / spacing).max(1);
            let first = (gaps.len() - (count - 1) * spacing) / 2;
            for &gap in gaps.iter().skip(first).step_by(spacing).take(count) {
                let along = [gap.at, gap.at + gap.inward.turned(2), gap.at + gap.inward.turned(6)];
                if along.into_iter().all(|pos| self.draft.tile(pos).thing == Thing::Wall) {
                    self.pierce(gap, Thing::Window);
                }
            }
        }
    }

    /// Locks the vault, then outer doors of private rooms and side doors that guards can do without.
    fn lock(&mut self, vault_doors: &[Pos]) {
        vault_doors.iter().for_each(|&door| self.draft.set_thing(door, Thing::ClosedDoor));
        let is_spare = |wall: &&Wall| self.doors_of(wall.rooms[0]).count() > 2;
        let mut spare: Vec<&Wall> = self.doors_of(OUTSIDE).filter(is_spare).collect();
        spare.sort_by_key(|wall| wall.rooms[0]);
        spare.dedup_by_key(|wall| wall.rooms[0]);
        let spare: Vec<Pos> = spare.iter().filter_map(|wall| Some(wall.door?.at)).collect();
        for door in vault_doors.iter().copied().chain(spare).take(self.draft.recipe.locks) {
            self.draft.set_thing(door, Thing::LockedDoor);
        }
    }
}
