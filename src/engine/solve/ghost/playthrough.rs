//! Plays plans in the real simulation, and steps back and plans again where they go wrong.

use super::goals::{Goal, Goals};
use super::impasse::Setback;
use super::moves::Move;
use super::search::Nearest;
use super::search::{Ban, Plan, plan};
use super::{Budget, Solution, Spent, cost_of_copy, cost_of_turn};
use crate::content::WagerKind;
use crate::engine::grid::Pos;
use crate::engine::sim::{Command, Heist};
use crate::engine::world::{Alert, Outcome};

/// How many moves are taken back after a mishap, to leave room to do something else.
const STEPS_BACK: usize = 10;
/// How long a move stays banned: one that was noticed, and one that led into a trap.
const MISHAP_BAN: u32 = 2;
const TRAP_BAN: u32 = 8;
/// Moves from one copy of the heist to the next, on a small map.
const MOVES_PER_COPY: usize = 8;

/// A larger budget buys a broader search.
const NODES_PER_BREADTH: usize = 2000;

/// A move that the simulation has confirmed.
struct Confirmed {
    step: Move,
    commands: Vec<Command>,
    /// Kept now and then, to play on from when moves are taken back.
    after: Option<Heist>,
    /// It made a guard more alert, which the timeline it was planned on may not have known.
    stirred: bool,
}

pub struct Playthrough<'a> {
    start: &'a Heist,
    /// As the route leaves it.
    now: Heist,
    budget: Budget,
    breadth: usize,
    goals: Goals,
    route: Vec<Confirmed>,
    /// Moves up to the last chore are never taken back.
    settled: usize,
    bans: Vec<Ban>,
    /// The furthest that he has got before being stopped.
    pub setback: Option<Setback>,
}

impl Playthrough<'_> {
    pub fn new(start: &Heist, wager: Option<WagerKind>, budget: Budget) -> Playthrough<'_> {
        let (now, goals) = (start.clone(), Goals::new(start, wager));
        Playthrough {
            start,
            now,
            budget,
            breadth: (budget.nodes / NODES_PER_BREADTH).max(1),
            goals,
            route: Vec::new(),
            settled: 0,
            bans: Vec::new(),
            setback: None,
        }
    }

    pub fn run(&mut self) -> Result<Solution, Spent> {
        while self.now.world().outcome == Outcome::Playing {
            let goals = self.goals.next(&self.now, &mut self.budget)?;
            let mut nearest = Nearest::start(&self.now);
            let planned =
                plan(&self.now, &goals, &self.bans, self.breadth, &mut self.budget, &mut nearest);
            if !matches!(planned, Ok(Plan::Found(_))) {
                self.note_setback(nearest.at, &goals, nearest.stage);
            }
            match planned? {
                Plan::Found(moves) => {
                    let bans = self.bans.len();
                    self.follow(&moves)?;
                    if let Some(mishap) = self.bans.get(bans) {
                        self.note_setback(mishap.at, &goals, 0);
                    }
                }
                Plan::Stuck { .. } if self.route.len() > self.settled => self.back_out_of_trap()?,
                Plan::Stuck { reached, at } => {
                    match self.goals.chore(&self.now, &reached, at, &mut self.budget)? {
                        Some(chore) => self.do_chore(chore)?,
                        None if self.goals.give_up_opener() => {}
                        None => return Ok(Solution::GaveUp),
                    }
                }
            }
        }
        let turns = self.now.world().turn - self.start.world().turn;
        let commands = self.route.drain(..).flat_map(|done| done.commands).collect();
        Ok(Solution::Route { commands, turns })
    }

    fn note_setback(&mut self, at: Pos, goals: &[Goal], stage: usize) {
        let setback = Setback::new(&self.now, at, &goals[stage], stage);
        if self.setback.as_ref().is_none_or(|known| setback.is_further_than(known)) {
            self.setback = Some(setback);
        }
    }

    /// Plays moves for as long as they go to plan. Tells whether all of them did.
    fn follow(&mut self, moves: &[Move]) -> Result<bool, Spent> {
        let planned_at = self.route.len();
        let moves_per_copy = MOVES_PER_COPY + cost_of_copy(self.start) / 256;
        for &step in moves {
            let before = self.now.world();
            if before.turn != step.turn || before.outcome != Outcome::Playing {
                return Ok(false);
            }
            let alerts: Vec<Alert> = before.guards.iter().map(|guard| guard.alert()).collect();
            let destination = before.script.destination;
            self.budget.spend(2 * cost_of_turn(&self.now))?;
            let Some(commands) = step.play(&mut self.now) else {
                self.back_off_from(step, planned_at)?;
                return Ok(false);
            };
            let stirred =
                self.now.world().guards.iter().zip(alerts).any(|(is, was)| is.alert() > was);
            let is_kept = (self.route.len() + 1).is_multiple_of(moves_per_copy);
            if is_kept {
                self.budget.spend(cost_of_copy(self.start))?;
            }
            let after = is_kept.then(|| self.now.clone());
            self.route.push(Confirmed { step, commands, after, stirred });
            if self.now.world().script.destination != destination {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Takes back all but so many moves.
    fn rewind(&mut self, moves: usize) -> Result<(), Spent> {
        self.route.truncate(moves);
        let kept = self.route.iter().rposition(|done| done.after.is_some());
        self.now =
            kept.and_then(|index| self.route[index].after.as_ref()).unwrap_or(self.start).clone();
        for done in &self.route[kept.map_or(0, |index| index + 1)..] {
            self.budget.spend(2 * cost_of_turn(&self.now))?;
            done.commands.iter().for_each(|&command| drop(self.now.step(command)));
        }
        Ok(())
    }

    /// Goes back a few moves, but not past the last stir, so that the next timeline has that in it.
    fn back_off_from(&mut self, mishap: Move, planned_at: usize) -> Result<(), Spent> {
        self.bans.push(Ban { at: mishap.target, turns: mishap.turn..=mishap.turn + MISHAP_BAN });
        let last_stir =
            self.route.iter().rposition(|done| done.stirred).map_or(0, |index| index + 1);
        self.rewind(self.route.len().saturating_sub(STEPS_BACK).max(last_stir).max(planned_at))
    }

    /// Blames the last move that left a trace, or else the last of all, and goes back to before it.
    fn back_out_of_trap(&mut self) -> Result<(), Spent> {
        let unsettled = &self.route[self.settled..];
        let blamed = unsettled
            .iter()
            .rposition(|done| done.step.leaves_a_trace())
            .unwrap_or(unsettled.len() - 1);
        let step = unsettled[blamed].step;
        self.bans.push(Ban { at: step.target, turns: step.turn..=step.turn + TRAP_BAN });
        self.rewind(self.settled + blamed.saturating_sub(STEPS_BACK))
    }

    fn do_chore(&mut self, chore: Goal) -> Result<(), Spent> {
        let goals = [chore];
        while let Plan::Found(moves) = plan(
            &self.now,
            &goals,
            &self.bans,
            self.breadth,
            &mut self.budget,
            &mut Nearest::start(&self.now),
        )? {
            if self.follow(&moves)? {
                self.settled = self.route.len();
                return Ok(());
            }
        }
        self.rewind(self.settled)
    }
}
