//! A best-first search over tile and turn, some turns deep, against the guards as they are foreseen.

use super::estimate::{Changes, Estimator, Pose};
use super::habits::Habits;
use super::pursuit::{Presence, Pursuer};
use super::tracks::Tracks;
use crate::content::{Gait, Thing, Tool};
use crate::engine::grid::search::Flood;
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::Figure;
use crate::engine::sim::{Command, Verb};
use crate::engine::solve::bot::known_map::TURN;
use crate::engine::view::View;
use crate::engine::world::Alert;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// Turns looked ahead, and turns looked ahead with someone after him.
const HORIZON: u32 = 10;
const CHASE_HORIZON: u32 = 14;
/// The most states followed up for each turn ahead.
const BREADTH: u32 = 40;
const PURSUERS: usize = 4;
/// The costs of being seen and heard by a guard at ease. One who is roused counts double.
const SEEN: u32 = 400;
const HEARD: u32 = 120;
const DOOR_SEEN: u32 = 50;
/// The cost of a guard walking into him.
const BUMPED: u32 = 900;
/// What each further turn ahead takes off a risk, in percent: he will know more by then.
const DISCOUNT: u32 = 5;
/// Time counts this many times less once he has been to the goal.
const AFTERWARDS: u32 = 8;
const LEFT_OPEN: u32 = 40;
const BREATH: u32 = 15;
/// The steps he wants in hand at the end of a flight, and the cost of each that is lacking.
const ROOM: u32 = 7;
const CORNER: u32 = 80;
const SMOKE: u32 = 450;

/// A command, and the gait to take first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotMove {
    pub gait: Gait,
    pub command: Command,
}

#[derive(Clone, Copy)]
struct State {
    first: Option<BotMove>,
    at: Pos,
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

/// What the bot knows and wants as it chooses a move.
pub struct MoveChooser<'a> {
    pub view: &'a View,
    pub around: Estimator<'a>,
    pub tracks: &'a Tracks,
    /// The cost from each tile to the goal.
    pub ways: &'a Flood,
    /// The goal is the way out.
    pub leaving: bool,
    /// The cost of each turn that brings him no nearer.
    pub impatience: u32,
    /// What the screen's forecast has said against some first moves.
    pub warnings: &'a [(BotMove, u32)],
    /// A door beside him that he has opened.
    pub ajar: Option<Pos>,
    /// The middle of his smoke, and the turn it clears.
    pub smoke: Option<(Pos, u32)>,
}

struct Lookahead<'a> {
    now: &'a MoveChooser<'a>,
    habits: &'a Habits,
    horizon: u32,
    poses: Vec<Vec<(Pose, u32)>>,
}

impl MoveChooser<'_> {
    /// The first move of the cheapest way through the coming turns.
    pub fn best_move(&self) -> Option<BotMove> {
        let (thief, map) = (&self.view.thief, self.around.map);
        let pursuer = |(index, track)| Some((index, Pursuer::new(track, &map.rules)?));
        let mut nearest: Vec<_> = self.tracks.iter().enumerate().filter_map(pursuer).collect();
        nearest.sort_by_key(|(_, pursuer)| pursuer.at().steps(thief.at));
        nearest.truncate(PURSUERS);
        let patrols = |index| nearest.iter().all(|&(pursuer, _)| pursuer != index);
        let horizon = if nearest.is_empty() { HORIZON } else { CHASE_HORIZON };
        let poses = self.tracks.foresee(horizon, thief.at, map, patrols);
        Lookahead { now: self, habits: &self.tracks.habits, horizon, poses }.search(State {
            first: None,
            at: thief.at,
            turn: 0,
            cost: 0,
            breath: thief.breath,
            mid_stride: thief.mid_stride,
            hidden: thief.hidden,
            arrived: false,
            escaped: false,
            changes: Changes {
                opened: self.ajar,
                closed: None,
                smoke: self.smoke.map(|(at, _)| at),
            },
            pursuers: std::array::from_fn(|slot| nearest.get(slot).map(|&(_, pursuer)| pursuer)),
        })
    }
}

