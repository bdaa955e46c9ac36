//! The one A* and Dijkstra, in integers on flat arrays. Movement, sound and the mesh all use it.
//!
//! It is our own because bracket-pathfinding's A* does not add up costs and its Dijkstra map is slow.

use super::{Dir, Floors, Pos, Rect};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Enough for every tile of the largest map.
const NODE_BITS: u32 = 20;

#[derive(Clone, Copy, Default)]
struct Visit {
    /// Equal to the search's own stamp when open and one more when closed, so nothing needs clearing.
    stamp: u32,
    cost: u32,
    parent: u32,
}

/// A best-first search over numbered nodes. The caller takes nodes out and offers their neighbours.
#[derive(Default)]
pub struct Frontier {
    nodes: Vec<Visit>,
    heap: BinaryHeap<Reverse<u64>>,
    stamp: u32,
}

thread_local! {
    static SPARE: RefCell<Vec<Frontier>> = const { RefCell::new(Vec::new()) };
}

impl Frontier {
    /// Runs `search` with an empty frontier for `size` nodes, reusing earlier allocations.
    pub fn with<T>(size: usize, search: impl FnOnce(&mut Frontier) -> T) -> T {
        let mut frontier = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        if frontier.stamp > u32::MAX - 4 {
            frontier = Frontier::default();
        }
        frontier.stamp += 2;
        frontier.heap.clear();
        frontier.nodes.resize(size.max(frontier.nodes.len()), Visit::default());
        let result = search(&mut frontier);
        SPARE.with_borrow_mut(|spare| spare.push(frontier));
        result
    }

    /// Offers a way to `node`. A start is its own parent. `estimate` must be consistent.
    #[inline]
    pub fn offer(&mut self, node: usize, parent: usize, cost: u32, estimate: u32) {
        if self.would_improve(node, cost) {
            self.nodes[node] = Visit { stamp: self.stamp, cost, parent: parent as u32 };
            // Among equals the node nearest the goal goes first; a float's top bits keep that order.
            let nearness = u64::from((estimate as f32).to_bits() >> 19);
            let total = u64::from(cost.saturating_add(estimate));
            self.heap.push(Reverse(total << 32 | nearness << NODE_BITS | node as u64));
        }
    }

    /// The most promising open node and its cost, which is now final.
    #[inline]
    pub fn take(&mut self) -> Option<(usize, u32)> {
        loop {
            let node = (self.heap.pop()?.0 & ((1 << NODE_BITS) - 1)) as usize;
            if self.nodes[node].stamp == self.stamp {
                self.nodes[node].stamp += 1;
                return Some((node, self.nodes[node].cost));
            }
        }
    }

    /// Whether a way to `node` at this cost would be the best so far.
    #[inline]
    fn would_improve(&self, node: usize, cost: u32) -> bool {
        let known = self.nodes[node];
        known.stamp < self.stamp || (known.stamp == self.stamp && cost < known.cost)
    }

    /// The nodes from `node` back to a start, both included.
    pub fn trail(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(node), |&node| {
            Some(self.nodes[node].parent as usize).filter(|&parent| parent != node)
        })
    }
}

/// The cost of a plain step, and of a diagonal one where those are allowed.
#[derive(Clone, Copy, Debug)]
pub struct Moves {
    pub straight: u32,
    pub diagonal: Option<u32>,
}

impl Moves {
    /// Four directions, in tenths of a tile.
    pub const FOUR: Moves = Moves { straight: 10, diagonal: None };
    /// Eight directions, in tenths of a tile.
    pub const EIGHT: Moves = Moves { straight: 10, diagonal: Some(14) };

    /// The cost between two tiles with nothing in the way.
    #[inline]
    pub fn estimate(self, from: Pos, to: Pos) -> u32 {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let diagonal = self.diagonal.unwrap_or(2 * self.straight);
        dx.min(dy) * diagonal + dx.abs_diff(dy) * self.straight
    }

    /// The same through any ceilings between them, each of which is one straight step.
    #[inline]
    pub fn estimate_through(self, floors: &Floors, from: Pos, to: Pos) -> u32 {
        let ceilings = floors.index(from).abs_diff(floors.index(to)) as u32;
        self.estimate(floors.local(from), floors.local(to)) + ceilings * self.straight
    }

    fn dirs(self) -> &'static [Dir] {
        if self.diagonal.is_some() { &Dir::ALL } else { &Dir::CARDINAL }
    }

    #[inline]
    fn cost(self, dir: Dir) -> u32 {
        match self.diagonal {
            Some(cost) if dir.is_diagonal() => cost,
            _ => self.straight,
        }
    }
}

