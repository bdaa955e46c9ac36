//! A bot's copy of the map on the screen, and the ways across it.

use std::sync::Arc;

use super::jobs;
use crate::content::{Bump, Ground, Rules, Thing, Tile};
use crate::engine::grid::search::{Flood, Moves, Passing, Search};
use crate::engine::grid::{Floors, Grid, Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::view::View;

/// The cost of a turn. All other costs are measured against it.
pub const TURN: u32 = 10;

#[derive(Default)]
pub struct KnownMap {
    pub rules: Arc<Rules>,
    floors: Floors,
    tiles: Grid<Option<Tile>>,
}

impl KnownMap {
    pub fn new(view: &View, rules: Arc<Rules>) -> KnownMap {
        let (width, height) = (view.bounds.width(), view.bounds.height());
        KnownMap {
            rules,
            floors: view.floors().clone(),
            tiles: Grid::from_fn(width, height, |pos| view.recall(pos)),
        }
    }

    /// The tiles in sight.
    pub fn in_view<'a>(&self, view: &'a View) -> impl Iterator<Item = Pos> + use<'a> {
        let near = Rect::around(view.focus, self.rules.thief_sight);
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
    /// `ajar` is a door that he has opened to go through.
    pub fn goals(&self, view: &View, ajar: Option<Pos>) -> Vec<Pos> {
        let objective = &view.objective;
        if jobs::is_leaving(view, ajar) {
            return objective.exits.clone();
        }
        let tiles_that = |fit: fn(Option<Tile>) -> bool| -> Vec<Pos> {
            self.tiles.iter().filter(|&(_, tile)| fit(tile)).map(|(pos, _)| pos).collect()
        };
        if !objective.targets.is_empty() {
            let targets = objective.targets.iter().filter(|&&at| Some(at) != ajar);
            return targets.flat_map(|&at| jobs::stands(at, view, self)).collect();
        }
        let seen = tiles_that(|tile| tile.is_some_and(|tile| tile.thing == Thing::Loot));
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
        Search::on(&self.floors, Passing::StairsBackwards, Moves::FOUR, extra).flood(goals)
    }
}

impl Terrain for KnownMap {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn floors(&self) -> &Floors {
        &self.floors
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
