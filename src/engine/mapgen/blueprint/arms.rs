//! Grows each way out of the heart of the building, a part at a time, and lays yards against them.

use strum::VariantArray;

use super::blocks::{Block, Plot};
use super::dividing;
use crate::content::{Division, RoomKind, Storey, WayKind};
use crate::engine::grid::Rect;
use crate::engine::mapgen::room::Shape;

const TRIES: usize = 120;
const CHOICES: usize = 12;
/// How far past the buildings' span a yard may reach.
const YARD_OVERHANG: i32 = 4;

/// Gives each way and its outermost part.
pub fn grow(plot: &mut Plot) -> Option<Vec<(WayKind, Rect)>> {
    let heart: Vec<Rect> =
        plot.blocks.iter().filter(|block| block.is_solid).map(|block| block.walls).collect();
    let mut ends = Vec::new();
    for &way in WayKind::VARIANTS.iter().take(plot.recipe.ways) {
        ends.push((way, add_part(plot, &heart, way)?));
    }
    let longer: Vec<usize> = (0..ends.len())
        .flat_map(|arm| std::iter::repeat_n(arm, ends[arm].0.row().length - 1))
        .collect();
    let mut left = plot.recipe.parts.saturating_sub(ends.len());
    for _ in 0..2 * left {
        let (way, end) = &mut ends[plot.rng.pick(&longer)?];
        if left > 0
            && let Some(further) = add_part(plot, &[*end], *way)
        {
            (*end, left) = (further, left - 1);
        }
    }
    (left <= 1).then_some(ends)
}

/// Of a few places where a part would fit, it takes the one most built round, which makes loops.
fn add_part(plot: &mut Plot, roots: &[Rect], way: WayKind) -> Option<Rect> {
    let mut sites = Vec::new();
    for _ in 0..TRIES {
        let (root, side, part) =
            (plot.rng.pick(roots)?, plot.any_side(), plot.rng.pick(plot.place.parts)?);
        let (length, depth) = plot.measure(part);
        let (along, out) = if plot.rng.percent(50) { (length, depth) } else { (depth, length) };
        let walls = plot.against(root, side, along, out);
        if sites.len() < CHOICES && plot.has_room_for(walls, 0) {
            sites.push((walls, part));
        }
    }
    let neighbours = |walls: Rect| {
        plot.blocks.iter().filter(|block| block.is_solid && block.adjoins(walls)).count()
    };
    let (walls, part) = sites.into_iter().max_by_key(|&(walls, _)| neighbours(walls))?;
    if let Division::Whole(kind) = part.row().division {
        return Some(plot.add_whole(walls, kind, Shape::Square, Some(way)));
    }
    let shape =
        if matches!(part.row().division, Division::Round) { Shape::Round } else { Shape::Square };
    let block = Block { walls, way: Some(way), shape, is_solid: true, is_roofed: true };
    plot.blocks.push(block);
    dividing::into_rooms(plot, block, Storey::Ground);
    Some(walls)
}

/// The place's own yards, and a pond for shaking off hounds if there is no other water.
pub fn add_yards(plot: &mut Plot) {
    let solid: Vec<Rect> =
        plot.blocks.iter().filter(|block| block.is_solid).map(|block| block.walls).collect();
    let pond = (plot.recipe.hounds > 0 && plot.waters.is_empty()).then_some(RoomKind::Pond);
    for kind in pond.into_iter().chain(plot.place.yards.iter().copied()) {
        if plot.rooms.iter().any(|room| room.kind == kind) {
            continue;
        }
        for _ in 0..TRIES {
            let (root, side, length) = (
                plot.rng.pick(&solid).unwrap_or_default(),
                plot.any_side(),
                plot.rng.between(8, 11),
            );
            let walls = plot.against(root, side, length, 6);
            if plot.has_room_for(walls, YARD_OVERHANG) {
                plot.add_whole(
                    walls,
                    kind,
                    if kind == RoomKind::Pond { Shape::Round } else { Shape::Square },
                    None,
                );
                break;
            }
        }
    }
}
