//! A* over goal, tile and turn, against the timeline.

use super::goals::{Goal, TURN};
use super::moves::{Move, MoveKind};
use super::timeline::Timeline;
use super::{Budget, Spent, cost_of_copy};
use crate::content::{Bump, Gait, Rules, Thing, Tile};
use crate::engine::grid::{Bits, Dir, Pos};
use crate::engine::sim::Heist;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

/// When this many turns bring no new tile within reach, none is taken to be coming.
/// It is longer than a guard's round and his rest together.
const PATIENCE: u32 = 150;
/// The estimate counts double. That costs a few turns of par, and saves searching everywhere
/// behind him each time he has to wait.
const GREED: u32 = 2;
/// The turns for which he must stay unnoticed after reaching a goal, for it to count.
const GETAWAY: u32 = 14;
/// What it costs to leave a door open or loot missing, and a scent where a hound will come.
const TRACE_TOLL: u32 = 8 * TURN;
const SCENT_TOLL: u32 = 12 * TURN;

/// A tile that is not to be moved to in these turns, because the real guards would not have it.
pub struct Ban {
    pub at: Pos,
    pub turns: RangeInclusive<u32>,
}

pub enum Plan {
    Found(Vec<Move>),
    /// With the tiles he can reach, and the one from which the next goal is nearest.
    Stuck {
        reached: Bits,
        at: Pos,
    },
}

#[derive(Clone, Copy, Default)]
struct RouteNode {
    /// How many goals are behind him.
    stage: usize,
    /// When he came to the first.
    arrived: u32,
    at: Pos,
    turn: u32,
    cost: u32,
    keys: u32,
    /// The last lock he opened, which the timeline still has locked.
    unlocked: Option<Pos>,
    came_by: Option<(usize, Move)>,
}

struct Planner<'a> {
    rules: &'a Rules,
    goals: &'a [Goal],
    bans: &'a [Ban],
    timeline: Timeline<'a>,
    /// The cost from each goal to the last.
    beyond: Vec<u32>,
    nodes: Vec<RouteNode>,
    /// Places in `nodes` that can be used again.
    spare: Vec<usize>,
    /// A priority in the high half, and a node in the low.
    open: BinaryHeap<Reverse<u64>>,
    /// For each stage, the tiles and turns that are done with.
    closed: Vec<FxHashSet<(Pos, u32)>>,
}

/// The moves that take the thief to the first goal, at a time when he can get away towards the next.
/// They end there, since taking something changes what the guards will do.
pub fn plan(
    heist: &Heist,
    goals: &[Goal],
    bans: &[Ban],
    budget: &mut Budget,
) -> Result<Plan, Spent> {
    let leg =
        |pair: &[Goal]| pair[0].tiles.iter().filter_map(|&pos| pair[1].distance.cost(pos)).min();
    let beyond = (0..goals.len()).map(|stage| goals[stage..].windows(2).filter_map(leg).sum());
    let (thief, turn) = (&heist.world().thief, heist.world().turn);
    let mut reached = vec![Bits::new(heist.setup().level.tiles.bounds()); goals.len() + 1];
    budget.spend(cost_of_copy(heist) / 4)?;
    let mut planner = Planner {
        rules: &heist.setup().rules,
        goals,
        bans,
        timeline: Timeline::new(heist),
        beyond: beyond.collect(),
        nodes: Vec::new(),
        spare: Vec::new(),
        open: BinaryHeap::new(),
        closed: vec![FxHashSet::default(); goals.len() + 1],
    };
    let start = RouteNode { at: thief.at, keys: thief.keys, ..RouteNode::default() };
    planner.offer(RouteNode { turn, arrived: turn, ..start });

    let (mut last_discovery, mut nearest) = (turn, (u32::MAX, thief.at));
    while let Some(Reverse(entry)) = planner.open.pop() {
        let index = entry as u32 as usize;
        let node = planner.nodes[index];
        if node.turn > last_discovery + PATIENCE || planner.is_closed(node) {
            planner.spare.push(index);
            continue;
        }
        budget.spend(1 + planner.timeline.take_cost())?;
        if !planner.admits(node) {
            planner.spare.push(index);
            continue;
        }
        if node.stage == goals.len() || (node.stage > 0 && node.turn >= node.arrived + GETAWAY) {
            return Ok(Plan::Found(planner.moves_to_first_goal(node)));
        }
        if !reached[node.stage].contains(node.at) {
            reached[node.stage].insert(node.at);
            last_discovery = last_discovery.max(node.turn);
            nearest = nearest.min((planner.estimate(node).unwrap_or(u32::MAX), node.at));
        }
        planner.expand(index);
    }
    Ok(Plan::Stuck { reached: reached.swap_remove(0), at: nearest.1 })
}

