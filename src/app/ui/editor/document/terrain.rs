//! The terrain brush: grounds from a height field, the same wherever strokes overlap.

use super::{frame, items};
use crate::content::{Ground, Thing, Tile};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::level::script::{PortType, Value};
use crate::engine::level::{Level, Setting};
use crate::engine::mapgen::noise_field;
use crate::engine::rng::Rng;
use std::ops::RangeInclusive;

/// Ground this little above the water is shingle, in the field's units of about ±1000.
const SHORE: i32 = 70;
/// Of all that grows, this many percent are trees.
const TREES: i32 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerrainBrush {
    pub radius: i32,
    seed: i32,
    /// The width of a hill or a pond, in tiles.
    scale: i32,
    water: i32,
    vegetation: i32,
    smoothing: i32,
}

impl Default for TerrainBrush {
    fn default() -> TerrainBrush {
        TerrainBrush { radius: 3, seed: 1, scale: 12, water: 30, vegetation: 20, smoothing: 1 }
    }
}

impl TerrainBrush {
    fn dials(&mut self) -> [(&'static str, &mut i32, RangeInclusive<i32>); 6] {
        [
            ("water level", &mut self.water, 0..=100),
            ("vegetation", &mut self.vegetation, 0..=100),
            ("smoothing", &mut self.smoothing, 0..=8),
            ("noise scale", &mut self.scale, 2..=64),
            ("noise seed", &mut self.seed, 0..=i32::MAX),
            ("brush radius", &mut self.radius, 0..=20),
        ]
    }

    pub fn settings(&self) -> Vec<Setting> {
        let setting = |(key, value, _): (_, &mut i32, _)| {
            Setting::new(key, PortType::Number, Some(Value::Number(*value)))
        };
        self.clone().dials().map(setting).into()
    }

    pub fn tune(&mut self, key: &str, value: Option<Value>) -> Result<(), String> {
        let dial = self.dials().into_iter().find(|dial| dial.0 == key);
        let (_, dial, range) = dial.ok_or("there is no such setting")?;
        let (least, most) = (range.start(), range.end());
        match value {
            Some(Value::Number(number)) if range.contains(&number) => *dial = number,
            _ => return Err(format!("expected a whole number from {least} to {most}")),
        }
        Ok(())
    }

    /// Paints open ground and what grows on it. Anything built or placed, and whoever stands there, stays.
    pub fn paint(&self, level: &mut Level, tiles: &[Pos]) {
        frame::grow_to_hold(level, tiles);
        let area = frame::extent(tiles).intersection(level.tiles.bounds());
        let near = area.grown(self.smoothing);
        let height = self.height(near);
        for &pos in tiles.iter().filter(|&&pos| area.contains(pos)) {
            let is_wild =
                matches!(level.tiles.at(pos).thing, Thing::Nothing | Thing::Bush | Thing::Tree);
            if is_wild && !items::is_occupied(level, pos) {
                level.tiles.set(pos, self.tile(pos, height.at(pos - near.min)));
            }
        }
    }

    /// Each smoothing pass spoils one more tile at the edge, which is why the caller adds a margin.
    fn height(&self, area: Rect) -> Grid<i32> {
        let mut rng = Rng::stream(self.seed as u64, "terrain");
        let rough = noise_field(area, self.scale.into(), &mut rng);
        (0..self.smoothing).fold(rough, |height, _| {
            Grid::from_fn(area.width(), area.height(), |pos| {
                Rect::around(pos, 1).tiles().map(|near| height.at(near)).sum::<i32>() / 9
            })
        })
    }

    fn tile(&self, pos: Pos, height: i32) -> Tile {
        let waterline = match self.water {
            0 => -10_000,
            100 => 10_000,
            percent => percent * 10 - 500,
        };
        let mut rng = Rng::keyed(self.seed as u64, "vegetation", &[pos.x as u64, pos.y as u64]);
        match height - waterline {
            ..0 => Tile::bare(Ground::Water),
            0..SHORE => Tile::bare(Ground::Gravel),
            _ if !rng.percent(self.vegetation) => Tile::bare(Ground::Grass),
            _ if rng.percent(TREES) => Tile::TREE,
            _ => Tile::BUSH,
        }
    }
}
