//! Rectangles of tiles.

use super::Pos;
use serde::{Deserialize, Serialize};

/// A rectangle that includes both corners. It is empty when `max` lies before `min`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub min: Pos,
    pub max: Pos,
}

impl Rect {
    /// The rectangle with any two opposite corners.
    pub fn spanning(a: Pos, b: Pos) -> Rect {
        Rect {
            min: Pos::new(a.x.min(b.x), a.y.min(b.y)),
            max: Pos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn sized(min: Pos, width: i32, height: i32) -> Rect {
        Rect { min, max: min + Pos::new(width - 1, height - 1) }
    }

    pub fn around(centre: Pos, radius: i32) -> Rect {
        Rect { min: centre, max: centre }.grown(radius)
    }

    /// The least rectangle that holds these tiles, if there are any.
    pub fn enclosing(tiles: impl Iterator<Item = Pos>) -> Option<Rect> {
        tiles.map(|pos| Rect::around(pos, 0)).reduce(|a, b| Rect {
            min: Rect::spanning(a.min, b.min).min,
            max: Rect::spanning(a.max, b.max).max,
        })
    }

    pub fn width(self) -> i32 {
        (self.max.x - self.min.x + 1).max(0)
    }

    pub fn height(self) -> i32 {
        (self.max.y - self.min.y + 1).max(0)
    }

    pub fn area(self) -> usize {
        (self.width() * self.height()) as usize
    }

    pub fn centre(self) -> Pos {
        Pos::new((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.x >= self.min.x && pos.x <= self.max.x && pos.y >= self.min.y && pos.y <= self.max.y
    }

    /// Larger by `margin` on every side; smaller if that is negative.
    pub fn grown(self, margin: i32) -> Rect {
        let by = Pos::new(margin, margin);
        Rect { min: self.min - by, max: self.max + by }
    }

    pub fn shifted(self, by: Pos) -> Rect {
        Rect { min: self.min + by, max: self.max + by }
    }

    pub fn intersection(self, other: Rect) -> Rect {
        Rect {
            min: Pos::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: Pos::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    /// The tile of this rectangle that is nearest to `pos`.
    pub fn nearest(self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.max.x).max(self.min.x), pos.y.min(self.max.y).max(self.min.y))
    }

    /// Every tile, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = Pos> + Clone {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Pos::new(x, y)))
    }

    /// The place of a tile in reading order.
    pub fn index(self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| {
            ((pos.y - self.min.y) * (self.max.x - self.min.x + 1) + pos.x - self.min.x) as usize
        })
    }

    /// The inverse of [`Rect::index`].
    pub fn tile(self, index: usize) -> Pos {
        let (index, width) = (index as u32, self.width().max(1) as u32);
        self.min + Pos::new((index % width) as i32, (index / width) as i32)
    }
}
