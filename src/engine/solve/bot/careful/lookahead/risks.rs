//! Plays a move against the guards as they are foreseen, and counts the risk of it.

use super::super::estimate::{Estimator, Pose};
use super::super::pursuit::{Presence, Pursuer};
use super::{Choice, Lookahead, State};
use crate::content::{Abilities, Gait};
use crate::engine::grid::Pos;
use crate::engine::senses::sight::Figure;
use crate::engine::sim::{Command, Verb};
use crate::engine::solve::bot::jobs;
use crate::engine::world::Alert;

/// The costs of being seen and heard by a guard at ease. One who is roused counts double.
/// They are paid for every turn and every guess, so higher ones keep him waiting until he is found.
const SEEN: u32 = 140;
const HEARD: u32 = 55;
const DOOR_SEEN: u32 = 50;
/// The cost of a guard walking into him.
const BUMPED: u32 = 900;
/// What each further turn ahead takes off a risk, in percent: he will know more by then.
const DISCOUNT: u32 = 5;
/// Time counts this many times less once he has been to the goal.
const AFTERWARDS: u32 = 8;
/// The steps he wants in hand at the end of a flight, and the cost of each that is lacking.
const ROOM: u32 = 7;
const CORNER: u32 = 80;

impl Lookahead<'_> {
    pub(super) fn play(&self, from: &State, choice: Choice) -> State {
        let mut state = self
            .make_move(from, choice, |state, thief, follower| self.answer(state, thief, follower));
        if state.is_final(self.horizon) && !state.escaped {
            state.cost += state
                .pursuers()
                .map(|pursuer| pursuer.threat(state.at, self.view.floors()))
                .sum::<u32>();
            state.cost += CORNER * ROOM.saturating_sub(self.room_to_run(&state));
        }
        state
    }

    /// `answer` is the guards' part of each of its turns. Without it, the state's key is still right.
    pub(super) fn make_move(
        &self,
        from: &State,
        choice: Choice,
        answer: impl Fn(&mut State, Presence, Option<Figure>),
    ) -> State {
        let Choice { by, to, turns, cost, noise } = choice;
        let mut state = State { first: from.first.or(Some(by)), at: to, ..*from };
        let (moved, thing) = (to != from.at, self.around(from).thing(to));
        state.cost += if from.arrived { cost / AFTERWARDS } else { cost };
        state.mid_stride = turns == 0;
        state.breath -= i32::from(state.mid_stride);
        state.hidden &= !moved
            || (thing.row().needs == Abilities::CRAWL && self.around(from).thing(from.at) == thing);
        let bonus = if moved { self.bot.map.rules.gait_visibility(by.gait) } else { 0 };
        let figure = Figure { at: to, bonus, crouched: by.gait == Gait::Creep };
        if moved {
            state.follower = state.follower.map(|_| from.at);
        }
        let follower = state
            .follower
            .filter(|&at| !self.around(from).thing(at).hides())
            .map(|at| Figure { at, ..figure });
        let mut presence = Presence { figure, noise, hidden: state.hidden };
        for turn in 1..=turns.max(1) {
            if turn == turns && !moved {
                change(&mut state, by.command);
            }
            self.pass_time(&mut state);
            answer(&mut state, presence, follower);
            state.hidden |= thing.hides() && moved;
            (presence.figure.bonus, presence.hidden) = (0, state.hidden);
            presence.noise = if moved { 0 } else { noise };
        }
        let at_goal = self.ways.cost(to) == Some(0);
        if jobs::is_leaving(self.view, self.bot.ajar) && self.bot.quarry().is_none() {
            state.escaped = at_goal && !state.pursuers().any(Pursuer::bars_exit);
        } else {
            state.arrived |= at_goal && (moved || by.command == Command::Wait);
        }

        state
    }

    /// How many steps he could go on from where he ends, always away from the nearest hunter.
    fn room_to_run(&self, state: &State) -> u32 {
        let (map, at) = (&self.bot.map, state.at);
        let hunters = state.pursuers().filter(|pursuer| pursuer.is_hunting()).map(Pursuer::at);
        let near = hunters.filter(|hunter| hunter.steps(at) <= ROOM as i32);
        let Some(hunter) = near.min_by_key(|hunter| hunter.steps(at)) else { return ROOM };
        let mut front = vec![at];
        for steps in 0..ROOM {
            let onward = |&from: &Pos| {
                from.sides().into_iter().filter(move |to| to.steps(hunter) > from.steps(hunter))
            };
            let is_open = |&to: &Pos| map.delay(to, 0).is_some_and(|delay| delay <= 1);
            front = front.iter().flat_map(onward).filter(is_open).collect();
            front.sort();
            front.dedup();
            if front.is_empty() {
                return steps;
            }
        }
        ROOM
    }

    fn pass_time(&self, state: &mut State) {
        if self.bot.smoke.is_some_and(|(_, clears)| self.view.turn + state.turn + 1 >= clears) {
            state.changes.smoke = None;
        }
        state.turn += u32::from(!state.mid_stride);
    }

    /// The guards' part of a turn, or only their senses if he is in mid-stride.
    fn answer(&self, state: &mut State, thief: Presence, follower: Option<Figure>) {
        let stride = state.mid_stride;
        let now = self.view.turn + state.turn - u32::from(!stride);
        let around = self.around(state);
        for pursuer in state.pursuers.iter_mut().flatten() {
            state.cost += if stride {
                pursuer.sense(thief, false, &around)
            } else {
                pursuer.act(thief, now, &around, &self.bot.tracks.habits)
            };
        }
        let turn = state.turn.min(self.horizon);
        let bonus = around.map.rules.evidence_visibility;
        let door = state.changes.opened.map(|at| Figure { at, bonus, crouched: false });
        let mut risk = 0;
        for (pose, chance) in &self.poses[turn as usize] {
            let roused = if pose.alert.is_at_ease() { 1 } else { 2 };
            let to_follower = follower.map_or(0, |figure| {
                danger(pose, Presence { figure, noise: 0, hidden: false }, None, &around)
            });
            risk += danger(pose, thief, door, &around).max(to_follower) * chance * roused;
        }
        state.cost += risk / 100 * 100_u32.saturating_sub(turn * DISCOUNT) / 100;
    }
}

/// The cost of what a guard in this pose would notice of the thief, or of the door he has open.
fn danger(pose: &Pose, thief: Presence, door: Option<Figure>, around: &Estimator) -> u32 {
    let at = thief.figure.at;
    let searches_here = pose.alert >= Alert::Searching && pose.eyes.at.steps(at) <= 2;
    if !pose.is_near(at, thief.noise) {
        0
    } else if pose.eyes.at == at {
        BUMPED
    } else if !thief.hidden && around.sees(pose, thief.figure) {
        SEEN
    } else if around.hears(pose, at, thief.noise) || (thief.hidden && searches_here) {
        HEARD
    } else if door.is_some_and(|door| around.sees(pose, door)) {
        DOOR_SEEN
    } else {
        0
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
