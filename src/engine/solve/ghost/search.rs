//! A* over goal, tile and turn, against the timeline.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::goals::{Goal, GoalEnd, TURN};
use super::moves::{Move, MoveKind};
use super::timeline::Timeline;
use super::{Budget, Spent, cost_of_copy};
use crate::content::{Bump, Gait, Rules, Thing, Tile};
use crate::engine::grid::{Bits, Dir, Pos};
use crate::engine::sim::{Heist, Site, following};
use rustc_hash::FxHashMap;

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

/// Once a turn has had its share of nodes, he waits only in hiding places and on one tile in this many.
const RESTING_TILES: i32 = 17;
/// The longest start that he wants before a job is found out, and the cost of each turn that he lacks.
const HEAD_START: u32 = 50;
const HASTE_TOLL: u32 = 2 * TURN;

/// The work that he does at one sitting if he cannot do it all, and the cost of each turn's that is left.
const SITTING: u32 = 4;
const RETURN_TOLL: u32 = 5 * TURN;

/// A tile that is not to be moved to in these turns, because the real guards would not have it.
pub struct Ban {
    pub at: Pos,
    pub turns: RangeInclusive<u32>,
}

/// The nearest that a search has come to its end, which outlasts a search that runs out of nodes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearest {
    estimate: u32,
    pub at: Pos,
    /// How many goals are behind him there.
    pub stage: usize,
}

impl Nearest {
    pub fn start(heist: &Heist) -> Nearest {
        Nearest { estimate: u32::MAX, at: heist.world().thief.at, stage: 0 }
    }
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
    follower: Option<Pos>,
    came_by: Option<(usize, Move)>,
}

impl RouteNode {
    fn is_resting(self) -> bool {
        let waits_in = self
            .came_by
            .filter(|(_, step)| step.kind == MoveKind::Wait)
            .map(|(_, step)| step.standing_in);
        waits_in
            .is_some_and(|thing| thing.hides() || (self.at.x + 4 * self.at.y) % RESTING_TILES == 0)
    }
}

