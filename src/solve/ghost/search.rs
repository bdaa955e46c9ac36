//! A* over goal, tile and turn, against the timeline.

use super::goals::{Goal, TURN};
use super::moves::{Kind, Move};
use super::timeline::Timeline;
use super::{Budget, Spent};
use crate::grid::{Bits, Dir, Pos};
use crate::rules::{Gait, Ground, Rules, Thing, Tile};
use crate::sim::Heist;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::RangeInclusive;

/// When this many turns bring no new tile within reach, none is taken to be coming.
/// It is longer than a guard's round and his rest together.
const PATIENCE: u32 = 150;
/// The estimate counts for this much, in percent. A little over 100 saves much work for few turns.
const GREED: u32 = 140;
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

#[derive(Clone, Copy)]
struct Node {
    /// How many goals are behind him.
    stage: usize,
    at: Pos,
    turn: u32,
    cost: u32,
    keys: u32,
    /// The last lock he opened, which the timeline still has locked.
    unlocked: Option<Pos>,
    came_by: Option<(usize, Move)>,
}

impl Node {
    fn key(&self) -> u64 {
        (self.stage as u64) << 60
            | u64::from(self.turn) << 24
            | (self.at.y << 12 | self.at.x) as u64
    }
}

struct Planner<'a> {
    rules: &'a Rules,
    goals: &'a [Goal],
    bans: &'a [Ban],
    timeline: Timeline<'a>,
    /// The cost from each goal to the last.
    beyond: Vec<u32>,
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u32, u32, usize)>>,
    closed: HashSet<u64>,
}

/// The moves that take the thief to each goal in turn.
pub fn plan(
    heist: &Heist,
    goals: &[Goal],
    bans: &[Ban],
    budget: &mut Budget,
) -> Result<Plan, Spent> {
    let leg =
        |pair: &[Goal]| pair[0].tiles.iter().filter_map(|&pos| pair[1].distance.cost(pos)).min();
    let beyond = (0..goals.len()).map(|stage| goals[stage..].windows(2).filter_map(leg).sum());
    let mut planner = Planner {
        rules: &heist.setup().rules,
        goals,
        bans,
        timeline: Timeline::new(heist),
        beyond: beyond.collect(),
        nodes: Vec::new(),
        open: BinaryHeap::new(),
        closed: HashSet::new(),
    };
    let (thief, turn) = (&heist.world().thief, heist.world().turn);
    planner.offer(Node {
        stage: 0,
        at: thief.at,
        turn,
        cost: 0,
        keys: thief.keys,
        unlocked: None,
        came_by: None,
    });

    let mut reached = vec![Bits::new(heist.setup().level.tiles.bounds()); goals.len()];
    let (mut last_discovery, mut nearest) = (turn, (u32::MAX, thief.at));
    while let Some(Reverse((_, estimate, index))) = planner.open.pop() {
        let node = planner.nodes[index];
        if node.turn > last_discovery + PATIENCE || !planner.admits(node) {
            continue;
        }
        budget.spend(1 + planner.timeline.take_cost())?;
        let Some(reached) = reached.get_mut(node.stage) else {
            return Ok(Plan::Found(planner.moves_to(node)));
        };
        if !reached.contains(node.at) {
            reached.insert(node.at);
            last_discovery = last_discovery.max(node.turn);
            nearest = nearest.min((estimate, node.at));
        }
        planner.expand(index);
    }
    Ok(Plan::Stuck { reached: reached.swap_remove(0), at: nearest.1 })
}