/// A way across the grid. `steps` leaves out the start and ends at the last tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub steps: Vec<Pos>,
    pub cost: u32,
}

/// How a search gets from one floor to another.
#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    /// A step onto a stair ends at its other end.
    Stairs,
    /// The same, traced back from the goal.
    StairsBackwards,
    /// Straight up or down from any tile, as a sound does.
    Ceilings,
}

/// A search over tiles. `extra(from, to)` is what a step costs beyond its length, or `None` if barred.
pub struct Search<'a, F> {
    area: Rect,
    /// `None` when there is only one.
    floors: Option<(&'a Floors, Passing)>,
    moves: Moves,
    extra: F,
    max_cost: u32,
    max_nodes: usize,
}

impl<'a, F: FnMut(Pos, Pos) -> Option<u32>> Search<'a, F> {
    pub fn new(area: Rect, moves: Moves, extra: F) -> Self {
        Self { area, floors: None, moves, extra, max_cost: u32::MAX, max_nodes: usize::MAX }
    }

    pub fn on(floors: &'a Floors, passing: Passing, moves: Moves, extra: F) -> Self {
        let several = floors.are_several().then_some((floors, passing));
        Self { floors: several, ..Search::new(floors.bounds(), moves, extra) }
    }

    /// For someone on foot.
    pub fn walking(floors: &'a Floors, moves: Moves, extra: F) -> Self {
        Search::on(floors, Passing::Stairs, moves, extra)
    }

    /// Ignores tiles that cost more than this to reach.
    pub fn max_cost(self, max_cost: u32) -> Self {
        Self { max_cost, ..self }
    }

    /// Gives up after expanding this many tiles.
    pub fn max_nodes(self, max_nodes: usize) -> Self {
        Self { max_nodes, ..self }
    }

    /// The cheapest path between two tiles.
    pub fn path(self, from: Pos, to: Pos) -> Option<Path> {
        let (moves, floors) = (self.moves, self.floors);
        let estimate = |pos| match floors {
            None => moves.estimate(pos, to),
            Some((floors, Passing::Ceilings)) => moves.estimate_through(floors, pos, to),
            Some((floors, _)) => moves.estimate(floors.local(pos), floors.local(to)),
        };
        self.path_where(from, estimate, |pos| pos == to)
    }

    /// The cheapest path to any tile that `is_goal` accepts. With an estimate of 0 this is Dijkstra.
    pub fn path_where(
        mut self,
        from: Pos,
        estimate: impl Fn(Pos) -> u32,
        mut is_goal: impl FnMut(Pos) -> bool,
    ) -> Option<Path> {
        let area = self.area;
        Frontier::with(area.area(), |frontier| {
            let (node, cost) = self.run(frontier, &[from], estimate, |_, pos, _| is_goal(pos))?;
            let mut steps: Vec<Pos> = frontier.trail(node).map(|node| area.tile(node)).collect();
            steps.pop();
            steps.reverse();
            Some(Path { steps, cost })
        })
    }

    /// The cost of every tile that can be reached from the nearest of `starts`.
    pub fn flood(self, starts: &[Pos]) -> Flood {
        self.flood_until(starts, |_| false)
    }

    /// The same, cheapest first, as far as the first tile that is `enough`.
    pub fn flood_until(mut self, starts: &[Pos], mut enough: impl FnMut(Pos) -> bool) -> Flood {
        if let [start] = starts {
            let reach = (self.max_cost / self.moves.straight.max(1)).min(super::MAX_SIDE as u32);
            let mut near = Rect::around(*start, reach as i32);
            if self.floors.is_some() {
                (near.min.y, near.max.y) = (self.area.min.y, self.area.max.y);
            }
            self.area = self.area.intersection(near);
        }
        let area = self.area;
        let mut flood = Flood { area, cells: vec![None; area.area()], reached: Vec::new() };
        Frontier::with(area.area(), |frontier| {
            let record = |node: usize, pos, found: Visit| {
                flood.cells[node] = Some((found.cost, found.parent));
                flood.reached.push(pos);
                enough(pos)
            };
            self.run(frontier, starts, |_| 0, record)
        });
        flood
    }

