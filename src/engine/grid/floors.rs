//! Floors: bands of rows in one grid, the highest first. Only stairs and ceilings join them.

use super::{Dir, Pos, Rect};

/// The walk between floors that no stair joins.
const NO_WAY: i32 = 4096;

#[derive(Clone, Debug, Default)]
pub struct Floors {
    bounds: Rect,
    /// The first row of each floor but the highest.
    splits: Vec<i32>,
    /// Each stair and the one that it leads to, sorted.
    stairs: Vec<(Pos, Pos)>,
    /// The `slot` of every stair, which rules most tiles out without a search.
    slots: u128,
}

#[inline]
fn slot(pos: Pos) -> u128 {
    1 << ((pos.x + 23 * pos.y) & 127)
}

impl Floors {
    pub fn new(bounds: Rect, splits: Vec<i32>) -> Floors {
        Floors { bounds, splits, stairs: Vec::new(), slots: 0 }
    }

    /// Makes a flight of stairs of two tiles.
    pub fn join(&mut self, one: Pos, other: Pos) {
        for flight in [(one, other), (other, one)] {
            self.slots |= slot(flight.0);
            self.stairs.insert(self.stairs.partition_point(|known| *known < flight), flight);
        }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn count(&self) -> usize {
        self.splits.len() + 1
    }

    #[inline]
    pub fn are_several(&self) -> bool {
        !self.splits.is_empty()
    }

    #[inline]
    pub fn index(&self, pos: Pos) -> usize {
        self.splits.iter().take_while(|&&top| top <= pos.y).count()
    }

    #[inline]
    pub fn same(&self, one: Pos, other: Pos) -> bool {
        self.index(one) == self.index(other)
    }

    #[inline]
    fn top(&self, floor: usize) -> i32 {
        floor.checked_sub(1).and_then(|split| self.splits.get(split)).map_or(0, |&top| top)
    }

    pub fn area(&self, floor: usize) -> Rect {
        let bottom = self.splits.get(floor).map_or(self.bounds.max.y, |next| next - 1);
        Rect { min: Pos::new(0, self.top(floor)), max: Pos::new(self.bounds.max.x, bottom) }
    }

    /// The whole floor that a tile is on.
    pub fn area_at(&self, pos: Pos) -> Rect {
        self.area(self.index(pos))
    }

    /// Its column and row on its own floor.
    #[inline]
    pub fn local(&self, pos: Pos) -> Pos {
        Pos::new(pos.x, pos.y - self.top(self.index(pos)))
    }

    /// The tile of another floor that is right over or under it, or the nearest if that floor is shorter.
    pub fn seen_on(&self, floor: usize, pos: Pos) -> Pos {
        self.area(floor).nearest(self.local(pos) + Pos::new(0, self.top(floor)))
    }

    fn moved_to(&self, floor: usize, pos: Pos) -> Option<Pos> {
        let moved = self.local(pos) + Pos::new(0, self.top(floor));
        (floor < self.count() && self.area(floor).contains(moved)).then_some(moved)
    }

    pub fn above(&self, pos: Pos) -> Option<Pos> {
        self.moved_to(self.index(pos).checked_sub(1)?, pos)
    }

    pub fn below(&self, pos: Pos) -> Option<Pos> {
        self.moved_to(self.index(pos) + 1, pos)
    }

    pub fn stairs(&self) -> impl Iterator<Item = Pos> + '_ {
        self.stairs.iter().map(|&(stair, _)| stair)
    }

    /// Where someone who steps onto a tile ends up: at the other end of a stair, or else on it.
    #[inline]
    pub fn landing(&self, pos: Pos) -> Pos {
        if self.slots & slot(pos) == 0 {
            return pos;
        }
        let found = self.stairs.binary_search_by_key(&pos, |&(stair, _)| stair);
        found.map_or(pos, |index| self.stairs[index].1)
    }

    /// Where a step ends, unless it is off the floor's edge.
    #[inline]
    pub fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        self.same(from, from + dir).then(|| self.landing(from + dir))
    }

    /// The direction of the step that ends on a tile.
    pub fn dir_of_step(&self, from: Pos, to: Pos) -> Option<Dir> {
        from.dir_to(if self.same(from, to) { to } else { self.landing(to) })
    }

    /// A guess at the walk between two tiles: walls aside, but by the handiest stairs.
    #[inline]
    pub fn steps(&self, from: Pos, to: Pos) -> i32 {
        if self.same(from, to) {
            return from.steps(to);
        }
        let Some(stair) = self.stair_towards(from, to) else { return NO_WAY };
        from.steps(stair).max(1) + self.steps(self.landing(stair), to)
    }

    /// As the crow flies on one floor, and by the stairs between two.
    pub fn distance(&self, from: Pos, to: Pos) -> i32 {
        if self.same(from, to) { from.distance(to) } else { self.steps(from, to) }
    }

    /// The stair on this floor that is least out of the way to a tile on another.
    pub fn stair_towards(&self, from: Pos, to: Pos) -> Option<Pos> {
        let (here, goal) = (self.index(from), self.index(to));
        let helps = |&&(stair, landing): &&(Pos, Pos)| {
            self.index(stair) == here && self.index(landing).abs_diff(goal) < here.abs_diff(goal)
        };
        let walk = |stair: &Pos| from.steps(*stair) + self.local(*stair).steps(self.local(to));
        self.stairs.iter().filter(helps).map(|&(stair, _)| stair).min_by_key(walk)
    }
}