impl State {
    fn pursuers(&self) -> impl Iterator<Item = &Pursuer> {
        self.pursuers.iter().flatten()
    }

    fn is_final(&self, horizon: u32) -> bool {
        self.escaped || self.turn >= horizon
    }

    /// States that agree in this are taken for the same.
    fn key(&self) -> (u32, Pos, [bool; 6]) {
        let Changes { opened, closed, smoke } = self.changes;
        let opening = opened.is_some_and(|door| door.steps(self.at) == 1);
        let State { mid_stride, hidden, arrived, .. } = *self;
        (
            self.turn,
            self.at,
            [mid_stride, hidden, arrived, opening, closed.is_some(), smoke.is_some()],
        )
    }
}

impl Lookahead<'_> {
    fn search(&self, start: State) -> Option<BotMove> {
        let (mut states, mut entries) = (vec![start], vec![Candidate::Weighed(0)]);
        let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
        let (mut done, mut widths) = (BTreeSet::new(), vec![0; self.horizon as usize]);
        while let Some((_, entry)) = queue.pop() {
            let mut offer = |entries: &mut Vec<Candidate>, entry: Candidate, total: u32| {
                queue.push((Reverse(total), entries.len()));
                entries.push(entry);
            };
            match entries[entry] {
                Candidate::Unweighed(from, choice) => {
                    let turn = (states[from].turn + choice.turns) as usize;
                    if widths.get(turn).is_none_or(|&width| width < BREADTH) {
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
        let ways = self.now.ways;
        // The ways count the time to open a door, which he may have spent already.
        let ahead = |&door: &Pos| door.steps(at) == 1 && ways.trail(at).nth(1) == Some(door);
        let spent = state
            .changes
            .opened
            .filter(ahead)
            .and_then(|door| self.now.around.map.delay(door, self.now.view.thief.keys));
        ways.cost(at).unwrap_or(1000 * TURN).saturating_sub(spent.unwrap_or(0) * TURN)
    }

    fn is_onward(&self, state: &State, to: Pos) -> bool {
        self.now.ways.cost(to).is_some_and(|cost| Some(cost) < self.now.ways.cost(state.at))
    }

    fn impatience(&self, state: &State) -> u32 {
        if state.arrived || state.pursuers().any(Pursuer::is_hunting) {
            0
        } else {
            self.now.impatience
        }
    }

    fn around(&self, state: &State) -> Estimator<'_> {
        Estimator { changes: state.changes, ..self.now.around }
    }

    fn choices(&self, state: &State) -> Vec<Choice> {
        let (view, around) = (self.now.view, self.around(state));
        let hunted = state.pursuers().any(Pursuer::is_hunting);
        let exposure = if state.hidden { 0 } else { around.costs.exposure(state.at) / 2 };
        let stay = |command, turns: u32, extra: u32, noise| Choice {
            by: BotMove { gait: Gait::Creep, command },
            to: state.at,
            turns,
            cost: turns * TURN + extra,
            noise,
        };
        let rules = &around.map.rules;
        let lifting = around.thing(state.at) == Thing::Prize && !state.arrived;
        let idling = if lifting { 0 } else { exposure + self.impatience(state) };
        let mut choices = vec![stay(
            Command::Wait,
            if lifting { rules.prize_turns as u32 } else { 1 },
            idling,
            0,
        )];
        let has_smoke = view.thief.kit.count(Tool::SmokeBomb) > 0 && state.changes.smoke.is_none();
        if hunted && has_smoke && !state.hidden {
            choices.push(stay(
                Command::Use(Tool::SmokeBomb, state.at),
                1,
                SMOKE,
                rules.missile_noise,
            ));
        }
        for dir in Dir::CARDINAL {
            let to = state.at + dir;
            let taken = state.pursuers().any(|pursuer| pursuer.at() == to)
                || (state.turn == 0
                    && view.guard_at(to).is_some_and(|guard| guard.alert != Alert::Down));
            let Some(delay) = around.map.delay(to, view.thief.keys).filter(|_| !taken) else {
                continue;
            };
            let detour = if self.is_onward(state, to) { 0 } else { idling };
            match around.thing(to) {
                Thing::ClosedDoor => choices.push(stay(Command::Go(dir), 1, detour, 0)),
                Thing::LockedDoor => {
                    let noise = if delay > 1 { rules.lock_noise } else { 0 };
                    choices.push(stay(Command::Go(dir), delay, delay * detour, noise));
                }
                thing => {
                    let gaits = [Gait::Run, Gait::Creep, Gait::Walk].into_iter();
                    choices.extend(gaits.filter_map(|gait| self.step(state, dir, gait)));
                    let own = state.changes.opened == Some(to) && !self.is_onward(state, to);
                    if thing == Thing::OpenDoor && (own || state.pursuers().next().is_some()) {
                        choices.push(stay(
                            Command::Do(Verb::Close, dir),
                            1,
                            if own { 0 } else { idling },
                            0,
                        ));
                    }
                }
            }
        }
        for choice in choices.iter_mut().filter(|_| state.first.is_none()) {
            let warnings = self.now.warnings.iter().filter(|(warned, _)| *warned == choice.by);
            choice.cost += warnings.map(|(_, cost)| cost).sum::<u32>();
        }
        choices
    }

    /// Only the first step of a pair is taken at a run: the second is as quick at a walk.
    fn step(&self, state: &State, dir: Dir, gait: Gait) -> Option<Choice> {
        let (around, to) = (self.around(state), state.at + dir);
        let (map, thing) = (around.map, around.thing(to));
        let plain = !thing.hides() && !matches!(thing, Thing::Window | Thing::Prize);
        let mut noise = map.rules.step_noise(gait, map.tile(to).ground);
        let (turns, effort) = match gait {
            Gait::Run if state.mid_stride || state.breath == 0 || !plain => return None,
            Gait::Run => (0, BREATH),
            _ if thing == Thing::Prize && !state.arrived => (map.rules.prize_turns as u32, 0),
            Gait::Walk => (1, 0),
            Gait::Creep => (2, 0),
        };
        match thing {
            Thing::Window => noise = noise.max(map.rules.climb_noise),
            _ if thing.hides() => noise /= 2,
            _ => {}
        }
        let view = self.now.view;
        let masked = view.din.is_some_and(|din| noise + to.steps(view.thief.at) <= din.covers);
        let wasted = match thing {
            Thing::Prize => 0,
            _ if self.is_onward(state, to) => turns.saturating_sub(1),
            _ => turns + 1,
        };
        let detour = wasted * self.impatience(state);
        let leaves = |door: Pos| door.steps(state.at) == 1 && door != to;
        let untidy = if state.changes.opened.is_some_and(leaves) { LEFT_OPEN } else { 0 };
        let cost = TURN + effort + detour + untidy + around.costs.toll(to, gait, map);
        let by = BotMove { gait, command: Command::Go(dir) };
        Some(Choice { by, to, turns, cost, noise: if masked { 0 } else { noise } })
    }

    fn play(&self, from: &State, choice: Choice) -> State {
        let Choice { by, to, turns, cost, noise } = choice;
        let mut state = State { first: from.first.or(Some(by)), at: to, ..*from };
        let (moved, thing) = (to != from.at, self.around(from).thing(to));
        state.cost += if from.arrived { cost / AFTERWARDS } else { cost };
        state.mid_stride = turns == 0;
        state.breath -= i32::from(state.mid_stride);
        state.hidden &=
            !moved || (thing == Thing::Table && self.around(from).thing(from.at) == thing);
        let bonus = if moved { self.now.around.map.rules.gait_visibility(by.gait) } else { 0 };
        let figure = Figure { at: to, bonus, crouched: by.gait == Gait::Creep };
        let mut presence = Presence { figure, noise, hidden: state.hidden };
        for beat in 1..=turns.max(1) {
            if beat == turns && !moved {
                change(&mut state, by.command);
            }
            self.answer(&mut state, presence);
            state.hidden |= thing.hides() && moved;
            (presence.figure.bonus, presence.hidden) = (0, state.hidden);
            presence.noise = if moved { 0 } else { noise };
        }
        let at_goal = self.now.ways.cost(to) == Some(0);
        if self.now.leaving {
            state.escaped = at_goal && !state.pursuers().any(Pursuer::bars_exit);
        } else {
            state.arrived |= at_goal && (moved || by.command == Command::Wait);
        }
        if state.is_final(self.horizon) && !state.escaped {
            state.cost += state.pursuers().map(|pursuer| pursuer.threat(to)).sum::<u32>();
            if state.pursuers().any(Pursuer::is_hunting) {
                state.cost += CORNER * ROOM.saturating_sub(self.room_to_run(&state));
            }
        }
        state
    }

    /// How many steps he could go on from where he ends, always away from the nearest hunter.
    fn room_to_run(&self, state: &State) -> u32 {
        let (map, at) = (self.now.around.map, state.at);
        let hunters = state.pursuers().filter(|pursuer| pursuer.is_hunting()).map(Pursuer::at);
        let Some(hunter) = hunters
            .min_by_key(|hunter| hunter.steps(at))
            .filter(|hunter| hunter.steps(at) <= ROOM as i32)
        else {
            return ROOM;
        };
        let mut front = vec![at];
        for steps in 0..ROOM {
            let onward = |&from: &Pos| {
                from.sides().into_iter().filter(move |to| to.steps(hunter) > from.steps(hunter))
            };
            front = front
                .iter()
                .flat_map(onward)
                .filter(|&to| map.delay(to, 0).is_some_and(|delay| delay <= 1))
                .collect();
            front.sort();
            front.dedup();
            if front.is_empty() {
                return steps;
            }
        }
        ROOM
    }

    /// The guards' part of a turn, or only their senses if he is in mid-stride.
    fn answer(&self, state: &mut State, thief: Presence) {
        let (now, stride) = (self.now.view.turn + state.turn, state.mid_stride);
        state.turn += u32::from(!stride);
        state
            .changes
            .smoke
            .take_if(|_| self.now.smoke.is_some_and(|(_, clears)| now + 1 >= clears));
        let around = self.around(state);
        for pursuer in state.pursuers.iter_mut().flatten() {
            state.cost += match stride {
                true => pursuer.sense(thief, false, &around),
                false => pursuer.act(thief, now, &around, self.habits),
            };
        }
        let turn = state.turn.min(self.horizon);
        let bonus = around.map.rules.evidence_visibility;
        let door = state.changes.opened.map(|at| Figure { at, bonus, crouched: false });
        let near = self.poses[turn as usize]
            .iter()
            .filter(|(pose, _)| pose.is_near(thief.figure.at, thief.noise));
        let risks = near.map(|(pose, chance)| {
            let cost = match () {
                () if pose.eyes.at == thief.figure.at => BUMPED,
                () if !thief.hidden && around.sees(pose, thief.figure) => SEEN,
                () if around.hears(pose, thief.figure.at, thief.noise) => HEARD,
                () if thief.hidden
                    && pose.alert >= Alert::Searching
                    && pose.eyes.at.steps(thief.figure.at) <= 2 =>
                {
                    HEARD
                }
                () if door.is_some_and(|door| around.sees(pose, door)) => DOOR_SEEN,
                () => 0,
            };
            cost * chance * if pose.alert.is_at_ease() { 1 } else { 2 }
        });
        let risk = risks.sum::<u32>() / 100;
        state.cost += risk * 100_u32.saturating_sub(turn * DISCOUNT) / 100;
    }
}

/// Notes what a command that leaves him where he is does to the place.
fn change(state: &mut State, command: Command) {
    let changes = &mut state.changes;
    match command {
        Command::Go(dir) => {
            changes.opened = Some(state.at + dir);
            changes.closed.take_if(|door| *door == state.at + dir);
        }
        Command::Do(Verb::Close, dir) => {
            changes.closed = Some(state.at + dir);
            changes.opened.take_if(|door| *door == state.at + dir);
        }
        Command::Use(_, at) => changes.smoke = Some(at),
        _ => {}
    }
}