impl Planner<'_> {
    fn offer(&mut self, node: Node) {
        let estimate = match self.goals.get(node.stage) {
            Some(goal) => goal.distance.cost(node.at).map(|cost| cost + self.beyond[node.stage]),
            None => Some(0),
        };
        if let Some(estimate) = estimate.filter(|_| !self.closed.contains(&node.key())) {
            self.open.push(Reverse((
                node.cost + estimate / 10 * GREED / 10,
                estimate,
                self.nodes.len(),
            )));
            self.nodes.push(node);
        }
    }

    /// Closes a node if it is new and safe. Senses are dear, so they are tested here and not when it is offered.
    fn admits(&mut self, node: Node) -> bool {
        let is_safe = |(_, step): (usize, Move)| {
            let is_banned = |ban: &Ban| ban.at == step.target() && ban.turns.contains(&step.turn);
            let mut beats = step.beats(self.rules).zip(step.turn + 1..);
            !self.bans.iter().any(is_banned)
                && beats.all(|(beat, turn)| self.timeline.is_safe(beat, turn))
        };
        !self.closed.contains(&node.key())
            && node.came_by.is_none_or(is_safe)
            && self.closed.insert(node.key())
    }

    fn expand(&mut self, index: usize) {
        let Node { at, turn, stage, keys, unlocked, .. } = self.nodes[index];
        let here = self.timeline.tile(at, turn);
        let wait = Move {
            kind: Kind::Wait,
            gait: Gait::Walk,
            from: at,
            turn,
            standing_in: here.thing,
            ahead: Tile::bare(here.ground),
        };
        let goal = &self.goals[stage];
        let mut choices = vec![wait];
        for dir in Dir::CARDINAL {
            let mut ahead = self.timeline.tile(at + dir, turn);
            if ahead.thing == Thing::LockedDoor && (keys > 0 || unlocked == Some(at + dir)) {
                ahead.thing = Thing::ClosedDoor;
            }
            if goal.using == Some(dir) && goal.tiles.contains(&at) {
                choices.push(Move { kind: Kind::Use(dir), ahead, ..wait });
            } else if ahead.admits_thief() && !self.timeline.is_taken(at + dir, turn) {
                choices.push(Move { kind: Kind::Step(dir), ahead, ..wait });
                if here.thing.is_shut_door() {
                    choices.push(Move { kind: Kind::StepAndClose(dir), ahead, ..wait });
                }
            }
        }
        for step in choices {
            self.offer_move(index, step);
            if !matches!(step.kind, Kind::Use(_)) {
                self.offer_move(index, Move { gait: Gait::Creep, ..step });
            }
        }
    }

    fn offer_move(&mut self, parent: usize, step: Move) {
        let mut node = self.nodes[parent];
        let (goal, turns) = (&self.goals[node.stage], step.turns(self.rules));
        (node.at, node.turn, node.came_by) = (step.end(), step.turn + turns, Some((parent, step)));
        let arrives = match goal.using {
            Some(dir) => step.kind == Kind::Use(dir),
            None => goal.tiles.contains(&node.at),
        };
        node.stage += usize::from(arrives);
        if self.closed.contains(&node.key()) {
            return;
        }
        let is_locked = self.timeline.tile(node.at, step.turn).thing == Thing::LockedDoor;
        if is_locked && node.unlocked != Some(node.at) {
            (node.keys, node.unlocked) = (node.keys.saturating_sub(1), Some(node.at));
        }
        let leaves_door_open =
            step.standing_in.is_shut_door() && matches!(step.kind, Kind::Step(_));
        let is_untidy = leaves_door_open || (step.ahead.thing == Thing::Loot && !arrives);
        let is_smelled =
            step.ahead.ground != Ground::Water && self.timeline.will_be_smelled(node.at, node.turn);
        // Of two moves that take as long, standing still beats pacing and upright beats crouched.
        let effort = u32::from(step.kind != Kind::Wait) + u32::from(step.gait == Gait::Creep);
        node.cost += turns * TURN
            + effort
            + u32::from(is_untidy) * TRACE_TOLL
            + u32::from(is_smelled) * SCENT_TOLL;
        self.offer(node);
    }

    fn moves_to(&self, node: Node) -> Vec<Move> {
        let back = std::iter::successors(node.came_by, |&(parent, _)| self.nodes[parent].came_by);
        let mut moves: Vec<Move> = back.map(|(_, step)| step).collect();
        moves.reverse();
        moves
    }
}