    fn run(
        &mut self,
        frontier: &mut Frontier,
        starts: &[Pos],
        estimate: impl Fn(Pos) -> u32,
        mut stop_at: impl FnMut(usize, Pos, Visit) -> bool,
    ) -> Option<(usize, u32)> {
        for &start in starts {
            if let Some(node) = self.area.index(start) {
                frontier.offer(node, node, 0, estimate(start));
            }
        }
        for _ in 0..self.max_nodes {
            let (node, cost) = frontier.take()?;
            let from = self.area.tile(node);
            if stop_at(node, from, frontier.nodes[node]) {
                return Some((node, cost));
            }
            let (moves, floors, area) = (self.moves, self.floors, self.area);
            let mut offer = |to: Pos, length: u32| {
                let cost = cost.saturating_add(length);
                if let Some(next) = self.area.index(to)
                    && frontier.would_improve(next, cost)
                    && let Some(extra) = (self.extra)(from, to)
                {
                    let cost = cost.saturating_add(extra);
                    let estimate = estimate(to);
                    if cost.saturating_add(estimate) <= self.max_cost {
                        frontier.offer(next, node, cost, estimate);
                    }
                }
            };
            let origin = match floors {
                Some((floors, Passing::StairsBackwards)) => floors.landing(from),
                _ => from,
            };
            let floor = floors.map_or(area, |(floors, _)| floors.area_at(origin));
            for &dir in moves.dirs() {
                let beside = origin + dir;
                let to = match floors {
                    Some((floors, Passing::Stairs)) => floors.landing(beside),
                    _ => beside,
                };
                // Nobody takes a stair cornerwise.
                if floor.contains(beside) && (to == beside || !dir.is_diagonal()) {
                    offer(to, moves.cost(dir));
                }
            }
            if let Some((floors, Passing::Ceilings)) = floors {
                for to in [floors.above(from), floors.below(from)].into_iter().flatten() {
                    offer(to, moves.straight);
                }
            }
        }
        None
    }
}

/// The result of a Dijkstra flood.
#[derive(Clone, Debug)]
pub struct Flood {
    area: Rect,
    /// Each reached tile's cost and parent.
    cells: Vec<Option<(u32, u32)>>,
    reached: Vec<Pos>,
}

impl Flood {
    pub fn cost(&self, pos: Pos) -> Option<u32> {
        Some(self.cells[self.area.index(pos)?]?.0)
    }

    /// The reached tiles, cheapest first.
    pub fn reached(&self) -> &[Pos] {
        &self.reached
    }

    /// The tiles from `pos` back to a start, both included; nothing if `pos` was not reached.
    pub fn trail(&self, pos: Pos) -> impl Iterator<Item = Pos> + '_ {
        std::iter::successors(self.cost(pos).map(|_| pos), |&pos| {
            let parent = self.cells[self.area.index(pos)?]?.1;
            Some(self.area.tile(parent as usize)).filter(|&parent| parent != pos)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::Grid;
    use crate::engine::rng::Rng;

    #[test]
    fn paths_and_floods_agree_with_the_pathfinding_crate() {
        let mut found = 0;
        for seed in 0..300 {
            let mut rng = Rng::stream(seed, "test");
            let extra = Grid::from_fn(20, 14, |_| (!rng.percent(25)).then(|| rng.below(30) as u32));
            let moves = if seed % 2 == 0 { Moves::FOUR } else { Moves::EIGHT };
            let [from, to] = [0, 1].map(|_| Pos::new(rng.between(0, 19), rng.between(0, 13)));
            let steps = |&pos: &Pos| {
                let step = |&dir| Some((pos + dir, moves.cost(dir) + extra.at(pos + dir)?));
                moves.dirs().iter().filter_map(step).collect::<Vec<_>>()
            };
            let expected = pathfinding::prelude::dijkstra(&from, steps, |&pos| pos == to);
            let expected = expected.map(|(_, cost)| cost);
            let search = || Search::new(extra.bounds(), moves, |_, to| extra.at(to));
            let path = search().path(from, to);
            assert_eq!(path.as_ref().map(|path| path.cost), expected, "seed {seed}");
            assert_eq!(search().flood(&[from]).cost(to), expected, "seed {seed}");
            if let Some(path) = path {
                let mut at = from;
                let walk = path.steps.iter().map(|&step| {
                    let cost = steps(&at).into_iter().find(|s| s.0 == step).unwrap().1;
                    at = step;
                    cost
                });
                assert_eq!((walk.sum::<u32>(), at), (path.cost, to));
                found += 1;
            }
        }
        assert!((100..300).contains(&found), "both outcomes should occur, found {found}");
    }

    #[test]
    fn limits_cut_a_search_short() {
        let open = || Search::new(Rect::sized(Pos::new(0, 0), 30, 1), Moves::FOUR, |_, _| Some(0));
        let (from, to) = (Pos::new(0, 0), Pos::new(20, 0));
        assert!(open().max_cost(200).path(from, to).is_some());
        assert!(open().max_cost(199).path(from, to).is_none());
        assert!(open().max_nodes(10).path(from, to).is_none());
        assert_eq!(open().max_cost(30).flood(&[from]).reached().len(), 4);
    }
}
