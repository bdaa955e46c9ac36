//! How a save stores the grid: a palette of named tiles and one byte for each place.

use crate::content::Tile;
use crate::engine::grid::{Grid, MAX_SIDE};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Packed {
    width: i32,
    height: i32,
    palette: Vec<Tile>,
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
}

pub fn serialize<S: Serializer>(tiles: &Grid<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut palette = Vec::new();
    let mut number = |tile: Tile| {
        palette.iter().position(|&known| known == tile).unwrap_or_else(|| {
            palette.push(tile);
            palette.len() - 1
        }) as u8
    };
    let cells = tiles.iter().map(|(_, tile)| number(tile)).collect();
    Packed { width: tiles.width(), height: tiles.height(), palette, cells }.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<Tile>, D::Error> {
    let Packed { width, height, palette, cells } = Packed::deserialize(deserializer)?;
    let sound = (0..=MAX_SIDE).contains(&width)
        && (0..=MAX_SIDE).contains(&height)
        && cells.len() == (width * height) as usize
        && cells.iter().all(|&cell| usize::from(cell) < palette.len());
    if !sound {
        return Err(D::Error::custom("the map's size or tiles are impossible"));
    }
    Ok(Grid::from_fn(width, height, |pos| {
        palette[usize::from(cells[(pos.y * width + pos.x) as usize])]
    }))
}
