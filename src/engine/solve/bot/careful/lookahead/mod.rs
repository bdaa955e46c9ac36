//! A best-first search over tile and turn, some turns deep, against the guards as they are foreseen.

mod choices;
mod risks;

use super::Careful;
use super::estimate::{Changes, Estimator, Pose};
use super::pursuit::Pursuer;
use crate::content::Gait;
use crate::engine::grid::Pos;
use crate::engine::grid::search::Flood;
use crate::engine::sim::Command;
use crate::engine::solve::bot::known_map::TURN;
use crate::engine::view::View;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Turns looked ahead, and turns looked ahead with someone after him.
const HORIZON: u32 = 10;
const CHASE_HORIZON: u32 = 14;
/// The most states followed up for each turn ahead.
const BREADTH: u32 = 40;
const PURSUERS: usize = 4;
const ROOM_FOR_STATES: usize = 2048;

/// A command, and the gait to take first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotMove {
    pub gait: Gait,
    pub command: Command,
}

#[derive(Clone, Copy, Default)]
struct State {
    first: Option<BotMove>,
    at: Pos,
    /// The prisoner at his heels.
    follower: Option<Pos>,
    /// Turns ahead.
    turn: u32,
    cost: u32,
    breath: i32,
    mid_stride: bool,
    hidden: bool,
    /// He has been to the goal, and only his safety matters now.
    arrived: bool,
    escaped: bool,
    changes: Changes,
    pursuers: [Option<Pursuer>; PURSUERS],
}

/// A move from a state, with all that can be told of it without asking what guards would perceive.
#[derive(Clone, Copy)]
struct Choice {
    by: BotMove,
    to: Pos,
    turns: u32,
    cost: u32,
    noise: i32,
}

enum Candidate {
    /// Weighing a move against the guards is the slow part, so it waits until the move looks best.
    Unweighed(usize, Choice),
    Weighed(usize),
}

struct Lookahead<'a> {
    bot: &'a Careful,
    view: &'a View,
    /// The cost from each tile to the goal.
    ways: &'a Flood,
    horizon: u32,
    poses: Vec<Vec<(Pose, u32)>>,
}

impl Careful {
    /// The first move of the cheapest way through the coming turns.
    pub(super) fn best_move(&self, view: &View) -> Option<BotMove> {
        let (thief, map, (_, ways, _)) = (&view.thief, &self.map, self.route.as_ref()?);
        let pursuer = |(index, track)| Some((index, Pursuer::new(track, &map.rules)?));
        let mut nearest: Vec<_> = self.tracks.iter().enumerate().filter_map(pursuer).collect();
        nearest.sort_by_key(|(_, pursuer)| view.floors().steps(pursuer.at(), thief.at));
        nearest.truncate(PURSUERS);
        let patrols = |index| nearest.iter().all(|&(pursuer, _)| pursuer != index);
        let horizon = if nearest.is_empty() { HORIZON } else { CHASE_HORIZON };
        let poses = self.tracks.foresee(horizon, thief.at, map, patrols);
        let smoke = self.smoke.map(|(at, _)| at);
        Lookahead { bot: self, view, ways, horizon, poses }.search(State {
            at: thief.at,
            follower: view.guards.iter().find(|guard| guard.follows).map(|guard| guard.at),
            breath: thief.breath,
            mid_stride: thief.mid_stride,
            hidden: thief.hidden,
            changes: Changes { opened: self.ajar, closed: None, smoke },
            pursuers: std::array::from_fn(|slot| nearest.get(slot).map(|&(_, pursuer)| pursuer)),
            ..State::default()
        })
    }
}

impl State {
    fn pursuers(&self) -> impl Iterator<Item = &Pursuer> {
        self.pursuers.iter().flatten()
    }

    fn is_hunted(&self) -> bool {
        self.pursuers().any(Pursuer::is_hunting)
    }

    fn is_final(&self, horizon: u32) -> bool {
        self.escaped || self.turn >= horizon
    }

    /// States that agree in this are taken for the same.
    fn key(&self) -> (u32, Pos, [bool; 6]) {
        let Changes { opened, closed, smoke } = self.changes;
        let opening = opened.is_some_and(|door| door.steps(self.at) == 1);
        let State { mid_stride, hidden, arrived, .. } = *self;
        let flags = [mid_stride, hidden, arrived, opening, closed.is_some(), smoke.is_some()];
        (self.turn, self.at, flags)
    }
}

impl Lookahead<'_> {
    fn search(&self, start: State) -> Option<BotMove> {
        let (mut states, mut entries) =
            (Vec::with_capacity(ROOM_FOR_STATES), vec![Candidate::Weighed(0)]);
        states.push(start);
        let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
        let (mut done, mut widths) = (FxHashSet::default(), vec![0; self.horizon as usize]);
        while let Some((_, entry)) = queue.pop() {
            let mut offer = |entries: &mut Vec<Candidate>, entry: Candidate, total: u32| {
                queue.push((Reverse(total), entries.len()));
                entries.push(entry);
            };
            match entries[entry] {
                Candidate::Unweighed(from, choice) => {
                    let turn = (states[from].turn + choice.turns) as usize;
                    // Most moves lead where another has led already, and need not be weighed.
                    let is_new = || {
                        self.ways.cost(choice.to) == Some(0)
                            || !done.contains(
                                &self.make_move(&states[from], choice, |_, _, _| {}).key(),
                            )
                    };
                    if widths.get(turn).is_none_or(|&width| width < BREADTH && is_new()) {
                        let state = self.play(&states[from], choice);
                        let total = state.cost + self.remaining(&state, state.at);
                        offer(&mut entries, Candidate::Weighed(states.len()), total);
                        states.push(state);
                    }
                }
                Candidate::Weighed(index) if states[index].is_final(self.horizon) => {
                    return states[index].first;
                }
                Candidate::Weighed(index) => {
                    let state = &states[index];
                    let width = &mut widths[state.turn as usize];
                    if *width >= BREADTH || !done.insert(state.key()) {
                        continue;
                    }
                    *width += 1;
                    for choice in self.choices(state) {
                        let least = if state.arrived { 0 } else { choice.cost };
                        let total = state.cost + least + self.remaining(state, choice.to);
                        offer(&mut entries, Candidate::Unweighed(index, choice), total);
                    }
                }
            }
        }
        None
    }

    fn remaining(&self, state: &State, at: Pos) -> u32 {
        if state.arrived {
            return 0;
        }
        let ways = self.ways;
        // The ways count the time to open a door, which he may have spent already.
        let ahead = |&door: &Pos| door.steps(at) == 1 && ways.trail(at).nth(1) == Some(door);
        let door = state.changes.opened.filter(ahead);
        let spent = door.and_then(|door| self.bot.map.delay(door, self.view.thief.keys));
        ways.cost(at).unwrap_or(1000 * TURN).saturating_sub(spent.unwrap_or(0) * TURN)
    }

    fn around(&self, state: &State) -> Estimator<'_> {
        Estimator { changes: state.changes, ..Estimator::new(&self.bot.map, &self.bot.costs) }
    }
}
