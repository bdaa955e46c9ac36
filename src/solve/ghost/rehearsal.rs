//! Plays plans in the real simulation, and steps back and plans again where they go wrong.

use super::goals::{Goal, Goals};
use super::moves::Move;
use super::search::{Ban, Plan, plan};
use super::{Budget, Solution, Spent};
use crate::sim::{Command, Heist};
use crate::world::Outcome;

/// How many moves are taken back after a mishap, to leave room to do something else.
const STEPS_BACK: usize = 10;
/// How long a move stays banned: one that was noticed, and one that led into a trap.
const MISHAP_BAN: u32 = 2;
const TRAP_BAN: u32 = 8;

/// A move that the simulation has confirmed.
struct Confirmed {
    step: Move,
    commands: Vec<Command>,
    after: Heist,
    /// It made a guard more alert, which the timeline it was planned on may not have known.
    stirred: bool,
}

pub struct Rehearsal<'a> {
    start: &'a Heist,
    budget: Budget,
    goals: Goals,
    route: Vec<Confirmed>,
    /// Moves up to the last chore are never taken back.
    settled: usize,
    bans: Vec<Ban>,
}

impl Rehearsal<'_> {
    pub fn new(start: &Heist, budget: Budget) -> Rehearsal<'_> {
        Rehearsal {
            start,
            budget,
            goals: Goals::default(),
            route: Vec::new(),
            settled: 0,
            bans: Vec::new(),
        }
    }

    fn now(&self) -> Heist {
        self.route.last().map_or(self.start, |last| &last.after).clone()
    }

    pub fn run(mut self) -> Result<Solution, Spent> {
        loop {
            let now = self.now();
            match now.world().outcome {
                Outcome::Playing => {}
                Outcome::Escaped => {
                    let commands = self.route.into_iter().flat_map(|done| done.commands).collect();
                    return Ok(Solution::Route {
                        commands,
                        turns: now.world().turn - self.start.world().turn,
                    });
                }
                Outcome::Dead => return Ok(Solution::GaveUp),
            }
            let goals = self.goals.next(&now, &mut self.budget)?;
            if goals.iter().any(|goal| goal.distance.cost(now.world().thief.at).is_none()) {
                return Ok(Solution::GaveUp);
            }
            match plan(&now, &goals, &self.bans, &mut self.budget)? {
                Plan::Found(moves) => _ = self.follow(&moves)?,
                Plan::Stuck { .. } if self.route.len() > self.settled => self.back_out_of_trap(),
                Plan::Stuck { reached, at } => {
                    match self.goals.chore(&now, &reached, at, &mut self.budget)? {
                        Some(chore) => self.do_chore(chore)?,
                        None => return Ok(Solution::GaveUp),
                    }
                }
            }
        }
    }

    /// Plays moves for as long as they go to plan. Tells whether all of them did.
    fn follow(&mut self, moves: &[Move]) -> Result<bool, Spent> {
        let planned_at = self.route.len();
        for &step in moves {
            let mut after = self.now();
            let before = self.route.last().map_or(self.start, |last| &last.after).world();
            if before.turn != step.turn || before.outcome != Outcome::Playing {
                return Ok(false);
            }
            self.budget.spend(2 * (1 + before.guards.len()))?;
            let Some(commands) = step.perform(&mut after) else {
                self.back_off_from(step, planned_at);
                return Ok(false);
            };
            let mut guards = before.guards.iter().zip(&after.world().guards);
            let stirred = guards.any(|(was, is)| is.alert() > was.alert());
            let has_new_orders = after.world().script.destination != before.script.destination;
            self.route.push(Confirmed { step, commands, after, stirred });
            if has_new_orders {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Goes back a few moves, but not past the last stir, so that the next timeline has that in it.
    fn back_off_from(&mut self, mishap: Move, planned_at: usize) {
        self.bans.push(Ban { at: mishap.target(), turns: mishap.turn..=mishap.turn + MISHAP_BAN });
        let last_stir =
            self.route.iter().rposition(|done| done.stirred).map_or(0, |index| index + 1);
        self.route
            .truncate(self.route.len().saturating_sub(STEPS_BACK).max(last_stir).max(planned_at));
    }

    /// Blames the last move that left a trace, or else the last of all, and goes back to before it.
    fn back_out_of_trap(&mut self) {
        let unsettled = &self.route[self.settled..];
        let blamed = unsettled
            .iter()
            .rposition(|done| done.step.leaves_a_trace())
            .unwrap_or(unsettled.len() - 1);
        let step = unsettled[blamed].step;
        self.bans.push(Ban { at: step.target(), turns: step.turn..=step.turn + TRAP_BAN });
        self.route.truncate(self.settled + blamed.saturating_sub(STEPS_BACK));
    }

    fn do_chore(&mut self, chore: Goal) -> Result<(), Spent> {
        let goals = [chore];
        while let Plan::Found(moves) = plan(&self.now(), &goals, &self.bans, &mut self.budget)? {
            if self.follow(&moves)? {
                self.settled = self.route.len();
                break;
            }
        }
        self.route.truncate(self.settled);
        Ok(())
    }
}
