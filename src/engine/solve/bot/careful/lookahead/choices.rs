//! The moves open to the thief from a state, and what each costs before any guard is asked.

use super::{BotMove, Choice, Lookahead, State};
use crate::content::{Bump, Gait, Thing, Tool};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::sim::{Command, Verb};
use crate::engine::solve::bot::known_map::TURN;
use crate::engine::world::Alert;

const LEFT_OPEN: u32 = 40;
const BREATH: u32 = 35;
const SMOKE: u32 = 900;

impl Lookahead<'_> {
    fn is_onward(&self, state: &State, to: Pos) -> bool {
        self.ways.cost(to).is_some_and(|cost| Some(cost) < self.ways.cost(state.at))
    }

    fn impatience(&self, state: &State) -> u32 {
        if state.arrived || state.is_hunted() { 0 } else { self.bot.impatience(self.view) }
    }

    pub(super) fn choices(&self, state: &State) -> Vec<Choice> {
        let (view, around) = (self.view, self.around(state));

        let exposure = if state.hidden { 0 } else { around.costs.exposure(state.at) / 2 };
        let stay = |command, turns: u32, extra: u32, noise| Choice {
            by: BotMove { gait: Gait::Creep, command },
            to: state.at,
            turns,
            cost: turns * TURN + extra,
            noise,
        };
        let rules = &around.map.rules;
        let lifting = around.thing(state.at).row().bump == Bump::Lift && !state.arrived;
        let idling = if lifting { 0 } else { exposure + self.impatience(state) };
        let wait = if lifting { rules.prize_turns as u32 } else { 1 };
        let mut choices = vec![stay(Command::Wait, wait, idling, 0)];
        let has_smoke = view.thief.kit.count(Tool::SmokeBomb) > 0 && state.changes.smoke.is_none();
        if state.is_hunted() && has_smoke && !state.hidden {
            let throw = Command::Use(Tool::SmokeBomb, state.at);
            choices.push(stay(throw, 1, SMOKE, rules.missile_noise));
        }
        for dir in Dir::CARDINAL {
            let Some(to) = around.map.floors().step(state.at, dir) else { continue };
            let taken = state.pursuers().any(|pursuer| pursuer.at() == to)
                || (state.turn == 0
                    && view
                        .guard_at(to)
                        .is_some_and(|guard| guard.alert != Alert::Down && !guard.follows));
            if taken {
                continue;
            }
            let Some(delay) = around.map.delay(to, view.thief.keys) else { continue };
            let detour = if self.is_onward(state, to) { 0 } else { idling };
            let thing = around.thing(to);
            match thing.row().bump {
                Bump::Open => choices.push(stay(Command::Go(dir), 1, detour, 0)),
                Bump::Unlock => {
                    let noise = if delay > 1 { rules.lock_noise } else { 0 };
                    choices.push(stay(Command::Go(dir), delay, delay * detour, noise));
                }
                _ => {
                    let gaits = self.bot.gaits(state.is_hunted()).iter().copied();
                    choices.extend(gaits.filter_map(|gait| self.step(state, dir, gait)));
                    let own = state.changes.opened == Some(to) && !self.is_onward(state, to);
                    if thing == Thing::OpenDoor && (own || state.pursuers().next().is_some()) {
                        let cost = if own { 0 } else { idling };
                        choices.push(stay(Command::Do(Verb::Close, dir), 1, cost, 0));
                    }
                }
            }
        }
        if state.first.is_none() {
            for choice in &mut choices {
                let warnings = self.bot.warnings.iter().filter(|(warned, _)| *warned == choice.by);
                choice.cost += warnings.map(|(_, cost)| cost).sum::<u32>();
            }
        }
        choices
    }

    /// Only the first step of a pair is taken at a run: the second is as quick at a walk.
    fn step(&self, state: &State, dir: Dir, gait: Gait) -> Option<Choice> {
        let (around, to) = (self.around(state), self.view.floors().step(state.at, dir)?);
        let (map, bump) = (around.map, around.thing(to).row().bump);
        let plain = !matches!(bump, Bump::Hide | Bump::Climb | Bump::Lift | Bump::Stairs);
        let mut noise = map.rules.step_noise(gait, map.tile(to).ground);
        let (turns, effort) = match gait {
            Gait::Run if state.mid_stride || state.breath == 0 || !plain => return None,
            Gait::Run => (0, BREATH),
            _ if bump == Bump::Lift && !state.arrived => (map.rules.prize_turns as u32, 0),
            Gait::Walk => (1, 0),
            Gait::Creep => (2, 0),
        };
        match bump {
            Bump::Climb => noise = noise.max(map.rules.climb_noise),
            Bump::Hide => noise /= 2,
            _ => {}
        }
        let view = self.view;
        let masked = view.din.is_some_and(|din| noise + to.steps(view.thief.at) <= din.covers);
        let wasted = match bump {
            Bump::Lift => 0,
            _ if self.is_onward(state, to) => turns.saturating_sub(1),
            _ => turns + 1,
        };
        let detour = wasted * self.impatience(state);
        let leaves = |door: Pos| door.steps(state.at) == 1 && door != to;
        let untidy = if state.changes.opened.is_some_and(leaves) && view.thief.leading.is_empty() {
            LEFT_OPEN
        } else {
            0
        };
        let cost = TURN + effort + detour + untidy + around.costs.toll(to, gait, map);
        let by = BotMove { gait, command: Command::Go(dir) };
        Some(Choice { by, to, turns, cost, noise: if masked { 0 } else { noise } })
    }
}
