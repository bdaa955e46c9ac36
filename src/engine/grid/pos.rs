//! Tile positions and the eight directions.

use derive_more::{Add, Display, Sub};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A tile, from the top left. Sorts in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Add, Sub, Display)]
#[display("[{x}, {y}]")]
#[derive(Serialize, Deserialize)]
#[serde(into = "[i32; 2]", try_from = "[i32; 2]")]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn distance_squared(self, other: Pos) -> i32 {
        let d = self - other;
        d.x * d.x + d.y * d.y
    }

    /// Straight-line distance, to the nearest tile.
    pub fn distance(self, other: Pos) -> i32 {
        (square_root((self.distance_squared(other) * 4).into()) as i32 + 1) / 2
    }

    /// Steps for someone who moves in four directions.
    pub fn steps(self, other: Pos) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Steps for someone who moves in eight directions.
    pub fn king_steps(self, other: Pos) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The four tiles that share a side with this one.
    pub fn sides(self) -> [Pos; 4] {
        Dir::CARDINAL.map(|dir| self + dir)
    }

    /// The eight tiles that touch this one.
    pub fn around(self) -> [Pos; 8] {
        Dir::ALL.map(|dir| self + dir)
    }

    /// The nearest of the eight directions, or `None` for the same tile.
    pub fn dir_to(self, other: Pos) -> Option<Dir> {
        let d = other - self;
        // 5/12 is close to tan(22.5°).
        let x = if d.x.abs() * 12 > d.y.abs() * 5 { d.x.signum() } else { 0 };
        let y = if d.y.abs() * 12 > d.x.abs() * 5 { d.y.signum() } else { 0 };
        Dir::ALL.into_iter().find(|dir| dir.offset() == Pos::new(x, y))
    }

    /// The tiles on the straight line to `other`, without this one and with that one.
    pub fn line_to(self, other: Pos) -> impl Iterator<Item = Pos> {
        let (d, length) = (other - self, self.king_steps(other));
        // Each axis moves on once it is owed half a tile.
        let along = move |delta: i32, owed: &mut i32| {
            *owed += 2 * delta.abs();
            if *owed < length {
                return 0;
            }
            *owed -= 2 * length;
            delta.signum()
        };
        (0..length).scan((self, Pos::default()), move |(at, owed), _| {
            *at = *at + Pos::new(along(d.x, &mut owed.x), along(d.y, &mut owed.y));
            Some(*at)
        })
    }
}

/// Rounded down. It is quicker than `isqrt`, and IEEE 754 makes it the same on every machine.
#[inline]
pub fn square_root(number: i64) -> i64 {
    (number as f64).sqrt() as i64
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl TryFrom<[i32; 2]> for Pos {
    type Error = &'static str;

    /// Bounded, so that arithmetic on a position read from a file cannot overflow.
    fn try_from([x, y]: [i32; 2]) -> Result<Self, Self::Error> {
        let range = -super::MAX_SIDE..=2 * super::MAX_SIDE;
        let near = range.contains(&x) && range.contains(&y);
        if !near {
            return Err("a position is far outside any map");
        }
        Ok(Pos::new(x, y))
    }
}

impl std::ops::Add<Dir> for Pos {
    type Output = Pos;
    fn add(self, dir: Dir) -> Pos {
        self + dir.offset()
    }
}

/// A compass direction, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", from = "u8")]
#[derive(Hash, strum::Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Dir {
    #[default]
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Dir {
    pub const CARDINAL: [Dir; 4] = [Dir::North, Dir::East, Dir::South, Dir::West];
    pub const ALL: [Dir; 8] = *Dir::VARIANTS.first_chunk().unwrap();

    pub const fn offset(self) -> Pos {
        const X: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const Y: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        Pos::new(X[self as usize], Y[self as usize])
    }

    /// Turned clockwise by eighths of a circle.
    pub fn turned(self, eighths: i32) -> Dir {
        Dir::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub fn opposite(self) -> Dir {
        self.turned(4)
    }

    pub fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The angle to another direction, 0 to 4 eighths of a circle.
    pub fn eighths_to(self, other: Dir) -> i32 {
        let clockwise = (other as i32 - self as i32).rem_euclid(8);
        clockwise.min(8 - clockwise)
    }
}

impl From<Dir> for u8 {
    fn from(dir: Dir) -> u8 {
        dir as u8
    }
}

impl From<u8> for Dir {
    fn from(eighths: u8) -> Dir {
        Dir::North.turned(eighths.into())
    }
}
