//! A guard who is after the thief. Unlike a patrol, what he does depends on what the thief does.

use super::estimate::{Estimator, Pose};
use super::habits::Habits;
use super::tracks::Track;
use crate::content::{GuardKind, Rules, Thing};
use crate::engine::grid::Floors;
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::Figure;
use crate::engine::world::{Alert, Deed};

const BLOW: u32 = 2500;
/// The cost of turning a guard who only wonders into a hunter.
const ROUSED: u32 = 300;
/// The costs of each turn in a hunter's sight, and in a pursuer's hearing.
const IN_SIGHT: u32 = 50;
const IN_EARSHOT: u32 = 40;
/// The cost of each turn hidden close to where he will search.
const CORNERED: u32 = 30;
/// The cost of a hunter who is still on the trail when the look-ahead ends, and of each tile he is nearer.
const TRAILED: u32 = 200;
const NEARER: u32 = 40;
const SAFE_LEAD: i32 = 9;
const RUN_ON: i32 = 7;

/// The thief, as guards could perceive him on one turn.
#[derive(Clone, Copy)]
pub struct Presence {
    pub figure: Figure,
    pub noise: i32,
    pub hidden: bool,
}

#[derive(Clone, Copy)]
pub struct Pursuer {
    kind: GuardKind,
    pose: Pose,
    lead: Pos,
    sees: bool,
    /// The move that the screen shows for his next turn.
    shown: Option<(Pos, Dir, Option<Deed>)>,
    /// Turns that he loses to a shout, a blow, a latch, a window or smoke.
    winded: u32,
    has_choked: bool,
    /// An archer's turns with the thief in sight.
    aimed: u8,
    /// He has run on past his last lead already.
    guessing: bool,
}

impl Pursuer {
    pub fn new(track: &Track, rules: &Rules) -> Option<Pursuer> {
        let (guess, seen) = (track.guess(), track.in_sight.as_ref());
        Some(Pursuer {
            kind: track.kind,
            pose: Pose::new(track, guess.at, guess.facing, rules),
            lead: track.lead?,
            sees: seen.is_some_and(|guard| guard.sees_thief),
            shown: seen.map(|guard| (guard.next, guard.next_facing, guard.deed)),
            winded: seen.map_or(0, |guard| guard.held_for.saturating_sub(1)),
            has_choked: seen.is_some_and(|guard| guard.held_for > 0),
            aimed: 0,
            guessing: false,
        })
    }

    pub fn at(&self) -> Pos {
        self.pose.eyes.at
    }

    pub fn is_hunting(&self) -> bool {
        self.pose.alert == Alert::Hunting
    }

    pub fn bars_exit(&self) -> bool {
        self.is_hunting() && self.sees
    }

    fn reaches(&self, pos: Pos, rules: &Rules) -> bool {
        let diagonal = rules.kind(self.kind).diagonal;
        (if diagonal { self.at().king_steps(pos) } else { self.at().steps(pos) }) <= 1
    }

    /// Plays the move he chose on `turn`, and gives its cost to the thief.
    pub fn act(&mut self, thief: Presence, turn: u32, around: &Estimator, habits: &Habits) -> u32 {
        let (rules, prey) = (&*around.map.rules, thief.figure.at);
        // A hunter who finds nobody runs on once, and had better be expected to guess right.
        if self.is_hunting() && self.at() == self.lead && !self.guessing && !thief.hidden {
            self.guessing = true;
            if self.at().steps(prey) <= RUN_ON {
                self.lead = prey;
            }
        }
        let shown = self.shown.take();
        let (to, facing, deed) = shown.unwrap_or_else(|| self.choose(turn, around, habits));
        let barred = around.thing(to).is_shut_door() && self.pose.door != Some(to);
        self.pose.eyes.facing = facing;
        if to == prey && !self.reaches(prey, rules) {
            // Of two steps he takes the first.
            let sides =
                prey.sides().into_iter().filter(|&side| around.map.tile(side).is_walkable());
            let short = sides.min_by_key(|side| side.steps(self.at()));
            self.pose.eyes.at = short.unwrap_or(self.at());
        } else if to != prey && !barred {
            if to != self.at() && around.thing(to) == Thing::Window && !rules.kind(self.kind).nimble
            {
                self.winded = rules.household.window_turns;
            }
            self.pose.eyes.at = to;
        }
        if self.is_hunting() && !self.has_choked && around.is_smoky(self.at()) {
            (self.winded, self.has_choked) = (rules.household.choke_turns, true);
        }
        let checks = self.lead.king_steps(prey) <= 1 && self.reaches(self.lead, rules);
        let found = to == prey || (thief.hidden && checks);
        let mut cost =
            self.sense(Presence { hidden: thief.hidden && !found, ..thief }, found, around);
        match deed {
            Some(Deed::Open(door)) => {
                self.pose.door = Some(door);
                if self.is_hunting() && around.changes.closed == Some(door) {
                    self.winded = rules.household.latch_turns;
                }
            }
            Some(Deed::Strike) if self.reaches(prey, rules) => {
                (self.winded, cost) = (1, cost + BLOW);
            }
            Some(Deed::Aim) => self.aimed = 1,
            Some(Deed::Shoot) => {
                self.aimed = 0;
                cost += u32::from(self.sees) * BLOW * rules.accuracy as u32 / 100;
            }
            _ => {}
        }
        cost + if thief.hidden && self.lead.steps(prey) <= 4 { CORNERED } else { 0 }
    }

