//! Symmetric field of view, for sight and light alike.

use super::{Bits, Pos, Rect};
use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};
use std::cell::RefCell;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

/// The tiles visible from one place, the opaque ones that bound the view included.
#[derive(Clone, Debug)]
pub struct Fov {
    origin: Pos,
    shape: Arc<Shape>,
}

/// A field of view as offsets from its origin, so that equal surroundings can share it.
#[derive(Debug)]
struct Shape {
    /// One bit for each opaque tile of the square round the origin.
    blockers: Vec<u8>,
    radius: i32,
    visible: Bits,
    offsets: Vec<[i8; 2]>,
}

const MAX_RADIUS: i32 = 120;
const CACHE_SLOTS: usize = 2048;

thread_local! {
    // A cast costs tens of microseconds. Keyed by the blockers themselves, an entry cannot go stale.
    static CACHE: RefCell<Vec<Option<Arc<Shape>>>> = RefCell::new(vec![None; CACHE_SLOTS]);
}

impl Fov {
    /// What can be seen from `origin`, up to a straight-line distance of `radius`.
    pub fn new(origin: Pos, radius: i32, opaque: impl Fn(Pos) -> bool) -> Fov {
        let radius = radius.clamp(0, MAX_RADIUS);
        let side = (2 * radius + 1) as usize;
        let mut blockers = vec![0_u8; (side * side).div_ceil(8)];
        let mut index = 0;
        for y in -radius..=radius {
            for x in -radius..=radius {
                blockers[index / 8] |= u8::from(opaque(origin + Pos::new(x, y))) << (index % 8);
                index += 1;
            }
        }
        let slot = xxh3_64(&blockers) as usize % CACHE_SLOTS;
        let shape = CACHE.with_borrow_mut(|cache| match &cache[slot] {
            Some(shape) if shape.radius == radius && shape.blockers == blockers => shape.clone(),
            _ => cache[slot].insert(Arc::new(Shape::cast(blockers, radius))).clone(),
        });
        Fov { origin, shape }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.shape.visible.contains(pos - self.origin)
    }

    /// The visible tiles, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        self.shape.offsets.iter().map(|&[x, y]| self.origin + Pos::new(x.into(), y.into()))
    }
}

impl Shape {
    fn cast(blockers: Vec<u8>, radius: i32) -> Shape {
        let square = Rect::around(Pos::default(), radius);
        let window = Window { blockers: &blockers, side: square.width() };
        let centre = Point::new(radius, radius);
        let mut visible = Bits::new(square);
        visible.insert(Pos::default());
        // The library's own idea of range is rounded, so cast further and cut to the exact circle.
        for point in
            FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(centre, radius + 1, &window)
        {
            let offset = Pos::new(point.x - radius, point.y - radius);
            if offset.distance_squared(Pos::default()) <= radius * radius {
                visible.insert(offset);
            }
        }
        let seen = square.tiles().filter(|&offset| visible.contains(offset));
        let offsets = seen.map(|offset| [offset.x as i8, offset.y as i8]).collect();
        Shape { blockers, radius, visible, offsets }
    }
}

struct Window<'a> {
    blockers: &'a [u8],
    side: i32,
}

impl BaseMap for Window<'_> {
    fn is_opaque(&self, index: usize) -> bool {
        self.blockers.get(index / 8).is_none_or(|byte| byte >> (index % 8) & 1 == 1)
    }
}

impl Algorithm2D for Window<'_> {
    fn dimensions(&self) -> Point {
        Point::new(self.side, self.side)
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
    fn the_view_is_an_exact_circle_with_a_shadow_behind_a_pillar() {
        let fov = Fov::new(Pos::new(0, 0), 5, |pos| pos == Pos::new(2, 0));
        assert!(fov.contains(Pos::new(2, 0)) && !fov.contains(Pos::new(3, 0)));
        assert!(fov.contains(Pos::new(-3, 4)) && !fov.contains(Pos::new(-5, 1)));
    }
}
