//! How a save stores the grid: a palette of named tiles, and each place's number in it.

use crate::engine::grid::{Grid, MAX_SIDE};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Packed<T> {
    width: i32,
    height: i32,
    palette: Vec<T>,
    /// A byte each, or two with the low one first when the palette has more than 256 entries.
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
}

fn cell_bytes<T>(palette: &[T]) -> usize {
    if palette.len() > 256 { 2 } else { 1 }
}

pub fn serialize<T, S: Serializer>(tiles: &Grid<T>, serializer: S) -> Result<S::Ok, S::Error>
where
    T: Copy + Default + PartialEq + Serialize,
{
    let mut palette = Vec::new();
    let numbers = tiles.map(|tile| {
        palette.iter().position(|&known| known == tile).unwrap_or_else(|| {
            palette.push(tile);
            palette.len() - 1
        }) as u16
    });
    let size = cell_bytes(&palette);
    let cells = numbers.iter().flat_map(|(_, n)| n.to_le_bytes().into_iter().take(size)).collect();
    Packed { width: tiles.width(), height: tiles.height(), palette, cells }.serialize(serializer)
}

pub fn deserialize<'de, T, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<T>, D::Error>
where
    T: Copy + Default + Deserialize<'de>,
{
    let Packed { width, height, palette, cells } = Packed::<T>::deserialize(deserializer)?;
    let size = cell_bytes(&palette);
    let number = |cell: &[u8]| cell.iter().rfold(0, |high, &low| high << 8 | usize::from(low));
    let sound = (0..=MAX_SIDE).contains(&width)
        && (0..=MAX_SIDE).contains(&height)
        && cells.len() == (width * height) as usize * size
        && cells.chunks(size).all(|cell| number(cell) < palette.len());
    if !sound {
        return Err(D::Error::custom("the map's size or tiles are impossible"));
    }
    let tile = |index: i32| palette[number(&cells[index as usize * size..][..size])];
    Ok(Grid::from_fn(width, height, |pos| tile(pos.y * width + pos.x)))
}

#[test]
fn a_cell_takes_a_second_byte_only_past_256_kinds_of_tile() {
    for (kinds, last_cells) in [(256, &[254, 255][..]), (257, &[255, 0, 0, 1])] {
        let tiles = Grid::from_fn(kinds, 1, |pos| pos.x);
        let mut stored = serialize(&tiles, serde_json::value::Serializer).unwrap();
        let cells: Vec<u8> = Vec::deserialize(&stored["cells"]).unwrap();
        assert!(cells.ends_with(last_cells), "{kinds}");
        assert_eq!(deserialize::<i32, _>(&stored).unwrap(), tiles);
        stored["cells"] = cells[1..].into();
        assert!(deserialize::<i32, _>(&stored).is_err());
    }
}
