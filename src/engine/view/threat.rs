//! A blow or an arrow that is about to come, and what would avoid it, in words.

use super::belief::Guess;
use super::{GuardView, View};
use crate::content::Gait;
use crate::content::Knack;
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::{Act, Command, Verb, combat};
use crate::engine::world::Deed;

impl View {
    fn about_to(&self, deed: Deed) -> impl Iterator<Item = &GuardView> {
        self.guards.iter().filter(move |guard| guard.deed == Some(deed))
    }

    pub fn threat(&self) -> Option<String> {
        if let Some(guard) = self.about_to(Deed::Strike).next() {
            return Some(format!("The {} is about to strike. {}", guard.kind, self.way_to_dodge()));
        }
        let archer = self.about_to(Deed::Shoot).chain(self.about_to(Deed::Aim)).next()?;
        let when =
            if archer.deed == Some(Deed::Shoot) { "shoots next turn" } else { "is taking aim" };
        Some(format!("The {} {when}. Get out of his sight.", archer.kind))
    }

    fn way_to_dodge(&self) -> String {
        let here = self.thief.at;
        let ways = |escapes: &dyn Fn(Dir) -> bool| {
            let dirs = Dir::CARDINAL.into_iter().filter(|&dir| escapes(dir));
            dirs.map(|dir| dir.to_string()).collect::<Vec<_>>().join(" or ")
        };
        let steps = ways(&|dir| self.step_to(dir).is_some_and(|to| !self.blow_lands(to, None)));
        if !steps.is_empty() {
            return format!("A step {steps} gets you clear.");
        }
        let closes = |dir| self.check(Command::Do(Verb::Close, dir)).is_ok();
        let doors = ways(&|dir| closes(dir) && !self.blow_lands(here, Some(here + dir)));
        if !doors.is_empty() {
            return format!("Closing the door to the {doors} stops him.");
        }
        let mut runner = self.thief.own.clone();
        runner.gait = Gait::Run;
        let free = |at: Pos| {
            self.sees(at)
                && self.recall(at).is_some_and(|tile| tile.is_walkable())
                && self.guard_at(at).is_none()
        };
        for first in
            Dir::CARDINAL.into_iter().filter(|&dir| Act::Step(here + dir).is_free_stride(&runner))
        {
            let between = here + first;
            let seconds = ways(&|dir| free(between + dir) && !self.blow_lands(between + dir, None));
            if matches!(self.check(Command::Go(first)), Ok(Act::Step(_))) && !seconds.is_empty() {
                return format!("Only running gets you clear: {first}, then {seconds}.");
            }
        }
        let is_a_way_out =
            |act: &Act| matches!(act, Act::Knack(Knack::Tumbling | Knack::Climbing, _));
        match self.knack_deeds().into_iter().map(|(_, act)| act).find(is_a_way_out) {
            Some(act) => format!("No step gets you clear. You could {}.", act.describe()),
            None => "No step gets you clear.".into(),
        }
    }

    fn step_to(&self, dir: Dir) -> Option<Pos> {
        match self.check(Command::Go(dir)) {
            Ok(
                Act::Step(to)
                | Act::Stairs(to)
                | Act::Leap(to)
                | Act::Climb(to)
                | Act::Hide(to)
                | Act::Lift(to),
            ) => Some(to),
            _ => None,
        }
    }

    /// Whether one of the blows shown could land if the thief's move ended there, with a door `shut`.
    fn blow_lands(&self, at: Pos, shut: Option<Pos>) -> bool {
        let belief = self.belief(false, Guess::Open);
        self.about_to(Deed::Strike).any(|guard| {
            let steps = self.truth.world().guards[guard.id].intent.steps.iter().copied();
            let end = steps.take_while(|&step| step != at && Some(step) != shut).last();
            // A colleague may yet hold him where he stands.
            [end.unwrap_or(guard.at), guard.at]
                .iter()
                .any(|&from| combat::reaches(guard.kind, from, at, &belief))
        })
    }
}