struct Planner<'a> {
    site: &'a Site,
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
/// They end there, since taking something changes what the guards will do. While he has to wait, only
/// `breadth` nodes of each turn are followed over ground that he has covered already.
pub fn plan(
    heist: &Heist,
    goals: &[Goal],
    bans: &[Ban],
    breadth: usize,
    budget: &mut Budget,
    nearest: &mut Nearest,
) -> Result<Plan, Spent> {
    let leg =
        |pair: &[Goal]| pair[0].tiles.iter().filter_map(|&pos| pair[1].distance.cost(pos)).min();
    let beyond = (0..goals.len()).map(|stage| goals[stage..].windows(2).filter_map(leg).sum());
    let (thief, turn) = (&heist.world().thief, heist.world().turn);
    let mut reached = vec![Bits::new(heist.setup().level.tiles.bounds()); goals.len() + 1];
    budget.spend(cost_of_copy(heist) / 4)?;
    let mut planner = Planner {
        site: heist.site(),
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
    let follower = following::file(heist.world()).first().copied();
    let start = RouteNode { at: thief.at, keys: thief.keys, follower, ..RouteNode::default() };
    planner.offer(RouteNode { turn, arrived: turn, ..start });

    let mut last_discovery = turn;
    let mut widths: FxHashMap<(usize, u32), usize> = FxHashMap::default();
    while let Some(Reverse(entry)) = planner.open.pop() {
        let index = entry as u32 as usize;
        let node = planner.nodes[index];
        let width = widths.entry((node.stage, node.turn)).or_default();
        let is_surplus =
            *width >= breadth && reached[node.stage].contains(node.at) && !node.is_resting();
        if node.turn > last_discovery + PATIENCE || is_surplus || planner.is_closed(node) {
            planner.spare.push(index);
            continue;
        }
        budget.spend(1 + planner.timeline.take_cost())?;
        if !planner.admits(node) {
            planner.spare.push(index);
            continue;
        }
        *width += 1;
        if node.stage == goals.len() || (node.stage > 0 && node.turn >= node.arrived + GETAWAY) {
            return Ok(Plan::Found(planner.moves_to_first_goal(node)));
        }
        if !reached[node.stage].contains(node.at) {
            reached[node.stage].insert(node.at);
            last_discovery = last_discovery.max(node.turn);
            let estimate = planner.estimate(node).unwrap_or(u32::MAX);
            *nearest = Nearest { estimate, at: node.at, stage: node.stage }.min(*nearest);
        }
        planner.expand(index);
    }
    Ok(Plan::Stuck { reached: reached.swap_remove(0), at: nearest.at })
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
            if self.bans.iter().any(|ban| ban.at == step.target && ban.turns.contains(&step.turn)) {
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
        let RouteNode { at, turn, stage, keys, unlocked, follower, .. } = self.nodes[index];
        let (here, floors) = (self.timeline.tile(at, turn), self.site.floors());
        let wait = Move {
            kind: MoveKind::Wait,
            gait: Gait::Walk,
            from: at,
            turn,
            standing_in: here.thing,
            ahead: Tile::bare(here.ground),
            target: at,
            is_a_drop: false,
            follower: follower.map(|at| (at, self.timeline.tile(at, turn))),
            underfoot: here.ground,
            uses: 0,
        };
        self.offer_move(index, wait);
        for dir in Dir::CARDINAL {
            if self.can_use(&self.goals[stage], at, dir, turn) {
                let ahead = self.timeline.tile(at + dir, turn);
                let work = self.timeline.work_left(at + dir);
                let by = Move { kind: MoveKind::Use(dir), ahead, target: at + dir, ..wait };
                self.offer_move(index, Move { uses: work.max(1), ..by });
                // A book can be left half read.
                if work > SITTING {
                    self.offer_move(index, Move { uses: SITTING, ..by });
                }
                continue;
            }
            let drop = if here.thing == Thing::Window {
                self.site.level().drop_from(at, dir, floors)
            } else {
                None
            };
            let Some(target) = drop.or(floors.step(at, dir)) else { continue };
            let mut ahead = self.timeline.tile(target, turn);
            if ahead.thing.row().bump == Bump::Unlock && (keys > 0 || unlocked == Some(target)) {
                ahead.thing = Thing::ClosedDoor;
            }
            let is_taken = self.timeline.is_taken(target, turn)
                || (drop.is_none() && target != at + dir && self.timeline.is_taken(at + dir, turn));
            if !ahead.admits_thief() || is_taken {
                continue;
            }
            let by = |kind| Move { kind, ahead, target, is_a_drop: drop.is_some(), ..wait };
            // A prisoner shuts doors himself.
            let can_close = here.thing.is_shut_door() && follower.is_none();
            if !can_close || !self.site.minds_signs() {
                self.offer_move(index, by(MoveKind::Step(dir)));
            }
            if can_close {
                self.offer_move(index, by(MoveKind::StepAndClose(dir)));
            }
        }
    }

    fn can_use(&mut self, goal: &Goal, from: Pos, dir: Dir, turn: u32) -> bool {
        match goal.end {
            GoalEnd::Arrive => false,
            GoalEnd::Use(at, light) => {
                at == from + dir
                    && goal.tiles.contains(&from)
                    && !self.timeline.tile(from, turn).thing.hides()
                    && self.timeline.light(from, turn) >= light
            }
            GoalEnd::Touch(person) => self.timeline.can_touch(person, from, dir, turn),
        }
    }

    fn offer_move(&mut self, parent: usize, step: Move) {
        let mut node = self.nodes[parent];
        let (goal, turns) = (&self.goals[node.stage], step.turns(self.rules));
        (node.at, node.turn, node.came_by) = (step.end(), step.turn + turns, Some((parent, step)));
        if node.at != step.from {
            node.follower = node.follower.map(|_| step.from);
        }
        let arrives = match goal.end {
            GoalEnd::Arrive => goal.tiles.contains(&node.at),
            _ => matches!(step.kind, MoveKind::Use(_)),
        };
        if arrives {
            node.cost += self.haste_toll(step, node.stage, node.turn);
            node.cost +=
                self.timeline.work_left(step.target).saturating_sub(step.uses) * RETURN_TOLL;
            (node.stage, node.arrived) = (node.stage + 1, node.turn);
        }
        if self.is_closed(node) {
            return;
        }
        let is_locked = self.timeline.tile(node.at, step.turn).thing.row().bump == Bump::Unlock;
        if is_locked && node.unlocked != Some(node.at) {
            (node.keys, node.unlocked) = (node.keys.saturating_sub(1), Some(node.at));
        }
        let leaves_door_open = step.standing_in.is_shut_door()
            && matches!(step.kind, MoveKind::Step(_))
            && step.follower.is_none();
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

    /// What it costs to do a job just before someone looks in on it, rather than just after.
    fn haste_toll(&mut self, deed: Move, stage: usize, done: u32) -> u32 {
        let is_watched = self.site.floor_plan.watched_prizes.contains(&deed.target);
        let wanted =
            if is_watched && stage == 0 { (self.beyond[0] / TURN).min(HEAD_START) } else { 0 };
        let start = (0..wanted)
            .take_while(|&ahead| !self.timeline.is_looked_at(deed.target, done + ahead))
            .count();
        (wanted - start as u32) * HASTE_TOLL
    }

    fn moves_to_first_goal(&self, node: RouteNode) -> Vec<Move> {
        let back = std::iter::successors(node.came_by, |&(parent, _)| self.nodes[parent].came_by);
        let before = back.filter(|&(parent, _)| self.nodes[parent].stage == 0);
        let mut moves: Vec<Move> = before.map(|(_, step)| step).collect();
        moves.reverse();
        moves
    }
}