impl Planner<'_> {
    fn estimate(&self, node: RouteNode) -> Option<u32> {
        let from_here = |goal: &Goal| Some(goal.distance.cost(node.at)? + self.beyond[node.stage]);
        self.goals.get(node.stage).map_or(Some(0), from_here)
    }

    fn is_closed(&self, node: RouteNode) -> bool {
        self.closed[node.stage].contains(&(node.at, node.turn))
    }

    fn offer(&mut self, node: RouteNode) {
        if let Some(estimate) = self.estimate(node) {
            let priority = node.cost + estimate * GREED;
            let index = self.spare.pop().unwrap_or_else(|| {
                self.nodes.push(node);
                self.nodes.len() - 1
            });
            self.nodes[index] = node;
            self.open.push(Reverse(u64::from(priority) << 32 | index as u64));
        }
    }

    /// Closes a node if it is safe. Senses are dear, so they are tested here and not when it is
    /// offered, and he thinks of creeping only where walking would be noticed.
    fn admits(&mut self, node: RouteNode) -> bool {
        if let Some((parent, step)) = node.came_by {
            if self.bans.iter().any(|ban| ban.at == step.target() && ban.turns.contains(&step.turn))
            {
                return false;
            }
            let mut exposures = step.exposures(self.rules).zip(step.turn + 1..);
            if !exposures.all(|(exposure, turn)| self.timeline.is_safe(exposure, turn)) {
                if step.gait == Gait::Walk && !matches!(step.kind, MoveKind::Use(_)) {
                    self.offer_move(parent, Move { gait: Gait::Creep, ..step });
                }
                return false;
            }
        }
        self.closed[node.stage].insert((node.at, node.turn));
        true
    }

    fn expand(&mut self, index: usize) {
        let RouteNode { at, turn, stage, keys, unlocked, .. } = self.nodes[index];
        let here = self.timeline.tile(at, turn);
        let wait = Move {
            kind: MoveKind::Wait,
            gait: Gait::Walk,
            from: at,
            turn,
            standing_in: here.thing,
            ahead: Tile::bare(here.ground),
        };
        let goal = &self.goals[stage];
        self.offer_move(index, wait);
        for dir in Dir::CARDINAL {
            let mut ahead = self.timeline.tile(at + dir, turn);
            if ahead.thing.row().bump == Bump::Unlock && (keys > 0 || unlocked == Some(at + dir)) {
                ahead.thing = Thing::ClosedDoor;
            }
            let by = |kind| Move { kind, ahead, ..wait };
            if goal.using == Some(dir) && goal.tiles.contains(&at) {
                self.offer_move(index, by(MoveKind::Use(dir)));
            } else if ahead.admits_thief() && !self.timeline.is_taken(at + dir, turn) {
                self.offer_move(index, by(MoveKind::Step(dir)));
                if here.thing.is_shut_door() {
                    self.offer_move(index, by(MoveKind::StepAndClose(dir)));
                }
            }
        }
    }

    fn offer_move(&mut self, parent: usize, step: Move) {
        let mut node = self.nodes[parent];
        let (goal, turns) = (&self.goals[node.stage], step.turns(self.rules));
        (node.at, node.turn, node.came_by) = (step.end(), step.turn + turns, Some((parent, step)));
        let arrives = match goal.using {
            Some(dir) => step.kind == MoveKind::Use(dir),
            None => goal.tiles.contains(&node.at),
        };
        if arrives {
            (node.stage, node.arrived) = (node.stage + 1, node.turn);
        }
        if self.is_closed(node) {
            return;
        }
        let is_locked = self.timeline.tile(node.at, step.turn).thing.row().bump == Bump::Unlock;
        if is_locked && node.unlocked != Some(node.at) {
            (node.keys, node.unlocked) = (node.keys.saturating_sub(1), Some(node.at));
        }
        let leaves_door_open =
            step.standing_in.is_shut_door() && matches!(step.kind, MoveKind::Step(_));
        let is_untidy = leaves_door_open || (step.ahead.thing == Thing::Loot && !arrives);
        let is_smelled = step.ahead.ground.row().holds_scent
            && self.timeline.will_be_smelled(node.at, node.turn);
        // Of two moves that take as long, standing still beats pacing and upright beats crouched.
        let effort = u32::from(step.kind != MoveKind::Wait) + u32::from(step.gait == Gait::Creep);
        node.cost += turns * TURN
            + effort
            + u32::from(is_untidy) * TRACE_TOLL
            + u32::from(is_smelled) * SCENT_TOLL;
        self.offer(node);
    }

    fn moves_to_first_goal(&self, node: RouteNode) -> Vec<Move> {
        let back = std::iter::successors(node.came_by, |&(parent, _)| self.nodes[parent].came_by);
        let before = back.filter(|&(parent, _)| self.nodes[parent].stage == 0);
        let mut moves: Vec<Move> = before.map(|(_, step)| step).collect();
        moves.reverse();
        moves
    }
}