    fn choose(
        &mut self,
        turn: u32,
        around: &Estimator,
        habits: &Habits,
    ) -> (Pos, Dir, Option<Deed>) {
        let (rules, here) = (&*around.map.rules, self.at());
        let kind = rules.kind(self.kind);
        let toward = |from: Pos, to| from.dir_to(to).unwrap_or(self.pose.eyes.facing.turned(2));
        let facing = toward(here, self.lead);
        if self.winded > 0 {
            self.winded -= 1;
            return (here, facing, None);
        }
        if self.bars_exit() && self.reaches(self.lead, rules) {
            return (self.lead, facing, Some(Deed::Strike));
        }
        if self.bars_exit() && kind.arrows > 0 {
            return (here, facing, Some(if self.aimed > 0 { Deed::Shoot } else { Deed::Aim }));
        }
        let sprints = self.is_hunting() && turn.is_multiple_of(kind.sprint_every.into());
        let (mut at, mut heading) = (here, facing);
        for _ in 0..=u8::from(sprints) {
            let near_enough = self.reaches(self.lead, rules) && !self.is_hunting();
            let next = habits.step_toward(self.kind, at, self.lead, around.map);
            if near_enough || (next == self.lead && around.thing(next).hides()) {
                if !self.sees {
                    heading = self.pose.eyes.facing.turned(2);
                }
                break;
            }
            if around.thing(next).is_shut_door() && self.pose.door != Some(next) {
                let opens = kind.person && at == here;
                return (at, toward(at, next), opens.then_some(Deed::Open(next)));
            }
            (heading, at) = (toward(at, next), next);
        }
        let gap = if kind.diagonal { at.king_steps(self.lead) } else { at.steps(self.lead) };
        let strikes = (self.bars_exit() && gap <= 1).then_some(Deed::Strike);
        let facing = if self.sees { at.dir_to(self.lead) } else { None };
        (at, facing.unwrap_or(heading), strikes)
    }

    /// Lets him look and listen, and gives the cost of what he learns.
    pub fn sense(&mut self, thief: Presence, touched: bool, around: &Estimator) -> u32 {
        // One who had him in sight knows which stairs he took.
        if self.sees && !around.map.floors().same(self.at(), thief.figure.at) {
            self.lead = thief.figure.at;
        }
        self.sees = touched || (!thief.hidden && around.sees(&self.pose, thief.figure));
        let hears = !self.sees && around.hears(&self.pose, thief.figure.at, thief.noise);
        if self.sees || hears {
            (self.lead, self.guessing) = (thief.figure.at, false);
        }
        if self.sees && !self.is_hunting() {
            self.pose.rouse(Alert::Hunting, &around.map.rules);
            self.winded = 1;
            return ROUSED;
        }
        u32::from(self.sees) * IN_SIGHT + u32::from(hears) * IN_EARSHOT
    }

    /// What he still threatens when the look-ahead ends with the thief on a tile.
    pub fn threat(&self, thief: Pos, floors: &Floors) -> u32 {
        let nearness = |pos: Pos| (SAFE_LEAD - floors.steps(pos, thief)).max(0) as u32;
        let threat =
            nearness(self.at()) * NEARER + nearness(self.lead) * TRAILED / SAFE_LEAD as u32;
        if self.is_hunting() { threat } else { threat / 4 }
    }
}
