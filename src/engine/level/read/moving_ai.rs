//! Reads the layouts of the Moving AI path-finding benchmarks.

use super::drawing::too_large;
use super::outline::{Line, lines};
use crate::content::{Ground, Tile};
use crate::engine::grid::{Grid, MAX_SIDE, Pos};
use crate::engine::level::Level;
use crate::engine::level::fault::{Fault, Faults, quoted};

const WATER: Tile = Tile::bare(Ground::Water);

pub fn has_header(text: &str) -> bool {
    let words = text.split_whitespace().take(2).map(str::to_lowercase);
    words.eq(["type", "octile"])
}

/// The layout, and its rows.
pub fn read<'a>(text: &'a str, faults: &mut Faults) -> Result<(Level, Vec<Line<'a>>), Box<Fault>> {
    let mut lines = lines(text, 0..text.len()).filter(|line| !line.text.is_empty());
    let header: Vec<Line> = lines.by_ref().take(4).collect();
    let (width, height) = (side(&header, "width")?, side(&header, "height")?);
    let rows: Vec<Line> = lines.take(height as usize + 1).collect();
    if rows.len() != height as usize {
        let message = format!("the grid does not have the {height} rows that the header gives");
        let last = rows.last().or(header.last()).map_or(0..0, |line| line.span());
        faults.add(|| Fault::error(message, "is the file cut short?").spanning(last));
    }
    let mut tiles = Grid::filled(width, height, Tile::WALL);
    for (row, y) in rows.iter().zip(0..) {
        if row.text.chars().count() != width as usize {
            let help = format!("the header gives a width of {width}");
            faults.add(|| Fault::error("this row has the wrong length", help).spanning(row.span()));
        }
        for (glyph, x) in row.text.chars().zip(0..width) {
            let at = Pos::new(x, y);
            match glyph {
                '.' | 'G' => tiles.set(at, Tile::bare(Ground::Stone)),
                'S' => tiles.set(at, Tile::bare(Ground::Grass)),
                'W' => tiles.set(at, WATER),
                'T' => tiles.set(at, Tile::TREE),
                '@' | 'O' => {}
                _ => faults.add(|| {
                    let message = format!("unknown glyph {}", quoted(&glyph.to_string()));
                    Fault::error(message, "a Moving AI map uses . G S W T @ and O").on_tile(at)
                }),
            }
        }
    }
    Ok((Level { tiles: with_water_closed(tiles), ..Level::default() }, rows))
}

/// Their water cannot be entered from land, and ours can, so it becomes wall. A map whose land is
/// all single tiles keeps its water, since wading is then the only way to make a heist of it.
fn with_water_closed(tiles: Grid<Tile>) -> Grid<Tile> {
    let is_land = |pos| tiles.at(pos) != WATER && tiles.at(pos).is_walkable();
    let has_room =
        tiles.bounds().tiles().any(|pos| is_land(pos) && pos.sides().into_iter().any(is_land));
    if has_room { tiles.map(|tile| if tile == WATER { Tile::WALL } else { tile }) } else { tiles }
}

fn side(header: &[Line], key: &str) -> Result<i32, Box<Fault>> {
    let number = |line: &Line| {
        let digits = line.text.trim().to_lowercase().strip_prefix(key)?.trim().parse::<u128>();
        Some((digits.ok().filter(|&length| length > 0)?, line.span()))
    };
    match header.iter().find_map(number) {
        Some((length, _)) if length <= MAX_SIDE as u128 => Ok(length as i32),
        Some((_, span)) => Err(too_large("is too large", span)),
        None => {
            let help = "a Moving AI map starts with the lines `type octile`, `height N`, `width N` and `map`";
            let span = header.first().map_or(0..0, |line| line.span());
            Err(Box::new(Fault::error(format!("the header gives no {key}"), help).spanning(span)))
        }
    }
}
