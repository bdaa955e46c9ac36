//! What a drawing leaves unsaid: which spaces are floor, and what things stand on.

use super::legend::Stack;
use crate::content::{Abilities, Ground, Thing, Tile};
use crate::engine::grid::{Floors, Grid, Pos};
use std::cmp::Reverse;

/// The map format settles ties in this order. A later ground comes after these.
const QUIETEST_FIRST: [Ground; 5] =
    [Ground::Carpet, Ground::Grass, Ground::Stone, Ground::Gravel, Ground::Boards];

/// The blank tiles that other blanks join to the edge of their floor.
pub(super) fn outside(blank: &Grid<bool>, floors: &Floors) -> Grid<bool> {
    let mut outside = blank.map(|_| false);
    let is_on_edge = |&pos: &Pos| !floors.area_at(pos).grown(-1).contains(pos);
    let mut open: Vec<Pos> = blank.bounds().tiles().filter(is_on_edge).collect();
    while let Some(pos) = open.pop() {
        if blank.at(pos) && !outside.at(pos) {
            outside.set(pos, true);
            open.extend(pos.sides().into_iter().filter(|&side| !outside.at(side)));
        }
    }
    outside
}

/// The same tiles with each thing on the ground that a reader would infer for it.
pub fn settle_things(tiles: &Grid<Tile>, floors: &Floors) -> Grid<Tile> {
    settle(&tiles.map(Stack::of_tile), floors)
}

/// Gives every stack its ground. The middle of a block of things learns it from the block's rim.
pub(super) fn settle(stacks: &Grid<Stack>, floors: &Floors) -> Grid<Tile> {
    let settle_floor = |floor| {
        let area = floors.area(floor);
        settle_one(&Grid::from_fn(area.width(), area.height(), |pos| stacks.at(pos + area.min)))
    };
    let settled: Vec<Grid<Tile>> = (0..floors.count()).map(settle_floor).collect();
    Grid::from_fn(stacks.width(), stacks.height(), |pos| {
        settled[floors.index(pos)].at(floors.local(pos))
    })
}

fn settle_one(stacks: &Grid<Stack>) -> Grid<Tile> {
    let mut floor = stacks.map(|stack| {
        stack.own_ground().filter(|&ground| ground != Ground::Void && stack.thing != Thing::Wall)
    });
    let mut waiting = stacks.map(|stack| stack.own_ground().is_none());
    let touches_floor = |pos: Pos| pos.around().iter().any(|&near| floor.at(near).is_some());
    let mut wave: Vec<Pos> =
        stacks.bounds().tiles().filter(|&pos| waiting.at(pos) && touches_floor(pos)).collect();
    wave.iter().for_each(|&pos| waiting.set(pos, false));
    while !wave.is_empty() {
        let found: Vec<Option<Ground>> = wave.iter().map(|&pos| commonest(&floor, pos)).collect();
        for (pos, ground) in std::mem::take(&mut wave).into_iter().zip(found) {
            floor.set(pos, ground);
            for near in pos.around() {
                if waiting.at(near) {
                    waiting.set(near, false);
                    wave.push(near);
                }
            }
        }
    }
    Grid::from_fn(stacks.width(), stacks.height(), |pos| {
        let stack = stacks.at(pos);
        Tile::new(stack.own_ground().or(floor.at(pos)).unwrap_or(Ground::Stone), stack.thing)
    })
}

/// Water wins only when nothing else is near, so that a guard on a jetty keeps dry feet.
fn commonest(floor: &Grid<Option<Ground>>, pos: Pos) -> Option<Ground> {
    let around = pos.around().map(|near| floor.at(near));
    around.into_iter().flatten().max_by_key(|&ground| {
        let count = around.iter().filter(|&&near| near == Some(ground)).count();
        let rank = QUIETEST_FIRST.iter().position(|&known| known == ground);
        (Tile::bare(ground).admits(Abilities::WALK), count, rank.map(Reverse), ground)
    })
}
