//! The navigation mesh: the floor cut into convex regions, joined by portals.
//!
//! Furniture is left in, so that a plain room is one region. The tile search steps round it.

use crate::content::{Abilities, Tile};
use crate::engine::grid::search::{Frontier, Moves};
use crate::engine::grid::{Dir, Floors, Grid, Pos, Rect};

/// Keeps a region small enough to take in from its middle.
const MAX_SIDE: i32 = 12;

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    regions: Vec<Region>,
    /// One more than each tile's region; 0 for none.
    owner: Grid<u32>,
    floors: Floors,
}

#[derive(Clone, Debug)]
pub struct Region {
    pub area: Rect,
    pub portals: Vec<Portal>,
}

/// A step from a region into its neighbour.
#[derive(Clone, Copy, Debug)]
pub struct Portal {
    pub from: Pos,
    pub to: Pos,
    pub region: usize,
}

/// A region holds only one of these.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Dry,
    Wet,
    Doorway,
}

fn footing(tile: Tile) -> Option<Footing> {
    if tile.is_solid() || tile.thing.row().needs == Abilities::CLIMB {
        None
    } else if tile.thing.is_door() || tile.thing.is_stairs() {
        Some(Footing::Doorway)
    } else if tile.ground.row().needs == Abilities::WADE {
        Some(Footing::Wet)
    } else {
        Some(Footing::Dry)
    }
}

impl Mesh {
    pub fn new(tiles: &Grid<Tile>, floors: Floors) -> Mesh {
        let mut mesh = Mesh { regions: Vec::new(), owner: tiles.map(|_| 0), floors };
        for (corner, tile) in tiles.iter() {
            if footing(tile).is_some() && mesh.region_at(corner).is_none() {
                let area = mesh.grow(corner, tiles);
                mesh.regions.push(Region { area, portals: Vec::new() });
                area.tiles().for_each(|pos| mesh.owner.set(pos, mesh.regions.len() as u32));
            }
        }
        for index in 0..mesh.regions.len() {
            mesh.regions[index].portals = mesh.portals(index, tiles);
        }
        mesh
    }

    /// The largest free rectangle with this top left corner.
    fn grow(&self, corner: Pos, tiles: &Grid<Tile>) -> Rect {
        let kind = footing(tiles.at(corner));
        let most = if kind == Some(Footing::Doorway) { 1 } else { MAX_SIDE };
        let fits = |pos: Pos| {
            footing(tiles.at(pos)) == kind
                && self.region_at(pos).is_none()
                && self.floors.same(pos, corner)
        };
        let mut width = most;
        let candidates = (0..most).map(|y| {
            width = (0..width).take_while(|&x| fits(corner + Pos::new(x, y))).count() as i32;
            Rect::sized(corner, width, y + 1)
        });
        candidates.max_by_key(|area| area.area()).unwrap_or(Rect::around(corner, 0))
    }

    /// For each neighbour, the middle one of the walkable steps into it.
    fn portals(&self, index: usize, tiles: &Grid<Tile>) -> Vec<Portal> {
        let area = self.regions[index].area;
        let open =
            |pos: Pos| tiles.at(pos).admits(Abilities::WADE | Abilities::OPEN | Abilities::UNLOCK);
        let crossing = |beside: Pos| {
            let from = area.nearest(beside);
            let dir = Dir::CARDINAL.into_iter().find(|&dir| from + dir == beside)?;
            let to = self.floors.step(from, dir)?;
            let region = self.region_at(to)?;
            (open(from) && open(to)).then_some(Portal { from, to, region })
        };
        let mut steps: Vec<Portal> = area.grown(1).tiles().filter_map(crossing).collect();
        steps.sort_by_key(|portal| portal.region);
        steps.chunk_by(|a, b| a.region == b.region).map(|run| run[run.len() / 2]).collect()
    }

    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    pub fn region_at(&self, pos: Pos) -> Option<usize> {
        (self.owner.at(pos) as usize).checked_sub(1)
    }

    /// The region of a tile or, for a window or wall, of a tile beside it.
    fn region_near(&self, pos: Pos) -> Option<usize> {
        let sides = pos.sides().into_iter().filter(|&side| self.floors.same(pos, side));
        std::iter::once(pos).chain(sides).find_map(|pos| self.region_at(pos))
    }

    /// The tiles by which a way from `from` to `to` enters each region.
    pub fn route(
        &self,
        from: Pos,
        to: Pos,
        extra: impl Fn(Pos, Pos) -> Option<u32>,
    ) -> Option<Vec<Pos>> {
        let (start, goal) = (self.region_near(from)?, self.region_near(to)?);
        let walk = |from, to| Moves::FOUR.estimate(self.floors.local(from), self.floors.local(to));
        let estimate = |pos| walk(pos, to);
        Frontier::with(self.regions.len(), |frontier| {
            frontier.offer(start, start, 0, estimate(from));
            while let Some((region, cost)) = frontier.take() {
                if region == goal {
                    let trail = frontier.trail(goal);
                    let mut entries: Vec<Pos> =
                        trail.filter_map(|region| self.entry(region, frontier)).collect();
                    entries.reverse();
                    return Some(entries);
                }
                let here = self.entry(region, frontier).unwrap_or(from);
                for portal in &self.regions[region].portals {
                    if let Some(extra) = extra(portal.from, portal.to) {
                        let cost = cost + walk(here, portal.to) + extra;
                        frontier.offer(portal.region, region, cost, estimate(portal.to));
                    }
                }
            }
            None
        })
    }

    fn entry(&self, region: usize, frontier: &Frontier) -> Option<Pos> {
        let before = &self.regions[frontier.trail(region).nth(1)?];
        before.portals.iter().find(|portal| portal.region == region).map(|portal| portal.to)
    }

    /// The regions within `reach` steps of a tile, nearest first, each with the tile it is entered by.
    pub fn rooms_near(&self, origin: Pos, reach: i32) -> Vec<(usize, Pos)> {
        let Some(start) = self.region_near(origin) else { return Vec::new() };
        Frontier::with(self.regions.len(), |frontier| {
            frontier.offer(start, start, 0, 0);
            let mut rooms = Vec::new();
            while let Some((region, cost)) = frontier.take().filter(|found| found.1 <= reach as u32)
            {
                let here = self.entry(region, frontier).unwrap_or(origin);
                rooms.push((region, here));
                for portal in &self.regions[region].portals {
                    let steps = self.floors.local(here).steps(self.floors.local(portal.to));
                    frontier.offer(portal.region, region, cost + steps as u32, 0);
                }
            }
            rooms
        })
    }
}
