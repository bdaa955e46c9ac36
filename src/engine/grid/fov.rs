//! Symmetric shadowcasting, for sight and light alike: if one open tile sees another, it is seen back.

use super::{Bits, Floors, Pos, Rect};
use std::sync::Arc;

const MAX_RADIUS: i32 = 120;

/// The tiles visible from one place, the opaque ones that bound the view included.
#[derive(Clone, Debug)]
pub struct Fov {
    /// The top left of the square round the origin, and its side.
    corner: Pos,
    side: usize,
    /// One bit for each tile of that square. Each row starts a new word.
    words: Arc<[u64]>,
}

impl Fov {
    /// What can be seen from `origin`, up to a straight-line distance of `radius`.
    pub fn new(origin: Pos, radius: i32, opaque: impl Fn(Pos) -> bool) -> Fov {
        let radius = radius.clamp(0, MAX_RADIUS);
        let side = 2 * radius as usize + 1;
        let mut words: Arc<[u64]> = std::iter::repeat_n(0, side * side.div_ceil(64)).collect();
        let row = side.div_ceil(64);
        let mut caster = Caster { origin, radius, opaque, row, words: Arc::make_mut(&mut words) };
        caster.reveal(Pos::default());
        caster.scan::<0, -1>(1, Slope(-1, 1), Slope(1, 1));
        caster.scan::<1, 0>(1, Slope(-1, 1), Slope(1, 1));
        caster.scan::<0, 1>(1, Slope(-1, 1), Slope(1, 1));
        caster.scan::<-1, 0>(1, Slope(-1, 1), Slope(1, 1));
        Fov { corner: origin - Pos::new(radius, radius), side, words }
    }

    /// The same, on a floor beyond whose edges nothing is seen.
    pub fn on(floors: &Floors, origin: Pos, radius: i32, opaque: impl Fn(Pos) -> bool) -> Fov {
        let mut fov = Fov::new(origin, radius, opaque);
        if floors.are_several() {
            // No line between two tiles of a floor leaves it, so it is enough to drop the other rows.
            let Rect { min, max } = floors.area_at(origin);
            let rows = Arc::make_mut(&mut fov.words).chunks_mut(fov.side.div_ceil(64));
            for (row, y) in rows.zip(fov.corner.y..) {
                if y < min.y || y > max.y {
                    row.fill(0);
                }
            }
        }
        fov
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        let (x, y) = ((pos.x - self.corner.x) as usize, (pos.y - self.corner.y) as usize);
        x < self.side
            && y < self.side
            && self.words[y * self.side.div_ceil(64) + x / 64] >> (x % 64) & 1 == 1
    }

    /// Each word, and the tile that its lowest bit stands for.
    fn runs(&self) -> impl Iterator<Item = (Pos, u64)> + '_ {
        self.words.chunks(self.side.div_ceil(64)).zip(self.corner.y..).flat_map(move |(row, y)| {
            row.iter().zip(0..).map(move |(&word, n)| (Pos::new(self.corner.x + 64 * n, y), word))
        })
    }

    /// The visible tiles, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        self.runs().flat_map(|(first, mut word)| {
            std::iter::from_fn(move || {
                let bit = word.trailing_zeros() as i32;
                word &= word.checked_sub(1)?;
                Some(first + Pos::new(bit, 0))
            })
        })
    }

    /// What is in this view and not in another from the same place and of the same radius.
    pub fn minus(&self, other: &Fov) -> Fov {
        let words = self.words.iter().zip(other.words.iter()).map(|(mine, his)| mine & !his);
        Fov { words: words.collect(), ..*self }
    }

    pub fn add_to(&self, set: &mut Bits) {
        self.runs().for_each(|(first, word)| set.insert_run(first, word));
    }
}

/// Columns over depth.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

struct Caster<'a, F> {
    origin: Pos,
    radius: i32,
    opaque: F,
    /// Words to a row.
    row: usize,
    words: &'a mut [u64],
}

