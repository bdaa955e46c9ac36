//! A bot's copy of the map on the screen, and the ways across it.

use crate::content::{Bump, Ground, Objective, Rules, Thing, Tile};
use crate::engine::grid::search::{Flood, Moves, Search};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::view::View;
use std::sync::Arc;
use strum::VariantArray;

/// The cost of a turn. All other costs are measured against it.
pub const TURN: u32 = 10;

#[derive(Default)]
pub struct KnownMap {
    pub rules: Arc<Rules>,
    tiles: Grid<Option<Tile>>,
}

impl KnownMap {
    pub fn new(view: &View, rules: Arc<Rules>) -> KnownMap {
        let (width, height) = (view.bounds.width(), view.bounds.height());
        KnownMap { rules, tiles: Grid::from_fn(width, height, |pos| view.recall(pos)) }
    }

    /// The tiles in sight.
    pub fn in_view<'a>(&self, view: &'a View) -> impl Iterator<Item = Pos> + use<'a> {
        let near = Rect::around(view.thief.at, self.rules.thief_sight);
        near.intersection(view.bounds).tiles().filter(|&pos| view.sees(pos))
    }

    /// Copies what is in sight, and tells whether any of it was news.
    pub fn update(&mut self, view: &View) -> bool {
        let mut news = false;
        for pos in self.in_view(view) {
            let tile = view.recall(pos);
            news |= tile != self.tiles.at(pos);
            self.tiles.set(pos, tile);
        }
        news
    }

    pub fn is_known(&self, pos: Pos) -> bool {
        self.tiles.at(pos).is_some()
    }

    /// Where to go next: the exits, the prize, known loot, or else wherever loot may yet be.
    pub fn goals(&self, view: &View) -> Vec<Pos> {
        let objective = &view.objective;
        if objective.done {
            return objective.exits.clone();
        }
        let tiles_that = |fit: fn(Option<Tile>) -> bool| -> Vec<Pos> {
            self.tiles.iter().filter(|&(_, tile)| fit(tile)).map(|(pos, _)| pos).collect()
        };
        if !objective.targets.is_empty() {
            return objective.targets.clone();
        }
        let seen = tiles_that(|tile| tile.is_some_and(|tile| must_be_found(tile.thing)));
        if seen.is_empty() { tiles_that(|tile| tile.is_none()) } else { seen }
    }

    /// The turns spent before the thief can step onto a tile, or `None` if he never can.
    pub fn delay(&self, pos: Pos, keys: u32) -> Option<u32> {
        let tile = self.tile(pos);
        match tile.thing.row().bump {
            _ if !tile.admits_thief() => None,
            Bump::Open | Bump::Unlock if self.is_barred(pos) => None,
            Bump::Unlock if keys == 0 => Some(self.rules.lock_turns as u32 + 1),
            Bump::Open | Bump::Unlock => Some(1),
            _ => Some(0),
        }
    }

    /// The cost from every tile to the nearest goal. `toll` is what entering a tile costs beyond a turn.
    pub fn ways_to(&self, goals: &[Pos], keys: u32, toll: impl Fn(Pos) -> u32) -> Flood {
        // The flood runs backwards, so the tile it leaves is the one that he would enter.
        let extra = |entered: Pos, left: Pos| {
            self.delay(left, keys)?;
            Some(self.delay(entered, keys)? * TURN + toll(entered))
        };
        Search::new(self.bounds(), Moves::FOUR, extra).flood(goals)
    }
}

/// Whether an objective asks for it without marking it on the map.
fn must_be_found(thing: Thing) -> bool {
    Objective::VARIANTS.iter().any(|kind| kind.row().takes == thing && !kind.row().marked)
}

impl Terrain for KnownMap {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn bounds(&self) -> Rect {
        self.tiles.bounds()
    }

    /// What has not been seen is taken for floor.
    fn tile(&self, pos: Pos) -> Tile {
        match self.tiles.at(pos) {
            Some(tile) => tile,
            None if self.tiles.contains(pos) => Tile::bare(Ground::Stone),
            None => Tile::VOID,
        }
    }

    fn is_smoky(&self, _: Pos) -> bool {
        false
    }
}
