//! Flat two-dimensional arrays that never panic on a position outside them.

use super::{Pos, Rect};
use serde::{Deserialize, Serialize};

/// A value for each tile. Outside the grid, reads give the default and writes do nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn filled(width: i32, height: i32, value: T) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, cells: vec![value; (width * height) as usize] }
    }

    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Pos) -> T) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let cells = Rect::sized(Pos::default(), width, height).tiles().map(value).collect();
        Self { width, height, cells }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::sized(Pos::default(), self.width, self.height)
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let inside = (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32;
        inside.then(|| (pos.y * self.width + pos.x) as usize)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.index(pos).is_some()
    }

    pub fn at(&self, pos: Pos) -> T {
        self.index(pos).map_or_else(T::default, |index| self.cells[index])
    }

    pub fn set(&mut self, pos: Pos, value: T) {
        self.update(pos, |cell| *cell = value);
    }

    pub fn update(&mut self, pos: Pos, change: impl FnOnce(&mut T)) {
        if let Some(index) = self.index(pos) {
            change(&mut self.cells[index]);
        }
    }

    /// Every tile and its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> + Clone + '_ {
        self.bounds().tiles().zip(self.cells.iter().copied())
    }

    pub fn map<U: Copy + Default>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().copied().map(convert).collect();
        Grid { width: self.width, height: self.height, cells }
    }
}

/// A set of tiles within a rectangle, one bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bits {
    area: Rect,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Bits {
    pub fn new(area: Rect) -> Self {
        Self { area, bytes: vec![0; area.area().div_ceil(8)] }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        let bit =
            |index: usize| self.bytes.get(index / 8).is_some_and(|b| b >> (index % 8) & 1 == 1);
        self.area.index(pos).is_some_and(bit)
    }

    pub fn insert(&mut self, pos: Pos) {
        if let Some(index) = self.area.index(pos)
            && let Some(byte) = self.bytes.get_mut(index / 8)
        {
            *byte |= 1 << (index % 8);
        }
    }

    /// Inserts a tile for each bit that is set, going east from `first`.
    pub fn insert_run(&mut self, first: Pos, bits: u64) {
        let start = Pos::new(first.x.max(self.area.min.x), first.y);
        let Some(index) = self.area.index(start) else { return };
        let room = (self.area.max.x - start.x + 1).min(64);
        let bits = bits.unbounded_shr((start.x - first.x) as u32) & (u64::MAX >> (64 - room));
        let mut bits = u128::from(bits) << (index % 8);
        for byte in self.bytes.iter_mut().skip(index / 8) {
            if bits == 0 {
                break;
            }
            *byte |= bits as u8;
            bits >>= 8;
        }
    }
}