impl<F: Fn(Pos) -> bool> Caster<'_, F> {
    #[inline]
    fn reveal(&mut self, offset: Pos) {
        let (x, y) = ((offset.x + self.radius) as usize, (offset.y + self.radius) as usize);
        self.words[y * self.row + x / 64] |= 1 << (x % 64);
    }

    /// Whether both of a tile's neighbours on the origin's side are opaque.
    fn is_behind_joint(&self, offset: Pos) -> bool {
        let nearer = [Pos::new(offset.x.signum(), 0), Pos::new(0, offset.y.signum())];
        nearer.iter().all(|&step| (self.opaque)(self.origin + offset - step))
    }

    /// Follows the light between two slopes outwards, in the quarter that faces (`X`, `Y`).
    fn scan<const X: i32, const Y: i32>(&mut self, first_depth: i32, mut start: Slope, end: Slope) {
        for depth in first_depth..=self.radius {
            // Nothing outside the circle can shade anything inside it.
            let widest = f64::from(self.radius * self.radius - depth * depth).sqrt() as i32;
            let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1).max(-widest);
            let last = (-(end.1 - 2 * depth * end.0).div_euclid(2 * end.1)).min(widest);
            let mut in_light = false;
            for column in first..=last {
                let offset = Pos::new(X * depth + Y * column, Y * depth + X * column);
                let mut opaque = (self.opaque)(self.origin + offset);
                // Only a beam's outermost tile can lie behind the joint of two walls.
                let outermost = (column == last && column > 0) || (column == first && column < 0);
                let sealed = outermost && !opaque && self.is_behind_joint(offset);
                opaque |= sealed;
                // An open tile is seen only if its middle is, which is what makes sight mutual.
                let middle_lit =
                    column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0;
                if !sealed && (opaque || middle_lit) {
                    self.reveal(offset);
                }
                let edge = Slope(2 * column - 1, 2 * depth);
                if opaque && in_light {
                    self.scan::<X, Y>(depth + 1, start, edge);
                } else if !opaque && !in_light && column > first {
                    start = edge;
                }
                in_light = !opaque;
            }
            if !in_light {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::Grid;
    use crate::engine::rng::Rng;

    #[test]
    fn line_of_sight_is_symmetric_whatever_the_radii() {
        for seed in 0..12 {
            let mut rng = Rng::stream(seed, "test");
            let open = Grid::from_fn(24, 24, |_| !rng.percent(5 + 2 * seed as i32));
            let floor: Vec<Pos> = open.iter().filter(|cell| cell.1).map(|cell| cell.0).collect();
            let cast = |from, radius| Fov::new(from, radius, |pos| !open.at(pos));
            let near: Vec<Fov> = floor.iter().map(|&from| cast(from, 9)).collect();
            for &a in &floor {
                let far = cast(a, 16);
                for (&b, from_b) in floor.iter().zip(&near) {
                    if a.distance_squared(b) <= 81 {
                        assert_eq!(far.contains(b), from_b.contains(a), "seed {seed}: {a} and {b}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_view_is_added_to_a_set_tile_for_tile_up_to_its_edges() {
        let area = crate::engine::grid::Rect::sized(Pos::default(), 77, 9);
        for (x, radius) in [(0, 3), (5, 16), (38, 70), (76, 33)] {
            let fov = Fov::new(Pos::new(x, 2), radius, |pos| (pos.x * 7 + pos.y * 3) % 23 == 0);
            let (mut whole, mut singly) = (Bits::new(area), Bits::new(area));
            fov.add_to(&mut whole);
            fov.tiles().for_each(|pos| singly.insert(pos));
            assert_eq!(whole, singly);
            assert!(area.tiles().all(|pos| whole.contains(pos) == fov.contains(pos)));
        }
    }

    #[test]
    fn nothing_is_seen_through_a_diagonal_wall() {
        for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            for distance in 1..8 {
                let along = |pos: Pos| x * pos.x + y * pos.y;
                let fov = Fov::new(Pos::default(), 12, |pos| along(pos) == distance);
                assert!(fov.tiles().all(|pos| along(pos) <= distance), "{x},{y} at {distance}");
                assert!(fov.contains(Pos::new(x * distance, 0)));
            }
        }
    }

    #[test]
    fn the_view_is_an_exact_circle_with_a_shadow_behind_a_pillar() {
        let fov = Fov::new(Pos::new(0, 0), 5, |pos| pos == Pos::new(2, 0));
        assert!(fov.contains(Pos::new(2, 0)) && !fov.contains(Pos::new(3, 0)));
        assert!(fov.contains(Pos::new(-3, 4)) && !fov.contains(Pos::new(-5, 1)));
    }
}
